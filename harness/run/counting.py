"""Scores the suites that passed vetting, recounts a sample, and puts a count together."""

import sys
from collections.abc import Iterable, Iterator
from dataclasses import replace
from importlib.metadata import version

from harness.checks import two_counts
from harness.checks.two_counts import disagreements
from harness.model import BASELINE, Figures, Outcome, Problem, Reason
from harness.plan.writer_specs import WriterSpec
from harness.policy import looks
from harness.policy.decisions import amendments_allowed
from harness.record.history import Counted
from harness.record.results import Count, LeftOut, Recounted, Row
from harness.run import probes, rows, warnings
from harness.run.context import Baselines, Obstacles, RunContext
from harness.scoring import BY_PLAIN_PYTEST, Job
from harness.subject import counted
from harness.subject.snapshot import Subject
from harness.writers.model_names import answers_for

_BATCH_CELLS = 200_000  # Bounds the memory that the engine's answers take.


def count(
    context: RunContext, baselines: Baselines, obstacles: Obstacles, reported_total: Figures | None
) -> Count:
    plan, store, states = context.plan, context.ledger.store, context.states()
    found = {row.suite: row for row in rows.of_suites(context, states, obstacles)}
    jobs = {
        slot.name: context.job(slot, store.files(states[slot.name].files))
        for slot in plan.slots
        if found[slot.name].problem is None
    }
    for target in plan.targets:
        job, seen = baselines.get(target, (None, None))
        row = rows.of_baseline(context, target, seen)
        found[row.suite] = row
        if job and not row.problem:
            jobs[row.suite] = job
    paths = {}
    for row, path in _score(context, found, jobs):
        found[row.suite], paths[row.suite] = row, path
    recounted = _recount(context, [found[s] for s in jobs if not found[s].problem], paths, jobs)
    for each in recounted:
        found[each.suite] = _unless_contradicted(found[each.suite], each)

    suites = probes.with_passing_tests(context, [found[s.name] for s in plan.slots], states)
    history = context.ledger.history
    environments = {name: _environment(subject) for name, subject in context.subjects.items()}
    contents = [(s.name, context.revision_of(s), states[s.name].content) for s in plan.slots]
    sources = {
        m.qualified_file: context.subjects[m.subject].files[m.file] for m in context.mutants.all
    }
    firsts = {slot.arm: slot for slot in reversed(plan.slots)}
    made = Count(
        number=len(history.all(Counted)) + 1,
        revision=context.revision,
        settings=plan.settings,
        mutants=context.mutants.by_target,
        suites=suites,
        baselines={target: found[f"{BASELINE}/{target}"] for target in plan.targets},
        recounted=recounted,
        reported_total=reported_total,
        look=looks.number(context.last_look(), contents),
        amendments_allowed=amendments_allowed(history),
        environment={
            "harness": version("mutation-harness"),
            "platform": sys.platform,
            **environments.get("", {}),
            "sandbox": context.scorer.sandbox,
        },
        environments=environments if plan.spec.subjects else {},
        credits={name: target.credit for name, target in plan.targets.items() if target.baseline},
        sources=counted.keep(sources, plan.settings, store),
        paused=obstacles.paused,
        left_out=tuple(LeftOut(**each.model_dump()) for each in context.mutants.refused),
        fault_writer=proposer.in_words if (proposer := plan.spec.mutants.writer) else "",
        wrote_faults=tuple(
            arm
            for arm in plan.settings.arms
            if proposer and same_model(proposer, plan.writer(firsts[arm].levels))
        ),
        tasks={arm: plan.task(firsts[arm], 1) for arm in plan.settings.arms},
        writers={arm: plan.writer(firsts[arm].levels).in_words for arm in plan.settings.arms},
    )
    made = replace(made, exercised=probes.exercised(context, made, jobs))
    made = probes.with_observations(context, made, jobs)
    said = [*obstacles.warnings, *warnings.about(context, made, states)]
    return replace(made, warnings=tuple(dict.fromkeys(said)))


def same_model(one: WriterSpec, other: WriterSpec) -> bool:
    """Through whichever kind of writer. A command names no model, and stands for its own."""
    if one.command or other.command:
        return one.command == other.command
    a, b = (each.answered_by or each.model for each in (one, other))
    return bool(a and b) and (answers_for(a, b) or answers_for(b, a))


def _environment(subject: Subject) -> dict[str, str]:
    environment = subject.environment
    return {
        "python": environment.version,
        "pytest": environment.packages["pytest"],
        "packages": " ".join(f"{name}=={v}" for name, v in environment.packages.items()),
    }


def distrusted(earlier: Iterable[Counted], revision: int) -> set[str]:
    """The suites that plain pytest scores, since a recount found the engine wrong on them."""
    return {
        cell.suite
        for each in earlier
        if each.revision == revision
        for cell in each.assessment.checks.two_counts.disagreements
    }


def _score(
    context: RunContext, found: dict[str, Row], jobs: dict[str, Job]
) -> Iterator[tuple[Row, str]]:
    """Each row with its cells, and the engine's path for each."""
    plain = distrusted(context.ledger.history.all(Counted), context.revision)
    batches: list[list[str]] = [[]]
    cells = 0
    for suite, job in jobs.items():
        if cells >= _BATCH_CELLS:
            batches.append([])
            cells = 0
        batches[-1].append(suite)
        cells += len(job.mutants)
    for batch in batches:
        answers = context.scorer.score([replace(jobs[s], plain=s in plain) for s in batch])
        for suite, scored in zip(batch, answers, strict=True):
            if scored.problem:
                row = replace(found[suite], problem=scored.problem)
            else:
                catchers = context.ledger.store.put_value(scored.catchers)
                row = replace(found[suite], outcomes=scored.outcomes, catchers=catchers)
            yield row, scored.paths


def _recount(
    context: RunContext, scored: list[Row], paths: dict[str, str], jobs: dict[str, Job]
) -> tuple[Recounted, ...]:
    spec, mutants = context.plan.spec, context.mutants.by_target
    drawn = two_counts.draw(scored, paths, mutants, spec.recount, spec.mutants.seed)
    samples = [
        replace(jobs[row.suite], mutants=tuple(mutants[row.target][i] for i in drawn[row.suite]))
        for row in scored
    ]
    expected = ["".join(row.outcomes[i] for i in drawn[row.suite]) for row in scored]
    answers = context.scorer.recount(samples, expected)
    return tuple(
        Recounted(
            suite=row.suite,
            mutants=tuple(mutant.id for mutant in job.mutants),
            engine=engine,
            plain=plain,
            same_method=sum(paths[row.suite][i] == BY_PLAIN_PYTEST for i in drawn[row.suite]),
        )
        for row, job, engine, plain in zip(scored, samples, expected, answers, strict=True)
    )


def _unless_contradicted(row: Row, recounted: Recounted) -> Row:
    """A row with a cell that differs loses its score."""
    if not (differing := disagreements(recounted)):
        return row
    cell = differing[0]
    detail = f"On {cell.mutant} the engine said {cell.engine}, plain pytest {cell.plain}."
    return replace(
        row,
        outcomes=Outcome.UNSCORED.letter * len(row.outcomes),
        catchers="",
        problem=Problem(reason=Reason.SCORING_ERROR, detail=detail, environment=True),
    )
