"""Every count with what led to it, and where the figures came from."""

from collections.abc import Iterator

from harness.checks import failed
from harness.record.history import Counted
from harness.reporting import labels, timeline
from harness.reporting.document import (
    Badge,
    Block,
    Bullets,
    Card,
    Code,
    Facts,
    Heading,
    Picture,
    Span,
    Text,
)
from harness.reporting.evidence import Evidence
from harness.wording import ABSENT, listed, percent_range, points


def history(evidence: Evidence) -> Iterator[Block]:
    if len(evidence.counts) > 1:
        yield Picture("history", "Each arm's score at every count")
    for period in timeline.periods(evidence):
        facts: list[tuple[str, Text]] = [(step.what, step.detail) for step in period.steps]
        title: list[Span] = ["Since the last count"]
        if counted := period.until:
            title = [f"Count {counted.number} · revision {counted.revision} · {when(period.time)}"]
            facts += _result(evidence, counted)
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


def _result(evidence: Evidence, counted: Counted) -> Iterator[tuple[str, Text]]:
    found = counted.assessment
    scores = (
        f"{labels.arm(a.arm)} {percent_range(a.score_range)}" for a in (*found.arms, found.baseline)
    )
    yield "Scores", "; ".join(scores) + "."
    causes = [check.cause(result, found.checks) for _, check, result in failed(found.checks)]
    because = f" because {' and '.join(filter(None, causes))}." if any(causes) else ""
    yield "Gate", (Badge(found.gate, "bad" if found.failing else "plain"), because)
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
