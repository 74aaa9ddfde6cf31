"""A suite's files as syntax trees, and small questions about their nodes."""

import ast
import re
from collections.abc import Iterator
from importlib.util import decode_source

from harness.model import Files
from harness.parsing import syntax_tree

Function = ast.FunctionDef | ast.AsyncFunctionDef
_EXPECTS = re.compile(r"raises|warns|deprecated_call|assert(Raises|Warns|Logs|NoLogs)\w*")
_PATCHES = re.compile(r"(setattr|setitem|patch(\.\w+)?|Mock|SimpleNamespace)$")


def parse_suite(files: Files) -> dict[str, ast.Module]:
    return {path: _parse(text_of(files[path])) for path in sorted(files) if path.endswith(".py")}


def text_of(content: bytes) -> str:
    try:
        return decode_source(content)
    except (SyntaxError, UnicodeDecodeError):
        return content.decode(errors="replace")


def _parse(text: str) -> ast.Module:
    """Reads past lines that are wrong, or are written for a newer Python than this one."""
    lines = text.split("\n")
    for _ in range(2 * len(lines) + 1):
        try:
            tree = syntax_tree("\n".join(lines))
            ast.unparse(tree)  # It may be too deep to print.
            return tree
        except SyntaxError as error:
            if not error.lineno:
                break
            at = min(error.lineno, len(lines)) - 1
            lines[at] = _in_place_of(lines[at])
        except (ValueError, RecursionError):
            break
    return ast.Module([], [])


def _in_place_of(line: str) -> str:
    if "unreadable" in line.partition("  # ")[2]:
        return ""
    if definition := re.match(r"\s*(async +def|def|class) +\w+", line):
        return f"{definition[0]}():  # unreadable"
    start = line[: len(line) - len(line.lstrip().removeprefix("assert "))]
    return f"{start}unreadable({line.removeprefix(start)!r})  # unreadable"


def last_name(node: ast.AST | None) -> str:
    """`raises` for `raises`, `pytest.raises` and `pytest.raises(...)`."""
    match node:
        case ast.Call(func=inner):
            return last_name(inner)
        case ast.Attribute(attr=name) | ast.Name(id=name):
            return name
    return ""


def functions(node: ast.AST, owners: tuple[str, ...] = ()) -> Iterator[tuple[str, Function]]:
    """Every function and method, with its name as pytest would write it."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, Function):
            yield "::".join((*owners, child.name)), child
        elif isinstance(child, ast.ClassDef):
            yield from functions(child, (*owners, child.name))
        elif not isinstance(child, ast.expr):
            yield from functions(child, owners)


def is_check(node: ast.AST) -> bool:
    """Whether a statement is there to fail its test. `assert True` and its like are not."""
    match node:
        case ast.Assert(test=ast.BoolOp(op=ast.Or(), values=[*_, ast.Constant(value=True)])):
            return False
        case ast.Assert(test=test):
            return not isinstance(test, ast.Constant | ast.Tuple)
        case ast.Expr(value=ast.Call() as call) | ast.Assign(value=ast.Call() as call):
            name = last_name(call)
            return name.startswith("assert") or name == "raises"
        case ast.With(items=items):
            return any(_EXPECTS.fullmatch(last_name(item.context_expr)) for item in items)
        case ast.If() | ast.Try():
            handled = [line for each in getattr(node, "handlers", ()) for line in each.body]
            return any(map(_fails, [*node.body, *node.orelse, *handled]))
    return False


def _fails(statement: ast.stmt) -> bool:
    match statement:
        case ast.Assert(test=ast.Constant(value=value)):
            return not value
        case ast.Raise(exc=error):
            return last_name(error) == "AssertionError"
    return isinstance(statement, ast.Expr) and last_name(statement.value) == "fail"


def is_guard(node: ast.AST) -> bool:
    """Whether a statement catches exceptions, and neither checks them nor raises them again."""
    if isinstance(node, ast.With):
        return any(last_name(item.context_expr) == "suppress" for item in node.items)
    if not isinstance(node, ast.Try) or not node.handlers or is_check(node):
        return False
    handling = [inner for handler in node.handlers for inner in ast.walk(handler)]
    return not any(isinstance(inner, ast.Raise) or is_check(inner) for inner in handling)


def assigned(node: ast.AST) -> list[str]:
    """The dotted names that a statement sets, or that a call such as `patch` replaces."""
    match node:
        case ast.Assign(targets=targets):
            parts = [p for t in targets for p in (t.elts if isinstance(t, ast.Tuple) else [t])]
            return [ast.unparse(part) for part in parts if isinstance(part, ast.Attribute)]
        case ast.AugAssign(target=ast.Attribute() as target):
            return [ast.unparse(target)]
        case ast.Call() if _PATCHES.search(ast.unparse(node.func)):
            texts = [ast.unparse(part) for part in node.args[:2]]
            if texts and texts[0].endswith("'"):  # The whole path, as text.
                return [texts[0].strip("'")]
            path = ".".join(part.strip("'") for part in texts)
            return [path, *(f"{path}.{keyword.arg}" for keyword in node.keywords)]
    return []
