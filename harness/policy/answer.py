"""The plain answer that every surface leads with: who scored highest, and how sure that is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from statistics import fmean

from harness.checks import why_all_blocked
from harness.policy import pairs
from harness.policy.conclusion import (
    caveats,
    main_comparisons,
    supports_no_difference,
    why_blocked,
)
from harness.policy.pairs import describe_pair
from harness.record.results import Assessment, Comparison, Count, Verdict
from harness.stats.questions import arms_at
from harness.stats.typical import TOLERANCE
from harness.wording import listed, percent, some

__all__ = ["Answer", "answer", "describe_pair"]

_MOST_PAIRS = 3
_MOST_LEVELS = 6


@dataclass(frozen=True, kw_only=True)
class Answer:
    headline: str  # One sentence. It may begin with a level's name, so never capitalise it.
    details: tuple[str, ...] = ()  # Sentences, the most useful first.
    scores: dict[str, float] = field(default_factory=dict)  # By level of the main factor.
    human: float | None = None  # None unless every target has human tests that can be used.
    shown: bool = False  # Verdicts bear the headline out, so it is more than the best guess.


def answer(count: Count, assessment: Assessment, stale: Sequence[str] = ()) -> Answer:
    if stale:
        return Answer(
            headline="No answer until the experiment is counted again.",
            details=(f"This count is out of date: {stale[0]}.",),
        )
    scores = _level_scores(count, assessment)
    if not scores or why_all_blocked(assessment.checks):
        return Answer(
            headline="No answer yet.",
            details=(f"Scores cannot be compared, because {why_blocked(count, assessment)}.",),
        )
    human = None if assessment.checks.blind_spots.baseline_problems else assessment.baseline.score
    standing = _Standing(scores, main_comparisons(count, assessment))
    if len(scores) == 1:
        level = standing.leader
        headline, shown = f"{level} scored {percent(scores[level])}, and is the only level.", False
    elif supports_no_difference(count, assessment):
        headline, shown = standing.equivalence(count), True
    else:
        headline, shown = standing.lead(), standing.lead_is_shown
    details = (
        *_blind_spots(assessment),
        *standing.details(count),
        *_against_humans(scores, human),
        *_limits(count, assessment),
    )
    return Answer(headline=headline, details=details, scores=scores, human=human, shown=shown)


def _level_scores(count: Count, assessment: Assessment) -> dict[str, float]:
    settings = count.settings
    within = settings.hypothesis.within if settings.hypothesis else {}
    by_arm = {each.arm: each.score for each in assessment.arms if each.score is not None}
    if len(by_arm) < len(settings.arms):
        return {}
    factor = settings.main_factor
    return {
        level: fmean(by_arm[arm] for arm in arms_at(settings, within | {factor: level}))
        for level in settings.factors[factor]
    }


class _Standing:
    """The levels of the main factor in order of score, and the comparisons between them."""

    def __init__(self, scores: dict[str, float], comparisons: list[Comparison]) -> None:
        self._scores, self._comparisons = scores, comparisons
        self._by_pair = {frozenset((each.a, each.b)): each for each in comparisons}
        self.leader, *self._others = sorted(scores, key=lambda level: -round(scores[level], 9))

    @property
    def lead_is_shown(self) -> bool:
        return all(map(self._is_beaten, self._others))

    def _pair(self, level: str) -> Comparison | None:
        return self._by_pair.get(frozenset((self.leader, level)))

    def _is_beaten(self, level: str) -> bool:
        pair = self._pair(level)
        if not (pair and pair.difference and pair.verdict is Verdict.DIFFERENT):
            return False
        # Copies count once in a comparison, which can then favour the lower score.
        return self._lead(level) > TOLERANCE and (pair.difference > 0) == (pair.a == self.leader)

    def _lead(self, level: str) -> float:
        return self._scores[self.leader] - self._scores[level]

    def lead(self) -> str:
        leader, second = self.leader, self._others[0]
        pair = self._pair(second)
        alike = pair is not None and pair.verdict is Verdict.EQUIVALENT
        if tied := [level for level in self._others if self._lead(level) < TOLERANCE]:
            said = f"{_and([leader, *tied])} tied at {percent(self._scores[leader])}"
            said += "" if alike else ", which is only the best guess so far"
        else:
            said = f"{leader} scored highest, {_points(self._lead(second))} above {second}"
            if self.lead_is_shown:
                return f"{said}, and that lead is shown."
            if self._is_beaten(second):
                return f"{said}; that lead is shown, but not its lead over every level."
            said += (
                ", which is within the margin" if alike else ", which is only the best guess so far"
            )
        if beaten := list(filter(self._is_beaten, self._others)):
            return f"{said}; the lead of {leader} over {_and(beaten)} is shown."
        return f"{said}."

    def equivalence(self, count: Count) -> str:
        hypothesis, levels = count.settings.hypothesis, list(self._scores)
        who = f"{_and(levels)} are shown to be equivalent"
        if hypothesis and hypothesis.reference is not None and len(levels) > 2:
            who = f"Every level is shown to be equivalent to {hypothesis.reference}"
        said, lead = (
            f"{who} within {count.settings.margin * 100:g} points",
            self._lead(self._others[0]),
        )
        if lead < TOLERANCE:
            return f"{said}."
        return f"{said}; {self.leader} scored highest, by {_points(lead)}."

    def details(self, count: Count) -> Iterator[str]:
        """The pairs that differ come first, and then those of the leader."""
        own = [pair for level in self._others if (pair := self._pair(level))]
        ranked = [*own, *(c for c in self._comparisons if self.leader not in (c.a, c.b))]
        ranked = [each for each in ranked if each.difference is not None]
        ranked.sort(key=lambda each: each.verdict is not Verdict.DIFFERENT)
        named = ranked[:_MOST_PAIRS]
        if tallies := [
            text for pair in own[:_MOST_PAIRS] if (text := pairs.on_targets(pair, self.leader))
        ]:
            yield _sentence("; ".join(tallies))
        for each in named:
            said = pairs.claim(each, count)
            yield f"{said}." if said.startswith((f"{each.a} ", f"{each.b} ")) else _sentence(said)
        yield from map(_sentence, caveats(named, count))
        yield from dict.fromkeys(
            each.note for each in named if each.note and each.verdict is not Verdict.BLOCKED
        )


def _against_humans(scores: dict[str, float], human: float | None) -> Iterator[str]:
    if human is None:
        return
    standings = []
    for level in sorted(scores, key=lambda level: -scores[level]):
        lead = scores[level] - human
        how = f"{_points(abs(lead))} {'above' if lead > 0 else 'below'} them"
        how = how if abs(lead) > TOLERANCE else "level with them"
        standings.append(f"{level} scored {percent(scores[level])} ({how})")
    yield f"The human tests scored {percent(human)}; {listed(standings, _MOST_LEVELS)}."


def _limits(count: Count, assessment: Assessment) -> Iterator[str]:
    settings = count.settings
    if settings.hypothesis and (within := settings.hypothesis.within):
        yield f"All this is where {_and([f'{f} is {level}' for f, level in within.items()])}."
    if missed := assessment.checks.denominator.counted_as_missed:
        yield f"The scores include {some(len(missed), 'suite')} counted as catching nothing."
    if count.past_last_look and assessment.comparisons:
        yield f"This is look {count.look} of {settings.looks} declared, so it gives no verdict."


def _blind_spots(assessment: Assessment) -> Iterator[str]:
    """Why the gate is blocked although there are scores."""
    blind = assessment.checks.blind_spots
    if blind.baseline_problems:
        yield (
            f"There are no usable human tests for {listed(list(blind.baseline_problems))}, so "
            "nobody knows what every suite misses there, and only a difference can be shown."
        )
    if blind.mutants:
        yield (
            f"The human tests catch {some(len(blind.mutants), 'mutant')} that every model suite "
            f"misses. Such blind spots could hide a difference of {_points(blind.could_hide)}"
            f"{' or more' if blind.baseline_problems else ''}, so only a difference can be shown."
        )


def _points(share: float) -> str:
    return f"{share * 100:.1f} points" if share >= 0.0005 else "under 0.1 points"


def _and(names: Sequence[str]) -> str:
    if len(names) == 1 or len(names) > _MOST_LEVELS:
        return listed(names, _MOST_LEVELS - 1)
    return f"{', '.join(names[:-1])} and {names[-1]}"


def _sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}."
