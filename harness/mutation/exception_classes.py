"""What an exception's class does with its message, as far as the subject's source shows."""

import ast
import builtins
import re
from enum import IntEnum

from harness.errors import InputError
from harness.model import Files
from harness.mutation.rewording import last_name
from harness.mutation.source import FUNCTIONS, SourceFile


class Takes(IntEnum):
    """What may replace a message with no other effect."""

    PROSE = 1  # Other words for a sentence. A single word may be a code, which something reads.
    TEXT = 2
    ANYTHING = 3


_CARRY_A_VALUE = (StopIteration, StopAsyncIteration, UnicodeError)
_NEED_TEXT = (BaseExceptionGroup, SystemExit)
_STORING = (ast.Name, ast.Attribute, ast.Constant, ast.Starred, ast.JoinedStr, ast.expr_context)


class ExceptionClasses:
    def __init__(self, source: SourceFile, files: Files) -> None:
        self._source = source
        self._files = files
        self._known: dict[str, Takes | None] = {}

    def takes(self, name: str) -> Takes | None:
        """None where the text may be more than a message, or may choose the class."""
        if name not in self._known:
            self._known[name] = Takes.PROSE  # For a class that extends another of the same name.
            self._known[name] = self._look_up(name)
        return self._known[name]

    def _look_up(self, name: str) -> Takes | None:
        if found := _classes(self._source, name):
            return _least([self._of_class(node) for node in found])
        builtin = getattr(builtins, name, None)
        if isinstance(builtin, type) and issubclass(builtin, BaseException):
            if issubclass(builtin, _CARRY_A_VALUE):
                return None
            return Takes.TEXT if issubclass(builtin, _NEED_TEXT) else Takes.ANYTHING
        if not name.lstrip("_")[:1].isupper():
            return None  # A function, which returns what it likes.
        return _least([self._of_class(node) for node in self._elsewhere(name)] or [Takes.PROSE])

    def _elsewhere(self, name: str) -> list[ast.ClassDef]:
        defines = re.compile(rb"class\s+%b\b" % re.escape(name.encode()))
        try:
            return [
                node
                for path, content in self._files.items()
                if path.endswith(".py") and defines.search(content)
                for node in _classes(SourceFile(path, content, self._source.python), name)
            ]
        except InputError:
            return []

    def _of_class(self, node: ast.ClassDef) -> Takes | None:
        limits = [self.takes(last_name(base)) for base in node.bases]
        if node.decorator_list or node.keywords:
            limits.append(Takes.PROSE)
        for member in node.body:
            if isinstance(member, FUNCTIONS) and member.name in ("__new__", "__init__"):
                limits.append(_of_constructor(member))
        return _least(limits or [Takes.ANYTHING])


def _classes(source: SourceFile, name: str) -> list[ast.ClassDef]:
    if f" {name}" not in source.text:
        return []
    return [n for n in ast.walk(source.tree) if isinstance(n, ast.ClassDef) and n.name == name]


def _least(limits: list[Takes | None]) -> Takes | None:
    return None if None in limits else min(limit for limit in limits if limit)


def _of_constructor(function: ast.FunctionDef | ast.AsyncFunctionDef) -> Takes | None:
    parameters = [parameter.arg for parameter in function.args.args[1:]]
    nodes = [node for statement in function.body for node in ast.walk(statement)]
    if function.name == "__new__" or any(_decides_by(node, parameters[:1]) for node in nodes):
        return None
    is_message = parameters[:1] in ([], ["message"], ["msg"])
    return Takes.ANYTHING if is_message and all(map(_only_stores, nodes)) else Takes.PROSE


def _decides_by(node: ast.AST, names: list[str]) -> bool:
    match node:
        case ast.Subscript(slice=read) | ast.Match(subject=read):
            return any(last_name(inner) in names for inner in ast.walk(read))
        case ast.Compare(ops=[op, *_]) if not isinstance(op, ast.Is | ast.IsNot):
            return any(last_name(inner) in names for inner in ast.walk(node))
    return False


def _only_stores(node: ast.AST) -> bool:
    match node:
        case ast.Call(func=function):
            return last_name(function) in ("super", "__init__")
        case ast.Attribute(value=ast.Name(id=owner), attr=attribute):
            return owner == "self" or attribute == "__init__"
        case ast.FormattedValue(format_spec=spec):
            return spec is None
    return isinstance(node, (*_STORING, ast.Expr, ast.Assign, ast.Pass, ast.keyword))
