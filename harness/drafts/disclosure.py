"""What a draft says anywhere of how sure its result is. Some claims must come with that."""

import re
from typing import NamedTuple

from harness.drafts import figures, known, words
from harness.record.results import Assessment, Comparison, Verdict


class Disclosed(NamedTuple):
    intervals: list[Comparison]  # Those whose interval it gives.
    blocked: bool
    unsettled: bool
    unseen: bool  # What close does not rule out.

    def covers(self, pair: Comparison) -> bool:
        return self.blocked if pair.verdict is Verdict.BLOCKED else pair in self.intervals


def disclosed(whole: str, assessment: Assessment) -> Disclosed:
    """`whole` has its code and quotations too, since what harness printed may be pasted there."""
    numbers = set(figures.neighbours(whole))
    given = [
        pair
        for pair in assessment.comparisons
        if any(
            figures.ends(*two, (low, high)) or figures.ends(*two, (-high, -low))
            for low, high in known.own_intervals(pair)
            for two in numbers
        )
    ]
    rates = {pair.typical.unseen_rate for pair in assessment.comparisons if pair.typical}
    unseen = [words.SAYS_UNSEEN, *(rf"\b{100 * rate:.0f}(?:[.,]\d)? ?%" for rate in rates)]
    patterns = words.SAYS_BLOCKED, words.SAYS_UNSETTLED, "|".join(unseen)
    return Disclosed(given, *(bool(re.search(pattern, whole)) for pattern in patterns))
