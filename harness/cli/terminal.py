"""Standard output for results, standard error for progress. Users' text is never markup."""

import json
import re
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from typing import TYPE_CHECKING

from harness.cli.meter import Meter

if TYPE_CHECKING:
    from rich.console import Console
    from rich.progress import Progress as Bars

_QUIET_SECONDS = 30  # Between lines of progress, unless another tenth is done.
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def printable(text: str) -> str:
    """Escapes what could move the cursor: test names and messages come from models."""
    return _CONTROL.sub(lambda found: ascii(found[0])[1:-1], text)


def console(*, stderr: bool = False) -> "Console":
    from rich.console import Console

    # In a pipe, long lines stay whole, so that a command in one can be copied or searched for.
    width = None if (sys.stderr if stderr else sys.stdout).isatty() else 10_000
    return Console(stderr=stderr, markup=False, highlight=False, emoji=False, width=width)


def indented(out: "Console", lines: Sequence[str], depth: int) -> None:
    from rich.padding import Padding
    from rich.text import Text

    for line in lines:
        out.print(Padding(Text(printable(line)), (0, 0, 0, depth), expand=False))


def print_json(value: dict[str, object]) -> None:
    import msgspec

    print(json.dumps(msgspec.to_builtins({"format": 1} | value), indent=2))


def say(message: str) -> None:
    print(printable(message), file=sys.stderr)


class Display:
    """A `Progress`. It draws one bar on a terminal, and elsewhere says a line now and then."""

    def __init__(self, bar: "Bars", clock: Callable[[], float] = time.monotonic) -> None:
        self._bar, self._task = bar, bar.add_task("", total=None, count="")
        self._meter = Meter(clock)
        self._clock, self._said_at = clock, clock()
        self._said: tuple[str, int] | None = None
        self.expect = self._meter.expect

    def __call__(self, step: str, done: int, total: int) -> None:
        if not total:
            return
        meter = self._meter
        meter.update(step, done, total)
        self._bar.update(
            self._task, description=step, completed=meter.done, total=meter.total, count=str(meter)
        )
        tenth, now = (step, meter.done * 10 // meter.total), self._clock()
        if self._bar.disable and (tenth != self._said or now - self._said_at >= _QUIET_SECONDS):
            self._said, self._said_at = tenth, now
            say(f"{step}: {meter}")


@contextmanager
def progress() -> Iterator[Display]:
    from rich import progress as bars

    out = console(stderr=True)
    columns = (
        bars.TextColumn("{task.description:<22}", markup=False),
        bars.BarColumn(),
        bars.TextColumn("{task.fields[count]}"),
    )
    bar = bars.Progress(
        *columns, console=out, transient=True, refresh_per_second=4, disable=not out.is_terminal
    )
    with bar if out.is_terminal else nullcontext():
        yield Display(bar)
