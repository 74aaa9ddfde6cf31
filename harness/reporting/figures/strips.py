"""The page's plots, drawn by matplotlib."""

from collections.abc import Callable
from typing import Any

from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from harness.reporting import plots
from harness.reporting.evidence import Evidence
from harness.reporting.figures.canvas import (
    BLUE,
    INK,
    MUTED,
    PALE,
    VERMILLION,
    Chart,
    label,
    look,
    sample,
    tidy,
)

_FEW = 8
_STYLES: dict[plots.Kind, dict[str, Any]] = {
    "suite": {"marker": "o", "alpha": 0.8, "mew": 0},
    "level": {},
    "missed": {"marker": "x", "color": VERMILLION, "mew": 1.5},
    "mean": {"marker": "|", "color": INK, "ms": 20, "mew": 2},
    "human": {"marker": "D", "color": MUTED, "mfc": "none", "mew": 1.5},
    "difference": {"marker": "o", "color": INK, "mfc": "white", "mew": 1.5},
    "range": {"marker": "", "color": "#f6ddb0", "lw": 14},
    "gap": {"marker": "", "color": MUTED, "lw": 1},
    "typical": {"marker": "", "color": BLUE, "lw": 6},
    "worst": {"marker": "", "color": MUTED, "lw": 1.5},
    "margin": {"marker": "", "color": "#dcefe6", "lw": 20},
    "bar": {"marker": "", "lw": 8},
    "ceiling": {"marker": "", "color": "#f3c9ad", "lw": 26},
}


def draw(plot_of: Callable[[Evidence], plots.Plot], evidence: Evidence) -> Chart:
    plot = plot_of(evidence)
    if not plot.strips:
        return Chart(evidence, plot.title, 0.9).say("There is nothing to compare.")
    strip_height = 0.28 if len(plot.strips) > _FEW else 0.42
    chart = Chart(evidence, label(plot.title, 100), 1.4 + strip_height * len(plot.strips))
    axes = chart.subplots()
    for y, strip in enumerate(plot.strips):
        axes.axhline(y + 0.5, color=PALE, linewidth=0.8, zorder=0)
        for mark in strip.marks:
            ends = list(dict.fromkeys(mark.ends))
            axes.add_line(Line2D(ends, [y + 0.28 * mark.offset] * len(ends), **_style(mark)))
    if plot.rule is not None:
        axes.axvline(plot.rule, color=MUTED, linestyle=":", linewidth=1)
    low, high = min(plot.ticks), max(plot.ticks)
    axes.set_xticks(list(plot.ticks), list(plot.ticks.values()))
    axes.set(xlim=(low - (high - low) / 60, high + (high - low) / 60), xlabel=plot.axis)
    tidy(axes, grid="x")
    _name_strips(axes, plot)
    chart.key([sample(label(mark.label), **_style(mark, in_key=True)) for mark in plot.key])
    return chart


def _style(mark: plots.Mark, *, in_key: bool = False) -> dict[str, Any]:
    style = look(mark.series) | _STYLES[mark.kind] | {"solid_capstyle": "butt"}
    if in_key:
        style |= {size: min(style[size], 10) for size in ("lw", "ms") if size in style}
    return style | {"linestyle": "-" if "lw" in style else ""}


def _name_strips(axes: Axes, plot: plots.Plot) -> None:
    places = range(len(plot.strips))
    axes.set_ylim(len(places) - 0.5, -0.5)
    axes.set_yticks(places, [label(strip.name) for strip in plot.strips])
    beside = axes.secondary_yaxis("right")
    figures = [label(strip.figure) for strip in plot.strips]
    beside.set_yticks(places, figures, fontweight="bold", fontsize=9.5, color=INK)
    beside.tick_params(length=0, pad=8)
    beside.spines["right"].set_visible(False)
