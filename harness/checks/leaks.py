"""Whether a text for writers gives a mutant away."""

import re
from collections.abc import Iterable

from harness.model import Mutant

_TOKEN = re.compile(r"\w+|\S", re.ASCII)
_PASSAGE = 6  # So many words in a row are a quotation.


def leak(text: str, mutants: Iterable[Mutant]) -> Mutant | None:
    """A mutant that `text` names or quotes, however it is spaced."""
    said, words = _spaced(text), f" {' '.join(_words(text))} "
    for mutant in mutants:
        named = re.escape(mutant.own_id)
        if mutant.own_id.casefold() in text.casefold() and re.search(
            rf"(?<![\w-]){named}(?![\w-])", text, re.ASCII | re.IGNORECASE
        ):
            return mutant
        if any(quote in said for quote in _quotes(mutant)):
            return mutant
        if any(quote in words for quote in _passages(mutant.why)):
            return mutant
        if any(quote in said for quote in _witness_lines(mutant.witness)):
            return mutant
    return None


def _spaced(text: str) -> str:
    return f" {' '.join(_TOKEN.findall(text))} "


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.casefold())


def _passages(why: str) -> list[str]:
    words = _words(why)
    starts = range(max(1, len(words) - _PASSAGE + 1)) if len(words) > 3 else ()
    return [f" {' '.join(words[start : start + _PASSAGE])} " for start in starts]


def _witness_lines(witness: str) -> list[str]:
    """Its assertions, and its other calls with arguments. Any test has imports and `raises`."""
    lines = (line.strip() for line in witness.split("\n"))
    own = (line for line in lines if not line.startswith(("import ", "from ", "with pytest.")))
    statements = (line.removeprefix("assert ") for line in own)
    return [_spaced(each) for each in statements if len(_words(each)) > 2]


def _quotes(mutant: Mutant) -> list[str]:
    """The edit with its neighbours, before and after, where that is recognisably code."""
    lines = mutant.diff.split("\n")
    before = "\n".join(line[1:] for line in lines if line.startswith("-"))
    left = _spaced(before[: mutant.column]).split()
    right = _spaced(before[mutant.column + len(mutant.find) :].partition("#")[0]).split()
    quotes = []
    for middle in (_spaced(mutant.find).split(), _spaced(mutant.replace).split()):
        for tokens in (middle, left[-1:] + middle + right[:1], left + middle + right):
            words = [token for token in tokens if re.match(r"\w", token)]
            operators = set("<>=!+*/%&|^[(-").intersection(tokens)
            if len(words) >= 2 and (operators or len(words) >= 4):
                quotes.append(f" {' '.join(tokens)} ")
    return quotes
