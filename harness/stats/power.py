"""What a design can show, worked out before anything is spent."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from math import inf, sqrt

from harness.record.results import Settings
from harness.stats.intervals import (
    POWER,
    SEARCH_LIMIT,
    TARGETS_TO_GENERALISE,
    Contrast,
    Sample,
    alpha_for,
    chance_within,
)
from harness.stats.verdicts import questions
from harness.wording import some

# No suite exists yet, so the figures rest on a guess, which the sentences state.
_SCORE = 0.8
_DEVIATION = 0.05
_GAP = 0.2


@dataclass(frozen=True, kw_only=True)
class Design:
    targets: int
    replicates: int
    per_target: int  # Arms on each side of the comparison.
    alpha: float
    margin: float

    def _one_target(self, a: float, b: float, deviation: float) -> Contrast:
        n = self.replicates
        spread = deviation**2 if n > 1 else Sample.of([a]).variance
        return Contrast((Sample(n, a, spread),), (Sample(n, b, spread),))

    def _chance(self, a: float, b: float, deviation: float, *, equivalent: bool) -> float:
        samples = self.targets * self.per_target
        p = self.alpha if equivalent else self.alpha / 2
        down, up = self._one_target(a, b, deviation).widths(p, samples)
        region = (down - self.margin, self.margin - up) if equivalent else (down, inf)
        return chance_within(region, a - b, deviation * sqrt(2 / (self.replicates * samples)))

    def can_show_equivalence(self) -> bool:
        """In the kindest case: identical suites, with a score that leaves least room to differ."""
        return self._chance(0.5, 0.5, 0, equivalent=True) > 0

    def shows_equivalence(self) -> bool:
        return self._chance(_SCORE, _SCORE, _DEVIATION, equivalent=True) >= POWER

    def detects(self, gap: float) -> bool:
        better = min(1, _SCORE + gap / 2)
        return self._chance(better, better - gap, _DEVIATION, equivalent=False) >= POWER


def describe_design(settings: Settings) -> list[str]:
    """Plain sentences on what the plan's main comparison can and cannot show."""
    asked = questions(settings)
    if not asked:
        return ["There is one arm, so it is measured against the baseline and gets no verdict."]
    main = next((each for each in asked if each.factor == settings.main_factor), asked[0])
    design = Design(
        targets=len(settings.targets),
        replicates=settings.replicates,
        per_target=len(main.arms(settings, main.a)),
        alpha=alpha_for(len(asked), settings.looks),
        margin=settings.margin,
    )
    suites = design.targets * design.replicates * design.per_target
    sentences = [
        f"Each level of {main.factor} is judged on {some(suites, 'suite')} over "
        f"{some(design.targets, 'target')}. The 5% error rate is shared by "
        f"{some(len(asked), 'comparison')} and {some(settings.looks, 'look')}.",
        _on_differences(design),
        _on_equivalence(design),
        f"These figures are rough: they assume scores near {_SCORE:.0%} that vary by "
        f"{_DEVIATION * 100:g} points between suites, and ask for {POWER:.0%} power. "
        "Suites that sometimes fail need several times more.",
        "More targets buy more than more replicates: a suite on a new target narrows the "
        "interval as much, and also widens the code that the verdict covers. From "
        f"{TARGETS_TO_GENERALISE} targets, a comparison of two single arms also gets an "
        "interval for targets not yet tried.",
    ]
    if design.replicates == 1:
        sentences.append(
            "Add a second replicate first, though: a lone suite shows no spread, so the widest "
            "possible is assumed."
        )
    return sentences


def _on_differences(design: Design) -> str:
    smallest = _first(range(1, 101), lambda points: design.detects(points / 100))
    if smallest is None:
        sentence = "It cannot be expected to show a difference of any size."
    else:
        sentence = f"It can show a difference of about {some(smallest, 'point')} or more."
    if design.detects(_GAP):
        return sentence
    needs = _needs(design, lambda larger: larger.detects(_GAP))
    return f"{sentence} Showing one of {_GAP * 100:g} points would take {needs}."


def _on_equivalence(design: Design) -> str:
    claim = f'"no difference" (equivalence within {design.margin * 100:g} points)'
    if design.shows_equivalence():
        return f"It can show {claim} if the arms are truly alike."
    needs = _needs(design, Design.shows_equivalence)
    if design.can_show_equivalence():
        return f"It is unlikely to show {claim}. That would take {needs}."
    return f"It cannot show {claim}, even if every suite scores the same. That would take {needs}."


def _needs(design: Design, enough: Callable[[Design], bool]) -> str:
    sizes = range(1, SEARCH_LIMIT + 1)
    replicates = _first(sizes, lambda n: enough(replace(design, replicates=n)))
    targets = _first(sizes, lambda n: enough(replace(design, targets=n)))
    by_replicates, by_targets = (
        f"over {SEARCH_LIMIT} {noun}s" if n is None else f"about {some(n, noun)}"
        for n, noun in ((replicates, "replicate"), (targets, "target"))
    )
    return (
        f"{by_replicates} on {some(design.targets, 'target')}, "
        f"or {by_targets} with {some(design.replicates, 'replicate')}"
    )


def _first(candidates: Iterable[int], enough: Callable[[int], bool]) -> int | None:
    return next(filter(enough, candidates), None)
