"""What each arm cost, with verified and self-reported figures in tables of their own."""

from collections.abc import Iterator

from harness.reporting import labels
from harness.reporting.document import Block, Caption, Heading, Paragraph, Picture, Table
from harness.reporting.evidence import Evidence
from harness.reporting.spending import MEASURES, Spending, spending
from harness.wording import ABSENT, amount

_HEADINGS = {
    "verified": "Verified: measured by the harness, or read from a stored transcript",
    "self_reported": "Self-reported: as the writer gave it",
}


def effort(evidence: Evidence) -> Iterator[Block]:
    found = {(each.source, each.measure, each.arm): each for each in spending(evidence.count)}
    if found:
        yield Picture("cost", "Scores against what the suites cost")
    for source, heading in _HEADINGS.items():
        if measures := [m for m in MEASURES if any(key[:2] == (source, m) for key in found)]:
            head = [
                name for measure in measures for name in (labels.MEASURES[measure], "per new catch")
            ]
            rows = [
                [arm, *(cell for m in measures for cell in _cells(found.get((source, m, arm))))]
                for arm in evidence.settings.arms
            ]
            yield Heading(heading)
            yield Table(("Arm", *head), rows, numeric=range(1, len(head) + 1))
    if found:
        yield Caption(
            "Totals cover every attempt at these suites. A new catch is a mutant that they catch "
            "and the human tests miss, counted once. It has no figure while a score is lacking."
        )
    if total := evidence.count.reported_total:
        figures = (
            f"{amount(value)} {labels.MEASURES[measure]}"
            for measure in MEASURES
            if (value := getattr(total, measure)) is not None
        )
        yield Paragraph(f"Self-reported for the whole experiment: {', '.join(figures)}.")
    elif not found:
        yield Paragraph("No effort was recorded for these suites.")


def _cells(spent: Spending | None) -> tuple[str, str]:
    if spent is None:
        return ABSENT, ABSENT
    partial = f" ({spent.suites} of {spent.planned} suites)" * (spent.suites < spent.planned)
    return amount(spent.total) + partial, amount(spent.per_catch)
