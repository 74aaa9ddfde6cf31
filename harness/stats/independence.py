"""What counts as one suite, and as one target, in a comparison.

The statistics take suites and targets to be independent, so repeating one must add no evidence.
Whatever is repeated is averaged into a single score. Nothing leaves the denominator, or its arm's
score.
"""

import posixpath
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import TypeVar

from harness.record.results import Count, Row
from harness.stats.questions import Question
from harness.stats.typical import Sizes, Stratum
from harness.wording import listed, some

T = TypeVar("T", bound=Hashable)

Side = list[list[Row]]
"""One level in one stratum. Each inner list is rows that count as one suite."""


@dataclass(frozen=True, kw_only=True)
class Layout:
    """The rows of one comparison, as the statistics count them."""

    strata: list[tuple[Side, Side]]  # Those of one target are adjacent.
    per_target: int
    shared: frozenset[str]  # Suites whose tests a folder gave to both levels.
    notes: tuple[str, ...]  # A sentence on each kind of repetition.

    @property
    def sizes(self) -> Sizes:
        return tuple((len(a), len(b)) for a, b in self.strata)

    @property
    def suites(self) -> int:
        """Of the level that has fewer."""
        return min(map(sum, zip(*self.sizes, strict=True)))

    @property
    def rows(self) -> Iterator[Row]:
        return (row for sides in self.strata for side in sides for rows in side for row in rows)

    def scores(
        self, by_suite: Mapping[str, float], without: frozenset[str] = frozenset()
    ) -> list[Stratum] | None:
        """A target that `by_suite` lacks is left out. None when `without` empties a sample."""
        strata: list[Stratum] = []
        for sides in self.strata:
            scored = [
                [[row.suite for row in rows if row.suite in by_suite] for rows in side]
                for side in sides
            ]
            if not any(map(any, scored)):
                continue
            a, b = (
                [
                    fmean(kept)
                    for suites in side
                    if (kept := [by_suite[suite] for suite in suites if suite not in without])
                ]
                for side in scored
            )
            if not (a and b):
                return None
            strata.append((a, b))
        return strata or None


class Repeats:
    """Which suites of a count have the same tests, and which targets the same code."""

    def __init__(self, count: Count) -> None:
        self._settings = count.settings
        self._rows: dict[tuple[str, str], list[Row]] = defaultdict(list)
        for row in count.suites:
            self._rows[row.arm, row.target].append(row)
        same_tests = _linked({row.suite: _marks(row) for row in count.suites})
        self._original = {suite: group[0] for group in same_tests for suite in group}
        same_code = _linked({target: _code_marks(count, target) for target in count.mutants})
        self._code = {target: group[0] for group in same_code for target in group}

    def layout(self, question: Question) -> Layout:
        settings = self._settings
        a, b = (question.arms(settings, level) for level in (question.a, question.b))
        targets = _linked(
            {
                target: [("code", self._code[target]), *self._originals(a + b, [target])]
                for target in settings.targets
            }
        )
        # A pair of arms for each combination of the other factors' levels.
        pairs = _linked(
            {pair: self._originals(pair, settings.targets) for pair in zip(a, b, strict=True)}
        )
        strata = [
            (self._side(arms_a, group), self._side(arms_b, group))
            for group in targets
            for arms_a, arms_b in (zip(*each, strict=True) for each in pairs)
        ]
        both = self._originals(a, settings.targets) & self._originals(b, settings.targets)
        rows = self._rows_of(a + b, settings.targets)
        shared = frozenset(row.suite for row in rows if self._original[row.suite] in both)
        notes = list(self._notes(a, b, targets))
        if shared:
            notes.append(f"Folders gave both levels the same tests, in {len(shared):,} suites.")
        return Layout(
            strata=strata,
            per_target=len(pairs),
            shared=shared,
            notes=tuple(notes),
        )

    def _rows_of(self, arms: Sequence[str], targets: Sequence[str]) -> list[Row]:
        return [row for target in targets for arm in arms for row in self._rows[arm, target]]

    def _originals(self, arms: Sequence[str], targets: Sequence[str]) -> set[str]:
        return {self._original[row.suite] for row in self._rows_of(arms, targets)}

    def _side(self, arms: Sequence[str], targets: Sequence[str]) -> Side:
        """A replicate is one suite, over all these arms and targets; so are those with copies."""
        replicates = defaultdict(list)
        for target in targets:
            for arm in arms:
                for replicate, row in enumerate(self._rows[arm, target]):
                    replicates[replicate].append(row)
        groups = _linked(
            {n: [self._original[row.suite] for row in rows] for n, rows in replicates.items()}
        )
        return [[row for n in group for row in replicates[n]] for group in groups]

    def _notes(self, a: list[str], b: list[str], groups: list[list[str]]) -> Iterator[str]:
        targets = self._settings.targets
        copies = sum(
            len(self._rows_of(arms, targets)) - len(self._originals(arms, targets))
            for arms in (a, b)
        )
        if copies:
            yield f"Copies count once in the statistics: folders repeat {some(copies, 'suite')}."
        if merged := [group for group in groups if len(group) > 1]:
            same_code = all(len({self._code[target] for target in g}) == 1 for g in merged)
            yield (
                f"Targets that share {'code' if same_code else 'suites or code'} are one target to "
                f"the statistics, which leaves {len(groups):,} of {len(targets):,}: "
                f"{listed([' = '.join(g[:3]) + ' = ...' * (len(g) > 3) for g in merged], 3)}."
            )


def _code_marks(count: Count, target: str) -> Iterator[Hashable]:
    """What a target has in common with those that hold some of its functions."""
    for mutant in count.mutants[target]:
        function = mutant.function or mutant.line
        yield mutant.qualified_file, function
        # A project may be listed twice, or in two releases. A path alone does not show that.
        if mutant.subject:
            yield "file", count.sources[mutant.qualified_file], function
            yield "edit", posixpath.basename(mutant.file), function, mutant.diff


def _marks(row: Row) -> list[Hashable]:
    """What a row has in common with its copies. A suite that was seen being written has none."""
    marks: list[Hashable] = [row.suite, row.copy_of or row.suite]
    return [*marks, ("content", row.content)] if row.content and not row.isolated else marks


def _linked(marks: Mapping[T, Iterable[Hashable]]) -> list[list[T]]:
    """Groups of the items that share a mark, directly or through others, in the order given."""
    parent = {item: item for item in marks}

    def root(item: T) -> T:
        while parent[item] != item:
            parent[item] = item = parent[parent[item]]
        return item

    first: dict[Hashable, T] = {}
    for item, each in marks.items():
        for mark in each:
            parent[root(item)] = root(first.setdefault(mark, item))
    groups = defaultdict(list)
    for item in marks:
        groups[root(item)].append(item)
    return list(groups.values())
