"""Fewer human tests mean fewer blind spots, so losing any is a change that needs a decision."""

from collections import Counter
from collections.abc import Sequence

from harness.model import digest_of
from harness.wording import listed


def lost(target: str, before: Sequence[str] | int, now: Sequence[str]) -> str:
    """The change in words, or nothing. Older counts give only the number of tests that ran."""
    if isinstance(before, int):
        gone = f"{len(now)} tests run, where {before} did" if len(now) < before else ""
    else:
        # The names of a test's cases may differ from run to run, so those are only counted.
        was, left = (Counter(test.partition("[")[0] for test in each) for each in (before, now))
        missing = was - left
        names = f"{listed(sorted(missing))} (hash {digest_of(missing)[:8]})"
        gone = f"{missing.total()} of {len(before)} no longer run: {names}" if missing else ""
    return gone and f"human tests of {target}: {gone}"
