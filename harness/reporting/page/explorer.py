"""The data behind the page's explorers of mutants and of suites, which page.js reads."""

from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Any

from harness.model import BASELINE, digest_of
from harness.record.results import Row
from harness.record.suite_state import Attempt
from harness.reporting import addresses, code, labels
from harness.reporting.evidence import Evidence
from harness.reporting.sections.suites import marks
from harness.stats.breakdowns import Column, Group
from harness.wording import percent, some

_MOST_TESTS = 3  # Named per cell. After `run --matrix` a cell may have hundreds.
_LONGEST_MESSAGE = 20_000


def data(evidence: Evidence) -> dict[str, Any]:
    mutants = [_mutant(evidence, column) for column in evidence.breakdowns.columns]
    return {
        "outcomes": {
            outcome.letter: {"word": word, "caught": outcome.caught}
            for outcome, word in labels.OUTCOMES.items()
        },
        "mutants": sorted(mutants, key=lambda mutant: mutant.pop("rank")),
        "suites": [
            _suite(evidence, row)
            for row in (*evidence.count.suites, *evidence.count.baselines.values())
        ],
    }


def _mutant(evidence: Evidence, column: Column) -> dict[str, Any]:
    mutant, split = column.mutant, evidence.catches.split([column])
    order = [Group.BLIND_SPOT, Group.SOME_SUITES, Group.UNCAUGHT, Group.EVERY_SUITE]
    place = f"{mutant.file}:{mutant.line}"
    edit = " → ".join(code.in_one_line(each) or "nothing" for each in (mutant.find, mutant.replace))
    name = f"{PurePosixPath(mutant.file).name}:{mutant.line} · {edit}"
    tallies = (f"{level} {t.caught} of {t.scored}" for level, t in split.tallies.items())
    return {
        "rank": (order.index(column.group), -split.gap, len(column.caught_by)),
        "address": addresses.mutant(column),
        "group": labels.GROUPS[column.group],
        "label": f"{len(column.caught_by)}/{column.scored} · {name}",
        "name": name,
        "edit": edit,
        "id": mutant.id,
        "target": column.target,
        "position": column.position,
        "place": place,
        "line": addresses.line(column.target, mutant.file, mutant.line),
        "about": " · ".join(filter(None, (mutant.function, mutant.operator))),
        "diff": code.dedented(mutant.diff),
        "tally": f"Caught{labels.at(evidence.catches.within)} by: {', '.join(tallies)}.",
    }


def _suite(evidence: Evidence, row: Row) -> dict[str, Any]:
    """A cell is its number of catching tests, then the first few as indexes into `tests`."""
    tests: dict[str, int] = {}
    cells = []
    for position in range(len(row.outcomes)):
        names = evidence.catching_tests(row, position)
        cells.append([len(names), *(tests.setdefault(n, len(tests)) for n in names[:_MOST_TESTS])])
    attempts = evidence.attempts_by_suite.get(row.suite, [])
    versions = [each.attempted.files for each in attempts if each.attempted.files]
    scored = [files for files in versions if digest_of(files) == row.content] or versions
    files = _read(evidence, scored[-1]) if scored else {}
    score = percent(row.caught / len(row.outcomes)) if row.scored else "no score"
    return {
        "address": addresses.suite(row.suite),
        "group": labels.arm(row.arm),
        "label": f"{score} · {labels.suite(row)}",
        "name": labels.suite(row),
        "target": row.target,
        "human": row.arm == BASELINE,
        "marks": [[mark.text, mark.tone] for mark in marks(row)],
        "about": " ".join(_about(row)),
        "skipped": row.skipped,
        "outcomes": row.outcomes,
        "cells": cells,
        "tests": _located(list(tests), files),
        "attempts": list(_attempts(evidence, attempts)),
        "files": files,
    }


def _about(row: Row) -> Iterator[str]:
    mutants = some(len(row.outcomes), "mutant")
    if row.problem:
        yield row.problem.detail
    else:
        yield f"With {some(row.tests, 'passing test')}, it catches {row.caught:,} of {mutants}."
    if row.caught_by_passing is not None:
        yield (
            f"Its passing tests alone would catch {row.caught_by_passing:,} of {mutants}, "
            "which is no score and is in no verdict."
        )
    if row.arm == BASELINE:
        yield "The record holds no copy of the human tests' source."


def _read(evidence: Evidence, files: dict[str, str]) -> dict[str, str]:
    return {
        name: code.shortened(code.text_of(content))
        for name, content in evidence.store.files(files).items()
    }


def _located(tests: list[str], files: dict[str, str]) -> list[list[str | int]]:
    """Each test's name, then its file and its first and last lines, as far as they are known."""
    defined: dict[str, dict[str, tuple[int, int]]] = {}
    found: list[list[str | int]] = []
    for test in tests:
        file, _, name = test.partition("::")
        if file not in files:
            found.append([test])
            continue
        if file not in defined:
            defined[file] = code.definitions(files[file])
        found.append([test, file, *(code.find_test(name, defined[file]) or ())])
    return found


def _attempts(evidence: Evidence, attempts: list[Attempt]) -> Iterator[dict[str, Any]]:
    before: dict[str, str] = {}
    for each in attempts:
        made, vetted, problem = each.attempted, each.vetted, each.problem
        changed = before and made.files
        diff = code.changes(*(_read(evidence, f) for f in (before, made.files))) if changed else ""
        before = made.files or before
        output = evidence.store.text(vetted.output) if vetted and problem else ""
        detail = problem.detail if problem else ""
        yield {
            "number": made.number,
            "result": problem.reason if problem else "passed" if vetted else "not vetted",
            "tone": "bad" if problem else "good" if vetted else "plain",
            "detail": detail,
            "models": ", ".join(made.models),
            "findings": [[f.kind, str(f)] for f in vetted.findings] if vetted else [],
            "diff": code.shortened(diff),
            "output": code.shortened(
                output.removeprefix(f"{detail}\n").lstrip("\n"), _LONGEST_MESSAGE
            ),
            "message": code.shortened(evidence.store.text(made.report), _LONGEST_MESSAGE),
        }
