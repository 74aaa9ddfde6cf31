"""The truth about a cell: the mutant on disk, in a fresh copy, under `python -m pytest`."""

import os
import shutil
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
_ROOM_BYTES = 1 << 20


class CannotScore(Exception):
    """A fault that says nothing about the suite or the mutant."""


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
        subject = self._context.subject
        runnable = replace(self._runnable, paths=tuple(paths) or self._runnable.paths)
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
        status, self.output = sandbox.run(
            subject,
            ["-m", "pytest", *subject.pytest_arguments(runnable), "--tb=no"],
            scratch=self._scratch,
            tree=self.tree,
            timeout=self._limit,
            extra_variables=self._variables,
            stop=self._context.stop,
        )
        if shutil.disk_usage(self._scratch).free < _ROOM_BYTES:
            raise CannotScore("the disk that holds the temporary folder is full")
        return status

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
    if status is None or status in _KILLED_FROM_OUTSIDE:
        # Load or a shortage of memory can cause either, so it must repeat beside a clean run.
        _require_clean_pass(runner)
        status = runner.run(mutant)
    return Outcome.TIMEOUT if status is None else Outcome.KILLED if status else Outcome.SURVIVED


def _require_clean_pass(runner: PlainPytest) -> None:
    if runner.run_clean() != 0:
        last = runner.output.strip().rpartition("\n")[2].strip("= ")[:200]
        raise CannotScore(f"the suite no longer passes on clean code ({last})")
