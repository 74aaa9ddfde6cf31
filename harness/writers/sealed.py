"""What no writer may read, whatever its settings open: the human tests, mutants and record."""

import posixpath
from collections.abc import Iterable, Iterator
from pathlib import Path

from harness.subject.cache import cache_folder
from harness.subject.snapshot import Subject


def homes(subject: Subject, base: Path) -> set[Path]:
    """The project and the experiment's folder. A writer's own files may lie in them."""
    base = base.resolve()
    return {*subject.private[:1], base, *filter(base.is_relative_to, subject.private)}


def paths(subject: Subject, base: Path, opened: Iterable[Path]) -> set[Path]:
    """Real paths. `opened` is what the writer reads, where the tests may have been installed."""
    own = homes(subject, base)
    tests = [project / test for project in subject.private[:1] for test in subject.tests]
    tests += _installed_tests(subject, opened)
    compiled = [c for t in tests for c in t.parent.glob(f"__pycache__/{t.stem}.*.pyc")]
    found = [*subject.private, base / "runs", *tests, *compiled, *_repositories(own)]
    found += cache_folder().glob("assignments")
    return {path.resolve() for path in found if path.exists()} - own


def _installed_tests(subject: Subject, opened: Iterable[Path]) -> Iterator[Path]:
    """Tests that came along when the subject was installed into an interpreter."""
    for folder in opened:
        if folder.name in ("site-packages", "dist-packages"):
            for root in subject.import_roots:
                names = (posixpath.relpath(test, root) for test in subject.tests)
                yield from (folder / name for name in names if not name.startswith("../"))


def _repositories(folders: Iterable[Path]) -> Iterator[Path]:
    """Git's folder in or above each of these, and the one that a worktree's file points to."""
    for git in {place / ".git" for folder in folders for place in (folder, *folder.parents)}:
        yield git
        if git.is_file():
            linked = git.parent / git.read_text("utf-8", "replace").removeprefix("gitdir:").strip()
            yield linked.parent.parent if linked.parent.name == "worktrees" else linked
