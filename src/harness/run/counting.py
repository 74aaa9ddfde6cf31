"""Scores the suites that passed vetting, recounts a sample, and puts a count together."""

import sys
from collections import defaultdict
from dataclasses import replace
from importlib.metadata import version

from harness.analysis.checks import disagreements
from harness.analysis.decisions import amendments_allowed
from harness.analysis.standing import Standing
from harness.history import Counted
from harness.model import BASELINE, Figures, Outcome, Problem, Reason, Slot, seeded_sample
from harness.results import Count, Recounted, Row
from harness.run.lab import Lab
from harness.scoring import Job

_BATCH_CELLS = 200_000  # Bounds the memory that the engine's answers take.


def count(lab: Lab, reported_total: Figures | None) -> Count:
    plan, history, standings = lab.plan, lab.ledger.history, lab.standings()
    rows = {slot.name: _suite_row(lab, slot, standings[slot.name]) for slot in plan.slots}
    jobs = {
        slot.name: lab.job(slot, lab.ledger.store.files(standings[slot.name].files))
        for slot in plan.slots
        if rows[slot.name].problem is None
    }
    _add_baselines(lab, rows, jobs)
    _score(lab, rows, jobs)
    recounted = _recount(lab, rows, jobs)
    suites = tuple(rows[slot.name] for slot in plan.slots)
    _warn(lab, suites, standings)
    environment, files = lab.subject.environment, {m.file for m in lab.mutants.all}
    return Count(
        number=len(history.all(Counted)) + 1,
        revision=lab.revision,
        settings=plan.settings,
        mutants=lab.mutants.by_target,
        suites=suites,
        baselines={target: rows[f"{BASELINE}/{target}"] for target in plan.targets},
        recounted=recounted,
        reported_total=reported_total,
        look=_look(lab, suites),
        amendments_allowed=amendments_allowed(history),
        environment={
            "harness": version("mutation-harness"),
            "platform": sys.platform,
            "python": environment.version,
            "pytest": environment.packages["pytest"],
            "packages": " ".join(f"{name}=={v}" for name, v in environment.packages.items()),
            "sandbox": lab.scorer.sandbox,
        },
        credits={name: target.credit for name, target in plan.targets.items() if target.baseline},
        sources=lab.ledger.store.put_files({file: lab.subject.files[file] for file in files}),
        warnings=tuple(lab.warnings),
        paused=lab.paused,
    )


def _suite_row(lab: Lab, slot: Slot, standing: Standing) -> Row:
    repair = lab.plan.spec.repair
    problem = lab.held.get(slot.name) or standing.problem
    given_up = standing.given_up or (repair.then != "ask" and standing.stopped(repair.rounds))
    missed = given_up and problem is not None and not problem.environment
    outcome = Outcome.SURVIVED if missed else Outcome.UNSCORED
    return Row(
        suite=slot.name,
        arm=slot.arm,
        target=slot.target,
        levels=slot.levels,
        replicate=slot.replicate,
        attempt=len(standing.attempts) or None,
        outcomes=outcome.letter * len(lab.mutants.by_target[slot.target]),
        problem=problem,
        counted_as_missed=missed,
        accepted=standing.accepted,
        repairs_left=standing.repairs_left(repair.rounds),
        tests=len(standing.vetting.passed) if standing.vetting else 0,
        effort=standing.effort,
        content=standing.content,
        isolated=not lab.plan.writer(slot.levels).folder,
    )


def _add_baselines(lab: Lab, rows: dict[str, Row], jobs: dict[str, Job]) -> None:
    absent = Problem(reason=Reason.MISSING, detail="The plan names no baseline for this target.")
    candidates = {}
    for name, target in lab.plan.targets.items():
        suite, mutants = f"{BASELINE}/{name}", lab.mutants.by_target[name]
        unscored = Outcome.UNSCORED.letter * len(mutants)
        rows[suite] = Row(suite=suite, arm=BASELINE, target=name, outcomes=unscored, problem=absent)
        if target.baseline:
            runnable = lab.subject.baseline(target.baseline, target.deselect)
            candidates[suite] = Job(runnable=runnable, code=lab.mutants.code[name], mutants=mutants)
    examinations = lab.scorer.examine(list(candidates.values()))
    for (suite, job), seen in zip(candidates.items(), examinations, strict=True):
        rows[suite] = replace(rows[suite], problem=seen.problem, tests=len(seen.passed))
        if seen.problem is None:
            jobs[suite] = job
        elif seen.output:
            lab.options.say(f"{suite} on clean code:\n{seen.output}")


def _score(lab: Lab, rows: dict[str, Row], jobs: dict[str, Job]) -> None:
    distrusted = {
        cell.suite
        for counted in lab.ledger.history.all(Counted)
        if counted.revision == lab.revision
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
        answers = lab.scorer.score([replace(jobs[s], plain=s in distrusted) for s in batch])
        for suite, scored in zip(batch, answers, strict=True):
            if scored.problem:
                rows[suite] = replace(rows[suite], problem=scored.problem)
            else:
                catchers = lab.ledger.store.put_value(scored.catchers)
                rows[suite] = replace(rows[suite], outcomes=scored.outcomes, catchers=catchers)


def _recount(lab: Lab, rows: dict[str, Row], jobs: dict[str, Job]) -> tuple[Recounted, ...]:
    """Recount a sample. A row with a cell that differs loses its score."""
    spec, places = lab.plan.spec, {}
    for target, mutants in lab.mutants.by_target.items():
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
    answers = lab.scorer.recount(samples, expected)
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


def _look(lab: Lab, suites: tuple[Row, ...]) -> int:
    """A look is a count that passes checks 1 and 3 with suites that the last look lacked."""
    for counted in reversed(lab.ledger.history.all(Counted)):
        if not {"denominator", "two_counts"}.intersection(counted.assessment.failing):
            last = lab.ledger.count(counted)
            seen = {(last.revision, row.suite, row.content) for row in last.suites}
            return last.look + any((lab.revision, r.suite, r.content) not in seen for r in suites)
    return 1


def _warn(lab: Lab, suites: tuple[Row, ...], standings: dict[str, Standing]) -> None:
    alike = defaultdict(list)
    for row in suites:
        if contents := frozenset(standings[row.suite].files.values()):  # Whatever their names.
            alike[row.target, contents].append(row.suite)
    if groups := [names for names in alike.values() if len(names) > 1]:
        shown = "; ".join(" = ".join(names[:4]) for names in groups[:3])
        lab.warn(
            f"{sum(map(len, groups))} suites have identical contents, though the statistics take "
            f"each to be written independently: {shown}"
        )
    unpriced = {
        row.arm
        for row in suites
        if row.attempt and (row.effort.verified + row.effort.self_reported).cost is None
    }
    if lab.plan.spec.budget and unpriced:
        lab.warn(f"The budget does not limit {', '.join(sorted(unpriced))}: no cost is known.")
