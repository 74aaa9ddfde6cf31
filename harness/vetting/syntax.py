"""Reading a suite's source, whether or not all of it parses."""

import ast
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.util import decode_source
from threading import Lock

from harness.model import Files

Function = ast.FunctionDef | ast.AsyncFunctionDef

UNREADABLE = "__unreadable__"  # Stands for an assertion that did not parse.
DEEPEST = 50

_DEFINITION = re.compile(r"\s*(async +def|def|class) +(\w+)")
_PARSING = Lock()  # The warning filters are the whole process's.


@dataclass(frozen=True)
class SuiteFile:
    path: str
    text: str
    tree: ast.Module  # Without the lines that do not parse.


def read_sources(files: Files) -> list[SuiteFile]:
    return [_read(path, files[path]) for path in sorted(files) if path.endswith(".py")]


def _read(path: str, content: bytes) -> SuiteFile:
    try:
        text = decode_source(content)
    except (SyntaxError, UnicodeDecodeError):
        text = content.decode(errors="replace")
    lines = text.split("\n")
    for _ in range(2 * len(lines) + 1):
        try:
            with _PARSING, warnings.catch_warnings(action="ignore"):
                tree = ast.parse("\n".join(lines))
            return SuiteFile(path, text, _pruned(tree))
        except SyntaxError as error:
            if not _mend(lines, error):
                break
        except (ValueError, RecursionError, MemoryError):
            break
    return SuiteFile(path, text, ast.Module([], []))


def _mend(lines: list[str], error: SyntaxError) -> bool:
    """Give up as little as may cure the error, keeping every line at its number."""
    at = min(error.lineno or 1, len(lines)) - 1
    if opener := re.search(r"expected an indented block.* line (\d+)", error.msg):
        at = int(opener[1]) - 1
        if (header := re.sub(r":\s*(#.*)?$", ": ...", lines[at])) != lines[at]:
            lines[at] = header
            return True
    at = next((i for i in range(at, -1, -1) if lines[i].strip()), -1)
    if at < 0:
        return False
    line = lines[at]
    indent = line[: len(line) - len(line.lstrip())]
    options = [""]
    if definition := _DEFINITION.match(line):
        options.insert(0, f"{indent}{definition[1]} {definition[2]}():")
    elif error.msg == "expected ':'" and "#" not in line and not line.endswith(":"):
        options.insert(0, f"{line}:")
    elif re.match(r"\s*assert\b", line) and not isinstance(error, IndentationError):
        options.insert(0, f"{indent}assert {UNREADABLE}")
    lines[at] = options[-1] if line == options[0] else options[0]
    return True


def _pruned(tree: ast.Module) -> ast.Module:
    """Cut expressions such as a sum of a thousand terms to a depth that recursion can follow."""
    level: list[ast.AST] = [tree]
    for _ in range(DEEPEST):
        level = [child for node in level for child in ast.iter_child_nodes(node)]
    while level:
        for node in level:
            for name, value in ast.iter_fields(node):
                if isinstance(value, ast.expr) and not isinstance(value, ast.Name | ast.Constant):
                    setattr(node, name, ast.copy_location(ast.Name("__deep__"), value))
        level = [child for node in level for child in ast.iter_child_nodes(node)]
    return tree


def last_name(node: ast.AST | None) -> str:
    """`raises` for `raises`, `pytest.raises` and `pytest.raises(...)`."""
    match node:
        case ast.Call(func=inner):
            return last_name(inner)
        case ast.Attribute(attr=name) | ast.Name(id=name):
            return name
    return ""


def called(node: ast.AST | None) -> str:
    """The last name of what a call calls; empty for anything else."""
    return last_name(node) if isinstance(node, ast.Call) else ""


def argument(call: ast.Call, position: int | None, name: str) -> ast.expr | None:
    if position is not None and position < len(call.args):
        return call.args[position]
    return next((keyword.value for keyword in call.keywords if keyword.arg == name), None)


def make_call(name: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(name), list(arguments), [])


def names_in(node: ast.AST) -> set[str]:
    return {inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name)}


def functions(node: ast.AST, owners: tuple[str, ...] = ()) -> Iterator[tuple[str, Function]]:
    """Every function at any depth, with its name as pytest would write it."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, Function | ast.ClassDef):
            if isinstance(child, Function):
                yield "::".join((*owners, child.name)), child
            yield from functions(child, (*owners, child.name))
        elif not isinstance(child, ast.expr):
            yield from functions(child, owners)


def statement_starts(tree: ast.Module) -> dict[int, int]:
    """For each line, the first line of the innermost statement that holds it."""
    starts: dict[int, int] = {}
    for node in ast.walk(tree):  # Outer statements come first.
        if isinstance(node, ast.stmt):
            lines = range(node.lineno, (node.end_lineno or node.lineno) + 1)
            starts.update(dict.fromkeys(lines, node.lineno))
    return starts
