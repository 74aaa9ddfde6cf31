"""Which levels are compared, and what each comparison may claim.

These run once, when a count is made. Readers use the stored assessment.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, product

from harness.checks import why_all_blocked, why_blocked
from harness.model import CAUGHT_LETTERS
from harness.record.results import Checks, Comparison, Count, HypothesisVerdict, Settings, Verdict
from harness.stats.intervals import Contrast, alpha_for

Scores = dict[tuple[str, str], list[float]]
"""Each suite's share of mutants caught, by arm and target."""


@dataclass(frozen=True)
class Question:
    """Level `a` against level `b`, averaged over the other factors that `within` leaves free."""

    factor: str
    a: str
    b: str
    within: dict[str, str]

    def arms(self, settings: Settings, level: str) -> list[str]:
        fixed = self.within | {self.factor: level}
        choices = ([fixed[f]] if f in fixed else each for f, each in settings.factors.items())
        return ["/".join(levels) for levels in product(*choices)]

    def contrast(self, settings: Settings, scores: Scores) -> Contrast | None:
        """None when an arm has no score on some target."""
        a, b = (
            [scores.get((arm, target), []) for target in settings.targets for arm in arms]
            for arms in (self.arms(settings, self.a), self.arms(settings, self.b))
        )
        return Contrast.of(a, b) if all(a + b) else None


def questions(settings: Settings) -> list[Question]:
    """Every comparison that is reported. Their number divides the error rate."""
    within = settings.hypothesis.within if settings.hypothesis else {}
    return [
        Question(factor, a, b, within if factor == settings.main_factor else {})
        for factor, levels in settings.factors.items()
        for a, b in combinations(levels, 2)
    ]


def compare(count: Count, checks: Checks) -> tuple[Comparison, ...]:
    asked = questions(count.settings)
    if not asked:
        return ()
    if note := _what_blocks_all(count, checks):
        return tuple(_blocked(question, note) for question in asked)
    alpha = alpha_for(len(asked), count.settings.looks)
    scores = _scores(count)
    stricter = {
        "without the suites counted as missed": _scores(count, ran_only=True),
        "without the mutants that nothing caught": _scores(count, catchable_only=True),
        "without the suites counted as missed and the mutants that nothing caught": _scores(
            count, ran_only=True, catchable_only=True
        ),
    }
    answers = [_answer(question, count.settings, alpha, scores, stricter) for question in asked]
    return tuple(
        _blocked(question, note) if (note := why_blocked(checks, answer.verdict)) else answer
        for question, answer in zip(asked, answers, strict=True)
    )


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
    if count.look > count.settings.looks:
        return (
            f"This is look {count.look}, and the plan declared {count.settings.looks}. "
            "A verdict needs a higher `looks` and a replan decision."
        )
    return ""


def _blocked(question: Question, note: str) -> Comparison:
    return Comparison(**vars(question), verdict=Verdict.BLOCKED, note=note)


def _scores(count: Count, *, ran_only: bool = False, catchable_only: bool = False) -> Scores:
    totals = {target: len(mutants) for target, mutants in count.mutants.items()}
    if catchable_only:
        for target in totals:
            rows = [r for r in (*count.suites, *count.baselines.values()) if r.target == target]
            columns = zip(*(row.outcomes for row in rows), strict=True)
            totals[target] = sum(not CAUGHT_LETTERS.isdisjoint(column) for column in columns)
    scores: Scores = defaultdict(list)
    for row in count.suites:
        if totals[row.target] and not (ran_only and row.counted_as_missed):
            scores[row.arm, row.target].append(row.caught / totals[row.target])
    return scores


def _answer(
    question: Question,
    settings: Settings,
    alpha: float,
    scores: Scores,
    stricter: dict[str, Scores],
) -> Comparison:
    contrast = question.contrast(settings, scores)
    if contrast is None:
        return _blocked(question, "A target has no mutants, so its suites have no score.")
    per_target = len(question.arms(settings, question.a))
    verdict, note = contrast.verdict(alpha, settings.margin), ""
    unsettled: list[Contrast | None] = [contrast]
    if verdict is Verdict.EQUIVALENT and (
        doubts := dict(_doubts(question, settings, alpha, scores, stricter))
    ):
        verdict = Verdict.DIFFERENT if contrast.differs(alpha) else Verdict.INCONCLUSIVE
        note = f"Equivalence is withheld: {next(iter(doubts))}."
        unsettled = list(doubts.values())
    replicates: int | None = 0
    targets: int | None = 0
    if verdict is Verdict.INCONCLUSIVE:
        margin = settings.margin
        replicates = _most([c.more_replicates(alpha, margin) if c else None for c in unsettled])
        targets = _most(
            [c.more_targets(alpha, margin, per_target) if c else None for c in unsettled]
        )
    return Comparison(
        **vars(question),
        verdict=verdict,
        difference=contrast.difference,
        interval=contrast.interval(alpha),
        bounds=contrast.bounds(alpha),
        welch=contrast.welch(alpha),
        new_targets=contrast.new_targets(alpha) if per_target == 1 else None,
        more_replicates=replicates,
        more_targets=targets,
        note=note,
    )


def _doubts(
    question: Question,
    settings: Settings,
    alpha: float,
    scores: Scores,
    stricter: dict[str, Scores],
) -> Iterator[tuple[str, Contrast | None]]:
    """The reasons to withhold an equivalence, each with the contrast that it rests on."""
    for factor, levels in settings.factors.items():
        if factor == question.factor or factor in question.within or len(levels) == 1:
            continue
        for level in levels:
            narrowed = replace(question, within=question.within | {factor: level})
            contrast = narrowed.contrast(settings, scores)
            if contrast and contrast.differs(alpha):
                yield f"the two differ where {factor} is {level}", contrast
    for condition, fewer in stricter.items():
        contrast = question.contrast(settings, fewer)
        if contrast is None or contrast.verdict(alpha, settings.margin) is not Verdict.EQUIVALENT:
            yield f"it does not hold {condition}", contrast


def _most(needs: list[int | None]) -> int | None:
    """A doubt that needs nothing more is a settled difference, which more data will not lift."""
    possible = [need for need in needs if need]
    return max(possible) if len(possible) == len(needs) else None
