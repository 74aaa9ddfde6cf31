"""The worst case for the difference between two arms. docs/statistics.md gives the formulas.

The suite is the unit. Mutants of one function tend to die together, so pooling cells would make
every interval far too narrow.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import fsum, sqrt
from statistics import NormalDist, fmean
from typing import Self

from harness.record.results import Interval

TARGETS_TO_GENERALISE = 5
WIDEST_VARIANCE = 0.25  # Of any score between 0 and 1.
SEARCH_LIMIT = 500  # The most replicates or targets that a forecast tries.
_NORMAL = NormalDist()


@dataclass(frozen=True)
class Sample:
    """The scores of one arm's suites on one target."""

    n: int
    mean: float
    variance: float

    @classmethod
    def of(cls, scores: Sequence[float]) -> Self:
        if not scores:
            raise ValueError("An arm has no score on a target.")
        if not all(0 <= score <= 1 for score in scores):
            raise ValueError(f"Scores must lie between 0 and 1, but are {list(scores)}.")
        n = len(scores)
        return cls(n, fmean(scores), variance(scores) if n > 1 else WIDEST_VARIANCE)


@dataclass(frozen=True)
class Contrast:
    """Arm A against arm B, with one sample of each per stratum. Strata weigh equally."""

    a: tuple[Sample, ...]
    b: tuple[Sample, ...]
    per_target: int = 1  # Adjacent strata: one for each combination of the other factors' levels.

    def __post_init__(self) -> None:
        if not self.a or len(self.a) != len(self.b):
            raise ValueError("Both arms need scores on the same targets, and on one at least.")

    @classmethod
    def of(
        cls, a: Iterable[Sequence[float]], b: Iterable[Sequence[float]], per_target: int = 1
    ) -> Self:
        return cls(tuple(map(Sample.of, a)), tuple(map(Sample.of, b)), per_target)

    @cached_property
    def differences(self) -> list[float]:
        return [a.mean - b.mean for a, b in zip(self.a, self.b, strict=True)]

    @cached_property
    def by_target(self) -> list[float]:
        starts = range(0, len(self.a), self.per_target)
        return [fmean(self.differences[start : start + self.per_target]) for start in starts]

    @cached_property
    def difference(self) -> float:
        return fmean(self.differences)

    @cached_property
    def standard_error(self) -> float:
        """Lone suites show no spread of their own, but over enough targets they show its limit."""
        samples, targets = self.a + self.b, len(self.by_target)
        if targets >= TARGETS_TO_GENERALISE and all(each.n == 1 for each in samples):
            return sqrt(variance(self.by_target) / targets)
        return sqrt(fsum(each.variance / each.n for each in samples)) / len(self.a)

    def widths(self, p: float) -> Interval:
        """How far I(p) reaches down and up.

        Besides the spread that was seen, it allows for an outcome too rare to have appeared: an
        arm that fails one run in ten shows three perfect suites 73% of the time.
        """
        down = up = 0.0
        for a, b in zip(self.a, self.b, strict=True):
            rare_a, rare_b = rare_share(p, len(self.a) * a.n), rare_share(p, len(self.a) * b.n)
            down = max(down, a.mean * rare_a, (1 - b.mean) * rare_b)
            up = max(up, (1 - a.mean) * rare_a, b.mean * rare_b)
        return width(down, self.standard_error, p), width(up, self.standard_error, p)

    def interval(self, alpha: float) -> Interval:
        """The two-sided interval that is reported."""
        return _around(self.difference, *self.widths(alpha / 2))

    def bounds(self, alpha: float) -> Interval:
        """The two one-sided bounds by which equivalence is judged."""
        return _around(self.difference, *self.widths(alpha))

    def differs(self, alpha: float) -> bool:
        low, high = self.interval(alpha)
        return low > 0 or high < 0

    def welch(self, alpha: float) -> Interval | None:
        """Welch's interval at the same level. None where a lone suite gives no variance."""
        from scipy.special import stdtrit

        samples = self.a + self.b
        if any(each.n < 2 for each in samples):
            return None
        weights = fsum((each.variance / each.n) ** 2 / (each.n - 1) for each in samples)
        if not weights:
            return self.difference, self.difference
        freedom = fsum(each.variance / each.n for each in samples) ** 2 / weights
        reach = float(stdtrit(freedom, 1 - alpha / 2)) * self.standard_error
        return _around(self.difference, reach, reach)

    def new_targets(self, alpha: float) -> Interval | None:
        """The interval for the population that the targets were drawn from, given enough."""
        targets, d, p = len(self.a), self.difference, alpha / 2
        if targets < TARGETS_TO_GENERALISE:
            return None
        error = sqrt(variance(self.differences) / targets)
        rare = 1 - p ** (1 / targets)
        return _around(d, width((1 + d) * rare, error, p), width((1 - d) * rare, error, p))


def variance(values: Sequence[float]) -> float:
    """In floats: the standard library's is exact, and too slow for a thousand suites."""
    mean = fmean(values)
    return fsum((value - mean) ** 2 for value in values) / (len(values) - 1)


def rare_share(p: float, suites: float) -> float:
    """How far an outcome that none of a level's suites showed could move its mean, at most."""
    return float(2 * (1 - p ** (1 / (2 * suites))))


def width(guard: float, error: float, p: float) -> float:
    return guard / 2 + sqrt(guard**2 / 4 + (_NORMAL.inv_cdf(1 - p) * error) ** 2)


def _around(difference: float, down: float, up: float) -> Interval:
    return max(-1.0, difference - down), min(1.0, difference + up)
