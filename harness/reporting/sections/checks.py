"""The evidence behind each check, and what waits for a person."""

import re
from collections import defaultdict
from collections.abc import Iterator

from harness.checks import made
from harness.model import Outcome
from harness.record.results import BlindSpots, Denominator, Pair, TwoCounts
from harness.reporting import addresses, code, labels
from harness.reporting.document import (
    Alert,
    Badge,
    Block,
    Bullets,
    Code,
    Fold,
    Heading,
    Link,
    Listing,
    Paragraph,
    Span,
    Strong,
    Table,
    Text,
    prose,
)
from harness.reporting.evidence import Evidence
from harness.reporting.sections.mutants import cards
from harness.stats.breakdowns import Group
from harness.wording import ABSENT, amount, some

_MOST_OUTPUTS = 6
_LONGEST_ERROR = 160


def anchor(number: int) -> str:
    return f"check-{number}"


def checks(evidence: Evidence) -> Iterator[Block]:
    results = evidence.assessment.checks
    if waiting := evidence.status.guidance.waiting:
        yield Heading("Waiting for a person", "waiting")
        yield Bullets(
            [
                (Strong(w.what), f": {w.why} ", Strong("Proposed:"), " ", *prose(w.proposal))
                for w in waiting
            ]
        )
    for number, check, result in made(results):
        outcome = "passed" if result.passed else "failed"
        yield Heading(f"{number}. {check.title}: {outcome}", anchor(number))
        match result:
            case Denominator():
                yield from _denominator(evidence, result)
            case BlindSpots():
                yield from _blind_spots(evidence, result)
            case TwoCounts():
                yield from _two_counts(evidence, result)
            case _:
                yield Bullets(check.lines(result, evidence.count, evidence.assessment))


def _denominator(evidence: Evidence, check: Denominator) -> Iterator[Block]:
    yield Paragraph(f"Of {some(check.planned, 'planned suite')}, {check.scored:,} have a score.")
    if not check.excluded:
        return
    outputs = {
        each.suite: evidence.store.text(last.vetted.output)
        for each in check.excluded
        for last in evidence.attempts_by_suite[each.suite][-1:]
        if last.vetted and last.vetted.problem and last.vetted.output
    }
    yield Table(
        ("Suite without a score", "Reason", "Detail", "Repairs left"),
        [
            (
                Link(each.suite, addresses.suite(each.suite)),
                Badge(each.reason, "bad"),
                (
                    each.detail + (" (a fault of the environment)" if each.environment else ""),
                    *_first_error(outputs.get(each.suite, ""), each.detail),
                ),
                str(each.repairs_left),
            )
            for each in check.excluded
        ],
        numeric=(3,),
    )
    for suite, output in list(outputs.items())[:_MOST_OUTPUTS]:
        yield Fold(f"What pytest said of {suite}", [Listing(output)])


def _first_error(output: str, said: str) -> tuple[Span, ...]:
    """The first line that pytest marks as an error, unless that has been said."""
    found = re.search(r"^E +(\S.*)", output, re.MULTILINE)
    if not found or found[1] in said:
        return ()
    return " First error: ", Code(code.in_one_line(found[1], _LONGEST_ERROR))


def _blind_spots(evidence: Evidence, check: BlindSpots) -> Iterator[Block]:
    if problems := check.baseline_problems:
        yield Paragraph("No blind spot can be found where the human tests cannot be used:")
        yield Bullets([(Strong(target), f": {problem}") for target, problem in problems.items()])
    blind = [each for each in evidence.breakdowns.columns if each.group is Group.BLIND_SPOT]
    if not any(row.scored for row in evidence.count.suites):
        yield Paragraph("No model suite has a score yet.")
    elif blind:
        hidden = f"They could hide a difference of {labels.size(check.could_hide)}."
        yield Paragraph(
            f"The human tests catch {some(len(blind), 'mutant')} that every scored model suite "
            f"misses. {'An unscored suite might yet catch them.' if check.provisional else hidden}"
        )
        yield from _groups(evidence, check)
        yield cards(evidence, blind)
    elif not problems:
        yield Paragraph("Some model suite catches each mutant that the human tests catch.")


