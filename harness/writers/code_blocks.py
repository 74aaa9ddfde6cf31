"""The fenced code in a reply, as a person reads it, which is not always as Markdown does."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass

from markdown_it import MarkdownIt

from harness.parsing import syntax_tree

# Models indent fences freely, and put them straight after tags such as <answer>.
_MARKDOWN = MarkdownIt().disable(["code", "html_block", "inline"])
_PYTHON = re.compile(r"\s*($|i?py|\S+\.py\b)", re.I)


@dataclass(frozen=True, kw_only=True)
class Block:
    source: str
    introduction: str  # The prose between the block before and this one.
    is_python: bool
    closed: bool
    lines: range  # Of the reply, from 0, fences included.


def blocks(reply: str) -> Iterator[Block]:
    lines, told = reply.split("\n"), 0
    start: int | None = 0
    while start is not None:
        offset, start = start, None
        for token in _MARKDOWN.parse("\n".join(lines[offset:])):
            if token.type != "fence" or not token.map:
                continue
            first, end = (offset + line for line in token.map)
            source, is_python = token.content, bool(_PYTHON.match(token.info))
            closed = end - first - 1 > len(source.removesuffix("\n").split("\n")) - (not source)
            if closed and is_python and _ends_in_a_string(source):
                longer = _past_the_string(lines, first, end, token.markup)
                # Markdown closed it at a fence in a string, so what follows is to be read anew.
                source, end, closed = longer or (source, end, False)
                start = end if longer else None
            yield Block(
                source=source,
                introduction="\n".join(lines[told:first]),
                is_python=is_python,
                closed=closed,
                lines=range(first, end),
            )
            told = end
            if start is not None:
                break


def _past_the_string(
    lines: list[str], first: int, end: int, fence: str
) -> tuple[str, int, bool] | None:
    """The block up to the first fence that is outside a string, its end, and if it is closed."""
    indent = re.compile(f"^ {{0,{lines[first].index(fence)}}}", re.M)
    fences = [n for n in range(end, len(lines)) if lines[n].strip().startswith(fence)]
    for last in [*fences, len(lines)]:
        source = indent.sub("", "\n".join(lines[first + 1 : last])) + "\n"
        if not _ends_in_a_string(source):
            return source, last + 1, last < len(lines)
    return None


def _ends_in_a_string(source: str) -> bool:
    return "unterminated triple-quoted" in str(parsed(source))


def parsed(source: str) -> ast.Module | Exception:
    try:
        return syntax_tree(source)
    except SyntaxError as error:
        return error
