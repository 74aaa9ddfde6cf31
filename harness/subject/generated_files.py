"""The two kinds of git-ignored file that can give nothing away."""

import ast
import os
import re
from pathlib import Path

from harness.parsing import syntax_tree

_VERSION = r"v?\d++(\.\d++)+([.+-]?(a|b|rc|alpha|beta|post|dev|dirty|d|g[0-9a-f]{4,}+)?\d*+){0,6}"
_PART_OF_A_VERSION = r"(\.?((a|b|rc|post|dev|d)\d+|g[0-9a-f]{4,})){0,3}"
_LARGEST_VERSION_FILE = 4096


def harmless(file: Path, code: list[bytes]) -> bytes | None:
    """The content of a built extension or a bare version that `code` names. Nothing for any other.

    Another generated file cannot be told from settings that hold a password.
    """
    stem = file.name.partition(".")[0]
    if not (stem and os.path.isfile(file) and os.access(file, os.R_OK)) or file.is_symlink():
        return None
    if file.suffix in (".so", ".dylib"):
        # A compiled copy of a Python module would be imported in place of the mutated one.
        content = None if file.with_name(f"{stem}.py").exists() else file.read_bytes()
    else:
        content = _version(file) if file.stat().st_size <= _LARGEST_VERSION_FILE else None
    word = re.compile(rb"\b%s\b" % re.escape(os.fsencode(stem)))
    return content if content and any(map(word.search, code)) else None


def _version(file: Path) -> bytes | None:
    """A module comes back without its comments and docstring, which may say anything."""
    content = file.read_bytes()
    if file.suffix != ".py":
        return content if re.fullmatch(_VERSION.encode(), content.strip()) else None
    try:
        module = syntax_tree(content)
    except SyntaxError:
        return None
    module.body = module.body[ast.get_docstring(module) is not None :]
    nodes = list(ast.walk(module))
    names = {node.id for node in nodes if isinstance(node, ast.Name)}
    values = [node.value for node in nodes if isinstance(node, ast.Constant)]
    texts = {str(value) for value in values if isinstance(value, str | bytes)} - names
    is_bare = all(re.fullmatch(f"{_VERSION}|{_PART_OF_A_VERSION}", text) for text in texts)
    is_version = any("version" in name.lower() for name in names)
    return f"{ast.unparse(module)}\n".encode() if is_bare and is_version else None
