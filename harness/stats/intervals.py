"""Intervals for the difference between two arms. docs/statistics.md gives the formulas.

The suite is the unit. Mutants of one function tend to die together, so pooling cells would make
every interval far too narrow.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from math import fsum, inf, sqrt
from statistics import NormalDist, fmean, variance
from typing import Self

from harness.record.results import Interval, Verdict

ERROR_RATE = 0.05
POWER = 0.8
SEARCH_LIMIT = 500
TARGETS_TO_GENERALISE = 5
_WIDEST_VARIANCE = 0.25  # Of any score between 0 and 1.
_NORMAL = NormalDist()


def alpha_for(pairs: int, looks: int) -> float:
    """The error rate left for one comparison at one look."""
    return ERROR_RATE / (pairs * looks)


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
        n, mean = len(scores), fmean(scores)
        spread = fsum((score - mean) ** 2 for score in scores)
        return cls(n, mean, spread / (n - 1) if n > 1 else _WIDEST_VARIANCE)


@dataclass(frozen=True)
class Contrast:
    """Arm A against arm B, with one sample of each per target. Targets weigh equally."""

    a: tuple[Sample, ...]
    b: tuple[Sample, ...]

    def __post_init__(self) -> None:
        if not self.a or len(self.a) != len(self.b):
            raise ValueError("Both arms need scores on the same targets, and on one at least.")

    @classmethod
    def of(cls, a: Iterable[Sequence[float]], b: Iterable[Sequence[float]]) -> Self:
        return cls(tuple(map(Sample.of, a)), tuple(map(Sample.of, b)))

    @property
    def differences(self) -> list[float]:
        return [a.mean - b.mean for a, b in zip(self.a, self.b, strict=True)]

    @property
    def difference(self) -> float:
        return fmean(self.differences)

    @property
    def standard_error(self) -> float:
        return sqrt(fsum(each.variance / each.n for each in self.a + self.b)) / len(self.a)

    def widths(self, p: float, scale: float = 1) -> Interval:
        """How far I(p) reaches down and up, were there `scale` times as many such targets.

        Besides the spread that was seen, it allows for an outcome too rare to have appeared: an
        arm that fails one run in ten shows three perfect suites 73% of the time.
        """
        down = up = 0.0
        for a, b in zip(self.a, self.b, strict=True):
            rare_a, rare_b = (2 * (1 - p ** (1 / (2 * len(self.a) * scale * s.n))) for s in (a, b))
            down = max(down, a.mean * rare_a, (1 - b.mean) * rare_b)
            up = max(up, (1 - a.mean) * rare_a, b.mean * rare_b)
        error = self.standard_error / sqrt(scale)
        return _width(down, error, p), _width(up, error, p)

    def interval(self, alpha: float) -> Interval:
        """The two-sided interval that is reported."""
        return _around(self.difference, *self.widths(alpha / 2))

    def bounds(self, alpha: float) -> Interval:
        """The two one-sided bounds by which equivalence is judged."""
        return _around(self.difference, *self.widths(alpha))

    def differs(self, alpha: float) -> bool:
        low, high = self.interval(alpha)
        return low > 0 or high < 0

    def verdict(self, alpha: float, margin: float) -> Verdict:
        low, high = self.bounds(alpha)
        if -margin < low and high < margin:
            return Verdict.EQUIVALENT
        return Verdict.DIFFERENT if self.differs(alpha) else Verdict.INCONCLUSIVE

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
        width = float(stdtrit(freedom, 1 - alpha / 2)) * self.standard_error
        return _around(self.difference, width, width)

    def new_targets(self, alpha: float) -> Interval | None:
        """The interval for the population that the targets were drawn from, given enough."""
        targets, d, p = len(self.a), self.difference, alpha / 2
        if targets < TARGETS_TO_GENERALISE:
            return None
        error = sqrt(variance(self.differences) / targets)
        rare = 1 - p ** (1 / targets)
        return _around(d, _width((1 + d) * rare, error, p), _width((1 - d) * rare, error, p))

    def more_replicates(self, alpha: float, margin: float) -> int | None:
        """Roughly how many more suites per arm and target would give a verdict."""
        if self.verdict(alpha, margin) is not Verdict.INCONCLUSIVE:
            return 0
        for more in range(1, SEARCH_LIMIT + 1):
            a, b = (tuple(replace(s, n=s.n + more) for s in side) for side in (self.a, self.b))
            future = Contrast(a, b)
            drift = sqrt(max(0, self.standard_error**2 - future.standard_error**2))
            if future.chance_of_verdict(alpha, margin, drift) >= POWER:
                return more
        return None

    def more_targets(self, alpha: float, margin: float, per_target: int = 1) -> int | None:
        """Roughly how many more targets like these would give a verdict.

        In a main effect each target is `per_target` samples, one per level of the other factors.
        """
        if self.verdict(alpha, margin) is not Verdict.INCONCLUSIVE:
            return 0
        targets = len(self.a) // per_target
        starts = range(0, len(self.a), per_target)
        differences = self.differences
        by_target = [fmean(differences[start : start + per_target]) for start in starts]
        # A new target may differ from these by more than its suites differ from one another.
        uncertainty = max(
            self.standard_error**2, variance(by_target) / targets if targets > 1 else 0
        )
        for more in range(1, SEARCH_LIMIT + 1):
            scale = (targets + more) / targets
            drift = sqrt(uncertainty * (1 - 1 / scale))
            if self.chance_of_verdict(alpha, margin, drift, scale) >= POWER:
                return more
        return None

    def chance_of_verdict(
        self, alpha: float, margin: float, drift: float, scale: float = 1
    ) -> float:
        """Of either verdict, if the difference moves by a normal amount with deviation `drift`."""
        down, up = self.widths(alpha / 2, scale)
        inner_down, inner_up = self.widths(alpha, scale)
        # Between the two ways of being different lies the only place where equivalence adds.
        equivalent = max(inner_down - margin, -up), min(margin - inner_up, down)
        regions = (-inf, -up), equivalent, (down, inf)
        return sum(chance_within(region, self.difference, drift) for region in regions)


def chance_within(region: Interval, mean: float, deviation: float) -> float:
    low, high = region
    if not deviation:
        return float(low < mean < high)
    normal = NormalDist(mean, deviation)
    return max(0, normal.cdf(high) - normal.cdf(low))


def _width(guard: float, error: float, p: float) -> float:
    return guard / 2 + sqrt(guard**2 / 4 + (_NORMAL.inv_cdf(1 - p) * error) ** 2)


def _around(difference: float, down: float, up: float) -> Interval:
    return max(-1.0, difference - down), min(1.0, difference + up)
