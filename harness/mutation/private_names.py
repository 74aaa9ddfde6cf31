"""Whether a witness reaches past what a caller may use."""

import ast
import re
from collections.abc import Iterable, Iterator

from harness.model import Files

_DEFINED = re.compile(rb"\b(?:def|class|as)\s+(_\w+)|\b(_\w+)\s*(?::[^=\n]+)?=(?!=)")
_MANGLED = re.compile(r"^_[^\W_]\w*?(?=__\w)")
_OF_THE_INTERPRETER = {"__code__", "__closure__", "__globals__"}


def defined_in(files: Files) -> frozenset[str]:
    """A subject's private names. Another library's, such as `_asdict`, may well be public."""
    sources = (content for path, content in files.items() if path.endswith(".py"))
    names = {(a or b).decode() for source in sources for a, b in _DEFINED.findall(source)}
    return frozenset({name for name in names if not name.endswith("__")} | _OF_THE_INTERPRETER)


def used_by(witness: ast.Module, private: frozenset[str], code: Iterable[str]) -> list[str]:
    """`code` is the target as the plan has it. Its own path and name are no secret."""
    allowed = {word for each in code for word in re.findall(r"\w+", each)}
    used = {_MANGLED.sub("", name) for name in _reached_for(witness)}
    return sorted((used & private) - allowed)


def _reached_for(tree: ast.Module) -> Iterator[str]:
    nodes = list(ast.walk(tree))
    # What a class of the witness keeps on `self` is its own.
    own = set()
    for node in nodes:
        match node:
            case ast.Attribute(ast.Name("self"), name, ast.Store()) | ast.FunctionDef(name):
                own.add(name)
    for node in nodes:
        match node:
            case ast.Attribute(value=ast.Name("self"), attr=name) if name in own:
                pass
            case ast.Attribute(attr=name) | ast.alias(name=name):
                yield name
            case ast.Constant(str(text)) if re.fullmatch(r"[\w.]+", text):  # For getattr or patch.
                yield text.rpartition(".")[2]
