"""Scores, differences, cost and history."""

from itertools import pairwise

import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import Patch
from matplotlib.ticker import MaxNLocator, PercentFormatter

from harness import wording
from harness.model import BASELINE
from harness.record.results import Row
from harness.reporting import labels
from harness.reporting.evidence import Evidence
from harness.reporting.figures.canvas import (
    BLUE,
    INK,
    MUTED,
    RULE,
    VERMILLION,
    Chart,
    label,
    look,
    sample,
    tidy,
)
from harness.reporting.spending import MEASURES, SOURCES, spent

_MARGIN = "#dcefe6"
_RANGE = "#f6ddb0"
_MOST_NAMED_COUNTS = 12


def scores(evidence: Evidence) -> Chart:
    arms = [*evidence.assessment.arms, evidence.assessment.baseline]
    chart = Chart(evidence, "Every suite's score", 1.25 + 0.42 * len(arms))
    axes = chart.subplots()
    key = [
        sample("one suite", marker="o", color=BLUE, alpha=0.7),
        sample("mean", marker="|", color=INK, markersize=14, markeredgewidth=2),
    ]
    for y, arm in enumerate(arms):
        axes.axhline(y + 0.5, color=RULE, linewidth=0.6)
        rows = [row for row in evidence.rows if row.arm == arm.arm and row.scored]
        # Spread by position, so that equal scores do not hide one another.
        offsets = np.linspace(-0.24, 0.24, len(rows)) if len(rows) > 1 else np.zeros(len(rows))
        for missed in (False, True):
            at = [i for i, row in enumerate(rows) if row.counted_as_missed is missed]
            axes.plot(
                [_score(rows[i]) for i in at],
                y + offsets[at],
                "x" if missed else "D" if arm.arm == BASELINE else "o",
                color=VERMILLION if missed else MUTED if arm.arm == BASELINE else BLUE,
                markersize=6 if len(rows) < 20 or missed else 3.5,
                markeredgewidth=1.5 if missed else 0,
                alpha=1 if missed else 0.7,
            )
        if arm.score is None:
            low, high = arm.score_range
            axes.barh(y, high - low, left=low, height=0.68, color=_RANGE)
        else:
            axes.vlines(arm.score, y - 0.36, y + 0.36, color=INK, linewidth=2, zorder=3)
    if (baseline := evidence.assessment.baseline.score) is not None:
        axes.axvline(baseline, color=MUTED, linestyle=":", linewidth=1)
    if any(arm.score is None for arm in arms):
        key.append(Patch(color=_RANGE, label="where the mean may lie, given unscored suites"))
    if any(row.counted_as_missed for row in evidence.rows):
        key.append(sample("counted as missed", marker="x", color=VERMILLION, markeredgewidth=1.5))
    axes.set(xlim=(-0.015, 1.015), xlabel="Mutants caught")
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    tidy(axes, grid="x")
    _name_rows(axes, [a.arm for a in arms], [wording.percent_range(a.score_range) for a in arms])
    chart.key(key)
    return chart


def differences(evidence: Evidence) -> Chart:
    comparisons, title = evidence.assessment.comparisons, "Differences against the margin"
    if not comparisons:
        return Chart(evidence, title, 0.9).say("There is one arm, so nothing is compared.")
    chart = Chart(evidence, title, 1.3 + 0.5 * len(comparisons))
    axes = chart.subplots()
    margin = reach = evidence.settings.margin * 100
    axes.axvspan(-margin, margin, color=_MARGIN, linewidth=0, zorder=0)
    axes.axvline(0, color=MUTED, linewidth=1, zorder=1)
    for y, each in enumerate(comparisons):
        if each.difference is None or each.interval is None or each.bounds is None:
            box = {"facecolor": "white", "edgecolor": RULE, "boxstyle": "round,pad=0.35"}
            axes.text(
                0, y, "no figure while blocked", ha="center", va="center", color=MUTED, bbox=box
            )
            continue
        for ends, dy, color, width in (
            (each.interval, 0, BLUE, 1.5),
            (each.bounds, 0, BLUE, 5),
            (each.welch, 0.26, MUTED, 1),
        ):
            if ends:
                low, high = ends[0] * 100, ends[1] * 100
                cap = "|" if dy else ""  # Without spread, Welch's interval has no length.
                axes.plot(
                    [low, high],
                    [y + dy] * 2,
                    color=color,
                    lw=width,
                    marker=cap,
                    ms=4,
                    solid_capstyle="butt",
                )
                reach = max(reach, -low, high)
        axes.plot(each.difference * 100, y, "o", color="white", mec=INK, mew=1.5, markersize=7)
    reach = min(102, max(1.1 * reach, 2 * margin))
    axes.set(xlim=(-reach, reach), xlabel="Percentage points; right of zero, the first is ahead")
    tidy(axes, grid="x")
    _name_rows(axes, [labels.pair(c) for c in comparisons], [c.verdict for c in comparisons])
    chart.key(
        [
            sample("interval", linestyle="-", color=BLUE, linewidth=1.5),
            sample("equivalence bounds", linestyle="-", color=BLUE, linewidth=5),
            sample("Welch (assumes no rare failures)", linestyle="-", color=MUTED, linewidth=1),
            Patch(color=_MARGIN, label=f"margin, ±{margin:g}"),
        ]
    )
    return chart


