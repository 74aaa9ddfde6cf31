"""The truth about a cell: the mutant on disk, in a fresh copy, under `python -m pytest`."""

import os
import signal
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path, PurePosixPath

from harness.model import Files, Mutant, Outcome, Runnable
from harness.processes import sandbox
from harness.scoring import limits
from harness.scoring.tasks import TaskContext

_LONG_AGO = (1e9, 1e9)
_KILLED_FROM_OUTSIDE = (-signal.SIGKILL, 128 + signal.SIGKILL)
_INTERNAL_ERROR = 3

# What `python -m pytest` does, with a mark in the output before and after pytest is imported.
# An exit status alone may be that of a sandbox or an interpreter that could not start.
_STARTED, _IMPORTED = "[python started]\n", "[pytest imported]\n"
_LAUNCH = f"""\
import os, runpy, sys
sys.path[0] = os.getcwd()
os.write(1, b{_STARTED!r})
import pytest
os.write(1, b{_IMPORTED!r})
runpy._run_module_as_main("pytest")
"""


class CannotScore(Exception):
    """A fault that says nothing about the suite or the mutant."""


FAULTS = (CannotScore, limits.Shortage, OSError)


class PlainPytest:
    """Runs one pytest command again and again, each time in a new copy at the same path."""

    def __init__(
        self,
        context: TaskContext,
        scratch: Path,
        runnable: Runnable,
        variables: dict[str, str] | None = None,
    ) -> None:
        self.tree = scratch / "tree"
        self.output = ""
        self.imported = False  # Pytest, in the last run. A mutant of what it imports can stop that.
        self._context = context
        self._scratch = scratch
        self._runnable = runnable
        self._variables = variables
        self._bytecode: Files = {}
        self._limit = limits.RUN_PATIENCE

    def run_clean(self) -> int | None:
        """Sets the time limit for later runs, and keeps the bytecode for them."""
        began = time.monotonic()
        status = self.run(None)
        if status == 0 and not self._bytecode:
            self._limit = limits.WALL_GRACE + limits.SLOWDOWN * (time.monotonic() - began)
            cached = self.tree.rglob("__pycache__/*.pyc")
            names = [file.relative_to(self.tree).as_posix() for file in cached]
            self._bytecode = {name: content for name in names if (content := self.read(name))}
        return status

    def run(self, mutant: Mutant | None, paths: Sequence[str] = ()) -> int | None:
        """Pytest's exit status, or None when it ran out of time. `paths` narrows the run."""
        runnable = replace(self._runnable, paths=tuple(paths) or self._runnable.paths)
        for _ in ("first", "after a failure to start"):
            status, output = self._run(runnable, mutant)
            self.imported = _IMPORTED in output
            self.output = output.replace(_STARTED, "", 1).replace(_IMPORTED, "", 1)
            if _STARTED in output:
                return status
        raise CannotScore(f"pytest did not start ({self.last_line() or 'no output'})")

    def last_line(self) -> str:
        return self.output.strip().rpartition("\n")[2].strip("= ")[:200]

    def _run(self, runnable: Runnable, mutant: Mutant | None) -> tuple[int | None, str]:
        subject = self._context.subject
        files = {**self._runnable.files, **self._bytecode}
        if mutant:
            path = PurePosixPath(mutant.file)
            stale = f"{path.parent / '__pycache__' / path.name.partition('.')[0]}."
            files = {name: content for name, content in files.items() if not name.startswith(stale)}
            files[mutant.file] = mutant.apply(subject.files[mutant.file])
        with self._context.scratch() as discarded:
            self._scratch.rename(discarded / "old")
        subject.lay_out(self.tree, files)
        for name in {*subject.files, *files}:
            os.utime(self.tree / name, _LONG_AGO)  # Bytecode is valid for one time only.
        limits.require_room(self._scratch)
        result = sandbox.run(
            subject,
            ["-c", _LAUNCH, *subject.pytest_arguments(runnable), "--tb=no"],
            scratch=self._scratch,
            tree=self.tree,
            timeout=self._limit,
            extra_variables=self._variables,
            stop=self._context.stop,
        )
        limits.require_room(self._scratch)
        return result

    def read(self, name: str) -> bytes | None:
        """A file that the run left in the copy. A link could lead out of the sandbox."""
        file = self.tree / name
        return file.read_bytes() if file.resolve() == file and file.is_file() else None


@contextmanager
def alone(
    context: TaskContext, runnable: Runnable, *, to_the_end: bool = False
) -> Iterator[PlainPytest]:
    """A runner for one suite, which it has just seen pass on clean code."""
    options = (*runnable.options, "-rfE", f"--maxfail={0 if to_the_end else 1}")
    with context.scratch() as scratch:
        runner = PlainPytest(context, scratch, replace(runnable, options=options))
        _require_clean_pass(runner)
        yield runner


def outcome(runner: PlainPytest, mutant: Mutant) -> Outcome:
    status = runner.run(mutant)
    if status in (None, _INTERNAL_ERROR, *_KILLED_FROM_OUTSIDE) or not runner.imported:
        # Load or a shortage of memory can cause these, so it must repeat beside a clean run.
        _require_clean_pass(runner)
        status = runner.run(mutant)
    if status == 128 + signal.SIGXCPU:
        raise CannotScore("a run met the limit on CPU time (raise `ulimit -t`)")
    return Outcome.TIMEOUT if status is None else Outcome.KILLED if status else Outcome.SURVIVED


def _require_clean_pass(runner: PlainPytest) -> None:
    if runner.run_clean() != 0:
        raise CannotScore(f"the suite no longer passes on clean code ({runner.last_line()})")
