"""Which mutants tell suites apart, and which only repeat what another one shows.

A mutant subsumes another when every row that catches it catches the other too. The rows are a
target's scored suites and its baseline, so the answer describes this count and no other.
"""

from collections.abc import Sequence

from harness.model import CAUGHT_LETTERS


def distinct(rows: Sequence[str]) -> list[int]:
    """The position of one mutant for each set of catching rows. Uncaught mutants are left out."""
    return sorted(_first_by_catchers(rows).values())


def dominators(rows: Sequence[str]) -> list[int]:
    """Those of `distinct` that no other subsumes: a row that catches them catches all it can."""
    positions = _first_by_catchers(rows)
    kept: list[int] = []
    for catchers in sorted(positions, key=int.bit_count):
        if not any(harder & catchers == harder for harder in kept):
            kept.append(catchers)
    return sorted(positions[catchers] for catchers in kept)


def _first_by_catchers(rows: Sequence[str]) -> dict[int, int]:
    """Sets of rows are bit masks."""
    positions: dict[int, int] = {}
    for position, column in enumerate(zip(*rows, strict=True)):
        if mask := sum(1 << row for row, letter in enumerate(column) if letter in CAUGHT_LETTERS):
            positions.setdefault(mask, position)
    return positions
