"""Which of a plan's numbers of replicates applies now."""

from harness.record.history import Amended, Counted, History
from harness.record.results import Count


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
