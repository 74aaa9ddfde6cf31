"""Holds a stated figure against the figures of a count."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property
from itertools import combinations
from typing import TYPE_CHECKING, NamedTuple

from harness.drafts.figures import Figure, Unit
from harness.drafts.names import Level
from harness.model import BASELINE
from harness.record.results import ArmScore, Assessment, Count, Row

if TYPE_CHECKING:
    from harness.stats.breakdowns import Breakdowns

_OF_ONE_SUITE = (
    r"suite|replicate|/\d|\b(?:best|worst|one|each|runs?|rang\w+|between|from|min\w*|max\w*)\b"
    r"|スイート|最高|最低|最大|最小|それぞれ|各|から|〜|~"
)
_OF_THOSE_THAT_RAN = (
    r"drop|exclud|left out|leav\w+ out|that ran|scored suites|only the|ignor|without|除|動いた"
    r"|実行できた"
)
_OF_A_DIFFERENCE = (
    r"differ|gap|interval|bound|welch|points?\b|pp\b|ahead|behind|more|fewer|less|higher|lower"
    r"|\bby\b|within|hide|(?<![\w%])[-+]\d|[差多少高低]|区間|ポイント|[上下]回"
)
_OF_SOME_MUTANTS = r"merged|duplicate|subsum|redundan|operator|target|重複|冗長|演算子|対象"


class Basis(Enum):
    COUNT = auto()
    ONE_SUITE = auto()
    THOSE_THAT_RAN = auto()  # A mean that leaves the unscored suites out.


class _Value(NamedTuple):
    unit: Unit
    value: float
    out_of: int | None = None
    levels: frozenset[Level] = frozenset()  # Whose figure it is; empty when no arm's.
    source: Basis = Basis.COUNT


@dataclass(frozen=True)
class Scores:
    """Every figure that a reader could take from one count."""

    count: Count
    assessment: Assessment

    def has(self, figure: Figure, levels: list[Level], context: str) -> bool:
        """`levels` are those that the figure's sentence names, and `context` is its words."""
        sources = self.sources(figure, levels, context)
        return (
            Basis.COUNT in sources
            or (Basis.ONE_SUITE in sources and bool(re.search(_OF_ONE_SUITE, context)))
            or (Basis.THOSE_THAT_RAN in sources and bool(re.search(_OF_THOSE_THAT_RAN, context)))
        )

    def sources(self, figure: Figure, levels: list[Level], context: str) -> set[Basis]:
        factors = {factor for factor, _ in levels}
        missed = re.search(r"miss|surviv|見逃|生存|生き残", context)
        candidates = [*self._caught, *(self._missed if missed else ())]
        if re.search(_OF_A_DIFFERENCE, context):
            candidates += self._differences
        if re.search("suite|scored|スイート", context):
            candidates += self._suites
        if re.search(_OF_SOME_MUTANTS, context):
            candidates += self._breakdowns
        if re.search("blind|rarely|nothing|no (?:model )?suite|every|盲点", context):
            candidates += self._groups
        return {
            known.source
            for known in candidates
            if figure.matches(known.value, known.unit)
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
                source = Basis.COUNT if row.arm == BASELINE else Basis.ONE_SUITE
                values += _means([row], levels, source)
            wider = [frozenset([level]) for level in levels] + [frozenset()]
            for group in {levels} if row.arm == BASELINE else {levels, *wider}:
                groups[group, row.target].append(row)
                groups[group, ""].append(row)
        for (levels, _), rows in groups.items():
            scored = [row for row in rows if row.scored]
            whole = len(scored) == len(rows)
            values += _means(scored, levels, Basis.COUNT if whole else Basis.THOSE_THAT_RAN)
        return values

    @cached_property
    def _missed(self) -> list[_Value]:
        return [
            _Value(it.unit, (it.out_of or 1) - it.value, it.out_of, it.levels, it.source)
            for it in self._caught
        ]

    @cached_property
    def _differences(self) -> list[_Value]:
        shares = [self.assessment.checks.blind_spots.could_hide, self.count.settings.margin]
        means = [arm.score for arm in (*self.assessment.arms, self.assessment.baseline)]
        shares += [a - b for a, b in combinations((m for m in means if m is not None), 2)]
        for each in self.assessment.comparisons:
            for interval in (each.interval, each.bounds, each.welch, each.new_targets):
                shares += interval or ()
            shares += [] if each.difference is None else [each.difference]
        values = [_Value(Unit.SHARE, share) for share in shares]
        return values + [_Value(Unit.MUTANTS, share * self._total) for share in shares]

    @cached_property
    def _suites(self) -> list[_Value]:
        """How many suites were scored, which is written like a score: "11 of 12"."""
        suites = self.assessment.checks.denominator
        tallies = [(suites.scored, suites.planned)]
        tallies += [
            (arm.scored, arm.planned) for arm in (self.assessment.baseline, *self.assessment.arms)
        ]
        return [
            _Value(Unit.MUTANTS, number, planned)
            for scored, planned in tallies
            for number in (scored, planned - scored)
        ]

    @cached_property
    def _groups(self) -> list[_Value]:
        """How many mutants are blind spots, or are caught by every suite or by none."""
        sizes = Counter(column.group for column in self._cuts.columns)
        rare = len(self.assessment.checks.blind_spots.rarely_caught)
        return [
            value
            for size in (0, rare, *sizes.values())
            for value in (
                _Value(Unit.MUTANTS, size, self._total),
                _Value(Unit.SHARE, size / (self._total or 1)),
            )
        ]

    @cached_property
    def _breakdowns(self) -> list[_Value]:
        return [
            _Value(Unit.SHARE, end, None, self._levels(arm))
            for cut in (
                *self._cuts.by_operator(),
                *self._cuts.without_redundancy(),
                *self._cuts.by_target(),
            )
            for arm, ends in cut.scores.items()
            for end in ends
        ]

    @cached_property
    def _cuts(self) -> "Breakdowns":
        from harness.stats.breakdowns import Breakdowns

        return Breakdowns(self.count, self.assessment.checks.blind_spots)

    @property
    def _total(self) -> int:
        return sum(len(mutants) for mutants in self.count.mutants.values())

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


def _means(rows: list[Row], levels: frozenset[Level], source: Basis) -> list[_Value]:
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
