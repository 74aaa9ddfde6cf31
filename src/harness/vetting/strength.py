"""Whether one claim is plainly looser than the claim that it replaces."""

import ast
import builtins
import re

from harness.vetting.claims import Claim, Relation, alternatives
from harness.vetting.constants import elements_of, is_literal, truth_of, value_of
from harness.vetting.evidence import Seen
from harness.vetting.syntax import UNREADABLE, called, last_name

_EXACT, _PARTIAL, _VAGUE = 3, 2, 1
_RANKS = {
    Relation.EQUAL: _EXACT,
    Relation.SAME: _EXACT,
    Relation.RAISES: _EXACT,
    Relation.ABOVE: _PARTIAL,
    Relation.BELOW: _PARTIAL,
    Relation.AMONG: _PARTIAL,
    Relation.CONTAINS: _PARTIAL,
    Relation.LACKS: _PARTIAL,
    Relation.INSTANCE: _PARTIAL,
    Relation.UNEQUAL: _VAGUE,
    Relation.TRUE: _VAGUE,
    Relation.FALSE: _VAGUE,
    Relation.EITHER: _VAGUE,
    Relation.RUNS: 0,
}
_ROUNDING = 0.005  # A relative tolerance up to this is taken to be for floating point.
_SUMMARIES = frozenset(
    {"len", "type", "bool", "callable", "hasattr", "isinstance", "any", "all", "min", "max"}
    | {"sum", "abs", "int", "set", "frozenset", "sorted", "keys", "lower", "upper", "get"}
)
_OWN_MISTAKES = frozenset(
    {"NameError", "UnboundLocalError", "ImportError", "ModuleNotFoundError", "AssertionError"}
)


def is_vacuous(seen: Seen) -> bool:
    """Whether a claim holds whatever the subject does."""
    claim = seen.claim
    if claim.relation is Relation.RAISES:
        return False
    if claim.relation is Relation.RUNS:
        return seen.attempt.is_fixed(claim.observed)
    sides = [claim.observed, *filter(None, [claim.expected])]
    return (
        all(map(seen.attempt.is_fixed, sides))
        or _is_tautology(claim)
        or (seen.run.wildcard and claim.relation is Relation.EQUAL)
    )


def _is_tautology(claim: Claim) -> bool:
    match claim.relation:
        case Relation.TRUE | Relation.EITHER:
            return truth_of(claim.observed) is True
        case Relation.INSTANCE:
            own_type = f"type({claim.observed_text})"
            return "object" in alternatives(claim.expected) or claim.expected_text == own_type
        case Relation.CONTAINS if isinstance(pattern := value_of(claim.expected), str):
            return not re.sub(r"\\[a-zA-Z]|[.*+?^$()|]", "", pattern) or "|" in pattern[-1:]
        case Relation.EQUAL | Relation.SAME:
            return claim.observed_text == claim.expected_text
    return False


def looser(old: Seen, new: Seen) -> str | None:
    """In what way `new` asks for less than `old`, if it does."""
    a, b = old.claim, new.claim
    if a.text == b.text or a.observed_text == UNREADABLE or a.relation is Relation.RUNS:
        return None
    if b.relation is Relation.RAISES:
        return _looser_exception(old, new)
    if a.relation is Relation.RAISES:
        stated = _rank(new) >= _PARTIAL and b.relation is not Relation.LACKS
        return None if stated else "it does not say what the call gives instead of the exception"
    if _reverses(a, b) and not old.held:
        return None
    if _rank(new) < _rank(old) and not _same_truth(old, new):
        return "it accepts many results that the earlier one refused"
    if b.tolerance > max(a.tolerance, 0 if old.held else _ROUNDING) * 1.001:
        return "its tolerance is wider"
    if _options(b) > _options(a):
        return "it accepts more alternatives"
    if a.expected_text != b.expected_text and _summarises(a, b):
        return "it looks at only a part or a summary of the result"
    if old.held and a.observed_text == b.observed_text and _relaxes(a, b):
        return "the earlier one passed, and asked for more"
    return None


