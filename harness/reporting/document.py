"""The parts that a report is made of. The page and Markdown render the same ones.

Every string here is plain text, which a renderer escapes: no section can write markup.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

Tone = Literal["good", "bad", "warn", "plain"]


@dataclass(frozen=True)
class Code:
    text: str


@dataclass(frozen=True)
class Strong:
    text: str


@dataclass(frozen=True)
class Badge:
    text: str
    tone: Tone = "plain"


Span = str | Code | Strong | Badge
Text = Span | tuple[Span, ...]


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Paragraph:
    text: Text


@dataclass(frozen=True)
class Caption:
    """How to read what is next to it."""

    text: Text


@dataclass(frozen=True)
class Alert:
    text: Text


@dataclass(frozen=True)
class Bullets:
    items: Sequence[Text]


@dataclass(frozen=True)
class Table:
    head: Sequence[str]
    rows: Sequence[Sequence[Text]]
    numeric: Sequence[int] = ()  # The columns that are set flush right.


@dataclass(frozen=True)
class Picture:
    """On the page only. A table nearby holds the same figures."""

    name: str
    description: str
    caption: str = ""


@dataclass(frozen=True)
class Edit:
    """A mutant, shown as a diff."""

    title: Text
    diff: str
    note: Text
    anchor: str  # Of its cells in the explorer.


@dataclass(frozen=True)
class Edits:
    edits: Sequence[Edit]


@dataclass(frozen=True)
class Fold:
    """Closed until the reader opens it."""

    summary: str
    blocks: Sequence["Block"]


@dataclass(frozen=True)
class Explorer:
    """On the page only: every cell, by mutant."""


Block = Heading | Paragraph | Caption | Alert | Bullets | Table | Picture | Edits | Fold | Explorer


@dataclass(frozen=True)
class Section:
    title: str
    blocks: Sequence[Block]


@dataclass(frozen=True)
class CheckCard:
    name: str
    passed: bool
    figure: str
    detail: str


@dataclass(frozen=True, kw_only=True)
class Summary:
    """What a reader with ten seconds needs."""

    name: str
    count: int
    provenance: Text
    gate: str
    sound: bool  # The gate is open, and the count is fresh.
    conclusion: Text
    alerts: Sequence[Text]
    hypothesis: Text
    next: Text
    checks: Sequence[CheckCard]


def spans(text: Text) -> tuple[Span, ...]:
    return text if isinstance(text, tuple) else (text,)


def prose(sentence: str) -> tuple[Span, ...]:
    """One of the harness's own sentences, in which backticks mark commands and names."""
    parts = sentence.split("`")
    if len(parts) % 2 == 0:
        return (sentence,)
    return tuple(Code(part) if i % 2 else part for i, part in enumerate(parts) if part)
