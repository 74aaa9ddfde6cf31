"""Check 3: each figure, counted two ways, agrees within a factor of two."""

import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from harness.checks.check import Check, Situation
from harness.model import CAUGHT_LETTERS, OUTCOME_BY_LETTER, Figures, Mutant, Outcome, seeded_sample
from harness.record.results import (
    Assessment,
    Checks,
    Count,
    Disagreement,
    EffortUnit,
    Pair,
    Recounted,
    Row,
    TwoCounts,
)
from harness.wording import amount, capped, some

AGREEMENT = 2  # Two counts agree when neither is more than this many times the other.


class TwoCountsCheck(Check[TwoCounts]):
    name = "two_counts"
    title = "Two counts"
    why_blocked = "the figures were not confirmed by a second count."

    def run(self, count: Count) -> TwoCounts:
        pairs = list(_recount_pairs(count))
        if count.settings.effort_unit:
            pairs.append(_effort_pair(count, count.settings.effort_unit))
        differing = [cell for recounted in count.recounted for cell in disagreements(recounted)]
        return TwoCounts(
            passed=all(pair.agrees for pair in pairs) and not differing,
            pairs=tuple(pairs),
            recounted_cells=sum(len(recounted.mutants) for recounted in count.recounted),
            disagreements=tuple(differing),
            same_method=sum(recounted.same_method for recounted in count.recounted),
        )

    def cause(self, result: TwoCounts, checks: Checks) -> str:
        if result.disagreements or any(p.a is not None and not p.agrees for p in result.pairs):
            return "two ways of counting disagree"
        return "a second count could not be made" if checks.denominator.passed else ""

    def first(self, result: TwoCounts, situation: Situation) -> str:
        step = f"Score the suites whose cells differ by plain pytest: {situation.command('run')}."
        return step if result.disagreements else ""

    def remedy(self, result: TwoCounts, situation: Situation) -> str:
        run = situation.command("run")
        if any(pair.name == "effort" and not pair.agrees for pair in result.pairs):
            step = "Find which effort figure is wrong, correct effort.json or effort_unit"
            return f"{step}, then {run}."
        return ""

    def card(self, result: TwoCounts, checks: Checks) -> tuple[str, str]:
        recounted = f"{some(result.recounted_cells, 'cell')} recounted"
        if result.disagreements:
            return f"{len(result.disagreements):,} of {recounted} differ", "Plain pytest disagrees."
        for pair in result.pairs:
            if pair.a is None and not pair.agrees:
                return "A second count is missing", f"{pair.name}: {pair.note}"
        agreement = " ".join(["Plain pytest agrees on every one.", *_repeated(result)])
        for pair in result.pairs:
            if pair.name == "effort":
                figures = f"{amount(pair.a)} by tool calls and {amount(pair.b)} by time"
                if not pair.agrees:
                    return "Effort does not add up", f"It reads {figures}."
                return recounted, f"{agreement} Effort reads {figures}."
        return recounted, agreement

    def lines(self, result: TwoCounts, count: Count, assessment: Assessment) -> list[str]:
        agreeing = result.recounted_cells - len(result.disagreements)
        differing = [
            f"{cell.suite} on {cell.mutant}: {cell.engine} by the engine, {cell.plain} by pytest"
            for cell in result.disagreements
        ]
        shown = [pair for pair in result.pairs if not pair.agrees or pair.name == "effort"]
        confirmed = f"plain pytest confirms {agreeing} of {result.recounted_cells} recounted cells"
        cause = "" if result.passed or differing else self.cause(result, assessment.checks)
        return [
            *filter(None, [cause, confirmed]),
            *capped(differing),
            *capped([_described(pair, count) for pair in shown]),
            *_repeated(result),
        ]


def _repeated(result: TwoCounts) -> list[str]:
    text = (
        f"{result.same_method:,} of the recounted cells had been scored by plain pytest too, so "
        "they were repeated and not counted a second way."
    )
    return [text] if result.same_method else []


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
    ratio = _number(Fraction(large) / small) if small else None
    agrees = large <= AGREEMENT * small
    return Pair(name=name, a=_number(a), b=_number(b), ratio=ratio, agrees=agrees, note=note)


def _number(exact: Fraction | float) -> float:
    return float(min(exact, sys.float_info.max))  # A tiny unit can make a figure of any size.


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


def _described(pair: Pair, count: Count) -> str:
    if pair.a is None or pair.b is None:
        return f"{pair.name}: not counted twice. {pair.note}"
    ratio = f" ({pair.ratio:.2f}x; the limit is 2x)" if pair.ratio else ""
    a, b = (f"{round(side, 2):g}" for side in (pair.a, pair.b))
    if pair.name == "effort" and (unit := count.settings.effort_unit):
        return (
            f"effort, in units of {unit.name}: {a} by tool calls, {b} by time{ratio}; {pair.note}"
        )
    return f"{pair.name}: {a} by the engine, {b} by plain pytest{ratio}"


def draw(
    rows: Sequence[Row],
    paths: Mapping[str, str],
    mutants: Mapping[str, Sequence[Mutant]],
    size: int | None,
    seed: int,
) -> dict[str, list[int]]:
    """The cells to recount, as positions by suite. `paths` gives the engine's path for each cell.

    A sample without a miss could not show a wrong miss.
    Every row of a target gets the same `size` mutants. More are added until each arm has a catch
    and a miss on every path of the engine, where it has one at all. They are taken in one seeded
    order, so that arms tend to add the same mutants and can share a run of pytest.
    """
    ranked = {}
    for target, members in mutants.items():
        position = {mutant.id: index for index, mutant in enumerate(members)}
        ranked[target] = [position[id] for id in seeded_sample(position, None, ["recount", seed])]

    def kind(row: Row, index: int) -> tuple[str, bool, str]:
        return row.arm, row.outcomes[index] in CAUGHT_LETTERS, paths[row.suite][index]

    drawn = {row.suite: ranked[row.target][:size] for row in rows}
    covered = {kind(row, index) for row in rows for index in drawn[row.suite]}
    for rank in range(max(map(len, ranked.values()))):
        for row in rows:
            order = ranked[row.target]
            if rank < len(order) and (new := kind(row, order[rank])) not in covered:
                covered.add(new)
                drawn[row.suite].append(order[rank])
    return {suite: sorted(positions) for suite, positions in drawn.items()}