def cost(evidence: Evidence) -> Chart:
    """One panel per source, on the measure that most suites have: money, if that is one."""
    title, scored = "Score against cost", [row for row in evidence.count.suites if row.scored]
    panels = {}
    for source in SOURCES:
        known = {
            measure: [(r, x) for r in scored if (x := spent(r.effort, source, measure)) is not None]
            for measure in MEASURES
        }
        measure, points = max(known.items(), key=lambda item: len(item[1]))
        if points:
            panels[source] = measure, points
    if not panels:
        return Chart(evidence, title, 0.9).say("No effort was recorded for a scored suite.")
    arms = evidence.settings.arms
    chart = Chart(evidence, title, 3.4 + 0.22 * (len(arms) // 4))
    grid = chart.subplots(1, len(panels), sharey=True, squeeze=False)
    for axes, (source, (measure, points)) in zip(grid[0], panels.items(), strict=True):
        for index, arm in enumerate(arms):
            own = [(x, _score(row)) for row, x in points if row.arm == arm]
            if own:
                axes.plot(*zip(*own, strict=True), linestyle="", alpha=0.8, **look(index))
        axes.set_xlim(0, 1.06 * max(x for _, x in points) or 1)
        axes.set_xlabel(
            f"{labels.MEASURES[measure]} per suite, {labels.SOURCES[source]} "
            f"({len(points)} of {len(evidence.count.suites)} suites)"
        )
        _score_upward(axes, min(map(_score, scored)) - 0.1, max(map(_score, scored)) + 0.1)
    chart.key([sample(label(arm), **look(index)) for index, arm in enumerate(arms)], columns=4)
    return chart


def history(evidence: Evidence) -> Chart:
    counts = [counted for _, counted in evidence.counts]
    arms = list(dict.fromkeys(arm.arm for each in counts for arm in each.assessment.arms))
    chart = Chart(evidence, "Scores at every count", 3.7 + 0.22 * (len(arms) // 4))
    axes = chart.subplots()
    looks = {arm: look(index) for index, arm in enumerate(arms)}
    looks[BASELINE] = {"color": MUTED, "marker": "D"}
    shifts = dict(zip(looks, np.linspace(-0.14, 0.14, len(looks)), strict=True))
    for name, style in looks.items():
        found = [
            (each.number + shifts[name], arm)
            for each in counts
            for arm in (*each.assessment.arms, each.assessment.baseline)
            if arm.arm == name
        ]
        means = [np.nan if arm.score is None else arm.score for _, arm in found]
        axes.plot([x for x, _ in found], means, ":" if name == BASELINE else "-", lw=1.2, **style)
        for x, arm in found:
            if arm.score is None:
                axes.plot([x, x], arm.score_range, lw=3, alpha=0.7, mfc="white", **style)
    for earlier, later in pairwise(counts):
        if later.revision != earlier.revision:
            axes.axvline(later.number - 0.5, color=MUTED, linestyle="--", linewidth=0.8)
            text = f" revision {later.revision}"
            axes.text(later.number - 0.5, 0.02, text, color=MUTED, fontsize=9)
    shown = evidence.count.number
    axes.axvspan(shown - 0.25, shown + 0.25, color="#f3f5f8", linewidth=0, zorder=0)
    axes.set_xlim(0.5, len(counts) + 0.5)
    if len(counts) <= _MOST_NAMED_COUNTS:
        names = [f"count {each.number}\n{each.assessment.gate}" for each in counts]
        axes.set_xticks([each.number for each in counts], names)
    else:
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
        axes.set_xlabel("Count")
    _score_upward(axes)
    key = [sample(label(name), **style) for name, style in looks.items()]
    if any(not each.assessment.checks.denominator.passed for each in counts):
        key.append(sample("range, given unscored suites", linestyle="-", color=RULE, linewidth=3))
    chart.key(key, columns=4)
    return chart


def _score(row: Row) -> float:
    return row.caught / len(row.outcomes)


def _name_rows(axes: Axes, left: list[str], right: list[str]) -> None:
    axes.set_ylim(len(left) - 0.5, -0.5)
    axes.set_yticks(range(len(left)), [label(name) for name in left])
    beside = axes.secondary_yaxis("right")
    beside.set_yticks(range(len(right)), right, fontweight="bold", fontsize=9.5, color=INK)
    beside.tick_params(length=0, pad=8)
    beside.spines["right"].set_visible(False)


def _score_upward(axes: Axes, low: float = 0, high: float = 1) -> None:
    axes.set(ylim=(max(low, 0) - 0.03, min(high, 1) + 0.03), ylabel="Mutants caught")
    axes.yaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    tidy(axes, grid="y")
    axes.label_outer()
