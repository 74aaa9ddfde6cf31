"""Cuts Markdown or plain text into the sentences that its author speaks in their own voice."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Collection, Iterator
from typing import NamedTuple

QUOTED = "▯"
"""Stands in for a quotation or a piece of code."""

_FENCE = re.compile(r"\s*(`{3,}(?=[^`]*$)|~{3,})")
_BLOCK = re.compile(r"\s*(?:#{1,6}\s+|[-*+•]\s+(?:\[[ x]\]\s+)?|・|\d+[.)]\s+|(?=\|))")
_CALLOUT = (
    r"(?i)[\s>*_]*(?:\[!\w+\]|[\w ]{0,12}(?:conclusion|summary|result|verdict|finding|takeaway"
    r"|bottom line|tl;?dr|note|update|headline|upshot|recommendation|answer|in short"
    r"|結論|要約|要点|要旨|結果|まとめ|総括|総評|所見|知見|判定|所感|ポイント|注"
    r"|推奨)s?[*_]*\s*[:：])"
)
_QUOTATION = re.compile(
    r'"[^"]*"|“[^”]*”|「[^」]*」|『[^』]*』|`+[^`]+`+|~~[^~]+~~'
    r"|(?<![A-Za-z0-9])['‘](?=\S)(?:[^'’]|['’](?=[a-z]))+['’](?![A-Za-z0-9])"
)
_END = re.compile(
    r"(?<!\bvs)(?<!\be\.g)(?<!\bi\.e)(?<!\bcf)(?<!\bapprox)[.!?]+[*_)]*(?:\s+|$)|[。！？]+|．(?!\d)"
)
# Quotation marks round one's own conclusion are emphasis.
_ADOPTED_BEFORE = (
    r"(?i)(?:\b(?:conclusion|verdict|result|answer|finding|outcome|takeaway|bottom line|summary)s?"
    r"(?: (?:is|was|are|were|came back(?: as)?|reads))?:?(?: (?:simply|clearly|a clear|therefore))?"
    r"|\b(?:we|i) (?:can (?:now |safely )?)?(?:conclude|report|found|find)(?: that)?"
    r"|\b(?:are|is|were|was))[\s*]*$"
    r"|(?:結論|判定|結果|答え)(?:は|:|としては)[、\s*]*$"
)
_ADOPTED_AFTER = (
    r"(?:という|との)(?:結果|結論|判定)(?:です|でした|だ|であ|[にと]な[っり]|に(?:至|達し)|が(?:出"
    r"|得られ)|を得)"
    r"|と(?:言え|いえ|結論(?:でき|し|づけ|付け))(?:る|ます|ました|た)"
)


class Sentence(NamedTuple):
    line: int  # Where it starts, from 1.
    text: str  # As written.
    plain: str  # In lower case, without markup or contractions.
    spoken: str  # `plain`, with QUOTED for whatever is quoted.
    paragraph: int  # Sentences of one paragraph, list item or table row share this.
    heading: str  # The nearest heading above, like `plain`.
    header: str = ""  # For a table row: the table's first row, like `plain`.

    @property
    def japanese(self) -> bool:
        """An English sentence may hold a Japanese name, which has no hiragana."""
        if any("ぁ" <= letter <= "ん" for letter in self.spoken):
            return True
        english = {"the", "is", "are", "was", "were", "as", "than"} & set(self.spoken.split())
        return not english and any("ァ" <= letter <= "鿿" for letter in self.spoken)


def sentences(text: str, names: Collection[str] = ()) -> list[Sentence]:
    """`names` are in lower case. To put one in quotation marks is not to quote anyone."""
    found = []
    heading = header = ""
    for paragraph, block in enumerate(_blocks(text)):
        first = block[0][1].lstrip()
        joined, starts = _join(block)
        is_row = first.startswith("|")
        if first.startswith("#"):
            heading = normal(joined)
        for start, end in [(0, len(joined))] if is_row else _spans(joined):
            written = joined[start:end].strip()
            line = block[bisect_right(starts, start) - 1][0]
            spoken = normal(_QUOTATION.sub(lambda quoted: _unquote(quoted, names), written))
            above = header if is_row else ""
            found.append(
                Sentence(line, written, normal(written), spoken, paragraph, heading, above)
            )
        header = (header or normal(joined)) if is_row else ""
    return found


def normal(text: str) -> str:
    """One spelling for what can be typed in several ways."""
    text = unicodedata.normalize("NFKC", text).lower().replace("’", "'").replace("−", "-")
    text = re.sub(r"\]\([^)\s]*\)|https?://[!-~]+|</?(?:b|i|em|strong|p|br|li|td)>", " ", text)
    text = re.sub(r"[*`]+|(?<![a-z0-9])_+|_+(?![a-z0-9])", "", text)
    text = re.sub(r"\bcan(?:'t|not)\b", "can not", text).replace("won't", "will not")
    text = text.replace("n't", " not").replace("'re", " are").replace("'ve", " have")
    text = re.sub(r"\b(it|there|that|what|here)'s", r"\1 is", text)
    return " ".join(text.replace("'ll", " will").replace("i'm", "i am").split())


def _blocks(text: str) -> Iterator[list[tuple[int, str]]]:
    """Numbered lines that belong together. Fenced code and block quotations are left out."""
    block: list[tuple[int, str]] = []
    lines = text.removeprefix("\ufeff").replace("\r\n", "\n").split("\n")
    fenced_until, callout = 0, False
    for number, line in enumerate(lines, 1):
        if number > fenced_until and (fence := _FENCE.match(line)):
            # A fence that never closes would hide all that follows it.
            closers = (
                n for n in range(number, len(lines)) if lines[n].strip().startswith(fence[1])
            )
            fenced_until = next(closers, number - 1) + 1
        if line.lstrip().startswith(">"):
            callout = callout or bool(re.match(_CALLOUT, line))
            line = line.lstrip("> \t") if callout else ""
        else:
            callout = False
        if number <= fenced_until:
            line = ""
        alone = block and block[0][1].lstrip().startswith(("#", "|"))
        if block and (alone or not line.strip() or _BLOCK.match(line) or _new_line(block, line)):
            yield block
            block = []
        if line.strip():
            block.append((number, line))
    if block:
        yield block


def _new_line(block: list[tuple[int, str]], line: str) -> bool:
    """Whether `line` is a labelled item of its own, rather than the rest of a wrapped sentence."""
    labelled = re.match(r"\s*\**[\w/-]+(?: [\w/-]+){0,2}\**[:：]", line)
    return bool(labelled and re.search("[:：]", block[-1][1]))


def _join(block: list[tuple[int, str]]) -> tuple[str, list[int]]:
    """The block on one line, and where each of its lines starts."""
    joined, starts = "", []
    for _, line in block:
        marker = _BLOCK.match(line)
        line = line[marker.end() if marker else 0 :].strip()
        if joined and (joined[-1].isascii() or line[:1].isascii()):
            joined += " "
        starts.append(len(joined))
        joined += line
    return joined, starts


def _spans(text: str) -> Iterator[tuple[int, int]]:
    masked = _QUOTATION.sub(_mask, text)
    start = 0
    for end in _END.finditer(masked):
        yield start, end.end()
        start = end.end()
    if text[start:].strip():
        yield start, len(text)


def _mask(quotation: re.Match[str]) -> str:
    """Hide the stops inside a quotation, but for one that also ends the sentence round it."""
    ends = quotation[0][-2] in ".!?" and re.match(
        r"\s+[A-Z]", quotation.string[quotation.end() : quotation.end() + 3]
    )
    return QUOTED * (len(quotation[0]) - 1) + ("." if ends else QUOTED)


def _unquote(quotation: re.Match[str], names: Collection[str]) -> str:
    inside = quotation[0].strip("`")[1:-1] if quotation[0][0] != "`" else quotation[0].strip("`")
    if inside.lower().split("/")[0] in names or re.fullmatch(r"[-+\d\s.,%/\[\]]+", inside):
        return inside
    before = quotation.string[max(0, quotation.start() - 60) : quotation.start()]
    after = quotation.string[quotation.end() : quotation.end() + 60]
    adopted = re.search(_ADOPTED_BEFORE, before) or re.match(_ADOPTED_AFTER, after)
    return inside if adopted and not quotation[0].startswith("~") else QUOTED
