"""What each arm cost, with verified and self-reported figures in tables of their own."""

from collections.abc import Iterator
from itertools import product

from harness.reporting import labels
from harness.reporting.document import Block, Caption, Heading, Paragraph, Picture, Table
from harness.reporting.evidence import Evidence
from harness.reporting.spending import MEASURES, SOURCES, spent
from harness.stats.tally import new_catches
from harness.wording import ABSENT, amount

_HEADINGS = {
    "verified": "Verified: measured by the harness, or read from a stored transcript",
    "self_reported": "Self-reported: as the writer gave it",
}


def effort(evidence: Evidence) -> Iterator[Block]:
    found = {
        (source, measure)
        for source, measure, row in product(SOURCES, MEASURES, evidence.count.suites)
        if spent(row.effort, source, measure) is not None
    }
    if found:
        yield Picture("cost", "Scores against what the suites cost")
    for source, heading in _HEADINGS.items():
        if measures := [m for m in MEASURES if (source, m) in found]:
            head = [
                name for measure in measures for name in (labels.MEASURES[measure], "per new catch")
            ]
            rows = [
                [arm, *(cell for m in measures for cell in _cells(evidence, arm, source, m))]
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


def _cells(evidence: Evidence, arm: str, source: str, measure: str) -> tuple[str, str]:
    """The total of those of the arm's suites that have this figure, and that per new catch."""
    planned = [row for row in evidence.count.suites if row.arm == arm]
    rows = [row for row in planned if spent(row.effort, source, measure) is not None]
    if not rows:
        return ABSENT, ABSENT
    total = sum(spent(row.effort, source, measure) or 0 for row in rows)
    partial = f" ({len(rows)} of {len(planned)} suites)" * (len(rows) < len(planned))
    new = new_catches(evidence.count, rows)
    return amount(total) + partial, amount(total / new if new else None)
