"""The engine's algorithm: each mutant is split off a clean run just before it could matter.

Until a mutant's edited statement first runs, a run on the mutant is the same as a run on clean
code. That common start is most of the cost (starting pytest, collecting, the earlier tests), so
it is paid once for all the mutants of a suite:

1. The mapping run executes the suite on clean code under a tracer (reach.py). It notes the step
   (a file's collection, or a test) in which each line first runs, and how long each test takes.
2. The clean run executes the suite again. Before the step in which a mutant first matters, it
   forks. The fork takes on the mutant, on disk and in the functions that are already loaded
   (edits.py, swapping.py), and runs the rest of the suite. A failure there is a catch. The clean
   run waits, puts the scratch folder back (folder.py), and goes on.
3. After each batch a control, which is a fork with no mutant, must pass every test that caught
   one. Otherwise forking itself may be what broke them, and the batch is dropped.
4. A mutant whose statement never runs has survived, once the clean run has passed.

An edit outside any function, or one that changes a scope, cannot be swapped in. Its fork comes
before its file is first read, so that the import meets it. The clean run traces itself too, and
never forks for a mutant that has already been reached, so a wrong map costs only time.

Whatever is not settled here is reported as nothing, and engine.py gives it to plain pytest.
"""

import gc
import os
import random
import re
import signal
import sys
import traceback
import warnings
from bisect import bisect_right
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

import pytest

from .edits import CleanFile, Patch
from .folder import Snapshot, overwrite, reusable_bytecode
from .processes import ForkResult, ForkSlot
from .reach import Reach, ReachTracer
from .runner import OUTSIDE_TESTS, Limits, Runner
from .swapping import Live, Swaps, spare_the_compiler

_CELLS_PER_CONTROL = 64

Verdict = tuple[str, list[str]]
"""An outcome's letter, and the tests that caught the mutant."""

_SWAPPED, _BEFORE_IMPORT, _NEVER_REACHED = "win"  # The letters of PATHS, in ../jobs.py.


@dataclass(frozen=True)
class Cell:
    number: int
    source: CleanFile
    start: int
    end: int
    replacement: bytes
    patch: Patch | None  # None when the fork must come before the file is read.

    @property
    def mutated(self) -> bytes:
        clean = self.source.content
        return clean[: self.start] + self.replacement + clean[self.end :]

    def first_step(self, reach: Reach) -> int | None:
        return reach.first(self.source.path, self.patch.lines if self.patch else None)


@dataclass(frozen=True)
class Setting:
    arguments: list[str]
    matrix: bool
    patience: float  # Seconds that a test may take on clean code.
    cpu_grace: float
    wall_grace: float
    slowdown: float
    room: int  # The bytes that must be free on the disk.
    clean_slot: ForkSlot
    cell_slot: ForkSlot
    fork: Callable[[], bool]  # Into the clean run's slot.
    report: Callable[[str, dict[int, Any]], None]  # A kind of result, and its value by cell.
    hang_up: Callable[[], None]  # Closes what `report` writes to.


@dataclass(frozen=True)
class _Map:
    """What the mapping run learnt."""

    reach: Reach
    limits: Limits
    order: dict[str, int]
    lean: bool

    def fork_step(self, cell: Cell) -> int | None:
        first = cell.first_step(self.reach)
        if first is None:
            return None
        # When another file is being read, this one may be halfway through its own import.
        others = {step for file, step in self.reach.read.items() if file != cell.source.path}
        index = bisect_right(self.reach.forkable, first) - 1
        while self.reach.forkable[index] in others:
            index -= 1
        return self.reach.forkable[index]


def trace(cells: list[Cell], snapshot: Snapshot, setting: Setting) -> _Map | None:
    """Make the mapping run, and report whether it reached each cell's statement."""
    files = sorted({cell.source.path for cell in cells})
    for lean in (True, False):
        found = _map_run(files, setting, lean)
        snapshot.restore(keep=reusable_bytecode(files))
        if found:
            ran = found.reach.ran
            reached = {c.number: ran(c.source.path, c.source.statement_at(c.start)) for c in cells}
            setting.report("reached", reached)
            return found
    return None


