"""A count on the terminal: the arms beside the baseline, the checks, and one next step."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from rich import box
from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from harness.analysis import findings
from harness.analysis.conclusion import CHECK_TITLES
from harness.cli.events import describe
from harness.cli.terminal import console, printable
from harness.history import Attempted, Decided, Planned
from harness.results import ArmScore, BlindSpots, Count, Denominator, Pair, Row, TwoCounts
from harness.status import Status

if TYPE_CHECKING:
    from harness.analysis.claims.draft import ClaimFinding

_MOST = 12  # Of any one list. The report and --json have them all.


def show(status: Status, *, rounds: bool = False) -> None:
    out, count, assessment = console(), status.count, status.assessment
    title = f"{count.settings.name}: count {count.number}, revision {count.revision}"
    out.print(Text.assemble((title, "bold"), (f"  head {status.record.history.head[:12]}", "dim")))
    out.print(_arms(status))
    if rounds:
        _section(out, "Vetting", list(_rounds(status)))
    checks = assessment.checks
    described = {
        "denominator": _denominator(checks.denominator, assessment.arms),
        "blind_spots": _blind_spots(checks.blind_spots, count),
        "two_counts": _two_counts(checks.two_counts, count),
    }
    for number, (name, (headline, *details)) in enumerate(described.items(), 1):
        mark = ("FAIL", "bold red") if name in assessment.failing else ("pass", "green")
        out.print(Text.assemble(mark, f"  {number}. {CHECK_TITLES[name]}: {headline}"))
        _indented(out, details, 9)
    out.print()
    _section(out, "Comparisons, in points", _capped(list(_comparisons(status))))
    _section(out, "Decisions and changes of plan", list(_decisions(status)))
    waiting = [f"{w.what}: {w.why} Proposed: {w.proposal}" for w in status.guidance.waiting]
    _section(out, "Hard stop: waiting for a person", _capped(waiting))
    _section(out, "Warnings", _capped([*status.guidance.last_round, *status.warnings]))
    gate = (assessment.gate, "bold red" if assessment.failing else "bold green")
    stale = (f", but stale: {'; '.join(status.stale)}" if status.stale else "", "bold yellow")
    out.print(Text.assemble(("Gate: ", "bold"), gate, stale))
    out.print(printable(status.conclusion))
    if hypothesis := count.settings.hypothesis:
        out.print(
            printable(f'Hypothesis "{hypothesis.statement}": {assessment.hypothesis_verdict}')
        )
    out.print(Text.assemble(("Next: ", "bold"), printable(status.guidance.next)))


def show_claim(supported: bool, status: Status) -> None:
    factor = status.count.settings.main_factor
    needs = f"a fresh count, an open gate and `equivalent` for every pair of {factor}"
    verdict = "is supported" if supported else f"is not supported: it needs {needs}"
    console().print(f'\nThe claim "no difference" {verdict}.', style="bold")


def show_draft(draft: Path, found: Sequence["ClaimFinding"]) -> None:
    out = console()
    out.print()
    for finding in found:
        out.print(printable(f"{draft}:{finding.line}: {finding.finding}"), style="bold")
        _indented(out, [f"> {finding.text}", f"Evidence needed: {finding.evidence_needed}"], 2)
    if not found:
        out.print(f"{draft}: no unsupported claim was found.")


def _section(out: Console, title: str, lines: list[str]) -> None:
    if lines:
        out.print(title, style="bold")
        _indented(out, lines, 2)
        out.print()


def _indented(out: Console, lines: Sequence[str], depth: int) -> None:
    for line in lines:
        out.print(Padding(Text(printable(line)), (0, 0, 0, depth), expand=False))


def _capped(lines: list[str]) -> list[str]:
    more = f"... and {len(lines) - _MOST} more: see `harness report`"
    return [*lines[:_MOST], more] if len(lines) > _MOST + 1 else lines


def _arms(status: Status) -> Table:
    count, assessment = status.count, status.assessment
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    table.add_column("Arm", overflow="fold")
    for heading in ("Scored", f"Caught of {assessment.baseline.n_mutants}", "Score"):
        table.add_column(heading, justify="right", overflow="fold")
    each = len(count.mutants) == 1 and count.settings.replicates <= _MOST
    if each:
        table.add_column("Each suite", overflow="fold")
    rows = [*count.suites, *count.baselines.values()]
    for arm in (*assessment.arms, assessment.baseline):
        (least, most), (low, high) = arm.caught_range, arm.score_range
        whole = arm.score is not None
        cells = [
            arm.arm,
            f"{arm.scored}/{arm.planned}",
            f"{least:.2f}" if whole else f"{least:.2f} to {most:.2f}",
            f"{low:.1%}" if whole else f"{low:.1%} to {high:.1%}",
        ]
        if each:
            cells.append(" ".join(_caught(row) for row in rows if row.arm == arm.arm))
        table.add_row(*map(Text, cells), style="cyan" if arm is assessment.baseline else None)
    return table


def _caught(row: Row) -> str:
    return str(row.caught) if row.scored else "?"


def _rounds(status: Status) -> Iterator[str]:
    history, revision = status.record.history, status.count.revision
    for one in findings.rounds(history, revision):
        if one.findings:
            kinds = [f"{n} {kind} ({severity})" for (kind, severity), n in one.findings.items()]
            yield f"Attempt {one.number}: {', '.join(kinds)}"
    yield from _capped(findings.recurrences(history, revision))
    edits = [
        f"{attempt.suite} made discarded edits to {', '.join(attempt.subject_edits)}"
        for attempt in history.all(Attempted)
        if attempt.revision == revision and attempt.subject_edits
    ]
    yield from _capped(edits)


def _denominator(check: Denominator, arms: Sequence[ArmScore]) -> list[str]:
    missed = f", {len(check.counted_as_missed)} as missed" if check.counted_as_missed else ""
    lines = _capped(
        [
            f"{suite.suite}: {suite.reason}{' (environment)' * suite.environment}. {suite.detail}"
            for suite in check.excluded
        ]
    )
    if check.excluded and all(arm.caught_if_dropped is not None for arm in arms):
        means = ", ".join(f"{arm.arm} {arm.caught_if_dropped:.2f}" for arm in arms[:_MOST])
        lines.append(f"Dropping them would have shown, misleadingly: {means}")
    return [f"{check.scored} of {check.planned} suites scored{missed}", *lines]


def _blind_spots(check: BlindSpots, count: Count) -> list[str]:
    lines = [f"The baseline of {target}: {why}" for target, why in check.baseline_problems.items()]
    headline = f"{len(check.mutants)} caught by the baseline and by no model suite"
    if len(check.baseline_problems) == len(count.baselines) and not check.mutants:
        headline = "cannot be checked without a usable baseline"
    if check.provisional:
        headline += " (provisional, while suites are unscored)"
    elif check.mutants:
        headline += f"; they could hide a difference of {check.could_hide * 100:.1f} points"
    if any(row.scored for row in count.suites):
        mutants = {mutant.id: mutant for members in count.mutants.values() for mutant in members}
        lines += _capped([mutants[id].summary for id in check.mutants])
    if rare := check.rarely_caught:
        lines.append(f"Caught by under a tenth of the suites: {', '.join(_capped(list(rare)))}")
    return [headline, *lines]


def _two_counts(check: TwoCounts, count: Count) -> list[str]:
    agreeing = check.recounted_cells - len(check.disagreements)
    lines = _capped(
        [
            f"{cell.suite} on {cell.mutant}: {cell.engine} by the engine, {cell.plain} by pytest"
            for cell in check.disagreements
        ]
    )
    shown = [pair for pair in check.pairs if not pair.agrees or pair.name == "effort"]
    lines += _capped([_pair(pair, count) for pair in shown])
    return [f"plain pytest confirms {agreeing} of {check.recounted_cells} recounted cells", *lines]


def _pair(pair: Pair, count: Count) -> str:
    if pair.a is None or pair.b is None:
        return f"{pair.name}: not counted twice. {pair.note}"
    ratio = f" ({pair.ratio:.2f}x; the limit is 2x)" if pair.ratio else ""
    a, b = (f"{round(side, 2):g}" for side in (pair.a, pair.b))
    if pair.name == "effort" and (unit := count.settings.effort_unit):
        return (
            f"effort, in units of {unit.name}: {a} by tool calls, {b} by time{ratio}; {pair.note}"
        )
    return f"{pair.name}: {a} by the engine, {b} by plain pytest{ratio}"


def _comparisons(status: Status) -> Iterator[str]:
    for c in status.assessment.comparisons:
        where = "".join(f", {factor} {level}" for factor, level in c.within.items())
        line = f"{c.factor}: {c.a} - {c.b}{where}: {c.verdict}"
        if c.difference is not None and c.interval:
            low, high = (f"{end * 100:+.1f}" for end in c.interval)
            line += f", {c.difference * 100:+.1f} (interval {low} to {high})"
        yield f"{line}. {c.note}" if c.note and c.interval else line


def _decisions(status: Status) -> Iterator[str]:
    for entry in status.record.history.entries:
        event = entry.event
        if isinstance(event, Decided):
            yield describe(event)
        elif isinstance(event, Planned) and event.changes:
            yield f"Changed after results were seen: {'; '.join(event.changes)}"
