"""The same cells, cut other ways: by mutant, by target, by operator and without redundancy.

These describe; only `verdicts` concludes. As everywhere, an unscored suite is never left out: it
turns a score into a range, from catching nothing to catching everything.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from statistics import fmean

from harness.model import BASELINE, CAUGHT_LETTERS, Mutant
from harness.record.results import BlindSpots, Count, Interval, Row
from harness.stats import subsumption


class Group(StrEnum):
    """Who catches a mutant, among the rows that were scored."""

    BLIND_SPOT = "blind-spot"
    UNCAUGHT = "uncaught"
    SOME_SUITES = "some-suites"
    EVERY_SUITE = "every-suite"


@dataclass(frozen=True, kw_only=True)
class Column:
    """One mutant of one target, across the rows."""

    target: str
    position: int  # In its target's rows.
    mutant: Mutant
    group: Group
    caught_by: tuple[str, ...]  # Suites, without the baseline.
    scored: int  # Suites that were scored on it.
    baseline_caught: bool | None  # None when the baseline was not scored.


@dataclass(frozen=True, kw_only=True)
class Cut:
    """Every arm's score, and the baseline's, on some of the mutants."""

    name: str
    mutants: int
    scores: dict[str, Interval]  # By arm.


class Breakdowns:
    def __init__(self, count: Count, blind_spots: BlindSpots) -> None:
        self._count = count
        self._blind_spots = blind_spots
        self._arms = [*count.settings.arms, BASELINE]
        self._rows: dict[tuple[str, str], list[Row]] = defaultdict(list)
        for row in (*count.suites, *count.baselines.values()):
            self._rows[row.arm, row.target].append(row)

    def scored_rows(self, target: str) -> list[Row]:
        return [row for arm in self._arms for row in self._rows[arm, target] if row.scored]

    @cached_property
    def columns(self) -> list[Column]:
        return [column for target in self._count.mutants for column in self._columns(target)]

    def _columns(self, target: str) -> list[Column]:
        suites = [row for row in self.scored_rows(target) if row.arm != BASELINE]
        baseline = self._count.baselines[target]
        blind = set(self._blind_spots.by_target.get(target, ()))
        columns = []
        for position, mutant in enumerate(self._count.mutants[target]):
            caught_by = tuple(r.suite for r in suites if r.outcomes[position] in CAUGHT_LETTERS)
            if mutant.id in blind:
                group = Group.BLIND_SPOT
            elif not caught_by:
                group = Group.UNCAUGHT
            else:
                group = Group.EVERY_SUITE if len(caught_by) == len(suites) else Group.SOME_SUITES
            by_baseline = baseline.outcomes[position] in CAUGHT_LETTERS
            columns.append(
                Column(
                    target=target,
                    position=position,
                    mutant=mutant,
                    group=group,
                    caught_by=caught_by,
                    scored=len(suites),
                    baseline_caught=by_baseline if baseline.scored else None,
                )
            )
        return columns

    def by_target(self) -> list[Cut]:
        return [
            self._cut(target, {target: range(len(mutants))})
            for target, mutants in self._count.mutants.items()
        ]

    def by_operator(self) -> list[Cut]:
        """The commonest first. Mutants weigh equally, as a target may have few of one operator."""
        picks: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
        for column in self.columns:
            picks[column.mutant.operator][column.target].append(column.position)
        cuts = [self._cut(operator, each, pooled=True) for operator, each in picks.items()]
        return sorted(cuts, key=lambda cut: (-cut.mutants, cut.name))

    def by_source(self) -> list[Cut]:
        picks: dict[str, dict[str, list[int]]] = defaultdict(lambda: defaultdict(list))
        for target, mutants in self._count.mutants.items():
            for position, mutant in enumerate(mutants):
                picks[mutant.source][target].append(position)
        return [self._cut(source, each) for source, each in picks.items()]

    def without_redundancy(self) -> list[Cut]:
        everything = {target: range(len(each)) for target, each in self._count.mutants.items()}
        return [
            self._cut("All mutants", everything),
            self._cut("Duplicates merged", self.choose(subsumption.distinct)),
            self._cut("Subsumed ones merged too", self.choose(subsumption.dominators)),
        ]

    def choose(self, rule: Callable[[Sequence[str]], list[int]]) -> dict[str, list[int]]:
        return {
            target: rule([row.outcomes for row in self.scored_rows(target)])
            for target in self._count.mutants
        }

    def _cut(self, name: str, picks: Mapping[str, Sequence[int]], *, pooled: bool = False) -> Cut:
        picks = {target: positions for target, positions in picks.items() if positions}
        weights = [len(positions) if pooled else 1 for positions in picks.values()]
        scores = {}
        for arm in self._arms if picks else ():
            ranges = [_score(self._rows[arm, target], each) for target, each in picks.items()]
            lows, highs = zip(*ranges, strict=True)
            scores[arm] = fmean(lows, weights), fmean(highs, weights)
        return Cut(name=name, mutants=sum(map(len, picks.values())), scores=scores)


def _score(rows: Sequence[Row], positions: Sequence[int]) -> Interval:
    caught = sum(row.outcomes[at] in CAUGHT_LETTERS for row in rows for at in positions)
    low = caught / (len(rows) * len(positions))
    return low, low + sum(not row.scored for row in rows) / len(rows)
