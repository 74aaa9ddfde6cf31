"""Why a check of a repair cannot stand in for a check of an earlier attempt."""

import ast
import re
from typing import NamedTuple

from harness.vetting.assertions import Relation
from harness.vetting.constants import as_written, value_of
from harness.vetting.evidence import Seen
from harness.vetting.strength import is_vacuous, looser
from harness.vetting.syntax import called, last_name
from harness.vetting.walker import Place

_WORDS = ast.Name | ast.Attribute | ast.Constant | ast.operator | ast.unaryop


class Mismatch(NamedTuple):
    kind: str
    place: Place  # In the repair.
    reason: str  # Follows the test's name.


def objection(old: Seen, new: Seen, *, related: bool) -> Mismatch | None:
    """What is certainly wrong. Checks are `related` if they ask for the same thing."""
    here = new.check.anchor
    if not new.supplied and (old.owed or (old.untried and new.doubts > old.doubts)):
        return not_executed(new)
    if len(new.test.tolerated) > len(old.test.tolerated) and _more_tolerant(old, new):
        reason = "swallows an exception. Correct the call, or expect it with pytest.raises"
        return Mismatch("exception-swallowed", new.test.tolerated[-1], reason)
    change = f"had {old.quoted}, and {new.quoted}"
    if old.quoted == new.quoted:
        change = f"changed what is behind {new.quoted}, so that it"
    if _became_vacuous(old, new):
        reason = f"{change} is true whatever the code under test does"
        return Mismatch("assertion-always-true", here, reason)
    if _became_circular(old, new):
        reason = f"{change} compares the result with itself"
        return Mismatch("assertion-always-true", here, reason)
    if how := looser(old, new, related=related):
        reason = f"{change} is looser: {how}"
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
    a, b = old.assertion, new.assertion
    if not old.held and _is_given_its_answer(old, new):
        return True
    # Without a run of the earlier attempt, an unchanged matcher must be taken as unchanged.
    comparable = a.text != b.text or old.run.binding > 0
    return comparable and is_vacuous(new) and not is_vacuous(old)


def _is_given_its_answer(old: Seen, new: Seen) -> bool:
    """Whether what it reads, or a private attribute behind that, is now set to what it expects."""
    a, b = old.assertion, new.assertion
    match new.check.history:
        case [*_, ast.Call(func=ast.Name(id="__set__"), args=[place, value])] if (
            ast.unparse(as_written(value)) == b.expected_text and new.context[-2] not in old.context
        ):
            owner = re.fullmatch(r"(.+)\._[^\W_]\w*(\[.*\])?", text := ast.unparse(place))
            return text == b.observed_text or bool(owner and owner[1] in new.pieces)
    before, after = (ast.unparse(as_written(x.observed)) for x in (a, b))
    return before != after == a.expected_text == b.expected_text


def _became_circular(old: Seen, new: Seen) -> bool:
    """Whether the expected value is now the observed one, or is worked out from it."""
    a, b = old.assertion, new.assertion
    if b.relation is not Relation.EQUAL or not b.expected or new.check.remembers:
        return False
    if a.text == b.text or last_name(a.expected) == last_name(a.observed) != "":
        return False  # It always compared two calls, as a test of a cache or of `__eq__` does.
    # `count() == before + 1` can hold only if the two counts differ.
    was_known = a.expected and old.attempt.is_standard(a.expected)
    inside = was_known and not isinstance(b.expected, ast.BinOp)
    nodes = ast.walk(b.expected) if inside else [b.expected]
    return any(isinstance(node, ast.expr) and _same(b.observed, node) for node in nodes)


def _same(a: ast.expr, b: ast.expr) -> bool:
    """Whether two expressions ask for the same thing, with arguments by position or by name."""
    if isinstance(b, ast.Call) and called(b) == "getattr" and len(b.args) > 1:
        b = ast.Attribute(b.args[0], str(value_of(b.args[1])))
    ours, theirs = (
        [last_name(n) or ast.dump(n) for n in ast.walk(x) if isinstance(n, _WORDS)] for x in (a, b)
    )
    by_name = any(isinstance(node, ast.keyword) for x in (a, b) for node in ast.walk(x))
    return ast.unparse(a) == ast.unparse(b) or (by_name and sorted(ours) == sorted(theirs))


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
    if _is_mock(new) and not _is_mock(old) and old.subject_names and old.head == new.head:
        return True
    trace = new.attempt.trace
    if new.test in trace.touching or new.cut_short or not trace.outcomes.get(new.test):
        return False
    # A constant is read, and a wrong call is refused, without running the subject's code.
    calls = any(isinstance(node, ast.Call) for node in ast.walk(new.assertion.observed))
    if old.test in old.attempt.trace.touching and old.quoted == new.quoted and calls:
        return new.assertion.relation is not Relation.RAISES
    return _nearness(new) < _nearness(old)


def _is_mock(seen: Seen) -> bool:
    """Whether it observes a call to a mock."""
    return bool(re.match(r"[\w.]*(Mock|create_autospec)\(.*\)$", seen.assertion.observed_text))


def _nearness(seen: Seen) -> int:
    """2 if it names something of the subject, 0 if only the standard library, and otherwise 1."""
    return 2 if seen.subject_names else int(not seen.attempt.is_standard(seen.assertion.observed))
