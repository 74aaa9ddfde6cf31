"""The matrix, and the mutants that deserve a reader's eye."""

from collections.abc import Iterator, Sequence

from harness.model import Outcome
from harness.reporting import addresses, code
from harness.reporting.document import (
    Block,
    Caption,
    Code,
    Edit,
    Edits,
    Explorer,
    Fold,
    Link,
    Picture,
    Span,
    Text,
)
from harness.reporting.evidence import Evidence
from harness.stats.breakdowns import Column, Group
from harness.wording import listed, some


def mutants(evidence: Evidence) -> Iterator[Block]:
    yield Picture(
        "matrix",
        "Suites against mutants, with the human tests on top and blind spots marked",
        caption="Mutants are sorted by who catches them, and small groups are drawn wider. A line "
        "is one arm and replicate, across all targets. Dense columns are averaged.",
    )
    yield Explorer("mutant")
    columns, check = evidence.breakdowns.columns, evidence.assessment.checks.blind_spots
    if not any(each.scored for each in columns):
        return
    rare = set(check.rarely_caught)
    for title, meaning, members in (
        (
            "Caught by models, missed by the human tests",
            "These show where the human tests could be stronger.",
            [c for c in columns if c.caught_by and c.baseline_caught is False],
        ),
        (
            "Caught by under a tenth of the suites",
            "With other suites, these could have been blind spots.",
            [c for c in columns if c.mutant.id in rare and 0 < 10 * len(c.caught_by) < c.scored],
        ),
        (
            "Caught by nothing",
            "Some may not change behaviour at all. They stay in every denominator.",
            [c for c in columns if c.group is Group.UNCAUGHT],
        ),
    ):
        if members:
            yield Fold(f"{title}: {len(members):,}", [Caption(meaning), edits(evidence, members)])


def edits(evidence: Evidence, columns: Sequence[Column]) -> Edits:
    return Edits(
        [
            Edit(_title(evidence, c), code.dedented(c.mutant.diff), _who(evidence, c))
            for c in columns
        ]
    )


def _title(evidence: Evidence, column: Column) -> Text:
    mutant = column.mutant
    title: list[Span] = [
        Link(mutant.id, addresses.mutant(column)),
        f" at {mutant.file}:{mutant.line}",
    ]
    if mutant.function:
        title.append(f" in {mutant.function}")
    if len(evidence.settings.targets) > 1:
        title.append(f", target {column.target}")
    return tuple(title)


def _who(evidence: Evidence, column: Column) -> Text:
    if column.group is Group.BLIND_SPOT:
        baseline = evidence.count.baselines[column.target]
        timed_out = baseline.outcomes[column.position] == Outcome.TIMEOUT.letter
        how = "time out" if timed_out else "catch it"
        tests = evidence.catching_tests(baseline, column.position)
        if not tests:
            return f"The human tests {how}, though no one test is known to."
        others = f" and {len(tests) - 1:,} more" if tests[1:] else ""
        return f"The human tests {how} in ", Code(tests[0]), f"{others}."
    suites = some(column.scored, "scored suite")
    if not column.caught_by:
        return f"Missed by {suites}."
    return f"Caught by {len(column.caught_by):,} of {suites}: {listed(column.caught_by, 3)}."
