"""Python as the subject's interpreter reads it, which may be newer or older than this one."""

import ast
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from harness.errors import InputError
from harness.parsing import syntax_tree

T = TypeVar("T")
Splice = tuple[int, int, str]  # The start and end of some text, and what replaces it.
Complaint = tuple[int, str]  # A line, and why it does not compile.

_PROBE = Path(__file__).with_name("syntax_probe.py")
# Python compiles expressions some thousands deep, and a walk takes several calls for each level.
_MOST_CALLS = 100_000
_STACK_BYTES = 256 * 2**20


def parse(text: str, python: Path | None) -> ast.Module:
    """The syntax tree. Nodes that this Python lacks get stand-ins of the same name."""
    try:
        return syntax_tree(text)
    except SyntaxError:
        [flat] = _ask(python, "flatten", [(text,)])
    if isinstance(flat, tuple):
        raise SyntaxError(flat[1], ("", flat[0], 0, ""))
    nodes = [kind.__new__(kind) for kind in (_node_class(name, keys) for name, keys, _ in flat)]

    def follow(value: object) -> object:
        if isinstance(value, list):
            return [follow(item) for item in value]
        return nodes[value[0]] if isinstance(value, tuple) else value

    for node, (_, _, values) in zip(nodes, flat, strict=True):
        vars(node).update({key: follow(value) for key, value in values.items()})
    tree: ast.Module = nodes[0]
    return tree


@cache
def _node_class(name: str, fields: tuple[str, ...]) -> Any:
    base = ast.stmt if name == "TypeAlias" else ast.expr
    return getattr(ast, name, None) or type(name, (base,), {"_fields": fields})


def complaints(
    texts: Sequence[tuple[str, list[Splice]]], python: Path | None
) -> list[list[Complaint | None]]:
    """For each splice of each text, why it would not compile."""
    return _ask(python, "check", texts) if texts else []


def _ask(python: Path | None, function: str, calls: Sequence[tuple[object, ...]]) -> list[Any]:
    program = python or Path(sys.executable)
    done = subprocess.run(
        [program, "-I", "-S", "-W", "ignore", _PROBE],
        input=pickle.dumps((function, calls), protocol=4),
        capture_output=True,
    )
    if done.returncode or not done.stdout.startswith(pickle.PROTO):
        said = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise InputError(
            f"{program} could not read the subject's code ({said or f'exit {done.returncode}'}). "
            "Check that subject.python is a Python interpreter, 3.10 or later."
        )
    answers: list[Any] = pickle.loads(done.stdout)
    return answers


def deeply(work: Callable[[], T]) -> T:
    """Do work that recurses as deep as a syntax tree goes, on a stack with room for it."""
    result: Future[T] = Future()

    def run() -> None:
        try:
            result.set_result(work())
        except BaseException as error:
            result.set_exception(error)

    limit, stack = sys.getrecursionlimit(), threading.stack_size(_STACK_BYTES)
    sys.setrecursionlimit(_MOST_CALLS)
    try:
        threading.Thread(target=run, daemon=True).start()  # A daemon, so that Ctrl-C need not wait.
        return result.result()
    finally:
        threading.stack_size(stack)
        if result.done():  # Lowering it under a deep thread would abort the process.
            sys.setrecursionlimit(limit)
