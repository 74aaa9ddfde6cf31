"""Every suite, and what was noticed while it was written and repaired."""

from collections.abc import Iterator
from itertools import pairwise

from harness.drafts.modes import MODES
from harness.model import Finding, Severity
from harness.record.results import Row
from harness.record.suite_state import Attempt
from harness.reporting import addresses, failure_modes, findings, labels
from harness.reporting.document import (
    Alert,
    Badge,
    Block,
    Caption,
    Code,
    Explorer,
    Fold,
    Heading,
    Link,
    Span,
    Table,
    Text,
    Tone,
)
from harness.reporting.evidence import Evidence, asked
from harness.wording import ABSENT, percent, some

_MOST_ALERTS = 3
_TONES: dict[Severity, Tone] = {
    Severity.BLOCKING: "bad",
    Severity.WARNING: "warn",
    Severity.NOTE: "plain",
}


def result(attempt: Attempt) -> Badge:
    if attempt.problem:
        return Badge(attempt.problem.reason, "bad")
    return Badge("passed", "good") if attempt.vetted else Badge("not vetted")


def _repairs_of(evidence: Evidence, suite: str) -> list[tuple[Attempt, Attempt]]:
    """In every revision, each with the attempt that called for it."""
    pairs = pairwise(evidence.every_attempt[suite])
    return [(old, new) for old, new in pairs if old.needs_repair and asked(old) == asked(new)]


def marks(evidence: Evidence, row: Row) -> list[Badge]:
    found = [Badge(row.problem.reason, "bad")] if row.problem else []
    for repair in (new for _, new in _repairs_of(evidence, row.suite) if not new.problem):
        counted = repair in evidence.attempts_by_suite[row.suite]
        found.append(
            Badge("repaired" + f" in revision {repair.attempted.revision}" * (not counted))
        )
    if row.counted_as_missed:
        found.append(Badge("counted as missed", "warn"))
    if row.accepted:
        found.append(Badge("accepted by a person", "warn"))
    if row.copy_of:
        found.append(Badge(f"copy of {row.copy_of}", "warn"))
    if row.skipped:
        found.append(Badge(f"{len(row.skipped):,} skipped", "warn"))
    return list(dict.fromkeys(found))


def link(suite: str) -> Link:
    return Link(suite, addresses.suite(suite))


def rewritten_assertions(evidence: Evidence) -> list[tuple[str, int, Finding]]:
    """With the suite and the attempt. Vetting leaves these to a person to judge."""
    found = {
        (suite, finding.test, finding.message): (suite, each.vetted.number, finding)
        for suite, attempts in evidence.attempts_by_suite.items()
        for each in attempts
        if each.vetted
        for finding in each.vetted.findings
        if finding.kind == "assertion-rewritten"
    }
    return list(found.values())


def marked_name(evidence: Evidence, row: Row) -> Text:
    name: list[Span] = [Link(labels.suite(row), addresses.suite(row.suite))]
    for mark in marks(evidence, row):
        name += [" ", mark]
    return tuple(name)


def suites(evidence: Evidence) -> Iterator[Block]:
    yield from _rewritten(evidence)
    yield Explorer("suite")
    yield Fold("Every suite, in one table", [_table(evidence)])
    yield from _repairs(evidence)
    yield from _skipped(evidence)
    yield from _rounds(evidence)
    yield from _failure_modes(evidence)
    yield from _possible_bugs(evidence)
    yield from _subject_edits(evidence)


def _table(evidence: Evidence) -> Table:
    revision = evidence.count.revision
    rows = [
        (
            marked_name(evidence, row),
            str(row.revision or revision) if row.attempt else ABSENT,
            str(row.attempt or ABSENT),
            ABSENT if row.problem else f"{row.tests:,}",
            f"{row.caught:,} of {len(row.outcomes):,}" if row.scored else ABSENT,
            percent(row.caught / len(row.outcomes) if row.scored else None),
        )
        for row in sorted(evidence.rows, key=lambda row: not marks(evidence, row))
    ]
    head = ("Suite", "Revision", "Attempt", "Tests", "Caught", "Score")
    return Table(head, rows, numeric=range(1, len(head)))


def _repairs(evidence: Evidence) -> Iterator[Block]:
    rows = [
        (link(row.suite), str(new.attempted.revision), str(new.number), result(old), result(new))
        for row in evidence.count.suites
        for old, new in _repairs_of(evidence, row.suite)
    ]
    if rows:
        yield Heading("Repairs, in every revision", "repairs")
        yield Table(("Suite", "Revision", "Attempt", "Before", "After"), rows, numeric=(1, 2))


