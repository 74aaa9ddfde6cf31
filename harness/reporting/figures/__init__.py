"""The figures, which the page and notebooks share."""

from harness.reporting.figures.charts import cost, differences, history, scores
from harness.reporting.figures.matrix import matrix

FIGURES = {each.__name__: each for each in (matrix, scores, differences, cost, history)}
