"""Stored source, made fit to show: its text, its changes, and where its tests are."""

import ast
import difflib
import re
import textwrap
from collections.abc import Iterator, Mapping
from importlib.util import decode_source

from harness.parsing import syntax_tree

_LONGEST = 200_000  # Characters of one text. The record keeps all of it.


def text_of(content: bytes) -> str:
    if b"\0" in content:
        return f"({len(content):,} bytes that are not text)"
    try:
        return decode_source(content)
    except (SyntaxError, UnicodeError, LookupError):
        return re.sub(r"\r\n?", "\n", content.decode(errors="replace"))


def shortened(text: str, longest: int = _LONGEST) -> str:
    if len(text) <= longest:
        return text
    return f"{text[:longest]}\n(The record holds {len(text) - longest:,} more characters.)"


def in_one_line(text: str, longest: int = 60) -> str:
    text = " ".join(text.split())
    return text[:longest] + "…" * (len(text) > longest)


def dedented(diff: str) -> str:
    """A mutant's diff, less the indentation that all of its lines share."""
    lines = diff.split("\n")
    moved = textwrap.dedent("\n".join(line[1:] for line in lines)).split("\n")
    return "\n".join(line[:1] + rest for line, rest in zip(lines, moved, strict=True))


def lines_of(text: str) -> list[str]:
    """As Python numbers them: a form feed ends no line."""
    return text.removesuffix("\n").split("\n") if text else []


def changes(before: Mapping[str, str], after: Mapping[str, str]) -> str:
    """One unified diff of all the files."""
    return "\n".join(
        line
        for name in sorted(before.keys() | after.keys())
        for line in difflib.unified_diff(
            lines_of(before.get(name, "")), lines_of(after.get(name, "")), name, name, lineterm=""
        )
    )


def definitions(source: str) -> dict[str, tuple[int, int]]:
    """The first and last line of each class and function, named as pytest does: "Class::test".

    Empty for source that this Python cannot parse.
    """
    try:
        return dict(_definitions(syntax_tree(source), ""))
    except (SyntaxError, RecursionError):
        return {}


def _definitions(node: ast.AST, prefix: str) -> Iterator[tuple[str, tuple[int, int]]]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef):
            first = min(each.lineno for each in (child, *child.decorator_list))
            yield prefix + child.name, (first, child.end_lineno or child.lineno)
            if isinstance(child, ast.ClassDef):
                yield from _definitions(child, f"{prefix}{child.name}::")
        elif not isinstance(child, ast.expr):
            yield from _definitions(child, prefix)


def find_test(name: str, defined: Mapping[str, tuple[int, int]]) -> tuple[int, int] | None:
    """`name` is a pytest id less its file. An inherited test is found in its base class."""
    path = name.partition("[")[0]
    owner, _, function = path.rpartition("::")
    elsewhere = [lines for each, lines in defined.items() if each.rpartition("::")[2] == function]
    return defined.get(path) or (elsewhere[0] if len(elsewhere) == 1 else defined.get(owner))
