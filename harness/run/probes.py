"""What a count observes besides its cells, to explain them. None of it is a suite's score."""

from collections.abc import Sequence
from dataclasses import replace

from harness import mutation
from harness.checks.blind_spots import BlindSpotsCheck
from harness.model import CAUGHT_LETTERS, Mutant, Outcome, Reason
from harness.mutation import faults
from harness.record.results import Count, Row
from harness.record.suite_state import SuiteState
from harness.run.context import RunContext
from harness.scoring import Job, import_job, only_tests


def with_passing_tests(
    context: RunContext, rows: Sequence[Row], states: dict[str, SuiteState]
) -> tuple[Row, ...]:
    """Adds, to each suite that fails on clean code, what its passing tests alone would catch."""
    jobs, caught = {}, {}
    for slot, row in zip(context.plan.slots, rows, strict=True):
        state = states[slot.name]
        if row.problem and row.problem.reason is Reason.FAILS_ON_CLEAN and state.vetting:
            caught[row.suite] = 0 if not state.vetting.passed else None
            if state.vetting.passed:
                job = context.job(slot, context.ledger.store.files(state.files))
                jobs[row.suite] = only_tests(job, state.vetting.passed)
    for suite, scored in zip(jobs, context.scorer.score(list(jobs.values())), strict=True):
        if not scored.problem:  # They may have needed what a failing test left behind.
            caught[suite] = sum(letter in CAUGHT_LETTERS for letter in scored.outcomes)
    return tuple(replace(row, caught_by_passing=caught.get(row.suite)) for row in rows)


def exercised(context: RunContext, count: Count, jobs: dict[str, Job]) -> tuple[str, ...]:
    return tuple(
        target
        for target, row in count.baselines.items()
        if row.scored and not row.caught and is_exercised(context, target, jobs[row.suite])
    )


def is_exercised(context: RunContext, target: str, human: Job) -> bool:
    """Good tests may miss every witnessed fault. They notice when the target raises on a call."""
    if not all(mutant.witness for mutant in human.mutants):
        return False
    subject = context.subject_of(target)
    targets = mutation.targets_of(context.plan.parts[human.subject], subject.files)
    job = replace(human, mutants=faults.tripwires(targets, target))
    tests, imported = context.scorer.score([job, import_job(subject, job)])
    pairs = zip(tests.outcomes, imported.outcomes, strict=True)
    return any(a in CAUGHT_LETTERS and b == Outcome.SURVIVED.letter for a, b in pairs)


def with_observations(context: RunContext, count: Count, jobs: dict[str, Job]) -> Count:
    """Adds what importing alone catches, and what is known of each blind spot."""
    scored = [row for row in count.suites if row.problem is None]
    if not scored:
        return count
    blind = {
        target: tuple(mutant for mutant in count.mutants[target] if mutant.id in ids)
        for target, each in BlindSpotsCheck().run(count).by_target.items()
        for ids in [set(each)]
    }
    return replace(
        count,
        caught_by_import=_caught_by_import(context, count, jobs),
        reached=_reached(context, blind, scored, jobs),
        kinds={
            target: {
                mutant.id: tuple(sorted(kinds))
                for mutant in mutants
                if (
                    kinds := mutation.kinds_of(
                        mutant,
                        subject.files[mutant.file],
                        files=subject.files,
                        python=subject.environment.python,
                    )
                )
            }
            for target, mutants in blind.items()
            for subject in [context.subject_of(target)]
        },
    )


def _caught_by_import(
    context: RunContext, count: Count, jobs: dict[str, Job]
) -> dict[str, tuple[str, ...]]:
    """Importing is tried on each mutant that some row catches."""
    probes = {}
    for target, mutants in count.mutants.items():
        rows = [r for r in (*count.suites, count.baselines[target]) if r.target == target]
        rows = [row for row in rows if row.problem is None]
        caught = tuple(
            mutant
            for index, mutant in enumerate(mutants)
            if any(row.outcomes[index] in CAUGHT_LETTERS for row in rows)
        )
        if caught:
            probes[target] = import_job(
                context.subject_of(target), replace(jobs[rows[0].suite], mutants=caught)
            )
    answers = context.scorer.score(list(probes.values()))
    return {
        target: tuple(
            mutant.id
            for mutant, letter in zip(job.mutants, scored.outcomes, strict=True)
            if letter in CAUGHT_LETTERS
        )
        for (target, job), scored in zip(probes.items(), answers, strict=True)
    }


def _reached(
    context: RunContext,
    blind: dict[str, tuple[Mutant, ...]],
    scored: Sequence[Row],
    jobs: dict[str, Job],
) -> dict[str, dict[str, bool]]:
    rows = [row for row in scored if row.target in blind]
    seen = context.scorer.reached([replace(jobs[r.suite], mutants=blind[r.target]) for r in rows])
    reached: dict[str, dict[str, bool]] = {}
    for target, mutants in blind.items():
        answers = [each for row, each in zip(rows, seen, strict=True) if row.target == target]
        ran = set().union(*filter(None, answers))
        known = [m.id for m in mutants if m.id in ran or None not in answers]
        reached[target] = {id: id in ran for id in known}
    return reached
