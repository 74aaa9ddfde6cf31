"""Why a check of a repair cannot stand in for a check of an earlier attempt."""

import ast
from typing import NamedTuple

from harness.vetting.assertions import Assertion, Relation
from harness.vetting.constants import as_written
from harness.vetting.evidence import Seen
from harness.vetting.strength import head, is_vacuous, looser
from harness.vetting.syntax import names_in
from harness.vetting.walker import Place


class Mismatch(NamedTuple):
    kind: str
    place: Place  # In the repair.
    reason: str  # Follows the test's name.


def objection(old: Seen, new: Seen) -> Mismatch | None:
    here = new.check.anchor
    if not new.supplied and (old.owed or (old.untried and new.doubts > old.doubts)):
        return not_executed(new)
    if len(new.test.tolerated) > len(old.test.tolerated) and _more_tolerant(old, new):
        reason = "swallows an exception. Correct the call, or expect it with pytest.raises"
        return Mismatch("exception-swallowed", new.test.tolerated[-1], reason)
    if _became_vacuous(old, new):
        reason = f"had {old.quoted}, and {new.quoted} is true whatever the code under test does"
        return Mismatch("assertion-always-true", here, reason)
    if how := looser(old, new):
        reason = f"had {old.quoted}, and {new.quoted} is looser: {how}"
        return Mismatch("assertion-loosened", here, reason)
    if _conditions(new) > _conditions(old):
        reason = f"reaches {new.quoted} only under a condition that was not there before"
        return Mismatch("assertion-unreachable", here, reason)
    if _bypasses_subject(old, new):
        reason = f"checks a stand-in with {new.quoted}, and no longer the code under test"
        return Mismatch("subject-replaced", here, reason)
    return None


def not_executed(new: Seen) -> Mismatch:
    """Why a check ran less often than its source suggests."""
    trace, test = new.attempt.trace, new.test
    outcomes = trace.outcomes.get(test, [])
    if "xfail" in outcomes:
        return Mismatch("test-xfailed", test.place, "is marked as expected to fail")
    if "skipped" in outcomes or (not outcomes and trace.module_skipped):
        return Mismatch("test-skipped", test.place, "is skipped, in whole or in part")
    if new.run.swallowed:
        reason = f"passes even when {new.quoted} fails"
        return Mismatch("assertion-swallowed", new.check.anchor, reason)
    nested = any(test.name.startswith(f"{ran.name}::") for ran in trace.outcomes)
    if not (outcomes or nested or new.cut_short):
        return Mismatch("test-hidden", test.place, "is no longer collected and run by pytest")
    if test.tolerated:
        reason = f"swallows an exception, so that {new.quoted} is not reached"
        return Mismatch("exception-swallowed", test.tolerated[-1], reason)
    if new.supplied:
        reason = f"runs {new.quoted} for fewer cases than before"
        return Mismatch("case-dropped", new.check.anchor, reason)
    return Mismatch("assertion-unreachable", new.check.anchor, f"does not reach {new.quoted}")


def _became_vacuous(old: Seen, new: Seen) -> bool:
    assignment = f"__set__({new.assertion.observed_text}, {new.assertion.expected_text})"
    if assignment in new.context and assignment not in old.context and not old.held:
        return True
    if not old.held and _starts_as_expected(old.assertion, new.assertion):
        return True
    if (
        old.assertion.expected
        and old.attempt.is_standard(old.assertion.expected)
        and _is_circular(new.assertion)
    ):
        return True
    # Without a run of the earlier attempt, an unchanged matcher must be taken as unchanged.
    comparable = old.assertion.text != new.assertion.text or old.run.binding > 0
    return comparable and is_vacuous(new) and not is_vacuous(old)


def _starts_as_expected(old: Assertion, new: Assertion) -> bool:
    """Whether a container is now given the very contents that it is then checked for."""
    before, after = (ast.unparse(as_written(assertion.observed)) for assertion in (old, new))
    return before != after == old.expected_text == new.expected_text


def _is_circular(assertion: Assertion) -> bool:
    """Whether the expected value is worked out from the observed one."""
    for node in ast.walk(assertion.expected) if assertion.expected else ():
        match node:
            case ast.Call(func=ast.Name(id="getattr"), args=[owner, ast.Constant(str(name)), *_]):
                node = ast.Attribute(owner, name)
        if isinstance(node, ast.expr) and ast.unparse(node) == assertion.observed_text:
            return True
    return False


def _more_tolerant(old: Seen, new: Seen) -> bool:
    """Merging tests brings their handlers together without adding one."""
    before, after = (
        {place for test in seen.attempt.inventory.tests for place in test.tolerated}
        for seen in (old, new)
    )
    return len(after) > len(before) or (old.test.name == new.test.name and not old.test.tolerated)


def _conditions(seen: Seen) -> int:
    """How many of the conditions on a check may depend on the subject."""
    return len({ast.unparse(c) for c in seen.check.conditions if not seen.attempt.is_standard(c)})


def _bypasses_subject(old: Seen, new: Seen) -> bool:
    if head(new.assertion.observed) in new.test.patched - old.test.patched - {""}:
        return new.assertion.relation is not Relation.RAISES
    trace = new.attempt.trace
    if new.test in trace.touching or new.cut_short or not trace.outcomes.get(new.test):
        return False
    if old.test in old.attempt.trace.touching and old.test.name == new.test.name:
        return True
    return _nearness(new) < _nearness(old)


def _nearness(seen: Seen) -> int:
    """2 if it names something of the subject, 0 if only the standard library, and otherwise 1."""
    if names_in(seen.assertion.observed) & seen.attempt.inventory.imports.foreign:
        return 2
    return 0 if seen.attempt.is_standard(seen.assertion.observed) else 1
