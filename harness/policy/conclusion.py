"""What a count permits anyone to say."""

from collections.abc import Sequence

from harness.checks import failed
from harness.policy import pairs
from harness.record.results import Assessment, Comparison, Count, Verdict
from harness.wording import some

_MOST_PAIRS = 3


def main_comparisons(count: Count, assessment: Assessment) -> list[Comparison]:
    return [c for c in assessment.comparisons if c.factor == count.settings.main_factor]


def supports_no_difference(count: Count, assessment: Assessment) -> bool:
    verdicts = {comparison.verdict for comparison in main_comparisons(count, assessment)}
    return not assessment.failing and verdicts == {Verdict.EQUIVALENT}


def supports_difference(count: Count, assessment: Assessment) -> bool:
    """Also while blind spots block the gate: they can hide a difference, and make none."""
    return any(c.verdict is Verdict.DIFFERENT for c in main_comparisons(count, assessment))


def settles(count: Count, assessment: Assessment) -> bool:
    return supports_difference(count, assessment) or supports_no_difference(count, assessment)


def conclude(count: Count, assessment: Assessment, stale: Sequence[str] = ()) -> str:
    """The permitted conclusion, in one sentence."""
    if stale:
        return f"Nothing may be concluded until the experiment is counted again: {stale[0]}."
    comparisons = main_comparisons(count, assessment)
    judged = [c for c in comparisons if c.verdict is not Verdict.BLOCKED]
    because = why_blocked(count, assessment)
    if not judged:
        if not because:
            return "The gate is open, but the plan has only one level, so nothing is compared."
        return f"Nothing may be concluded yet, because {because}."
    judged.sort(key=lambda comparison: comparison.verdict is not Verdict.DIFFERENT)
    named, rest = judged[:_MOST_PAIRS], judged[_MOST_PAIRS:]
    clauses = [pairs.claim(comparison, count) for comparison in named]
    clauses += caveats(named, count)
    if rest:
        clauses.append(f"the table gives {some(len(rest), 'more pair')}")
    if because:
        clauses.append(f"nothing else may be concluded, because {because}")
    where = "".join(f" with {factor} {level}" for factor, level in judged[0].within.items())
    return f"In count {count.number}{where}, {'; '.join(clauses)}."


def caveats(comparisons: Sequence[Comparison], count: Count) -> list[str]:
    """What close leaves open, at its widest, and that there are too few suites."""
    widest_first = sorted(comparisons, key=lambda c: -c.typical.unseen_rate if c.typical else 0)
    found = (
        next(filter(None, map(pairs.not_ruled_out, widest_first)), ""),
        next(filter(None, (pairs.too_few(each, count) for each in comparisons)), ""),
    )
    return list(filter(None, found))


def why_blocked(count: Count, assessment: Assessment) -> str:
    """What keeps verdicts from being given, to follow "because". Empty when nothing does."""
    checks = assessment.checks
    causes = [
        cause for _, check, result in failed(checks) if (cause := check.cause(result, checks))
    ]
    if count.past_last_look and assessment.comparisons:
        causes.append(f"this is look {count.look} of {count.settings.looks} declared")
    return " and ".join(causes)
