"""Which mutants change only the wording of a message, or only what is logged.

The statement is parsed before and after the edit, and the two trees are compared. Whatever could
change which exception is raised, or what runs, has no kind: doubt keeps a mutant in the count.
"""

import ast
import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from types import MappingProxyType

from harness.model import Files, Mutant
from harness.mutation import log_calls, rewording, syntax
from harness.mutation.exception_classes import ExceptionClasses, Takes
from harness.mutation.rewording import last_name
from harness.mutation.source import FUNCTIONS, SourceFile, blocks_of, lines_of, shared

MESSAGES, LOGGING = KINDS = ("messages", "logging")
NO_FILES: Files = MappingProxyType({})

_MESSAGE_KEYWORDS = ("message", "msg")
_MOST_DEPTH = 40
_PROSE = re.compile(r"\w[^\w\s]*\s")


@dataclass(frozen=True)
class _Message:
    """An expression whose value is only shown to a person."""

    node: ast.expr
    takes: Takes = Takes.ANYTHING


class Classifier:
    def __init__(self, source: SourceFile, files: Files = NO_FILES) -> None:
        self._source = source
        self._classes = ExceptionClasses(source, files)

    def kinds(self, mutant: Mutant) -> frozenset[str]:
        try:
            return self._kinds(mutant)
        except (SyntaxError, RecursionError):
            return frozenset()

    def _kinds(self, mutant: Mutant) -> frozenset[str]:
        # A hand-written `find` may hold much that it leaves as it is.
        find, replace = mutant.find, mutant.replace
        head = shared(find, replace)
        tail = shared(find[head:][::-1], replace[head:][::-1])
        origin, text = self._source.offset(mutant.line, mutant.column), self._source.text
        start, end = origin + head, origin + len(find) - tail
        for old, scope in self._statements(mutant.line + find.count("\n", 0, head)):
            first, last = self._source.extent(old)
            if not first <= start <= end <= last or any(blocks_of(old)) or _is_too_deep(old):
                continue
            is_logging = log_calls.is_logging(old, self._loggers)
            messages = list(self._messages(old, scope))
            if is_logging or messages:
                edited = text[first:start] + replace[head : len(replace) - tail] + text[end:last]
                [new, *more] = syntax.parse(edited, self._source.python).body or [ast.Pass()]
                if is_logging and not more and log_calls.only_logs_otherwise(old, new):
                    return frozenset([LOGGING])
                if messages and not more and rewording.same(old, new, self._rules(messages)):
                    return frozenset([MESSAGES])
        return frozenset()

    def _statements(self, line: int) -> Iterator[tuple[ast.stmt, ast.AST | None]]:
        """The statements on a line, each with the function that it is in."""
        stack: list[tuple[ast.AST, ast.AST | None]] = [(self._source.tree, None)]
        while stack:
            node, scope = stack.pop()
            scope = node if isinstance(node, FUNCTIONS) else scope
            for block in blocks_of(node):
                for child in block:
                    if (child.end_lineno or 0) >= line and line in lines_of(child):
                        yield child, None if isinstance(node, ast.ClassDef) else scope
                        stack.append((child, scope))

    @cached_property
    def _loggers(self) -> set[str]:
        return log_calls.loggers_of(self._source.tree)

    @staticmethod
    def _rules(messages: list[_Message]) -> Mapping[ast.AST, Callable[[object], bool]]:
        return {message.node: partial(_allows, message) for message in messages}

    def _messages(self, node: ast.AST, scope: ast.AST | None) -> Iterator[_Message]:
        """Those that a statement gives itself, or keeps in a variable for one that does."""
        match node:
            case ast.Assign(targets=[ast.Name(id=name)]) | ast.AugAssign(target=ast.Name(id=name)):
                takes = self._variable_takes(name, scope) if rewording.is_text(node.value) else None
                if takes is not None:
                    yield _Message(node.value, takes)
            case _:
                for message in self._slots(node, scope):
                    held = message.node.id if isinstance(message.node, ast.Name) else None
                    if rewording.is_text(message.node) or (held and _holds_text(held, scope)):
                        yield message
                        return  # Any later text is data, such as a file's name.

    def _slots(self, node: ast.AST, scope: ast.AST | None) -> Iterator[_Message]:
        """Where a statement may have a message."""
        match node:
            case ast.Assert(msg=ast.expr() as text):
                yield _Message(text)
            case ast.Expr(value=ast.Call() as call) if self._is_warning(call.func):
                yield from map(_Message, [*call.args[:1], *_named_messages(call)])
            case ast.Raise(exc=ast.Call() as call) if not _reads_exceptions(scope):
                if (takes := self._classes.takes(last_name(call.func))) is not None:
                    yield from (_Message(a, takes) for a in [*call.args, *_named_messages(call)])

    def _is_warning(self, function: ast.expr) -> bool:
        if isinstance(function, ast.Attribute):
            return function.attr == "warn" and last_name(function.value).endswith("warnings")
        return last_name(function) in self._warn_names

    @cached_property
    def _warn_names(self) -> set[str]:
        return {
            alias.asname or alias.name
            for node in ast.walk(self._source.tree)
            if isinstance(node, ast.ImportFrom) and node.module == "warnings"
            for alias in node.names
            if alias.name == "warn"
        }

    def _variable_takes(self, name: str, scope: ast.AST | None) -> Takes | None:
        """What a local variable may hold, if it is only ever used as a message."""
        nodes = list(ast.walk(scope)) if scope else []
        slots = {m.node: m.takes for node in nodes for m in self._slots(node, scope)}
        uses = []
        for node in nodes:
            match node:
                case ast.Global(names=names) | ast.Nonlocal(names=names) if name in names:
                    return None
                case ast.AugAssign(target=ast.Name(id=id), op=op) if id == name:
                    if not isinstance(op, ast.Add):
                        return None
                    uses.append(Takes.TEXT)
                case ast.Name(id=id, ctx=ast.Load()) if id == name:
                    if node not in slots:
                        return None
                    uses.append(slots[node])
        is_shown = any(getattr(slot, "id", None) == name for slot in slots)
        return min(uses) if is_shown else None


