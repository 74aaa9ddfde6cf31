"""The comparisons as they were recorded, beside the decisions that did not alter them."""

from collections.abc import Callable, Iterator, Sequence

from harness.record.history import Counted
from harness.record.results import Comparison, Verdict
from harness.reporting import labels, plots, timeline
from harness.reporting.document import (
    Badge,
    Block,
    Bullets,
    Caption,
    Fold,
    Heading,
    Paragraph,
    Strong,
    Table,
    Text,
    Tone,
    prose,
)
from harness.reporting.evidence import Evidence
from harness.reporting.sections.past_counts import is_later, when
from harness.stats.intervals import SEARCH_LIMIT
from harness.wording import ABSENT, points, points_range, some

Columns = dict[str, Callable[[Comparison], str]]

_TONES: dict[Verdict, Tone] = {
    Verdict.DIFFERENT: "good",
    Verdict.EQUIVALENT: "good",
    Verdict.INCONCLUSIVE: "warn",
    Verdict.BLOCKED: "bad",
}


def verdicts(evidence: Evidence) -> Iterator[Block]:
    comparisons = evidence.assessment.comparisons
    measured = any(each.interval for each in comparisons)
    if measured:
        yield plots.differences(evidence)
    if comparisons:
        yield comparisons_table(evidence)
    if notes := dict.fromkeys(_note(each) for each in comparisons if each.note):
        yield Bullets(list(map(prose, notes)))
    if measured:
        yield from _how_to_read(evidence)
    if rows := list(_interventions(evidence)):
        yield Heading("Decisions and changes after results were seen", "changes")
        yield Table(("What", "When", "Detail", "Recorded then, and unaltered"), rows)


def comparisons_table(evidence: Evidence) -> Table:
    several = len(evidence.settings.targets) > 1
    columns: Columns = {
        "Difference": lambda each: points(each.difference),
        "Typical suites": _typical,
        "Worst case": lambda each: points_range(each.interval),
        "Targets won, lost, tied": lambda each: _targets(each) if several else ABSENT,
        "To settle it, roughly": _to_settle,
    }
    comparisons = evidence.assessment.comparisons
    table = _table(comparisons, columns)
    rows = [
        [name, Badge(labels.verdict(each), _TONES[each.verdict]), *figures]
        for each, (name, *figures) in zip(comparisons, table.rows, strict=True)
    ]
    head = ("Comparison", "Verdict", *table.head[1:])
    return Table(head, rows, [i for i in range(2, len(head)) if columns[head[i]] is not _to_settle])


def _table(comparisons: Sequence[Comparison], columns: Columns) -> Table:
    """Without the columns that have no figure at all."""
    used = {k: show for k, show in columns.items() if any(show(c) != ABSENT for c in comparisons)}
    rows = [[labels.pair(each), *(show(each) for show in used.values())] for each in comparisons]
    return Table(("Comparison", *used), rows, range(1, len(used) + 1))


def _how_to_read(evidence: Evidence) -> Iterator[Block]:
    comparisons, settings = evidence.assessment.comparisons, evidence.settings
    if hidden := evidence.assessment.checks.blind_spots.could_hide:
        yield Paragraph(
            (
                Strong(f"The blind spots could hide {labels.size(hidden)}"),
                " either way, on top of every figure here.",
            )
        )
    typical = (
        "“Typical suites” is the range of the difference for suites like those seen. "
        if any(each.typical for each in comparisons)
        else ""
    )
    yield Caption(
        f"Figures are percentage points. {typical}The worst case also allows for failures too rare "
        f"to have appeared, and only it can show that two levels are equivalent within "
        f"±{settings.margin * 100:g}. Intervals hold at 95%, allowing for "
        f"{some(len(comparisons), 'comparison')} and {some(settings.looks, 'look')}; this is look "
        f"{evidence.count.look}."
    )
    others: Columns = {
        "Worst case, as equivalence is judged": lambda each: points_range(each.bounds),
        "Welch, if no rare failures": lambda each: points_range(each.welch),
        "On new targets": lambda each: points_range(each.new_targets),
    }
    caption = Caption(
        "Two levels are equivalent when the first of these lies within the margin. The others "
        "never decide a verdict."
    )
    yield Fold("Other intervals", [_table(comparisons, others), caption])


def _typical(comparison: Comparison) -> str:
    return points_range(comparison.typical.interval if comparison.typical else None)


def _targets(comparison: Comparison) -> str:
    tally = comparison.targets
    return f"{tally.won}, {tally.lost}, {tally.tied}" if tally else ABSENT


def _to_settle(comparison: Comparison) -> str:
    if comparison.verdict is Verdict.BLOCKED or comparison.more_replicates == 0:
        return ABSENT
    if comparison.too_easy:
        return "harder mutants"
    if comparison.more_suites:
        return some(comparison.more_suites, "more suite")
    needs = {"more replicate": comparison.more_replicates, "more target": comparison.more_targets}
    if ways := [some(n, what) for what, n in needs.items() if n]:
        return " or ".join(ways)
    return "see the note" if comparison.note else f"over {SEARCH_LIMIT} more replicates or targets"


def _note(comparison: Comparison) -> str:
    """One cause blocks many comparisons, and is given once."""
    if comparison.verdict is Verdict.BLOCKED:
        return comparison.note
    return f"{labels.pair(comparison)}. {comparison.note}"


def _interventions(evidence: Evidence) -> Iterator[list[Text]]:
    for period in timeline.periods(evidence):
        later = (" ", Badge("later", "warn")) if is_later(evidence, period) else ()
        for step in period.steps:
            if step.intervention:
                what = (Strong(step.what), *later)
                yield [what, when(step.time), step.detail, _as_recorded(period.after)]


def _as_recorded(counted: Counted | None) -> str:
    if counted is None:
        return "No count yet"
    assessment = counted.assessment
    found = ", ".join(dict.fromkeys(each.verdict for each in assessment.comparisons))
    return f"Count {counted.number}: gate {assessment.gate}" + (f"; verdicts {found}" * bool(found))
