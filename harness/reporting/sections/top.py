"""The first screen: the answer, the scores, what to do next, and the checks behind them."""

from collections.abc import Iterator, Sequence

from harness.checks import made
from harness.policy.conclusion import awaits_first_suites
from harness.record.results import Row
from harness.reporting import labels, plots, timeline
from harness.reporting.document import (
    Badge,
    Bar,
    CheckCard,
    Code,
    Link,
    Strong,
    Summary,
    Text,
    prose,
)
from harness.reporting.evidence import Evidence
from harness.reporting.sections.all_suites import rewritten_assertions
from harness.reporting.sections.checks import anchor
from harness.reporting.sections.past_counts import is_later
from harness.wording import listed, percent, some

_LONGEST_NOTICE = 110  # Characters of a change that is given in full, and not only named.


def summary(evidence: Evidence) -> Summary:
    count, checks, status = evidence.count, evidence.assessment.checks, evidence.status
    ceiling = plots.ceiling(evidence)
    benchmark = f"{used} · " if (used := evidence.settings.benchmark) else ""
    return Summary(
        name=evidence.settings.name,
        count=count.number,
        provenance=(
            f"Count {count.number} of {len(evidence.counts)} · revision {count.revision} · "
            f"{benchmark}{evidence.entry.time[:10]} · head ",
            Code(evidence.history.head[:12]),
        ),
        warnings=list(_warnings(evidence)),
        standing=_standing(evidence),
        headline=status.answer.headline,
        details=list(map(prose, status.answer.details)),
        ceiling=[ceiling] if plots.is_reached(ceiling) else [],
        bars=_bars(evidence),
        scale="Planted bugs (mutants) caught" + labels.at(evidence.catches.within),
        next=prose(status.guidance.after_report or status.guidance.next),
        notices=list(_notices(evidence)),
        gate=evidence.assessment.gate + (f", {bar}" if (bar := _bar(evidence)) else ""),
        gate_means=_gate_means(evidence),
        checks=[
            CheckCard(f"{n}. {check.title}", anchor(n), result.passed, *check.card(result, checks))
            for n, check, result in made(checks)
            if not awaits_first_suites(count)
        ],
        statement=stated.statement if (stated := evidence.settings.hypothesis) else "",
    )


def _bar(evidence: Evidence) -> str:
    if evidence.history.abandoned:
        return "abandoned"
    if evidence.status.stale:
        return "stale"
    return "no verdict" if evidence.count.past_last_look else ""


def _standing(evidence: Evidence) -> Badge:
    """Only a verdict is green. An open gate is not one."""
    status, answer = evidence.status, evidence.status.answer
    if answer.shown:
        return Badge(answer.standing, "good")
    stopped = status.bar or answer.standing in ("Blocked", "Nothing scored", "Nothing caught")
    return Badge(answer.standing, "bad" if stopped else "warn")


def _gate_means(evidence: Evidence) -> str:
    if evidence.status.bar:
        return "No claim may rest on this count, whatever its checks say."
    if evidence.status.usable:
        return "Every check passed, which alone does not show the arms to be alike."
    if awaits_first_suites(evidence.count):
        return "The checks have nothing to work on until there are suites."
    return "Nothing can be called alike until every check passes."


def _bars(evidence: Evidence) -> list[Bar]:
    """None without an answer: two bars of one length would read as a tie, whatever stood beside."""
    catches, answer, bars = evidence.catches, evidence.status.answer, []
    for level, score in sorted(answer.scores.items(), key=lambda each: -each[1]):
        rows = [row for target in evidence.settings.targets for row in catches.rows(level, target)]
        bars.append(Bar(level, score, percent(score), _about(rows), catches.levels.index(level)))
    if answer.human is not None:
        given = sum(each.mutant.source == "history" for each in evidence.breakdowns.columns)
        note = f"They catch {some(given, 'mutant')} from history by construction" * bool(given)
        bars.append(Bar(labels.HUMAN, answer.human, percent(answer.human), note, None))
    return bars


def _about(rows: Sequence[Row]) -> str:
    parts = [some(len(rows), "suite")]
    if any(row.passed_first is not None for row in rows):
        parts.append(f"{sum(bool(row.passed_first) for row in rows):,} passed at the first attempt")
    return " · ".join(parts)


def _warnings(evidence: Evidence) -> Iterator[Text]:
    status, count = evidence.status, evidence.count
    if evidence.history.abandoned:
        yield Strong("This experiment was abandoned."), " Its figures support no claim."
    if status.stale:
        yield Strong("This count is stale:"), f" {'; '.join(status.stale)}."
    if count.number < len(evidence.counts):
        yield Strong("This is an earlier count."), f" The latest is count {len(evidence.counts)}."


def _notices(evidence: Evidence) -> Iterator[Text]:
    if waiting := evidence.status.guidance.waiting:
        what = listed([each.what for each in waiting])
        yield (
            Strong("Stopped for a person's decision"),
            f" on {what}. ",
            Link("See why.", "waiting", aside=True),
        )
    if rewritten := rewritten_assertions(evidence):
        yield (
            Strong(f"Repairs rewrote {some(len(rewritten), 'assertion')},"),
            " which a person should read. ",
            Link("See them.", "rewritten", aside=True),
        )
    periods = timeline.periods(evidence)
    for lead, later in ("Changed after results were seen:", False), ("Since this count:", True):
        steps = [
            step
            for period in periods
            if is_later(evidence, period) is later
            for step in period.steps
            if step.intervention
        ]
        if steps:
            names = "; ".join(dict.fromkeys(step.what.lower() for step in steps))
            last = steps[-1].detail if len(steps[-1].detail) <= _LONGEST_NOTICE else ""
            detail = f" Latest: {last}" if steps[1:] else f" {last}"
            yield (
                Strong(lead),
                f" {names}.{detail if last else ''} ",
                Link("See all.", "changes", aside=True),
            )
