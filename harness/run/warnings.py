"""What a reader of a count should know, though it changes no score."""

import os
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from harness.errors import HarnessError
from harness.plan import validation
from harness.record.history import Counted
from harness.record.ledger import Record
from harness.record.results import Count
from harness.record.run_folder import is_run_folder
from harness.record.suite_state import SuiteState
from harness.run.context import RunContext
from harness.wording import listed


def about(context: RunContext, count: Count, states: dict[str, SuiteState]) -> Iterator[str]:
    yield from validation.warnings(context.plan)
    yield from _identical(count, states)
    yield from _rewritten(count, states)
    yield from _without_faults(count)
    unpriced = {
        row.arm
        for row in count.suites
        if row.attempt and (row.effort.verified + row.effort.self_reported).cost is None
    }
    if context.plan.spec.budget and unpriced:
        yield f"The budget does not limit {', '.join(sorted(unpriced))}: no cost is known."
    yield from _other_runs(context, count)


def _identical(count: Count, states: dict[str, SuiteState]) -> Iterator[str]:
    if copies := [f"{row.copy_of} = {row.suite}" for row in count.suites if row.copy_of]:
        yield (
            f"Copies of another suite ({len(copies)}) stay in the denominator, but the statistics "
            f"do not take them as new evidence: {'; '.join(copies[:3])}"
        )
    alike = defaultdict(list)
    for row in count.suites:
        contents = frozenset(states[row.suite].files.values())  # Whatever their names.
        if contents and row.isolated:
            alike[row.target, contents].append(row.suite)
    if groups := [names for names in alike.values() if len(names) > 1]:
        shown = "; ".join(" = ".join([*names[:4], "..."][: len(names)]) for names in groups[:3])
        yield (
            f"{sum(map(len, groups))} suites have identical contents. Each was written apart, "
            f"so each counts: {shown}"
        )


def _rewritten(count: Count, states: dict[str, SuiteState]) -> Iterator[str]:
    flagged = [
        row.suite
        for row in count.suites
        if row.problem is None and (vetted := states[row.suite].vetting)
        if any(finding.kind == "assertion-rewritten" for finding in vetted.findings)
    ]
    if flagged:
        yield (
            f"A person should read the repairs of {listed(flagged)}: each changed what a test "
            "checks, and may have weakened it. `harness report` shows them."
        )


def _without_faults(count: Count) -> Iterator[str]:
    lacking = [t for t, each in count.mutants.items() if all(m.source != "writer" for m in each)]
    if lacking and "writer" in count.settings.fault_sources:
        yield f"No writer's fault was admitted for {listed(lacking)}. `harness mutants` says why."


def _other_runs(context: RunContext, count: Count) -> Iterator[str]:
    """Starting again under a new name must not hide the run that went badly."""
    plan = context.plan
    places = {plan.output.resolve().parent, *(plan.folder.resolve() / p for p in (".", "runs"))}
    folders = {each for place in places if place.is_dir() for each in place.iterdir()}
    for folder in sorted(filter(is_run_folder, folders - {plan.output.resolve()})):
        name = Path(os.path.relpath(folder, plan.folder.resolve())).as_posix()
        try:
            record = Record(folder)
            counted = record.history.latest(Counted)
            earlier = record.count(counted) if counted else None
        except (HarnessError, OSError):
            yield f"Another run is beside this one, and its record cannot be read: {name}."
            continue
        if counted and earlier and _functions(earlier) & _functions(count):
            assessment = counted.assessment
            found = ", ".join(dict.fromkeys(each.verdict for each in assessment.comparisons))
            yield (
                f"Another run of the same code is beside this one: {name}, "
                f"{'abandoned ' * record.history.abandoned}at count {counted.number} with the gate "
                f"{assessment.gate}{f' (verdicts: {found})' * bool(found)}. Report it too."
            )


def _functions(count: Count) -> set[tuple[str, str]]:
    return {(m.file, m.function) for mutants in count.mutants.values() for m in mutants}
