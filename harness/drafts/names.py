"""Where a piece of text names an experiment's levels, or the human tests."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from harness.drafts import words
from harness.drafts.prose import normal

Levels = frozenset[tuple[str, str]]
"""Pairs of a factor and one of its levels. The human tests are one more level of every factor."""

HUMAN = "baseline"  # No level may have this name.
NAME = "§"  # Stands in for each character of a name.


class Mention(NamedTuple):
    start: int
    end: int
    levels: Levels  # Several for an arm, such as "cheap/narrow".


class Names:
    def __init__(self, factors: Mapping[str, Sequence[str]]) -> None:
        self.factors = factors
        self.human = frozenset((factor, HUMAN) for factor in factors)
        every = [(factor, level) for factor, levels in factors.items() for level in levels]
        # People call claude-haiku-4-5 "Haiku".
        parts = Counter(part for _, level in every for part in {*_parts(level)})
        spelled = [(level, (factor, level)) for factor, level in every]
        spelled += [
            (part, (factor, level))
            for factor, level in every
            for part in _parts(level)
            if parts[part] == 1 and re.search(r"\d", level)
        ]
        self._levels: dict[str, Levels] = {}
        for name, pair in sorted(spelled, key=lambda each: -len(each[0])):
            self._levels[normal(name)] = self._levels.get(normal(name), frozenset()) | {pair}
        self.words = {*self._levels, *map(normal, factors)}
        groups = "|".join(f"({_spelling(name)})" for name in self._levels)
        self._pattern = re.compile(rf"(?<![a-z0-9])(?:{groups or '(?!)'}|{words.HUMAN})")
        self.mask = cache(self._mask)  # Each rule asks, and a table repeats its heads.

    def mentions(self, text: str) -> list[Mention]:
        names, found = list(self._levels), list(self._pattern.finditer(text))
        if not found:
            return []
        named = {names[match.lastindex - 1] for match in found if match.lastindex}
        factors = Counter(factor for name in named for factor, _ in self._levels[name])
        merged: list[Mention] = []
        for match in found:
            name, (start, end) = names[match.lastindex - 1] if match.lastindex else "", match.span()
            levels = self._levels.get(name, self.human)
            # A name such as "a" or "with" counts only beside its factor, or another of its levels.
            if re.fullmatch(words.EVERYDAY, name) and not any(
                factors[factor] > 1 or text.endswith(f"{factor} ", 0, start) for factor, _ in levels
            ):
                continue
            last = merged[-1] if merged else None
            joined = last and text[last.end : start] in ("/", " / ", " + ", " ", "-")
            if last and joined and not dict(last.levels).keys() & dict(levels).keys():
                start, levels = merged.pop().start, last.levels | levels
            merged.append(Mention(start, end, levels))
        return merged

    def _mask(self, text: str) -> tuple[str, list[Mention]]:
        """The text with NAME for each name, so that no pattern reads a name as a word or number."""
        mentions = self.mentions(text)
        for start, end, _ in mentions:
            text = text[:start] + NAME * (end - start) + text[end:]
        return text, mentions


def levels_in(mentions: Sequence[Mention]) -> Levels:
    return frozenset().union(*(mention.levels for mention in mentions))


def of_factor(levels: Levels, factor: str) -> set[str]:
    return {level for own, level in levels if own == factor}


def is_named(name: str, text: str) -> bool:
    return bool(re.search(f"(?<![a-z0-9]){_spelling(normal(name))}", text))


def _parts(level: str) -> list[str]:
    return re.findall("[a-z]{4,}", level.lower())


def _spelling(name: str) -> str:
    """Matches "oneshot" in "one-shot" too."""
    if re.fullmatch(words.EVERYDAY, name):
        return rf"(?<![-+.,]){re.escape(name)}(?![a-z0-9%]|[.,]\d)"
    letters = [re.escape(letter) for letter in name if letter not in " _-"] or ["(?!)"]
    return f"{'[ _-]?'.join(letters)}s?(?![a-z0-9])"
