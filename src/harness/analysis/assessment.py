"""Applies today's rules to a new count. The result is stored, and never worked out again."""

from harness.analysis import tally, verdicts
from harness.analysis.checks import run_checks
from harness.results import Assessment, Count


def assess(count: Count) -> Assessment:
    checks = run_checks(count)
    comparisons = verdicts.compare(count, checks)
    return Assessment(
        checks=checks,
        arms=tally.arms(count),
        baseline=tally.baseline(count),
        comparisons=comparisons,
        hypothesis_verdict=verdicts.judge(count, comparisons),
    )
