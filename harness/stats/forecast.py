"""The chance that a design of some size gives a verdict. It is rough, and decides nothing.

The difference is taken to be normal, and the permutation test to behave like a t test.
"""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import repeat
from math import inf, sqrt
from statistics import NormalDist, fmean
from typing import Self

from harness.record.results import Expect, Interval
from harness.stats.intervals import (
    SEARCH_LIMIT,
    TARGETS_TO_GENERALISE,
    WIDEST_VARIANCE,
    Contrast,
    rare_share,
    variance,
    width,
)
from harness.stats.typical import TOLERANCE, tail_size

POWER = 0.8
USUAL_DEVIATION = 0.05  # Between the suites of one arm on one target, until some are seen.


@dataclass(frozen=True, kw_only=True)
class Chances:
    different: float
    equivalent: float
    alike: float  # That the question is settled by the worst case: as equivalent, or no worse.
    settled: float  # That way or by a gap. A small real difference can be both.
    close: float


@dataclass(frozen=True, kw_only=True)
class Design:
    """The size of one comparison, and how its suites are expected to score."""

    targets: int
    replicates: int
    per_target: int  # Arms on each side of the comparison.
    alpha: float
    margin: float
    difference: float
    noise: float  # The variance of one suite of A less one of B, on one target.
    unevenness: float = 0  # The variance of the true difference between strata.
    room: Interval  # How far one unseen outcome could move a stratum's difference: down, and up.
    expect: Expect = "difference"  # For `no-worse`, A is the level and B the reference.
    withheld: bool = False  # The levels may not be called alike, whatever their scores.

    @classmethod
    def like(cls, contrast: Contrast, alpha: float, margin: float) -> Self:
        """The design that has been run, expected to go on as it began."""
        samples, strata = contrast.a + contrast.b, len(contrast.a)
        replicates = min(each.n for each in samples)
        between = variance(contrast.differences) if strata > 1 else 0
        if seen := [each.variance for each in samples if each.n > 1]:
            noise = 2 * fmean(seen)
        elif strata >= TARGETS_TO_GENERALISE:
            noise = between
        else:
            noise = max(between, 2 * USUAL_DEVIATION**2)
        pairs = list(zip(contrast.a, contrast.b, strict=True))
        return cls(
            targets=len(contrast.by_target),
            replicates=replicates,
            per_target=contrast.per_target,
            alpha=alpha,
            margin=margin,
            difference=contrast.difference,
            noise=noise,
            unevenness=max(0, between - noise / replicates),
            room=(
                max(max(a.mean, 1 - b.mean) for a, b in pairs),
                max(max(1 - a.mean, b.mean) for a, b in pairs),
            ),
        )

    @property
    def strata(self) -> int:
        return self.targets * self.per_target

    @property
    def suites(self) -> int:
        """For each level."""
        return self.strata * self.replicates

    @property
    def error(self) -> float:
        return sqrt(self.noise / self.suites)

    @property
    def has_typical(self) -> bool:
        return tail_size(repeat((self.replicates, self.replicates), self.strata), self.alpha) > 0

    def grown(self, replicates: int = 0, targets: int = 0) -> Self:
        return replace(
            self, replicates=self.replicates + replicates, targets=self.targets + targets
        )

    def chances(self, drift: float) -> Chances:
        """If the difference moves from the one expected by a normal amount of this deviation."""

        def within(low: float, high: float) -> float:
            if drift < TOLERANCE:
                return float(low + TOLERANCE < self.difference < high - TOLERANCE)
            normal = NormalDist(self.difference, drift)
            return max(0, normal.cdf(high) - normal.cdf(low))

        typical = self._typical_width()
        down, up = (min(typical, each) for each in self._worst_widths(self.alpha / 2))
        inner_down, inner_up = self._worst_widths(self.alpha)
        low, high = inner_down - self.margin, self.margin - inner_up
        gap = self.margin if self.expect in ("no-difference", "no-worse") else 0
        below, above = -gap - up, gap + down  # Beyond these, a gap settles the question.
        alike = (inf, inf) if self.withheld else (low, high)
        if self.expect == "no-worse":
            above, alike = inf, (max(low, down) if self.withheld else low, inf)
        both = within(alike[0], min(alike[1], below)) + within(max(alike[0], above), alike[1])
        return Chances(
            different=within(-inf, -up) + within(down, inf),
            equivalent=within(low, high),
            alike=within(*alike),
            settled=within(-inf, below) + within(above, inf) + within(*alike) - both,
            close=within(typical - self.margin, self.margin - typical),
        )

    def chances_after(self, replicates: int = 0, targets: int = 0) -> Chances:
        """With so many more. The difference seen so far moves by what they would tell."""
        future = self.grown(replicates, targets)
        # A new target may differ from these by more than its suites differ from one another.
        uneven = self.unevenness * (1 / self.targets - 1 / future.targets)
        return future.chances(sqrt(self.error**2 - future.error**2 + uneven))

    def _worst_widths(self, p: float) -> Interval:
        error = self.error
        if self.replicates == 1 and self.targets < TARGETS_TO_GENERALISE:
            error = sqrt(2 * WIDEST_VARIANCE / self.strata)
        elif self.replicates == 1:
            error = sqrt(error**2 + self.unevenness / self.targets)
        down, up = (width(room * rare_share(p, self.suites), error, p) for room in self.room)
        return down, up

    def _typical_width(self) -> float:
        if not self.has_typical:
            return inf
        from scipy.special import stdtrit

        freedom = 2 * self.suites - self.strata - 1
        uneven = self.unevenness * self.replicates * (self.strata - 1) / freedom
        quantile = float(stdtrit(freedom, 1 - self.alpha / 2))
        return quantile * sqrt((self.noise + uneven) / self.suites)


def fewest(enough: Callable[[int], bool], most: int = SEARCH_LIMIT) -> int | None:
    """The smallest number from 1 that is enough, given that more is never worse."""
    return bisect_left(range(1, most), True, key=enough) + 1 if enough(most) else None
