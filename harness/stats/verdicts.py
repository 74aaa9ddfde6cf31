"""What each comparison may claim.

These run once, when a count is made. Readers use the stored assessment.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from harness.checks import why_all_blocked, why_blocked
from harness.record.results import (
    Checks,
    Comparison,
    Count,
    HypothesisVerdict,
    Interval,
    TargetTally,
    Typical,
    Verdict,
)
from harness.stats.forecast import POWER, Design, fewest
from harness.stats.independence import Layout, Repeats
from harness.stats.intervals import Contrast
from harness.stats.measured import Measured
from harness.stats.questions import Question, alpha_for, questions
from harness.stats.typical import (
    TOLERANCE,
    Stratum,
    excludes_zero,
    lies_inside,
    typical_interval,
    unseen_rate,
)


def compare(count: Count, checks: Checks) -> tuple[Comparison, ...]:
    asked = questions(count.settings)
    if not asked:
        return ()
    if note := _what_blocks_all(count, checks):
        return tuple(Comparison(**vars(q), verdict=Verdict.BLOCKED, note=note) for q in asked)
    rules = _Rules(count, checks, alpha_for(len(asked), count.settings.looks))
    return tuple(map(rules.compare, asked))


def judge(count: Count, comparisons: Sequence[Comparison]) -> HypothesisVerdict:
    """One pair that differs shows a difference; only all pairs together show that there is none."""
    hypothesis = count.settings.hypothesis
    if hypothesis is None:
        return HypothesisVerdict.UNDETERMINED
    verdicts = {each.verdict for each in comparisons if each.factor == hypothesis.factor}
    if Verdict.DIFFERENT in verdicts:
        shown = "difference"
    elif verdicts == {Verdict.EQUIVALENT}:
        shown = "no-difference"
    else:
        return HypothesisVerdict.UNDETERMINED
    return HypothesisVerdict.SUPPORTED if shown == hypothesis.expect else HypothesisVerdict.REFUTED


def _what_blocks_all(count: Count, checks: Checks) -> str:
    if note := why_all_blocked(checks):
        return note
    if count.past_last_look:
        return (
            f"This is look {count.look}, and the plan declared {count.settings.looks}. "
            "A verdict needs a higher `looks` and a replan decision."
        )
    if not all(count.mutants.values()):
        return "A target has no mutants, so its suites have no score."
    return ""


@dataclass(frozen=True)
class _Scores:
    """One set of scores for two levels, and what each interval makes of it."""

    strata: list[Stratum]
    per_target: int
    alpha: float
    margin: float

    @cached_property
    def contrast(self) -> Contrast:
        a, b = zip(*self.strata, strict=True)
        return Contrast.of(a, b, self.per_target)

    @cached_property
    def typical(self) -> Interval | None:
        return typical_interval(self.strata, self.alpha)

    @property
    def equivalent(self) -> bool:
        return lies_inside(self.contrast.bounds(self.alpha), self.margin)

    @property
    def close(self) -> bool:
        return lies_inside(self.typical, self.margin)

    @property
    def differs(self) -> bool:
        return self.contrast.differs(self.alpha) or excludes_zero(self.typical)


class _Rules:
    def __init__(self, count: Count, checks: Checks, alpha: float) -> None:
        self._settings, self._checks, self._alpha = count.settings, checks, alpha
        self._repeats, self._measured = Repeats(count), Measured(count)

    def compare(self, question: Question) -> Comparison:
        layout = self._repeats.layout(question)
        scores = self._scores(layout)
        contrast = scores.contrast
        verdict = Verdict.DIFFERENT if scores.differs else Verdict.INCONCLUSIVE
        comparison = Comparison(
            **vars(question),
            verdict=verdict,
            difference=contrast.difference,
            interval=contrast.interval(self._alpha),
            bounds=contrast.bounds(self._alpha),
            welch=contrast.welch(self._alpha),
            new_targets=contrast.new_targets(self._alpha) if layout.per_target == 1 else None,
            typical=scores.typical
            and Typical(
                interval=scores.typical, close=False, unseen_rate=unseen_rate(layout.suites)
            ),
            targets=_tally(contrast.by_target),
        )
        if not why_blocked(self._checks, Verdict.EQUIVALENT):
            comparison = self._with_likeness(comparison, question, layout, scores)
        if note := why_blocked(self._checks, comparison.verdict):
            comparison = replace(comparison, verdict=Verdict.BLOCKED, note=note)
        elif comparison.verdict is not Verdict.INCONCLUSIVE:
            comparison = replace(comparison, more_replicates=0, more_targets=0, more_suites=0)
        return replace(comparison, note=" ".join([comparison.note, *layout.notes]).strip())

    def _scores(self, layout: Layout) -> _Scores:
        return self._of(layout, layout.scores(self._measured.scores) or [])

    def _of(self, layout: Layout, strata: list[Stratum]) -> _Scores:
        return _Scores(strata, layout.per_target, self._alpha, self._settings.margin)

    def _with_likeness(
        self, comparison: Comparison, question: Question, layout: Layout, scores: _Scores
    ) -> Comparison:
        """Adds equivalence and close where they hold, and otherwise what would settle the pair."""
        if scores.differs and not (scores.equivalent or scores.close):
            return comparison
        stricter = {
            condition: self._of(layout, strata)
            for condition, strata in self._measured.stricter(layout)
            if strata and strata != scores.strata
        }
        obstacle = next(self._obstacles(question, layout), "")

        def doubt(holds: Callable[[_Scores], bool]) -> str:
            failing = (condition for condition, each in stricter.items() if not holds(each))
            return obstacle or next((f"it does not hold {each}" for each in failing), "")

        notes = []
        if scores.equivalent and (why := doubt(lambda each: each.equivalent)):
            notes.append(f"Equivalence is withheld: {why}.")
        elif scores.equivalent:
            comparison = replace(comparison, verdict=Verdict.EQUIVALENT)
        if scores.close and (why := doubt(lambda each: each.close)):
            notes.append(f"Close is withheld: {why}.")
        elif scores.close and comparison.typical:
            comparison = replace(comparison, typical=replace(comparison.typical, close=True))
        if obstacle and abs(comparison.difference or 0) < scores.margin:
            notes = [f"Equivalence and close are withheld: {obstacle}."]
        comparison = replace(comparison, note=" ".join(notes))
        if comparison.verdict is not Verdict.INCONCLUSIVE:
            return comparison
        every = [scores] if obstacle else [scores, *stricter.values()]
        return self._with_needs(comparison, every, may_be_equivalent=not obstacle)

    def _obstacles(self, question: Question, layout: Layout) -> Iterator[str]:
        """The reasons against equivalence and close that more suites like these would not lift."""
        yield from self._measured.too_little(layout)
        for factor, levels in self._settings.factors.items():
            if factor == question.factor or factor in question.within or len(levels) == 1:
                continue
            for level in levels:
                narrowed = replace(question, within=question.within | {factor: level})
                there = self._scores(self._repeats.layout(narrowed))
                if there.contrast.differs(self._alpha) or (there.differs and not there.close):
                    yield f"the two differ where {factor} is {level}"

    def _with_needs(
        self, comparison: Comparison, every: list[_Scores], *, may_be_equivalent: bool
    ) -> Comparison:
        settings = self._settings
        designs = [Design.like(each.contrast, self._alpha, settings.margin) for each in every]

        def enough(replicates: int = 0, targets: int = 0) -> bool:
            chances = (design.chances_after(replicates, targets) for design in designs)
            return all((c.verdict if may_be_equivalent else c.different) >= POWER for c in chances)

        replicates = fewest(lambda more: enough(replicates=more))
        targets = fewest(lambda more: enough(targets=more))
        routes = []
        if replicates:
            routes.append((replicates * len(settings.targets), replicates, 0))
        if targets:
            routes.append((targets * settings.replicates, 0, targets))
        if not routes:
            return comparison
        per_arm, *more = min(routes)
        then = designs[0].chances_after(*more)
        alike = may_be_equivalent and then.equivalent > then.verdict / 2
        return replace(
            comparison,
            more_replicates=replicates,
            more_targets=targets,
            more_suites=per_arm * len(settings.arms),
            heading=Verdict.EQUIVALENT if alike else Verdict.DIFFERENT,
        )


def _tally(differences: Sequence[float]) -> TargetTally:
    won = sum(each > TOLERANCE for each in differences)
    lost = sum(each < -TOLERANCE for each in differences)
    return TargetTally(won=won, lost=lost, tied=len(differences) - won - lost)
