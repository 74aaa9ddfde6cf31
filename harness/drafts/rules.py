"""The evidence table: evidence.toml, and what a user's claims.toml adds to it."""

import re
import tomllib
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from harness.drafts.prose import normal
from harness.errors import InputError

USER_FILE = "claims.toml"
_LISTS = ("not_evidence", "phrases", "patterns")
_TEXTS = ("claim", "evidence", "requires")
_ADVERBS = r"(?:(?:\w+ly|just|about|all|both|also|much|far|still|thus|therefore|even|now) )*"


class Requirement(StrEnum):
    """What the record must show before a kind of claim may be made."""

    EQUIVALENT = "equivalent"
    CLOSE = "close"
    DIFFERENT = "different"
    OPEN_GATE = "open-gate"
    DENOMINATOR = "denominator"
    BLIND_SPOTS = "blind-spots"
    TWO_COUNTS = "two-counts"
    SUPPORTED = "hypothesis-supported"
    REFUTED = "hypothesis-refuted"
    NEVER = "never"


@dataclass(frozen=True, kw_only=True)
class Rule:
    claim: str
    evidence: str
    requires: Requirement | None = None  # None where the kind has a check of its own.
    not_evidence: tuple[str, ...] = ()
    phrases: tuple[str, ...] = ()
    patterns: tuple[str, ...] = ()  # Like `phrases`, the user's.
    shipped: str = ""  # One pattern.

    @property
    def evidence_needed(self) -> str:
        against = f" Not evidence: {'; '.join(self.not_evidence)}." if self.not_evidence else ""
        return self.evidence + against

    @cached_property
    def finder(self) -> re.Pattern[str]:
        """`shipped`, never tried in the middle of a word, which would double its cost."""
        return re.compile(f"(?!(?<=[a-z])[a-z])(?:{self.shipped})")

    @cached_property
    def added(self) -> list[re.Pattern[str]]:
        literals = (re.escape(normal(phrase)) for phrase in self.phrases)
        phrases = (f"(?<![a-z]){literal}(?![a-z])" for literal in literals if literal)
        return [re.compile(pattern, re.IGNORECASE) for pattern in (*phrases, *self.patterns)]


Rules = dict[str, Rule]
"""By kind of claim."""


@cache
def load_rules(extra: str | None = None) -> Rules:
    shipped = tomllib.loads(Path(__file__).with_name("evidence.toml").read_text(encoding="utf-8"))
    table = {}
    for kind, entry in shipped["claims"].items():
        pattern = "|".join(entry.pop("patterns", ())).replace("<so>", _ADVERBS)
        table[kind] = Rule(**_typed(entry), shipped=pattern)
    for kind, entry in _user_entries(extra or "").items():
        _check(kind, entry, known=kind in table)
        fields = _typed(entry)
        if rule := table.get(kind):
            table[kind] = replace(rule, **{key: getattr(rule, key) + fields[key] for key in fields})
        else:
            table[kind] = Rule(claim=fields.pop("claim", kind), **fields)
    return table


def _typed(entry: dict[str, Any]) -> dict[str, Any]:
    fields = {key: tuple(value) if key in _LISTS else value for key, value in entry.items()}
    return fields | ({"requires": Requirement(entry["requires"])} if "requires" in entry else {})


def _user_entries(text: str) -> dict[str, Any]:
    try:
        document = tomllib.loads(text.removeprefix("\ufeff"))
    except tomllib.TOMLDecodeError as error:
        raise InputError(f"{USER_FILE} is not valid TOML: {error}. Correct it.") from error
    if document.pop("format", 1) != 1:
        raise InputError(f"{USER_FILE}: this release reads format 1 only. Write format = 1.")
    entries = document.pop("claims", {})
    if document or not isinstance(entries, dict):
        key = next(iter(document), "claims")
        raise InputError(f"{USER_FILE}: {key!r} is out of place. Put each rule in [claims.KIND].")
    return entries


def _check(kind: str, entry: object, *, known: bool) -> None:
    where = f"{USER_FILE}: [claims.{kind}]"
    if not isinstance(entry, dict):
        raise InputError(f"{where} must be a table. Give it a heading of its own.")
    allowed: tuple[str, ...] = _LISTS if known else _TEXTS + _LISTS
    if kind in ("score", "mixed-counts", "interval", "unchecked"):
        allowed = ("not_evidence",)
    for key, value in entry.items():
        if key not in allowed:
            raise InputError(f"{where} cannot set {key!r}. Its keys are {', '.join(allowed)}.")
        texts = value if isinstance(value, list) else [value]
        if isinstance(value, list) != (key in _LISTS) or not all(
            isinstance(text, str) and text.strip() for text in texts
        ):
            shape = "a list of strings" if key in _LISTS else "a string"
            raise InputError(f"{where}: {key} must be {shape}, with nothing empty.")
    for pattern in entry.get("patterns", []):
        try:
            re.compile(pattern)
        except re.error as error:
            raise InputError(
                f"{where}: {pattern!r} is not a regular expression ({error}). "
                "Correct it, or list it under phrases."
            ) from error
    if known:
        return
    if "evidence" not in entry or not (entry.get("phrases") or entry.get("patterns")):
        raise InputError(f"{where} is a new kind, so it needs evidence, and phrases or patterns.")
    if entry.get("requires") not in list(Requirement):
        raise InputError(f"{where}: set requires to one of {', '.join(Requirement)}.")
