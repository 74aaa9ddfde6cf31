"""The answer to an experiment, in plain words. Every surface shows this, and words none of its own.

It is written for someone who knows no statistics. `explanations` adds the lines that follow it.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from harness.checks import failed, why_all_blocked
from harness.policy import conclusion, explanations, pairs
from harness.policy.explanations import Standing
from harness.record.results import Assessment, Comparison, Count, Verdict
from harness.stats.hypotheses import REFUTED, SUPPORTED, UNDETERMINED, Asked, ahead
from harness.stats.typical import TOLERANCE
from harness.wording import percent

_MOST_PAIRS = 3
_CLEAR = "too clear to be chance"
_OUTCOMES = {
    SUPPORTED: "supported",
    REFUTED: "refuted",
    UNDETERMINED: "undetermined: neither shown nor ruled out",
}


@dataclass(frozen=True, kw_only=True)
class Answer:
    standing: str  # How far the answer goes, in a few words.
    headline: str  # Who is ahead. It may begin with a level's name, so never capitalise it.
    tested: str = ""  # The plan's question, and what became of it.
    no_difference: str = ""  # Whether that may be said, and why not.
    details: tuple[str, ...] = ()  # Those two, and then the grounds: the most useful first.
    conclusion: str  # All that may be concluded, as one sentence to quote.
    scores: dict[str, float] = field(default_factory=dict)  # By level of the main factor.
    by_source: dict[str, dict[str, float]] = field(default_factory=dict)  # Likewise, with several.
    human: float | None = None  # None unless every target has human tests that can be used.
    shown: bool = False  # Verdicts bear the headline out, so it is more than the best guess.


def answer(
    count: Count, assessment: Assessment, stale: Sequence[str] = (), *, abandoned: bool = False
) -> Answer:
    if abandoned:
        return _none("Abandoned", "No answer.", "the experiment was abandoned")
    if stale:
        headline = "No answer until the experiment is counted again."
        return _none("Stale", headline, f"this count is out of date: {stale[0]}")
    human = None if assessment.checks.blind_spots.baseline_problems else assessment.baseline.score
    if conclusion.awaits_first_suites(count):
        headline, *rest = explanations.human_tests_alone(count, assessment)
        found = _none("No suites yet", headline, "no suite has been written")
        return replace(found, details=tuple(rest), human=human)
    if conclusion.nothing_ran(count):
        headline = "No answer: not one suite could be scored."
        return _none("Nothing scored", headline, explanations.why_none_ran(count))
    if why_all_blocked(assessment.checks) or any(arm.score is None for arm in assessment.arms):
        return _none("Blocked", "No answer yet.", _why_blocked(count, assessment))

    standing = Standing(count, assessment, human)
    label, headline, shown = _headline(standing)
    named = _most_telling(standing)
    clauses = list(dict.fromkeys(text for each in named for text in pairs.clauses(each, count)))
    tested, no_difference = _tested(count, assessment), _no_difference(standing)
    details = (
        tested,
        no_difference and pairs.sentence(no_difference, count),
        *(line for explain in explanations.BEFORE_FIGURES for line in explain(standing)),
        *_figures(standing, named, clauses),
        *(line for explain in explanations.AFTER_FIGURES for line in explain(standing)),
    )
    if all(each.verdict is Verdict.BLOCKED for each in standing.comparisons):
        why = _why_blocked(count, assessment) or "the plan has only one level to compare"
        concluded = f"Nothing may be concluded yet, because {why}."
    else:
        concluded = f"{pairs.in_count(count, named[0])}, {'; '.join([*clauses, no_difference])}."
    if standing.within:
        headline = f"{headline.removesuffix('.')} ({pairs.where(standing.within)})."
    return Answer(
        standing="No verdict" if count.past_last_look else label,
        headline=headline,
        tested=tested,
        no_difference=details[1],
        details=tuple(filter(None, details)),
        conclusion=concluded,
        scores=standing.scores,
        by_source=standing.by_source,
        human=human,
        shown=shown,
    )


def question(asked: Asked) -> str:
    """What is tested, as a clause. A plan's `statement` is free text, which is never tested."""
    settings, margin = asked.settings, f"within {asked.settings.margin * 100:g} points"
    if asked.sides:
        level, reference = asked.sides
        if asked.expect == "better":
            return f"{level} catches more than {reference}"
        return f"{level} is no worse than {reference}, {margin}"
    levels = settings.factors[settings.main_factor]
    reference = settings.hypothesis.reference or "" if settings.hypothesis else ""
    same = asked.expect == "no-difference"
    if reference and len(levels) > 2:
        if same:
            return f"every level is {margin} of {reference}"
        return f"some level catches more or less than {reference}"
    if same:
        return f"{pairs.joined(levels)} are {margin} of each other"
    return f"{pairs.joined(levels)} do not {'all ' * (len(levels) > 2)}catch the same"


def _none(standing: str, headline: str, why: str) -> Answer:
    said = f'Nothing may be concluded, not even "no difference", because {why}.'
    return Answer(
        standing=standing, headline=headline, no_difference=said, details=(said,), conclusion=said
    )


def _why_blocked(count: Count, assessment: Assessment) -> str:
    """What keeps verdicts from being given, to follow "because". Empty when nothing does."""
    checks = assessment.checks
    causes = [check.cause(result, checks) for _, check, result in failed(checks)]
    if count.past_last_look and assessment.comparisons:
        causes.append(pairs.past_last_look(count))
    return " and ".join(filter(None, causes))


