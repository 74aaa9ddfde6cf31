"""A cue is a class of head words in a context. Each language lists its own in a TOML file.

Heads are literal, so a context is compiled only when its head occurs. Compiling them all would
take a large part of the time that the hook has.

In a cue file, `<NAME>` stands for an entry of `[parts]`, and `<3>` for at most three of `filler`.
A line may break after "|". A cue's keys are the fields of `Cue`, and `verbs`: heads that take
the regular English endings.
"""

import re
import tomllib
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple

SAMENESS = "sameness"
DIFFERENCE = "difference"
_REACH = 160  # Characters of context on each side, which keeps a long line from being slow.


class Needs(StrEnum):
    """What else must be true of a sentence for a cue in it to be about the arms."""

    NOTHING = "nothing"  # The wording says so itself: "no reason to pay more".
    NO_OTHER_TOPIC = "no-other-topic"  # "There is no difference", but not between two files.
    ARMS_OR_RESULTS = "arms-or-results"  # An everyday word: "identical", "matches".


class Cue(NamedTuple):
    heads: str  # Literal alternatives, with "|" between them.
    before: str = ""  # A pattern that ends where the head starts.
    after: str = ""  # A pattern that starts where the head ends.
    needs: Needs = Needs.NO_OTHER_TOPIC
    absence: bool = False  # It denies a difference, so it can be worded as an observation.
    direction: int = 0  # As a difference: 1 when its subject did better, -1 when worse.
    flips: bool = False  # Negated, it claims the opposite ("no better"), rather than nothing.


class Hit(NamedTuple):
    """A clause cut round a cue."""

    cue: Cue
    left: str
    words: str
    right: str
    start: int = 0  # Of `words` in the clause.

    def overlaps(self, other: "Hit") -> bool:
        return -len(self.words) < self.start - other.start < len(other.words)


def load(language: str) -> tuple[tuple[Cue, ...], tuple[Cue, ...]]:
    """The cues of sameness, and those of difference."""
    text = Path(__file__).with_name(f"{language}.toml").read_text(encoding="utf-8")
    document = tomllib.loads(text.replace("|\n", "|"))

    def expand(pattern: str) -> str:
        pattern = re.sub(r"<([A-Z_]+)>", lambda name: expand(document["parts"][name[1]]), pattern)
        return re.sub(r"<(\d+)>", lambda most: f"{document['filler']}{{0,{most[1]}}}?", pattern)

    def cue(entry: dict[str, Any]) -> Cue:
        heads = filter(None, (expand(entry.pop("heads", "")), forms(entry.pop("verbs", ""))))
        before, after = expand(entry.pop("before", "")), expand(entry.pop("after", ""))
        return Cue(
            "|".join(heads), before, after, Needs(entry.pop("needs", Needs.NO_OTHER_TOPIC)), **entry
        )

    return tuple(map(cue, document["same"])), tuple(map(cue, document["different"]))


def forms(words: str) -> str:
    """Each word with its regular endings. Forms that do not exist are harmless."""
    return "|".join(
        f"{word}|{word}s|{word}es|{stem}ed|{stem}ing"
        for word in filter(None, words.split("|"))
        for stem in [word.removesuffix("e")]
    )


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
    def before() -> re.Match[str] | None:
        pattern = f"{'(?<= )' if gap else ''}(?:{cue.before})$"
        return re.compile(pattern).search(clause, max(0, start - _REACH), start)

    def after() -> re.Match[str] | None:
        return re.compile(cue.after).match(clause, end, end + _REACH)

    # When the shorter pattern fails, the longer is never compiled.
    shorter = before if len(cue.before) < len(cue.after) else after
    if not (shorter() and (opening := before()) and (closing := after())):
        return None
    start, end = opening.start(), closing.end()
    left, right = clause[max(0, start - 2 * _REACH) : start], clause[end : end + 2 * _REACH]
    return Hit(cue, left, clause[start:end], right, start)
