"""What the figures have in common: size, colours, the count's label, and export.

The colours are Okabe and Ito's, which stay apart for colour-blind readers. None carries a meaning
alone: shape, lightness, position or a label says the same.
"""

import io
import textwrap
import warnings
from collections import Counter
from collections.abc import Sequence
from typing import Any

import matplotlib as mpl
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from harness.reporting.evidence import Evidence

INK = "#1c2430"
MUTED = "#5b6675"
RULE = "#d9dee5"
PALE = "#eef1f5"
BLUE = "#0072b2"
ORANGE = "#e69f00"
VERMILLION = "#d55e00"
_COLOURS = (BLUE, ORANGE, "#009e73", "#cc79a7", "#56b4e9", VERMILLION)
_MARKERS = "os^vPX<"  # Seven against six colours, so that 42 levels all differ.
_WIDTH = 10
_NARROW = 4.3  # Inches that leave the text at its size on a phone.


class Chart(Figure):
    """A figure that names its count, and shows itself in a notebook without pyplot."""

    def __init__(self, evidence: Evidence, title: str, height: float, narrow: bool = False) -> None:
        width = _NARROW if narrow else _WIDTH
        super().__init__(figsize=(width, height), layout="constrained", facecolor="white")
        self.narrow = narrow
        stale = ", stale" if evidence.status.stale else ""
        heading = f"{title}  ·  count {evidence.count.number}{stale}"
        self.suptitle(heading, x=0.005, ha="left", fontsize=11, fontweight="bold", color=INK)

    def say(self, message: str) -> "Chart":
        """In place of a plot, when there is nothing to draw."""
        self.text(0.005, 0.3, message, color=MUTED)
        return self

    def key(self, handles: Sequence[Artist], columns: int = 5) -> None:
        labels = [str(handle.get_label()) for handle in handles]
        columns = 2 if self.narrow else columns
        if self.narrow:
            self.set_figheight(self.get_figheight() + 0.1 * len(labels))
        self.legend(
            handles, labels, loc="outside lower center", ncols=columns, frameon=False, fontsize=9
        )

    def svg(self) -> bytes:
        """The same bytes every time. Text stays text, so the reader's fonts cover any script."""
        with mpl.rc_context({"svg.fonttype": "none", "svg.hashsalt": "harness"}):
            return self._export(
                "svg", metadata={"Date": None, "Creator": None}, dpi=200, transparent=True
            )

    def _repr_png_(self) -> bytes:
        return self._export("png", dpi=100)

    def _export(self, kind: str, **options: Any) -> bytes:
        content = io.BytesIO()
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph .* missing from")
            self.savefig(content, format=kind, **options)
        return content.getvalue()


def tidy(axes: Axes, grid: str = "") -> None:
    axes.spines[["top", "right", "left"]].set_visible(False)
    axes.spines["bottom"].set_color(RULE)
    axes.tick_params(length=0, labelsize=9.5, labelcolor=INK, pad=6)
    axes.set_axisbelow(True)
    for name, axis in (("x", axes.xaxis), ("y", axes.yaxis)):
        axis.label.set(color=MUTED, fontsize=9.5)
        if name in grid:
            axis.grid(color=PALE, linewidth=1)


def label(text: str, width: int = 36) -> str:
    """A user's name, wrapped, with no dollar sign left to start a formula."""
    return textwrap.fill(text, width, max_lines=3, placeholder="…").replace("$", r"\$")


def look(index: int) -> dict[str, Any]:
    """The colour and shape of a level."""
    return {"color": _COLOURS[index % len(_COLOURS)], "marker": _MARKERS[index % len(_MARKERS)]}


def arm_looks(evidence: Evidence, arms: Sequence[str]) -> dict[str, dict[str, Any]]:
    """Each arm has its level's colour, as everywhere in a report, and a shape of its own."""
    levels, factor = evidence.catches.levels, evidence.catches.factor
    series = {row.arm: levels.index(row.levels[factor]) for row in evidence.count.suites}
    looks, used = {}, Counter[int]()
    for arm in arms:
        index = series[arm]
        looks[arm] = look(index) | {"marker": look(index + used[index])["marker"]}
        used[index] += 1
    return looks


def sample(name: str, linestyle: Any = "", **style: Any) -> Artist:
    """An entry for the key."""
    return Line2D([], [], label=name, linestyle=linestyle, **style)
