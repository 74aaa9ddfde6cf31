"""Compares two expressions, to tell whether they differ only in the words of some text."""

import ast
import re
from collections.abc import Callable, Mapping

_TRANSLATIONS = ("_", "gettext", "gettext_lazy")
_HARMLESS_CALLS = {"len", "repr", "sorted", "str", "type", "format", "join", *_TRANSLATIONS}
_EFFECTS = (ast.Await, ast.Yield, ast.YieldFrom, ast.NamedExpr, ast.Starred)
_FIELD = re.compile(r"%(?:\([^)]*\))?[-+#0 *.\d]*.?|\{[^{}]*\}|[{}]", re.DOTALL)
_PLAIN_FIELD = re.compile(r"\{\w*(![rsa])?\}")


def same(
    old: object, new: object, rules: Mapping[ast.AST, Callable[[object], bool]] | None = None
) -> bool:
    """Whether two trees are equal, apart from nodes of `old` whose rule allows what replaced it."""
    if isinstance(old, list) and isinstance(new, list):
        return len(old) == len(new) and all(
            same(a, b, rules) for a, b in zip(old, new, strict=True)
        )
    if not isinstance(old, ast.AST):
        return type(old) is type(new) and old == new
    if rules and old in rules:
        return same(old, new) or rules[old](new)
    return type(old) is type(new) and all(
        same(getattr(old, field, None), getattr(new, field, None), rules) for field in old._fields
    )


def last_name(node: ast.AST) -> str:
    """`b` of both `b` and `a.b`."""
    return node.attr if isinstance(node, ast.Attribute) else getattr(node, "id", "")


def is_none(node: object) -> bool:
    return isinstance(node, ast.Constant) and node.value is None


def is_inert(node: ast.AST) -> bool:
    """Whether nothing else changes if an expression is no longer evaluated."""
    return not any(
        isinstance(inner, _EFFECTS)
        or (isinstance(inner, ast.Call) and last_name(inner.func) not in _HARMLESS_CALLS)
        for inner in ast.walk(node)
    )


def is_text(node: ast.AST) -> bool:
    match node:
        case ast.Constant(value=str()) | ast.JoinedStr():
            return True
        case ast.BinOp(op=ast.Add(), left=a, right=b) | ast.IfExp(body=a, orelse=b):
            return is_text(b) or is_text(a)
        case ast.BinOp(op=ast.Mod(), left=text):
            return is_text(text)
        case ast.Call(func=ast.Attribute(attr="format" | "join", value=text)):
            return is_text(text)
        case ast.Call(func=ast.Name(id=name), args=[text]) if name in _TRANSLATIONS:
            return is_text(text)
    return False


def is_reworded(old: ast.AST, new: object, *, template: bool = False) -> bool:
    """A template is still to be filled in, so its fields must stay: `%S` would raise."""

    def words(node: ast.AST, template: bool = template) -> Callable[[object], bool]:
        return lambda other: is_reworded(node, other, template=template)

    rules: dict[ast.AST, Callable[[object], bool]] = {}
    match old:
        case ast.Constant(value=str()) | ast.JoinedStr():
            before, after = _parts(old), _parts(new)
            if before is None or after is None or not same(before[1], after[1]):
                return False
            return not template or _FIELD.findall(before[0]) == _FIELD.findall(after[0])
        case ast.BinOp(op=ast.Add(), left=a, right=b) | ast.IfExp(body=a, orelse=b):
            rules = {a: words(a), b: words(b)}
        case ast.BinOp(op=ast.Mod(), left=text):
            rules = {text: words(text, True)}
        case ast.Call(func=ast.Attribute(attr="join", value=text)) if is_text(text):
            rules = {text: words(text)}
        case ast.Call(func=ast.Attribute(attr="format", value=text)):
            rules = {text: words(text, True)}
            if isinstance(text, ast.Constant) and "{" not in _PLAIN_FIELD.sub("", str(text.value)):
                values = [*old.args, *(keyword.value for keyword in old.keywords if keyword.arg)]
                rules |= {value: is_none for value in values if is_inert(value)}
        case ast.Call(func=ast.Name(id=name), args=[text]) if name in _TRANSLATIONS:
            rules = {text: words(text)}
    return same(old, new, rules)


def _parts(node: object) -> tuple[str, list[ast.expr]] | None:
    """A string's own text, and what an f-string puts into it."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        return node.value, []
    if not isinstance(node, ast.JoinedStr):
        return None
    text = "".join(str(part.value) for part in node.values if isinstance(part, ast.Constant))
    return text, [part for part in node.values if not isinstance(part, ast.Constant)]
