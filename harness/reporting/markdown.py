"""The report as GitHub-flavoured Markdown, for a pull request: one screenful, then folds."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import assert_never

from harness.reporting import document as doc
from harness.reporting.evidence import Evidence
from harness.reporting.plots import Plot
from harness.reporting.sections import sections, summary

_MOST_ROWS = 30
_MOST_CARDS = 10
_MOST_LINES = 30
_LONGEST_LISTING = 2000
_MARKUP = re.compile(
    r"""
      [\\`*\[\]<>|&~$#]
    | (?<![^\W_])_ | _(?![^\W_])  # Inside a word, an underscore is only that.
    | :(?=//) | (?<=www)\.        # GitHub makes links of bare addresses.
    """,
    re.VERBOSE | re.IGNORECASE,
)
_LIST_MARKER = re.compile(r"^(?=[-+])|^\d+(?=[.)]( |$))")


def render(evidence: Evidence) -> str:
    parts = list(_summary(summary(evidence)))
    for section in sections(evidence):
        parts += _fold(f"{section.title} (count {evidence.count.number})", section.blocks)
    return "\n\n".join(parts) + "\n"


def _summary(top: doc.Summary) -> Iterator[str]:
    yield f"# {_line(top.name)}: report on count {top.count}"
    yield from _blocks(map(doc.Alert, top.warnings))
    yield _line((doc.Strong(f"{top.standing.text}:"), f" {top.headline}"))
    if top.bars:
        rows = [(bar.name, bar.figure, bar.note) for bar in top.bars]
        yield from _table(doc.Table(("", top.scale, ""), rows, numeric=(1,)))
    if top.details:
        yield from _blocks([doc.Bullets(top.details)])
    yield f"**Next:** {_line(top.next)}"
    yield from _blocks(map(doc.Alert, top.notices))
    yield f"**Gate {top.gate}.** {_line(top.gate_means)}"
    yield "\n".join(
        f"- {_line(each.name)} passed: {_line(each.figure)}."
        if each.passed
        else f"- {_line(each.name)} **failed**: {_line(each.figure)}. {_line(each.detail)}"
        for each in top.checks
    )
    if top.statement:
        yield f"**The plan expected:** {_line(top.statement)}"
    yield _line(top.provenance)


def _fold(title: doc.Text, blocks: Iterable[doc.Block]) -> Iterator[str]:
    if inner := list(_blocks(blocks)):
        yield f"<details><summary>\n\n{_line(title)}\n\n</summary>"
        yield from inner
        yield "</details>"


def _listing(text: str, language: str) -> str:
    lines = text.rstrip().split("\n")
    kept = "\n".join(lines[:_MOST_LINES])[:_LONGEST_LISTING]
    fence = _fence(kept, shortest=3)
    more = "\n\nThe rest is in the HTML report." if kept != text.rstrip() else ""
    return f"{fence}{language}\n{kept}\n{fence}{more}"


def _blocks(blocks: Iterable[doc.Block]) -> Iterator[str]:
    for block in blocks:
        match block:
            case doc.Heading(text):
                yield f"### {_line(text)}"
            case doc.Paragraph(text) | doc.Caption(text):
                yield _line(text)
            case doc.Alert(text):
                yield f"> {_line(text)}"
            case doc.Bullets(items):
                yield "\n".join(f"- {_line(item)}" for item in items)
            case doc.Table():
                yield from _table(block)
            case doc.Cards(cards):
                yield from _blocks(cards[:_MOST_CARDS])
                yield from _left_out(cards[_MOST_CARDS:])
            case doc.Only(on, inner):
                yield from _blocks(inner if on == "markdown" else ())
            case doc.Facts(facts):
                named = [(doc.Strong(f"{name}:"), " ", *doc.spans(value)) for name, value in facts]
                yield from _blocks([doc.Bullets(named)])
            case doc.Listing(text, language):
                yield _listing(text, language)
            case doc.Card(heading, inner):
                yield f"### {_line(heading)}"
                yield from _blocks(inner)
            case doc.Fold(title, inner):
                yield from _fold(title, inner)
            case Plot() | doc.Picture() | doc.Explorer() | doc.Source():
                pass
            case _:
                assert_never(block)


def _table(table: doc.Table) -> Iterator[str]:
    rule = ["---:" if i in table.numeric else "---" for i in range(len(table.head))]
    head, *rows = (
        [_line(cell, in_table=True) for cell in row]
        for row in (table.head, *table.rows[:_MOST_ROWS])
    )
    yield "\n".join(f"| {' | '.join(cells)} |" for cells in (head, rule, *rows))
    yield from _left_out(table.rows[_MOST_ROWS:])


def _left_out(rest: Sequence[object]) -> Iterator[str]:
    if rest:
        yield f"{len(rest):,} more are in the HTML report."


def _line(text: doc.Text, *, in_table: bool = False) -> str:
    line = "".join(_span(span, in_table) for span in doc.spans(text)).strip()
    return line if in_table else _LIST_MARKER.sub(r"\g<0>\\", line)


def _span(span: doc.Span, in_table: bool) -> str:
    if isinstance(span, doc.Link):
        span = "" if span.aside else span.text
    text = re.sub(r"\s+", " ", span if isinstance(span, str) else span.text)
    if isinstance(span, doc.Code) and text.strip():
        fence, pad = _fence(text, shortest=1), " " * ("`" in text)
        # A table is cut into cells before its code is read.
        return fence + pad + (text.replace("|", r"\|") if in_table else text) + pad + fence
    # A joiner, which has no width, keeps "@name" from notifying anyone.
    text = _MARKUP.sub(r"\\\g<0>", text).replace("@", "@&#8288;")
    return text if isinstance(span, str | doc.Code) else f"**{text.strip()}**"


def _fence(code: str, shortest: int) -> str:
    return "`" * max([shortest, *(len(run) + 1 for run in re.findall("`+", code))])
