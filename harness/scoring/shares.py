"""Divides the cells that are wanted among tasks."""

from array import array
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil

from harness.model import Mutant
from harness.scoring.jobs import Job
from harness.scoring.result_cache import Cached
from harness.scoring.row import PendingRow

# Each task pays for starting a worker and for some clean runs.
_FEWEST_CELLS_PER_TASK = 20
_MOST_CELLS_PER_TASK = 1000


@dataclass(frozen=True)
class Share:
    """One task's cells. They have the same suite, and so may several targets."""

    rows: list[PendingRow]  # For each cell.
    indexes: Sequence[int]  # Of each cell in its row.

    @property
    def job(self) -> Job:
        return self.rows[0].job

    def mutant(self, number: int) -> Mutant:
        return self.rows[number].job.mutants[self.indexes[number]]

    def mutants(self) -> list[Mutant]:
        return [self.mutant(number) for number in range(len(self.rows))]


def divide(rows: Sequence[PendingRow], workers: int) -> Iterator[Share]:
    """Enough tasks for every worker, with the larger suites first."""
    bundles = _bundles(rows)
    for bundle in sorted(bundles, key=lambda b: -sum(map(len, b.job.runnable.files.values()))):
        cells = len(bundle.rows)
        wanted = min(ceil(workers / len(bundles)), cells // _FEWEST_CELLS_PER_TASK)
        count = max(wanted, ceil(cells / _MOST_CELLS_PER_TASK))
        for start in range(count):
            yield Share(bundle.rows[start::count], bundle.indexes[start::count])


def _bundles(rows: Sequence[PendingRow]) -> list[Share]:
    """Whole rows, put together where they have the same suite and one task could take them."""
    by_suite: dict[Cached, list[tuple[list[PendingRow], array[int]]]] = {}
    for row in rows:
        missing, bundles = row.missing(), by_suite.setdefault(row.stored_in, [])
        if not bundles or len(bundles[-1][0]) + len(missing) > _MOST_CELLS_PER_TASK:
            bundles.append(([], array("I")))
        bundles[-1][0].extend([row] * len(missing))
        bundles[-1][1].extend(missing)
    return [Share(*bundle) for bundles in by_suite.values() for bundle in bundles]