def _tested(count: Count, assessment: Assessment) -> str:
    if not count.settings.hypothesis:
        return ""
    outcome = _OUTCOMES[assessment.hypothesis_verdict]
    return f'The hypothesis "{question(Asked.by(count.settings))}" is {outcome}.'


def _headline(standing: Standing) -> tuple[str, str, bool]:
    """The standing in a few words, who is ahead, and whether that is shown."""
    count, leader, asked = standing.count, standing.leader, standing.asked
    score = percent(standing.scores[leader])
    if not standing.others:
        return "Nothing to compare", f"{leader} scored {score}, and is the only level.", False
    if not standing.scores[leader]:
        return "Nothing caught", f"No answer: no suite of {standing.names} caught a mutant.", False
    second = standing.others[0]
    is_best = standing.lead(standing.ranked[0]) > -TOLERANCE  # A question may leave the best out.
    above = f"{pairs.points(standing.lead(second))} above {second}"
    lead = f"{leader} scored highest, {above}" if is_best else f"{leader} scored {above}"
    if tied := [level for level in standing.others if standing.lead(level) < TOLERANCE]:
        lead = f"{pairs.joined([leader, *tied])} tied at {score}"
    held = asked.expect if conclusion.outcome(count, standing.assessment) is SUPPORTED else ""
    clear = all(map(standing.is_beaten, standing.others))
    if held == "no-worse" and not (clear and leader == asked.sides[0]):
        return "No worse", f"It is shown that {question(asked)}; {lead}.", True
    if held != "better" and all(c.verdict is Verdict.EQUIVALENT for c in standing.comparisons):
        said = question(asked._replace(expect="no-difference"))
        if asked.sides:
            said = f"{standing.names} are within {pairs.margin(count)} of each other"
        return "Equivalence shown", f"It is shown that {said}; {lead}.", True
    if clear:
        but = explanations.failures_behind_lead(standing)
        if not (but or conclusion.settles(count, standing.assessment)):
            but = "; but it may be too small to matter"
        return "Difference shown", f"{lead}, and that lead is {_CLEAR}{but}.", True
    label, doubt = _doubt(standing)
    if any(each.verdict is Verdict.DIFFERENT for each in standing.comparisons):
        label = "Partly settled"
    elif standing.assessment.failing:
        label = "Blocked"
    if beaten := list(filter(standing.is_beaten, standing.others)):
        doubt += f"; the lead of {leader} over {pairs.joined(beaten)} is {_CLEAR}"
    but = "" if tied else explanations.failures_behind_lead(standing)
    return label, f"{lead}{doubt}{but}.", False


def _doubt(standing: Standing) -> tuple[str, str]:
    """Of a lead that is not shown over every level: the standing, and what follows the lead."""
    pair = standing.pair(standing.others[0])
    if pair and pair.too_easy and not standing.is_beaten(standing.others[0]):
        return "Too easy", ", but the mutants were too easy to tell the two apart"
    if pair and pair.verdict is Verdict.EQUIVALENT:
        return "Partly settled", f", and the two are within {pairs.margin(standing.count)}"
    close = all(each.typical and each.typical.close for each in standing.comparisons)
    label = "Close, but not settled" if close else "Not settled"
    return label, ", which is only the best guess so far"


def _no_difference(standing: Standing) -> str:
    """Whether that may be said of the levels in question, as a clause."""
    count, found = standing.count, standing.comparisons
    if not found:
        return ""
    unlike = [each for each in found if each.verdict is not Verdict.EQUIVALENT]
    if not unlike:
        return f'"no difference" may be said, meaning no gap of {pairs.margin(count)} or more'
    return (
        f'"no difference" may not be said, because {next(filter(None, _against(standing, unlike)))}'
    )


def _against(standing: Standing, unlike: list[Comparison]) -> Iterator[str]:
    """The reasons, the plainest first. Some are empty."""
    count, margin = standing.count, pairs.margin(standing.count)
    if any(ahead(each, count.settings.margin) for each in unlike):
        yield f"a gap of over {margin} is shown"
    yield _why_blocked(count, standing.assessment)
    yield from (each.withheld for each in unlike)
    if any(each.verdict is Verdict.DIFFERENT for each in unlike):
        yield f"there is a gap, and it is not shown to be under {margin}"
    yield f"these suites are too few to rule out a gap of {margin} or more"


def _most_telling(standing: Standing) -> list[Comparison]:
    """The pairs that differ come first, and then those of the leader."""
    measured = [each for each in standing.comparisons if each.difference is not None]
    order = [standing.pair(level) for level in standing.others]
    measured.sort(key=lambda each: order.index(each) if each in order else len(order))
    return sorted(measured, key=lambda each: each.verdict is not Verdict.DIFFERENT)[:_MOST_PAIRS]


def _figures(standing: Standing, named: list[Comparison], clauses: list[str]) -> Iterator[str]:
    count = standing.count
    own = filter(None, map(standing.pair, standing.others[:_MOST_PAIRS]))
    if tallies := [text for each in own if (text := pairs.on_targets(each, standing.leader))]:
        yield pairs.sentence("; ".join(tallies), count)
    yield from (pairs.sentence(clause, count) for clause in clauses)
    if named:
        yield "A point is 1 in 100 of the mutants (planted bugs). A range allows for chance."
    yield from dict.fromkeys(filter(None, map(pairs.remarks, named)))
