"""The engine: each cell is a whole run of pytest, with the mutant on disk, in a fork of its own.

All that the cells have in common is pytest's own start. The fork is taken before any code has run
other than Python's, pytest's and the harness's: no plugin, conftest file, test or subject module.
So nothing of the project remembers a time before the fork, or has met the clean file.

A cell that is not reported is left to plain pytest, by ../engine.py.
"""

import atexit
import gc
import math
import os
import signal
import stat
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import pytest

from .clock import Ending, Limits
from .folder import Snapshot, overwrite
from .processes import ForkSlot, StartPytest, has_children

_CELLS_PER_CONTROL = 32
_CHOOSING = "_harness_choosing"  # Every run loads this plugin, which holds nothing of a project.
_MAY_BE_THE_MACHINE = (-signal.SIGKILL, -signal.SIGXCPU, pytest.ExitCode.INTERNAL_ERROR)


def score(
    request: dict[str, Any], snapshot: Snapshot, channel: int, send: Callable[[object], None]
) -> None:
    slot, known = ForkSlot(), {*sys.modules, _CHOOSING}

    def start(stop: Callable[[str], None]) -> StartPytest:
        # What was frozen before the fork can hold a mutant's objects, which must be finalized too.
        atexit.register(gc.unfreeze)
        return StartPytest(request["arguments"], slot.reporter, _Stops(stop), _NoTraceback())

    def note_if_untouched(stop: str) -> None:
        if all(_is_own(name, known) for name in sys.modules.keys() - known):
            slot.note("untouched", stop)

    if slot.fork():
        os.close(channel)
        raise start(note_if_untouched)
    clean = slot.wait(Limits(request["patience"]))
    snapshot.restore(keep_bytecode=True)
    if not clean.passed or not (stops := clean.noted("untouched")) or has_children():
        return
    # Pytest reads other files too, such as its settings.
    last = stops[-1 if all(file.endswith(".py") for file, *_ in request["edits"]) else 0]

    def fork_for_each_cell(stop: str) -> None:
        if stop != last:
            return
        try:
            snapshot.refresh()
            _Cells(slot, snapshot, clean.limits(), request["room"]).score(request["edits"], send)
        except _Forked:
            os.close(channel)
            return
        except BaseException:  # Pytest must not meet it, and go on to run the tests.
            traceback.print_exc()
        os._exit(0)

    if slot.fork():
        raise start(fork_for_each_cell)
    slot.wait(Limits(math.inf))
    snapshot.restore()


def _is_own(module: str, known: set[str]) -> bool:
    """Whether it is Python's, or belongs to a package that importing pytest brought in."""
    package, file = module.partition(".")[0], getattr(sys.modules[module], "__file__", None) or ""
    named = package in known or package in sys.stdlib_module_names
    return named and not file.startswith(os.getcwd() + os.sep)


class _Stops:
    """A pytest plugin that stops before each stage in which pytest loads the code of others."""

    def __init__(self, stop: Callable[[str], None]) -> None:
        self._stop = stop
        self._collecting = False

    def pytest_addoption(self) -> None:
        self._stop("plugins")

    def pytest_load_initial_conftests(self) -> None:
        self._stop("conftests")

    def pytest_collectstart(self, collector: pytest.Collector) -> None:
        if isinstance(collector, pytest.File) and not self._collecting:
            self._collecting = True
            self._stop("tests")


class _NoTraceback:
    """A pytest plugin. Pytest overlooks --tb=no when it stops for a file that it cannot collect."""

    @pytest.hookimpl(tryfirst=True)
    def pytest_keyboard_interrupt(self, excinfo: Any) -> None:
        if excinfo.type is pytest.Session.Interrupted:  # Its frames are all pytest's own.
            excinfo.getrepr = partial(excinfo.getrepr, style="no")


class _Forked(BaseException):
    """Takes a fork out of the loop over the cells, and back into pytest."""


class _Cells:
    def __init__(self, slot: ForkSlot, snapshot: Snapshot, limits: Limits, room: int) -> None:
        self._slot = slot
        self._snapshot = snapshot
        self._limits = limits
        self._room = room
        self._open_files = _open_files()

    def score(self, edits: list[Any], send: Callable[[object], None]) -> None:
        """Clean code runs after each batch, in case a cell left what cannot be put back."""
        numbered = list(enumerate(edits))
        for start in range(0, len(edits), _CELLS_PER_CONTROL):
            verdicts = []
            for number, edit in numbered[start : start + _CELLS_PER_CONTROL]:
                ending = self._run(edit)
                if ending.expired and not self._slot.was_busy:  # Load can cause that once.
                    ending = self._run(edit)
                if ending.expired or ending.status not in _MAY_BE_THE_MACHINE:
                    verdicts.append((number, ending.verdict()))
                send([])  # A sign of life.
            if not self._run(None).passed:
                return
            send(verdicts)

    def _run(self, edit: tuple[str, int, int, str] | None) -> Ending:
        if has_children():
            raise OSError("A process that an earlier cell left could disturb this one.")
        if edit:
            _apply(*edit)
        if self._slot.fork():
            raise _Forked
        ending = self._slot.wait(self._limits)
        self._snapshot.restore()
        os.chdir(self._slot.tree)
        for descriptor, size in self._open_files.items():
            os.ftruncate(descriptor, size)
            os.lseek(descriptor, size, os.SEEK_SET)
        disk = os.statvfs(self._snapshot.root)
        if disk.f_bavail * disk.f_frsize < self._room:
            raise OSError("The disk is too full, so a failure says nothing about the mutant.")
        return ending


def _apply(path: str, start: int, end: int, replacement: str) -> None:
    with open(path, "rb") as file:
        clean, modified = file.read(), os.stat(path).st_mtime
    overwrite(path, clean[:start] + replacement.encode("latin-1") + clean[end:])
    os.utime(path, (modified - 2, modified - 2))  # Cached bytecode is valid for one time only.


def _open_files() -> dict[int, int]:
    """The size of each, by descriptor. Pytest captures output in files, which forks share."""
    sizes = {}
    for descriptor in map(int, os.listdir("/dev/fd")):
        with suppress(OSError):  # The listing's own descriptor is closed by now.
            if stat.S_ISREG((status := os.fstat(descriptor)).st_mode):
                sizes[descriptor] = status.st_size
    return sizes
