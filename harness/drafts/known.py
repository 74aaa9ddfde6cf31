"""Every figure that a reader could take from one count, and whose it is."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, product
from statistics import fmean
from typing import NamedTuple

from harness.drafts.figures import Figure, Unit, passages
from harness.drafts.names import HUMAN, NAME, Levels, Names, of_factor
from harness.drafts.prose import Sentence
from harness.record.results import Assessment, Comparison, Count, Interval, Row

# A figure that is not a mean is told from one by such words.
ONE_SUITE = r"suite|replicate|/\d|\b(?:best|worst|one|each|runs?|rang|min|max)|スイート|最[高低]|各"
END = ".+"  # One end of an interval, which needs no such word.
MISSED = r"miss|surviv|見逃|生[存き]"
DROPPED = (
    r"drop|exclud|left out|leav\w+ out|that ran|scored suites|only the|ignor|without|除|動いた"
)


class Value(NamedTuple):
    value: float
    unit: Unit
    levels: Levels = frozenset()  # Whose it is; both sides of a difference; empty when nobody's.
    out_of: int | None = None
    detail: str = ""  # Unless it is a mean over all mutants: a pattern for what it is.

    def fits(self, named: Levels) -> bool:
        """Whether it may be meant where those levels are named."""
        return _fits(self.levels, named)


@cache
def _fits(levels: Levels, named: Levels) -> bool:
    sides = [(of_factor(levels, factor), of_factor(named, factor)) for factor, _ in named]
    shared = [own <= said or said <= own for own, said in sides if own]
    return not (named and levels) or (bool(shared) and all(shared))


class Known:
    def __init__(self, values: Iterable[Value]) -> None:
        self._values = sorted(values, key=lambda each: each.value)
        self._keys = [each.value for each in self._values]

    def matching(self, figure: Figure) -> list[Value]:
        units = {figure.unit, Unit.NONE}
        if figure.unit is Unit.NONE:
            units = set(Unit)
        elif figure.unit is Unit.PERCENT and not figure.scoring:
            units.add(Unit.POINTS)  # "5% more"
        size, slack = abs(figure.value), figure.slack
        # 61.67 may be cut to 61 or 61.6, as well as rounded. A bare 0.62 may be a share.
        windows = [
            (size - slack, size + (2 * slack - 3e-9 if figure.unit is Unit.PERCENT else slack))
        ]
        if figure.unit is not Unit.PERCENT and size <= 1 and slack < 0.01:
            windows.append((100 * (size - slack), 100 * (size + slack)))
        return [
            each
            for low, high in windows
            for each in self._values[bisect_left(self._keys, low) : bisect_right(self._keys, high)]
            if each.unit in units
            and (None in (each.out_of, figure.out_of) or each.out_of == figure.out_of)
        ]


def sides(comparison: Comparison) -> Levels:
    return frozenset((comparison.factor, level) for level in (comparison.a, comparison.b))


def own_intervals(comparison: Comparison) -> list[Interval]:
    """The typical interval, and the worst case. Either may stand for the comparison."""
    typical = comparison.typical and comparison.typical.interval
    return [each for each in (typical, comparison.interval, comparison.bounds) if each]


def intervals(comparison: Comparison) -> list[Interval]:
    return [*own_intervals(comparison), *filter(None, (comparison.welch, comparison.new_targets))]


def of_count(count: Count, assessment: Assessment, names: Names) -> Iterator[Value]:
    # By a pattern for the target or subject that the rows are limited to, and whose they are.
    groups: dict[tuple[str, Levels], list[Row]] = defaultdict(list)
    for row in (*count.suites, *count.baselines.values()):
        levels = names.human
        if row.arm != HUMAN:
            levels = frozenset(zip(names.factors, row.arm.split("/"), strict=True))
        wider = [frozenset([level]) for level in levels] + [frozenset()] if row.arm != HUMAN else []
        parts = ["", _part(row.target, "target|対象")]
        if subject := count.settings.subject_of.get(row.target):
            parts.append(_part(subject, "subject|library|project|ライブラリ"))
        for key in product(parts, {levels, *wider} if row.outcomes else ()):
            groups[key].append(row)
        if row.outcomes and (row.scored or row.caught_by_passing is not None):
            caught = row.caught if row.scored else row.caught_by_passing or 0
            yield from _score([(caught, len(row.outcomes))], levels, ONE_SUITE)
    means: dict[str, list[Value]] = defaultdict(list)
    for (detail, levels), rows in groups.items():
        for unscored in (0, 1):  # They catch nothing, or everything.
            found = list(_score(_by_target(rows, unscored), levels, detail))
            yield from found
        means[detail].append(found[0])
        if 0 < len(ran := [row for row in rows if row.scored]) < len(rows):
            yield from _score(_by_target(ran, 0), levels, DROPPED)
    for a, b in (pair for each in means.values() for pair in combinations(each, 2)):
        if dict(a.levels).keys() == dict(b.levels).keys() or names.human in (a.levels, b.levels):
            gap = abs(a.value - b.value)
            yield Value(gap, Unit.POINTS, a.levels | b.levels, detail=a.detail)
            for base in filter(None, (a.value, b.value)):
                yield Value(100 * gap / base, Unit.PERCENT, a.levels | b.levels, detail="relative")
    for each in assessment.comparisons:
        ends = [end for interval in intervals(each) for end in interval]
        for share in [] if each.difference is None else [each.difference]:
            yield Value(100 * abs(share), Unit.POINTS, sides(each))
        yield from (Value(100 * abs(end), Unit.POINTS, sides(each), detail=END) for end in ends)
        if each.typical:
            yield Value(100 * each.typical.unseen_rate, Unit.PERCENT)
    blind, total = assessment.checks.blind_spots, assessment.baseline.n_mutants
    yield from _score([(len(blind.mutants), total or 1)], frozenset(), "")
    yield from (
        Value(100 * each, Unit.POINTS) for each in (blind.could_hide, count.settings.margin)
    )


def of_report(report: Iterable[Sentence], names: Names) -> Iterator[Value]:
    """What the report prints. A cell belongs to the arm that heads its row or column."""
    for sentence in report:
        for each in passages(sentence, names):
            row, _, column = (head.strip() for head in each.label.partition("|"))
            # An arm's name says whose the cell is. The other head says what it is.
            what = re.escape(row)
            if not names.mask(row)[0].strip(NAME):
                what = "|".join(re.findall(r"count \d+|(?!scor)\b[a-z]{4,}", column)) or what
            for figure in each.figures:
                if figure.other and figure.unit is Unit.PERCENT:
                    continue
                detail = f"{what}|operator|duplicate|merged|subsum" if each.labelled else ""
                yield Value(abs(figure.value), figure.unit, each.labelled, figure.out_of, detail)


def _part(name: str, kind: str) -> str:
    return rf"(?<![a-z]){re.escape(name.lower())}|{kind}"


def _by_target(rows: list[Row], unscored: int) -> list[tuple[float, int]]:
    caught = defaultdict(list)
    for row in rows:
        size = len(row.outcomes)
        caught[row.target, size].append(row.caught if row.scored else unscored * size)
    return [(fmean(each), size) for (_, size), each in caught.items()]


def _score(targets: list[tuple[float, int]], levels: Levels, detail: str) -> Iterator[Value]:
    """From each target's catches and size. Shares are averaged, and mutants summed."""
    caught, total = sum(each for each, _ in targets), sum(size for _, size in targets)
    share = 100 * fmean(each / size for each, size in targets)
    yield Value(share, Unit.PERCENT, levels, None, detail)
    yield Value(caught, Unit.MUTANTS, levels, total, detail)
    yield Value(100 * caught / total, Unit.PERCENT, levels, None, detail or ".")
    yield Value(100 - share, Unit.PERCENT, levels, None, MISSED)
    yield Value(total - caught, Unit.MUTANTS, levels, total, MISSED)
