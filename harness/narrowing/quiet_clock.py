"""A clock that shows how long this process would have taken on an idle machine.

It counts CPU time and time asleep, and leaves out time spent waiting for a core. Linux tells that
for each thread; elsewhere, such waiting looks like sleep. It runs in the subject's interpreter.
"""

import os
import resource
from contextlib import suppress

_LEAST_SLEEP = 0.05  # Anything shorter may be the error of the reckoning.
_THREADS = "/proc/self/task"
# Tests replace such things. The time that `os.times` gives is the one that they do not freeze.
_times, _usage = os.times, resource.getrusage
_list, _open, _read, _close = os.listdir, os.open, os.read, os.close


class QuietClock:
    def __init__(self) -> None:
        self._threads: dict[str, tuple[float, float]] = {}  # Seconds on a core, and waiting.
        self._ran = self._waited = self._cpu = self._seconds = 0.0
        self._elapsed = _times().elapsed

    @property
    def crowding(self) -> float:
        """How many times as long as on an idle machine its work has taken."""
        return 1 + self._waited / self._ran if self._ran else 1

    def __call__(self) -> float:
        elapsed, cpu, threads = _times().elapsed, _cpu_seconds(), _thread_seconds()
        ran = waited = 0.0
        for thread, (running, waiting) in threads.items():
            before = self._threads.get(thread, (0, 0))
            ran, waited = ran + running - before[0], waited + waiting - before[1]
        self._ran, self._waited = self._ran + ran, self._waited + waited
        worked = cpu - self._cpu
        # Subprocesses and ended threads leave no figure. They may have waited longer than we did.
        waited += 2 * max(0, worked - ran) * (self.crowding - 1)
        slept = elapsed - self._elapsed - worked - waited
        self._seconds += worked + (slept if slept > _LEAST_SLEEP else 0)
        self._elapsed, self._cpu, self._threads = elapsed, cpu, threads
        return self._seconds


def _cpu_seconds() -> float:
    usages = map(_usage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return sum(each.ru_utime + each.ru_stime for each in usages)


def _thread_seconds() -> dict[str, tuple[float, float]]:
    found = {}
    with suppress(OSError):
        for thread in _list(_THREADS):
            with suppress(OSError, ValueError):  # It has just ended.
                file = _open(f"{_THREADS}/{thread}/schedstat", os.O_RDONLY)
                try:
                    running, waiting, _ = map(int, _read(file, 100).split())
                finally:
                    _close(file)
                found[thread] = running / 1e9, waiting / 1e9
    return found
