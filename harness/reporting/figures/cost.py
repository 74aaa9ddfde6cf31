"""Score against cost."""

from collections import defaultdict
from statistics import fmean
from typing import NamedTuple

from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator, PercentFormatter

from harness.reporting import labels
from harness.reporting.evidence import Evidence
from harness.reporting.figures.canvas import (
    Chart,
    arm_looks,
    label,
    sample,
    tidy,
)
from harness.reporting.spending import MEASURES, SOURCES, spent


def cost(evidence: Evidence, narrow: bool = False) -> Chart:
    """One panel per source, on the measure that most suites have: money, if that is one.

    Over several targets a mark is a replicate, or a gap between targets would look like noise.
    """
    title, panels = "Score against cost", {}
    several = len(evidence.settings.targets) > 1
    for source in SOURCES:
        known = {measure: _costs(evidence, source, measure) for measure in MEASURES}
        measure, points = max(known.items(), key=lambda item: len(item[1]))
        if points:
            panels[source] = measure, points
    if not panels:
        what = "replicate has a score and effort on every target" if several else "suite has both"
        return Chart(evidence, title, 0.9, narrow).say(f"No {what}.")
    arms = evidence.settings.arms
    looks = arm_looks(evidence, arms)
    planned = len(evidence.count.suites) // len(evidence.settings.targets)
    marks = "replicates, each a mean over all targets" if several else "suites"
    scores = [point.score for _, points in panels.values() for point in points]
    shape = (len(panels), 1) if narrow else (1, len(panels))
    chart = Chart(evidence, title, 0.8 + 2.6 * shape[0] + 0.22 * (len(arms) // 4), narrow)
    grid = chart.subplots(*shape, sharey=True, squeeze=False)
    for axes, (source, (measure, points)) in zip(grid.flat, panels.items(), strict=True):
        for arm in arms:
            own = [(point.cost, point.score) for point in points if point.arm == arm]
            if own:
                axes.plot(*zip(*own, strict=True), linestyle="", alpha=0.8, **looks[arm])
        axes.set_xlim(0, 1.06 * max(point.cost for point in points) or 1)
        axes.set_xlabel(
            f"{labels.MEASURES[measure]} per suite, {labels.SOURCES[source]}\n"
            f"({len(points)} of {planned} {marks})"
        )
        axes.locator_params(axis="x", nbins=5)
        _score_upward(axes, min(scores) - 0.1, max(scores) + 0.1)
    chart.key([sample(label(arm, 22), **looks[arm]) for arm in arms], columns=4)
    return chart


class _Point(NamedTuple):
    arm: str
    cost: float
    score: float


def _costs(evidence: Evidence, source: str, measure: str) -> list[_Point]:
    """Each replicate's means over the targets, unless one of its suites lacks either figure."""
    replicates = defaultdict(list)
    for row in evidence.count.suites:
        if row.scored and (amount := spent(row.effort, source, measure)) is not None:
            replicates[row.arm, row.replicate].append((amount, row.caught / len(row.outcomes)))
    return [
        _Point(arm, *map(fmean, zip(*found, strict=True)))
        for (arm, _), found in replicates.items()
        if len(found) == len(evidence.settings.targets)
    ]


def _score_upward(axes: Axes, low: float, high: float) -> None:
    axes.set(ylim=(max(low, 0) - 0.03, min(high, 1) + 0.03), ylabel="Mutants caught")
    axes.yaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    tidy(axes, grid="y")
    if (place := axes.get_subplotspec()) and not place.is_first_col():
        axes.set_ylabel("")
