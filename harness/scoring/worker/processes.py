"""Forks whose progress is read from shared memory, and which are ended when they overstay.

Nothing here uses a descriptor, a thread or a signal handler in the process that forks, since
that process is in the middle of someone's tests.
"""

import mmap
import os
import pickle
import signal
import struct
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from time import monotonic, sleep
from typing import Any

_NUMBER = struct.Struct("d")
_PID, _DEADLINE, _EXPIRED, _NAME_LENGTH, _NOTES_LENGTH, _NAME = range(0, 48, 8)
_NOTES = 1 << 16
_SIZE = 64 << 20  # Pages cost nothing until they are written.


@dataclass(frozen=True)
class ForkResult:
    status: int  # Negative for a signal.
    expired: bool  # It was ended at its deadline.
    test: str  # What it was running; empty before the first test and after the last.
    notes: list[tuple[str, Any]]

    def noted(self, kind: str) -> list[Any]:
        return [value for name, value in self.notes if name == kind]


class ForkSlot:
    """Room for one fork at a time."""

    def __init__(self) -> None:
        self._memory = mmap.mmap(-1, _SIZE)

    def fork(self) -> bool:
        """True in the child, which leads a process group of its own."""
        self._memory[:_NAME] = bytes(_NAME)
        self._pid = os.fork()
        if self._pid:
            return False
        self._put(_PID, os.getpid())
        os.setpgid(0, 0)
        return True

    def wait(self) -> ForkResult:
        """Wait for the child, and end whatever it left running."""
        status = os.waitstatus_to_exitcode(os.waitpid(self._pid, 0)[1])
        self.kill()
        self._put(_PID, 0)
        notes = []
        self._memory.seek(_NOTES)
        while self._memory.tell() < _NOTES + self._get(_NOTES_LENGTH):
            notes.append(pickle.load(self._memory))
        name = self._memory[_NAME : _NAME + int(self._get(_NAME_LENGTH))]
        return ForkResult(status, bool(self._get(_EXPIRED)), name.decode(errors="replace"), notes)

    @property
    def is_mine(self) -> bool:
        """False in a process that a test forked."""
        return self._get(_PID) == os.getpid()

    def begin(self, test: str, seconds: float) -> None:
        name = test.encode(errors="replace")[: _NOTES - _NAME]
        self._memory[_NAME : _NAME + len(name)] = name
        self._put(_NAME_LENGTH, len(name))
        self._put(_DEADLINE, seconds)

    def note(self, kind: str, value: object = None) -> None:
        record = pickle.dumps((kind, value))
        length = int(self._get(_NOTES_LENGTH))
        self._memory[_NOTES + length : _NOTES + length + len(record)] = record
        self._put(_NOTES_LENGTH, length + len(record))

    def enforce(self) -> None:
        """End the child if its time is up.

        The child asks for a duration, and the timekeeper turns it into a moment, marked by its
        sign. Tests that fake the clock then cannot move the deadline.
        """
        deadline = self._get(_DEADLINE)
        if deadline > 0:
            self._put(_DEADLINE, -(monotonic() + deadline))
        elif deadline < 0 and monotonic() > -deadline and self._get(_PID):
            self._put(_EXPIRED, 1)
            self.kill()

    def kill(self) -> None:
        if pid := int(self._get(_PID)):
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(pid, signal.SIGKILL)

    def _get(self, offset: int) -> float:
        value: float = _NUMBER.unpack_from(self._memory, offset)[0]
        return value

    def _put(self, offset: int, value: float) -> None:
        self._memory[offset : offset + _NUMBER.size] = _NUMBER.pack(value)


def start_timekeeper(slots: Sequence[ForkSlot], channel: int) -> int:
    """Fork the process that enforces deadlines, and return its id. It runs until it is killed."""
    if pid := os.fork():
        return pid
    try:
        os.setpgid(0, 0)
        os.close(channel)
        while True:
            sleep(0.05)
            for slot in slots:
                slot.enforce()
    finally:
        os._exit(0)
