"""Standard output for results, standard error for progress. Users' text is never markup."""

import json
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

from harness.model import Progress

if TYPE_CHECKING:
    from rich.console import Console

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


@contextmanager
def progress() -> Iterator[Progress]:
    """Bars on a terminal; elsewhere, a line with the count at each tenth of a step."""
    from rich import progress as bars

    out = console(stderr=True)
    columns = (
        bars.TextColumn("{task.description:<22}", markup=False),
        bars.BarColumn(),
        bars.MofNCompleteColumn(),
        bars.TimeElapsedColumn(),
    )
    display = bars.Progress(*columns, console=out, transient=True, refresh_per_second=4)
    tasks: dict[str, bars.TaskID] = {}
    said: dict[str, tuple[int, int]] = {}

    def update(step: str, done: int, total: int) -> None:
        if not total:
            return
        if step not in tasks:
            tasks[step] = display.add_task(step)
        if not out.is_terminal and said.get(step) != (tenth := (done * 10 // total, total)):
            said[step] = tenth
            say(f"{step}: {done:,} of {total:,}")
        display.update(tasks[step], completed=done, total=total)

    if out.is_terminal:
        display.start()
    try:
        yield update
    finally:
        if out.is_terminal:
            display.stop()
