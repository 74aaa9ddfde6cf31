"""Which levels are compared, and the error rate that each comparison gets."""

from dataclasses import dataclass
from itertools import combinations, product

from harness.record.results import Settings

ERROR_RATE = 0.05


@dataclass(frozen=True)
class Question:
    """Level `a` against level `b`, averaged over the other factors that `within` leaves free."""

    factor: str
    a: str
    b: str
    within: dict[str, str]

    def arms(self, settings: Settings, level: str) -> list[str]:
        return arms_at(settings, self.within | {self.factor: level})


def arms_at(settings: Settings, fixed: dict[str, str]) -> list[str]:
    """The arms that have these levels."""
    choices = ([fixed[f]] if f in fixed else each for f, each in settings.factors.items())
    return ["/".join(levels) for levels in product(*choices)]


def questions(settings: Settings) -> list[Question]:
    """Every comparison that is reported. Their number divides the error rate."""
    asked = []
    for factor, levels in settings.factors.items():
        hypothesis = settings.hypothesis if factor == settings.main_factor else None
        pairs = list(combinations(levels, 2))
        if hypothesis and (reference := hypothesis.reference) is not None:
            pairs = [(level, reference) for level in levels if level != reference]
        asked += [Question(factor, a, b, hypothesis.within if hypothesis else {}) for a, b in pairs]
    return asked


def alpha_for(pairs: int, looks: int) -> float:
    """The error rate left for one comparison at one look."""
    return ERROR_RATE / (pairs * looks)
