"""What each arm was: its task, its writer, and the model that answered."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator

from harness.plan.experiment import fill
from harness.policy.changes import in_words
from harness.record.history import Amended, Attempted, Planned
from harness.record.results import Row
from harness.reporting import addresses
from harness.reporting.document import Block, Caption, Card, Facts, Fold, Listing, Only, Text
from harness.reporting.evidence import Evidence
from harness.stats import setup_use
from harness.wording import listed, some

_UNSEEN = "Not recorded."


def arms(evidence: Evidence) -> Iterator[Block]:
    targets = evidence.settings.targets
    if len(targets) > 1:
        yield Caption(f"The task of each arm is first shown for the target {targets[0]}.")
    for arm in evidence.settings.arms:
        rows = [row for row in evidence.count.suites if row.arm == arm]
        made = [a.attempted for row in rows for a in evidence.attempts_by_suite[row.suite]]
        facts: list[tuple[str, Text]] = [
            ("Task", _task(evidence, rows[0]) or _UNSEEN),
            *_amendments(evidence, rows),
            ("Writer", _writer(evidence, arm) or _UNSEEN),
            ("Model that answered", _tallied([", ".join(each.models) for each in made])),
        ]
        if any(each.sent for each in made):
            facts.append(("Settings sent", _tallied(list(map(_sent, made)))))
        if found := setup_use.uses(rows):
            facts.append(("Set-up", "; ".join(map(str, found))))
        if any(each.subagent_models for each in made):
            used = sorted({model for each in made for model in each.subagent_models})
            facts.append(("Subagents' models", ", ".join(used)))
        folds = [_asked(evidence, [row for row in rows if row.target == t]) for t in targets]
        if targets[1:]:
            folds = [Fold(f"The task and prompt for each of the {len(targets)} targets", folds)]
        yield Card(arm, [Facts(facts), Only("page", folds)])


def _asked(evidence: Evidence, rows: list[Row]) -> Fold:
    """What one arm's writers were given for one target."""
    row, prompts = rows[0], defaultdict(list)
    for each in rows:
        for first in evidence.attempts_by_suite[each.suite][:1]:
            prompts[first.attempted.prompt].append(each.suite)
    task = Facts([("Task", _task(evidence, row) or _UNSEEN), *_amendments(evidence, rows)])
    blocks: list[Block] = [task]
    for prompt, suites in prompts.items():
        if prompt:
            blocks.append(Caption(f"The whole prompt, as sent for {listed(suites)}:"))
            blocks.append(Listing(evidence.store.text(prompt)))
        else:
            blocks.append(Caption(f"No prompt was recorded for {listed(suites)}."))
    title = f"The task and prompt of {row.arm} for {row.target}"
    return Fold(title, blocks, addresses.task(row.arm, row.target))


def _amendments(evidence: Evidence, rows: list[Row]) -> Iterator[tuple[str, Text]]:
    """A suite's task has every amendment up to the revision that the suite answers."""
    answered = {row.target: row.revision or evidence.count.revision for row in rows}
    for each in evidence.before.all(Amended):
        if targets := [name for name, revision in answered.items() if revision >= each.revision]:
            only = f"\n(Only for {listed(targets)}.)" if len(targets) < len(answered) else ""
            yield f"Added by amendment {each.revision - 1}", each.text + only


def _sent(attempt: Attempted) -> str:
    return ", ".join(f"{name} {value}" for name, value in attempt.sent.items())


def _tallied(values: list[str]) -> str:
    """Each value with its number of attempts, unless all agree."""
    seen = Counter(values)
    if len(seen) < 2:
        return next(iter(seen), "") or _UNSEEN
    return "; ".join(f"{v or 'not recorded'} ({some(n, 'attempt')})" for v, n in seen.most_common())


def _task(evidence: Evidence, row: Row) -> str:
    """Before any amendment. A count holds the first target's task, and the plan every one's."""
    plan = evidence.before.latest(Planned)
    if not (plan and plan.terms):
        is_first = row.target == evidence.settings.targets[0]
        return evidence.count.tasks.get(row.arm, "") if is_first else ""
    terms = plan.terms
    values = {"target": row.target, "code": ", ".join(terms["targets"][row.target]["code"])}
    if subject := evidence.settings.subject_of.get(row.target):
        values["subject"] = subject
    for factor, level in row.levels.items():
        text = terms["levels"][f"{factor}={level}"]
        values[factor] = level if text is None else fill(text, values)
    return fill(terms["task"] or "", values)


def _writer(evidence: Evidence, arm: str) -> str:
    plan = evidence.before.latest(Planned)
    if evidence.count.writers or not (plan and plan.terms):
        return evidence.count.writers.get(arm, "")
    kinds = plan.terms["arms"][arm].items()
    return ", ".join(in_words(f"{kind}: {json.dumps(settings)}") for kind, settings in kinds)
