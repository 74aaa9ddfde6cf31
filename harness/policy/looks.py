"""Looks: the counts that may give a verdict. The error rate is shared among those planned."""

from collections.abc import Iterable

from harness.checks import why_all_blocked
from harness.policy.conclusion import needs_harder_mutants, settles
from harness.policy.decisions import proceeding
from harness.record.history import Amended, Counted, History
from harness.record.results import Assessment, Count


def latest(history: History) -> Counted | None:
    """The last count that no check kept from giving a verdict."""
    counts = reversed(history.all(Counted))
    return next((each for each in counts if not why_all_blocked(each.assessment.checks)), None)


def number(last: Count | None, suites: Iterable[tuple[str, int, str]]) -> int:
    """Which look these suites make, each a name, a revision and a content. The same make no new."""
    if last is None:
        return 1
    seen = {(row.suite, row.revision or last.revision, row.content) for row in last.suites}
    return last.look + any(suite not in seen for suite in suites)


def next_size(count: Count, assessment: Assessment, history: History) -> int | None:
    """The replicates of the planned look that this count calls for, if it calls for one."""
    settings = count.settings
    over = (
        why_all_blocked(assessment.checks)
        or not assessment.comparisons
        or assessment.checks.blind_spots.baseline_problems
        or count.look >= settings.looks
        or settles(count, assessment)
        or needs_harder_mutants(count, assessment)
        or proceeding(history, count.number)
    )
    larger = [size for size in settings.planned_replicates if size > settings.replicates]
    return None if over or not larger else larger[-(settings.looks - count.look) :][0]


def warning(look: int, looks: int) -> str:
    """What to say before suites are written for a look."""
    if look > looks:
        return (
            f"New suites would make look {look}, and the plan declares {looks}, so they could give "
            "no verdict. No writer is called until a person raises `looks`."
        )
    if look == looks > 1:
        return (
            f"This is the last of {looks} planned batches of suites (`looks`). Any more would "
            "need a person's decision."
        )
    return ""


def under_way(sizes: list[int], looks: int, last: Count | None, history: History) -> int:
    """The size of the look that is under way, given the latest count.

    An amendment takes a look too. Where that would leave too few for the larger sizes, it comes
    with the next size, so that the last look always has the most suites.
    """
    if last is None:
        return sizes[0]
    reached = [size for size in sizes if size >= last.settings.replicates] or sizes[-1:]
    amended = history.since(Counted).all(Amended)
    return reached[-max(1, looks - last.look) :][0] if amended else reached[0]
