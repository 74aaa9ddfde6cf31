"""The time limit. The worker follows its forks with this, and the harness plain pytest.

The limit is on each test and not on the run, or a suite could catch a mutant by having many tests.
Time is kept outside the run, so a test that fakes the clock cannot move it.
"""

import json
import os
import select
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from time import monotonic, sleep
from typing import Any

# On a mutant, a test may take this many times as long as on clean code, and these seconds more.
SLOWDOWN = 10.0
GRACE = 5.0

_START_SECONDS = 30  # For starting Python and importing pytest.
_MOST_CROWDING = 20  # A mutant may be the cause of the load.
_TICK_MILLISECONDS = 20
_MOST_BYTES = 64 << 20


@dataclass(frozen=True)
class Limits:
    """Seconds that a test may take. The empty name is for each stretch outside the tests."""

    otherwise: float
    by_test: Mapping[str, float] = field(default_factory=dict)


@dataclass
class Ending:
    """How a run went, from what reporter.py said and how the process ended."""

    status: int = 0  # Negative for a signal.
    expired: bool = False  # A test passed its limit, and there is no status.
    test: str = ""  # The last to begin, unless it ended.
    seconds: dict[str, float] = field(default_factory=dict)  # By test. Empty if pytest never began.
    notes: list[tuple[str, Any]] = field(default_factory=list)

    @property
    def passed(self) -> bool:
        return not self.status and not self.expired

    def noted(self, kind: str) -> list[Any]:
        return [value for name, value in self.notes if name == kind]

    def limits(self) -> Limits:
        """For the mutants, if this was a run on clean code."""
        by_test = {test: GRACE + SLOWDOWN * seconds for test, seconds in self.seconds.items()}
        # A mutant may give rise to tests with other names.
        return Limits(max(by_test.values(), default=GRACE), by_test)

    def verdict(self) -> tuple[str, list[str]]:
        """An outcome's letter, and the tests that caught the mutant, as in `Catchers`."""
        if self.passed:
            return "s", []
        errors = {file: f"{file}\n{error}" for file, error in self.noted("error")}
        failed = [errors.get(test, test) for test in self.noted("failed")]
        tests = list(dict.fromkeys([*failed, self.test] if self.test else failed))
        return "t" if self.expired and not failed else "k", tests


def _crowding() -> float:
    """How many processes want each core. A test takes about that many times as long."""
    with suppress(OSError):
        return min(os.getloadavg()[0] / (os.cpu_count() or 1), _MOST_CROWDING)
    return 1


def follow(pipe: int, poll: Callable[[], int | None], limits: Limits) -> Ending:
    """Read a run's reports until `poll` gives its exit status, or a test passes its limit."""
    ending, began, unread, size = Ending(), monotonic(), b"", 0
    os.set_blocking(pipe, False)
    waiting = select.poll()
    waiting.register(pipe, select.POLLHUP)  # Waking for each report would slow quick tests down.

    def begin(test: str) -> None:
        nonlocal began
        now = monotonic()
        # Starting Python and importing pytest is not measured, since a fork does neither.
        spent = now - began if ending.seconds else 0
        ending.seconds[ending.test] = max(spent, ending.seconds.get(ending.test, 0))
        ending.test, began = test, now

    while True:
        status = poll()
        closed = status is None and waiting.poll(_TICK_MILLISECONDS)
        piece = b""
        with suppress(BlockingIOError):
            piece = os.read(pipe, 1 << 16) if size < _MOST_BYTES else b""
        size += len(piece)
        *lines, unread = (unread + piece).split(b"\n")
        for line in lines:
            with suppress(ValueError, TypeError):  # A test can write here too.
                kind, value = json.loads(line)
                if kind == "begun":
                    begin(str(value))
                else:
                    ending.notes.append((kind, value))
        if status is not None and not piece:
            ending.status = status
            if ending.seconds:
                begin(ending.test)
            return ending
        limit = limits.by_test.get(ending.test, limits.otherwise)
        limit = limit if ending.seconds else _START_SECONDS
        spent = monotonic() - began
        if status is None and spent > limit and spent > limit * _crowding():
            ending.expired = True
            return ending
        if closed and not piece:
            sleep(0.0005)  # The pipe closes just before the process ends.
