"""Whether enough was measured to call two levels alike.

Levels look alike when there was little to tell them apart by: mutants that nothing catches or that
any import does, mutants that every suite catches, suites that never ran, or the same suites on both
sides.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, compress
from statistics import fmean

from harness.model import CAUGHT_LETTERS
from harness.record.results import Count, Row
from harness.stats.independence import Layout
from harness.stats.typical import TOLERANCE, Stratum
from harness.wording import some

_MISSED = "the suites counted as missed"
_SHARED = "the suites that a folder gave to both levels"
_IDLE = "the mutants that nothing caught"
_IDLE_OR_IMPORTED = "the mutants that nothing caught or that importing catches"


def mutants_needed(margin: float) -> int:
    """With fewer, a single mutant is worth the whole margin."""
    return int(1 / margin + TOLERANCE) + 1


class Measured:
    """Each suite's score on all its mutants, and on those that tell suites apart."""

    def __init__(self, count: Count) -> None:
        self._margin = count.settings.margin
        self._idle = _IDLE_OR_IMPORTED if any(count.caught_by_import.values()) else _IDLE
        self._missed = frozenset(row.suite for row in count.suites if row.counted_as_missed)
        self.scores = {r.suite: r.caught / len(count.mutants[r.target]) for r in count.suites}
        self._telling_scores: dict[str, float] = {}
        self._catchable_scores: dict[str, float] = {}
        rows, edits = defaultdict(list), set()
        for row in count.suites:
            rows[row.target].append(row)
        for target, mutants in count.mutants.items():
            imported = set(count.caught_by_import.get(target, ()))
            outcomes = [row.outcomes for row in (*rows[target], count.baselines[target])]
            caught = [not CAUGHT_LETTERS.isdisjoint(each) for each in zip(*outcomes, strict=True)]
            pairs = list(zip(mutants, caught, strict=True))
            telling = [is_caught and mutant.id not in imported for mutant, is_caught in pairs]
            catchable = [is_caught or bool(mutant.witness) for mutant, is_caught in pairs]
            # A path may be in two subjects. Their edits are one where the lines are the same too.
            edits |= {
                (m.file, m.line, m.column, m.find, m.replace, m.subject and m.diff)
                for m in compress(mutants, telling)
            }
            self._telling_scores |= _scores_on(telling, rows[target])
            self._catchable_scores |= _scores_on(catchable, rows[target])
        self._edits = len(edits)

    def too_easy(self, layout: Layout) -> bool:
        """Whether both levels catch so much of what can be caught that a margin had no room."""
        strata = layout.scores(self._catchable_scores) or []
        means = [fmean(map(fmean, side)) for side in zip(*strata, strict=True)]
        return min(means, default=0) > 1 - self._margin + TOLERANCE

    def too_little(self, layout: Layout) -> Iterator[str]:
        """Why these levels cannot be called alike, whatever their intervals.

        A clause yielded here withholds `equivalent`, close and `no-worse`, and the answer gives it.
        """
        if self.too_easy(layout):
            yield (
                f"the mutants were too easy for a gap of {self._margin * 100:g} points to show: "
                f"both levels catch over {100 - self._margin * 100:g}% of those known to be "
                "catchable"
            )
        if self._edits < (needed := mutants_needed(self._margin)):
            yield (
                f"tests caught {some(self._edits, 'distinct mutant')} other than by importing, "
                f"and a margin of {self._margin * 100:g} points needs {needed}"
            )
        for condition, strata in self.stricter(layout):
            if strata is None:
                yield f"{condition}, a level has no suite left on some target"
        if not any(self._telling_scores.get(row.suite) for row in layout.rows):
            yield "no suite of either level catches a mutant other than by importing"

    def stricter(self, layout: Layout) -> Iterator[tuple[str, list[Stratum] | None]]:
        """The scores without each thing that makes levels look alike, and without several."""
        suites = self._doubtful_suites(layout)
        doubts = [*suites, self._idle]
        for size in range(1, len(doubts) + 1):
            for left_out in combinations(doubts, size):
                scores = self._telling_scores if self._idle in left_out else self.scores
                without = frozenset().union(*(suites.get(each, ()) for each in left_out))
                yield f"once {' and '.join(left_out)} are left out", layout.scores(scores, without)

    def _doubtful_suites(self, layout: Layout) -> dict[str, frozenset[str]]:
        found = {_MISSED: self._missed, _SHARED: layout.shared}
        return {what: suites for what, suites in found.items() if suites}


def _scores_on(chosen: list[bool], rows: list[Row]) -> dict[str, float]:
    """By suite. Empty when no mutant is chosen."""
    letters = {row.suite: "".join(compress(row.outcomes, chosen)) for row in rows if any(chosen)}
    return {s: sum(map(own.count, CAUGHT_LETTERS)) / len(own) for s, own in letters.items()}
