"""Which files are their owner's alone: those that git ignores, and those named like secrets."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from unicodedata import normalize

from harness.errors import InputError
from harness.git import git

SECRET = re.compile(
    r"\.env(?!.*\.(example|sample|template)$)([._-].*|rc)?|.*\.env|\.?secrets?\.(toml|ya?ml|json)"
    r"|\.(secrets?|netrc|pypirc|npmrc|pgpass|git-credentials|ssh|aws|azure|gnupg|kube|docker)"
)
# Deeper among a project's code, these are more often its tests' data.
LIKELY_SECRET = re.compile(
    r".*\.(pem|key|p12|tfstate|tfvars)|id_(rsa|ecdsa|ed25519)"
    r"|.*(credential|secret|token|service.account|api.?key).*\.(json|txt|ya?ml|ini)"
)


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
        paths = {normalize("NFC", path).rstrip("/") for path in _unignored(self._root)}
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


def _unignored(folder: Path) -> list[str]:
    """What git tracks below a folder, or would if asked; nothing, where git cannot say."""
    listing = ("ls-files", "-z", "--cached", "--others", "--exclude-standard")
    try:
        return git(folder, "-c", "core.fsmonitor=false", *listing).split("\0")[:-1]
    except InputError:
        return []
