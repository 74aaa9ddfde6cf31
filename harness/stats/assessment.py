"""Applies today's rules to a new count. The result is stored, and never worked out again."""

from harness.checks import run_checks
from harness.record.results import Assessment, Count
from harness.stats import tally, verdicts


def assess(count: Count) -> Assessment:
    checks = run_checks(count)
    comparisons = verdicts.compare(count, checks)
    return Assessment(
        checks=checks,
        arms=tally.arms(count),
        baseline=tally.baseline(count),
        comparisons=comparisons,
        hypothesis_verdict=verdicts.judge(count, comparisons),
        subjects=tally.subjects(count, checks.blind_spots),
    )
