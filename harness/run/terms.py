"""The terms of the plan as it stands, for comparing with those that were registered."""

from harness.mutation import MutantSet
from harness.plan import Plan
from harness.policy import registration
from harness.record.history import History, Planned
from harness.subject import format1
from harness.subject.snapshot import Subject


def current_terms(
    plan: Plan, subject: Subject, mutants: MutantSet, history: History
) -> registration.Terms:
    provenance, registered = subject.provenance, history.latest(Planned)
    assert provenance, "a prepared subject has one"
    terms = registration.terms_of(plan, mutants.by_target, mutants.digests, provenance.guarded)
    if registered and registration.is_format_1(registered.terms):
        whole = format1.identity(provenance.origin.root, plan.source, provenance.origin.base)
        terms |= registration.in_format_1(whole, mutants.by_target)
    return terms
