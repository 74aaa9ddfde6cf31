"""Reads a suite from the files that a writer left."""

import os
import posixpath
from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from pathlib import Path

from harness.model import Files, Problem, Reason

MOST_FILES = 1000
MOST_MEGABYTES = 20
EFFORT_FILE = "effort.json"

_LITTER = ("__pycache__", "*.pyc", "*.egg-info", "node_modules", "htmlcov", "*.tmp.*", "*~")


def is_test(path: str) -> bool:
    """Whether pytest collects this file by default."""
    name = posixpath.basename(path)
    return fnmatchcase(name, "test_*.py") or fnmatchcase(name, "*_test.py")


def with_unix_line_ends(files: Files) -> Files:
    """For comparing: git changes line ends on checkout, and that is nobody's edit."""
    return {path: content.replace(b"\r\n", b"\n") for path, content in files.items()}


def _is_litter(entry: Path) -> bool:
    return (
        entry.name.startswith(".")
        or any(fnmatchcase(entry.name, pattern) for pattern in _LITTER)
        or os.path.isfile(entry / "pyvenv.cfg")
    )


def walk(folder: Path) -> Iterator[tuple[str, Path]]:
    """Each entry but folders, by relative path, without hidden files, caches or environments."""

    def fail(error: OSError) -> None:
        raise error

    for parent, folders, files in os.walk(folder, onerror=fail):
        folders[:] = sorted(name for name in folders if not _is_litter(Path(parent, name)))
        links = [name for name in folders if Path(parent, name).is_symlink()]
        for entry in (Path(parent, name) for name in sorted(files + links)):
            if not _is_litter(entry):
                yield entry.relative_to(folder).as_posix(), entry


def unreadable(detail: str) -> Problem:
    return Problem(reason=Reason.UNREADABLE, detail=detail)


def read(found: Mapping[str, Path], inside: Path) -> tuple[Files, Problem | None]:
    """The contents of `found`. A link counts as the file it names, if that is below `inside`."""
    if len(found) > MOST_FILES:
        return {}, unreadable(f"The suite has {len(found)} files; the limit is {MOST_FILES}.")
    files: dict[str, bytes] = {}
    problem = None
    room = MOST_MEGABYTES * 1_000_000
    for path, file in found.items():
        if not path.isprintable():
            problem = unreadable(f"The file name {path!a} is not printable text. Rename it.")
        elif not (file.is_file() and file.resolve().is_relative_to(inside.resolve())):
            # A link could bring the subject's own tests, or any file of the machine, into a suite.
            problem = unreadable(f"{path} is a link or a special file. Make it a plain file.")
        elif (size := file.stat().st_size) > room:
            problem = unreadable(f"{path} takes the suite past the limit of {MOST_MEGABYTES} MB.")
        else:
            room -= size
            files[path] = file.read_bytes()
    if problem is None and not any(map(is_test, files)):
        problem = Problem(reason=Reason.NO_TESTS, detail="There is no file named test_*.py.")
    return files, problem
