"""Who catches which mutants, by level of the factor that the experiment is about.

This describes. With many mutants some will favour a level by chance, so it carries no verdict.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from harness.model import BASELINE, CAUGHT_LETTERS
from harness.record.results import Count, Interval, Row
from harness.stats.breakdowns import Column


@dataclass(frozen=True)
class Tally:
    """The cells of some suites on some mutants."""

    caught: int
    scored: int
    planned: int

    @property
    def share(self) -> Fraction | None:
        """Among the cells that have an outcome."""
        return Fraction(self.caught, self.scored) if self.scored else None

    @property
    def range(self) -> Interval:
        """If the unscored suites catch nothing, or everything."""
        return self.caught / self.planned, (self.caught + self.planned - self.scored) / self.planned


@dataclass(frozen=True)
class Split:
    """Some mutants of one target, as each level did on them."""

    tallies: dict[str, Tally]

    @property
    def _shares(self) -> dict[str, Fraction]:
        return {name: t.share for name, t in self.tallies.items() if t.share is not None}

    @property
    def gap(self) -> float:
        shares = self._shares.values()
        return float(max(shares) - min(shares)) if shares else 0

    @property
    def leader(self) -> str | None:
        """None when the top is shared, or there is nothing to compare with."""
        shares = self._shares
        best = max(shares.values(), default=0)
        top = [name for name, share in shares.items() if share == best]
        return top[0] if len(top) == 1 < len(shares) else None


class Catches:
    def __init__(self, count: Count) -> None:
        settings = count.settings
        self.factor = settings.main_factor
        self.levels = settings.factors[self.factor]
        self.within = settings.hypothesis.within if settings.hypothesis else {}
        self._by_level: dict[tuple[str, str], list[Row]] = defaultdict(list)
        self._by_arm: dict[tuple[str, str], list[Row]] = defaultdict(list)
        for row in (*count.suites, *count.baselines.values()):
            self._by_arm[row.arm, row.target].append(row)
            if row.arm != BASELINE and self.within.items() <= row.levels.items():
                self._by_level[row.levels[self.factor], row.target].append(row)

    def rows(self, level: str, target: str) -> list[Row]:
        return self._by_level[level, target]

    def split(self, columns: Sequence[Column]) -> Split:
        """Here and below, the columns are of one target."""
        target = columns[0].target
        return Split({level: _tally(self.rows(level, target), columns) for level in self.levels})

    def of_arm(self, arm: str, columns: Sequence[Column]) -> Tally:
        return _tally(self._by_arm[arm, columns[0].target], columns)


def by_function(columns: Sequence[Column]) -> dict[tuple[str, str, str], list[Column]]:
    """By target, file and function."""
    groups = defaultdict(list)
    for each in columns:
        groups[each.target, each.mutant.file, each.mutant.function].append(each)
    return groups


def _tally(rows: Sequence[Row], columns: Sequence[Column]) -> Tally:
    scored = [row.outcomes for row in rows if row.scored]
    caught = sum(each[c.position] in CAUGHT_LETTERS for each in scored for c in columns)
    return Tally(caught, len(scored) * len(columns), len(rows) * len(columns))
