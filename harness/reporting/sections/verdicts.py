"""The comparisons as they were recorded, beside the decisions that did not alter them."""

from collections.abc import Callable, Iterator

from harness.record.history import Amended, Counted, Decided, Planned
from harness.record.results import Comparison, Verdict
from harness.reporting.document import (
    Badge,
    Block,
    Bullets,
    Caption,
    Heading,
    Picture,
    Strong,
    Table,
    Text,
    Tone,
    prose,
)
from harness.reporting.evidence import Evidence
from harness.reporting.labels import pair
from harness.stats.intervals import SEARCH_LIMIT
from harness.wording import ABSENT, listed, points, points_range, some

_TONES: dict[Verdict, Tone] = {
    Verdict.DIFFERENT: "good",
    Verdict.EQUIVALENT: "good",
    Verdict.INCONCLUSIVE: "warn",
    Verdict.BLOCKED: "bad",
}


def verdicts(evidence: Evidence) -> Iterator[Block]:
    comparisons, settings = evidence.assessment.comparisons, evidence.settings
    measured = any(each.interval for each in comparisons)
    if measured:
        yield Picture("differences", "Each difference with its interval, against the margin")
    if comparisons:
        yield comparisons_table(evidence)
    if notes := dict.fromkeys(_note(each) for each in comparisons if each.note):
        yield Bullets(list(map(prose, notes)))
    if measured:
        yield Caption(
            "Figures are percentage points. Intervals hold at 95%, allowing for "
            f"{some(len(comparisons), 'comparison')} and {some(settings.looks, 'look')}; this is "
            f"look {evidence.count.look}. Two levels are equivalent when the bounds lie within "
            f"±{settings.margin * 100:g}, and otherwise different when the interval excludes 0. "
            "Welch's interval assumes no rare failures, and never decides a verdict."
        )
    if rows := list(_interventions(evidence)):
        yield Heading("Decisions and changes of plan")
        yield Table(("When", "What", "Detail", "Recorded then, and unaltered"), rows)


def comparisons_table(evidence: Evidence) -> Table:
    columns: dict[str, Callable[[Comparison], str]] = {
        "Difference": lambda each: points(each.difference),
        "Interval": lambda each: points_range(each.interval),
        "Bounds": lambda each: points_range(each.bounds),
        "Welch, if no rare failures": lambda each: points_range(each.welch),
        "On new targets": lambda each: points_range(each.new_targets),
        "To settle it, roughly": _to_settle,
    }
    comparisons = evidence.assessment.comparisons
    used = {k: show for k, show in columns.items() if any(show(c) != ABSENT for c in comparisons)}
    rows: list[list[Text]] = [
        [pair(each), Badge(each.verdict, _TONES[each.verdict]), *(f(each) for f in used.values())]
        for each in comparisons
    ]
    numeric = [i for i, name in enumerate(used, 2) if used[name] is not _to_settle]
    return Table(("Comparison", "Verdict", *used), rows, numeric)


def _to_settle(comparison: Comparison) -> str:
    if comparison.verdict is not Verdict.INCONCLUSIVE:
        return ABSENT
    needs = {"more replicate": comparison.more_replicates, "more target": comparison.more_targets}
    if ways := [some(n, what) for what, n in needs.items() if n]:
        return " or ".join(ways)
    return "see the note" if comparison.note else f"over {SEARCH_LIMIT} more replicates or targets"


def _note(comparison: Comparison) -> str:
    """One cause blocks many comparisons, and is given once."""
    if comparison.verdict is Verdict.BLOCKED:
        return comparison.note
    return f"{pair(comparison)}. {comparison.note}"


def _interventions(evidence: Evidence) -> Iterator[list[Text]]:
    latest: Counted | None = None
    for entry in evidence.history.entries:
        what: Text
        match event := entry.event:
            case Counted():
                latest = event
                continue
            case Decided():
                who = f" by {event.by}" + ("" if event.confirmed else " (with --yes)")
                what = (Strong(event.option), who)
                scope = [f"Suites: {listed(event.suites)}"] if event.suites else []
                detail = " ".join([f"“{event.why}”", *scope, "; ".join(event.changes)])
            case Planned() if event.changes and latest:
                what = Strong("Plan changed" if event.replanned else "Plan extended")
                detail = "; ".join(event.changes)
            case Amended():
                what = (Strong("Amendment"), f" for revision {event.revision}")
                detail = f"“{event.text}”"
            case _:
                continue
        yield [entry.time[:16].replace("T", " "), what, detail, _as_recorded(latest)]


def _as_recorded(counted: Counted | None) -> str:
    if counted is None:
        return "No count yet"
    assessment = counted.assessment
    found = ", ".join(dict.fromkeys(each.verdict for each in assessment.comparisons))
    return f"Count {counted.number}: gate {assessment.gate}" + (f"; verdicts {found}" * bool(found))
