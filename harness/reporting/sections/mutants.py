"""The matrix, and the mutants that deserve a reader's eye."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import astuple
from typing import NamedTuple

from harness.model import Mutant, Outcome
from harness.reporting import addresses, code
from harness.reporting.document import (
    Block,
    Bullets,
    Caption,
    Card,
    Cards,
    Code,
    Explorer,
    Fold,
    Link,
    Listing,
    Only,
    Paragraph,
    Picture,
    Strong,
    Table,
    Text,
)
from harness.reporting.evidence import Evidence
from harness.stats.breakdowns import Column, Group
from harness.wording import listed, some


class Kind(NamedTuple):
    title: str
    meaning: str
    holds: Callable[[Column], bool]


def kinds(evidence: Evidence) -> list[Kind]:
    rare = set(evidence.assessment.checks.blind_spots.rarely_caught)
    return [
        Kind(
            "Room left",
            "Every suite and the human tests miss these, and a witness proves that each can be "
            "caught. They block nothing.",
            lambda c: c.group is Group.UNCAUGHT and bool(c.mutant.witness and c.scored),
        ),
        Kind(
            "Caught by models, missed by the human tests",
            "These show where the human tests could be stronger.",
            lambda c: bool(c.caught_by) and c.baseline_caught is False,
        ),
        Kind(
            "Caught by under a tenth of the suites",
            "With other suites, these could have been blind spots.",
            lambda c: c.mutant.id in rare and 0 < 10 * len(c.caught_by) < c.scored,
        ),
        Kind(
            "Caught by nothing",
            "With no witness, some may not change behaviour. They stay in every denominator.",
            lambda c: c.group is Group.UNCAUGHT and not c.mutant.witness and c.scored > 0,
        ),
    ]


def mutants(evidence: Evidence) -> Iterator[Block]:
    yield Picture(
        "matrix",
        "Suites against mutants, with the human tests on top and blind spots marked",
        caption="Mutants are sorted by who catches them, and small groups are drawn wider. A line "
        "is one arm and replicate, across all targets. Dense columns are averaged.",
    )
    for title, meaning, holds in kinds(evidence):
        if members := list(filter(holds, evidence.breakdowns.columns)):
            name = f"{title}: {len(members):,}"
            link = Link(name, addresses.mutants(show=title))
            yield Only("page", [Bullets([(link, f". {meaning}")])])
            yield Only("markdown", [Fold(name, [Caption(meaning), cards(evidence, members)])])
    yield Explorer("mutant")
    if writer := evidence.count.fault_writer:
        yield Paragraph(f"The mutants of the source “writer” were proposed by: {writer}.")
    if left_out := evidence.count.left_out:
        table = Table(("Target", "Fault", "Reason", "Detail"), list(map(astuple, left_out)))
        yield Fold(f"Proposed faults that were left out: {len(left_out):,}", [table])


def cards(evidence: Evidence, columns: Sequence[Column]) -> Cards:
    return Cards([card(evidence, each, Paragraph(_who(evidence, each))) for each in columns])


def card(evidence: Evidence, column: Column, *more: Block) -> Card:
    mutant = column.mutant
    place = f"{mutant.file}:{mutant.line}"
    made = mutant.operator if mutant.source == "operators" else ""
    target = f"target {column.target}" if evidence.settings.targets[1:] else ""
    about = filter(None, (mutant.function, target, f"source: {mutant.source}", made))
    blocks = [
        Caption((Link(place, addresses.line_of(column)), *(f" · {each}" for each in about))),
        Listing(code.dedented(mutant.diff), "diff"),
        *([Paragraph((Strong("What goes wrong:"), f" {mutant.why}"))] if mutant.why else []),
        *more,
        *_witness(mutant),
    ]
    return Card(Link(mutant.id, addresses.mutant(column)), blocks)


def _witness(mutant: Mutant) -> Iterator[Block]:
    if mutant.witness and mutant.source == "history":
        yield Paragraph("Its witness is the human tests, so they catch it by construction.")
        yield Fold("The human tests that fail on it", [Listing(mutant.witness)])
    elif mutant.witness:
        yield Fold("Its witness, a test that fails on it", [Listing(mutant.witness)])


def _who(evidence: Evidence, column: Column) -> Text:
    if column.group is Group.BLIND_SPOT:
        baseline = evidence.count.baselines[column.target]
        timed_out = baseline.outcomes[column.position] == Outcome.TIMEOUT.letter
        how = "time out" if timed_out else "catch it"
        tests = list(evidence.catching(baseline, column.position).items())
        if not tests:
            return f"The human tests {how}, though no one test is known to."
        (test, error), others = tests[0], f" and {len(tests) - 1:,} more" if tests[1:] else ""
        return f"The human tests {how} in ", Code(test), f" ({error})" * bool(error), f"{others}."
    suites = some(column.scored, "scored suite")
    if not column.caught_by:
        return f"Missed by {suites}."
    return f"Caught by {len(column.caught_by):,} of {suites}: {listed(column.caught_by, 3)}."
