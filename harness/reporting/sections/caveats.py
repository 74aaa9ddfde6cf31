"""What the figures rest on, and how far they reach."""

from collections.abc import Iterator

from harness.reporting.document import Block, Bullets, Link, Strong, Text, prose
from harness.reporting.evidence import Evidence
from harness.wording import listed, some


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
    if excluded := evidence.settings.excluded_mutants:
        yield (
            Strong("Mutants left out by the plan:"),
            f" {', '.join(excluded)}. No figure says anything of them.",
        )
    for who, rows in ("Human tests", count.baselines.values()), ("Model tests", count.suites):
        if skipped := sum(len(row.skipped) for row in rows):
            yield (
                Strong(f"{who} were skipped:"),
                f" {skipped:,}, which therefore caught nothing. ",
                Link("See which, and why.", "skipped", aside=True),
            )
    if copies := [f"{row.suite} of {row.copy_of}" for row in count.suites if row.copy_of]:
        yield (
            Strong("Copies"),
            f" stay in the denominator, and count once in the statistics: {listed(copies)}.",
        )
    if unseen := sum(not row.isolated for row in count.suites):
        yield (
            Strong("Isolation is unverified"),
            f" for {unseen:,} of {some(len(count.suites), 'suite')}. The harness did not see them "
            "being written, so it cannot vouch that their writers never saw the mutants or the "
            "human tests.",
        )
    if unconfined := sum(row.unconfined for row in count.suites):
        yield (
            Strong("Writers were not confined"),
            f" for {unconfined:,} of {some(len(count.suites), 'suite')}, so they could have read "
            "the mutants and the human tests.",
        )
    if count.environment.get("sandbox", "none") in ("none", "disposable"):
        yield Strong("No sandbox."), " The suites ran with the rights of whoever ran the harness."
    if missed := [row.suite for row in count.suites if row.counted_as_missed]:
        yield Strong("Counted as missed,"), f" and so scored 0: {listed(missed, 12)}."
    if accepted := [row.suite for row in count.suites if row.accepted]:
        yield Strong("Accepted by a person"), f" as they stood: {listed(accepted, 12)}."
    if count.paused:
        yield Strong("Paused."), f" {count.paused}"
    yield from map(prose, evidence.status.warnings)
