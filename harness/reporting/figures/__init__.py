"""The figures for notebooks. The page shows the pictures too, and lays the plots out itself."""

from collections.abc import Callable
from functools import partial

from harness.reporting import plots
from harness.reporting.evidence import Evidence
from harness.reporting.figures.canvas import Chart
from harness.reporting.figures.cost import cost
from harness.reporting.figures.matrix import matrix
from harness.reporting.figures.strips import draw

PICTURES = {"matrix": matrix, "cost": cost}
_PLOTS = plots.scores, plots.ceiling, plots.targets, plots.differences, plots.history
FIGURES: dict[str, Callable[[Evidence], Chart]] = {
    **PICTURES,
    **{plot.__name__: partial(draw, plot) for plot in _PLOTS},
}
