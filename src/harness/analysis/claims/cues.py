"""A cue is a class of head words in a context. Each language lists its own.

Heads are literal, so a context is compiled only when its head occurs. Compiling them all would
take a large part of the time that the hook has.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

SAMENESS = "sameness"
DIFFERENCE = "difference"
_REACH = 160  # Characters of context on each side, which keeps a long line from being slow.


class Needs(Enum):
    """What else must be true of a sentence for a cue in it to be about the arms."""

    NOTHING = auto()  # The wording says so itself: "no reason to pay more".
    NO_OTHER_TOPIC = auto()  # "There is no difference", but not between two files.
    ARMS_OR_RESULTS = auto()  # An everyday word: "identical", "matches".


@dataclass(frozen=True)
class Cue:
    heads: str  # Literal alternatives, with "|" between them.
    before: str = ""  # A pattern that ends where the head starts.
    after: str = ""  # A pattern that starts where the head ends.
    needs: Needs = Needs.NO_OTHER_TOPIC
    absence: bool = False  # It denies a difference, so it can be worded as an observation.
    direction: int = 0  # 1 when its subject did better, -1 when worse.
    flips: bool = False  # Negated, it claims the opposite ("no better"), rather than nothing.


@dataclass(frozen=True)
class Hit:
    """A clause cut round a cue."""

    cue: Cue
    left: str
    words: str
    right: str
    start: int = 0  # Of `words` in the clause.

    def overlaps(self, other: "Hit") -> bool:
        return -len(self.words) < self.start - other.start < len(other.words)


def hits(cues: tuple[Cue, ...], clause: str, gap: str) -> Iterator[Hit]:
    """`gap` is what stands on each side of a word in `clause`."""
    for cue in cues:
        for head in cue.heads.split("|"):
            at = clause.find(gap + head + gap)
            while at >= 0:
                start = at + len(gap)
                if hit := _in_context(cue, clause, start, start + len(head + gap), gap):
                    yield hit
                at = clause.find(gap + head + gap, at + 1)


def _in_context(cue: Cue, clause: str, start: int, end: int, gap: str) -> Hit | None:
    after = re.compile(cue.after).match(clause, end, end + _REACH)
    if not after:
        return None
    edge = "(?<= )" if gap else ""
    before = re.compile(f"{edge}(?:{cue.before})$").search(clause, max(0, start - _REACH), start)
    if not before:
        return None
    start, end = before.start(), after.end()
    left, right = clause[max(0, start - 2 * _REACH) : start], clause[end : end + 2 * _REACH]
    return Hit(cue, left, clause[start:end], right, start)
