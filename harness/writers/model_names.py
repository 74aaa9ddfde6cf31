"""Whether two ids name one model. Providers answer an alias with the dated id behind it."""

import itertools
import re

# Where a model is served, and how: "models/", "us.anthropic.", "[1m]", "-v1:0", "-customtools".
_WRAPPING = re.compile(r"^.*/|^(\w+\.)?anthropic\.|\[\w+\]$|-v\d+:\d+$|\.gguf$|-customtools$")
_DATE = re.compile(r"-(20\d\d-?\d\d-?\d\d|\d\d-20\d\d|\d{4}|00\d)$")
_NOT_IN_ALIASES = {"claude", "gemini", "preview"}


def plain(model: str) -> str:
    """One spelling for the ids that differ only in spelling."""
    words = re.findall(r"[^\W_]+", _WRAPPING.sub("", model.strip().lower()))
    return "-".join(word for word in words if word != "latest") or model


def answers_for(asked: str, answered: str) -> bool:
    """Whether `answered` is the model `asked`, or what that alias may stand for."""
    asked, answered = plain(asked), plain(answered)
    if _DATE.search(asked):
        return answered in _undated(asked)
    if _DATE.sub("", answered) in (asked, asked.removesuffix("-0")):
        return True
    # An alias with no version in it, such as `sonnet`, leaves the version to the provider.
    return not re.search(r"\d", asked) and _family(asked) == _family(answered)


def shared(one: str, ones: tuple[str, ...], other: str, others: tuple[str, ...]) -> str:
    """The model that answered for both `one` and `other`, if those are different ids.

    Where nobody says which dated id an alias stood for, it is taken to be the other arm's.
    """
    if not (one and other) or plain(one) == plain(other):
        return ""
    for a, b in itertools.product(ones or [one], others or [other]):
        if plain(a) in _undated(b) or plain(b) in _undated(a):
            return max(a, b, key=len)
    return ""


def _undated(model: str) -> tuple[str, str]:
    return plain(model), _DATE.sub("", plain(model))


def _family(model: str) -> list[str]:
    return [w for w in model.split("-") if not w.isdecimal() and w not in _NOT_IN_ALIASES]
