"""Finds the test file in a chat model's reply."""

import ast
import re
import textwrap
from dataclasses import dataclass

_BLOCK = re.compile(
    r"^(?P<indent>[ \t]*)(?P<fence>`{3,}|~{3,})(?P<language>[^`\n]*)\n"
    r"(?P<code>.*?)(?P<end>^(?P=indent) {0,3}(?P=fence)[`~]*[ \t]*$|\Z)",
    re.M | re.S,
)
_PYTHON = re.compile(r"\s*($|py|\S+\.py\b)", re.I)
_TEST = re.compile(r"^[ \t]*((async )?def test|class Test)", re.M)
_FIXTURE = re.compile(r"^@(pytest\.)?fixture", re.M)


@dataclass(frozen=True)
class TestCode:
    source: str  # Empty when the reply defines no test.
    unclosed: bool = False  # The reply ends inside code.


def extract(reply: str) -> TestCode:
    """The blocks that hold tests, fixtures or only imports, joined.

    Other blocks are left out: a quoted copy of the target would shadow the real one.
    """
    reply = reply.replace("\r\n", "\n")
    if _TEST.search(reply) and _statements(reply):  # Bare code, which may hold fences in strings.
        return TestCode(reply.strip() + "\n", unclosed=True)
    blocks = list(_BLOCK.finditer(reply))
    sources = [
        textwrap.dedent(block["code"]) if block["indent"] else block["code"]
        for block in blocks
        if _PYTHON.match(block["language"])
    ]
    kept = [s for s in sources if _TEST.search(s) or _FIXTURE.search(s) or _only_imports(s)]
    source = "\n\n".join(each.strip("\n") + "\n" for each in kept)
    return TestCode(source if _TEST.search(source) else "", bool(blocks) and not blocks[-1]["end"])


def _statements(source: str) -> list[ast.stmt]:
    try:
        return ast.parse(source).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []


def _only_imports(source: str) -> bool:
    statements = _statements(source)
    return bool(statements) and all(isinstance(s, ast.Import | ast.ImportFrom) for s in statements)
