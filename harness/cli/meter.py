"""One count for all the steps of a long command, and the time that is left."""

import time
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass

# What one piece of a step takes beside one of another, until it has been timed.
_USUAL_SECONDS = {
    "Watching the tests": 0.5,
    "Examining suites": 2.0,
    "Scoring cells": 0.1,
    "Recounting cells": 0.6,
    "Trying witnesses": 0.5,
}
_OTHER_SECONDS = 15.0  # Such as a call of a writer, or an installation.
_SECONDS_TO_JUDGE = 3.0


@dataclass
class _Step:
    name: str
    done: int
    total: int


class Meter:
    """The count never goes back. The total grows when work turns up, such as a repair."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._last = clock()
        self._now = _Step("", 0, 0)
        self._ahead: list[tuple[str, int]] = []
        self._done: Counter[str] = Counter()
        self._seconds: dict[str, float] = {}

    def expect(self, steps: Iterable[tuple[str, int]]) -> None:
        """The steps to come, in order, with their likely sizes."""
        self._ahead = list(steps)

    def update(self, step: str, done: int, total: int) -> None:
        now, last, self._last = self._now, self._last, self._clock()
        if step == now.name and done >= now.done and now.done < now.total:
            self._seconds[step] = self._seconds.get(step, 0) + self._last - last
            self._done[step] += done - now.done
        elif (step, done, total) != (now.name, now.done, now.total):
            self._done[step] += done
            names = [name for name, _ in self._ahead]
            if step in names:  # Those before it had nothing to do.
                del self._ahead[: names.index(step) + 1]
        self._now = _Step(step, done, total)

    @property
    def done(self) -> int:
        return self._done.total()

    @property
    def total(self) -> int:
        return self.done + sum(size for _, size in self._left)

    @property
    def seconds_left(self) -> float | None:
        """None until there is something to judge by."""
        timed = {step: s for step, s in self._seconds.items() if self._done[step]}
        known = timed.keys() & _USUAL_SECONDS.keys()
        under_way = {self._now.name} if self._now.done < self._now.total else set()
        if sum(timed.get(step, 0) for step in known | under_way) < _SECONDS_TO_JUDGE:
            return None
        usual = sum(_USUAL_SECONDS[step] * self._done[step] for step in known)
        slowness = sum(timed[step] for step in known) / usual if known else 1

        def each(step: str) -> float:
            if step in timed:
                return timed[step] / self._done[step]
            return _USUAL_SECONDS[step] * slowness if step in _USUAL_SECONDS else _OTHER_SECONDS

        return sum(size * each(step) for step, size in self._left)

    @property
    def _left(self) -> list[tuple[str, int]]:
        return [(self._now.name, self._now.total - self._now.done), *self._ahead]

    def __str__(self) -> str:
        count = f"{self.done:,} of {self.total:,}"
        if not (left := self.seconds_left):
            return count
        about = f"{left / 60:,.0f} min" if left >= 90 else f"{max(5, 5 * round(left / 5))} s"
        return f"{count}, about {about} left"
