"""A suite's files as syntax trees, and small questions about their nodes."""

import ast
import json
from collections.abc import Iterator
from importlib.util import decode_source
from pathlib import Path
from threading import Event
from typing import NamedTuple

from harness.errors import HarnessError
from harness.model import Files
from harness.processes import children, sandbox
from harness.subject.snapshot import Subject
from harness.vetting import parsing

Function = ast.FunctionDef | ast.AsyncFunctionDef


class SuiteFile(NamedTuple):
    path: str
    text: str
    tree: ast.Module  # Without the lines that do not parse.


def read_sources(
    files: Files, subject: Subject | None = None, stop: Event | None = None
) -> list[SuiteFile]:
    """What this Python cannot parse is left to the subject's, which may be newer."""
    texts = {path: _decoded(files[path]) for path in sorted(files) if path.endswith(".py")}
    parsed = [parsing.parse(text) for text in texts.values()]
    trees = [tree for tree, _ in parsed]
    if subject and not all(whole for _, whole in parsed):
        with children.temporary_folder("harness-parse-") as scratch:
            (file := scratch / "sources.json").write_text(json.dumps([*texts.values()]))
            arguments = ["-I", "-c", Path(parsing.__file__).read_text(), str(file)]
            status, output = sandbox.run(
                subject, arguments, scratch=scratch, tree=scratch, timeout=600, stop=stop
            )
            if status != 0:
                raise HarnessError(f"the subject's interpreter said: {output[-2000:]}")
            trees = json.loads(file.read_bytes(), object_hook=parsing.from_json)
    return list(map(SuiteFile, texts, texts.values(), trees))


def _decoded(content: bytes) -> str:
    try:
        return decode_source(content)
    except (SyntaxError, UnicodeDecodeError):
        return content.decode(errors="replace")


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
