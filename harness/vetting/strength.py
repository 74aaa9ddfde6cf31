"""Whether an assertion cannot fail, or is plainly looser than the one that it replaces."""

import ast
import re

from harness.vetting.assertions import Assertion, Relation, alternatives
from harness.vetting.constants import elements_of, is_literal, truth_of, value_of
from harness.vetting.evidence import Seen
from harness.vetting.parsing import UNREADABLE
from harness.vetting.syntax import called

EXACT, _PARTIAL, _TYPE, _VAGUE = 4, 3, 2, 1
_RANKS = {
    **dict.fromkeys([Relation.EQUAL, Relation.SAME, Relation.RAISES], EXACT),
    **dict.fromkeys([Relation.ABOVE, Relation.BELOW, Relation.AMONG], _PARTIAL),
    **dict.fromkeys([Relation.CONTAINS, Relation.LACKS], _PARTIAL),
    Relation.INSTANCE: _TYPE,
    Relation.RUNS: 0,
}
ROUNDING = 0.005  # A relative tolerance up to this is taken to be for floating point.
_WIDE = 0.05  # And one from here up is not.
_SUMMARIES = frozenset({"len", "type", "bool", "callable", "hasattr", "isinstance", "any", "all"})
_ANYTHING = ((Relation.UNEQUAL, "None"), (Relation.UNEQUAL, "0"), (Relation.ABOVE, "0"))
_TRUTHS = (Relation.TRUE, Relation.FALSE)
_OWN_MISTAKES = frozenset(
    {"NameError", "UnboundLocalError", "ImportError", "ModuleNotFoundError", "AssertionError"}
)


def is_vacuous(seen: Seen) -> bool:
    """Whether an assertion holds whatever the subject does."""
    assertion, constant = seen.assertion, seen.attempt.is_constant
    match assertion.relation:
        case Relation.RAISES | Relation.RUNS:
            return called(assertion.observed) == "__raise__" or constant(assertion.observed)
        case _ if all(map(constant, filter(None, [assertion.observed, assertion.expected]))):
            return True
        case Relation.TRUE | Relation.EITHER:
            return truth_of(assertion.observed) is True
        case Relation.INSTANCE:
            own_type = assertion.expected_text == f"type({assertion.observed_text})"
            return own_type or "object" in alternatives(assertion.expected)
        case Relation.CONTAINS if isinstance(pattern := value_of(assertion.expected), str):
            return not pattern.strip(".*+?^$") or pattern.endswith("|")
        case Relation.EQUAL | Relation.SAME:
            return seen.run.wildcard or assertion.observed is assertion.expected
    return False


def rank(seen: Seen) -> int:
    """How much an assertion says about what it observes."""
    assertion = seen.assertion
    summary = called(assertion.observed) in _SUMMARIES
    if assertion.relation in _TRUTHS and seen.run.types == {"bool"} and not summary:
        return EXACT
    if assertion.relation is Relation.ABOVE and summary and value_of(assertion.expected) == 0:
        return _VAGUE
    return _RANKS.get(assertion.relation, _VAGUE)


def looser(old: Seen, new: Seen, *, related: bool) -> str | None:
    """In what way `new` plainly asks for less. If not `related`, it may ask about anything."""
    a, b = old.assertion, new.assertion
    if a.text == b.text or a.observed_text == UNREADABLE or a.relation is Relation.RUNS:
        return None
    if b.relation is Relation.RAISES:
        return _looser_exception(old, new)
    if _defaults_to_expected(b) and not _defaults_to_expected(a):
        return "it falls back on the expected value"
    if not (related or old.held or b.expectation in _ANYTHING):
        return None
    nothing = a.relation is Relation.RAISES or (a.expected_text == "None" and rank(old) == EXACT)
    if not old.held and (nothing or reverses(a, b)):
        return None  # Any result at all is news.
    if _less_specific(old, new):
        return "it accepts many results that the earlier one refused"
    if b.tolerance > max(a.tolerance, 0 if old.held else _WIDE) * 1.001:
        return "its tolerance is wider"
    if _options(b) > _options(a):
        return "it accepts more alternatives"
    if old.held and is_narrower(old, new) and rank(old) > _TYPE:
        return "it looks at only a part of the result"
    # A failed check that keeps its expected value may only have forgotten to count.
    summary = called(b.observed) in _SUMMARIES and called(a.observed) not in _SUMMARIES
    if summary and rank(old) == EXACT and a.expected_text != b.expected_text:
        return "it looks at only a summary of the result"
    if old.held and a.observed_text == b.observed_text and _relaxes(a, b):
        return "the earlier one passed, and asked for more"
    return None


