"""All about one suite: its task, every attempt at it in every revision, and its source."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from harness.model import BASELINE, digest_of
from harness.record.results import Row
from harness.record.suite_state import Attempt
from harness.reporting import addresses, code
from harness.reporting.document import (
    Badge,
    Block,
    Bullets,
    Caption,
    Code,
    Facts,
    Fold,
    Heading,
    Link,
    Listing,
    Paragraph,
    Table,
)
from harness.reporting.evidence import Evidence, asked
from harness.reporting.sections.all_suites import marked_name, result
from harness.stats import setup_use
from harness.wording import some

_LONGEST_MESSAGE = 20_000


def scored_files(evidence: Evidence, row: Row) -> dict[str, str]:
    attempts = evidence.attempts_by_suite.get(row.suite, [])
    versions = [each.attempted.files for each in attempts if each.attempted.files]
    scored = [files for files in versions if digest_of(files) == row.content] or versions
    return _read(evidence, scored[-1]) if scored else {}


def blocks(evidence: Evidence, row: Row, files: Mapping[str, str]) -> Iterator[Block]:
    yield Heading(marked_name(evidence, row))
    mutants = some(len(row.outcomes), "mutant")
    score = f"With {some(row.tests, 'passing test')}, it catches {row.caught:,} of {mutants}."
    yield Paragraph(row.problem.detail if row.problem else score)
    if row.caught_by_passing is not None:
        yield Paragraph(
            f"Its passing tests alone would catch {row.caught_by_passing:,} of {mutants}, "
            "which is no score and is in no verdict."
        )
    if row.arm == BASELINE:
        yield Caption("The record holds no copy of the human tests' source.")
    else:
        yield Paragraph(Link("Its task and prompt", addresses.task(row.arm, row.target)))
    if missed := row.outcomes.count("s"):
        yield Fold(f"Mutants that it misses: {missed:,}", [], anchor="missed")
    if row.skipped:
        yield Table(("Skipped test", "Why"), [(Code(t), why) for t, why in row.skipped.items()])
    current = evidence.attempts_by_suite.get(row.suite, [])
    if used := setup_use.uses([row]):
        yield Facts([("Set-up", "; ".join(map(str, used)))])
    earlier = [each for each in evidence.every_attempt[row.suite] if each not in current]
    for (revision, _), attempts in groupby(earlier, key=asked):
        yield Heading(f"Revision {revision}, for an earlier task: in no score of this count")
        yield from _attempts(evidence, list(attempts))
    if earlier and current:
        yield Heading(f"Revision {current[0].attempted.revision}, which is counted")
    yield from _attempts(evidence, current)
    yield from (Listing(text, file=name) for name, text in files.items())


def _read(evidence: Evidence, files: dict[str, str]) -> dict[str, str]:
    return {name: code.text_of(content) for name, content in evidence.store.files(files).items()}


def _attempts(evidence: Evidence, attempts: Sequence[Attempt]) -> Iterator[Block]:
    def folded(title: str, text: str, *, is_open: bool = False) -> list[Block]:
        listing = Listing(code.shortened(text, _LONGEST_MESSAGE))
        return [Fold(title, [listing], is_open=is_open)] if text else []

    before: dict[str, str] = {}
    for each in attempts:
        made, vetted, problem = each.attempted, each.vetted, each.problem
        inner: list[Block] = [Paragraph(problem.detail)] if problem else []
        if vetted and vetted.findings:
            inner.append(Bullets([(Badge(f.kind), f" {f}") for f in vetted.findings]))
        if vetted and problem:
            output = evidence.store.text(vetted.output).removeprefix(f"{problem.detail}\n")
            inner += folded("What pytest said", output.lstrip("\n"), is_open=True)
        if before and made.files:
            diff = code.changes(_read(evidence, before), _read(evidence, made.files))
            inner.append(Fold("What it changed", [Listing(diff, "diff")], is_open=True))
        before = made.files or before
        if made.number != 1:  # Replicates share their first prompt, so it stands with the task.
            inner += folded("The prompt for this attempt", evidence.store.text(made.prompt))
        inner += folded("The writer's last message", evidence.store.text(made.report))
        by = f" by {', '.join(made.models)}" if made.models else ""
        yield Fold(
            (f"Attempt {made.number} ", result(each), by),
            inner or [Caption("Vetting found nothing to note.")],
            is_open=len(attempts) > 1 or problem is not None,
        )
