"""One row per cell: the table behind both `report --format csv` and the `cells` frame."""

import csv
import io
from collections.abc import Iterator

from harness.model import OUTCOME_BY_LETTER
from harness.record.results import Count, Row
from harness.reporting.evidence import Evidence

COLUMNS = (
    *("count", "revision", "suite", "arm", "target", "replicate", "attempt"),
    *("mutant", "outcome", "reason"),
)
_STARTS_A_FORMULA = ("=", "+", "-", "@", "\t", "\r", "\n")


def factor_columns(count: Count, taken: tuple[str, ...]) -> list[str]:
    """A column per factor. One named like a fixed column gets a prefix rather than replace it."""
    names: list[str] = []
    for name in count.settings.factors:
        while name in taken or name in names:
            name = f"factor_{name}"
        names.append(name)
    return names


def levels(count: Count, row: Row) -> list[str | None]:
    return [row.levels.get(factor) for factor in count.settings.factors]


def reason(row: Row) -> str | None:
    return row.problem.reason.value if row.problem else None


def header(count: Count) -> list[str]:
    columns = [
        *COLUMNS,
        *factor_columns(count, COLUMNS),
        *["subject"] * bool(count.settings.subjects),
    ]
    for name, prefix in (("source", "mutant"), ("test", "catching")):
        while name in columns:  # A factor had the name first, and keeps it.
            name = f"{prefix}_{name}"
        columns.append(name)
    return columns


def cells(evidence: Evidence) -> Iterator[tuple[str | int | None, ...]]:
    count = evidence.count
    outcomes = {letter: outcome.value for letter, outcome in OUTCOME_BY_LETTER.items()}
    for row in (*count.suites, *count.baselines.values()):
        start = (count.number, count.revision, row.suite, row.arm, row.target)
        subject = count.settings.subject_of.get(row.target)
        end = (reason(row), *levels(count, row), *([subject] if subject else []))
        pairs = zip(count.mutants[row.target], row.outcomes, strict=True)
        for position, (mutant, letter) in enumerate(pairs):
            yield (
                *start,
                row.replicate,
                row.attempt,
                mutant.id,
                outcomes[letter],
                *end,
                mutant.source,
                next(iter(evidence.catching(row, position)), None),
            )


def render(evidence: Evidence) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(map(_inert, header(evidence.count)))
    writer.writerows(map(_inert, cell) for cell in cells(evidence))
    return text.getvalue()


def _inert(value: str | int | None) -> str | int | None:
    """A spreadsheet shows what follows an apostrophe as text."""
    return f"'{value}" if isinstance(value, str) and value.startswith(_STARTS_A_FORMULA) else value
