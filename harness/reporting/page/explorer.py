"""What the page's two explorers list: every mutant, and every suite. See page.js for their use."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Any

from harness.model import BASELINE
from harness.record.results import Row
from harness.reporting import addresses, code, labels
from harness.reporting.document import Block, Bullets, Caption, Link, Paragraph, Table
from harness.reporting.evidence import Evidence
from harness.reporting.sections import mutants, one_suite
from harness.reporting.sections.all_suites import marks
from harness.stats.breakdowns import Column, Group
from harness.wording import percent

_MOST_TESTS = 3  # Named per cell. After `run --matrix` a cell may have hundreds.
_ORDER = [Group.BLIND_SPOT, Group.SOME_SUITES, Group.UNCAUGHT, Group.EVERY_SUITE]
OUTCOMES = {
    outcome.letter: [word, {"s": "warn", "u": "plain"}.get(outcome.letter, "good")]
    for outcome, word in labels.OUTCOMES.items()
}


@dataclass(frozen=True)
class Item:
    data: dict[str, Any]  # For the script. Its `facets` are what the list can be narrowed by.
    blocks: Sequence[Block]


def items(evidence: Evidence, kind: str) -> list[Item]:
    if kind == "mutant":
        return list(_mutants(evidence))
    rows = (*evidence.count.suites, *evidence.count.baselines.values())
    return [_suite(evidence, row) for row in rows]


def facets(listed: Sequence[Item]) -> dict[str, list[str]]:
    """The values of each facet in which the items are not all alike."""
    found = {
        name: [each.data["facets"][name] for each in listed] for name in listed[0].data["facets"]
    }
    return {
        name: sorted({value for values in each for value in values})
        for name, each in found.items()
        if any(values != each[0] for values in each) or (name == "show" and each[0])
    }


def _place(evidence: Evidence, target: str) -> dict[str, list[str]]:
    return {"subject": [evidence.settings.subject_of.get(target, "")], "target": [target]}


def _mutants(evidence: Evidence) -> Iterator[Item]:
    columns, kinds = evidence.breakdowns.columns, mutants.kinds(evidence)
    lines = defaultdict(list)
    for column in columns:
        lines[addresses.line_of(column)].append(column)

    def rank(column: Column) -> tuple[int, float, int]:
        gap = evidence.catches.split([column]).gap
        return _ORDER.index(column.group), -gap, len(column.caught_by)

    for column in sorted(columns, key=rank):
        mutant, tallies = column.mutant, evidence.catches.split([column]).tallies
        place = f"{PurePosixPath(mutant.file).name}:{mutant.line}"
        caught = ", ".join(f"{level} {t.caught} of {t.scored}" for level, t in tallies.items())
        blocks: list[Block] = [
            mutants.card(evidence, column),
            Paragraph(f"Caught{labels.at(evidence.catches.within)} by: {caught}."),
            Table(("Suite", "Outcome", "By"), []),
        ]
        if others := [each for each in lines[addresses.line_of(column)] if each is not column]:
            links = [Link(_edit(each), addresses.mutant(each)) for each in others]
            blocks += [Caption("Also on this line:"), Bullets(links)]
        shown = [kind.title for kind in kinds if kind.holds(column)]
        data = {
            "address": addresses.mutant(column),
            "group": labels.GROUPS[column.group],
            "label": f"{len(column.caught_by)}/{column.scored} · {place} · {_edit(column)}",
            "facets": {"show": shown, **_place(evidence, column.target), "source": [mutant.source]},
            "target": column.target,
            "position": column.position,
        }
        yield Item(data, blocks)


def _edit(column: Column) -> str:
    sides = column.mutant.find, column.mutant.replace
    return " → ".join(code.in_one_line(each) or "nothing" for each in sides)


def _suite(evidence: Evidence, row: Row) -> Item:
    """A cell is its number of catching tests, then the first few as indexes into `tests`."""
    tests: dict[tuple[str, str], int] = {}
    cells = []
    for position in range(len(row.outcomes)):
        found = list(evidence.catching(row, position).items())
        cells.append([len(found), *(tests.setdefault(t, len(tests)) for t in found[:_MOST_TESTS])])
    files, marked = one_suite.scored_files(evidence, row), marks(evidence, row)
    defined = {name: code.definitions(text) for name, text in files.items()}
    score = percent(row.caught / len(row.outcomes)) if row.scored else "no score"
    shown = [mark.text for mark in marked]
    data = {
        "address": addresses.suite(row.suite),
        "group": labels.arm(row.arm),
        "label": " · ".join([score, labels.suite(row), *shown]),
        "facets": {"show": shown, "arm": [labels.arm(row.arm)], **_place(evidence, row.target)},
        "name": labels.suite(row),
        "target": row.target,
        "human": row.arm == BASELINE,
        "marks": [[mark.text, mark.tone] for mark in marked],
        "outcomes": row.outcomes,
        "cells": cells,
        "tests": [_test(name, error, defined) for name, error in tests],
    }
    return Item(data, list(one_suite.blocks(evidence, row, files)))


def _test(name: str, error: str, defined: dict[str, dict[str, tuple[int, int]]]) -> dict[str, Any]:
    file, _, test = name.partition("::")
    if error or not test:
        said = f": {error}" if error else ". This count did not record the error."
        return {"name": name, "note": f"failed as a whole, before any test ran{said}"}
    lines = code.find_test(test, defined.get(file, {}))
    return {"name": name, "lines": lines and [file, *lines]}
