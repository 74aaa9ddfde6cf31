"""The terms of the plan as it stands, for comparing with those that were registered."""

from harness.mutation import MutantSet
from harness.plan import Plan
from harness.policy import registration
from harness.record.history import History
from harness.subject.snapshot import Subject


def current_terms(
    plan: Plan, subject: Subject, mutants: MutantSet, history: History
) -> registration.Terms:
    return registration.terms_of(plan, subject.identity, mutants.by_target)
