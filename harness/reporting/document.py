"""The parts that a report is made of. The page and Markdown render the same ones.

Every string here is plain text, which a renderer escapes: no section can write markup.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from markdown_it import MarkdownIt

from harness.reporting.plots import Plot

_BACKTICKS = MarkdownIt("zero").enable("backticks")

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


@dataclass(frozen=True)
class Link:
    """To another place on the page. Markdown shows only the text."""

    text: str
    to: str
    aside: bool = False  # It only points the way, so it is left out where it cannot be followed.


Span = str | Code | Strong | Badge | Link
Text = Span | tuple[Span, ...]


@dataclass(frozen=True)
class Heading:
    text: Text
    anchor: str = ""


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
class Facts:
    """Named values, one under the other."""

    items: Sequence[tuple[str, Text]]


@dataclass(frozen=True)
class Listing:
    """Text whose lines are kept, such as a prompt or pytest's output."""

    text: str
    language: Literal["", "diff"] = ""
    file: str = ""  # With a name, the page numbers its lines.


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
class Fold:
    """Closed until the reader opens it."""

    summary: Text
    blocks: Sequence["Block"]
    anchor: str = ""
    is_open: bool = False


@dataclass(frozen=True)
class Card:
    """Blocks that belong to one thing, such as an arm or a count."""

    title: Text
    blocks: Sequence["Block"]


@dataclass(frozen=True)
class Cards:
    """So many, perhaps, that only the first few are in view."""

    cards: Sequence[Card]


@dataclass(frozen=True)
class Only:
    on: Literal["page", "markdown"]
    blocks: Sequence["Block"]


@dataclass(frozen=True)
class Explorer:
    """On the page only: a list to choose from, and all about the one that is chosen."""

    of: Literal["mutant", "suite"]


@dataclass(frozen=True, kw_only=True)
class SourceLine:
    number: int
    code: str
    after_gap: bool  # Lines before it are left out.
    anchor: str = ""
    mutants: Link | None = None
    shares: Sequence[float | None] = ()  # Of its mutants that each column catches.
    mark: Badge | None = None


@dataclass(frozen=True)
class Source:
    """On the page only: a target's file, with who catches the mutants of each line."""

    columns: Sequence[str]
    counted: str  # Which suites the columns count, when that is not all of them.
    lines: Sequence[SourceLine]


Prose = Heading | Paragraph | Caption | Alert | Bullets | Facts | Listing
Block = Prose | Table | Fold | Card | Cards | Only | Plot | Picture | Explorer | Source


@dataclass(frozen=True)
class Section:
    title: str
    blocks: Sequence[Block]


@dataclass(frozen=True)
class CheckCard:
    name: str
    anchor: str  # Of its evidence.
    passed: bool
    figure: str
    detail: str


@dataclass(frozen=True)
class Bar:
    """A level's score, or the human tests'."""

    name: str
    score: float
    figure: str
    note: str
    series: int | None  # Its colour, as in the plots. None for the human tests.


@dataclass(frozen=True, kw_only=True)
class Summary:
    """What a reader with ten seconds needs."""

    name: str
    count: int
    provenance: Text
    warnings: Sequence[Text]  # To be read before the answer.
    standing: Badge  # How far the answer is shown, in a few words.
    headline: str
    details: Sequence[Text]
    bars: Sequence[Bar]
    scale: str  # What the bars measure.
    ceiling: Sequence[Plot]  # Under the bars, when the levels reach it.
    next: Text
    notices: Sequence[Text]
    gate: str
    gate_means: Text
    checks: Sequence[CheckCard]
    statement: str  # The plan's hypothesis as typed. The answer says what was tested.


def spans(text: Text) -> tuple[Span, ...]:
    return text if isinstance(text, tuple) else (text,)


def prose(sentence: str) -> tuple[Span, ...]:
    """One of the harness's own sentences, in which backticks mark commands and names."""
    tokens = _BACKTICKS.parseInline(sentence)[0].children or ()
    return tuple(Code(t.content) if t.type == "code_inline" else t.content for t in tokens)
