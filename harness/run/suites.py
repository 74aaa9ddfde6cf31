"""Brings every suite of the current revision as far as it can go: written, vetted, repaired."""

from collections import defaultdict
from collections.abc import Collection

from harness import vetting
from harness.checks.denominator import last_repair
from harness.model import Problem, Reason, Slot
from harness.policy import looks
from harness.record.history import Vetted
from harness.record.suite_state import SuiteState
from harness.run import folders, writing
from harness.run.baselines import why_unusable
from harness.run.context import Baselines, Obstacles, RunContext
from harness.subject.snapshot import Subject
from harness.vetting.judging import excused


def advance(context: RunContext, baselines: Baselines) -> Obstacles:
    plan, rounds = context.plan, context.plan.spec.repair.rounds
    driven = [slot for slot in plan.slots if not plan.writer(slot.levels).folder]
    # Vetting comes first, since a suite that passes is final whatever its folder now holds.
    _vet(context, baselines, _due(context, retry_faults=True))
    obstacles = folders.take(context) + _held_back(context, baselines, driven)
    while True:
        _vet(context, baselines, _due(context))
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


def vet_again(context: RunContext, baselines: Baselines, suites: Collection[str]) -> bool:
    """Vet anew those of these suites that once passed. Returns whether any no longer does."""
    states = context.states()
    slots = [s for s in context.plan.slots if s.name in suites and states[s.name].passes]
    _vet(context, baselines, slots, fresh=True)
    states = context.states()
    return not all(states[slot.name].passes for slot in slots)


def _held_back(context: RunContext, baselines: Baselines, driven: list[Slot]) -> Obstacles:
    """Nothing is spent on a suite that could give no verdict."""
    plan, states = context.plan, context.states()
    wanted = [slot for slot in driven if states[slot.name].is_open(plan.spec.repair.rounds)]
    contents = [(s.name, context.revision_of(s), states[s.name].content) for s in plan.slots]
    last = context.last_look()
    look = (last.look if last else 0) + 1
    if (wanted or looks.number(last, contents) == look) and (
        warning := looks.warning(look, plan.spec.looks)
    ):
        context.options.say(warning)
    held = {}
    unusable = why_unusable(context, baselines, {slot.target for slot in wanted})
    for slot in wanted:
        if look > plan.spec.looks:
            why = "No look is left for it."
        elif slot.target in unusable:
            why = unusable[slot.target]
        else:
            continue
        unwritten = Problem(reason=Reason.MISSING, detail=why, environment=True)
        state = states[slot.name]
        held[slot.name] = state.problem if state.last and state.problem else unwritten
    return Obstacles(held=held)


def _due(context: RunContext, *, retry_faults: bool = False) -> list[Slot]:
    states = context.states()
    return [
        slot
        for slot in context.plan.slots
        if vetting.is_due(
            states[slot.name], context.subject_of(slot.target), retry_faults=retry_faults
        )
    ]


def _vet(
    context: RunContext, baselines: Baselines, slots: list[Slot], *, fresh: bool = False
) -> None:
    """Record a vetting for each of these suites, unless it only repeats the last."""
    groups = defaultdict(list)
    for slot in slots:
        support = context.subject_of(slot.target).support
        groups[context.plan.targets[slot.target].subject, support].append(slot)
    states, store = context.states() if slots else {}, context.ledger.store
    if len(groups) > 1 and not fresh:
        # All at once, to keep the workers busy. The scorer remembers the answers.
        context.scorer.examine([context.job(s, store.files(states[s.name].files)) for s in slots])
    for members in groups.values():
        due = {slot.name: (slot, states[slot.name]) for slot in members}
        _vet_in(context, context.subject_of(members[0].target), baselines, due, fresh)


def _vet_in(
    context: RunContext,
    subject: Subject,
    baselines: Baselines,
    due: dict[str, tuple[Slot, SuiteState]],
    fresh: bool,
) -> None:
    store = context.ledger.store
    candidates = [
        vetting.Candidate(
            job=context.job(slot, store.files(state.files)),
            versions=[store.files(version.attempted.files) for version in state.versions],
            accepted=state.accepted,
        )
        for slot, state in due.values()
    ]
    results = vetting.vet(
        subject, context.scorer, candidates, context.options.jobs or 2, fresh=fresh
    )
    for (slot, state), judged in zip(due.values(), results, strict=True):
        result = excused(judged, baselines[slot.target][1] if slot.target in baselines else None)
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
