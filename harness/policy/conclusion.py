"""What a count permits anyone to say."""

from collections.abc import Sequence

from harness.checks import failed
from harness.record.results import Assessment, Comparison, Count, Verdict

_MOST_PAIRS = 3


def main_comparisons(count: Count, assessment: Assessment) -> list[Comparison]:
    return [c for c in assessment.comparisons if c.factor == count.settings.main_factor]


def supports_no_difference(count: Count, assessment: Assessment) -> bool:
    verdicts = {comparison.verdict for comparison in main_comparisons(count, assessment)}
    return not assessment.failing and verdicts == {Verdict.EQUIVALENT}


def conclude(count: Count, assessment: Assessment, stale: Sequence[str] = ()) -> str:
    """The permitted conclusion, in one sentence."""
    if stale:
        return f"Nothing may be concluded until the experiment is counted again: {stale[0]}."
    comparisons = main_comparisons(count, assessment)
    judged = [c for c in comparisons if c.verdict is not Verdict.BLOCKED]
    causes = " and ".join(_causes(assessment))
    if not judged:
        if not comparisons and not causes:
            return "The gate is open, but the plan has only one level, so nothing is compared."
        because = causes or f"this is look {count.look} of {count.settings.looks} declared"
        return f"Nothing may be concluded yet, because {because}."
    judged.sort(key=lambda comparison: comparison.verdict is not Verdict.DIFFERENT)
    clauses = [_clause(comparison, count) for comparison in judged[:_MOST_PAIRS]]
    if len(judged) > _MOST_PAIRS:
        clauses.append(f"the table gives {len(judged) - _MOST_PAIRS} more pairs")
    if causes:
        clauses.append(f"nothing else may be concluded, because {causes}")
    where = "".join(f" with {factor} {level}" for factor, level in judged[0].within.items())
    return f"In count {count.number}{where}, {'; '.join(clauses)}."


def _clause(comparison: Comparison, count: Count) -> str:
    assert comparison.interval
    assert comparison.difference is not None
    a, b, difference = comparison.a, comparison.b, comparison.difference * 100
    low, high = (end * 100 for end in comparison.interval)
    if comparison.verdict is Verdict.DIFFERENT:
        if difference < 0:
            a, b, difference, low, high = b, a, -difference, -high, -low
        gap = f"{difference:.1f} points, interval {low:.1f} to {high:.1f}"
        return f"{a} caught more mutants than {b} ({gap})"
    gap = f"{difference:+.1f} points, interval {low:+.1f} to {high:+.1f}"
    if comparison.verdict is Verdict.EQUIVALENT:
        return f"{a} and {b} are equivalent within {count.settings.margin * 100:g} points ({gap})"
    if abs(comparison.difference) >= count.settings.margin:
        return f"whether {a} and {b} differ is not settled ({gap})"
    return (
        f"no difference was observed between {a} and {b} ({gap}), "
        "which does not show that they are equivalent"
    )


def _causes(assessment: Assessment) -> list[str]:
    checks = assessment.checks
    return [cause for _, check, result in failed(checks) if (cause := check.cause(result, checks))]
