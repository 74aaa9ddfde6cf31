"""Tells when two suites are the same tests."""

import ast
from contextlib import suppress

from harness.model import Files, digest
from harness.parsing import syntax_tree


def fingerprint(files: Files) -> list[str]:
    """The same whatever the files' names, comments, layout and line ends."""
    return sorted(_of_file(path, content) for path, content in files.items() if content.strip())


def _of_file(path: str, content: bytes) -> str:
    if path.endswith(".py"):
        with suppress(SyntaxError, ValueError, RecursionError):
            return digest(ast.dump(syntax_tree(content)).encode())
    return digest(content.replace(b"\r\n", b"\n"))