def score(cells: list[Cell], snapshot: Snapshot, setting: Setting) -> None:
    """Report each cell that can be settled exactly. The others are left for plain pytest."""
    found = trace(cells, snapshot, setting)
    if found is None:
        return
    snapshot = snapshot.refreshed()
    sys.dont_write_bytecode = True
    for _ in ("with patches", "without"):
        if setting.fork():
            _CleanRun(cells, found, snapshot, setting).run()
        settled = {n for batch in setting.clean_slot.wait().noted("settled") for n in batch}
        snapshot.restore()
        cells = [replace(c, patch=None) for c in cells if c.patch and c.number not in settled]
        if not cells:
            break


def _map_run(files: list[str], setting: Setting, lean: bool) -> _Map | None:
    slot = setting.clean_slot
    if setting.fork():
        setting.hang_up()
        runner = Runner(slot, Limits(setting.patience), lean=lean)
        tracer = ReachTracer(files, lambda step: None)

        def at_end() -> None:
            tracer.end_step()
            slot.note("map", (tracer.reach, runner.spent, _patterns()))

        runner.between_steps, runner.at_end = tracer.next_step, at_end
        runner.run(setting.arguments)
    ending = slot.wait()
    if ending.status or not ending.noted("map"):
        return None
    reach, spent, patterns = ending.noted("map")[0]
    _compile(patterns)
    by_test = {
        test: (
            setting.wall_grace + setting.slowdown * max(wall, 0),
            setting.cpu_grace + setting.slowdown * max(cpu, 0),
        )
        for test, (wall, cpu) in spent.items()
    }
    # A mutant may give rise to tests with other names.
    walls, cpus = zip(*by_test.values(), strict=True)
    order = {test: index for index, test in enumerate(spent) if test != OUTSIDE_TESTS}
    return _Map(reach, Limits(max(walls), max(cpus), by_test), order, lean)


def _patterns() -> list[tuple[Any, int]]:
    """The regular expressions that this process has compiled."""
    return [key[1:] for key in vars(re).get("_cache", ()) if key[0] in (str, bytes)]


def _compile(patterns: list[tuple[Any, int]]) -> None:
    """Once, rather than in every fork. One that warns is left for the tests to meet."""
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        for pattern, flags in patterns:
            with suppress(Warning):
                re.compile(pattern, flags)


class _Forked(Exception):
    """Unwinds a fork from the clean run's loop, back into the tests."""


