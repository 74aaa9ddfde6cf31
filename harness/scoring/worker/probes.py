"""Compiles a file so that chosen statements say when they run.

A probe is one call of `set.add`, held as a constant of the code. Unlike a tracer it costs nothing
in code that has none, it adds no name and no frame, and it works in every thread.
"""

import ast
import warnings
from collections.abc import Collection
from types import CodeType
from typing import Any

from .edits import CleanFile, Function, first_line, nested

_PLACEHOLDER = "\0the harness's probe"


class Probed:
    """A clean file with a probe before each statement that begins on one of `lines`."""

    def __init__(self, source: CleanFile, lines: Collection[int]) -> None:
        self.source = source
        self.hits: set[int] = set()  # Lines, since this was last emptied.
        self._lines = lines
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            tree = ast.parse(source.content)
            self._insert(tree)
            template = compile(tree, source.path, "exec", dont_inherit=True)
            clean = source.code or compile(source.content, source.path, "exec", dont_inherit=True)
        self._template = template
        self._code = self._filled(template, source.path)
        ours, theirs = list(nested(self._code)), list(nested(clean))
        alike = list(map(_place, ours)) == list(map(_place, theirs))
        self._clean = dict(zip(map(id, ours), theirs, strict=True)) if alike else {}

    def code(self, spelling: str) -> CodeType:
        """The module's code, for an import that spells the file's path in this way."""
        same = spelling == self.source.path
        return self._code if same else self._filled(self._template, spelling)

    def without_probes(self, code: CodeType) -> CodeType:
        return self._clean.get(id(code), code)

    def _filled(self, code: CodeType, path: str) -> CodeType:
        def filled(value: object) -> object:
            if isinstance(value, CodeType):
                return self._filled(value, path)
            return self.hits.add if isinstance(value, str) and value == _PLACEHOLDER else value

        return code.replace(co_consts=tuple(map(filled, code.co_consts)), co_filename=path)

    def _insert(self, node: ast.AST) -> None:
        for child in ast.iter_child_nodes(node):
            if not isinstance(child, ast.expr) or self._spans_a_line(child):
                self._insert(child)
        for field, block in ast.iter_fields(node):
            if isinstance(block, list) and block and isinstance(block[0], ast.stmt):
                setattr(node, field, self._with_probes(node, block))
        if isinstance(node, ast.Lambda) and node.lineno in self._lines:
            node.body = _probe_then(node.lineno, node.body)  # It may be called in a later test.
        elif isinstance(node, ast.ExceptHandler) and node.lineno in self._lines:
            if node.type:
                node.type = _probe_then(node.lineno, node.type)
            else:
                node.body.insert(0, _probe(node.lineno, node.body[0]))

    def _spans_a_line(self, node: ast.expr) -> bool:
        return any(n in self._lines for n in range(node.lineno, (node.end_lineno or 0) + 1))

    def _with_probes(self, owner: Any, block: list[ast.stmt]) -> list[ast.stmt]:
        # Nothing may come before a docstring or an import from the future.
        can_have_docstring = isinstance(owner, ast.Module | ast.ClassDef | Function)
        heading = int(can_have_docstring and ast.get_docstring(owner, clean=False) is not None)
        heading += sum(isinstance(s, ast.ImportFrom) and s.module == "__future__" for s in block)
        made = block[:heading]
        for index, statement in enumerate(block):
            never_runs = index < heading and isinstance(owner, Function)
            if (line := first_line(statement)) in self._lines and not never_runs:
                made.append(_probe(line, statement))
            if index >= heading:
                made.append(statement)
        return made


def _probe(line: int, beside: ast.stmt) -> ast.Expr:
    return ast.copy_location(ast.Expr(_call(line, beside)), beside)


def _probe_then(line: int, value: ast.expr) -> ast.expr:
    return ast.copy_location(ast.BoolOp(ast.Or(), [_call(line, value), value]), value)


def _call(line: int, beside: ast.stmt | ast.expr) -> ast.Call:
    # The compiler warns of calling a constant outright.
    method = ast.Attribute(ast.Constant(_PLACEHOLDER), "__call__", ast.Load())
    call = ast.Call(method, [ast.Constant(line)], [])
    for node in ast.walk(call):
        if isinstance(node, ast.expr):
            node.lineno = node.end_lineno = beside.lineno
            node.col_offset = node.end_col_offset = beside.col_offset
    return call


def _place(code: CodeType) -> tuple[str, int]:
    return code.co_name, code.co_firstlineno
