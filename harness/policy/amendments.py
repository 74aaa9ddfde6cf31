"""When the task is amended."""

from harness.checks.blind_spots import only_blind_spots_block
from harness.policy.conclusion import settles
from harness.policy.decisions import amendments_allowed, proceeding
from harness.record.history import Decided, History, Option
from harness.record.results import Assessment, Count


def remaining(count: Count, history: History) -> int:
    """How many more amendments the harness may apply by itself."""
    usable = min(len(count.settings.amendments), amendments_allowed(history))
    return max(0, usable - (count.revision - 1))


def is_due(count: Count, assessment: Assessment, history: History) -> bool:
    return (
        only_blind_spots_block(assessment)
        and remaining(count, history) > 0
        and count.look < count.settings.looks
        and not proceeding(history, count.number)
        and not is_needless(count, assessment, history)
    )


def is_needless(count: Count, assessment: Assessment, history: History) -> bool:
    """Blind spots cannot take back a gap that settles it, so only a person may ask for one."""
    retries = (d for d in history.all(Decided) if d.option is Option.RETRY and not d.suites)
    asked = any(decision.revision == count.revision for decision in retries)
    return settles(count, assessment) and not asked
