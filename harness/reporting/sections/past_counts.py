"""Every count with what led to it, and where the figures came from."""

from collections import Counter
from collections.abc import Iterator

from harness.checks import failed
from harness.model import CAUGHT_LETTERS
from harness.record.history import Counted
from harness.record.results import BlindSpots, Count, Denominator
from harness.reporting import labels, plots, timeline
from harness.reporting.document import (
    Badge,
    Block,
    Bullets,
    Card,
    Code,
    Facts,
    Heading,
    Span,
    Text,
)
from harness.reporting.evidence import Evidence
from harness.wording import ABSENT, listed, percent_range, points


def history(evidence: Evidence) -> Iterator[Block]:
    if len(evidence.counts) > 1:
        yield plots.history(evidence)
    for period in timeline.periods(evidence):
        facts: list[tuple[str, Text]] = [(step.what, step.detail) for step in period.steps]
        title: list[Span] = ["Since the last count"]
        if counted := period.until:
            title = [f"Count {counted.number} · revision {counted.revision} · {when(period.time)}"]
            facts += _result(evidence, period.after, counted)
        if counted is evidence.status.counted:
            title += [" ", Badge("this count")]
        elif is_later(evidence, period):
            title += [" ", Badge("later", "warn")]
        yield Card(tuple(title), [Facts(facts)])
    yield Heading("Provenance")
    yield Bullets(list(_provenance(evidence)))


def is_later(evidence: Evidence, period: timeline.Period) -> bool:
    """Whether it had no part in the count that the report shows."""
    return period.after is not None and period.after.number >= evidence.count.number


def when(time: str) -> str:
    return f"{time[:16].replace('T', ' ')} UTC"


def _result(
    evidence: Evidence, before: Counted | None, counted: Counted
) -> Iterator[tuple[str, Text]]:
    found = counted.assessment
    scores = (
        f"{labels.arm(a.arm)} {percent_range(a.score_range)}" for a in (*found.arms, found.baseline)
    )
    yield "Scores", "; ".join(scores) + "."
    causes = [check.cause(result, found.checks) for _, check, result in failed(found.checks)]
    because = f" because {' and '.join(filter(None, causes))}." if any(causes) else ""
    mended = list(_mended(evidence, before, counted)) if before else []
    if mended and not found.failing:
        because = f" because {' and '.join(name.lower() for name, _ in mended)}."
    yield "Gate", (Badge(found.gate, "bad" if found.failing else "plain"), because)
    yield from mended
    for number, check, result in failed(found.checks):
        yield f"Check {number}", ". ".join(check.card(result, found.checks))
    factor = evidence.count_of(counted).settings.main_factor
    verdicts = [
        f"{each.a} − {each.b} is {points(each.difference)} points{labels.at(each.within)}, "
        f"{labels.verdict(each)}"
        for each in found.comparisons
        if each.factor == factor and each.difference is not None
    ]
    if verdicts:
        yield "Verdict", "; ".join(verdicts) + "."


def _mended(evidence: Evidence, before: Counted, counted: Counted) -> Iterator[tuple[str, str]]:
    """The checks that failed in the count before and pass in this one, each with the reason."""
    was, now, count = (
        before.assessment.checks,
        counted.assessment.checks,
        evidence.count_of(counted),
    )
    for number, check, old in failed(was):
        if (new := check.result(now)) and new.passed:
            fates = Counter(_fates(old, count))
            why = ", ".join(f"{n:,} {fate}" for fate, n in fates.items())
            figure, detail = check.card(old, was)
            then = f"{figure}." if why else f"{figure}. {detail}"
            after = f"Of those at fault, {why}." if why else f"Now: {check.card(new, now)[1]}"
            yield f"Check {number} passes now", f"In count {before.number}: {then} {after}"


def _fates(failure: object, count: Count) -> Iterator[str]:
    """What has become of each suite or mutant that failed a check."""
    if isinstance(failure, Denominator):
        rows = {row.suite: row for row in count.suites}
        for row in (rows.get(each.suite) for each in failure.excluded):
            if row is None:
                yield "left the plan"
            elif row.counted_as_missed or row.accepted:
                yield "accepted by a person" if row.accepted else "counted as missed"
            else:
                yield "passed vetting and got a score"
    elif isinstance(failure, BlindSpots):
        for target, ids in failure.by_target.items():
            places = {each.id: at for at, each in enumerate(count.mutants.get(target, ()))}
            outcomes = [row.outcomes for row in count.suites if row.target == target]
            for id in ids:
                if id not in places:
                    yield "left the set of mutants"
                elif any(each[places[id]] in CAUGHT_LETTERS for each in outcomes):
                    yield "got caught by a model suite"
                else:
                    yield "stopped being caught by the human tests"


def _provenance(evidence: Evidence) -> Iterator[Text]:
    count = evidence.count
    if evidence.settings.subject:
        yield "Subject: ", Code(evidence.settings.subject)
    for name, origin in evidence.settings.subjects.items():
        yield f"Subject {name}: ", Code(origin), f", with {_spelt(count.environments[name])}"
    for credit in dict.fromkeys(count.credits.values()):
        targets = [target for target, each in count.credits.items() if each == credit]
        yield f"Human tests of {listed(targets)}: {credit}"
    environment = _spelt(count.environment)
    yield f"Judged by rule version {count.rule_version}. Environment: {environment or ABSENT}"
    yield "Head of the ledger: ", Code(evidence.history.head)


def _spelt(environment: dict[str, str]) -> str:
    return ", ".join(f"{name} {value}" for name, value in environment.items())
