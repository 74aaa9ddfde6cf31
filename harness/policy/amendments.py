"""When the task is amended, and what an amendment may not say."""

import re
from collections.abc import Iterable

from harness.checks.blind_spots import only_blind_spots_block
from harness.model import Mutant
from harness.policy.decisions import amendments_allowed, proceeding
from harness.record.history import History
from harness.record.results import Assessment, Count

_TOKEN = re.compile(r"\w+|\S", re.ASCII)


def remaining(count: Count, history: History) -> int:
    """How many more amendments the harness may apply by itself."""
    usable = min(len(count.settings.amendments), amendments_allowed(history))
    return max(0, usable - (count.revision - 1))


def is_due(count: Count, assessment: Assessment, history: History) -> bool:
    return (
        only_blind_spots_block(assessment)
        and remaining(count, history) > 0
        and not proceeding(history, count.number)
    )


def leak(text: str, mutants: Iterable[Mutant]) -> Mutant | None:
    """A mutant that `text` names or quotes, however it is spaced."""
    said = _spaced(text)
    for mutant in mutants:
        named = re.escape(mutant.id)
        if mutant.id.casefold() in text.casefold() and re.search(
            rf"(?<![\w-]){named}(?![\w-])", text, re.ASCII | re.IGNORECASE
        ):
            return mutant
        if any(quote in said for quote in _quotes(mutant)):
            return mutant
    return None


def _spaced(text: str) -> str:
    return f" {' '.join(_TOKEN.findall(text))} "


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
