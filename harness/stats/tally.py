"""Adds cells up by arm. Nothing unscored is ever dropped, except to show what that would hide."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from statistics import fmean

from harness.model import BASELINE, CAUGHT_LETTERS
from harness.record.results import ArmScore, BlindSpots, Count, Row, SubjectScore


def arms(count: Count) -> tuple[ArmScore, ...]:
    rows = defaultdict(list)
    for row in count.suites:
        rows[row.arm].append(row)
    return tuple(_score(arm, rows[arm], count) for arm in count.settings.arms)


def baseline(count: Count) -> ArmScore:
    return _score(BASELINE, list(count.baselines.values()), count)


def subjects(count: Count, blind_spots: BlindSpots) -> tuple[SubjectScore, ...]:
    scores = []
    for subject in count.settings.subjects:
        targets = [t for t, name in count.settings.subject_of.items() if name == subject]
        part = replace(
            count,
            mutants={target: count.mutants[target] for target in targets},
            suites=tuple(row for row in count.suites if row.target in targets),
            baselines={target: count.baselines[target] for target in targets},
        )
        scores.append(
            SubjectScore(
                subject=subject,
                targets=tuple(targets),
                arms=arms(part),
                baseline=baseline(part),
                blind_spots=len({id for t in targets for id in blind_spots.by_target.get(t, ())}),
            )
        )
    return tuple(scores)


def new_catches(count: Count, rows: Sequence[Row]) -> int | None:
    """The distinct mutants that these suites catch and the human tests miss, if that is known."""
    if not all(row.scored and count.baselines[row.target].scored for row in rows):
        return None

    def caught(by: Iterable[Row]) -> set[str]:
        cells = (zip(count.mutants[row.target], row.outcomes, strict=True) for row in by)
        return {mutant.id for each in cells for mutant, letter in each if letter in CAUGHT_LETTERS}

    return len(caught(rows) - caught(count.baselines.values()))


def _score(arm: str, rows: Sequence[Row], count: Count) -> ArmScore:
    sizes = {target: len(mutants) for target, mutants in count.mutants.items()}

    def totals(rows: Sequence[Row], caught: Callable[[Row], int]) -> tuple[float, float]:
        """Mutants caught over all targets, and the mean of the targets' shares."""
        by_target = defaultdict(list)
        for row in rows:
            by_target[row.target].append(caught(row))
        means = {target: fmean(values) for target, values in by_target.items()}
        return sum(means.values()), fmean(means[target] / sizes[target] for target in means)

    least = totals(rows, lambda row: row.caught)
    most = totals(rows, lambda row: row.caught if row.scored else sizes[row.target])
    complete = all(row.scored for row in rows)
    ran = [row for row in rows if row.problem is None]
    every_target = {row.target for row in ran} == set(sizes)
    dropped = totals(ran, lambda row: row.caught) if ran else (None, None)
    firsts = [row.passed_first for row in rows if row.passed_first is not None]
    return ArmScore(
        arm=arm,
        planned=len(rows),
        scored=sum(row.scored for row in rows),
        n_mutants=sum(sizes.values()),
        mean_caught=least[0] if complete else None,
        caught_range=(least[0], most[0]),
        score=least[1] if complete else None,
        score_range=(least[1], most[1]),
        score_if_dropped=dropped[1],
        caught_if_dropped=dropped[0] if every_target else None,
        passed_first=sum(firsts) if firsts else None,
    )
