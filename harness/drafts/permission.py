"""Whether a count permits a claim."""

import re
from collections.abc import Callable

from harness.checks import failed
from harness.drafts.names import Level, Names
from harness.drafts.reading import NONE_OBSERVED, Claim
from harness.drafts.rules import Requirement
from harness.record.results import (
    Assessment,
    Comparison,
    Count,
    HypothesisVerdict,
    Interval,
    Verdict,
)

_OF_FIGURES = r"\b(?:higher|lower|more|fewer|ahead|behind)\b|[高低多少]|[上下]回"
_UNSETTLED = "inconclusive|判定不能|判定保留"
_BASELINE = r"baseline|human|ベースライン|人間|人手"


def failing_checks(assessment: Assessment) -> str:
    names = list(_failing(assessment).values())
    return f"{' and '.join(names)} {'fails' if len(names) == 1 else 'fail'}"


def objection(
    claim: Claim,
    requires: Requirement,
    count: Count,
    assessment: Assessment,
    stated: Callable[[Interval], bool],
) -> str:
    """Why the count does not permit the claim; empty when it does.

    `stated` says whether the draft gives an interval.
    """
    if claim.kind == NONE_OBSERVED or requires in (Requirement.EQUIVALENT, Requirement.DIFFERENT):
        return _against_comparison(claim, requires, count, assessment, stated)
    if requires is Requirement.NEVER:
        return "no count can support this"
    if requires is Requirement.OPEN_GATE:
        return f"the gate is blocked: {failing_checks(assessment)}" if assessment.failing else ""
    if requires in (Requirement.SUPPORTED, Requirement.REFUTED):
        wanted = HypothesisVerdict(requires.removeprefix("hypothesis-"))
        verdict = assessment.hypothesis_verdict
        return "" if verdict is wanted else f"the hypothesis is `{verdict}`"
    check = _failing(assessment).get(requires.replace("-", "_"))
    return f"{check} fails" if check else ""


def _failing(assessment: Assessment) -> dict[str, str]:
    return {
        check.name: f"check {number} ({check.title.lower()})"
        for number, check, _ in failed(assessment.checks)
    }


def _against_comparison(
    claim: Claim,
    requires: Requirement,
    count: Count,
    assessment: Assessment,
    stated: Callable[[Interval], bool],
) -> str:
    names = Names(count.settings.factors)
    text = claim.clause
    if not names.levels(text) and not names.factors(text):
        text = claim.sentence.spoken
    levels = names.levels(text)
    if re.search(_BASELINE, claim.clause) and not _contrasted(levels):
        # That the baseline catches more is what check 2 reports, and needs no verdict.
        is_difference = requires is Requirement.DIFFERENT
        return "" if is_difference else "no verdict compares an arm with the baseline"
    factors = _contrasted(levels) or _implied(names.factors(text), levels)
    covered = [
        comparison
        for comparison in assessment.comparisons
        if comparison.factor in (factors or [count.settings.main_factor])
        and _covers(levels, comparison)
    ]
    if not covered:
        return "no comparison covers the levels that it names"
    if requires is Requirement.DIFFERENT:
        if claim.subject and any(claim.subject in _sides(each) for each in covered):
            covered = [each for each in covered if claim.subject in _sides(each)]
        faults = [_not_different(claim, each, assessment) for each in covered]
        # "The models differ" needs one pair to differ; a claim about named pairs needs them all.
        return "" if not _contrasted(levels) and not all(faults) else next(filter(None, faults), "")
    for comparison in covered:
        if comparison.verdict is Verdict.EQUIVALENT:
            continue
        if claim.kind != NONE_OBSERVED or comparison.verdict is not Verdict.INCONCLUSIVE:
            return _describe(comparison, assessment)
        if comparison.interval and not stated(comparison.interval):
            return f"{_describe(comparison, assessment)}, and the draft leaves that interval out"
    return ""


def _contrasted(levels: list[Level]) -> list[str]:
    """The factors of which several levels are named."""
    factors = [factor for factor, _ in levels]
    return [factor for factor in dict.fromkeys(factors) if factors.count(factor) > 1]


def _implied(factors: list[str], levels: list[Level]) -> list[str]:
    """In "scope makes no difference for the cheap model", it is scope that is compared."""
    fixed = [factor for factor, _ in levels]
    return [factor for factor in factors if factor not in fixed] or fixed


def _sides(comparison: Comparison) -> set[Level]:
    return {(comparison.factor, comparison.a), (comparison.factor, comparison.b)}


def _covers(levels: list[Level], comparison: Comparison) -> bool:
    for factor, level in comparison.within.items():
        named = [name for of, name in levels if of == factor]
        if named and level not in named:
            return False
    own = {level for level in levels if level[0] == comparison.factor}
    return _sides(comparison) <= own if len(own) > 1 else own <= _sides(comparison)


def _not_different(claim: Claim, comparison: Comparison, assessment: Assessment) -> str:
    # "Its mean is higher, but the verdict is inconclusive" says no more than the count does.
    describes = re.search(_OF_FIGURES, claim.clause) and re.search(
        _UNSETTLED, claim.sentence.spoken
    )
    permitted = (Verdict.DIFFERENT, Verdict.INCONCLUSIVE) if describes else (Verdict.DIFFERENT,)
    if comparison.verdict not in permitted:
        return _describe(comparison, assessment)
    ahead = comparison.a if (comparison.difference or 0) > 0 else comparison.b
    if claim.direction and claim.subject in _sides(comparison):
        said_ahead = claim.direction > 0
        if said_ahead != (claim.subject == (comparison.factor, ahead)):
            return f"it is {ahead} that is ahead: {_describe(comparison, assessment)}"
    return ""


def _describe(comparison: Comparison, assessment: Assessment) -> str:
    said = f"{comparison.a} against {comparison.b} is `{comparison.verdict}`"
    if comparison.verdict is Verdict.BLOCKED and assessment.failing:
        return f"{said}, because {failing_checks(assessment)}"
    if comparison.interval:
        low, high = comparison.interval
        return f"{said} (interval {100 * low:+.1f} to {100 * high:+.1f} points)"
    return said
