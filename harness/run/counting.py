"""Scores the suites that passed vetting, recounts a sample, and puts a count together."""

import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from importlib.metadata import version

from harness.checks import why_all_blocked
from harness.checks.two_counts import disagreements
from harness.model import BASELINE, Figures, Outcome, Problem, Reason, Slot, seeded_sample
from harness.plan import validation
from harness.policy.decisions import amendments_allowed
from harness.record.history import Counted
from harness.record.results import Count, Recounted, Row
from harness.record.suite_state import SuiteState
from harness.run import baselines
from harness.run.context import Obstacles, RunContext
from harness.scoring import Job

_BATCH_CELLS = 200_000  # Bounds the memory that the engine's answers take.


def count(context: RunContext, obstacles: Obstacles, reported_total: Figures | None) -> Count:
    plan, history, states = context.plan, context.ledger.history, context.states()
    rows = {
        slot.name: _suite_row(context, slot, states[slot.name], obstacles.held.get(slot.name))
        for slot in plan.slots
    }
    jobs = {
        slot.name: context.job(slot, context.ledger.store.files(states[slot.name].files))
        for slot in plan.slots
        if rows[slot.name].problem is None
    }
    _add_baselines(context, rows, jobs)
    _score(context, rows, jobs)
    recounted = _recount(context, rows, jobs)
    suites = tuple(rows[slot.name] for slot in plan.slots)
    warnings = [
        *validation.warnings(plan),
        *obstacles.warnings,
        *_warnings(context, suites, states),
    ]
    environment, files = context.subject.environment, {m.file for m in context.mutants.all}
    return Count(
        number=len(history.all(Counted)) + 1,
        revision=context.revision,
        settings=plan.settings,
        mutants=context.mutants.by_target,
        suites=suites,
        baselines={target: rows[f"{BASELINE}/{target}"] for target in plan.targets},
        recounted=recounted,
        reported_total=reported_total,
        look=_look(context, suites),
        amendments_allowed=amendments_allowed(history),
        environment={
            "harness": version("mutation-harness"),
            "platform": sys.platform,
            "python": environment.version,
            "pytest": environment.packages["pytest"],
            "packages": " ".join(f"{name}=={v}" for name, v in environment.packages.items()),
            "sandbox": context.scorer.sandbox,
        },
        credits={name: target.credit for name, target in plan.targets.items() if target.baseline},
        sources=context.ledger.store.put_files(
            {file: context.subject.files[file] for file in files}
        ),
        warnings=tuple(dict.fromkeys(warnings)),
        paused=obstacles.paused,
    )


def _suite_row(context: RunContext, slot: Slot, state: SuiteState, held: Problem | None) -> Row:
    repair = context.plan.spec.repair
    problem = held or state.problem
    given_up = state.given_up or (repair.then != "ask" and state.stopped(repair.rounds))
    missed = given_up and problem is not None and not problem.environment
    outcome = Outcome.SURVIVED if missed else Outcome.UNSCORED
    return Row(
        suite=slot.name,
        arm=slot.arm,
        target=slot.target,
        levels=slot.levels,
        replicate=slot.replicate,
        attempt=len(state.attempts) or None,
        outcomes=outcome.letter * len(context.mutants.by_target[slot.target]),
        problem=problem,
        counted_as_missed=missed,
        accepted=state.accepted,
        repairs_left=state.repairs_left(repair.rounds),
        tests=len(state.vetting.passed) if state.vetting else 0,
        effort=state.effort,
        content=state.content,
        isolated=not context.plan.writer(slot.levels).folder,
    )


def _add_baselines(context: RunContext, rows: dict[str, Row], jobs: dict[str, Job]) -> None:
    absent = Problem(reason=Reason.MISSING, detail="The plan names no baseline for this target.")
    for name, mutants in context.mutants.by_target.items():
        suite, unscored = f"{BASELINE}/{name}", Outcome.UNSCORED.letter * len(mutants)
        rows[suite] = Row(suite=suite, arm=BASELINE, target=name, outcomes=unscored, problem=absent)
    for name, (job, seen) in baselines.examine(context).items():
        suite = f"{BASELINE}/{name}"
        rows[suite] = replace(rows[suite], problem=seen.problem, tests=len(seen.passed))
        if seen.problem is None:
            jobs[suite] = job
        elif seen.output:
            context.options.say(f"{suite} on clean code:\n{seen.output}")


