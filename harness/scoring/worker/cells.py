"""What the engine is given: the cells of one suite, and the terms on which to score them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from .edits import CleanFile, Patch
from .processes import ForkSlot
from .reach import Reach


@dataclass(frozen=True, eq=False)
class Cell:
    number: int
    source: CleanFile
    start: int
    end: int
    replacement: bytes
    patch: Patch | None  # None when the fork must come before the file is read.

    @property
    def statement(self) -> range:
        return self.source.statement_at(self.start)

    @property
    def lines(self) -> range:
        """The tests that run one of these are the likeliest to catch it."""
        return self.patch.lines if self.patch else self.source.function_at(self.start)

    @property
    def moves_lines(self) -> bool:
        return bool(self.patch and self.patch.shift)

    def first_step(self, reach: Reach) -> int | None:
        return reach.first(self.source.path, self.patch.lines if self.patch else None)


def mutated(cells: Sequence[Cell]) -> bytes:
    """The one file of these cells, with all their edits."""
    content = cells[0].source.content
    for cell in sorted(cells, key=lambda cell: -cell.start):
        content = content[: cell.start] + cell.replacement + content[cell.end :]
    return content


@dataclass(frozen=True)
class Setting:
    arguments: list[str]
    matrix: bool
    patience: float  # Seconds that a test may take on clean code.
    # These five are explained in ../limits.py.
    cpu_grace: float
    wall_grace: float
    slowdown: float
    trial_grace: float
    trial_slowdown: float
    room: int  # The bytes that must be free on the disk.
    clean_slot: ForkSlot
    cell_slot: ForkSlot
    fork: Callable[[], bool]  # Into the clean run's slot.
    report: Callable[[str, dict[int, Any]], None]  # A kind of result, and its value by cell.
    hang_up: Callable[[], None]  # Closes what `report` writes to.
