"""Refuses, before anything is spent, a plan that may not run."""

from dataclasses import dataclass

from harness.checks.leaks import leak
from harness.errors import InputError
from harness.migrations import registered_terms
from harness.mutation import MutantSet
from harness.plan import Plan
from harness.policy import registration
from harness.record.history import Counted, Decided, History, Option, Planned
from harness.record.ledger import Record
from harness.run import levels, setup_rules
from harness.run.context import Baselines
from harness.run.subjects import Subjects, shows_test_data
from harness.subject.survey import is_foreign


@dataclass(frozen=True)
class Current:
    """The terms of the plan as it stands, and how they depart from any that are registered."""

    terms: registration.Terms
    changes: list[registration.Change]


def require_open(plan: Plan, history: History) -> None:
    if history.abandoned:
        raise InputError(
            f"{plan.output}: this experiment was abandoned, and stays as it is. To start afresh, "
            "give the plan another name or output."
        )


def admit(plan: Plan, subjects: Subjects, mutants: MutantSet, history: History) -> Current:
    for index, text in enumerate(plan.spec.amendments):
        if leaked := leak(text, mutants.all):
            raise plan.file.error(
                ("amendments", index),
                f"this amendment names or quotes mutant {leaked.id!r}, and writers must not see "
                "mutants. Describe the kind of test that is lacking instead.",
            )
    setup_rules.require_sound(plan, subjects, mutants.all)
    levels.require_distinct(plan)
    current = current_terms(plan, subjects, mutants, history)
    changes = registration.unadopted(history, current.changes)
    # Which mutants come and go is known only once every source has given its own.
    _refuse(plan, [c for c in changes if not (mutants.pending and c.startswith("mutants of "))])
    return current


def current_terms(plan: Plan, subjects: Subjects, mutants: MutantSet, history: History) -> Current:
    known = {name: each.provenance for name, each in subjects.items() if each.provenance}
    registered, guarded = history.latest(Planned), {}
    before = registered.terms.get("files", {}) if registered else {}
    for name, target in plan.targets.items():
        subject = known[target.subject]
        # A file that the copy once held, and now leaves out, is not gone: see subject/control.py.
        kept = {p: h for p, h in before.get(name, {}).items() if is_foreign(p, subject.left_out)}
        guarded[name] = kept | subject.guarded[name]
    terms = registration.terms_of(plan, mutants.by_target, mutants.digests, guarded)
    terms["test_data"] = "shown" if shows_test_data(history) else "hidden"
    if not registered:
        return Current(terms, [])
    old, changes = registered_terms.migrated(registered.terms, terms, plan, known, mutants)
    return Current(terms, [*changes, *registration.changes(old, terms, history.revision - 1)])


def admit_baselines(plan: Plan, baselines: Baselines, record: Record) -> None:
    _refuse(plan, lost_tests(baselines, record))


def lost_tests(baselines: Baselines, record: Record) -> list[str]:
    """For each target whose human tests have shrunk with no decision: how, in words."""
    history, changes = record.history, []
    pending = {target: seen.passed for target, (_, seen) in baselines.items() if not seen.problem}
    adopted: set[str] = set()
    registered = next((e.seq for e in history.entries if isinstance(e.event, Planned)), None)
    for entry in reversed(history.entries[registered:] if registered else []):
        if isinstance(event := entry.event, Decided) and event.option is Option.REPLAN:
            adopted.update(event.changes)
        elif isinstance(event, Counted) and pending:
            for target, row in record.count(event).baselines.items():
                if target in pending and row.problem is None:
                    before = record.store.value(row.ran, list[str]) if row.ran else row.tests
                    change = registration.lost_tests(target, before, pending.pop(target))
                    changes += [change] if change and change not in adopted else []
    return changes


def _refuse(plan: Plan, changes: list[str]) -> None:
    if changes:
        raise InputError(
            f"{plan.file.path}: the plan was registered when its first suite was scored, and "
            "these changes could steer the result:\n"
            + "".join(f"  {change}\n" for change in changes)
            + "Undo them, or have a person adopt them with "
            "`harness decide --option replan --by NAME --why TEXT`."
        )
