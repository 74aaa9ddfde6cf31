"""Rewrites a file so that its text, line numbers, syntax tree and bytecode change, and no more."""

import ast
import io
import tokenize
import warnings
from collections.abc import Iterator
from importlib.util import decode_source


def disguise(content: bytes, marker: str) -> bytes:
    """The placebo, which also creates the file `marker` when it is imported."""
    encoding, _ = tokenize.detect_encoding(io.BytesIO(content).readline)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        lines = _respace(_wrap_values(decode_source(content))).split("\n")
    # A line for the interpreter or the encoding counts only at the very top.
    heading = 0
    while heading < min(2, len(lines)) and lines[heading].strip()[:1] in ("#", ""):
        heading += 1
    lines.insert(heading, "# A placebo: this file behaves as the original does.")
    lines.append(f"__import__('io').FileIO({marker!a}, 'w').close()\n")
    return "\n".join(lines).encode(encoding)


def _wrap_values(text: str) -> str:
    lines = [line.encode() for line in text.split("\n")]  # The parser counts columns in bytes.
    insertions = []
    for node in _values(ast.parse(text), in_function=False):
        insertions.append((node.lineno, node.col_offset, b"(("))
        insertions.append((node.end_lineno or 0, node.end_col_offset or 0, b"), 'placebo')[0]"))
    for number, column, piece in sorted(insertions, reverse=True):
        lines[number - 1] = lines[number - 1][:column] + piece + lines[number - 1][column:]
    return b"\n".join(lines).decode()


def _values(node: ast.AST, *, in_function: bool) -> Iterator[ast.expr]:
    """Returned values and right-hand operands, except where their text is part of the program."""
    if isinstance(node, ast.JoinedStr | ast.pattern) or type(node).__name__ == "TemplateStr":
        return
    if in_function:
        if isinstance(node, ast.Return) and node.value:
            yield node.value
        elif isinstance(node, ast.BinOp):
            yield node.right
        elif isinstance(node, ast.Compare):
            yield from node.comparators
    for name, value in ast.iter_fields(node):
        if name not in ("annotation", "returns"):
            inside = in_function or isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST):
                    yield from _values(child, in_function=inside)


def _respace(text: str) -> str:
    lines = text.split("\n")
    gaps = []
    depth = 0  # Within f-strings, where a space may be printed.
    for token in tokenize.generate_tokens(io.StringIO(text).readline):
        kind = tokenize.tok_name[token.type]
        depth += kind.endswith("STRING_START") - kind.endswith("STRING_END")
        # Columns are unreliable on lines with other characters, in some versions of Python.
        if kind == "OP" and not depth and token.line.isascii():
            gaps.append(token.end)
    for number, column in reversed(gaps):
        lines[number - 1] = f"{lines[number - 1][:column]} {lines[number - 1][column:]}"
    return "\n".join(lines)