class _CleanRun:
    """The run on clean code from which the mutants' forks are taken."""

    def __init__(self, cells: list[Cell], found: _Map, snapshot: Snapshot, setting: Setting):
        self._map = found
        self._snapshot = snapshot
        self._setting = setting
        self._waiting: dict[int | None, list[Cell]] = {}
        for cell in cells:
            self._waiting.setdefault(found.fork_step(cell), []).append(cell)
        self._frozen = gc.get_freeze_count()
        self._runner = Runner(setting.clean_slot, Limits(setting.patience), lean=found.lean)
        self._tracer = ReachTracer(found.reach.lines, self._before_step)
        self._runner.between_steps = self._tracer.next_step
        self._runner.at_end = self._at_end

    def run(self) -> None:
        self._runner.run(self._setting.arguments)

    def _at_end(self) -> None:
        if self._tracer.active:
            self._tracer.end_step()
            self._settle(
                {
                    cell.number: ("s", [], _NEVER_REACHED)
                    for cell in self._waiting.get(None, [])
                    if cell.first_step(self._tracer.reach) is None and not _moves_lines(cell)
                }
            )

    def _before_step(self, step: int) -> None:
        if step not in self._waiting:
            return
        try:
            self._setting.clean_slot.begin(OUTSIDE_TESTS, 0)
            self._snapshot = self._snapshot.refreshed()
            self._spools = self._tracer.spools() or []
            self._random = random.getstate()
            ready = list(self._prepare(self._waiting.pop(step)))
            for start in range(0, len(ready), _CELLS_PER_CONTROL):
                self._score(ready[start : start + _CELLS_PER_CONTROL])
        except _Forked:
            pass
        except BaseException:
            # The tests must never meet this error: it would pass for a catch.
            traceback.print_exc()
            self._runner.give_up("unsupported")
        else:
            if not self._waiting:
                os._exit(0)
        self._runner.start_clock()

    def _prepare(self, cells: list[Cell]) -> Iterator[tuple[Cell, Swaps]]:
        reach = self._tracer.reach
        live: dict[str, Live] = {}
        for cell in cells:
            path = cell.source.path
            if cell.first_step(reach) is not None:
                continue
            if path not in reach.read:
                yield cell, []
            elif cell.patch:
                if path not in live:
                    # Objects that a test froze are hidden from the search.
                    if gc.get_freeze_count() > self._frozen:
                        continue
                    live[path] = Live(path)
                if (swaps := live[path].swaps(cell.patch)) is not None:
                    yield cell, swaps

    def _score(self, batch: list[tuple[Cell, Swaps]]) -> None:
        verdicts: dict[int, tuple[str, list[str], str]] = {}
        for cell, swaps in batch:
            ending = self._branch(cell, swaps)
            if ending.noted("unusual"):
                ending = self._branch(cell, swaps, lean=False)
            if ending.expired:  # Load can cause that once.
                ending = self._branch(cell, swaps, lean=False)
            verdict = _judge(ending)
            # Tests that ran before the fork saw the old line numbers.
            imported = cell.source.path in self._tracer.reach.read
            if verdict and not (verdict[0] == "s" and imported and _moves_lines(cell)):
                verdicts[cell.number] = (*verdict, _SWAPPED if imported else _BEFORE_IMPORT)
        catches = [tests for letter, tests, _ in verdicts.values() if letter != "s"]
        if not catches or self._control_passes(catches):
            self._settle(verdicts)

    def _control_passes(self, catches: list[list[str]]) -> bool:
        """Whether a fork with no mutant passes every test that caught one."""
        tests = {test for tests in catches for test in tests or [OUTSIDE_TESTS]}
        known = tests <= self._map.order.keys()
        last = max(tests, key=self._map.order.__getitem__) if known else None
        return _judge(self._branch(None, [], last_test=last)) == ("s", [])

    def _branch(
        self, cell: Cell | None, swaps: Swaps, *, lean: bool = True, last_test: str | None = None
    ) -> ForkResult:
        """Run the rest of the suite in a fork. In that fork, this raises _Forked."""
        slot, runner = self._setting.cell_slot, self._runner
        if cell:
            overwrite(cell.source.path, cell.mutated)
        if slot.fork():
            runner.slot, runner.limits = slot, self._map.limits
            runner.lean &= lean
            runner.stop_at_failure = not self._setting.matrix
            runner.last_test = last_test
            self._tracer.active = False
            self._setting.hang_up()
            random.setstate(self._random)  # Python reseeds it in every fork.
            for function, code in swaps:
                function.__code__ = code
            if cell and cell.patch and self._tracer.reading == cell.source.path:
                spare_the_compiler(cell.source, cell.patch, cell.mutated)
            raise _Forked
        ending = slot.wait()
        self._snapshot.restore()
        for descriptor in self._spools:
            os.ftruncate(descriptor, 0)
            os.lseek(descriptor, 0, os.SEEK_SET)
        disk = os.statvfs(self._snapshot.root)
        if disk.f_bavail * disk.f_frsize < self._setting.room:
            raise OSError("The disk is too full, so a failure says nothing about the mutant.")
        return ending

    def _settle(self, verdicts: dict[int, tuple[str, list[str], str]]) -> None:
        self._setting.report("verdicts", verdicts)
        self._setting.clean_slot.note("settled", list(verdicts))


def _moves_lines(cell: Cell) -> bool:
    return bool(cell.patch and cell.patch.shift)


def _judge(ending: ForkResult) -> Verdict | None:
    """None when the fork's end may not be the mutant's doing."""
    if ending.noted("unusual") or ending.noted("unsupported"):
        return None
    timed_out = ending.expired or ending.status == -signal.SIGPROF
    interrupted = [ending.test] if ending.test and ending.status else []
    if failed := ending.noted("failed"):
        return "k", list(dict.fromkeys(failed + interrupted))
    if timed_out:
        return "t", interrupted
    if ending.status in (-signal.SIGKILL, -signal.SIGXCPU, pytest.ExitCode.INTERNAL_ERROR):
        return None
    return ("k", interrupted) if ending.status else ("s", [])
