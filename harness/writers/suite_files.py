"""Reads a suite from the files that a writer left, with what its effort.json says that it took."""

import os
import posixpath
import re
from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Annotated, Literal

import msgspec

from harness.errors import InputError
from harness.model import FAULTS_FILE, Figures, Files, Problem, Reason
from harness.subject.imports import statements

MOST_FILES = 1000
MOST_MEGABYTES = 20
EFFORT_FILE = "effort.json"
HALF_DELIVERED = ".half-delivered"  # In a suite's folder while `harness deliver` changes it.

_LITTER = ("__pycache__", "*.pyc", "*.egg-info", "node_modules", "htmlcov", "*.tmp.*", "*~")
_DEFINES_A_TEST = re.compile(rb"^(\xef\xbb\xbf)?[ \t]*(async[ \t]+)?def[ \t]+test", re.M)
# The upper limit keeps every sum and product of these finite.
_Amount = Annotated[float, msgspec.Meta(ge=0, le=1e15)] | None


def is_test(path: str) -> bool:
    """Whether pytest collects this file by default."""
    name = posixpath.basename(path)
    return fnmatchcase(name, "test_*.py") or fnmatchcase(name, "*_test.py")


def holds_tests(path: str, content: bytes) -> bool:
    is_module = path.endswith(".py") and posixpath.basename(path) != "conftest.py"
    return is_test(path) or (is_module and bool(_DEFINES_A_TEST.search(content)))


def collectable_name(stem: str) -> str:
    name = re.sub(r"\W", "_", stem) + ".py"
    return name if is_test(name) else f"test_{name}"


def collectable(files: Files) -> Files:
    """With each file of tests under a name that pytest collects, and can import.

    `tests.py` becomes `test_tests.py`, which also keeps it from hiding the project's `tests`.
    A file that the suite imports stays too, and is only a helper if pytest reaches it that way.
    """
    imported = {
        path: {part for name, _ in statements(content) for part in name.split(".")}
        for path, content in files.items()
        if path.endswith(".py")
    }
    named = dict(files)
    for path in imported:
        folder, stem = posixpath.split(path.removesuffix(".py"))
        if not holds_tests(path, files[path]) or (is_test(path) and "." not in stem):
            continue
        users = [user for user, names in imported.items() if stem in names and user != path]
        if any(is_test(user) or posixpath.basename(user) == "conftest.py" for user in users):
            continue
        new = posixpath.join(folder, collectable_name(stem))
        while named.get(new, files[path]) != files[path]:
            new = posixpath.join(folder, f"test_{posixpath.basename(new)}")
        named[new] = files[path]
        if not users and stem != "__init__":
            del named[path]
    return named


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
    named = collectable(files)
    if problem is None and not any(map(is_test, named)) and FAULTS_FILE not in named:
        problem = Problem(
            reason=Reason.NO_TESTS,
            detail="There is no test_*.py, and no other file defines a test.",
        )
    return named, problem


class _EffortFile(msgspec.Struct, forbid_unknown_fields=True):
    format: Literal[1] = 1
    tool_calls: _Amount = None
    tokens: _Amount = None
    seconds: _Amount = None
    cost: _Amount = None


def read_effort(file: Path) -> Figures:
    try:
        said = msgspec.json.decode(file.read_text(encoding="utf-8-sig"), type=_EffortFile)
    except OSError as error:
        raise InputError(f"{file}: {error.strerror}. Make it readable, or remove it.") from error
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise InputError(
            f"{file}: {error}. Give a JSON object with any of tool_calls, tokens, seconds and "
            "cost, each a number from 0 to 1e15."
        ) from error
    return Figures(
        tool_calls=said.tool_calls, tokens=said.tokens, seconds=said.seconds, cost=said.cost
    )
