"""A count on the terminal: the answer, the arms' scores, the checks, and one next step."""

from collections.abc import Iterator

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from harness.checks import made
from harness.cli.events import describe
from harness.cli.terminal import console, indented, printable
from harness.model import BASELINE, CAUGHT_LETTERS
from harness.policy import conclusion, pairs
from harness.policy.changes import in_words
from harness.record.history import NEWER_RULES, Amended, Attempted, Counted, Decided, Noted, Planned
from harness.record.results import Row
from harness.reporting import findings
from harness.status import Status
from harness.wording import MOST_LISTED, capped, listed, percent_range, some


def show(status: Status, *, rounds: bool = False) -> None:
    out, count, assessment = console(), status.count, status.assessment
    title = f"{count.settings.name}: count {count.number}, revision {count.revision}"
    if count.settings.benchmark:
        title += f", on {count.settings.benchmark}"
    out.print(Text.assemble((title, "bold"), (f"  head {status.record.history.head[:12]}", "dim")))
    _answer(out, status)
    waits = conclusion.awaits_first_suites(count) and not status.bar
    if waits:
        out.print()
        _section(out, "Missed by the human tests", capped(list(_missed_by_humans(status))))
    else:
        out.print(_arms(status))
    if len(assessment.subjects) > 1:
        _section(out, "By subject", list(_subjects(status)))
    _section(out, "Skipped tests", capped(list(_skips(status))))
    if rounds:
        _section(out, "Vetting", list(_rounds(status)))
    problems = assessment.checks.blind_spots.baseline_problems
    if waits:
        lines = [f"{target}: {why}" for target, why in problems.items()]
        _section(out, "Human tests that cannot be used", capped(lines))
    else:
        _checks(out, status)
    _section(out, "Amendments", list(_amendments(status)))
    _section(out, "Decisions and changes of plan", list(_decisions(status)))
    waiting = [f"{w.what}: {w.why} Proposed: {w.proposal}" for w in status.guidance.waiting]
    _section(out, "Hard stop: waiting for a person", capped(waiting))
    _section(out, "Warnings", capped([*status.guidance.last_round, *status.warnings]))
    colour = "green" if status.usable else "red" if assessment.failing else "yellow"
    gate = printable(f"{assessment.gate}, but {status.bar}" if status.bar else assessment.gate)
    if waits:
        gate, colour = "blocked until there are suites to check", "yellow"
    out.print(Text.assemble(("Gate: ", "bold"), (gate, f"bold {colour}")))


def show_claim(tested: str, supported: bool, status: Status) -> None:
    verdict = "supported" if supported else "not supported"
    why = f": {status.bar}" if status.bar else ""
    console().print(printable(f'\nThe claim "{tested}" is {verdict}{why}.'), style="bold")


def _answer(out: Console, status: Status) -> None:
    said = status.answer
    first = [line for line in said.details if line in (said.tested, said.no_difference)]
    out.print(printable(said.headline), style="bold")
    for line in first:
        out.print(printable(line))
    out.print(Text.assemble(("Next: ", "bold"), printable(status.guidance.next)))
    if grounds := said.details[len(first) :]:
        out.print()
        indented(out, grounds, 2)


def _checks(out: Console, status: Status) -> None:
    for number, check, result in made(status.assessment.checks):
        headline, *details = check.lines(result, status.count, status.assessment)
        mark = ("pass", "green") if result.passed else ("FAIL", "bold red")
        out.print(Text.assemble(mark, printable(f"  {number}. {check.title}: {headline}")))
        indented(out, details, 9)
    out.print()
    _section(out, "Other comparisons", capped(list(_comparisons(status))))


def _missed_by_humans(status: Status) -> Iterator[str]:
    for target, row in status.count.baselines.items():
        cells = zip(status.count.mutants[target], row.outcomes, strict=True) if row.scored else ()
        yield from (mutant.summary for mutant, letter in cells if letter not in CAUGHT_LETTERS)


