"""What the figures rest on: their limits, the earlier counts, and where they came from."""

from collections.abc import Iterator

from harness.checks import failed
from harness.reporting.document import (
    Badge,
    Block,
    Bullets,
    Code,
    Heading,
    Picture,
    Strong,
    Table,
    Text,
    prose,
)
from harness.reporting.evidence import Evidence
from harness.wording import ABSENT, listed, some


def limits(evidence: Evidence) -> Iterator[Block]:
    yield Bullets(list(_limits(evidence)))


def _limits(evidence: Evidence) -> Iterator[Text]:
    count, targets = evidence.count, evidence.settings.targets
    mutants = some(len(evidence.breakdowns.columns), "mutant")
    yield (
        Strong("Scope."),
        f" Every figure concerns {mutants} in {some(len(targets), 'target')} ({listed(targets)}). "
        "Other code may rank the arms differently.",
    )
    if unseen := sum(not row.isolated for row in count.suites):
        yield (
            Strong("Isolation is unverified"),
            f" for {unseen:,} of {some(len(count.suites), 'suite')}. The harness did not see them "
            "being written, so it cannot vouch that their writers never saw the mutants or the "
            "baseline.",
        )
    if count.environment.get("sandbox", "none") == "none":
        yield Strong("No sandbox."), " The suites ran with the rights of whoever ran the harness."
    if missed := [row.suite for row in count.suites if row.counted_as_missed]:
        yield Strong("Counted as missed,"), f" and so scored 0: {listed(missed, 12)}."
    if accepted := [row.suite for row in count.suites if row.accepted]:
        yield Strong("Accepted by a person"), f" as they stood: {listed(accepted, 12)}."
    if count.paused:
        yield Strong("Paused."), f" {count.paused}"
    yield from map(prose, evidence.status.warnings)


def history(evidence: Evidence) -> Iterator[Block]:
    if len(evidence.counts) > 1:
        yield Picture("history", "Each arm's score at every count")
    rows: list[list[Text]] = []
    for entry, counted in evidence.counts:
        found, number = counted.assessment, str(counted.number)
        rows.append(
            [
                Strong(number) if counted.number == evidence.count.number else number,
                str(counted.revision),
                entry.time[:16].replace("T", " "),
                Badge(found.gate, "bad" if found.failing else "good"),
                ", ".join(each.check.title for each in failed(found.checks)) or ABSENT,
                found.hypothesis_verdict if evidence.settings.hypothesis else ABSENT,
            ]
        )
    yield Table(("Count", "Revision", "When (UTC)", "Gate", "Failed checks", "Hypothesis"), rows)
    yield Heading("Provenance")
    yield Bullets(list(_provenance(evidence)))


def _provenance(evidence: Evidence) -> Iterator[Text]:
    count = evidence.count
    if evidence.settings.subject:
        yield "Subject: ", Code(evidence.settings.subject)
    for credit in dict.fromkeys(count.credits.values()):
        targets = [target for target, each in count.credits.items() if each == credit]
        yield f"Baseline of {listed(targets)}: {credit}"
    environment = ", ".join(f"{name} {value}" for name, value in count.environment.items())
    yield f"Judged by rule version {count.rule_version}. Environment: {environment or ABSENT}"
    yield "Head of the ledger: ", Code(evidence.history.head)
