"""Finds the scores and intervals that a text states, by their form, in any language."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from itertools import pairwise
from typing import NamedTuple

from harness.drafts import words
from harness.drafts.names import Levels, Mention, Names, levels_in
from harness.drafts.prose import Sentence

Number = tuple[float, float]
"""A value, and how far from it another may be and still be written so."""


class Unit(Enum):
    PERCENT = auto()
    POINTS = auto()  # Of a difference.
    MUTANTS = auto()
    NONE = auto()  # A bare number, which may be any of those.


class Figure(NamedTuple):
    text: str
    start: int
    end: int
    value: float
    slack: float
    unit: Unit
    out_of: int | None
    scoring: bool  # It follows a word such as "caught", or stands in such a column.
    other: bool  # It is of something else, such as cost, or is only a limit.


class Span(NamedTuple):
    """Two figures with only a dash, a comma or a short word between them."""

    low: Figure
    high: Figure
    text: str
    is_interval: bool  # It is called one, or is a range of points.


class Passage(NamedTuple):
    """A sentence, or one cell of a table."""

    text: str  # With, for a cell, the heads of its row and column.
    masked: str
    mentions: list[Mention]
    figures: list[Figure]
    label: str = ""  # For a cell: the heads of its row and column ...
    labelled: Levels = frozenset()  # ... and what they name.
    context: str = ""  # `text`, with what stands above it.

    @property
    def named(self) -> Levels:
        return levels_in(self.mentions) or self.labelled

    def spans(self) -> Iterator[Span]:
        for low, high in pairwise(self.figures):
            if link := _LINK.fullmatch(self.masked, low.end, high.start):
                before = self.masked[max(0, low.start - 40) : low.start]
                called = re.search(rf"(?:{words.INTERVAL})\D*$", f"{self.label} {before}")
                ranges = not link["list"] or re.search(r"(?:\[|between |zwischen |entre )$", before)
                points = Unit.POINTS in (low.unit, high.unit)
                bare = points or low.unit is high.unit is Unit.NONE
                interval = (called and bare) or (ranges and points and not low.other)
                yield Span(low, high, self.masked[low.start : high.end], bool(interval))


_NUMBER = r"[1-9]\d{0,2}(?:,\d{3})+(?!\d)(?:\.\d+)?|\d{1,9}(?:\.\d{1,17}|,\d{1,9}(?!\d*\.\d))?"
_FIGURE = re.compile(
    r"(?:(?P<whole>\d{1,9}) ?[個件体个]?(?:の?ミュータント|の?变?変?[異异]体)?"
    r"(?:中|のうち)\D{0,6}?)?"
    r"(?P<sign>(?<![\d%a-z§])[-+–](?=\d)|(?<=\d-)[-+])?(?<![a-z0-9_/#$€§])(?<![a-z§]-)(?<!\d\.)"
    rf"(?P<number>{_NUMBER})(?!\d|\.\d)(?:[ -]?(?P<points>{words.POINTS})"
    r"|(?P<percent> ?(?:%|per ?cent\b|prozent|パーセント))"
    r"|(?: mutant\w+)?(?: ?/ ?| (?:out of|of|von|sur|de|из) (?:the |all )?)"
    r"(?P<total>\d{1,9}(?:,\d{3})*)(?![\d/]|[.,]\d))?"
)
_LINK = re.compile(
    r" ?(?:(?P<list>[,;、]|and|und|et|y|e|и|和|与|と|or|vs\.?|/)"
    r"|[-–—~〜]|\.{2,3}|[^\W\d]{1,5}) ?"
)
_SCORED = re.compile(
    rf"(?:{words.SCORING})[率数はが为]*"
    r"(?: (?:is|was|of|at|only|just|about|an?|on|rate|§+))*:? ?約?$"
)
_OTHER, _LIMIT, _ROUGHLY = map(re.compile, (words.OTHER_MEASURE, words.LIMIT, words.ROUGHLY))
_COMMA, _STOP = re.compile(r"[,;、](?!\d)"), re.compile(r"[,;、()§\d]")
_SUITES = re.compile(r"[ -]?(?:\w+ )?(?:suite|tests\b|cell|targets|runs|lines|checks|スイート)")
_MORE = re.compile(r" ?(?:more|fewer|less|higher|lower|better|worse|ahead|behind|[多少高低])")


def passages(sentence: Sentence, names: Names) -> list[Passage]:
    if not sentence.header:
        return [_passage(sentence.spoken, names, f"{sentence.heading} {sentence.plain}")]
    cells = sentence.spoken.split("|")
    found: list[Passage] = []
    row = levels_in(names.mask(sentence.spoken)[1])
    for head, cell in zip(sentence.header.split("|"), cells, strict=False):
        if found and not re.search(r"\d", cell) and not names.mask(cell)[1]:
            continue
        label = f"{cells[1]} | {head}"
        masked, mentions = names.mask(label)
        labelled = levels_in(mentions) if names.mask(head)[1] else row
        # "price" may be a target. Heading a row of arms' scores, it is not their price.
        measure = masked if "%" not in cell else masked.partition("|")[2]
        context = f"{sentence.heading} {sentence.header.strip('| ').partition('|')[0]} {label}"
        own = _passage(cell, names, context, measure)
        found.append(own._replace(text=f"{label} {cell}", label=label, labelled=labelled))
    return found


def _passage(text: str, names: Names, context: str, measure: str = "") -> Passage:
    masked, mentions = names.mask(text)
    figures = [_figure(each, measure) for each in _FIGURE.finditer(masked)]
    return Passage(text, masked, mentions, figures, context=context)


def ends(first: Number, second: Number, interval: tuple[float, float]) -> bool:
    """Whether the two numbers are the ends of the interval, in points or as shares."""
    (a, a_slack), (b, b_slack) = (first, second) if first < second else (second, first)
    low, high = interval
    return (abs(a - 100 * low) <= a_slack and abs(b - 100 * high) <= b_slack) or (
        abs(a - low) <= a_slack and abs(b - high) <= b_slack and min(a_slack, b_slack) < 0.01
    )


def neighbours(text: str) -> Iterator[tuple[Number, Number]]:
    """Each number with the next, if that is near. It is quick enough for a whole draft."""
    for first, second in pairwise(_FIGURE.finditer(text)):
        between = text[first.end() : second.start()]
        if len(between) <= 40:
            (a, a_slack), (b, b_slack) = _number(first), _number(second)
            yield (a, a_slack), (b, b_slack)
            if len(between) > 6:  # Words may carry the signs: "8.4 points worse to 1.3 better".
                yield (-a, a_slack), (b, b_slack)


def _number(match: re.Match[str]) -> Number:
    digits = re.sub(r"(?<!^0),(?=\d{3}(?!\d))", "", match["number"]).replace(",", ".")
    sign = -1 if match["sign"] in ("-", "–") else 1
    return sign * float(digits), 0.5 / 10 ** len(digits.partition(".")[2]) + 1e-9


def _figure(match: re.Match[str], measure: str) -> Figure:
    """`measure` is, for a cell, what its heads say that it holds."""
    (start, end), (value, slack) = match.span(), _number(match)
    before, after = match.string[max(0, start - 40) : start], match.string[end : end + 30]
    total = match["total"] or match["whole"]
    unit = Unit.PERCENT if match["percent"] else Unit.MUTANTS if total else Unit.NONE
    if match["points"] or (match["sign"] and not total):
        unit = Unit.POINTS
    if slack > 0.1 and _ROUGHLY.search(before):
        slack = 2.5 if unit is Unit.PERCENT or value > 20 else 1.0
    scored = bool(_SCORED.search(before)) and not _MORE.match(after)
    behind, ahead = _COMMA.split(before)[-1], _STOP.split(after)[0]
    other = (
        _OTHER.search(ahead[:16] if scored else f"{measure} {behind} {ahead}")
        or _LIMIT.search(behind)
        or (unit in (Unit.NONE, Unit.MUTANTS) and (_SUITES.match(after) or _SUITES.search(measure)))
        or (value == 95 and slack > 0.1 and not (scored or measure))  # Of an interval.
    )
    scoring = scored or bool(re.search(words.SCORING, measure))
    out_of = int(total.replace(",", "")) if total else None
    return Figure(match[0], start, end, value, slack, unit, out_of, scoring, bool(other))
