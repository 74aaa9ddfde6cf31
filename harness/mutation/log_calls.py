"""Calls of a logger, and the edits to them that change nothing but the log."""

import ast
import re

from harness.mutation.rewording import is_inert, is_none, is_reworded, last_name, same

_LEVELS = {"debug", "info", "warning", "warn", "error", "exception", "critical", "fatal"}
_GETTERS = ("getLogger", "get_logger")
_USUAL_NAME = re.compile(r"_*(logging|log|(\w+_)?logger)", re.IGNORECASE)
_MAY_BE_NONE = ("exc_info", "extra", "stack_info")


def loggers_of(tree: ast.Module) -> set[str]:
    """The names that a module gives to loggers."""
    return {
        last_name(target)
        for node in ast.walk(tree)
        if isinstance(node, ast.Assign) and _gets_logger(node.value)
        for target in node.targets
    } - {""}


def _gets_logger(node: ast.AST) -> bool:
    return isinstance(node, ast.Call) and last_name(node.func) in _GETTERS


def is_logging(node: ast.stmt, loggers: set[str]) -> bool:
    match node:
        case ast.Expr(value=ast.Call(func=ast.Attribute(value=logger, attr=method))):
            name = last_name(logger)
            known = name in loggers or bool(_USUAL_NAME.fullmatch(name)) or _gets_logger(logger)
            return known and (method in _LEVELS or method == "log")
        case ast.Assign(value=value):
            return _gets_logger(value)
    return False


def only_logs_otherwise(old: ast.stmt, new: ast.stmt) -> bool:
    """A logger formats its arguments itself, and reports a mistake there without raising."""
    match old, new:
        case ast.Assign(value=ast.Call(args=[name])), _:
            return same(old, new, {name: lambda other: _stands_for(name, other)})
        case ast.Expr(value=ast.Call() as was), ast.Pass():
            return all(map(is_inert, [*was.args, *was.keywords]))
        case (
            ast.Expr(value=ast.Call(func=ast.Attribute() as method) as was),
            ast.Expr(value=ast.Call(func=ast.Attribute() as other) as now),
        ):
            levels = {method.attr, other.attr}
            return (
                same(method.value, other.value)
                and (levels <= _LEVELS or levels == {"log"})
                and _arguments_fit(was.args, now.args, fixed=int("log" in levels))
                and _keywords_fit(was.keywords, now.keywords)
            )
    return False


def _arguments_fit(was: list[ast.expr], now: list[ast.expr], *, fixed: int) -> bool:
    """The first `fixed` must stay, and a message must follow them."""
    if len(now) <= fixed or isinstance(now[fixed], ast.Starred):
        return False
    if not same(was[:fixed], now[:fixed]):
        return False
    if len(was) == len(now):
        return all(map(_stands_for, was, now))
    return any(is_inert(gone) and same(was[:n] + was[n + 1 :], now) for n, gone in enumerate(was))


def _keywords_fit(was: list[ast.keyword], now: list[ast.keyword]) -> bool:
    left = {keyword.arg: keyword.value for keyword in now}
    for keyword in was:
        new = left.pop(keyword.arg, None)
        if new is None:
            fits = is_inert(keyword.value)
        else:
            fits = _stands_for(keyword.value, new, none=keyword.arg in _MAY_BE_NONE)
        if not fits:
            return False
    return not left


def _stands_for(old: ast.expr, new: object, *, none: bool = True) -> bool:
    if none and is_none(new):
        return is_inert(old)
    if isinstance(old, ast.Constant) and isinstance(new, ast.Constant):
        return type(old.value) is type(new.value)
    if isinstance(old, ast.Dict):
        parts = [part for part in [*old.keys, *old.values] if isinstance(part, ast.Constant)]
        return same(old, new, dict.fromkeys(parts, lambda new: isinstance(new, ast.Constant)))
    return is_reworded(old, new)
