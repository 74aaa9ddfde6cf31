"""Plots that are rows of marks on one axis: scores, their ceiling and differences.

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
from harness.record.results import Comparison, Count, Interval, Row
from harness.reporting import labels
from harness.reporting.catches import Catches
from harness.reporting.evidence import Evidence
from harness.wording import ABSENT, percent, percent_range, points, some

Point = Literal["suite", "missed", "mean", "human", "level", "difference"]
Stretch = Literal["range", "gap", "typical", "worst", "margin", "bar", "ceiling"]
Kind = Point | Stretch
TIE = "tie"
_ROUNDING = 1e-9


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
    """The levels side by side on each target, the widest gap first and ties last."""
    catches, found = evidence.catches, []
    for target in evidence.settings.targets:
        marks, means = _levels(evidence.count, catches, [target])
        whole = len(means) == len(catches.levels) > 1
        order = min(means.values()) - max(means.values()) if whole else -math.inf
        found.append((order, Strip(target, marks, _lead(means) if whole else ABSENT)))
    strips = [strip for _, strip in sorted(found, key=lambda each: each[0])]
    return Plot(
        name="targets",
        title=f"Mean score on each target, by {catches.factor}{labels.at(catches.within)}",
        strips=strips,
        axis="Mutants caught; beside it, the leader and its lead in points",
        ticks=_score_ticks(strips),
    )


def history(evidence: Evidence) -> Plot:
    strips = []
    for _, counted in evidence.counts:
        count = evidence.count_of(counted)
        marks, _ = _levels(count, Catches(count), count.settings.targets)
        name = f"count {count.number}, revision {count.revision}"
        strips.append(Strip(name, marks, f"gate {counted.assessment.gate}"))
    return Plot(
        name="history",
        title=f"Scores at every count{labels.at(evidence.catches.within)}",
        strips=strips,
        axis="Mutants caught",
        ticks=_score_ticks(strips),
    )


def _levels(
    count: Count, catches: Catches, targets: Sequence[str]
) -> tuple[list[Mark], dict[str, float]]:
    """Marks for the levels and the human tests, and the mean of each level that has one."""
    marks, means = [], {}
    for series, level in enumerate(catches.levels):
        rows = [row for target in targets for row in catches.rows(level, target)]
        low, high = fmean(map(_score, rows)), fmean(_score(r) if r.scored else 1 for r in rows)
        if low == high:
            means[level] = low
        else:
            marks.append(Mark("range", (low, high), "range, given unscored suites"))
        about = f"{level}: {percent_range((low, high))}"
        marks.append(Mark("level", (low, low), level, series, about=about))
    marks = _spread(marks, only="level", reach=0.35)
    if len(means) > 1:
        marks.insert(0, Mark("gap", (min(means.values()), max(means.values())), ""))
    if all(count.baselines[target].scored for target in targets):
        score = fmean(_score(count.baselines[target]) for target in targets)
        about = f"{labels.HUMAN}: {percent(score)}"
        marks.insert(0, Mark("human", (score, score), labels.HUMAN, about=about))
    return marks, means


def ceiling(evidence: Evidence) -> Plot:
    """Each level's score on the mutants known to be catchable. Empty while a suite is unscored."""
    catches, margin, catchable = evidence.catches, evidence.settings.margin, defaultdict(list)
    for each in evidence.breakdowns.columns:
        if each.caught_by or each.baseline_caught or each.mutant.witness:
            catchable[each.target].append(each)
    splits = [catches.split(columns).tallies for columns in catchable.values()]
    no_room = f"no room for a gap of {margin * 100:g} points between levels that end here"
    strips = []
    if splits and all(row.scored for row in evidence.count.suites):
        for series, level in enumerate(catches.levels):
            score = fmean(tallies[level].range[0] for tallies in splits)
            marks = [Mark("ceiling", (1 - margin, 1), no_room), Mark("bar", (0, score), "", series)]
            strips.append(Strip(level, marks, percent(score)))
    known = some(sum(map(len, catchable.values())), "mutant")
    return Plot(
        name="ceiling",
        title=f"The ceiling: scores on {known} known to be catchable{labels.at(catches.within)}",
        strips=strips,
        axis="Caught",
        ticks={at / 100: f"{at}%" for at in range(0, 101, 25)},
    )


def is_reached(ceiling: Plot) -> bool:
    """Whether two levels end in its band."""
    marks = (strip.marks for strip in ceiling.strips)
    return sum(bar.ends[1] > band.ends[0] + _ROUNDING for band, bar in marks) > 1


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
    if lead > _ROUNDING:
        return f"{best} {points(lead)}"
    return TIE if means[best] - min(means.values()) <= _ROUNDING else "shared lead"


def _ends(strips: Sequence[Strip]) -> list[float]:
    return [end for strip in strips for mark in strip.marks for end in mark.ends]


def _score_ticks(strips: Sequence[Strip]) -> dict[float, str]:
    """Up to 100%, from a round figure below the lowest mark."""
    span = 100 - min(_ends(strips), default=0) * 100
    step = next((step for step in (5, 10) if 5 * step > span), 20)
    steps = min(5, max(4, math.floor(span / step) + 1))
    return {at / 100: f"{at}%" for at in range(100 - steps * step, 101, step)}