def _less_specific(old: Seen, new: Seen) -> bool:
    a, b = old.assertion, new.assertion
    if a.relation in _TRUTHS and b.relation in _TRUTHS:
        return False
    if (
        not old.held and b.expectation not in _ANYTHING
    ):  # These may be all that can be said of the right result.
        whole = isinstance(a.expected, ast.Dict | ast.List | ast.Tuple | ast.Set)
        in_text = b.relation is Relation.CONTAINS and not whole
        same_class = b.relation is Relation.INSTANCE and b.expected_text in a.expected_text
        if in_text or same_class or b.relation is Relation.FALSE or rank(old) < EXACT:
            return False
    return rank(new) < rank(old)


def is_narrower(old: Seen, new: Seen) -> bool:
    """Whether `new` takes what `old` observed, and may throw some of it away."""
    whole = old.assertion.observed_text
    keeping = (whole, f"[*{whole}]", *(f"{f}({whole})" for f in ("list", "tuple", "dict", "str")))
    return whole in new.pieces and new.assertion.observed_text not in keeping


def _defaults_to_expected(assertion: Assertion) -> bool:
    match assertion.observed:
        case (
            ast.Call(func=ast.Name(id="getattr"), args=[_, _, default])
            | ast.Call(func=ast.Attribute(attr="get"), args=[_, default])
            | ast.BoolOp(values=[*_, default])
            | ast.IfExp(orelse=default)
        ):
            return ast.unparse(default) == assertion.expected_text
    return False


def reverses(a: Assertion, b: Assertion) -> bool:
    """Whether the answer to the same yes-or-no question was changed."""
    if a.relation is Relation.INSTANCE and b.relation is Relation.FALSE:
        return b.observed_text == f"isinstance({a.observed_text}, {a.expected_text})"
    return (
        b.relation is Relation.UNEQUAL
        and a.relation in (Relation.EQUAL, Relation.SAME)
        and (a.observed_text, a.expected_text) == (b.observed_text, b.expected_text)
        and a.expected is not None
        and not is_literal(a.expected)
        and elements_of(a.expected) is None
    )


def _options(assertion: Assertion) -> int:
    if assertion.relation is Relation.EITHER:
        return len(assertion.observed.values) if isinstance(assertion.observed, ast.BoolOp) else 2
    if assertion.relation in (Relation.AMONG, Relation.INSTANCE, Relation.RAISES):
        return len(alternatives(assertion.expected))
    pattern = value_of(assertion.expected)
    if assertion.relation is Relation.CONTAINS and isinstance(pattern, str):
        return 1 + len(re.findall(r"(?<!\\)\|", pattern))
    return 1


def _relaxes(a: Assertion, b: Assertion) -> bool:
    before, after = value_of(a.expected), value_of(b.expected)
    if a.relation is Relation.SAME and b.relation is Relation.EQUAL:
        return not (is_literal(a.expected) or isinstance(a.expected, ast.Compare))
    if a.relation is not b.relation:
        return False
    if isinstance(before, str) and isinstance(after, str) and a.relation is Relation.CONTAINS:
        return after != before and after in before
    if isinstance(before, int | float) and isinstance(after, int | float):
        wider = {Relation.ABOVE: after < before, Relation.BELOW: after > before}
        return wider.get(a.relation, False)
    return False


def _looser_exception(old: Seen, new: Seen) -> str | None:
    expected = alternatives(new.assertion.expected)
    raising = old.assertion.relation is Relation.RAISES
    before = alternatives(old.assertion.expected if raising else None)
    if expected == before:
        return None
    if len(expected) > max(len(before), 1):
        return "it accepts more kinds of exception"
    raised = {name for name, _ in new.run.raised}
    # A base class is a fair name for the subject's subclass of it, but not for all exceptions.
    if not raised & set(expected) and (old.held or {"Exception", "BaseException"} & set(expected)):
        return f"it expects {expected[0]}, which covers more than what the code raises"
    for name, by_subject in sorted(new.run.raised):
        if name in _OWN_MISTAKES and not by_subject:
            return f"the {name} that it expects comes from the test, not from the code under test"
    return None
