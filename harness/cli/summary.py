"""A count on the terminal: the arms beside the baseline, the checks, and one next step."""

from collections.abc import Iterator

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from harness.checks import made
from harness.cli.events import describe
from harness.cli.terminal import console, indented, printable
from harness.record.history import Attempted, Decided, Planned
from harness.record.results import Row
from harness.reporting import findings
from harness.status import Status
from harness.wording import MOST_LISTED, capped


def show(status: Status, *, rounds: bool = False) -> None:
    out, count, assessment = console(), status.count, status.assessment
    title = f"{count.settings.name}: count {count.number}, revision {count.revision}"
    out.print(Text.assemble((title, "bold"), (f"  head {status.record.history.head[:12]}", "dim")))
    out.print(_arms(status))
    if rounds:
        _section(out, "Vetting", list(_rounds(status)))
    for number, check, result in made(assessment.checks):
        headline, *details = check.lines(result, count, assessment)
        mark = ("pass", "green") if result.passed else ("FAIL", "bold red")
        out.print(Text.assemble(mark, f"  {number}. {check.title}: {headline}"))
        indented(out, details, 9)
    out.print()
    _section(out, "Comparisons, in points", capped(list(_comparisons(status))))
    _section(out, "Decisions and changes of plan", list(_decisions(status)))
    waiting = [f"{w.what}: {w.why} Proposed: {w.proposal}" for w in status.guidance.waiting]
    _section(out, "Hard stop: waiting for a person", capped(waiting))
    _section(out, "Warnings", capped([*status.guidance.last_round, *status.warnings]))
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


def _section(out: Console, title: str, lines: list[str]) -> None:
    if lines:
        out.print(title, style="bold")
        indented(out, lines, 2)
        out.print()


def _arms(status: Status) -> Table:
    count, assessment = status.count, status.assessment
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    table.add_column("Arm", overflow="fold")
    for heading in ("Scored", f"Caught of {assessment.baseline.n_mutants}", "Score"):
        table.add_column(heading, justify="right", overflow="fold")
    each = len(count.mutants) == 1 and count.settings.replicates <= MOST_LISTED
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
    yield from capped(findings.recurrences(history, revision))
    edits = [
        f"{attempt.suite} made discarded edits to {', '.join(attempt.subject_edits)}"
        for attempt in history.all(Attempted)
        if attempt.revision == revision and attempt.subject_edits
    ]
    yield from capped(edits)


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
