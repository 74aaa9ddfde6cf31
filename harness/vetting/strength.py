"""Whether one claim is plainly looser than the claim that it replaces."""

import ast
import builtins
import re
from math import inf

from harness.vetting.assertions import Assertion, Relation, alternatives
from harness.vetting.constants import elements_of, is_literal, truth_of, value_of
from harness.vetting.evidence import Seen
from harness.vetting.syntax import UNREADABLE, called, last_name

_EXACT, _PARTIAL, _TYPE, _VAGUE = 4, 3, 2, 1
_RANKS = {
    Relation.EQUAL: _EXACT,
    Relation.SAME: _EXACT,
    Relation.RAISES: _EXACT,
    Relation.ABOVE: _PARTIAL,
    Relation.BELOW: _PARTIAL,
    Relation.AMONG: _PARTIAL,
    Relation.CONTAINS: _PARTIAL,
    Relation.LACKS: _PARTIAL,
    Relation.INSTANCE: _TYPE,
    Relation.UNEQUAL: _VAGUE,
    Relation.TRUE: _VAGUE,
    Relation.FALSE: _VAGUE,
    Relation.EITHER: _VAGUE,
    Relation.RUNS: 0,
}
_ROUNDING = 0.005  # A relative tolerance up to this is taken to be for floating point.
_FEWEST_LETTERS = 3
_SUMMARIES = frozenset(
    {"len", "type", "bool", "callable", "hasattr", "isinstance", "any", "all", "min", "max"}
    | {"sum", "abs", "int", "set", "frozenset", "sorted", "filter"}
)
_SUMMARY_METHODS = frozenset({"keys", "values", "get", "count", "lower", "upper"})
_OWN_MISTAKES = frozenset(
    {"NameError", "UnboundLocalError", "ImportError", "ModuleNotFoundError", "AssertionError"}
)


def is_vacuous(seen: Seen) -> bool:
    """Whether a claim holds whatever the subject does."""
    assertion = seen.assertion
    if assertion.relation is Relation.RAISES:
        return called(assertion.observed) == "__raise__" or seen.attempt.is_constant(
            assertion.observed
        )
    if assertion.relation is Relation.RUNS:
        return seen.attempt.is_constant(assertion.observed)
    sides = [assertion.observed, *filter(None, [assertion.expected])]
    return (
        all(map(seen.attempt.is_constant, sides))
        or _is_tautology(assertion)
        or (seen.run.wildcard and assertion.relation is Relation.EQUAL)
    )


def _is_tautology(assertion: Assertion) -> bool:
    match assertion.relation:
        case Relation.TRUE | Relation.EITHER:
            return truth_of(assertion.observed) is True
        case Relation.INSTANCE:
            own_type = f"type({assertion.observed_text})"
            return (
                "object" in alternatives(assertion.expected) or assertion.expected_text == own_type
            )
        case Relation.CONTAINS if isinstance(pattern := value_of(assertion.expected), str):
            return not pattern.strip(".*+?^$") or pattern.endswith("|")
        case Relation.EQUAL | Relation.SAME:
            return assertion.observed_text == assertion.expected_text
    return False


def looser(old: Seen, new: Seen) -> str | None:
    """In what way `new` asks for less than `old`, if it does."""
    a, b = old.assertion, new.assertion
    if a.text == b.text or a.observed_text == UNREADABLE or a.relation is Relation.RUNS:
        return None
    if b.relation is Relation.RAISES:
        return _looser_exception(old, new)
    if a.relation is Relation.RAISES:
        stated = _rank(new) >= _TYPE and b.relation is not Relation.LACKS
        return None if stated else "it does not say what the call gives instead of the exception"
    if reverses(a, b) and not old.held:
        return None
    if _less_specific(old, new):
        return "it accepts many results that the earlier one refused"
    if b.tolerance > max(a.tolerance, 0 if old.held else _ROUNDING) * 1.001:
        return "its tolerance is wider"
    if _options(b) > _options(a):
        return "it accepts more alternatives"
    # A failed check that keeps its expected value may only have forgotten to sort or count.
    mended = a.expected_text == b.expected_text and not old.held
    if not mended and _rank(old) > _TYPE and _summarises(a, b):
        return "it looks at only a part or a summary of the result"
    if _defaults_to_expected(b) and not _defaults_to_expected(a):
        return "it falls back on the expected value"
    if _letters(new) < _FEWEST_LETTERS <= _letters(old) / 2 < inf:
        return "almost any text contains what it looks for"
    if old.held and a.observed_text == b.observed_text and _relaxes(a, b):
        return "the earlier one passed, and asked for more"
    return None


