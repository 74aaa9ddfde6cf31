"""Which suite caught which mutant.

Mutants are sorted into panels by who catches them, and a panel's width grows with the square root
of its size. That keeps three blind spots visible among 5,000 mutants.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgba
from matplotlib.patches import Patch, Rectangle

from harness.model import BASELINE, CAUGHT_LETTERS, Outcome
from harness.record.results import Row
from harness.reporting import labels
from harness.reporting.evidence import Evidence
from harness.reporting.figures.canvas import INK, MUTED, ORANGE, Chart, label, tidy
from harness.stats.breakdowns import Column, Group

_CAUGHT = "#17507f"
_MISSED = "#e3e8ee"
_HATCHED: dict[str, Any] = {"fill": False, "hatch": "////", "color": MUTED, "linewidth": 0}
_MOST_NAMED_ROWS = 32
_MOST_NAMED_MUTANTS = 30
_MOST_RULED_MUTANTS = 60
_MOST_STRIPES = 240
_NARROWEST = 0.17  # Of the whole width: room for a panel's title.

Lines = dict[tuple[str, int | None], dict[str, Row]]
"""A line of the picture is an arm and a replicate, with one row for each target."""


def matrix(evidence: Evidence, narrow: bool = False) -> Chart:
    lines: Lines = defaultdict(dict)
    for row in evidence.rows:
        lines[row.arm, row.replicate][row.target] = row
    columns = evidence.breakdowns.columns
    panels = {g: found for g in Group if (found := [c for c in columns if c.group is g])}
    named = len(columns) <= _MOST_NAMED_MUTANTS and not narrow
    height = (2.3 if named else 1.5) + 0.24 * min(len(lines), _MOST_NAMED_ROWS)
    chart = Chart(evidence, "Which suite caught which mutant", height, narrow)
    sizes = np.array([len(each) for each in panels.values()]) ** (1 if named else 0.5)
    widths = np.maximum(sizes / sizes.sum(), _NARROWEST * (1.6 if narrow else 1))
    grid = chart.subplots(1, len(panels), sharey=True, squeeze=False, width_ratios=widths)
    for axes, (group, members) in zip(grid[0], panels.items(), strict=True):
        letters, ordered = _arrange(lines, members)
        _paint(axes, letters, blind=group is Group.BLIND_SPOT)
        _rule(axes, lines, len(members))
        title = _title(evidence, group, len(members))
        title = title.replace(" ", "\n") if narrow else title
        axes.set_title(title, fontsize=8 if narrow else 9.5, color=INK, loc="left")
        names = [label(column.mutant.id, 28) for column in ordered] if named else []
        axes.set_xticks(np.arange(len(names)) + 0.5, names, rotation=30, rotation_mode="anchor")
        for name in axes.get_xticklabels():
            name.set(ha="right", fontsize=8.5)
    _name_lines(grid[0][0], lines, 18 if narrow else 48)
    key = [Patch(color=_CAUGHT, label="caught"), Patch(color=_MISSED, label="missed")]
    if Group.BLIND_SPOT in panels:
        key.append(Patch(color=ORANGE, label="missed: a blind spot"))
    if not all(row.scored for row in evidence.rows):
        key.append(Patch(label="unscored", **_HATCHED))
    chart.key(key)
    return chart


def _title(evidence: Evidence, group: Group, size: int) -> str:
    provisional = not evidence.assessment.checks.denominator.passed
    return f"{labels.GROUPS[group]}\n{size:,}{' so far' if provisional else ''}"


def _arrange(lines: Lines, columns: Sequence[Column]) -> tuple[list[str], list[Column]]:
    """Each column's letters from top to bottom, the hardest first and like beside like."""
    pairs = [
        ("".join(line[column.target].outcomes[column.position] for line in lines.values()), column)
        for column in columns
    ]
    pairs.sort(key=lambda pair: (len(pair[1].caught_by), pair[0]))
    return [letters for letters, _ in pairs], [column for _, column in pairs]


def _paint(axes: Axes, columns: list[str], *, blind: bool) -> None:
    palette = np.zeros((128, 4))  # By letter. Unscored cells stay clear, and show the hatching.
    palette[[ord(letter) for letter in CAUGHT_LETTERS]] = to_rgba(_CAUGHT)
    palette[ord(Outcome.SURVIVED.letter)] = to_rgba(ORANGE if blind else _MISSED)
    pixels = palette[np.array([list(letters.encode()) for letters in columns]).T]
    height, width, _ = pixels.shape
    if not pixels[..., 3].all():
        axes.add_patch(Rectangle((0, 0), width, height, zorder=0, **_HATCHED))
    if width > _MOST_STRIPES:  # Averaged, since sampling would lose some mutants altogether.
        stripes = np.array_split(pixels, _MOST_STRIPES, axis=1)
        pixels = np.stack([stripe.mean(axis=1) for stripe in stripes], axis=1)
    axes.imshow(
        pixels, aspect="auto", interpolation="nearest", extent=(0, width, height, 0), zorder=1
    )


def _rule(axes: Axes, lines: Lines, width: int) -> None:
    height = len(lines)
    if width <= _MOST_RULED_MUTANTS:
        axes.vlines(np.arange(1, width), 0, height, color="white", linewidth=0.8)
    arms = [arm for arm, _ in lines]
    for y in range(1, height):
        if arms[y] != arms[y - 1]:
            axes.axhline(y, color="white", linewidth=5 if y == 1 else 3)
        elif height <= _MOST_NAMED_ROWS:
            axes.axhline(y, color="white", linewidth=0.8)
    tidy(axes)
    axes.spines["bottom"].set_visible(False)


def _name_lines(axes: Axes, lines: Lines, width: int) -> None:
    places = defaultdict(list)
    for y, (arm, replicate) in enumerate(lines):
        alone = arm != BASELINE and len(lines) <= _MOST_NAMED_ROWS
        places[f"{arm}  {replicate}" if alone else labels.arm(arm)].append(y + 0.5)
    axes.set_yticks([np.mean(each) for each in places.values()], [label(n, width) for n in places])
    axes.get_yticklabels()[0].set_fontweight("bold")
