"""Forks that go on to be an ordinary `python -m pytest`, down to the way in which Python exits."""

import ctypes
import gc
import os
import signal
import sys
import threading
from contextlib import suppress
from time import monotonic

from .clock import Ending, Limits, follow
from .reporter import Reporter

_SET_CHILD_SUBREAPER = 36
_prctl = ctypes.CDLL(None).prctl if sys.platform == "linux" else None


class StartPytest(BaseException):
    """Raised in a fork, to leave the worker's frames behind. See `server.main`."""

    def __init__(self, arguments: list[str], *plugins: object) -> None:
        self.arguments = arguments
        self.plugins = plugins


class ForkSlot:
    """Room for one fork at a time."""

    def __init__(self) -> None:
        self.reporter = Reporter()
        self.note = self.reporter.note
        self.was_busy = False  # The last fork had a core nearly all the time, so load was no cause.
        self.tree = os.getcwd()

    def fork(self) -> bool:
        """True in the child, which leads a process group of its own."""
        adopt_orphans()
        self._pipe, theirs = os.pipe()
        self._began = monotonic()
        gc.freeze()  # The collector would otherwise touch, and so copy, every page in every fork.
        self._pid = os.fork()
        if self._pid:
            os.close(theirs)
            return False
        os.close(self._pipe)
        os.setpgid(0, 0)
        os.chdir(self.tree)  # An earlier run may have removed the folder, which was made again.
        vars(threading.main_thread())["_native_id"] = threading.get_native_id()
        self.reporter.connect(theirs)
        return True

    def wait(self, limits: Limits) -> Ending:
        """Wait for the child, and end whatever it left running in its group."""
        ending = follow(self._pipe, self._poll, limits)
        os.close(self._pipe)
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._pid, signal.SIGKILL)
        if ending.expired:
            os.kill(self._pid, signal.SIGKILL)
            usage = os.wait4(self._pid, 0)[2]
            ending.status = -signal.SIGKILL
            self.was_busy = usage.ru_utime + usage.ru_stime > 0.8 * (monotonic() - self._began)
        with suppress(ChildProcessError):
            while True:
                os.waitpid(-self._pid, 0)
        return ending

    def _poll(self) -> int | None:
        try:
            pid, status = os.waitpid(self._pid, os.WNOHANG)
        except ChildProcessError:  # It was asked before.
            return self._status
        self._status: int | None = os.waitstatus_to_exitcode(status) if pid else None
        return self._status


def adopt_orphans() -> None:
    """A daemon that a test starts then becomes a child of this process."""
    if _prctl:
        _prctl(_SET_CHILD_SUBREAPER, *map(ctypes.c_ulong, (1, 0, 0, 0)))


def has_children() -> bool:
    try:
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass
    except ChildProcessError:
        return False
    return True
