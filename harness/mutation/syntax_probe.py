"""Parses and compiles for `syntax.py`. It is launched in the subject's Python, from 3.10."""

import ast
import pickle
import sys
from typing import Any


def check(text: str, edits: list[tuple[int, int, str]]) -> object:
    """For each edit of `text`, the line and the reason if it would not compile."""
    answers: list[tuple[int, str] | None] = []
    for start, end, replacement in edits:
        try:
            compile(text[:start] + replacement + text[end:], "", "exec", dont_inherit=True)
            answers.append(None)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            answers.append(explain(error))
    return answers


def explain(error: Exception) -> tuple[int, str]:
    if isinstance(error, SyntaxError):
        return error.lineno or 1, error.msg
    return 1, str(error) if isinstance(error, ValueError) else "it is nested too deeply"


def flatten(text: str) -> object:
    """The tree as a list, which has no depth to overflow. `(n,)` stands for its nth node."""
    try:
        nodes: list[ast.AST] = [ast.parse(text)]
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return explain(error)

    def refer(value: object) -> object:
        if isinstance(value, list):
            return [refer(item) for item in value]
        if isinstance(value, ast.AST):
            nodes.append(value)
            return (len(nodes) - 1,)
        return value

    return [
        (type(node).__name__, node._fields, {k: refer(v) for k, v in vars(node).items()})
        for node in nodes
    ]


if __name__ == "__main__":
    name, calls = pickle.load(sys.stdin.buffer)
    function: Any = {"check": check, "flatten": flatten}[name]
    pickle.dump([function(*arguments) for arguments in calls], sys.stdout.buffer, protocol=4)
