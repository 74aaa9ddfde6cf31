"""A subject's earlier states: the commits of a `path`, or the releases of a `package`."""

import io
import os
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from importlib.metadata import Distribution
from pathlib import Path
from typing import Protocol

from packaging.requirements import Requirement

from harness.errors import InputError
from harness.git import git
from harness.subject import distribution, installer, pip_settings
from harness.subject.cache import cached

MOST_COMMITS = 300  # To one file.
MOST_RELEASES = 20


class NoHistory(Exception):
    """Says why, and what would give the subject one."""


@dataclass(frozen=True, kw_only=True)
class Change:
    """A commit or a release. A file that does not exist on one side of it is empty there."""

    name: str  # A hash or a version.
    why: str
    before: Callable[[str], bytes]
    after: Callable[[str], bytes]
    paths: Callable[[], list[str]]  # The Python files that it changed or removed.


class Past(Protocol):
    in_words: str

    def path_of(self, file: str) -> str:
        """What a file of the subject is called in the latest state."""

    def changes(self, path: str, older_than: Change | None) -> list[Change]:
        """Those to one file, newest first."""


class Commits:
    def __init__(self, project: Path, commit: str, files: list[str]) -> None:
        """`project` may be any folder of a repository. Some of its `files` must have a history."""
        try:
            self._top = Path(git(project, "rev-parse", "--show-toplevel"))
            self._prefix = git(project, "rev-parse", "--show-prefix")
            shallow = git(project, "rev-parse", "--is-shallow-repository") == "true"
            self._head = git(project, "rev-list", "-1", "--ignore-missing", commit or "HEAD", "--")
        except InputError as error:
            raise NoHistory(f"{project} has no git history ({error}) Name a clone") from error
        if shallow:
            raise NoHistory(f"{project} is a shallow clone. Run `git fetch --unshallow` there")
        if not (self._head and self._log(*map(self.path_of, files))):
            raise NoHistory(f"no commit in {project} holds the targets. Name a clone that has some")
        self.in_words = f"the commits up to {self._head[:10]}"
        self._blobs: dict[str, bytes] = {}

    def path_of(self, file: str) -> str:
        return self._prefix + file

    def changes(self, path: str, older_than: Change | None) -> list[Change]:
        commits = self._before(older_than.name, path) if older_than else self._log(path)
        del commits[MOST_COMMITS:]
        self._blobs = {}
        self._load([f"{commit}{side}:{path}" for commit, _, _ in commits for side in ("^", "")])
        return [
            Change(
                name=commit,
                why=f"Undoes commit {commit[:10]} of {date}: {' '.join(subject.split())[:200]}",
                before=partial(self._read, f"{commit}^"),
                after=partial(self._read, commit),
                paths=partial(self._paths, commit),
            )
            for commit, date, subject in commits
        ]

    def _before(self, move: str, path: str) -> list[list[str]]:
        """The commits that did not yet have a move, such as on a branch that was merged later."""
        since = git(self._top, "rev-list", "--ancestry-path", f"{move}..{self._head}")
        later = {move, *since.split()}
        return [each for each in self._log(path, reach="--full-history") if each[0] not in later]

    def _log(self, *paths: str, reach: str = f"-{MOST_COMMITS}") -> list[list[str]]:
        """The hash, date and subject of each commit."""
        options = ("--no-merges", "--topo-order", reach, "--encoding=UTF-8")
        listing = ("--literal-pathspecs", "rev-list", *options, "--format=%H%x00%as%x00%s")
        printed = git(self._top, *listing, self._head, "--", *paths)
        said = os.fsencode(printed).decode(errors="replace")
        return [line.split("\0", 2) for line in said.split("\n") if "\0" in line]

    def _paths(self, commit: str) -> list[str]:
        options = ("-r", "-z", "--name-only", "--no-commit-id", "--diff-filter=MD")
        paths = git(self._top, "diff-tree", *options, commit).split("\0")
        return [path for path in paths if path.endswith(".py") and "\n" not in path]

    def _read(self, commit: str, path: str) -> bytes:
        if (name := f"{commit}:{path}") not in self._blobs:
            self._load([name])
        return self._blobs[name]

    def _load(self, names: list[str]) -> None:
        said = git(self._top, "cat-file", "--batch=%(objectsize)", given="\n".join(names))
        stream = io.BytesIO(os.fsencode(said))
        for name in names:
            size = stream.readline().strip()  # Or the name, and "missing".
            self._blobs[name] = stream.read(int(size) + 1) if size.isdigit() else b""


class Releases:
    """Only wheels are read, since making one from a source release would run its code."""

    def __init__(self, package: str, python: Path, module_of: Callable[[str], str]) -> None:
        self._name, self._module_of = Requirement(package).name, module_of
        folder = distribution.download(package, python)
        self._folders = {_version(folder): folder}  # Newest first.
        while len(self._folders) <= MOST_RELEASES:
            if not (older := self._wheel(f"{self._name}<{_version(folder)}", python)):
                break
            folder = self._folders[_version(older)] = older
        newest, *earlier = self._folders
        if not earlier:
            raise NoHistory(f"{package} has no earlier release with a wheel. Name a git clone")
        self.in_words = f"the releases of {self._name} from {earlier[-1]} to {newest}"

    def path_of(self, file: str) -> str:
        module = self._module_of(file).replace(".", "/")
        return f"{module}/__init__.py" if file.endswith("/__init__.py") else f"{module}.py"

    def changes(self, path: str, older_than: Change | None) -> list[Change]:
        versions = list(self._folders)
        versions = versions[versions.index(older_than.name) + 1 :] if older_than else versions
        every = map(self._change, versions[1:], versions)
        return [each for each in every if each.before(path) != each.after(path)]

    def _change(self, old: str, new: str) -> Change:
        before, after = (cache(partial(_content, self._folders[each])) for each in (old, new))
        return Change(
            name=new,
            why=f"Undoes a change from {self._name} {old} to {new}.",
            before=before,
            after=after,
            paths=lambda: [p for p in _modules(self._folders[old]) if before(p) != after(p)],
        )

    @staticmethod
    def _wheel(requirement: str, python: Path) -> Path | None:
        def build(folder: Path) -> None:
            options = ("--no-deps", "--only-binary", ":all:", "--target", str(folder))
            installer.install(python, [requirement], *options)

        key = ["wheel", requirement, str(python), sys.version, *pip_settings.identity()]
        try:
            return cached("packages", key, build)
        except InputError as error:
            if "No solution found" in str(error):
                return None
            raise  # A set that the network had cut short would pass for a whole one.


def _version(folder: Path) -> str:
    return Distribution.at(next(folder.glob("*.dist-info"))).version


def _content(folder: Path, path: str) -> bytes:
    return (folder / path).read_bytes() if (folder / path).is_file() else b""


def _modules(folder: Path) -> Iterator[str]:
    return (path.relative_to(folder).as_posix() for path in sorted(folder.rglob("*.py")))