def _groups(evidence: Evidence, check: BlindSpots) -> Iterator[Block]:
    lines = defaultdict(list)
    for column in evidence.breakdowns.columns:
        if column.group is Group.BLIND_SPOT:
            mutant = column.mutant
            lines[column.target, mutant.file, mutant.function].append(mutant.line)
    kinds = {
        "unreached": "No suite ran the line",
        "unasserted": "Ran it, and asserted too little",
        "unknown": "Not known whether a suite ran it",
    }
    used = [kind for kind in kinds if any(getattr(group, kind) for group in check.groups)]
    rows: list[list[Text]] = [
        [
            Link(
                group.function or "module level",
                addresses.line(
                    group.target, group.file, min(lines[group.target, group.file, group.function])
                ),
            ),
            group.file,
            *(str(len(getattr(group, kind)) or ABSENT) for kind in used),
        ]
        for group in check.groups
    ]
    if rows:
        head = ("Function", "File", *(kinds[kind] for kind in used))
        yield Table(head, rows, numeric=range(2, len(head)))
    planned = evidence.settings.amendments[evidence.count.revision - 1 :]
    if planned:
        yield Paragraph(f"The plan's own amendment {evidence.count.revision} is the next to apply:")
        yield Listing(planned[0])
    if check.proposal and check.proposal not in planned:
        unless = "It is used only if a person adds it to `amendments`"
        also = "also " if planned else ""
        yield Paragraph(
            prose(f"The harness {also}proposes this, which gives no mutant away. {unless}:")
        )
        yield Listing(check.proposal)


def _two_counts(evidence: Evidence, check: TwoCounts) -> Iterator[Block]:
    """What disagrees comes first."""
    for pair in check.pairs:
        if not pair.agrees:
            yield Alert(_two_ways(evidence, pair))
    if check.disagreements:
        yield Table(
            ("Suite", "Mutant", "Engine", "Plain pytest"),
            [
                (
                    Link(each.suite, addresses.suite(each.suite)),
                    Code(each.mutant),
                    *(labels.OUTCOMES[Outcome(side)] for side in (each.engine, each.plain)),
                )
                for each in check.disagreements
            ],
        )
    agreeing = check.recounted_cells - len(check.disagreements)
    said = (
        "A cell is one suite on one mutant. The harness's engine scores them all, and plain pytest "
        f"confirms {agreeing:,} of {some(check.recounted_cells, 'recounted cell')}."
    )
    if check.same_method:
        said += (
            f" It had also scored {check.same_method:,} of them, so those were counted twice by "
            "the same method."
        )
    yield Paragraph(said)
    if agreed := [_two_ways(evidence, pair) for pair in check.pairs if pair.agrees]:
        yield Fold(f"Figures that agree within 2×: {len(agreed):,}", [Bullets(agreed)])


def _two_ways(evidence: Evidence, pair: Pair) -> Text:
    if pair.a is None:
        return Strong(f"“{pair.name}” could not be counted twice."), f" {pair.note}"
    a, b, unit = amount(pair.a), amount(pair.b), evidence.settings.effort_unit
    apart = f" That is {amount(pair.ratio)}× apart, and the limit is 2×." if pair.ratio else ""
    if unit and pair.name == "effort":
        return Strong(f"Effort is {a} units by tool calls, and {b} by time."), (
            f"{apart} A unit is one {unit.name}: {amount(unit.tool_calls)} tool calls, or "
            f"{amount(unit.seconds)} seconds. The figures are {pair.note}."
        )
    said = f"Of its recounted cells, {pair.name} {a} by the engine and {b} by plain pytest."
    return said if pair.agrees else (Strong(said), apart)
