"""Works out whether an edit is confined to statements inside one function, and compiles it."""

import ast
import copy
import warnings
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from importlib.util import decode_source
from types import CodeType
from typing import Any

Function = ast.FunctionDef | ast.AsyncFunctionDef


@dataclass(frozen=True)
class Patch:
    """An edit that changes nothing until one of `lines` runs."""

    lines: range
    span: range  # The lines of the outermost function around it.
    codes: dict[CodeType, CodeType | None]  # New by old; None where there is no counterpart.
    shift: int  # How far the lines after the span move.


class CleanFile:
    """A clean file. Only the edited function is compiled, which is ten times as quick."""

    def __init__(self, path: str) -> None:
        self.path = path
        with open(path, "rb") as file:
            self.content = file.read()
        self._lines = self.content.splitlines(keepends=True)
        self._functions: list[tuple[range, Function, list[ast.ClassDef]]] = []
        self._imports: list[ast.stmt] = []
        self._compiled: dict[range, list[CodeType]] = {}
        # Fragments are read as UTF-8, and lines are counted by their line feeds.
        as_utf8 = self.content.decode("utf-8-sig", "replace").replace("\r\n", "\n")
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            tree = ast.parse(self.content)
        if as_utf8 == decode_source(self.content):
            self._index(tree, [])
        self._statements: dict[int, range] = {}
        for node in ast.walk(tree):  # Outer statements come first.
            if isinstance(node, ast.stmt | ast.ExceptHandler):
                self._statements |= dict.fromkeys(_lines_of(node), _lines_of(node))
        self.code: CodeType | None = None  # Of the whole file, unless compiling it warns.
        with warnings.catch_warnings(), suppress(SyntaxError, Warning):
            warnings.simplefilter("error")
            self.code = compile(self.content, path, "exec", dont_inherit=True)

    def statement_at(self, offset: int) -> range:
        """The lines of the innermost statement on the line that holds this byte."""
        return self._statements.get(self.content.count(b"\n", 0, offset) + 1, range(0))

    def function_at(self, offset: int) -> range:
        """The lines of the outermost function around this byte. Empty if there is none."""
        line = self.content.count(b"\n", 0, offset) + 1
        return next((span for span, *_ in self._functions if line in span), range(0))

    def patch(self, start: int, end: int, replacement: bytes) -> Patch | None:
        """For replacing those bytes. None when the whole module must be imported again."""
        first = self.content.count(b"\n", 0, start) + 1
        last = first + self.content.count(b"\n", start, end)
        for span, function, classes in self._functions:
            if first in span and last in span:
                offset = sum(map(len, self._lines[: span.start - 1]))
                text = b"".join(self._lines[span.start - 1 : span.stop - 1])
                text = text[: start - offset] + replacement + text[end - offset :]
                shift = replacement.count(b"\n") - (last - first)
                # A warning from the compiler is an error under some settings of pytest.
                with warnings.catch_warnings():
                    warnings.simplefilter("error")
                    try:
                        return self._patch(span, function, classes, text, shift)
                    except (SyntaxError, ValueError, RecursionError, Warning):
                        return None
        return None

    def _patch(
        self, span: range, old: Function, classes: list[ast.ClassDef], text: bytes, shift: int
    ) -> Patch | None:
        heading = b"if 1:" if old.col_offset else b""
        body: Any = ast.parse(heading + b"\n" * (span.start - 1) + text).body
        if heading and len(body) == 1 and not body[0].orelse:
            body = body[0].body
        if len(body) != 1 or body[0].col_offset != old.col_offset:
            return None
        statement = _edited_statement(old, body[0])
        if statement is None or statement is old:
            return None
        if span not in self._compiled:
            self._compiled[span] = self._compile(old, classes)
        before, after = self._compiled[span], self._compile(body[0], classes)
        lines = _lines_of(statement)
        # A docstring or a declaration takes effect without ever running.
        if not any(line in lines for code in before for *_, line in code.co_lines()):
            return None
        codes = _pair(before, after, lines, shift)
        return None if codes is None else Patch(lines, span, codes, shift)

    def _compile(self, function: ast.stmt, classes: list[ast.ClassDef]) -> list[CodeType]:
        # Enclosing classes and the module's imports both affect the bytecode.
        for enclosing in reversed(classes):
            shell = copy.copy(enclosing)
            shell.body = [function]
            function = shell
        module = ast.Module([*self._imports, function], [])
        return list(nested(compile(module, self.path, "exec", dont_inherit=True)))

    def _index(self, node: ast.AST, classes: list[ast.ClassDef]) -> None:
        for child in ast.iter_child_nodes(node):
            if isinstance(child, Function):
                self._functions.append((_lines_of(child), child, classes))
            elif isinstance(child, ast.ClassDef):
                self._index(child, [*classes, child])
            elif isinstance(child, ast.Import | ast.ImportFrom) and not classes:
                self._imports.append(child)
            elif not isinstance(child, ast.expr):
                self._index(child, classes)


def first_line(statement: ast.stmt | ast.ExceptHandler) -> int:
    return min(node.lineno for node in [statement, *getattr(statement, "decorator_list", ())])


def _lines_of(statement: ast.stmt | ast.ExceptHandler) -> range:
    first = first_line(statement)
    return range(first, (statement.end_lineno or first) + 1)


def _edited_statement(old: ast.stmt, new: ast.stmt) -> ast.stmt | None:
    """The innermost statement of `old` that holds every difference; None if there is none."""
    found = list(_differences(old, new))
    if not found:
        return None
    if len(found) == 1 and found[0] is not None:
        return _edited_statement(*found[0]) or old
    return old


def _differences(old: Any, new: Any) -> Iterator[tuple[ast.stmt, ast.stmt] | None]:
    """Pairs of directly nested statements that differ, and None for any other difference."""
    if type(old) is not type(new):
        yield None
    elif isinstance(old, ast.AST):
        for name in old._fields:
            yield from _differences(getattr(old, name, None), getattr(new, name, None))
    elif not isinstance(old, list):
        if old != new:
            yield None
    elif len(old) != len(new):
        yield None
    else:
        for a, b in zip(old, new, strict=True):
            if not isinstance(a, ast.stmt):
                yield from _differences(a, b)
            elif any(True for _ in _differences(a, b)):
                yield a, b


def nested(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from nested(constant)


def _pair(
    before: list[CodeType], after: list[CodeType], edited: range, shift: int
) -> dict[CodeType, CodeType | None] | None:
    """Match old code with new. None if the edit changes a scope, which acts at a distance."""
    moved = range(edited.start, edited.stop + shift)
    # Code that the edited statement defines cannot exist before that statement runs.
    codes: dict[CodeType, CodeType | None] = {
        code: None for code in before if code.co_firstlineno in edited
    }
    before = [code for code in before if code.co_firstlineno not in edited]
    after = [code for code in after if code.co_firstlineno not in moved]
    if list(map(_shape, before)) != list(map(_shape, after)):
        return None
    return codes | dict(zip(before, after, strict=True))


def _shape(code: CodeType) -> object:
    scope = set(code.co_varnames), set(code.co_cellvars), code.co_freevars
    return code.co_name, code.co_flags, scope
