"""One file of a target: its text, its definitions, and the mutants that fit it."""

import ast
import warnings
from collections.abc import Iterator
from functools import cached_property
from importlib.util import decode_source

from harness.errors import InputError
from harness.model import Mutant, digest

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


def parse(text: str) -> ast.Module:
    with warnings.catch_warnings(action="ignore"):  # Such as for a bad escape in the subject.
        return ast.parse(text)


class SourceFile:
    def __init__(self, path: str, content: bytes) -> None:
        self.path = path
        try:
            self.text = decode_source(content)
            self.tree = parse(self.text)
        except (SyntaxError, ValueError) as error:
            raise InputError(
                f"{path} is not Python that this interpreter can read: {error}. Mend it, or run "
                "harness on a Python as new as the subject's."
            ) from error
        self.lines = self.text.split("\n")

    @property
    def digest(self) -> str:
        """The same whichever line ends a checkout gave the file."""
        return digest(self.text.encode())

    @cached_property
    def definitions(self) -> list[tuple[str, range]]:
        """Dotted names and their lines, outer before inner. A property has its name twice."""
        return list(_definitions(self.tree, ""))

    @cached_property
    def _owners(self) -> dict[int, str]:
        return {line: name for name, lines in self.definitions for line in lines}

    def mutant(
        self, *, id: str, line: int, column: int, find: str, replace: str, operator: str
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
            operator=operator,
            function=self._owners.get(line, ""),
            diff="\n".join(diff),
        )

    def syntax_error(self, mutant: Mutant) -> str | None:
        """Why the mutated file would not compile. Every suite would catch such a mutant."""
        # Only the enclosing top-level statement is compiled, which keeps long files quick.
        starts = [_first_line(node) for node in self.tree.body if node.col_offset == 0]
        end = mutant.line + mutant.find.count("\n")
        first = max((line for line in starts if line <= mutant.line), default=1)
        last = min((line - 1 for line in starts if line > end), default=len(self.lines))
        after = [text[1:] for text in mutant.diff.split("\n") if text.startswith("+")]
        lines = [*self.lines[first - 1 : mutant.line - 1], *after, *self.lines[end:last]]
        try:
            with warnings.catch_warnings(action="ignore"):
                compile("\n".join(lines), self.path, "exec", dont_inherit=True)
        except SyntaxError as error:
            return error.msg
        return None


def _first_line(node: ast.stmt) -> int:
    decorators = node.decorator_list if isinstance(node, _DEFINITIONS) else []
    return min([node.lineno, *(decorator.lineno for decorator in decorators)])


def _definitions(node: ast.AST, prefix: str) -> Iterator[tuple[str, range]]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, _DEFINITIONS):
            yield prefix + child.name, range(_first_line(child), (child.end_lineno or 0) + 1)
            yield from _definitions(child, f"{prefix}{child.name}.")
        elif not isinstance(child, ast.expr):
            yield from _definitions(child, prefix)
