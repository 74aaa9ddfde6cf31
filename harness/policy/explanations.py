"""The lines of an answer that say why it came out so, what it cost, and what limits it.

To add one, write a function that yields sentences from a `Standing`, and list it at the end.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from statistics import fmean

from harness.checks.denominator import reasons_in_words
from harness.model import CAUGHT_LETTERS
from harness.policy.pairs import joined, points, where
from harness.record.results import RULE_VERSION, Assessment, Comparison, Count, Row
from harness.stats import setup_use, tally
from harness.stats.breakdowns import Breakdowns
from harness.stats.hypotheses import Asked, ahead
from harness.stats.questions import arms_at
from harness.stats.typical import TOLERANCE
from harness.wording import amount, listed, percent, some


class Standing:
    """The levels that the plan asks about, in order of score, and the comparisons between them."""

    def __init__(self, count: Count, assessment: Assessment, human: float | None) -> None:
        self.count, self.assessment, self.human = count, assessment, human
        settings = count.settings
        self.asked = Asked.by(settings)
        self.comparisons = self.asked.pairs(assessment.comparisons)
        self.within = settings.hypothesis.within if settings.hypothesis else {}
        self.arms = {
            level: arms_at(settings, self.within | {settings.main_factor: level})
            for level in settings.factors[settings.main_factor]
        }
        self.scores = self._by_level({each.arm: each.score or 0 for each in assessment.arms})
        self.ranked = sorted(self.scores, key=lambda level: -round(self.scores[level], 9))
        sides = self.asked.sides or self.ranked
        self.leader, *self.others = (level for level in self.ranked if level in sides)
        self.names = joined([self.leader, *self.others])

    def _by_level(self, by_arm: Mapping[str, float]) -> dict[str, float]:
        return {level: fmean(by_arm[arm] for arm in arms) for level, arms in self.arms.items()}

    def rows(self, level: str) -> list[Row]:
        return [row for row in self.count.suites if row.arm in self.arms[level]]

    def pair(self, level: str) -> Comparison | None:
        """With the leader. A `reference` leaves some pairs out."""
        return next((c for c in self.comparisons if {c.a, c.b} == {self.leader, level}), None)

    def lead(self, level: str) -> float:
        return self.scores[self.leader] - self.scores[level]

    def is_beaten(self, level: str) -> bool:
        # Copies count once in a comparison, which can then favour the lower score.
        pair = self.pair(level)
        return pair is not None and ahead(pair) == self.leader and self.lead(level) > TOLERANCE

    @cached_property
    def by_source(self) -> dict[str, dict[str, float]]:
        if len({mutant.source for each in self.count.mutants.values() for mutant in each}) == 1:
            return {}
        cuts = Breakdowns(self.count, self.assessment.checks.blind_spots).by_source()
        return {c.name: self._by_level({a: low for a, (low, _) in c.scores.items()}) for c in cuts}

    @cached_property
    def passing_tests(self) -> tuple[float, float] | None:
        """The scores of the leader and the runner-up, from the tests that pass on clean code.

        They are taken on the targets where both have such tests. None when there is no such target.
        """
        shares: list[dict[str, list[float]]] = [defaultdict(list), defaultdict(list)]
        for own, level in zip(shares, (self.leader, self.others[0]), strict=True):
            for row in self.rows(level):
                caught = row.caught_by_passing if row.counted_as_missed else row.caught
                if caught is not None:
                    own[row.target].append(caught / len(row.outcomes))
        if not (targets := [target for target in shares[0] if target in shares[1]]):
            return None
        first, second = (fmean(fmean(own[target]) for target in targets) for own in shares)
        return first, second


def human_tests_alone(count: Count, assessment: Assessment) -> Iterator[str]:
    """A headline and its details, for a count that has no suite yet."""
    rows = {target: row for target, row in count.baselines.items() if row.scored}
    caught, total = (
        sum(r.caught for r in rows.values()),
        sum(len(r.outcomes) for r in rows.values()),
    )
    score = percent(fmean(row.caught / len(row.outcomes) for row in rows.values()))
    whose = f" of {some(len(rows), 'target')}" * (len(rows) < len(count.baselines))
    yield (
        f"The human tests{whose} scored {score}: they catch {caught:,} of "
        f"{some(total, 'mutant')} (planted bugs)."
    )
    missed = Counter(
        f"{mutant.function or 'the top level'} of {mutant.qualified_file}"
        for target, row in rows.items()
        for mutant, letter in zip(count.mutants[target], row.outcomes, strict=True)
        if letter not in CAUGHT_LETTERS
    )
    if missed:
        places = listed([f"{n:,} in {place}" for place, n in missed.most_common()])
        yield f"They miss {total - caught:,}: {places}."
    if unusable := list(assessment.checks.blind_spots.baseline_problems):
        yield f"There are no usable human tests for {listed(unusable)}."
    yield from _by_construction(count)
    yield from filter(None, [easy_for_humans(count, assessment)])
    yield "No suite has been written yet, so there is nothing to compare."


def easy_for_humans(count: Count, assessment: Assessment) -> str:
    margin = count.settings.margin
    shares = []
    for target, row in count.baselines.items():
        cells = zip(count.mutants[target], row.outcomes, strict=True)
        # They catch those from history however hard they are.
        if caught := [letter in CAUGHT_LETTERS for m, letter in cells if m.source != "history"]:
            shares.append(fmean(caught))
    if not (assessment.comparisons and shares) or fmean(shares) <= 1 - margin + TOLERANCE:
        return ""
    return (
        f"These mutants may be too easy: the human tests alone catch over {100 - margin * 100:g}% "
        f"of them, and between levels that do as well a gap of {margin * 100:g} points cannot show."
    )


def _by_construction(count: Count) -> Iterator[str]:
    if ids := {m.id for each in count.mutants.values() for m in each if m.source == "history"}:
        yield (
            f"The human tests catch {some(len(ids), 'mutant')} from `history` by construction, "
            "which flatters their score: a past change counts only if they fail on it."
        )


def why_none_ran(count: Count) -> str:
    reasons = reasons_in_words(row.problem.reason for row in count.suites if row.problem)
    return f"every suite was counted as catching nothing ({', '.join(reasons)})"


def failures_behind_lead(standing: Standing) -> str:
    """To end a headline whose lead would mislead. Empty for any other."""
    second, passing = standing.others[0], standing.passing_tests
    left = passing[0] - passing[1] if passing else 0
    lost = any(row.counted_as_missed for row in standing.rows(second))
    if not lost or left > standing.lead(second) / 2:
        return ""
    said = f"comes from suites of {second} that could not be scored"
    if left > TOLERANCE:
        return f"; but most of it {said}"
    return f"; but it {said}{', and not from tests that catch more' if passing else ''}"


def _why_ahead(standing: Standing) -> Iterator[str]:
    """A level may be behind because its suites fail, or because its tests catch less."""
    lost = {
        level: sum(row.counted_as_missed for row in standing.rows(level))
        for level in standing.ranked
    }
    tallies = [
        f"{n:,} of {len(standing.rows(level)):,} for {level}" for level, n in lost.items() if n
    ]
    if tallies:
        rows = (row for level in lost for row in standing.rows(level) if row.counted_as_missed)
        reasons = ", ".join(reasons_in_words(row.problem.reason for row in rows if row.problem))
        yield (
            f"Suites that could not be scored count as catching nothing: {listed(tallies)} "
            f"({reasons})."
        )
    if not standing.others:
        return
    leader, second = standing.leader, standing.others[0]
    if not (lost[leader] or lost[second]):
        if standing.is_beaten(second):
            yield "Every suite of the two was scored, so the lead comes from tests that catch more."
    elif passing := standing.passing_tests:
        yield (
            f"By only the tests that pass on the unchanged code, {leader} would score "
            f"{percent(passing[0])} and {second} {percent(passing[1])}. That is in no verdict."
        )


def _against_humans(standing: Standing) -> Iterator[str]:
    if standing.human is None:
        return
    said = []
    for level in standing.ranked:
        lead = standing.scores[level] - standing.human
        how = f"{points(abs(lead))} {'above' if lead > 0 else 'below'} them"
        how = how if abs(lead) > TOLERANCE else "level with them"
        said.append(f"{level} scored {percent(standing.scores[level])} ({how})")
    yield f"The human tests scored {percent(standing.human)}; {listed(said)}."
    yield from _by_construction(standing.count)


def _costs(standing: Standing) -> Iterator[str]:
    """Only where every suite of a level has one, and never verified and self-reported together."""
    said = []
    for level in standing.ranked:
        rows = standing.rows(level)
        for side, remark in ("verified", ""), ("self_reported", " (self-reported)"):
            costs = [getattr(row.effort, side).cost for row in rows]
            if None in costs:
                continue
            text = f"{level} cost {_dollars(fmean(costs))} a suite{remark}"
            if new := tally.new_catches(standing.count, rows):
                text += (
                    f", or {_dollars(sum(costs) / new)} for each mutant that it catches and the "
                    f"human tests miss ({new:,})"
                )
            elif new == 0:
                text += ", and catches no mutant that the human tests miss"
            said.append(f"{text}.")
    yield from said[:6]


def _dollars(cost: float) -> str:
    return f"${cost:,.2f}" if cost >= 0.1 else f"${amount(cost)}"


def _sources(standing: Standing) -> Iterator[str]:
    for source, scores in standing.by_source.items():
        said = listed([f"{level} scored {percent(scores[level])}" for level in standing.ranked])
        yield f"On the mutants whose source is `{source}`, {said}."


def _setups(standing: Standing) -> Iterator[str]:
    rows = [row for level in standing.ranked for row in standing.rows(level) if row.setup]
    factor = setup_use.factor_of(standing.count) if rows else ""
    for level in dict.fromkeys(row.levels[factor] for row in rows):
        found = setup_use.uses(row for row in rows if row.levels[factor] == level)
        yield f"In {level}, {joined([str(use) for use in found])}."


def _own_faults(standing: Standing) -> Iterator[str]:
    count = standing.count
    proposed = any(mutant.source == "writer" for each in count.mutants.values() for mutant in each)
    if proposed and (arms := count.wrote_faults):
        yield (
            f"The model behind {joined(arms)} also proposed the mutants whose source is `writer`. "
            "A model may find its own faults easier to catch than another model would."
        )


def _limits(standing: Standing) -> Iterator[str]:
    if within := standing.within:
        yield f"All this is {where(within)}."
    if standing.count.rule_version < RULE_VERSION and standing.comparisons:
        yield "This count keeps the verdicts of earlier rules, which did not look for easy mutants."


Explanation = Callable[[Standing], Iterator[str]]
BEFORE_FIGURES: tuple[Explanation, ...] = (_setups, _why_ahead, _own_faults)
"""What changes how the headline is read."""
AFTER_FIGURES: tuple[Explanation, ...] = (_against_humans, _sources, _costs, _limits)