def _section(out: Console, title: str, lines: list[str]) -> None:
    if lines:
        out.print(title, style="bold")
        indented(out, lines, 2)
        out.print()


def _arms(status: Status) -> Table:
    count, assessment = status.count, status.assessment
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    table.add_column("Arm", overflow="fold")
    for heading in (
        "Scored",
        "Passed first try",
        f"Caught of {assessment.baseline.n_mutants}",
        "Score",
    ):
        table.add_column(heading, justify="right", overflow="fold")
    each = len(count.mutants) == 1 and count.settings.replicates <= MOST_LISTED
    if each:
        table.add_column("Each suite", overflow="fold")
    rows = [*count.suites, *count.baselines.values()]
    for arm in (*assessment.arms, assessment.baseline):
        least, most = arm.caught_range
        whole = arm.score is not None
        cells = [
            "human tests" if arm is assessment.baseline else arm.arm,
            f"{arm.scored}/{arm.planned}",
            "" if arm.passed_first is None else f"{arm.passed_first}/{arm.planned}",
            f"{least:.2f}" if whole else f"{least:.2f} to {most:.2f}",
            percent_range(arm.score_range),
        ]
        if each:
            cells.append(" ".join(_caught(row) for row in rows if row.arm == arm.arm))
        table.add_row(*map(Text, cells), style="cyan" if arm is assessment.baseline else None)
    return table


def _subjects(status: Status) -> Iterator[str]:
    for each in status.assessment.subjects:
        scores = [f"{arm.arm} {percent_range(arm.score_range)}" for arm in each.arms if arm.scored]
        human = percent_range(each.baseline.score_range) if each.baseline.scored else "unscored"
        spots = f"; {some(each.blind_spots, 'blind spot')}" if scores and each.blind_spots else ""
        yield f"{each.subject}: {', '.join([*scores, f'human tests {human}'])}{spots}"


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


def _skips(status: Status) -> Iterator[str]:
    for row in (*status.count.baselines.values(), *status.count.suites):
        if row.skipped:
            who = f"The human tests of {row.target}" if row.arm == BASELINE else row.suite
            reasons = listed([why or "no reason" for why in dict.fromkeys(row.skipped.values())], 2)
            yield f"{who}: {len(row.skipped):,} skipped, {row.tests:,} passed ({reasons})"


def _comparisons(status: Status) -> Iterator[str]:
    """Those with figures that the answer does not give."""
    said = " ".join(status.answer.details)
    for each in status.assessment.comparisons:
        clauses = pairs.clauses(each, status.count) if each.interval else []
        if clauses and clauses[0][1:] not in said:  # There, it may have a capital.
            where = "".join(f", at {factor} {level}" for factor, level in each.within.items())
            yield f"{each.factor}{where}: {'; '.join(clauses)}. {each.note}".rstrip()


def _amendments(status: Status) -> Iterator[str]:
    """Each with the scores that led to it, since later suites were told more."""
    history, counts = status.record.history, status.record.history.all(Counted)
    for amended in history.all(Amended):
        for counted in [each for each in counts if each.revision < amended.revision][-1:]:
            found = counted.assessment
            scores = listed([f"{arm.arm} {percent_range(arm.score_range)}" for arm in found.arms])
            spots = some(len(found.checks.blind_spots.mutants), "blind spot")
            yield f"After count {counted.number} ({scores}; {spots}): {describe(amended)}"


def _decisions(status: Status) -> Iterator[str]:
    for entry in status.record.history.entries:
        event = entry.event
        if isinstance(event, Decided):
            yield describe(event)
        elif isinstance(event, Planned) and event.changes:
            yield f"Changed after results were seen: {'; '.join(map(in_words, event.changes))}"
        elif isinstance(event, Noted) and event.topic == NEWER_RULES:
            yield f"Changed after results were seen: {event.text}"