def _score(context: RunContext, rows: dict[str, Row], jobs: dict[str, Job]) -> None:
    distrusted = {
        cell.suite
        for counted in context.ledger.history.all(Counted)
        if counted.revision == context.revision
        for cell in counted.assessment.checks.two_counts.disagreements
    }
    batches: list[list[str]] = [[]]
    cells = 0
    for suite, job in jobs.items():
        if cells >= _BATCH_CELLS:
            batches.append([])
            cells = 0
        batches[-1].append(suite)
        cells += len(job.mutants)
    for batch in batches:
        answers = context.scorer.score([replace(jobs[s], plain=s in distrusted) for s in batch])
        for suite, scored in zip(batch, answers, strict=True):
            if scored.problem:
                rows[suite] = replace(rows[suite], problem=scored.problem)
            else:
                catchers = context.ledger.store.put_value(scored.catchers)
                rows[suite] = replace(rows[suite], outcomes=scored.outcomes, catchers=catchers)


def _recount(
    context: RunContext, rows: dict[str, Row], jobs: dict[str, Job]
) -> tuple[Recounted, ...]:
    """Recount a sample. A row with a cell that differs loses its score."""
    spec, places = context.plan.spec, {}
    for target, mutants in context.mutants.by_target.items():
        drawn = set(
            seeded_sample([m.id for m in mutants], spec.recount, ["recount", spec.mutants.seed])
        )
        places[target] = [index for index, mutant in enumerate(mutants) if mutant.id in drawn]
    scored = [rows[suite] for suite in jobs if rows[suite].problem is None]
    samples = [
        replace(job, mutants=tuple(job.mutants[index] for index in places[row.target]))
        for row in scored
        for job in [jobs[row.suite]]
    ]
    expected = ["".join(row.outcomes[index] for index in places[row.target]) for row in scored]
    answers = context.scorer.recount(samples, expected)
    recounts = []
    for row, job, engine, plain in zip(scored, samples, expected, answers, strict=True):
        ids = tuple(mutant.id for mutant in job.mutants)
        recounts.append(Recounted(suite=row.suite, mutants=ids, engine=engine, plain=plain))
        if differing := disagreements(recounts[-1]):
            cell = differing[0]
            detail = f"On {cell.mutant} the engine said {cell.engine}, plain pytest {cell.plain}."
            rows[row.suite] = replace(
                row,
                outcomes=Outcome.UNSCORED.letter * len(row.outcomes),
                catchers="",
                problem=Problem(reason=Reason.SCORING_ERROR, detail=detail, environment=True),
            )
    return tuple(recounts)


def _look(context: RunContext, suites: tuple[Row, ...]) -> int:
    """A look is a count that can give a verdict, with suites that the last look lacked."""
    for counted in reversed(context.ledger.history.all(Counted)):
        if not why_all_blocked(counted.assessment.checks):
            last = context.ledger.count(counted)
            seen = {(last.revision, row.suite, row.content) for row in last.suites}
            return last.look + any(
                (context.revision, r.suite, r.content) not in seen for r in suites
            )
    return 1


def _warnings(
    context: RunContext, suites: tuple[Row, ...], states: dict[str, SuiteState]
) -> Iterator[str]:
    alike = defaultdict(list)
    for row in suites:
        if contents := frozenset(states[row.suite].files.values()):  # Whatever their names.
            alike[row.target, contents].append(row.suite)
    if groups := [names for names in alike.values() if len(names) > 1]:
        shown = "; ".join(" = ".join(names[:4]) for names in groups[:3])
        yield (
            f"{sum(map(len, groups))} suites have identical contents, though the statistics take "
            f"each to be written independently: {shown}"
        )
    unpriced = {
        row.arm
        for row in suites
        if row.attempt and (row.effort.verified + row.effort.self_reported).cost is None
    }
    if context.plan.spec.budget and unpriced:
        yield (f"The budget does not limit {', '.join(sorted(unpriced))}: no cost is known.")
