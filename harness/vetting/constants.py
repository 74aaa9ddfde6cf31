"""What can be known of an expression without running it. No code of a suite is evaluated."""

import ast
import operator
from collections.abc import Callable
from typing import Any

from harness.vetting.syntax import called, make_call

UNKNOWN: Any = object()
MOST_CASES = 300  # Longer tables are counted in the traced run, and not written out.

_COMPARISONS: dict[type[ast.cmpop], Callable[[Any, Any], Any]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Is: lambda a, b: type(a) is type(b) and a == b,
    ast.IsNot: lambda a, b: type(a) is not type(b) or a != b,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda a, b: a in b,
    ast.NotIn: lambda a, b: a not in b,
}


def mutable(display: ast.expr) -> ast.expr:
    """Marks a list, set or dict that other code holds too, so that it may have changed since."""
    return make_call("__mutable__", display)


def as_written(node: ast.expr) -> ast.expr:
    return node.args[0] if isinstance(node, ast.Call) and called(node) == "__mutable__" else node


def value_of(node: ast.expr | None) -> Any:
    try:
        return UNKNOWN if node is None else ast.literal_eval(node)
    except (ValueError, TypeError, RecursionError):
        return UNKNOWN


def is_literal(node: ast.expr | None) -> bool:
    return value_of(node) is not UNKNOWN


def truth_of(node: ast.expr) -> bool | None:
    match node:
        case ast.UnaryOp(op=ast.Not(), operand=inner):
            truth = truth_of(inner)
            return None if truth is None else not truth
        case ast.BoolOp(op=op, values=values):
            deciding = isinstance(op, ast.Or)
            truths = {truth_of(value) for value in values}
            return deciding if deciding in truths else None if None in truths else not deciding
        case ast.Compare(left=left, ops=[ast.Is() | ast.IsNot() as op], comparators=[right]) if (
            _is_error_class(left) and value_of(right) is None
        ):
            return isinstance(op, ast.IsNot)
        case ast.Call(func=ast.Name(id="isinstance"), args=[value, ast.Name(id="type")]):
            return True if _is_error_class(value) else False if is_literal(value) else None
        case ast.Name() if _is_error_class(node):
            return True
        case ast.Compare(left=left, ops=[op], comparators=[right]):
            a, b = value_of(left), value_of(right)
            try:
                return None if UNKNOWN in (a, b) else bool(_COMPARISONS[type(op)](a, b))
            except TypeError:
                return None
        case ast.Tuple(elts=[first, *_]) | ast.List(elts=[first, *_]):
            return None if isinstance(first, ast.Starred) else True
        case ast.Lambda() | ast.GeneratorExp():
            return True
    value = value_of(node)
    return None if value is UNKNOWN else bool(value)


def _is_error_class(node: ast.expr) -> bool:
    """Tables often hold either a value or an exception, and their tests branch on which."""
    return isinstance(node, ast.Name) and node.id.endswith(("Error", "Exception"))


def elements_of(node: ast.expr) -> list[ast.expr] | None:
    """What iterating over an expression gives, where the source spells that out."""
    found = _elements(as_written(node))
    return found if found is not None and len(found) <= MOST_CASES else None


def _elements(node: ast.expr) -> list[ast.expr] | None:
    match node:
        case ast.List(elts=items) | ast.Tuple(elts=items) | ast.Set(elts=items):
            parts = [elements_of(i.value) if isinstance(i, ast.Starred) else [i] for i in items]
            return None if None in parts else [item for part in parts for item in part or ()]
        case ast.BinOp(left=left, op=ast.Add(), right=right):
            return _elements(ast.List([ast.Starred(left), ast.Starred(right)]))
        case ast.Subscript(value=whole, slice=ast.Slice(lower=lower, upper=upper, step=step)):
            bounds = [None if bound is None else value_of(bound) for bound in (lower, upper, step)]
            known = all(bound is None or isinstance(bound, int) for bound in bounds)
            found = elements_of(whole)
            return found[slice(*bounds)] if found and known and bounds[2] != 0 else None
        case ast.Call(func=ast.Attribute(value=owner, attr="items"), args=[]):
            table = as_written(owner)
            if isinstance(table, ast.Dict) and None not in table.keys:
                pairs = zip(table.keys, table.values, strict=True)
                return [ast.Tuple([key, value]) for key, value in pairs if key]
        case ast.Call(func=ast.Name(id="range"), args=arguments):
            numbers = [value_of(number) for number in arguments]
            try:
                return [ast.Constant(n) for n in range(*numbers)[: MOST_CASES + 1]]
            except (TypeError, ValueError):
                return None
        case ast.Call(func=ast.Name(id="list" | "tuple"), args=[inner]):
            return elements_of(inner)
        case ast.Call(func=ast.Name(id="enumerate"), args=[inner], keywords=[]):
            found = elements_of(inner)
            return found and [ast.Tuple([ast.Constant(i), x]) for i, x in enumerate(found)]
        case ast.Call(func=ast.Name(id="zip"), args=arguments):
            columns = [elements_of(column) for column in arguments]
            if None not in columns:
                return [ast.Tuple(list(row)) for row in zip(*(c or () for c in columns))]  # noqa: B905
    return None
