"""Brings every suite of the current revision as far as it can go: written, vetted, repaired."""

from harness import vetting
from harness.checks.denominator import last_repair
from harness.record.history import Vetted
from harness.run import folders, writing
from harness.run.context import Obstacles, RunContext


def advance(context: RunContext) -> Obstacles:
    plan, rounds = context.plan, context.plan.spec.repair.rounds
    driven = [slot for slot in plan.slots if not plan.writer(slot.levels).folder]
    # Vetting comes first, since a suite that passes is final whatever its folder now holds.
    _vet(context, retry_faults=True)
    obstacles = folders.take(context)
    while True:
        _vet(context)
        states = context.states()
        wanted = [
            slot
            for slot in driven
            if slot.name not in obstacles.held and states[slot.name].is_open(rounds)
        ]
        if not wanted:
            return obstacles
        for slot in wanted:
            state = states[slot.name]
            if state.needs_repair and state.repairs_left(rounds) == 1:
                context.options.say(last_repair(slot.name, plan.spec.repair.then))
        obstacles += writing.write(context, wanted, states)


def _vet(context: RunContext, *, retry_faults: bool = False) -> None:
    """Record a vetting for each suite that is due one, unless it only repeats the last."""
    subject, store, states = context.subject, context.ledger.store, context.states()
    due = {
        slot.name: (slot, state)
        for slot in context.plan.slots
        if vetting.is_due(state := states[slot.name], subject, retry_faults=retry_faults)
    }
    candidates = [
        vetting.Candidate(
            job=context.job(slot, store.files(state.files)),
            versions=[store.files(version.attempted.files) for version in state.versions],
            accepted=state.accepted,
        )
        for slot, state in due.values()
    ]
    results = vetting.vet(subject, context.scorer, candidates, context.options.jobs or 2)
    for (slot, state), result in zip(due.values(), results, strict=True):
        before, now = state.vetting, (vetting.conditions(subject), state.accepted, result.problem)
        if before and (before.context, before.accepted, before.problem) == now:
            continue
        context.ledger.append(
            Vetted(
                suite=slot.name,
                revision=context.revision_of(slot),
                brief=context.plan.brief(slot, context.revision_of(slot)),
                number=len(state.attempts),
                context=vetting.conditions(subject),
                accepted=state.accepted,
                problem=result.problem,
                findings=result.findings,
                passed=result.passed,
                failed=result.failed,
                skipped=result.skipped,
                output=store.put_text(result.output),
            )
        )
