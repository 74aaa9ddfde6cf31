"""One row per cell: the table behind both `report --format csv` and the `cells` frame."""

import csv
import io
from collections.abc import Iterator

from harness.model import OUTCOME_BY_LETTER
from harness.record.results import Count, Row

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
    source = "source"
    while source in columns:  # A factor had the name first, and keeps it.
        source = f"mutant_{source}"
    return [*columns, source]


def cells(count: Count) -> Iterator[tuple[str | int | None, ...]]:
    outcomes = {letter: outcome.value for letter, outcome in OUTCOME_BY_LETTER.items()}
    for row in (*count.suites, *count.baselines.values()):
        start = (count.number, count.revision, row.suite, row.arm, row.target)
        subject = count.settings.subject_of.get(row.target)
        end = (reason(row), *levels(count, row), *([subject] if subject else []))
        for mutant, letter in zip(count.mutants[row.target], row.outcomes, strict=True):
            yield (
                *start,
                row.replicate,
                row.attempt,
                mutant.id,
                outcomes[letter],
                *end,
                mutant.source,
            )


def render(count: Count) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(map(_inert, header(count)))
    writer.writerows(map(_inert, cell) for cell in cells(count))
    return text.getvalue()


def _inert(value: str | int | None) -> str | int | None:
    """A spreadsheet shows what follows an apostrophe as text."""
    return f"'{value}" if isinstance(value, str) and value.startswith(_STARTS_A_FORMULA) else value
