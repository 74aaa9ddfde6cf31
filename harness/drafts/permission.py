"""Whether a count permits a claim."""

import re
from statistics import fmean

from harness.checks import failed
from harness.drafts import known, words
from harness.drafts.claims import CLOSE, COMPARING, NONE_OBSERVED, Claim
from harness.drafts.disclosure import Disclosed
from harness.drafts.names import HUMAN, Levels, is_named, of_factor
from harness.drafts.rules import Requirement
from harness.policy.pairs import where
from harness.record.results import Assessment, Comparison, Count, HypothesisVerdict, Verdict
from harness.stats import hypotheses
from harness.stats.questions import arms_at

# Such words may only describe the means, as "is better" does not.
_DESCRIBES = (
    r"^(?!.*(?:significan|clear|有意|明らか)).*"
    r"(?:higher|lower|more$|fewer|ahead|behind|beat$|outperformed|trails|[高低多]|[上下]回)"
)
# These only put the means in order, so only the order can be wrong.
_ORDERS = r"highest|lowest|point|^le[ad]|^miss"
# These say only that their subject is not behind; "no better" says it of the other level.
_NO_WORSE = r"worse|inferior|\bas \w+|matches|keeps up|遜色"
_DESCRIBES_A_TIE = r"\b(?:scor\w+|means|averages) (?:\w+ ){0,2}(?:identical|the same|equal)\b"


def failing_checks(assessment: Assessment) -> str:
    names = list(_failing(assessment).values())
    return f"{' and '.join(names)} {'fails' if len(names) == 1 else 'fail'}"


def objection(
    claim: Claim, requires: Requirement, count: Count, assessment: Assessment, said: Disclosed
) -> str:
    """Why the count does not permit the claim; empty when it does."""
    if claim.kind in COMPARING or requires in ("equivalent", "close", "different"):
        return _against_pairs(claim, requires, count, assessment, said)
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


def covered(levels: Levels, text: str, count: Count, assessment: Assessment) -> list[Comparison]:
    """The comparisons of the levels or the factor that are named, or else of the hypothesis."""
    named = {factor: of_factor(levels, factor) - {HUMAN} for factor in count.settings.factors}
    # In "scope makes no difference for the cheap model", it is scope that is compared.
    factors = (
        [factor for factor, own in named.items() if len(own) > 1]
        or [factor for factor, own in named.items() if not own and is_named(factor, text)]
        or [factor for factor, own in named.items() if own]
        or [count.settings.main_factor]
    )
    return [
        each
        for each in assessment.comparisons
        if each.factor in factors
        and ({each.a, each.b} <= named[each.factor] or named[each.factor] <= {each.a, each.b})
        and all(named[factor] <= {level} for factor, level in each.within.items())
    ]


def too_wide(pair: Comparison, count: Count, assessment: Assessment, named: Levels) -> str:
    """Of a verdict that `within` narrows, and that all the arms together do not bear out.

    `named` has the levels in all of the draft.
    """
    if pair.within.items() <= named or pair.difference is None:
        return ""
    scores = {each.arm: each.score or 0 for each in assessment.arms}
    a, b = (
        fmean(scores[arm] for arm in arms_at(count.settings, {pair.factor: level}))
        for level in (pair.a, pair.b)
    )
    if pair.verdict is Verdict.DIFFERENT:
        holds = (a - b) * pair.difference > 0
    else:
        holds = abs(a - b - pair.difference) < count.settings.margin
    return "" if holds else f"that holds only {where(pair.within)}, which the draft does not say"


def is_of_one_target(claim: Claim, count: Count) -> bool:
    """Such a comparison may be true, though no verdict is about it."""
    subjects = set(count.settings.subject_of.values())
    parts = [*count.settings.targets, *(subjects if len(subjects) > 1 else ())]
    targets = [each for each in parts if each.lower() in claim.clause]
    return (
        claim.kind in COMPARING
        and len(count.settings.targets) > 1
        and bool(
            re.search(r"\bon (?:\S+ ){1,4}targets?", claim.clause)
            or any(is_named(each, claim.clause) for each in targets)
        )
    )


def _failing(assessment: Assessment) -> dict[str, str]:
    return {
        check.name: f"check {number} ({check.title.lower()})"
        for number, check, _ in failed(assessment.checks)
    }


