"""The figures for notebooks. The page shows the pictures too, and lays the plots out itself."""

from collections.abc import Callable

from harness.reporting.evidence import Evidence
from harness.reporting.figures.canvas import Chart
from harness.reporting.figures.charts import cost, history
from harness.reporting.figures.matrix import matrix
from harness.reporting.figures.strips import differences, scores, targets

PICTURES = {each.__name__: each for each in (matrix, cost, history)}
FIGURES: dict[str, Callable[[Evidence], Chart]] = {
    each.__name__: each for each in (matrix, scores, differences, cost, history, targets)
}
