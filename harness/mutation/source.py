"""One file of a target: its text, its definitions, and the mutants that fit it."""

import ast
import io
import re
import tokenize
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from importlib.util import decode_source
from itertools import accumulate
from pathlib import Path

from harness.errors import InputError
from harness.model import Mutant, digest, digest_of
from harness.mutation import syntax

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_DEFINITIONS = (*FUNCTIONS, ast.ClassDef)
_WIDE_PRAGMA = re.compile(r"# pragma:.*no mutate[\s:]*(start|end|block)\b")


class SourceFile:
    def __init__(self, path: str, content: bytes, python: Path | None = None) -> None:
        self.path = path
        self.python = python  # The subject's; None for this one.
        try:
            self.text = decode_source(content)
            self.encoding, _ = tokenize.detect_encoding(io.BytesIO(content).readline)
            self.tree = syntax.parse(self.text, python)
        except SyntaxError as error:
            raise self.unreadable(error.lineno or 1, error.msg) from error
        except (ValueError, LookupError) as error:
            raise self.unreadable(1, str(error)) from error
        self.lines = self.text.split("\n")
        self._starts = [0, *accumulate(len(line) + 1 for line in self.lines)]

    def unreadable(self, line: int, why: str) -> InputError:
        return InputError(
            f"{self.path}:{line}: the subject's Python cannot compile this: {why}. Mend it, or "
            "name an interpreter that can in subject.python."
        )

    @property
    def digest(self) -> str:
        """The same whichever line ends a checkout gave the file."""
        return digest(self.text.encode())

    def offset(self, line: int, column: int) -> int:
        return self._starts[line - 1] + column

    def extent(self, node: ast.stmt) -> tuple[int, int]:
        """Where a statement starts and ends in the text. The tree counts columns in bytes."""
        ends = (node.lineno, node.col_offset), (node.end_lineno or 0, node.end_col_offset)
        start, end = (
            self.offset(line, len(self.lines[line - 1].encode()[:column].decode()))
            for line, column in ends
        )
        return start, end

    @cached_property
    def definitions(self) -> list[tuple[str, range]]:
        """Dotted names and their lines, outer before inner. A property has its name twice."""
        found = []
        stack: list[tuple[ast.AST, str]] = [(self.tree, "")]
        while stack:  # Not by recursion: each `elif` is one level deeper.
            node, prefix = stack.pop()
            if isinstance(node, _DEFINITIONS):
                found.append((prefix + node.name, lines_of(node)))
                prefix += f"{node.name}."
            stack += [(child, prefix) for block in blocks_of(node) for child in block][::-1]
        return found

    @cached_property
    def wide_pragmas(self) -> list[int]:
        """The lines whose `# pragma: no mutate` may cover other lines."""
        return [n for n, text in enumerate(self.lines, 1) if _WIDE_PRAGMA.search(text)]

    @cached_property
    def _owners(self) -> dict[int, str]:
        return {line: name for name, lines in self.definitions for line in lines}

    def owner(self, line: int) -> str:
        return self._owners.get(line, "")

    def anchors(self, lines: Iterable[int]) -> dict[int, str]:
        """A name for each line of some whole definitions, which stays the same when they move.

        It is a hash of the definition's name, the line's text, and which such line it is.
        """
        seen: Counter[tuple[str, str]] = Counter()
        anchors = {}
        for line in sorted(lines):
            key = (self.owner(line), self.lines[line - 1])
            seen[key] += 1
            anchors[line] = digest_of([*key, seen[key]])[:12]
        return anchors

    def mutant(
        self, *, id: str, line: int, column: int, find: str, replace: str, **labels: str
    ) -> Mutant:
        before = "\n".join(self.lines[line - 1 : line + find.count("\n")])
        after = before[:column] + replace + before[column + len(find) :]
        diff = [f"-{text}" for text in before.split("\n")]
        diff += [f"+{text}" for text in after.split("\n")]
        return Mutant(
            id=id,
            file=self.path,
            line=line,
            column=column,
            find=find,
            replace=replace,
            function=self.owner(line),
            diff="\n".join(diff),
            **labels,
        )


def shared(old: Sequence[object], new: Sequence[object]) -> int:
    """How many items two sequences have in common at their start."""
    pairs = enumerate(zip(old, new, strict=False))
    return next((n for n, (a, b) in pairs if a != b), min(len(old), len(new)))


def lines_of(node: ast.stmt) -> range:
    """With its decorators."""
    decorators = node.decorator_list if isinstance(node, _DEFINITIONS) else []
    first = min([node.lineno, *(decorator.lineno for decorator in decorators)])
    return range(first, (node.end_lineno or 0) + 1)


def blocks_of(node: ast.AST) -> Iterator[list[ast.stmt]]:
    """The lists of statements directly inside a statement or a module, in order."""
    for field in ("body", "handlers", "cases", "orelse", "finalbody"):
        children = getattr(node, field, [])
        if field in ("handlers", "cases"):
            yield from (clause.body for clause in children)
        elif children:
            yield children
