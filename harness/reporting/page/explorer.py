"""The data behind the page's cell explorer, which explorer.js reads."""

from typing import Any

from harness.model import OUTCOME_BY_LETTER
from harness.record.results import Row
from harness.reporting.evidence import Evidence
from harness.reporting.labels import GROUPS
from harness.reporting.sections.mutants import anchor
from harness.reporting.sections.suites import marks
from harness.stats.breakdowns import Group

_MOST_TESTS = 3  # Named per cell. After `run --matrix` a cell may have hundreds.


def data(evidence: Evidence) -> dict[str, Any]:
    order = list(Group)
    columns = sorted(
        evidence.breakdowns.columns, key=lambda c: (order.index(c.group), len(c.caught_by))
    )
    rows: dict[str, list[dict[str, Any]]] = {target: [] for target in evidence.count.mutants}
    for row in evidence.rows:
        rows[row.target].append(_row(evidence, row))
    return {
        "outcomes": OUTCOME_BY_LETTER,
        "rows": rows,
        "mutants": [
            {
                "anchor": anchor(evidence, each),
                "id": each.mutant.id,
                "target": each.target,
                "position": each.position,
                "place": f"{each.mutant.file}:{each.mutant.line}",
                "about": " · ".join(filter(None, (each.mutant.function, each.mutant.operator))),
                "diff": each.mutant.diff,
                "group": GROUPS[each.group],
                "caught": f"{len(each.caught_by)}/{each.scored}",
            }
            for each in columns
        ],
    }


def _row(evidence: Evidence, row: Row) -> dict[str, Any]:
    """A cell is its number of catching tests, then the first few as indexes into `tests`."""
    tests: dict[str, int] = {}
    cells = []
    for position in range(len(row.outcomes)):
        names = evidence.catching_tests(row, position)
        cells.append([len(names), *(tests.setdefault(n, len(tests)) for n in names[:_MOST_TESTS])])
    return {
        "suite": row.suite,
        "outcomes": row.outcomes,
        "note": "; ".join(mark.text for mark in marks(row)),
        "tests": list(tests),
        "cells": cells,
    }
