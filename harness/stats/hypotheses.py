"""The four things that a plan may expect, and what supports or refutes each.

These read only what a comparison stores, so they also serve `check --claim` on any count.
"""

from collections.abc import Sequence
from typing import NamedTuple

from harness.record.results import Comparison, Expect, HypothesisVerdict, Settings, Verdict
from harness.stats.typical import TOLERANCE

SUPPORTED, REFUTED = HypothesisVerdict.SUPPORTED, HypothesisVerdict.REFUTED
UNDETERMINED = HypothesisVerdict.UNDETERMINED


class Asked(NamedTuple):
    """One of the four, put to a plan."""

    settings: Settings
    expect: Expect

    @classmethod
    def by(cls, settings: Settings) -> "Asked":
        """What the plan itself asks. With no hypothesis, that is whether any levels differ."""
        return cls(settings, settings.hypothesis.expect if settings.hypothesis else "difference")

    @property
    def sides(self) -> tuple[str, ...]:
        """The level and the reference of a one-sided question. Empty for any other."""
        return self.settings.sides if self.expect in ("better", "no-worse") else ()

    def concerns(self, pair: Comparison) -> bool:
        return pair.factor == self.settings.main_factor and {*self.sides} <= {pair.a, pair.b}

    def pairs(self, comparisons: Sequence[Comparison]) -> list[Comparison]:
        return list(filter(self.concerns, comparisons))

    def judge(self, comparisons: Sequence[Comparison]) -> HypothesisVerdict:
        """One pair shows a difference, and only all pairs together show that there is none."""
        found = set(map(self.judge_pair, self.pairs(comparisons)))
        if (decisive := SUPPORTED if self.expect == "difference" else REFUTED) in found:
            return decisive
        return found.pop() if len(found) == 1 else UNDETERMINED

    def judge_pair(self, pair: Comparison) -> HypothesisVerdict:
        alike, far_ahead = pair.verdict is Verdict.EQUIVALENT, ahead(pair, self.settings.margin)
        if self.expect == "no-difference":
            supported, refuted = alike, bool(far_ahead)
        elif self.expect == "difference":
            supported, refuted = pair.verdict is Verdict.DIFFERENT, alike
        elif self.expect == "better":
            level, reference = self.sides
            supported, refuted = ahead(pair) == level, alike or ahead(pair) == reference
        else:
            level, reference = self.sides
            supported, refuted = alike or level in pair.no_worse, far_ahead == reference
        return SUPPORTED if supported else REFUTED if refuted else UNDETERMINED


def ahead(pair: Comparison, by: float = 0) -> str:
    """The level that an interval puts ahead by more than so much. Empty when neither does."""
    typical = pair.typical.interval if pair.typical else None
    for low, high in filter(None, (pair.interval, typical)):
        if low > by + TOLERANCE:
            return pair.a
        if high < -by - TOLERANCE:
            return pair.b
    return ""
