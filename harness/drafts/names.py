"""Which levels and factors of an experiment a piece of text names."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from harness.drafts.prose import normal

Level = tuple[str, str]
"""A factor, and one of its levels."""

_FUNCTION_WORDS = frozenset(
    ["all", "both", "no", "none", "off", "on", "one", "same", "two", "with", "without", "yes"]
)
_IN_JAPANESE = {"model": "モデル", "prompt": "プロンプト", "scope": "スコープ", "strategy": "戦略"}


@dataclass(frozen=True)
class Names:
    by_factor: Mapping[str, Sequence[str]] = field(default_factory=dict)

    @property
    def words(self) -> set[str]:
        levels = (level for levels in self.by_factor.values() for level in levels)
        return {normal(word) for word in (*self.by_factor, *levels)}

    def levels(self, text: str) -> list[Level]:
        """In the order in which `text` first names them."""
        found = []
        for factor, levels in self.by_factor.items():
            # The longest first, so that "gpt-5-mini" is not also read as "gpt-5".
            rest, here = text, []
            for level in sorted(levels, key=len, reverse=True):
                if match := _pattern(level).search(rest):
                    here.append((match.start(), factor, level))
                    rest = _pattern(level).sub(lambda name: "#" * len(name[0]), rest)
            found += [name for name in here if len(here) > 1 or not _is_everyday(name[2])]
        return [(factor, level) for _, factor, level in sorted(found)]

    def factors(self, text: str) -> list[str]:
        return [
            factor
            for factor in self.by_factor
            if mentions(text, factor) or _IN_JAPANESE.get(factor, "\0") in text
        ]


def mentions(text: str, name: str) -> bool:
    return bool(_pattern(name).search(text))


def _pattern(name: str) -> re.Pattern[str]:
    """Matches "oneshot" in "one-shot", and "cheap" in "cheaper"."""
    letters = [re.escape(letter) for letter in normal(name) if letter not in " _-"]
    if _is_everyday(name):
        return re.compile(rf"(?<![a-z0-9.]){''.join(letters)}(?![a-z0-9]|\.\d)")
    return re.compile(f"(?<![a-z0-9]){'[ _-]?'.join(letters)}(?:s|e?r|e?st)?(?![a-z0-9])")


def _is_everyday(name: str) -> bool:
    """Such a name counts only beside another level of its factor."""
    return name.isascii() and (len(name) == 1 or name.isdigit() or name.lower() in _FUNCTION_WORDS)
