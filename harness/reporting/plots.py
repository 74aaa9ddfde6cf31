"""Plots that are rows of marks on one axis: scores, scores by target, and differences.

They are only data here. The page lays them out in HTML, so that they fit any width and theme, and
`figures` draws the same ones for notebooks.
"""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Literal

from harness.model import BASELINE
from harness.record.results import Comparison, Interval, Row
from harness.reporting import labels
from harness.reporting.evidence import Evidence
from harness.wording import ABSENT, percent, percent_range, points

Point = Literal["suite", "missed", "mean", "human", "level", "difference"]
Stretch = Literal["range", "gap", "typical", "worst", "margin"]
Kind = Point | Stretch


@dataclass(frozen=True)
class Mark:
    kind: Kind
    ends: Interval  # The same twice for a point.
    label: str  # For the key.
    series: int = 0  # Its colour and shape.
    offset: float = 0  # From the middle of its row, from -1 to 1, so that ties stay visible.
    about: str = ""


@dataclass(frozen=True)
class Strip:
    name: str
    marks: Sequence[Mark]
    figure: str


@dataclass(frozen=True, kw_only=True)
class Plot:
    name: str
    title: str
    strips: Sequence[Strip]
    axis: str
    ticks: dict[float, str]  # From one end of the axis to the other.
    rule: float | None = None  # A line across all strips.

    @property
    def key(self) -> list[Mark]:
        marks = (mark for strip in self.strips for mark in strip.marks)
        return list({(m.label, m.series): m for m in marks if m.label}.values())

    def place(self, value: float) -> float:
        """From 0 at the left end to 1 at the right."""
        low, high = min(self.ticks), max(self.ticks)
        return min(max((value - low) / (high - low), 0), 1)


def scores(evidence: Evidence) -> Plot:
    """Over several targets a dot is a replicate, or a gap between targets would look like noise."""
    several, levels = len(evidence.settings.targets) > 1, evidence.catches.levels
    replicates: dict[str, dict[int | None, list[Row]]] = defaultdict(lambda: defaultdict(list))
    for row in evidence.count.suites:
        replicates[row.arm][row.replicate].append(row)
    strips = []
    for arm in (*evidence.assessment.arms, evidence.assessment.baseline):
        marks = []
        for number, rows in replicates[arm.arm].items():
            if all(row.scored for row in rows):
                series = levels.index(rows[0].levels[evidence.catches.factor])
                name = f"replicate {number}" if several else rows[0].suite
                marks.append(_dot(rows, name, series))
        marks = _spread(marks)
        if arm.score is None:
            marks.insert(0, Mark("range", arm.score_range, "range, given unscored suites"))
        elif arm.arm == BASELINE:
            marks.append(Mark("human", arm.score_range, ""))
        else:
            marks.append(Mark("mean", arm.score_range, "mean"))
        strips.append(Strip(labels.arm(arm.arm), marks, percent_range(arm.score_range)))
    return Plot(
        name="scores",
        title="Each replicate's score over all targets" if several else "Each suite's score",
        strips=strips,
        axis="Mutants caught",
        ticks=_score_ticks(strips),
        rule=evidence.assessment.baseline.score,
    )


def targets(evidence: Evidence) -> Plot:
    """The levels side by side on each target, in the order of the gap between the first two."""
    catches, found = evidence.catches, []
    for target, baseline in evidence.count.baselines.items():
        marks, means = [], {}
        for series, level in enumerate(catches.levels):
            rows = catches.rows(level, target)
            low = fmean(_score(row) for row in rows)
            high = fmean(_score(row) if row.scored else 1 for row in rows)
            about = f"{level}: {percent_range((low, high))}"
            if low == high:
                means[level] = low
            else:
                marks.append(Mark("range", (low, high), "range, given unscored suites"))
            marks.append(Mark("level", (low, low), level, series, about=about))
        marks = _spread(marks, only="level", reach=0.35)
        if len(means) > 1:
            marks.insert(0, Mark("gap", (min(means.values()), max(means.values())), ""))
        if baseline.scored:
            score = _score(baseline)
            about = f"{labels.HUMAN}: {percent(score)}"
            marks.insert(0, Mark("human", (score, score), labels.HUMAN, about=about))
        whole = len(means) == len(catches.levels) > 1
        order = means[catches.levels[1]] - means[catches.levels[0]] if whole else math.inf
        found.append((order, Strip(target, marks, _lead(means) if whole else ABSENT)))
    strips = [strip for _, strip in sorted(found, key=lambda each: each[0])]
    return Plot(
        name="targets",
        title=f"Mean score on each target, by {catches.factor}{labels.at(catches.within)}",
        strips=strips,
        axis="Mutants caught; beside it, the leader and its lead in points",
        ticks=_score_ticks(strips),
    )


def differences(evidence: Evidence) -> Plot:
    margin = evidence.settings.margin
    band = Mark("margin", (-margin, margin), f"margin, ±{margin * 100:g}")
    strips = [
        Strip(labels.pair(each), [band, *_intervals(each)], labels.verdict(each))
        for each in evidence.assessment.comparisons
    ]
    reach = max([2 * margin, *map(abs, _ends(strips))]) * 100
    step = next((step for step in (1, 2, 5, 10, 15, 20, 30, 40) if 2 * step >= reach), 50)
    return Plot(
        name="differences",
        title="Differences against the margin",
        strips=strips,
        axis="Points; right of zero, the first is ahead",
        ticks={at * step / 100: points(at * step / 100)[:-2] for at in range(-2, 3)},
        rule=0,
    )


def _intervals(comparison: Comparison) -> Iterator[Mark]:
    if comparison.interval:
        yield Mark("worst", comparison.interval, "worst case")
    if comparison.typical:
        yield Mark("typical", comparison.typical.interval, "typical suites")
    if (difference := comparison.difference) is not None:
        yield Mark("difference", (difference, difference), "observed", about=points(difference))


def _score(row: Row) -> float:
    return row.caught / len(row.outcomes)


def _dot(rows: Sequence[Row], name: str, series: int) -> Mark:
    score = fmean(map(_score, rows))
    about = f"{name}: {percent(score)}"
    if all(row.counted_as_missed for row in rows):
        return Mark("missed", (score, score), "counted as missed", about=about)
    return Mark("suite", (score, score), "", series, about=about)


def _spread(marks: list[Mark], only: Kind | None = None, reach: float = 1) -> list[Mark]:
    chosen = [i for i, mark in enumerate(marks) if only in (None, mark.kind)]
    offsets = {
        at: reach * (2 * i / (len(chosen) - 1) - 1) for i, at in enumerate(chosen) if chosen[1:]
    }
    return [replace(mark, offset=offsets.get(i, 0)) for i, mark in enumerate(marks)]


def _lead(means: dict[str, float]) -> str:
    best, second, *_ = sorted(means, key=lambda level: -means[level])
    lead = means[best] - means[second]
    return f"{best} {points(lead)}" if lead > 1e-9 else "tie"


def _ends(strips: Sequence[Strip]) -> list[float]:
    return [end for strip in strips for mark in strip.marks for end in mark.ends]


def _score_ticks(strips: Sequence[Strip]) -> dict[float, str]:
    """Up to 100%, from a round figure below the lowest mark."""
    span = 100 - min(_ends(strips), default=0) * 100
    step = next((step for step in (5, 10) if 5 * step > span), 20)
    steps = min(5, max(4, math.floor(span / step) + 1))
    return {at / 100: f"{at}%" for at in range(100 - steps * step, 101, step)}
