"""Puts a mark on each branch of each function, in a copy of the code, to see which of them run.

A mark is a statement that sets one byte of a shared file. Unlike a tracer it slows nothing else,
and it works in a test's threads and subprocesses too. A set of marks is an int: a bit each.
"""

import ast
from collections.abc import Iterable, Iterator, Mapping

from harness.mutation.source import FUNCTIONS, SourceFile, blocks_of

MODULE = "_harness_marks"


class Marks:
    def __init__(self, sources: Mapping[str, SourceFile]) -> None:
        self.files: dict[str, bytes] = {}  # With their marks. No line moves.
        self.count = 0
        self._lines: dict[str, dict[int, int]] = {}  # By file, the line of each mark.
        for path, source in sources.items():
            statements = sorted(_marked(source.tree), key=source.extent)
            numbered = dict(enumerate(statements, self.count))
            self.count += len(numbered)
            self._lines[path] = {number: each.lineno for number, each in numbered.items()}
            pieces, done = [], 0
            for number, statement in numbered.items():
                start, _ = source.extent(statement)
                pieces += [source.text[done:start], f"__import__('{MODULE}').ran[{number}] = 49; "]
                done = start
            self.files[path] = "".join([*pieces, source.text[done:]]).encode(source.encoding)

    def within(self, spans: Mapping[str, Iterable[range]]) -> int:
        """The marks on these lines, by file."""
        numbers = {
            number
            for path, each in spans.items()
            for span in each
            for number, line in self._lines.get(path, {}).items()
            if line in span
        }
        return sum(1 << number for number in numbers)


def _marked(tree: ast.Module) -> Iterator[ast.stmt]:
    """In functions, the first of each row of simple statements: only those can follow a `;`."""
    waiting: list[tuple[ast.AST, bool]] = [(tree, False)]
    while waiting:  # Not by recursion: each `elif` is one level deeper.
        node, in_function = waiting.pop()
        in_function |= isinstance(node, FUNCTIONS)
        for block in blocks_of(node):
            is_first = True
            for statement in block:
                if any(blocks_of(statement)):
                    waiting.append((statement, in_function))
                    is_first = True
                elif in_function and is_first and not _is_inert(statement):
                    yield statement
                    is_first = False


def _is_inert(statement: ast.stmt) -> bool:
    """Such as a docstring, which must stay first."""
    return isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant)
