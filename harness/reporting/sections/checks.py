"""The evidence behind each check, and what waits for a person."""

from collections.abc import Iterator

from harness.record.results import TwoCounts
from harness.reporting.document import (
    Badge,
    Block,
    Bullets,
    Caption,
    Code,
    Fold,
    Heading,
    Strong,
    Table,
    prose,
)
from harness.reporting.evidence import Evidence
from harness.wording import amount, some


def checks(evidence: Evidence) -> Iterator[Block]:
    results = evidence.assessment.checks
    if waiting := evidence.status.guidance.waiting:
        yield Heading("Waiting for a person")
        yield Bullets(
            [(Strong(w.what), f": {w.why} Proposed: ", *prose(w.proposal)) for w in waiting]
        )
    if excluded := results.denominator.excluded:
        yield Heading("Suites without a score")
        yield Table(
            ("Suite", "Reason", "Detail", "Repairs left"),
            [
                (
                    each.suite,
                    Badge(each.reason, "bad"),
                    each.detail + (" (a fault of the environment)" if each.environment else ""),
                    str(each.repairs_left),
                )
                for each in excluded
            ],
            numeric=(3,),
        )
    if problems := results.blind_spots.baseline_problems:
        yield Heading("Baselines that cannot be used")
        yield Bullets([(Strong(target), f": {problem}") for target, problem in problems.items()])
    yield from _two_counts(evidence, results.two_counts)


def _two_counts(evidence: Evidence, check: TwoCounts) -> Iterator[Block]:
    if check.disagreements:
        yield Heading("Cells on which the two counts differ")
        yield Table(
            ("Suite", "Mutant", "Engine", "Plain pytest"),
            [(c.suite, Code(c.mutant), c.engine, c.plain) for c in check.disagreements],
        )
    method = "Catches and misses are counted by the engine, then by plain pytest on a sample."
    if unit := evidence.settings.effort_unit:
        method += (
            f" Effort is in units of one {unit.name}: first at {amount(unit.tool_calls)} tool "
            f"calls each, then at {amount(unit.seconds)} seconds each."
        )
    pairs: list[Block] = [
        Table(
            ("Figure", "First count", "Second count", "Ratio", "Within 2×", "Note"),
            [
                (
                    *(pair.name, amount(pair.a), amount(pair.b), amount(pair.ratio)),
                    Badge("yes", "good") if pair.agrees else Badge("no", "bad"),
                    pair.note,
                )
                for pair in sorted(check.pairs, key=lambda pair: pair.agrees)
            ],
            numeric=(1, 2, 3),
        ),
        Caption(method),
    ]
    if check.passed:
        yield Fold(f"Counted two ways, all {some(len(check.pairs), 'figure')} agree", pairs)
    else:
        yield Heading("Figures counted two ways")
        yield from pairs