def _rank(seen: Seen) -> int:
    assertion = seen.assertion
    if assertion.relation in (Relation.ABOVE, Relation.BELOW) and value_of(assertion.expected) == 0:
        return _VAGUE if called(assertion.observed) == "len" else _PARTIAL
    return _RANKS[assertion.relation]


def _less_specific(old: Seen, new: Seen) -> bool:
    a, b = old.assertion, new.assertion
    truths = (Relation.TRUE, Relation.FALSE)
    if b.relation in truths and isinstance(value_of(a.expected), bool):
        # `f() is True` and plain `f()` say the same of a function that gives booleans.
        return not new.run.types <= {"bool"} or _summarises(a, b)
    if a.relation in truths and b.relation not in truths and _rank(new) < _EXACT:
        return _rank(new) == _VAGUE or "bool" in new.run.types
    return _rank(new) < _rank(old)


def _defaults_to_expected(assertion: Assertion) -> bool:
    match assertion.observed:
        case (
            ast.Call(func=ast.Name(id="getattr"), args=[_, _, default])
            | ast.Call(func=ast.Attribute(attr="get"), args=[_, default])
        ):
            return ast.unparse(default) == assertion.expected_text
        case ast.BoolOp(values=[*_, default]) | ast.IfExp(orelse=default):
            return ast.unparse(default) == assertion.expected_text
    return False


def _letters(seen: Seen) -> float:
    """How much of a text a claim spells out, when it looks for one in another."""
    pattern = value_of(seen.assertion.expected)
    in_text = seen.assertion.relation is Relation.CONTAINS and seen.run.types <= {"str"}
    return len(_literal_part(pattern)) if in_text and isinstance(pattern, str) else inf


def _literal_part(pattern: str) -> str:
    return re.sub(r"\\[a-zA-Z]|[.*+?^$()|]", "", pattern)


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
        return {Relation.ABOVE: after < before, Relation.BELOW: after > before}.get(
            a.relation, False
        )
    return False


def _summarises(a: Assertion, b: Assertion) -> bool:
    """Whether `b` observes something that loses part of what `a` observed."""
    has_parts = not isinstance(value_of(a.expected), int | float)
    if has_parts and isinstance(b.observed, ast.Attribute):
        return ast.unparse(b.observed.value) == a.observed_text
    return _losses(b.observed, has_parts) > _losses(a.observed, has_parts)


def _losses(node: ast.expr, has_parts: bool) -> int:
    """How many of the last steps of an expression throw information away."""
    match node:
        case ast.Subscript(value=inner):
            return has_parts + _losses(inner, has_parts)
        case ast.Call(func=ast.Name(id=name), args=[inner, *_]) if hasattr(builtins, name):
            return (name in _SUMMARIES) + _losses(inner, has_parts)
        case ast.Call(func=ast.Attribute(value=inner, attr=name)) if name in _SUMMARY_METHODS:
            return 1 + _losses(inner, has_parts)
        case ast.ListComp() | ast.SetComp() | ast.DictComp() | ast.GeneratorExp():
            return sum(len(loop.ifs) for loop in node.generators)
    return 0


def _looser_exception(old: Seen, new: Seen) -> str | None:
    expected = alternatives(new.assertion.expected)
    before = (
        alternatives(old.assertion.expected) if old.assertion.relation is Relation.RAISES else []
    )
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
