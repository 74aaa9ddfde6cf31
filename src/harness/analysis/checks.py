"""The three checks. One that could not be made fails."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from statistics import fmean

from harness.model import CAUGHT_LETTERS, OUTCOME_BY_LETTER, Figures, Outcome, Reason
from harness.results import (
    BlindSpots,
    Checks,
    Count,
    Denominator,
    Disagreement,
    EffortUnit,
    Excluded,
    Pair,
    Recounted,
    TwoCounts,
)

AGREEMENT = 2  # Two counts agree when neither is more than this many times the other.
RARE = Fraction(1, 10)


def run_checks(count: Count) -> Checks:
    return Checks(
        denominator=denominator(count), blind_spots=blind_spots(count), two_counts=two_counts(count)
    )


def denominator(count: Count) -> Denominator:
    """Every planned suite is scored on every mutant."""
    settings = count.settings
    planned = len(settings.arms) * len(settings.targets) * settings.replicates
    excluded = [
        Excluded(
            suite=row.suite,
            reason=row.problem.reason if row.problem else Reason.SCORING_ERROR,
            detail=row.problem.detail if row.problem else "Some of its cells have no outcome.",
            environment=row.problem.environment if row.problem else True,
            repairs_left=row.repairs_left,
        )
        for row in count.suites
        if not row.scored
        or Outcome.UNSCORED.letter in row.outcomes
        or len(row.outcomes) != len(count.mutants[row.target])
    ]
    scored = len(count.suites) - len(excluded)
    return Denominator(
        passed=scored == planned,
        planned=planned,
        scored=scored,
        excluded=tuple(excluded),
        counted_as_missed=tuple(row.suite for row in count.suites if row.counted_as_missed),
    )


def blind_spots(count: Count) -> BlindSpots:
    """No mutant is caught by the baseline and missed by every model suite."""
    blind: dict[str, list[str]] = {target: [] for target in count.mutants}
    rare, problems = [], {}
    rows = defaultdict(list)
    for row in count.suites:
        if row.scored:
            rows[row.target].append(row.outcomes)
    for target, mutants in count.mutants.items():
        baseline = count.baselines[target]
        if baseline.problem:
            problems[target] = f"{baseline.problem.reason}: {baseline.problem.detail}"
        elif not baseline.caught:
            problems[target] = "It catches no mutant, so it can reveal no blind spot."
        columns = zip(baseline.outcomes, *rows[target], strict=True)
        for mutant, (by_baseline, *by_suites) in zip(mutants, columns, strict=True):
            catches = sum(map(by_suites.count, CAUGHT_LETTERS))
            if not catches and by_baseline in CAUGHT_LETTERS:
                blind[target].append(mutant.id)
            elif 0 < catches < RARE * len(by_suites):
                rare.append(mutant.id)
    ids = tuple(dict.fromkeys(id for found in blind.values() for id in found))
    return BlindSpots(
        passed=not ids and not problems,
        mutants=ids,
        by_target={target: tuple(found) for target, found in blind.items() if found},
        provisional=bool(ids) and not all(row.scored for row in count.suites),
        could_hide=fmean(len(blind[t]) / len(mutants) for t, mutants in count.mutants.items()),
        rarely_caught=tuple(dict.fromkeys(rare)),
        baseline_problems=problems,
    )


def two_counts(count: Count) -> TwoCounts:
    """Each figure, counted two ways, agrees within a factor of two."""
    pairs = list(_recount_pairs(count))
    if count.settings.effort_unit:
        pairs.append(_effort_pair(count, count.settings.effort_unit))
    differing = [cell for recounted in count.recounted for cell in disagreements(recounted)]
    return TwoCounts(
        passed=all(pair.agrees for pair in pairs) and not differing,
        pairs=tuple(pairs),
        recounted_cells=sum(len(recounted.mutants) for recounted in count.recounted),
        disagreements=tuple(differing),
    )


def disagreements(recounted: Recounted) -> list[Disagreement]:
    """The cells that plain pytest did not confirm. A kill and a timeout are both a catch."""
    cells = zip(recounted.mutants, recounted.engine, recounted.plain, strict=True)
    return [
        Disagreement(suite=recounted.suite, mutant=mutant, engine=engine, plain=plain)
        for mutant, *letters in cells
        for engine, plain in [map(OUTCOME_BY_LETTER.__getitem__, letters)]
        if engine.caught != plain.caught or plain is Outcome.UNSCORED
    ]


def pair(name: str, a: Fraction | int, b: Fraction | int, note: str = "") -> Pair:
    small, large = sorted((a, b))
    ratio = float(large / small) if small else None
    agrees = large <= AGREEMENT * small
    return Pair(name=name, a=float(a), b=float(b), ratio=ratio, agrees=agrees, note=note)


def _not_made(name: str, why: str) -> Pair:
    return Pair(name=name, a=None, b=None, ratio=None, agrees=False, note=why)


def _recount_pairs(count: Count) -> Iterator[Pair]:
    recounted = {row.suite: row for row in count.recounted}
    arms = defaultdict(list)
    for row in count.suites:
        arms[row.arm].append(row)
    for arm, rows in arms.items():
        cells = [recounted[row.suite] for row in rows if row.suite in recounted]
        skipped = any(row.problem is None and row.suite not in recounted for row in rows)
        if skipped or not (cells or all(row.counted_as_missed for row in rows)):
            why = "A suite was not recounted." if skipped else "It has no scored suite to recount."
            yield _not_made(f"{arm} caught", why)
            continue
        engine, plain = "".join(c.engine for c in cells), "".join(c.plain for c in cells)
        for name, letters in (("caught", CAUGHT_LETTERS), ("missed", {Outcome.SURVIVED.letter})):
            a, b = (sum(map(side.count, letters)) for side in (engine, plain))
            yield pair(f"{arm} {name}", a, b)


def _effort_pair(count: Count, unit: EffortUnit) -> Pair:
    if count.reported_total:
        parts, note = {"effort.json": count.reported_total}, "self-reported, in effort.json"
    else:
        written = {row.suite: row.effort for row in count.suites if row.attempt}
        parts = {suite: e.verified + e.self_reported for suite, e in written.items()}
        sides = {
            "verified": sum((e.verified for e in written.values()), Figures()),
            "self-reported": sum((e.self_reported for e in written.values()), Figures()),
        }
        note = "; ".join(
            f"{side}: {total.tool_calls or 0:g} tool calls, {total.seconds or 0:g} s"
            for side, total in sides.items()
            if total.tool_calls is not None or total.seconds is not None
        )
    lacking = [name for name, f in parts.items() if f.tool_calls is None or f.seconds is None]
    if lacking or not parts:
        who = f"{lacking[0]} gives" if lacking else "No suite has"
        return _not_made("effort", f"{who} no figure for tool_calls or for seconds.")

    def exact(number: float | None) -> Fraction:
        return Fraction(str(number))  # As typed, so that a ratio of exactly 2 passes.

    by_calls = sum(exact(f.tool_calls) for f in parts.values()) / exact(unit.tool_calls)
    by_time = sum(exact(f.seconds) for f in parts.values()) / exact(unit.seconds)
    return pair("effort", by_calls, by_time, note)
