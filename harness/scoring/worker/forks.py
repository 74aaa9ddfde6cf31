"""The clean run, and the forks that are taken from it."""

import gc
import os
import random
import signal
import traceback
from collections.abc import Callable, Sequence
from typing import NoReturn

import pytest

from .cells import Cell, Setting, mutated
from .folder import Snapshot, overwrite
from .mapping import Map
from .processes import ForkResult
from .reach import Watcher
from .runner import OUTSIDE_TESTS, Limits, Runner
from .selection import Selection
from .swapping import Live, Swaps, patched

Verdict = tuple[str, list[str]]
"""An outcome's letter, and the tests that caught the mutant."""

SURVIVED: Verdict = ("s", [])


class _Forked(Exception):
    """Unwinds a fork from the clean run's loop, back into the tests."""


class CleanRun:
    """Runs the suite on clean code, and stops for `work` before each of the given steps."""

    def __init__(
        self,
        found: Map,
        snapshot: Snapshot,
        setting: Setting,
        work: dict[int, Callable[["CleanRun"], None]],
    ) -> None:
        self.map = found
        self.setting = setting
        self._snapshot = snapshot
        self._work = work
        self._frozen = gc.get_freeze_count()
        self._runner = Runner(setting.clean_slot, Limits(setting.patience), lean=found.lean)
        self._watcher = Watcher(found.files, self._runner, self._before_step)
        self._runner.between_steps = self._watcher.next_step
        self._live: dict[str, Live] = {}
        self._swaps: dict[Cell, Swaps] = {}

    def run(self) -> NoReturn:
        self._runner.run(self.setting.arguments)

    @property
    def test(self) -> str:
        """The one that comes next, or has begun. OUTSIDE_TESTS before the first."""
        return self._runner.test

    @property
    def within_test(self) -> bool:
        return self.test != OUTSIDE_TESTS and self._watcher.reading is not None

    def has_read(self, cell: Cell) -> bool:
        return cell.source.path in self._watcher.reach.read

    def can_take_on(self, cell: Cell) -> bool:
        """Whether a fork from here would be the same as a run that had this mutant all along."""
        path = cell.source.path
        if cell.first_step(self._watcher.reach) is not None:
            return False
        if not self.has_read(cell):
            return True
        if not cell.patch or not (probed := self.map.files[path]):
            return False
        if path not in self._live:
            if gc.get_freeze_count() > self._frozen:
                return False  # Objects that a test froze are hidden from the search.
            self._live[path] = Live(path, probed.without_probes)
        if (swaps := self._live[path].swaps(cell.patch)) is not None:
            self._swaps[cell] = swaps
        return swaps is not None

    def whole(self, cells: Sequence[Cell], last_test: str | None = None) -> Verdict | None:
        """Run the rest of the suite with these mutants, all at once."""
        limits = self.map.limits
        ending = self._fork(cells, limits, last_test=last_test)
        if ending.noted("unusual"):
            ending = self._fork(cells, limits, last_test=last_test, lean=False)
        if ending.expired:  # Load can cause that once.
            ending = self._fork(cells, limits, last_test=last_test, lean=False)
        return _judge(ending)

    def trial(self, cells: Sequence[Cell], tests: tuple[str, ...]) -> Verdict | None:
        """Run only these tests. With no cells, this is the control of such a trial."""
        limits = self.map.trial_limits if cells else self.map.control_limits
        for _ in ("first", "since load can cause one timeout"):
            ending = self._fork(
                cells, limits, selection=Selection(tests, self.map.untidy, lazy=self.map.lazy)
            )
            verdict = _judge(ending)
            if not verdict or verdict[0] != "t":
                break
        return verdict if ending.test in (*tests, OUTSIDE_TESTS) else None

    def _before_step(self, step: int) -> None:
        if step not in self._work:
            return
        try:
            self.setting.clean_slot.begin(OUTSIDE_TESTS, 0)
            self._snapshot = self._snapshot.refreshed()
            self._spools = self._watcher.spools() or []
            self._random = random.getstate()
            self._work.pop(step)(self)
        except _Forked:
            pass
        except BaseException:
            # The tests must never meet this error: it would pass for a catch.
            traceback.print_exc()
            self._runner.give_up("unsupported")
        else:
            if not self._work:
                os._exit(0)
        # These hold the subject's functions, which a test may expect to be freed.
        self._live, self._swaps = {}, {}
        self._runner.start_clock()

    def _fork(
        self,
        cells: Sequence[Cell],
        limits: Limits,
        *,
        lean: bool = True,
        last_test: str | None = None,
        selection: Selection | None = None,
    ) -> ForkResult:
        """The cells are of one file. In the fork, this raises _Forked."""
        slot, runner = self.setting.cell_slot, self._runner
        if cells:
            overwrite(cells[0].source.path, mutated(cells))
        if slot.fork():
            runner.slot, runner.limits = slot, limits
            runner.lean &= lean
            runner.stop_at_failure = not self.setting.matrix
            runner.last_test = last_test
            if selection:
                runner.select(selection, self.map.limits)
            self.setting.hang_up()
            random.setstate(self._random)  # Python reseeds it in every fork.
            self._take_on(cells)
            raise _Forked
        ending = slot.wait()
        self._snapshot.restore()
        for descriptor in self._spools:
            os.ftruncate(descriptor, 0)
            os.lseek(descriptor, 0, os.SEEK_SET)
        disk = os.statvfs(self._snapshot.root)
        if disk.f_bavail * disk.f_frsize < self.setting.room:
            raise OSError("The disk is too full, so a failure says nothing about the mutant.")
        return ending

    def _take_on(self, cells: Sequence[Cell]) -> None:
        watcher = self._watcher
        watcher.active = False
        for cell in cells:
            for function, code in self._swaps.get(cell, ()):
                function.__code__ = code
        # Exchanging one function in the file's code is much quicker than compiling it.
        if len(cells) == 1 and watcher.reading == cells[0].source.path:
            source, patch = cells[0].source, cells[0].patch
            if source.code and patch and not patch.shift:
                watcher.compiled = patched(source.code, patch)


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
    return ("k", interrupted) if ending.status else SURVIVED