def _against_pairs(
    claim: Claim, requires: Requirement, count: Count, assessment: Assessment, said: Disclosed
) -> str:
    differs = requires is Requirement.DIFFERENT
    if HUMAN in {level for _, level in claim.levels}:
        # How an arm stands to the human tests is plain from the scores, and needs no verdict.
        if differs:
            return _against_humans(claim, count, assessment)
        return "no verdict compares an arm with the human tests"
    pairs = covered(claim.levels, claim.clause, count, assessment)
    if differs:
        pairs = [each for each in pairs if len(claim.subject & known.sides(each)) == 1] or pairs
    if not pairs:
        return "no comparison covers the levels that it names"
    faults = [
        _not_different(claim, each, said) if differs else _not_alike(claim, requires, each, said)
        for each in pairs
    ]
    # "The models differ" needs one pair to differ; a winner, or named pairs, need them all.
    every = re.search("winner|best|highest|lowest", claim.wording) or any(
        known.sides(each) <= claim.levels for each in pairs
    )
    if differs and not every and not all(faults):
        return ""
    for each, fault in zip(pairs, faults, strict=True):
        if fault:
            blocked = each.verdict is Verdict.BLOCKED and assessment.failing
            why = f", because {failing_checks(assessment)}" if blocked else ""
            return f"{each.a} against {each.b} is {fault}{why}"
    return ""


def _against_humans(claim: Claim, count: Count, assessment: Assessment) -> str:
    """Objects only where every arm of the subject stands on the other side of them."""
    human, factors = assessment.baseline.score, count.settings.factors
    others = {level for _, level in claim.levels - claim.subject}
    if human is None or others != {HUMAN} or not re.search(words.HUMAN, claim.clause):
        return ""
    side = "above" if claim.says_ahead else "below"
    for level in sorted(claim.subject):
        own = [
            it for it in assessment.arms if level in zip(factors, it.arm.split("/"), strict=True)
        ]
        if all(it.score is not None and (it.score > human) != claim.says_ahead for it in own):
            return f"{level[1]} did not score {side} the human tests"
    return ""


def _not_alike(claim: Claim, requires: Requirement, pair: Comparison, said: Disclosed) -> str:
    verdict = f"`{pair.verdict}`"
    tied = pair.difference is not None and abs(pair.difference) < 1e-9
    if pair.verdict is Verdict.EQUIVALENT or (
        tied and _is_admitted(pair, said) and re.search(_DESCRIBES_A_TIE, claim.clause)
    ):
        return ""
    if _is_no_worse(claim, pair):
        return ""
    if (
        (claim.kind == CLOSE or requires is Requirement.CLOSE)
        and pair.typical
        and pair.typical.close
    ):
        return "" if said.unseen else "only close, and the draft omits what that does not rule out"
    if claim.kind != NONE_OBSERVED or pair.verdict is not Verdict.INCONCLUSIVE:
        return verdict
    tally = pair.targets
    if tally and not tally.tied and not (tally.won and tally.lost):
        return f"{verdict}, with {pair.a if tally.won else pair.b} ahead on every target"
    return "" if pair in said.intervals else f"{verdict}, and the draft leaves its interval out"


def _is_no_worse(claim: Claim, pair: Comparison) -> bool:
    """Whether it claims of one level only that it is no worse, and that is shown."""
    own = claim.subject & known.sides(pair)
    if len(own) != 1 or not re.search(f"{_NO_WORSE}|better", claim.wording):
        return False
    ((_, level),) = known.sides(pair) - own if "better" in claim.wording else own
    return level in pair.no_worse


def _is_admitted(pair: Comparison, said: Disclosed) -> bool:
    """With "but that is not settled", describing the means says no more than the count does."""
    if pair.verdict is Verdict.BLOCKED:
        return said.blocked
    return said.unsettled or said.unseen or pair.verdict is Verdict.EQUIVALENT


def _not_different(claim: Claim, pair: Comparison, said: Disclosed) -> str:
    describes = (
        pair.difference and _is_admitted(pair, said) and re.search(_DESCRIBES, claim.wording)
    )
    if re.search(_ORDERS, claim.wording):
        if not pair.difference:
            return ""
    elif not (hypotheses.ahead(pair) or describes):
        return f"`{pair.verdict}`"
    ahead = pair.a if (pair.difference or 0) > 0 else pair.b
    directed = len(claim.subject & known.sides(pair)) == 1 and not re.search(
        "differ|差", claim.wording
    )
    if directed and claim.says_ahead != ((pair.factor, ahead) in claim.subject):
        return f"`{pair.verdict}`, and it is {ahead} that is ahead"
    return ""