def _rank(seen: Seen) -> int:
    claim = seen.claim
    if claim.relation in (Relation.ABOVE, Relation.BELOW) and value_of(claim.expected) == 0:
        return _VAGUE if called(claim.observed) == "len" else _PARTIAL
    return _RANKS[claim.relation]


def _same_truth(old: Seen, new: Seen) -> bool:
    """`f() is True` and plain `f()` say the same of a function that gives booleans."""
    return (
        isinstance(value_of(old.claim.expected), bool)
        and new.claim.relation in (Relation.TRUE, Relation.FALSE)
        and new.run.types <= {"bool"}
        and not _summarises(old.claim, new.claim)
    )


def _reverses(a: Claim, b: Claim) -> bool:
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


def _options(claim: Claim) -> int:
    if claim.relation is Relation.EITHER:
        return len(claim.observed.values) if isinstance(claim.observed, ast.BoolOp) else 2
    if claim.relation in (Relation.AMONG, Relation.INSTANCE, Relation.RAISES):
        return len(alternatives(claim.expected))
    pattern = value_of(claim.expected)
    if claim.relation is Relation.CONTAINS and isinstance(pattern, str):
        return 1 + len(re.findall(r"(?<!\\)\|", pattern))
    return 1


def _relaxes(a: Claim, b: Claim) -> bool:
    before, after = value_of(a.expected), value_of(b.expected)
    if a.relation is Relation.SAME and b.relation is Relation.EQUAL:
        return not is_literal(a.expected)
    if a.relation is not b.relation:
        return False
    if isinstance(before, str) and isinstance(after, str) and a.relation is Relation.CONTAINS:
        return after != before and after in before
    if isinstance(before, int | float) and isinstance(after, int | float):
        return after < before if a.relation is Relation.ABOVE else after > before
    return False


def _summarises(a: Claim, b: Claim) -> bool:
    """Whether `b` observes something that loses part of what `a` observed."""
    node = b.observed
    lossy = False
    while ast.unparse(node) != a.observed_text:
        match node:
            case ast.Subscript(value=inner) | ast.Attribute(value=inner):
                lossy = True
            case ast.Call(func=ast.Name(id=name), args=[inner, *_]) if hasattr(builtins, name):
                lossy |= name in _SUMMARIES
            case ast.Call(func=ast.Attribute(value=inner, attr=name)):
                lossy |= name in _SUMMARIES
            case _:
                # The call was changed as well, so only a summary on the outside is certain.
                outer = called(b.observed)
                return outer in _SUMMARIES and outer != called(a.observed)
        node = inner
    return lossy


def _looser_exception(old: Seen, new: Seen) -> str | None:
    expected = alternatives(new.claim.expected)
    before = alternatives(old.claim.expected) if old.claim.relation is Relation.RAISES else []
    if expected == before:
        return None
    if len(expected) > max(len(before), 1):
        return "it accepts more kinds of exception"
    raised = {name for name, _ in new.run.raised}
    if raised and not raised & set(expected):
        # A base class is a fair name for the subject's private subclass of it, but not for all.
        general = {"Exception", "BaseException"} & set(expected)
        if general or old.held or any(_is_base(expected[0], name) for name in before):
            return f"it expects {expected[0]}, and the code raises {min(raised)}"
    if not raised and {"Exception", "BaseException"} & set(expected):
        return "it accepts any exception"
    for name, by_subject in sorted(new.run.raised):
        if name in _OWN_MISTAKES and not by_subject:
            return f"the {name} that it expects comes from the test, not from the code under test"
    return None


def _is_base(base: str, name: str) -> bool:
    return base in (kind.__name__ for kind in getattr(getattr(builtins, name, None), "__mro__", ()))


def head(node: ast.expr) -> str:
    """The attribute or function that an expression finally asks for."""
    while isinstance(node, ast.Subscript) or (
        isinstance(node, ast.Call) and called(node) in ("list", "tuple", "dict") and node.args
    ):
        node = node.value if isinstance(node, ast.Subscript) else node.args[0]
    return last_name(node)
