"""`harness decide`: checks that a decision can apply, and records it beside the verdicts."""

import unicodedata
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from fnmatch import fnmatchcase

from harness import writers
from harness.checks.blind_spots import only_blind_spots_block
from harness.errors import InputError
from harness.model import Slot, digest_files
from harness.plan import Plan
from harness.plan.typed_file import suggest
from harness.policy import amendments, registration
from harness.policy.decisions import CHOICES, amendments_allowed
from harness.record.history import Counted, Decided, Option
from harness.record.ledger import Ledger, writing
from harness.record.suite_state import SuiteState
from harness.run import admission, assignments, baselines
from harness.run.admission import require_open
from harness.run.context import Options, RunContext, run_context, sized, states_of
from harness.run.folders import editable_copy
from harness.run.subjects import files_of, freeze_all, prepare_all
from harness.writers import Delivery


def decide(
    plan: Plan,
    option: Option,
    *,
    by: str,
    why: str,
    globs: Sequence[str],
    confirm: Callable[[str], bool],
) -> Decided:
    """`confirm` is shown the decision, says whether a person confirmed it, and raises to refuse."""
    if not (by.strip() and why.strip()):
        raise InputError("A decision needs a name and a reason. Fill in --by and --why.")
    for flag, text in (("--by", by), ("--why", why)):
        if any(unicodedata.category(letter) == "Cs" for letter in text):
            raise InputError(f"{flag} is not UTF-8 text. Type it in a UTF-8 terminal.")
    if globs and not CHOICES[option].takes_suites:
        raise InputError(f"{option} concerns the whole experiment. Leave out --suite.")
    with writing(plan.output) as ledger:
        history = ledger.history
        require_open(plan, history)
        plan = sized(plan, ledger)
        latest = history.latest(Counted)
        if option is Option.PROCEED and not (latest and latest.assessment.failing):
            raise InputError("No blocked count stands in the way. See `harness check`.")
        states = states_of(plan, history)
        slots = _slots(plan, ledger, option, globs, states) if CHOICES[option].takes_suites else []
        changes = _changes(plan, ledger) if option is Option.REPLAN else []
        taken = {}
        if option is Option.ACCEPT:
            with _context(plan, ledger) as context:
                taken = _passing(context, slots, states)
        subjects = [*(slot.name for slot in slots), *changes]
        summary = "\n  ".join([f"{option}: {CHOICES[option].effect}", *subjects])
        decision = Decided(
            option=option,
            by=by,
            why=why,
            count=latest.number if latest else None,
            revision=history.revision,
            suites=tuple(slot.name for slot in slots),
            confirmed=confirm(summary),
            changes=tuple(changes),
            contents={suite: digest_files(delivery.files) for suite, delivery in taken.items()},
        )
        ledger.append(decision)
        for slot in slots if taken else ():
            state = states[slot.name]
            if decision.contents[slot.name] != state.content or not state.vetting:
                number, revision = len(state.attempts) + 1, history.revision_of(slot.target)
                ledger.append(
                    assignments.entry(plan, ledger.store, slot, revision, number, taken[slot.name])
                )
        return decision


def _slots(
    plan: Plan, ledger: Ledger, option: Option, globs: Sequence[str], states: dict[str, SuiteState]
) -> list[Slot]:
    """The suites that a decision is about: those that match, or else those that have stopped."""
    rounds = plan.spec.repair.rounds
    if not globs:
        stopped = [s for s in plan.slots if states[s.name].stopped(rounds)]
        stopped = [
            s
            for s in stopped
            if option is not Option.COUNT_AS_MISSED or not states[s.name].given_up
        ]
        if not stopped and not (option is Option.RETRY and _amendment_needs_leave(ledger)):
            raise InputError(f"No suite has stopped. Name the suites to {option} with --suite.")
        return stopped
    chosen: set[str] = set()
    for glob in globs:
        matched = [suite for suite in states if fnmatchcase(suite, glob)]
        if not matched:
            raise InputError(f"No suite matches {glob!r}. {suggest(glob, states)}")
        if all(states[suite].passes for suite in matched):
            raise InputError(f"Every suite that matches {glob!r} has passed vetting, and is final.")
        chosen.update(suite for suite in matched if not states[suite].passes)
    slots = [slot for slot in plan.slots if slot.name in chosen]
    if option is Option.COUNT_AS_MISSED:
        slots = [slot for slot in slots if not states[slot.name].given_up]
        if not slots:
            raise InputError(
                "That was already decided for each of these suites. See `harness log`."
            )
        for slot in slots:
            state = states[slot.name]
            unasked = not state.last and not plan.writer(slot.levels).folder
            if unasked or not state.problem or state.problem.environment:
                raise InputError(
                    f"{slot.name} is unscored through no fault of its writer, so it cannot count "
                    "as missed. Mend what `harness check` names, then `harness run`."
                )
    return slots


def _amendment_needs_leave(ledger: Ledger) -> bool:
    """Whether the harness would apply no amendment unless a person allowed one more."""
    history, latest = ledger.history, ledger.history.latest(Counted)
    if not (latest and only_blind_spots_block(latest.assessment)):
        return False
    needless = amendments.is_needless(ledger.count(latest), latest.assessment, history)
    return needless or history.revision > amendments_allowed(history)


def _context(plan: Plan, ledger: Ledger) -> AbstractContextManager[RunContext]:
    subjects = prepare_all(plan)
    return run_context(plan, subjects, freeze_all(plan, files_of(subjects)), ledger, Options())


def _changes(plan: Plan, ledger: Ledger) -> list[str]:
    with _context(plan, ledger) as context:
        current = admission.current_terms(plan, context.subjects, context.mutants, ledger.history)
        changes = registration.unadopted(ledger.history, current.changes)
        changes += admission.lost_tests(baselines.examine(context), ledger)
    if not changes:
        raise InputError(
            f"{plan.file.path} has no change that needs adopting. Edit the plan first, or just "
            "`harness run`."
        )
    return changes


def _passing(
    context: RunContext, slots: list[Slot], states: dict[str, SuiteState]
) -> dict[str, Delivery]:
    """Each suite as it now stands, provided that it passes on clean code."""
    taken, plan, ledger = {}, context.plan, context.ledger
    for slot in slots:
        state = states[slot.name]
        copy = editable_copy(plan, slot, state, ledger.history.revision_of(slot.target))
        delivery = writers.collect(copy, context.subject_of(slot.target), plan.folder)
        if delivery.problem and delivery.problem.environment:
            raise InputError(f"{slot.name} cannot be accepted: {delivery.problem.detail}")
        files = delivery.files or ledger.store.files(state.files)
        if not files:
            raise InputError(f"{slot.name} has no tests to accept. Choose another option.")
        total = state.effort if plan.writer(slot.levels).folder else delivery.effort
        taken[slot.name] = Delivery(files=files, problem=None, effort=total)
    examinations = context.scorer.examine([context.job(s, taken[s.name].files) for s in slots])
    for slot, examination in zip(slots, examinations, strict=True):
        if problem := examination.problem:
            copy = editable_copy(
                plan, slot, states[slot.name], ledger.history.revision_of(slot.target)
            )
            raise InputError(
                f"{slot.name} cannot be accepted ({problem.reason}): {problem.detail} Fix it at "
                f"{copy}, or choose another option."
            )
    return taken
