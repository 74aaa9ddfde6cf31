"""A count in a few lines, fit to paste into a pull request or a chat."""

from collections.abc import Sequence

from harness.policy.conclusion import conclude
from harness.record.results import Assessment, Count
from harness.wording import percent_range


def render(count: Count, assessment: Assessment, stale: Sequence[str] = ()) -> str:
    """`stale` gives the reasons, if any, why nothing may rest on the count."""
    title = f"{count.settings.name}, count {count.number}: the gate is {assessment.gate}."
    scores = [f"{arm.arm} {percent_range(arm.score_range)}" for arm in assessment.arms]
    return f"{title}\n\n{conclude(count, assessment, stale)}\n\nScores: {', '.join(scores)}.\n"
