"""Cuts Markdown or plain text into the sentences that its author speaks in their own voice."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field

QUOTED = "▯"  # Stands in for a quotation or a piece of code.
_LONGEST = 1500  # Characters. A longer sentence is cut, so that no line is slow to read.

_BLOCK = re.compile(r"\s*(?:#{1,6}\s+|[-*+•]\s+(?:\[[ x]\]\s+)?|・|\d+[.)]\s+|(?=\|))")
_LABELLED = re.compile(r"[\s>*_]*(?:\[!\w+\]|[\w/;-]+(?: [\w/-]+){0,2}[*_]* ?[:：])")
_QUOTATION = re.compile(
    r'"[^"]{0,400}"|[“„][^“”]{0,400}[“”]|«[^«»]{0,400}»|[「『][^「『』」]{0,400}[』」]|`[^`]{1,400}`'
    r"|~~[^~]{1,400}~~|(?<!\w)['‘](?=\S)(?:[^'‘’]|['’](?=[a-z])){1,400}['’](?!\w)"
)
_END = re.compile(
    r"[.!?](?<!\bvs.)(?<!\be\.g.)(?<!\bi\.e.)(?<!\bc[fa].)(?<!\bapprox.)[*_)]{0,4}(?:\s+|$)"
    r"|[。！？]+|．(?!\d)"
)
# Quotation marks round one's own conclusion are emphasis.
_ADOPTED = re.compile(
    r"(?i)(?:\b(?:conclusion|verdict|result|answer)(?::| is| was)|\bare|(?:結論|判定)[は:])[ *、]*$"
)
_SPELLINGS = {"n't": " not", "can't": "can not", "cannot": "can not", "won't": "will not"}
_SPELLINGS |= {"'re": " are", "'ve": " have", "'ll": " will", "i'm": "i am"}
_SPELLINGS |= {f"{word}'s": f"{word} is" for word in ("it", "there", "that", "what", "here")}
_SPELLED = re.compile(
    "|".join(_SPELLINGS) + r"|\]\([^()\s]*\)|https?://[!-~]+|</?(?:b|i|em|strong|p|br|li|td)>"
    r"|[*`\\]+|(?<![a-z0-9_])_+|_(?![a-z0-9])"
)


@dataclass(unsafe_hash=True, slots=True)
class Sentence:
    """A repeat is equal to the first, wherever it stands, so that it need be read only once."""

    line: int = field(compare=False)  # Where it starts, from 1.
    text: str  # As written.
    plain: str  # In lower case, without markup or contractions.
    spoken: str  # `plain`, with QUOTED for whatever is quoted.
    paragraph: int = field(compare=False)  # Shared within a paragraph, list item or table row.
    heading: str  # The heading above, or the line that leads into its list, like `plain`.
    header: str = ""  # For a table row: the table's first row, like `plain`.


def sentences(text: str, names: Collection[str] = ()) -> list[Sentence]:
    """`names` are in lower case. To put one in quotation marks is not to quote anyone."""
    found = []
    heading = lead = header = ""
    for paragraph, block in enumerate(_blocks(text)):
        first = block[0][1].lstrip()
        joined, starts = _join(block)
        is_row = first.startswith("|")
        if first.startswith("#"):
            heading, lead = normal(joined[:_LONGEST]), ""
        above = (_BLOCK.match(first) and lead) or heading
        for start, end in [(0, _LONGEST)] if is_row else _spans(joined):
            written = joined[start:end].strip()
            line = block[bisect_right(starts, start) - 1][0]
            unquoted = _QUOTATION.sub(lambda quoted: _unquote(quoted, names), written)
            plain = normal(written)
            spoken = plain if unquoted == written else normal(unquoted)
            found.append(Sentence(line, written, plain, spoken, paragraph, above, header * is_row))
        header = (header or found[-1].plain) if is_row else ""
        if joined and not _BLOCK.match(first):
            leads = found[-1].plain.endswith(":") or re.fullmatch(r"\*\*[^*]+\*\*", joined)
            lead = found[-1].plain if leads else ""
    return found


def normal(text: str) -> str:
    """One spelling for what can be typed in several ways."""
    text = unicodedata.normalize("NFKC", text.replace("，", ", ")).lower().replace("’", "'")
    text = re.sub(r"[−‐‑]|(?:minus |マイナス)(?=\d)", "-", text)
    return " ".join(_SPELLED.sub(lambda found: _SPELLINGS.get(found[0], ""), text).split())


def visible(text: str) -> str:
    """Without HTML comments, and with its lines where they were."""
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return re.sub(r"(?s)<!--(?:(?!<!--).)*?-->", lambda found: "\n" * found[0].count("\n"), text)


def _blocks(text: str) -> Iterator[list[tuple[int, str]]]:
    """Numbered lines that belong together. Fenced code and unlabelled quotations are left out."""
    block: list[tuple[int, str]] = []
    text, callout = visible(text), False
    fenced = _fenced_lines(text)
    for number, line in enumerate(text.split("\n"), 1):
        # Not as Markdown has it, where a quotation would also hide the plain line below it.
        quoted = line.lstrip().startswith(">")
        callout = quoted and (callout or bool(_LABELLED.match(line)))
        if quoted or number in fenced:
            line = line.lstrip("> \t") if callout and number not in fenced else ""
        last = block[-1][1].lstrip() if block else ""
        # A labelled line under another is an item of its own, not the rest of a wrapped sentence.
        item = _BLOCK.match(line) or (_LABELLED.match(line) and _LABELLED.match(last))
        if block and (item or last.startswith(("#", "|")) or not line.strip()):
            yield block
            block = []
        if line.strip():
            block.append((number, line))
    if block:
        yield block


def _fenced_lines(text: str) -> set[int]:
    """From 1. A fence that never closes is passed over: it would hide all that follows it."""
    if "```" not in text and "~~~" not in text:
        return set()
    from markdown_it import MarkdownIt  # Too slow to import at each of the hook's stops.

    tokens = MarkdownIt().disable(["code", "html_block", "inline"]).parse(f"{text}\n")
    fences = [(range(*it.map), it.content) for it in tokens if it.type == "fence" and it.map]
    return {n + 1 for lines, code in fences if len(lines) == code.count("\n") + 2 for n in lines}


def _join(block: list[tuple[int, str]]) -> tuple[str, list[int]]:
    """The block on one line, and where each of its lines starts."""
    joined, starts = "", []
    for _, line in block:
        marker = _BLOCK.match(line)
        line = line[marker.end() if marker else 0 :].strip()
        if joined and min(joined[-1], line[:1]) < "、":  # Japanese and Chinese have no spaces.
            joined += " "
        starts.append(len(joined))
        joined += line
    return joined, starts


def _spans(text: str) -> Iterator[tuple[int, int]]:
    start = 0
    for end in (*(stop.end() for stop in _END.finditer(_QUOTATION.sub(_mask, text))), len(text)):
        yield from ((at, min(at + _LONGEST, end)) for at in range(start, end, _LONGEST))
        start = end


def _mask(quotation: re.Match[str]) -> str:
    """Hide the stops inside a quotation, but for one that also ends the sentence round it."""
    after = quotation.string[quotation.end() : quotation.end() + 3]
    ends = quotation[0][-2] in ".!?" and re.match(r"\s+[A-Z]", after)
    return QUOTED * (len(quotation[0]) - 1) + ("." if ends else QUOTED)


def _unquote(quotation: re.Match[str], names: Collection[str]) -> str:
    inside, start = quotation[0][1:-1].strip(), quotation.start()
    own = inside.lower().split("/")[0] in names or re.fullmatch(r"[-−+\d\s.,%/\[\]]+", inside)
    return inside if own or _ADOPTED.search(quotation.string, max(0, start - 30), start) else QUOTED
