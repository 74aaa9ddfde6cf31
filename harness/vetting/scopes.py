"""What the names in a suite stand for, and expressions with those names written out."""

import ast
import builtins
import posixpath
import sys
from collections import ChainMap
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from harness.model import digest_of
from harness.vetting.constants import as_written, elements_of, truth_of, value_of
from harness.vetting.parsing import DEEPEST
from harness.vetting.syntax import Function, SuiteFile, last_name, make_call

_LARGEST_VALUE = 400  # Nodes.
_LARGEST_TABLE = 20_000


@dataclass(frozen=True, eq=False)
class Definition:
    node: Function
    file: str
    scope: "Scope"
    method: bool = False

    def decorator(self, name: str) -> ast.expr | None:
        return next((d for d in self.node.decorator_list if last_name(d) == name), None)

    @property
    def parameters(self) -> list[str]:
        names = [argument.arg for argument in (*self.node.args.posonlyargs, *self.node.args.args)]
        return names[self.method and not self.decorator("staticmethod") :]


@dataclass(frozen=True)
class Imported:
    """A module. One of the suite's own has a scope."""

    scope: "Scope | None" = None


Scope = ChainMap[str, ast.expr | Definition | Imported]


class Imports:
    """Resolves a suite's imports, and remembers where each name came from."""

    def __init__(self, sources: list[SuiteFile]) -> None:
        self.scopes: dict[str, Scope] = {source.path: ChainMap() for source in sources}
        self.standard = set(dir(builtins))  # Names that cannot lead to the subject.
        self.foreign: set[str] = set()  # Names from the subject, or from its dependencies.

    def own_file(self, module: str) -> str | None:
        name = f"{module.rpartition('.')[2]}.py"
        return next((path for path in self.scopes if posixpath.basename(path) == name), None)

    def bind(self, statement: ast.Import | ast.ImportFrom, scope: Scope) -> None:
        for alias in statement.names:
            module = alias.name if isinstance(statement, ast.Import) else statement.module or ""
            top = module.partition(".")[0]
            standard = top in sys.stdlib_module_names or top == "pytest"
            own = None if standard else self.own_file(module or alias.name)
            name = alias.asname or alias.name.partition(".")[0]
            if own and (isinstance(statement, ast.Import) or not module):
                scope[name] = Imported(self.scopes[own])
            elif own and alias.name == "*":
                scope.update(self.scopes[own])
            elif own and alias.name in self.scopes[own]:
                scope[name] = self.scopes[own][alias.name]
            elif standard:
                self.standard.add(alias.name.partition(".")[0])
                scope[name] = ast.Name(alias.name.partition(".")[0])
                if isinstance(statement, ast.Import) and top == "re":
                    scope[name] = Imported()
            else:
                self.foreign.add(alias.name)
                scope[name] = (
                    Imported() if isinstance(statement, ast.Import) else ast.Name(alias.name)
                )


def look_up(node: ast.expr, scope: Scope) -> ast.expr | Definition | Imported | None:
    match node:
        case ast.Name(id=name):
            return scope.get(name)
        case ast.Attribute(value=ast.Name(id="self" | "cls"), attr=name):
            return scope.get(f"self.{name}")
        case ast.Attribute(value=ast.Name(id=owner), attr=name):
            module = scope.get(owner)
            if isinstance(module, Imported):
                return module.scope.get(name) if module.scope else ast.Name(name)
            return scope.get(f"{owner}.{name}")
    return None


Inliner = Callable[[Definition, ast.Call], ast.expr | None]


def written_out(node: Any, scope: Scope, inline: Inliner | None) -> Any:
    """A copy of an expression with variables replaced by their values, and helpers by results."""
    if isinstance(node, list):
        return [written_out(item, scope, inline) for item in node]
    if not isinstance(node, ast.AST) or isinstance(node, ast.Constant) or not node._fields:
        return node
    if isinstance(node, ast.Name | ast.Attribute):
        found = look_up(node, scope)
        if isinstance(found, ast.expr):
            return found
        if isinstance(found, Definition):
            return ast.Name(found.node.name)
    if isinstance(node, ast.Await):
        return written_out(node.value, scope, inline)
    if isinstance(node, ast.NamedExpr):
        scope[node.target.id] = written_out(node.value, scope, inline)
        return scope[node.target.id]
    match node:
        case ast.ListComp(elt=item, generators=[ast.comprehension(ifs=[]) as loop]):
            if elements := elements_of(written_out(loop.iter, scope, None)):
                items = []
                for element in elements:
                    bind(loop.target, element, inner := scope.new_child())
                    items.append(written_out(item, inner, inline))
                return _bounded(ast.List(items))
        case ast.JoinedStr(values=parts):
            # Before Python 3.12, not every expression can be written inside an f-string.
            fields = [p.value if isinstance(p, ast.FormattedValue) else p for p in parts]
            return make_call("format", *written_out(fields, scope, inline))
    if own := list(_own_variables(node)):
        # Its body runs later, or many times, so helpers in it stay calls.
        scope, inline = scope.new_child({name: ast.Name(name) for name in own}), None
    elif isinstance(node, ast.Lambda):
        inline = None
    copy = type(node)(**{k: written_out(v, scope, inline) for k, v in ast.iter_fields(node)})
    match copy:
        case ast.Call():
            _spread(copy)
            callee = look_up(node.func, scope)
            if inline and isinstance(callee, Definition):
                return inline(callee, copy) or copy
        case ast.IfExp(test=test) if (truth := truth_of(test)) is not None:
            return copy.body if truth else copy.orelse
        case ast.Subscript(value=ast.Tuple(elts=items) | ast.List(elts=items), slice=index):
            at = value_of(index)
            if isinstance(at, int) and -len(items) <= at < len(items):
                return items[at]
    return copy


