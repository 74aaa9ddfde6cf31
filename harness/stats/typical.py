"""The typical interval: an exact permutation test within strata, inverted.

If A's suites are B's shifted by some amount, then with that shift taken away it is arbitrary which
suites of a stratum are labelled A. Each relabelling looks as extreme as the true one at exactly one
shift, and the interval is what remains of those shifts once both tails are cut off.
docs/statistics.md gives the formula.

numpy is imported only to work an interval out, so that reading a count stays quick.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations
from math import comb
from typing import TYPE_CHECKING

from harness.record.results import Interval

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

MOST_RELABELLINGS = 20_000  # With more than this, they are drawn at random.
TOLERANCE = 1e-9
_SEED = 1
_CONFIDENCE = 0.95

Stratum = tuple[Sequence[float], Sequence[float]]
"""A's scores and B's, on one target at one combination of the other factors' levels."""

Sizes = tuple[tuple[int, int], ...]


def typical_interval(strata: Sequence[Stratum], alpha: float) -> Interval | None:
    """None when there are too few suites for any result to be as rare as `alpha`."""
    sizes = tuple((len(a), len(b)) for a, b in strata)
    if not (tail := tail_size(sizes, alpha)):
        return None
    import numpy as np

    moves, moved = relabellings(sizes)
    tail -= relabelling_count(sizes) - 1 - len(moves)  # Draws that were the true labelling.
    if tail < 1:
        return None
    scores = np.array([score for a, b in strata for score in (*a, *b)])
    shifts = np.sort(np.einsum("rs,s->r", moves, weights(sizes) * scores) / moved)
    # With very unequal samples, one far score can pull the difference outside the shifts.
    difference = sum(sum(a) / len(a) - sum(b) / len(b) for a, b in strata) / len(strata)
    low, high = min(shifts[tail - 1], difference), max(shifts[-tail], difference)
    return _tidy(low), _tidy(high)


def excludes_zero(interval: Interval | None) -> bool:
    return interval is not None and (interval[0] > TOLERANCE or interval[1] < -TOLERANCE)


def lies_inside(interval: Interval | None, margin: float) -> bool:
    return interval is not None and max(map(abs, interval)) < margin - TOLERANCE


def unseen_rate(suites: int) -> float:
    """How common an outcome may be, and yet have struck none of so many suites."""
    return float(1 - (1 - _CONFIDENCE) ** (1 / suites))


def relabelling_count(sizes: Iterable[tuple[int, int]]) -> int:
    """How many the test uses, the true one included."""
    return _few_relabellings(sizes) or MOST_RELABELLINGS


def _few_relabellings(sizes: Iterable[tuple[int, int]]) -> int | None:
    """How many there are, unless that is too many to try them all."""
    total = 1
    for a, b in sizes:
        total *= comb(a + b, a)
        if total > MOST_RELABELLINGS:
            return None
    return total


def tail_size(sizes: Iterable[tuple[int, int]], alpha: float) -> int:
    """How many relabellings each tail holds. With none there is no interval."""
    return int(relabelling_count(sizes) * alpha / 2 + TOLERANCE)


def weights(sizes: Sizes) -> "NDArray[np.float64]":
    """How much each score moves the difference when its suite changes sides."""
    import numpy as np

    return np.repeat([(1 / a + 1 / b) / len(sizes) for a, b in sizes], [a + b for a, b in sizes])


@lru_cache(maxsize=4)  # The comparisons of one count mostly share their sizes.
def relabellings(sizes: Sizes) -> "tuple[NDArray[np.int8], NDArray[np.float64]]":
    """Those other than the true one, a row each, and the weight that each takes out of A.

    A row has 1 for a suite that leaves A, -1 for one that joins it, and 0 for the rest.
    """
    import numpy as np

    if _few_relabellings(sizes):
        choices = [
            np.array([np.bincount(c, minlength=a + b) for c in combinations(range(a + b), a)], bool)
            for a, b in sizes
        ]
        picks = np.indices([len(each) for each in choices]).reshape(len(choices), -1)
        in_a = [each[pick] for each, pick in zip(choices, picks, strict=True)]
    else:
        random = np.random.default_rng(_SEED)
        in_a = [_drawn(a, b, random) for a, b in sizes]
    truly = np.concatenate([np.arange(a + b) < a for a, b in sizes]).astype(np.int8)
    moves = truly - np.hstack(in_a)
    if not (other := moves.any(axis=1)).all():
        moves = moves[other]
    return moves, np.einsum("rs,s->r", moves, weights(sizes) * truly)


def _drawn(a: int, b: int, random: "np.random.Generator") -> "NDArray[np.bool_]":
    """Random choices of `a` suites, a row each. Going suite by suite is quicker than shuffling."""
    import numpy as np

    wanted = np.full(MOST_RELABELLINGS - 1, a, np.uint32)
    chosen = np.empty((a + b, len(wanted)), bool)
    for left, suite in zip(range(a + b, 0, -1), chosen, strict=True):
        suite[:] = random.integers(left, size=len(wanted), dtype=np.uint32) < wanted
        wanted -= suite
    return chosen.T


def _tidy(end: float) -> float:
    """Clipped, and rid of rounding errors, which would print a tie as -0.0."""
    return round(min(1.0, max(-1.0, float(end))), 12) + 0.0
