"""The control on the copy: the human tests must fare the same when nothing is left out of it."""

import os
import shutil
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from harness.model import Runnable, digest_of
from harness.subject.snapshot import Provenance, Subject
from harness.subject.survey import HISTORY, ancestors
from harness.subject.watching import Seen, watch
from harness.wording import listed

_MOST_BYTES = 1 << 30  # Of what is put back. The largest things stay out beyond this.
_MOST_NAMED = 8

Outcomes = Counter[tuple[str, str]]


def key(subject: Subject, runnable: Runnable) -> str | None:
    """Identifies all that the control depends on; None when the two copies are the same."""
    provenance = subject.provenance
    if not (provenance and provenance.left_out):
        return None
    # A history changes with every commit, and what a test can need of it is that it is there.
    marks = {
        path: [] if why == HISTORY else _marks(provenance.origin.root / path)
        for path, why in provenance.left_out.items()
    }
    return digest_of([subject.digest, runnable.digest, marks])


def difference(
    subject: Subject, runnable: Runnable, passed: Iterable[str] | None, timeout: float
) -> str | None:
    """What differs, with the remedy. `passed` is what passed in the copy, if nothing failed."""
    provenance = subject.provenance
    assert provenance, "there is no control without one"

    def whole() -> Seen:
        return watch(subject, runnable, timeout, lambda tree: _put_back(provenance, tree))

    first = whole()
    if passed is not None and _outcomes(first.outcomes) == _outcomes((t, "passed") for t in passed):
        return None
    copy = watch(subject, runnable, timeout)
    if (first.started and first.status is None) or first.started != copy.started:
        return "The human tests could not be tried on a whole copy of the project. Run again."
    there, here = _outcomes(first.outcomes), _outcomes(copy.outcomes)
    # Tests that come and go by themselves say nothing about the copy.
    if there == here or _outcomes(whole().outcomes) != there:
        return None
    tests = sorted({test for test, _ in there - here} or {test for test, _ in here - there})
    opened = {each for read in first.reads for each in (*ancestors(read.path), read.path)}
    suspects = sorted(opened & provenance.left_out.keys()) or list(provenance.left_out)
    left_out = listed([f"{path} ({provenance.left_out[path]})" for path in suspects], _MOST_NAMED)
    return (
        "The human tests fare otherwise in harness's copy than in the whole project: "
        f"{listed(tests, _MOST_NAMED)}. The copy leaves out {left_out}. Name what they need in "
        "subject.include, which writers then see, or deselect those tests."
    )


def _outcomes(outcomes: Iterable[tuple[str, str]]) -> Outcomes:
    """Counted by function, since a parameter's id may hold a time or a temporary path."""
    return Counter((test.partition("[")[0], outcome) for test, outcome in outcomes)


def _marks(place: Path) -> list[tuple[str, int, int]]:
    if _leads_back(place):
        return []
    files = [Path(top, name) for top, _, names in os.walk(place) for name in names] or [place]
    marks = []
    for file in sorted(files):
        with suppress(OSError):
            status = file.stat() if file == place else file.lstat()
            marks.append((os.path.relpath(file, place), status.st_size, status.st_mtime_ns))
    return marks


def _leads_back(place: Path) -> bool:
    """Whether this is a link to a folder above it, which has no end."""
    return place.parent.resolve().is_relative_to(os.path.realpath(place))


def _put_back(provenance: Provenance, tree: Path) -> None:
    root, room = provenance.origin.root, _MOST_BYTES
    sizes = {path: sum(mark[1] for mark in _marks(root / path)) for path in provenance.left_out}
    for path in sorted(sizes, key=sizes.__getitem__):
        if (room := room - sizes[path]) < 0:
            return
        if _leads_back(root / path):
            continue
        (tree / path).parent.mkdir(parents=True, exist_ok=True)
        # What cannot be read or copied here, such as a socket, is no data of a test.
        with suppress(PermissionError, FileNotFoundError, shutil.Error, shutil.SpecialFileError):
            if (root / path).is_dir():
                shutil.copytree(root / path, tree / path, symlinks=True, dirs_exist_ok=True)
            elif (root / path).is_file():
                shutil.copy(root / path, tree / path)
