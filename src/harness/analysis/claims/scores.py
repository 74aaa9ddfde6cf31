"""Holds a stated figure against the figures of a count."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from harness.analysis.claims.figures import Figure, Unit
from harness.analysis.claims.names import Level
from harness.model import BASELINE
from harness.results import ArmScore, Assessment, Count, Row

_OF_ONE_SUITE = (
    r"suite|replicate|/\d|\b(?:best|worst|one|each|runs?|rang\w+|between|from|min\w*|max\w*)\b"
    r"|スイート|最高|最低|最大|最小|それぞれ|各|から|〜|~"
)
_OF_THOSE_THAT_RAN = (
    r"drop|exclud|left out|leav\w+ out|that ran|scored suites|only the|ignor|without|除|動いた|実行できた"
)


class Source(Enum):
    COUNT = auto()
    ONE_SUITE = auto()
    THOSE_THAT_RAN = auto()  # A mean that leaves the unscored suites out.


@dataclass(frozen=True)
class _Value:
    unit: Unit
    value: float
    out_of: int | None = None
    levels: frozenset[Level] = frozenset()  # Whose figure it is; empty when no arm's.
    source: Source = Source.COUNT


@dataclass(frozen=True)
class Scores:
    """Every figure that a reader could take from one count."""

    count: Count
    assessment: Assessment

    def has(self, figure: Figure, levels: list[Level], context: str) -> bool:
        """`levels` are those that the figure's sentence names, and `context` is its words."""
        sources = self.sources(figure, levels, context)
        return (
            Source.COUNT in sources
            or (Source.ONE_SUITE in sources and bool(re.search(_OF_ONE_SUITE, context)))
            or (Source.THOSE_THAT_RAN in sources and bool(re.search(_OF_THOSE_THAT_RAN, context)))
        )

    def sources(self, figure: Figure, levels: list[Level], context: str) -> set[Source]:
        factors = {factor for factor, _ in levels}
        missed = re.search(r"miss|surviv|見逃|生存|生き残", context)
        return {
            known.source
            for known in (*self._caught, *(self._missed if missed else ()), *self._general)
            if known.unit in figure.units
            and figure.matches(known.value)
            and figure.out_of in (None, known.out_of)
            and all(level in levels for level in known.levels if level[0] in factors)
            and ((BASELINE, BASELINE) not in known.levels or not levels or _names_baseline(context))
        }

    @cached_property
    def _caught(self) -> list[_Value]:
        values: list[_Value] = []
        for arm in (*self.assessment.arms, self.assessment.baseline):
            values += self._of_arm(arm)
        groups: dict[tuple[frozenset[Level], str], list[Row]] = defaultdict(list)
        for row in (*self.count.suites, *self.count.baselines.values()):
            levels = self._levels(row.arm)
            if row.scored:
                source = Source.COUNT if row.arm == BASELINE else Source.ONE_SUITE
                values += _means([row], levels, source)
            wider = [frozenset([level]) for level in levels] + [frozenset()]
            for group in {levels} if row.arm == BASELINE else {levels, *wider}:
                groups[group, row.target].append(row)
                groups[group, ""].append(row)
        for (levels, _), rows in groups.items():
            scored = [row for row in rows if row.scored]
            whole = len(scored) == len(rows)
            values += _means(scored, levels, Source.COUNT if whole else Source.THOSE_THAT_RAN)
        return values

    @cached_property
    def _missed(self) -> list[_Value]:
        return [
            _Value(it.unit, (it.out_of or 1) - it.value, it.out_of, it.levels, it.source)
            for it in self._caught
        ]

    @cached_property
    def _general(self) -> list[_Value]:
        """Differences, intervals and the sizes of things."""
        total = sum(len(mutants) for mutants in self.count.mutants.values())
        spots = self.assessment.checks.blind_spots
        shares = [spots.could_hide]
        for each in self.assessment.comparisons:
            for interval in (each.interval, each.bounds, each.welch, each.new_targets):
                shares += interval or ()
            shares += [] if each.difference is None else [each.difference]
        values = [_Value(Unit.SHARE, share) for share in shares]
        values += [_Value(Unit.MUTANTS, share * total) for share in shares]
        denominator = self.assessment.checks.denominator
        for suites in (denominator.scored, len(denominator.excluded)):
            values.append(_Value(Unit.MUTANTS, suites, denominator.planned))
        return values

    def _levels(self, arm: str) -> frozenset[Level]:
        if arm == BASELINE:
            return frozenset([(BASELINE, BASELINE)])
        return frozenset(zip(self.count.settings.factors, arm.split("/"), strict=True))

    def _of_arm(self, arm: ArmScore) -> Iterator[_Value]:
        levels = self._levels(arm.arm)
        for caught, score in zip(arm.caught_range, arm.score_range, strict=True):
            yield _Value(Unit.MUTANTS, caught, arm.n_mutants, levels)
            yield _Value(Unit.SHARE, score, None, levels)


def _names_baseline(context: str) -> bool:
    return bool(re.search("baseline|human|ベースライン|人間|人手", context))


def _means(rows: list[Row], levels: frozenset[Level], source: Source) -> list[_Value]:
    """As the analysis has them: mutants are summed over targets, and shares averaged."""
    by_target = defaultdict(list)
    for row in rows:
        if row.outcomes:
            by_target[row.target].append(row)
    if not by_target:
        return []
    means = [
        (sum(row.caught for row in rows) / len(rows), len(rows[0].outcomes))
        for rows in by_target.values()
    ]
    caught, total = sum(mean for mean, _ in means), sum(size for _, size in means)
    share = sum(mean / size for mean, size in means) / len(means)
    return [
        _Value(Unit.MUTANTS, caught, total, levels, source),
        _Value(Unit.SHARE, share, None, levels, source),
        _Value(Unit.SHARE, caught / total, None, levels, source),
    ]