@lru_cache(maxsize=8)
def _is_too_deep(statement: ast.stmt) -> bool:
    """A fixed limit, so that a kind does not depend on how much of the stack is left."""
    level: list[ast.AST] = [statement]
    for _ in range(_MOST_DEPTH):
        level = [child for node in level for child in ast.iter_child_nodes(node)]
    return bool(level)


def _named_messages(call: ast.Call) -> list[ast.expr]:
    return [keyword.value for keyword in call.keywords if keyword.arg in _MESSAGE_KEYWORDS]


def _holds_text(name: str, scope: ast.AST | None) -> bool:
    return scope is not None and any(
        isinstance(node, ast.Assign)
        and last_name(node.targets[0]) == name
        and rewording.is_text(node.value)
        for node in ast.walk(scope)
    )


@lru_cache(maxsize=8)
def _reads_exceptions(scope: ast.AST | None) -> bool:
    """Whether a function raises inside a `try` whose handler decides by what it caught."""
    for node in ast.walk(scope) if scope else ():
        if isinstance(node, ast.Try) and _has(node.body, lambda n: isinstance(n, ast.Raise)):
            for handler in node.handlers:
                decides = _has(
                    handler.body, lambda n: isinstance(n, ast.If | ast.IfExp | ast.Match)
                )
                if handler.name and decides:
                    return True
    return False


def _has(block: list[ast.stmt], test: Callable[[ast.AST], bool]) -> bool:
    return any(test(node) for statement in block for node in ast.walk(statement))


def _allows(message: _Message, new: object) -> bool:
    old = message.node
    if rewording.is_none(new):
        return message.takes is Takes.ANYTHING and rewording.is_inert(old)
    if message.takes is not Takes.PROSE:
        return rewording.is_reworded(old, new)
    texts = [str(node.value) for node in ast.walk(old) if isinstance(node, ast.Constant)]
    return any(map(_PROSE.search, texts)) and rewording.is_reworded(old, new, template=True)
