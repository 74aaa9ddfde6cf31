"""What each comparison may claim.

These run once, when a count is made. Readers use the stored assessment.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial

from harness.checks import run_checks, why_all_blocked, why_blocked
from harness.record.results import (
    Assessment,
    Checks,
    Comparison,
    Count,
    HypothesisVerdict,
    Interval,
    TargetTally,
    Typical,
    Verdict,
)
from harness.stats import setup_use, tally
from harness.stats.forecast import POWER, Design, fewest
from harness.stats.hypotheses import UNDETERMINED, Asked, ahead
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
    settings = count.settings
    return Asked.by(settings).judge(comparisons) if settings.hypothesis else UNDETERMINED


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

    def no_worse(self, first: bool) -> bool:
        """Whether the worst case leaves A, or else B, less than the margin behind the other."""
        low, high = self.contrast.bounds(self.alpha)
        return (-low if first else high) < self.margin - TOLERANCE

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
            too_easy=self._measured.too_easy(layout),
        )
        if not why_blocked(self._checks, Verdict.EQUIVALENT):
            comparison = self._with_likeness(comparison, question, layout, scores)
        if note := why_blocked(self._checks, comparison.verdict):
            comparison = replace(comparison, verdict=Verdict.BLOCKED, note=note)
        elif self._is_settled(comparison):
            comparison = replace(comparison, more_replicates=0, more_targets=0, more_suites=0)
        return replace(comparison, note=" ".join([comparison.note, *layout.notes]).strip())

    def _asked_of(self, comparison: Comparison) -> Asked:
        """The plan's question. Of a pair that it leaves out, only whether the two differ."""
        asked = Asked.by(self._settings)
        return asked if asked.concerns(comparison) else Asked(self._settings, "difference")

    def _is_settled(self, comparison: Comparison) -> bool:
        return self._asked_of(comparison).judge_pair(comparison) is not UNDETERMINED

    def _scores(self, layout: Layout) -> _Scores:
        return self._of(layout, layout.scores(self._measured.scores) or [])

    def _of(self, layout: Layout, strata: list[Stratum]) -> _Scores:
        return _Scores(strata, layout.per_target, self._alpha, self._settings.margin)

    def _with_likeness(
        self, comparison: Comparison, question: Question, layout: Layout, scores: _Scores
    ) -> Comparison:
        """Adds equivalence, close and no worse where they hold, and what would settle the pair."""
        stricter = {
            condition: self._of(layout, strata)
            for condition, strata in self._measured.stricter(layout)
            if strata and strata != scores.strata
        }
        obstacle = next(self._obstacles(question, layout), "")

        def doubt(holds: Callable[[_Scores], bool]) -> str:
            failing = (condition for condition, each in stricter.items() if not holds(each))
            return obstacle or next(
                (f"the two are not shown to be alike {each}" for each in failing), ""
            )

        doubts = {}
        if scores.equivalent:
            doubts["Equivalence"] = doubt(lambda each: each.equivalent)
            if not doubts["Equivalence"]:
                comparison = replace(comparison, verdict=Verdict.EQUIVALENT)
        if scores.close and comparison.typical:
            doubts["Close"] = doubt(lambda each: each.close)
            close = replace(comparison.typical, close=not doubts["Close"])
            comparison = replace(comparison, typical=close)
        no_worse, sides = [], self._asked_of(comparison).sides
        for level in question.a, question.b:
            holds = partial(_Scores.no_worse, first=level == question.a)
            if not holds(scores):
                continue
            if ahead(comparison) == level or not (why := doubt(holds)):
                no_worse.append(level)
            elif level in sides[:1]:
                doubts["No worse"] = why
        if obstacle and abs(scores.contrast.difference) < scores.margin:
            doubts = {"Any claim that the two are alike": obstacle}
        comparison = replace(
            comparison,
            no_worse=tuple(no_worse),
            withheld=next(filter(None, doubts.values()), ""),
            note=" ".join(f"{what} is withheld: {why}." for what, why in doubts.items() if why),
        )
        if comparison.too_easy or self._is_settled(comparison):
            return comparison
        every = [scores] if obstacle else [scores, *stricter.values()]
        return self._with_needs(comparison, every, withheld=bool(obstacle))

    def _obstacles(self, question: Question, layout: Layout) -> Iterator[str]:
        """The reasons against equivalence and close that more suites like these would not lift."""
        yield from setup_use.never_used(list(layout.rows), question.factor)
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
        self, comparison: Comparison, every: list[_Scores], *, withheld: bool
    ) -> Comparison:
        settings, asked = self._settings, self._asked_of(comparison)
        contrasts = [each.contrast for each in every]
        if comparison.b in asked.sides[:1]:
            contrasts = [replace(each, a=each.b, b=each.a) for each in contrasts]
        designs = [Design.like(each, self._alpha, settings.margin) for each in contrasts]
        designs = [replace(each, expect=asked.expect, withheld=withheld) for each in designs]

        def enough(replicates: int = 0, targets: int = 0) -> bool:
            # With likeness withheld, only a gap settles it, and one that is not seen is no plan.
            if withheld and not designs[0].grown(replicates, targets).chances(0).settled:
                return False
            return all(each.chances_after(replicates, targets).settled >= POWER for each in designs)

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
        return replace(
            comparison,
            more_replicates=replicates,
            more_targets=targets,
            more_suites=per_arm * len(settings.arms),
            heading=Verdict.EQUIVALENT if then.alike > then.settled / 2 else Verdict.DIFFERENT,
        )


def _tally(differences: Sequence[float]) -> TargetTally:
    won = sum(each > TOLERANCE for each in differences)
    lost = sum(each < -TOLERANCE for each in differences)
    return TargetTally(won=won, lost=lost, tied=len(differences) - won - lost)


def assess(count: Count) -> Assessment:
    checks = run_checks(count)
    comparisons = compare(count, checks)
    return Assessment(
        checks=checks,
        arms=tally.arms(count),
        baseline=tally.baseline(count),
        comparisons=comparisons,
        hypothesis_verdict=judge(count, comparisons),
        subjects=tally.subjects(count, checks.blind_spots),
    )