def _rewritten(evidence: Evidence) -> Iterator[Block]:
    if found := rewritten_assertions(evidence):
        yield Heading("Rewritten assertions, for a person to read", "rewritten")
        yield Caption(
            "A repair changed what these check, and vetting cannot tell whether that made them "
            "weaker. Each suite's attempts show the change."
        )
        yield Table(
            ("Suite", "Attempt", "Where", "Change"),
            [(link(suite), str(n), _place(each), each.message) for suite, n, each in found],
        )


def _skipped(evidence: Evidence) -> Iterator[Block]:
    rows = [
        (Link(labels.suite(row), addresses.suite(row.suite)), Code(test), why or ABSENT)
        for row in evidence.rows
        for test, why in row.skipped.items()
    ]
    if rows:
        yield Heading("Skipped tests", "skipped")
        yield Table(("Suite", "Test", "Why"), rows)


def _rounds(evidence: Evidence) -> Iterator[Block]:
    history, revision = evidence.before, evidence.count.revision
    rounds = findings.rounds(history, revision)
    kinds = list(dict.fromkeys(kind for each in rounds for kind in each.findings))
    if not kinds:
        return
    planned = {row.suite: link(row.suite) for row in evidence.count.suites}
    yield Heading("What vetting found, by round")
    recurrences = findings.recurrences(history, revision)
    yield from map(Alert, recurrences[:_MOST_ALERTS])
    if rest := recurrences[_MOST_ALERTS:]:
        yield Fold(f"{len(rest):,} more reappear", [Table(("Finding",), [(r,) for r in rest])])
    yield Table(
        ("Finding", "Severity", *(f"Round {r.number} ({some(r.suites, 'suite')})" for r in rounds)),
        [
            (
                kind,
                Badge(severity, _TONES[severity]),
                *(f"{each.findings.get((kind, severity), 0):,}" for each in rounds),
            )
            for kind, severity in sorted(kinds, key=lambda key: list(Severity).index(key[1]))
        ],
        numeric=range(2, len(rounds) + 2),
    )
    each_one = [
        (
            planned.get(vetted.suite, vetted.suite),
            str(vetted.number),
            found.kind,
            _place(found),
            found.message,
        )
        for vetted in findings.vettings(history, revision)
        for found in findings.found_in(vetted)
    ]
    table = Table(("Suite", "Round", "Finding", "Where", "Detail"), each_one)
    yield Fold(f"Show {some(len(each_one), 'finding')}", [table])


def _failure_modes(evidence: Evidence) -> Iterator[Block]:
    flags = failure_modes.detect(evidence.before, evidence.store.text, evidence.count.revision)
    arms = evidence.settings.arms
    planned = {row.suite for row in evidence.count.suites}
    flags = [flag for flag in flags if flag.suite in planned]
    if not flags:
        return
    tally = failure_modes.tally(flags)
    yield Heading("Failure modes")
    yield Caption("Attempts flagged, by arm. Flags come from patterns, and never affect the gate.")
    yield Table(
        ("Mode", "Meaning", *arms),
        [
            (mode, meaning, *(str(tally[arm][mode] if arm in tally else 0) for arm in arms))
            for mode, meaning in MODES.items()
            if any(flag.mode == mode for flag in flags)
        ],
        numeric=range(2, len(arms) + 2),
    )
    rows = [(link(flag.suite), str(flag.attempt), flag.mode, flag.evidence) for flag in flags]
    table = Table(("Suite", "Attempt", "Mode", "Evidence"), rows)
    yield Fold(f"Show the evidence for {some(len(flags), 'flag')}", [table])


def _possible_bugs(evidence: Evidence) -> Iterator[Block]:
    """Of every revision: an amendment changes the task, and leaves the subject as it was."""
    changed = {
        (each.vetted.suite, each.vetted.revision, found.test, found.message): _place(found)
        for each in evidence.attempts
        if each.vetted
        for found in each.vetted.findings
        if found.kind == "expected-value-changed"
    }
    if changed:
        yield Heading("Possible bugs in the subject")
        yield Caption(
            "A writer expected one value, saw the code give another, and changed the test. "
            "Either may have been right."
        )
        yield Table(
            ("Suite", "Revision", "Where", "Change"),
            [(suite, str(n), place, change) for (suite, n, _, change), place in changed.items()],
        )


def _subject_edits(evidence: Evidence) -> Iterator[Block]:
    edits = [each.attempted for each in evidence.attempts if each.attempted.subject_edits]
    if edits:
        yield Heading("Discarded edits to the subject")
        yield Caption("Writers changed these files in their own copies. No score used the changes.")
        yield Table(
            ("Suite", "Revision", "Attempt", "Files"),
            [
                (e.suite, str(e.revision), str(e.number or ABSENT), ", ".join(e.subject_edits))
                for e in edits
            ],
        )


def _place(finding: Finding) -> Text:
    line = f":{finding.line}" if finding.line else ""
    where = finding.test or (finding.file and finding.file + line)
    return Code(where) if where else ABSENT
