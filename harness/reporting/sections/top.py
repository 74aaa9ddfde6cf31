"""The first screen: the answer, the scores, what to do next, and the checks behind them."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from harness.checks import made
from harness.policy.conclusion import main_comparisons, supports_difference, supports_no_difference
from harness.policy.pairs import is_close
from harness.record.results import Row
from harness.reporting import labels, timeline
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
from harness.reporting.sections.checks import anchor
from harness.reporting.sections.history import is_later
from harness.reporting.sections.suites import rewritten_assertions
from harness.reporting.spending import SOURCES, spent
from harness.wording import amount, listed, percent, some

_LONGEST_NOTICE = 110  # Characters of a change that is given in full, and not only named.


def summary(evidence: Evidence) -> Summary:
    count, checks, status = evidence.count, evidence.assessment.checks, evidence.status
    hypothesis: Text = ""
    if stated := evidence.settings.hypothesis:
        verdict = Strong(evidence.assessment.hypothesis_verdict)
        tense = "was" if status.bar else "is"
        hypothesis = (f"The hypothesis “{stated.statement}” {tense} ", verdict, " at this count.")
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
        details=status.answer.details,
        bars=[] if evidence.history.abandoned else _bars(evidence),
        scale="Planted bugs (mutants) caught" + labels.at(evidence.catches.within),
        next=prose(status.guidance.after_report or status.guidance.next),
        notices=list(_notices(evidence)),
        gate=evidence.assessment.gate + (f", {bar}" if (bar := _bar(evidence)) else ""),
        gate_means=_gate_means(evidence),
        checks=[
            CheckCard(f"{n}. {check.title}", anchor(n), result.passed, *check.card(result, checks))
            for n, check, result in made(checks)
        ],
        conclusion=status.conclusion,
        hypothesis=hypothesis,
    )


def _bar(evidence: Evidence) -> str:
    if evidence.history.abandoned:
        return "abandoned"
    if evidence.status.stale:
        return "stale"
    return "past the last look" if evidence.count.past_last_look else ""


def _standing(evidence: Evidence) -> Badge:
    """Only a verdict is green. An open gate is not one."""
    count, assessment = evidence.count, evidence.assessment
    comparisons = main_comparisons(count, assessment)
    if bar := _bar(evidence):
        return Badge(bar.capitalize(), "bad")
    if supports_no_difference(count, assessment):
        return Badge("Equivalence shown", "good")
    if evidence.status.answer.shown:
        return Badge("Difference shown", "good")
    if supports_difference(count, assessment):
        return Badge("Partly settled", "warn")
    if assessment.failing:
        return Badge("Blocked", "bad")
    if not comparisons:
        return Badge("Nothing to compare")
    if all(map(is_close, comparisons)):
        return Badge("Close, but not settled", "warn")
    return Badge("Not settled", "warn")


def _gate_means(evidence: Evidence) -> str:
    if evidence.status.bar:
        return "No claim may rest on this count, whatever its checks say."
    if evidence.status.usable:
        return "Every check passed, which alone does not show the arms to be alike."
    if supports_difference(evidence.count, evidence.assessment):
        return "A difference stands, but nothing can be called alike until every check passes."
    return "Nothing can be called alike until every check passes."


def _bars(evidence: Evidence) -> list[Bar]:
    """None without an answer: two bars of one length would read as a tie, whatever stood beside."""
    catches, answer, bars = evidence.catches, evidence.status.answer, []
    for level, score in sorted(answer.scores.items(), key=lambda each: -each[1]):
        rows = [row for target in evidence.settings.targets for row in catches.rows(level, target)]
        bars.append(Bar(level, score, percent(score), _about(rows), catches.levels.index(level)))
    if answer.human is not None:
        bars.append(Bar(labels.HUMAN, answer.human, percent(answer.human), "", None))
    return bars


def _about(rows: Sequence[Row]) -> str:
    parts = [some(len(rows), "suite")]
    if any(row.passed_first is not None for row in rows):
        parts.append(f"{sum(bool(row.passed_first) for row in rows):,} passed at the first attempt")
    for source in SOURCES:
        costs = [cost for row in rows if (cost := spent(row.effort, source, "cost")) is not None]
        if len(costs) == len(rows):
            unverified = " (self-reported)" * (source != "verified")
            parts.append(f"${amount(fmean(costs))} a suite{unverified}")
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
