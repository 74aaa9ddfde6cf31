"""How leaving out the suites that did not run would have misled."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations

from harness.record.results import ArmScore

_NOTICEABLE = 0.01  # A gap under one point is not worth a flag.
_ROUNDING = 1e-9


@dataclass(frozen=True, kw_only=True)
class Distortion:
    """`ahead` leads `behind` by `gap` when failed suites catch nothing."""

    ahead: str
    behind: str
    gap: float
    gap_if_dropped: float

    @property
    def reverses(self) -> bool:
        return self.gap_if_dropped < -_ROUNDING


def distortions(arms: Sequence[ArmScore]) -> list[Distortion]:
    """The pairs of arms whose gap would lose over half its size, or its sign: the worst first."""
    found = []
    for ahead, behind in permutations(arms, 2):
        if ahead.score_if_dropped is None or behind.score_if_dropped is None:
            continue
        gap = ahead.score_range[0] - behind.score_range[0]
        dropped = ahead.score_if_dropped - behind.score_if_dropped
        if gap > _ROUNDING and dropped < gap / 2 and gap - dropped >= _NOTICEABLE:
            found.append(
                Distortion(ahead=ahead.arm, behind=behind.arm, gap=gap, gap_if_dropped=dropped)
            )
    return sorted(found, key=lambda each: each.gap_if_dropped - each.gap)
