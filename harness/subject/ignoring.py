"""Which of a project's files git ignores, and the two kinds of those that can give nothing away."""

import ast
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from unicodedata import normalize

from harness.subject import origin

_VERSION = r"v?\d++(\.\d++)+([.+-]?(a|b|rc|alpha|beta|post|dev|dirty|d|g[0-9a-f]{4,}+)?\d*+){0,6}"
_PART_OF_A_VERSION = r"(\.?((a|b|rc|post|dev|d)\d+|g[0-9a-f]{4,})){0,3}"
_LARGEST_VERSION_FILE = 4096


class Ignored:
    """For all that lies below `root`, down to the next repository."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._rules: dict[Path, list[_Rule]] = {}

    def __contains__(self, entry: object) -> bool:
        assert isinstance(entry, Path)
        is_folder = os.path.isdir(entry) and not entry.is_symlink()
        if not self._kept:
            return self._by_the_rules(entry, is_folder)
        if normalize("NFC", entry.relative_to(self._root).as_posix()) in self._kept:
            return False
        # Git has no word on a folder without files.
        return not is_folder or any(files for _, _, files in os.walk(entry))

    @cached_property
    def _kept(self) -> set[str]:
        """Git's own answer. It has none outside a repository, or inside an ignored folder."""
        paths = {normalize("NFC", path).rstrip("/") for path in origin.unignored(self._root)}
        if not (os.path.lexists(self._root / ".git") or any(p.endswith(".py") for p in paths)):
            return set()
        return paths | {path[: m.start()] for path in paths for m in re.finditer("/", path)}

    def _by_the_rules(self, entry: Path, is_folder: bool) -> bool:
        if entry.parent != self._root and self._by_the_rules(entry.parent, True):
            return True
        for folder in entry.parents:
            for rule in reversed(self._rules_in(folder)):
                if rule.matches(entry.relative_to(folder).as_posix(), is_folder):
                    return rule.ignores
            if os.path.lexists(folder / ".git"):
                break
        return False

    def _rules_in(self, folder: Path) -> list["_Rule"]:
        if folder not in self._rules:
            rules: list[_Rule] = []
            for file in (folder / ".git/info/exclude", folder / ".gitignore"):
                with suppress(OSError):
                    rules += _parse(file.read_text("utf-8-sig", "surrogateescape"))
            if folder in self._root.parents:
                # A line that ignores all of the project is about the folder that it lies in.
                anything = f"{self._root.relative_to(folder)}/\1"
                rules = [rule for rule in rules if not rule.matches(anything, False)]
            self._rules[folder] = rules
        return self._rules[folder]


class _Rule:
    """One line. For pathspec it covers all below what it names, and for git only that itself."""

    def __init__(self, line: str) -> None:
        from pathspec import GitIgnoreSpec

        self.ignores, self._for_folders = not line.startswith("!"), line.endswith("/")
        pattern = line.removeprefix("!").removesuffix("/")
        is_fixed = "/" in pattern and "**" not in pattern
        self._depth = pattern.lstrip("/").count("/") if is_fixed else None
        self._whole = GitIgnoreSpec.from_lines([pattern])
        self._last = GitIgnoreSpec.from_lines([f"/{pattern.rpartition('/')[2]}"])

    def matches(self, path: str, is_folder: bool) -> bool:
        return (
            (is_folder or not self._for_folders)
            and self._depth in (None, path.count("/"))
            and self._whole.match_file(path)
            and self._last.match_file(path.rpartition("/")[2])
        )


def _parse(text: str) -> Iterator[_Rule]:
    for line in map(str.rstrip, text.splitlines()):
        if line and not line.startswith("#"):
            with suppress(ValueError, re.error):  # Git passes over such a line too.
                yield _Rule(line)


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
        module = ast.parse(content)
    except (SyntaxError, ValueError):
        return None
    module.body = module.body[ast.get_docstring(module) is not None :]
    nodes = list(ast.walk(module))
    names = {node.id for node in nodes if isinstance(node, ast.Name)}
    values = [node.value for node in nodes if isinstance(node, ast.Constant)]
    texts = {str(value) for value in values if isinstance(value, str | bytes)} - names
    is_bare = all(re.fullmatch(f"{_VERSION}|{_PART_OF_A_VERSION}", text) for text in texts)
    is_version = any("version" in name.lower() for name in names)
    return f"{ast.unparse(module)}\n".encode() if is_bare and is_version else None
