"""The terms of the plan as it stands, for comparing with those that were registered."""

from harness.mutation import MutantSet
from harness.plan import Plan
from harness.policy import registration
from harness.record.history import History, Planned
from harness.run.subjects import Subjects, shows_test_data
from harness.subject import format1
from harness.subject.survey import is_foreign


def current_terms(
    plan: Plan, subjects: Subjects, mutants: MutantSet, history: History
) -> registration.Terms:
    known = {name: each.provenance for name, each in subjects.items() if each.provenance}
    guarded = {name: known[each.subject].guarded[name] for name, each in plan.targets.items()}
    registered = history.latest(Planned)
    # A file that the copy once held, and now leaves out, is not gone. The control tries its worth.
    for name, files in registered.terms.get("files", {}).items() if registered else ():
        if name in guarded:
            left_out = known[plan.targets[name].subject].left_out
            guarded[name] = {p: h for p, h in files.items() if is_foreign(p, left_out)} | guarded[
                name
            ]
    terms = registration.terms_of(plan, mutants.by_target, mutants.digests, guarded)
    terms["test_data"] = "shown" if shows_test_data(history) else "hidden"
    if registered and registration.is_format_1(registered.terms):
        # Format 1 had one subject, to which others may since have been added.
        name = next(
            (
                each.subject
                for key, each in plan.targets.items()
                if key in registered.terms["targets"]
            ),
            next(iter(subjects)),
        )
        origin = known[name].origin
        whole = format1.identity(origin.root, plan.parts[name].source, origin.base)
        terms |= registration.in_format_1(whole, mutants.by_target)
    return terms
