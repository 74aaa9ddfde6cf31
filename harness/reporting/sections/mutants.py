"""The matrix, and the mutants that deserve a reader's eye."""

from collections.abc import Iterator, Sequence

from harness.model import Outcome
from harness.reporting.document import (
    Block,
    Caption,
    Code,
    Edit,
    Edits,
    Explorer,
    Fold,
    Heading,
    Paragraph,
    Picture,
    Span,
    Strong,
    Text,
)
from harness.reporting.evidence import Evidence
from harness.stats.breakdowns import Column, Group
from harness.wording import listed, some


def matrix(evidence: Evidence) -> Iterator[Block]:
    yield Picture(
        "matrix",
        "Suites against mutants, with the baseline's row on top and blind spots marked",
        caption="Mutants are sorted by who catches them, and small groups are drawn wider. A line "
        "is one arm and replicate, across all targets. Dense columns are averaged.",
    )
    yield Explorer()


def notable(evidence: Evidence) -> Iterator[Block]:
    columns, check = evidence.breakdowns.columns, evidence.assessment.checks.blind_spots
    blind = [each for each in columns if each.group is Group.BLIND_SPOT]
    if not any(each.scored for each in columns):
        yield Paragraph("No model suite has a score yet, so no mutant stands out.")
        return
    yield Heading(f"Blind spots: {len(blind):,}")
    if blind:
        so_far = " An unscored suite might yet catch them." if check.provisional else ""
        yield Caption(f"The baseline catches these, and every scored model suite misses.{so_far}")
        yield _edits(evidence, blind)
    elif check.baseline_problems:
        yield Paragraph("None can be found where the baseline cannot be used.")
    else:
        yield Paragraph("Some model suite catches each mutant that the baseline catches.")
    rare = set(check.rarely_caught)
    for title, meaning, members in (
        (
            "Caught by models, missed by the baseline",
            "These show where the human-written tests could be stronger.",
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
            yield Heading(f"{title}: {len(members):,}")
            yield Caption(meaning)
            yield Fold(f"Show {some(len(members), 'diff')}", [_edits(evidence, members)])


def anchor(evidence: Evidence, column: Column) -> str:
    return f"mutant-{evidence.settings.targets.index(column.target)}-{column.position}"


def _edits(evidence: Evidence, columns: Sequence[Column]) -> Edits:
    return Edits(
        [
            Edit(_title(evidence, c), c.mutant.diff, _who(evidence, c), anchor(evidence, c))
            for c in columns
        ]
    )


def _title(evidence: Evidence, column: Column) -> Text:
    mutant = column.mutant
    title: list[Span] = [Strong(mutant.id), f" at {mutant.file}:{mutant.line}"]
    if mutant.function:
        title.append(f" in {mutant.function}")
    if len(evidence.settings.targets) > 1:
        title.append(f", target {column.target}")
    return tuple(title)


def _who(evidence: Evidence, column: Column) -> Text:
    if column.group is Group.BLIND_SPOT:
        baseline = evidence.count.baselines[column.target]
        timed_out = baseline.outcomes[column.position] == Outcome.TIMEOUT.letter
        how = "times out" if timed_out else "catches it"
        tests = evidence.catching_tests(baseline, column.position)
        if not tests:
            return f"The baseline {how}, though no one test is known to."
        others = f" and {len(tests) - 1:,} more" if tests[1:] else ""
        return f"The baseline {how} in ", Code(tests[0]), f"{others}."
    suites = some(column.scored, "scored suite")
    if not column.caught_by:
        return f"Missed by {suites}."
    return f"Caught by {len(column.caught_by):,} of {suites}: {listed(column.caught_by, 3)}."
