"""Where a subject's files are read from: its folder, a commit of it, or a release."""

import os
import tempfile
from dataclasses import dataclass
from pathlib import Path

from harness.errors import InputError
from harness.git import git
from harness.record.inputs import SubjectSource
from harness.subject.cache import cache_folder, cached


@dataclass(frozen=True, kw_only=True)
class Origin:
    root: Path  # The files.
    project: Path  # The folder that the plan names, which is `root` unless a commit is pinned.
    base: Path  # The experiment file's folder, as seen from `root`.
    commit: str = ""
    history: tuple[Path, ...] = ()  # Git's own folder, which holds the tests too.

    def holds(self, path: Path) -> bool:
        """Whether this is a part of the pinned commit."""
        return bool(self.commit) and path.is_relative_to(cache_folder().resolve())


def folder_of(source: SubjectSource, base: Path) -> Path:
    return (base / os.path.expanduser(source.path or "")).resolve()


def locate(source: SubjectSource, base: Path) -> Origin:
    """For a subject with a path. An InputError here says what is wrong with its commit."""
    project, base = folder_of(source, base), base.resolve()
    if not source.commit:
        return Origin(root=project, project=project, base=base)
    top = Path(git(project, "rev-parse", "--show-toplevel")).resolve()
    commit = git(
        project, "rev-parse", "--verify", "--end-of-options", f"{source.commit}^{{commit}}"
    )
    # The whole repository, so that a dependency beside the subject is pinned with it.
    exported = cached("packages", ["commit", commit], lambda to: _export(top, commit, to)).resolve()
    root = exported / project.relative_to(top)
    if not root.is_dir():
        raise InputError(f"that commit has no folder {project.relative_to(top)}.")
    return Origin(
        root=root,
        project=project,
        base=exported / base.relative_to(top) if base.is_relative_to(top) else base,
        commit=commit,
        history=(top / ".git",),
    )


def ignored(folder: Path, paths: list[str]) -> set[str]:
    """Those of a folder's paths that git ignores; none, outside a repository."""
    try:
        said = git(folder, "check-ignore", "-z", "--stdin", given="\0".join([".", *paths]))
    except InputError:
        return set()
    found = set(said.split("\0"))
    return set() if "." in found else found


def _export(repository: Path, commit: str, to: Path) -> None:
    # Not `git archive`, which drops what a project marks export-ignore: often its tests.
    to.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="harness-git-") as scratch:
        index = {"GIT_INDEX_FILE": f"{scratch}/index"}
        whole = ("-c", "core.sparseCheckout=false", "-c", "core.splitIndex=false")
        git(repository, *whole, "read-tree", commit, variables=index)
        git(repository, *whole, "checkout-index", "--all", f"--prefix={to}/", variables=index)
    for entry in git(repository, "ls-tree", "-r", "-z", commit).split("\0"):
        details, _, path = entry.partition("\t")
        if details.startswith("160000") and (repository / path / ".git").exists():  # A submodule.
            _export(repository / path, details.split()[2], to / path)
