"""The truth about a cell: the mutant on disk, in a fresh copy, under `python -m pytest`."""

import os
import signal
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from pathlib import Path

from harness.model import Mutant, Runnable
from harness.processes import sandbox
from harness.scoring import limits
from harness.scoring.connection import WORKER, patience
from harness.scoring.tasks import TaskContext
from harness.scoring.worker.clock import Ending, Limits, follow
from harness.scoring.worker.folder import expires

_LONG_AGO = 1e9
_INTERNAL_ERROR = 3
_MAY_BE_THE_MACHINE = (-signal.SIGKILL, 128 + signal.SIGKILL, _INTERNAL_ERROR)

# What `python -m pytest` does, with the plugin that says when each test begins. The mark is there
# because an exit status alone may be that of a sandbox or an interpreter that could not start.
_STARTED = "[python started]\n"
_LAUNCH = f"""\
import os, runpy, sys
sys.path[0] = os.getcwd()
os.write(1, b{_STARTED!r})
import pytest
names = dict(__name__="_harness_reporter")
exec({(WORKER / "reporter.py").read_bytes()!r}, names)
reporter = names["Reporter"]()
reporter.connect(int(sys.argv.pop(1)))
names["add_to_next_run"](reporter)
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
        self._context = context
        self._scratch = scratch
        self._runnable = runnable
        self._variables = variables
        self._bytecode: dict[str, bytes] = {}
        self._limits = Limits(patience(runnable))

    def run_clean(self) -> Ending:
        """The first that passes gives later runs their time limit and its bytecode."""
        ending = self.run(None)
        if ending.passed and not self._limits.by_test:
            self._limits = ending.limits()
            for file in self.tree.rglob("__pycache__/*.pyc"):
                source = file.parent.with_name(f"{file.name.partition('.')[0]}.py")
                name = file.relative_to(self.tree).as_posix()
                unchanged = source.is_file() and source.stat().st_mtime == _LONG_AGO
                if unchanged and (content := self.read(name)) and expires(content):
                    self._bytecode[name] = content
        return ending

    def run(self, mutant: Mutant | None, paths: Sequence[str] = ()) -> Ending:
        """`paths` narrows the run."""
        runnable = replace(self._runnable, paths=tuple(paths) or self._runnable.paths)
        for _ in ("first", "after a failure to start"):
            self._lay_out(mutant)
            limits.require_room(self._scratch)
            ending, output = self._run(runnable)
            limits.require_room(self._scratch)
            self.output = output.replace(_STARTED, "", 1)
            if _STARTED in output or ending.seconds:
                return ending
        raise CannotScore(f"pytest did not start ({self.last_line() or 'no output'})")

    def last_line(self) -> str:
        return self.output.strip().rpartition("\n")[2].strip("= ")[:200]

    def _lay_out(self, mutant: Mutant | None) -> None:
        subject = self._context.subject
        files = {**self._runnable.files, **self._bytecode}
        if mutant:
            files[mutant.file] = mutant.apply(subject.files[mutant.file])
        with self._context.scratch() as discarded:
            self._scratch.rename(discarded / "old")
        subject.lay_out(self.tree, files)
        # Cached bytecode is valid for one time only.
        for name in {*subject.files, *files}:
            os.utime(self.tree / name, (_LONG_AGO, _LONG_AGO))
        if mutant:
            os.utime(self.tree / mutant.file, (_LONG_AGO - 2, _LONG_AGO - 2))

    def _run(self, runnable: Runnable) -> tuple[Ending, str]:
        subject = self._context.subject

        def poll() -> int | None:
            if self._context.stop.is_set():
                raise sandbox.Stopped
            return process.poll()

        with ExitStack() as held:
            output = held.enter_context(tempfile.TemporaryFile())
            ours, theirs = os.pipe()
            held.callback(os.close, ours)
            closing = held.enter_context(open(theirs, "wb"))
            with sandbox.start(
                subject,
                ["-c", _LAUNCH, str(theirs), *subject.pytest_arguments(runnable)],
                scratch=self._scratch,
                tree=self.tree,
                output=output,
                extra_variables=self._variables,
                descriptors=[theirs],
            ) as process:
                closing.close()
                ending = follow(ours, poll, self._limits)
            return ending, sandbox.read_output(output)

    def read(self, name: str) -> bytes | None:
        """A file that the run left in the copy. A link could lead out of the sandbox."""
        file = self.tree / name
        return file.read_bytes() if file.resolve() == file and file.is_file() else None


def for_cells(runnable: Runnable, *, to_the_end: bool = False) -> Runnable:
    """With the options that the run of a cell has, in a fork as under plain pytest."""
    options = (*runnable.options, "--tb=no", f"--maxfail={0 if to_the_end else 1}")
    return replace(runnable, options=options)


@contextmanager
def alone(context: TaskContext, runnable: Runnable) -> Iterator[PlainPytest]:
    """A runner for one suite, which it has just seen pass on clean code."""
    with context.scratch() as scratch:
        runner = PlainPytest(context, scratch, runnable)
        _require_clean_pass(runner)
        yield runner


def verdict(runner: PlainPytest, mutant: Mutant) -> tuple[str, list[str]]:
    """An outcome's letter, and the tests that caught the mutant."""
    ending = runner.run(mutant)
    if ending.expired or ending.status in _MAY_BE_THE_MACHINE or not ending.seconds:
        # Load or a shortage of memory can cause these, so it must repeat beside a clean run.
        _require_clean_pass(runner)
        ending = runner.run(mutant)
    if ending.status == 128 + signal.SIGXCPU:
        raise CannotScore("a run met the limit on CPU time (raise `ulimit -t`)")
    return ending.verdict()


def _require_clean_pass(runner: PlainPytest) -> None:
    if not runner.run_clean().passed:
        raise CannotScore(f"the suite no longer passes on clean code ({runner.last_line()})")
