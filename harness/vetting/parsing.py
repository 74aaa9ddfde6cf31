"""Parses a test file, leaving out the lines that do not parse.

It is also run as a script in the subject's interpreter, whose syntax may be newer than ours. It
then replaces the list of sources in a JSON file with their syntax trees.
"""

import ast
import json
import re
import sys
import warnings
from pathlib import Path
from threading import Lock
from typing import Any

UNREADABLE = "__unreadable__"  # Stands for an assertion that did not parse.
DEEPEST = 50  # A sum of a thousand terms is cut to a depth that recursion can follow.
_DEFINITION = re.compile(r"\s*(async +def|def|class) +(\w+)")
_PARSING = Lock()  # The warning filters are the whole process's.


def parse(text: str) -> tuple[ast.Module, bool]:
    """The tree, and whether all of the text is in it."""
    lines = text.split("\n")
    for mends in range(2 * len(lines) + 1):
        try:
            with _PARSING, warnings.catch_warnings():
                warnings.simplefilter("ignore")
                return _pruned(ast.parse("\n".join(lines))), not mends
        except SyntaxError as error:
            if not _mend(lines, error):
                break
        except (ValueError, RecursionError, MemoryError):
            break
    return ast.Module([], []), False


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


def _to_json(node: Any) -> dict[str, Any]:
    if not isinstance(node, ast.AST):  # Bytes, a complex number or an ellipsis.
        return {"literal": ast.unparse(ast.Constant(node))}
    return {"node": type(node).__name__, **vars(node)}


def from_json(fields: dict[str, Any]) -> Any:
    """A node of another Python's tree, as one that this Python can print."""
    if "literal" in fields:
        return ast.literal_eval(fields["literal"])
    kind = fields.pop("node")
    if kind in ("JoinedStr", "TemplateStr"):
        return ast.Call(ast.Name("format"), fields["values"], [])
    if kind in ("FormattedValue", "Interpolation"):
        return fields["value"]
    return getattr(ast, kind, ast.Pass)(**fields)  # Unknown: `type X = ...` and type parameters.


if __name__ == "__main__":
    file = Path(sys.argv[1])
    trees = [parse(text)[0] for text in json.loads(file.read_bytes())]
    file.write_text(json.dumps(trees, default=_to_json))