def _own_variables(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.Lambda):
        yield from (inner.arg for inner in ast.walk(node.args) if isinstance(inner, ast.arg))
    for generator in getattr(node, "generators", ()):
        yield from (inner.id for inner in ast.walk(generator.target) if isinstance(inner, ast.Name))


def _spread(call: ast.Call) -> None:
    """Turn `f(*(1, 2), **{"a": 3})` into `f(1, 2, a=3)`."""
    arguments: list[ast.expr] = []
    for given in call.args:
        spread = elements_of(given.value) if isinstance(given, ast.Starred) else None
        arguments += [given] if spread is None else spread
    keywords: list[ast.keyword] = []
    for keyword in call.keywords:
        table = as_written(keyword.value)
        if keyword.arg is None and isinstance(table, ast.Dict):
            names = [value_of(key) for key in table.keys]
            if all(isinstance(name, str) for name in names):
                keywords += map(ast.keyword, names, table.values)
                continue
        keywords.append(keyword)
    call.args, call.keywords = arguments, keywords


def _bounded(value: ast.expr) -> ast.expr:
    """Values built from values could double at each step, so a large one becomes a name."""
    limit = _LARGEST_VALUE if elements_of(value) is None else _LARGEST_TABLE
    level: list[ast.AST] = [value]
    seen: list[ast.AST] = []
    for _ in range(DEEPEST):
        seen += level
        level = [child for node in level for child in ast.iter_child_nodes(node)]
        if not level:
            return value
        if len(seen) + len(level) > limit:
            break
    words = [last_name(node) or repr(getattr(node, "value", 0)) for node in seen if _is_leaf(node)]
    return ast.Name(f"value_{digest_of([len(seen), words])[:8]}")


def _is_leaf(node: ast.AST) -> bool:
    return isinstance(node, ast.Name | ast.Attribute | ast.Constant)


def bind(target: ast.expr, value: ast.expr, scope: Scope) -> None:
    value = _bounded(value)
    match target:
        case ast.Name(id=name):
            scope[name] = value
        case ast.Attribute(value=ast.Name(id="self" | "cls"), attr=name):
            scope[f"self.{name}"] = value
        case ast.Tuple(elts=targets) | ast.List(elts=targets):
            parts = elements_of(value)
            if parts is None or len(parts) != len(targets):
                parts = [ast.Subscript(value, ast.Constant(i)) for i in range(len(targets))]
            for inner, part in zip(targets, parts, strict=True):
                bind(inner, part, scope)


def each(iterable: ast.expr) -> ast.expr:
    """Stands for an element of something that only a run can list."""
    return make_call("__each__", iterable)


def call_scope(definition: Definition, call: ast.Call) -> Scope:
    """The scope in which a helper's body meets the arguments of one call."""
    scope = definition.scope.new_child()
    signature, names = definition.node.args, definition.parameters
    keyword_only = [argument.arg for argument in signature.kwonlyargs]
    scope.update({name: ast.Name(name) for name in names + keyword_only})
    for name, default in (
        *zip(reversed(names), reversed(signature.defaults), strict=False),
        *zip(keyword_only, signature.kw_defaults, strict=True),
    ):
        if default:
            scope[name] = written_out(default, definition.scope, None)
    for name, value in zip(names, call.args, strict=False):
        bind(ast.Name(name), value, scope)
    given = {keyword.arg: keyword.value for keyword in call.keywords if keyword.arg}
    scope.update({name: given.pop(name) for name in names + keyword_only if name in given})
    if signature.vararg:
        scope[signature.vararg.arg] = ast.Tuple(call.args[len(names) :])
    if signature.kwarg:
        scope[signature.kwarg.arg] = ast.Dict([*map(ast.Constant, given)], [*given.values()])
    return scope
