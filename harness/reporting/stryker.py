"""A count in the mutation-testing-report-schema format, version 2.

That format has one status per mutant, so the suites are taken together: a mutant is killed when
any of them catches it. Each suite appears as a test file. The baseline is not among them, since
its kills would hide the blind spots; `statusReason` says what it did.
"""

import json
from importlib.metadata import version
from importlib.util import decode_source
from typing import Any

from harness.model import Mutant, Outcome
from harness.record.results import Row
from harness.reporting.evidence import Evidence
from harness.stats.breakdowns import Column, Group
from harness.subject.counted import source_of

_THRESHOLDS = {"high": 80, "low": 60}  # Required; viewers colour by them. Stryker's defaults.


def render(evidence: Evidence) -> str:
    count, status = evidence.count, evidence.status
    suites = {t: [row for row in count.suites if row.target == t] for t in count.mutants}
    files: dict[str, Any] = {}
    tests = _Tests()
    for column in evidence.breakdowns.columns:
        file = column.mutant.qualified_file
        if file not in files:
            source = decode_source(source_of(column.mutant, count, status.record.store))
            files[file] = {"language": "python", "source": source, "mutants": []}
        rows = suites[column.target]
        killers = [
            tests.id_of(row.suite, name)
            for row in rows
            if row.outcomes[column.position] == Outcome.KILLED.letter
            for name in evidence.catching(row, column.position) or ["(test not known)"]
        ]
        files[file]["mutants"].append(_mutant(column, rows) | {"killedBy": killers})
    report = {
        "schemaVersion": "2",
        "thresholds": _THRESHOLDS,
        "framework": {"name": "mutation-harness", "version": version("mutation-harness")},
        "config": {
            "format": 1,
            "name": count.settings.name,
            "count": count.number,
            "revision": count.revision,
            "head": evidence.history.head,
            "gate": evidence.assessment.gate,
            "stale": bool(status.stale),
            "usable": status.usable,
            "answer": " ".join([status.answer.headline, *status.answer.details]),
            "conclusion": status.conclusion,
        },
        "files": files,
        "testFiles": tests.by_suite(),
    }
    return json.dumps(report) + "\n"


class _Tests:
    """Short ids, since each is repeated for every mutant that its test kills."""

    def __init__(self) -> None:
        self._ids: dict[tuple[str, str], str] = {}

    def id_of(self, suite: str, name: str) -> str:
        return self._ids.setdefault((suite, name), str(len(self._ids)))

    def by_suite(self) -> dict[str, Any]:
        files: dict[str, Any] = {}
        for (suite, name), key in self._ids.items():
            files.setdefault(suite, {"tests": []})["tests"].append({"id": key, "name": name})
        return files


def _mutant(column: Column, rows: list[Row]) -> dict[str, Any]:
    letters = {row.outcomes[column.position] for row in rows}
    if Outcome.KILLED.letter in letters:
        status = "Killed"
    elif Outcome.TIMEOUT.letter in letters:
        status = "Timeout"
    else:
        # Not "Pending" while a suite is unscored: viewers drop those from the denominator.
        status = "Survived"
    reason = f"Caught by {len(column.caught_by)} of {len(rows)} suites"
    if unscored := len(rows) - column.scored:
        reason += f" ({unscored} unscored)"
    by_baseline = {True: "catch it", False: "miss it", None: "have no score"}
    reason += f"; the human tests {by_baseline[column.baseline_caught]}."
    return {
        "id": f"{column.target}/{column.mutant.id}",
        "mutatorName": column.mutant.operator,
        "replacement": column.mutant.replace,
        "location": _location(column.mutant),
        "status": status,
        "statusReason": f"Blind spot. {reason}" if column.group is Group.BLIND_SPOT else reason,
    }


def _location(mutant: Mutant) -> dict[str, dict[str, int]]:
    """Lines and columns start at 1, and the end is exclusive."""
    *whole, last = mutant.find.split("\n")
    end = len(last) + (0 if whole else mutant.column)
    return {
        "start": {"line": mutant.line, "column": mutant.column + 1},
        "end": {"line": mutant.line + len(whole), "column": end + 1},
    }
