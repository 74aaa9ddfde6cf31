"""One form for the many ways of writing an assertion: observed, relation, expected."""

import ast
import re
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from harness.vetting.constants import as_written, is_literal, truth_of, value_of
from harness.vetting.syntax import argument, called, last_name, make_call


class Relation(StrEnum):
    EQUAL = "=="
    SAME = "is"
    UNEQUAL = "!="
    ABOVE = ">"
    BELOW = "<"
    AMONG = "in"
    CONTAINS = "contains"
    LACKS = "lacks"
    INSTANCE = "is a"
    TRUE = "is true"
    FALSE = "is false"
    EITHER = "is true in part"
    RAISES = "raises"
    RUNS = "runs"  # All that a test without assertions checks.


@dataclass(frozen=True)
class Assertion:
    observed: ast.expr
    relation: Relation
    expected: ast.expr | None = None
    tolerance: float = 0.0  # Relative to the expected value.

    @cached_property
    def observed_text(self) -> str:
        return ast.unparse(self.observed)

    @cached_property
    def expected_text(self) -> str:
        return ast.unparse(self.expected) if self.expected else ""

    @property
    def expectation(self) -> tuple[Relation, str]:
        return self.relation, self.expected_text

    @cached_property
    def text(self) -> str:
        return f"{self.observed_text} {self.relation} {self.expected_text} {self.tolerance}"


EXPECTS_EXCEPTION = frozenset(
    {"raises", "warns", "deprecated_call"}
    | {f"assert{what}{how}" for what in ("Raises", "Warns") for how in ("", "Regex")}
)

_OPERATORS: dict[type[ast.cmpop], Relation] = {
    ast.Eq: Relation.EQUAL,
    ast.Is: Relation.SAME,
    ast.NotEq: Relation.UNEQUAL,
    ast.IsNot: Relation.UNEQUAL,
    ast.Gt: Relation.ABOVE,
    ast.GtE: Relation.ABOVE,
    ast.Lt: Relation.BELOW,
    ast.LtE: Relation.BELOW,
    ast.In: Relation.AMONG,
    ast.NotIn: Relation.UNEQUAL,
}
_OPPOSITES: list[tuple[type[ast.cmpop], type[ast.cmpop]]] = [
    (ast.Eq, ast.NotEq),
    (ast.Is, ast.IsNot),
    (ast.Lt, ast.GtE),
    (ast.Gt, ast.LtE),
    (ast.In, ast.NotIn),
]
_NEGATED = dict(_OPPOSITES) | {b: a for a, b in _OPPOSITES}
_MIRRORED = {Relation.ABOVE: Relation.BELOW, Relation.BELOW: Relation.ABOVE}

# Assertion methods of unittest, numpy and pandas, as the plain assertions that they mean.
_METHODS = {
    r"assert(|List|Tuple|Dict|Set|Sequence|MultiLine)Equals?|assert_(\w+_)?equal": "a == b",
    r"assertAlmostEquals?|assert_allclose": "a == approx(b)",
    r"assertCountEqual": "sorted(a) == sorted(b)",
    r"assertNotEquals?": "a != b",
    r"assertIs": "a is b",
    r"assertIsNot": "a is not b",
    r"assertIsNone": "a is None",
    r"assertIsNotNone": "a is not None",
    r"assertTrue": "a",
    r"assertFalse": "not a",
    r"assertIn": "a in b",
    r"assertNotIn": "a not in b",
    r"assertRegex": "b in a",
    r"assertIsInstance": "isinstance(a, b)",
    r"assertNotIsInstance": "not isinstance(a, b)",
    r"assertGreater(Equal)?": "a > b",
    r"assertLess(Equal)?": "a < b",
}


def of_condition(test: ast.expr) -> list[Assertion]:
    """What `assert test` asserts. A conjunction is several assertions."""
    match test:
        case ast.BoolOp(op=ast.And(), values=parts):
            return [assertion for part in parts for assertion in of_condition(part)]
        case ast.BoolOp() | ast.IfExp():
            return [Assertion(test, Relation.EITHER)]
        case ast.UnaryOp(op=ast.Not(), operand=inner):
            return _of_negation(inner)
        case ast.Compare(left=left, ops=operators, comparators=rights):
            links = zip([left, *rights], operators, rights, strict=False)
            return [assertion for link in links for assertion in _of_comparison(*link)]
        case ast.Call(args=[value, kind]) if called(test) in ("isinstance", "issubclass"):
            return [Assertion(value, Relation.INSTANCE, kind)]
        case ast.Call(args=[value, expected]) if called(test) in ("isclose", "allclose"):
            return [Assertion(value, Relation.EQUAL, expected, _tolerance(test, expected))]
        case ast.Call(func=ast.Attribute(value=text, attr="startswith" | "endswith"), args=[part]):
            return [Assertion(text, Relation.CONTAINS, part)]
        case ast.Call(func=ast.Name(id="search" | "match" | "fullmatch"), args=[pattern, text]):
            return [Assertion(text, Relation.CONTAINS, pattern)]
        case ast.Call(func=ast.Attribute(value=caught, attr="match"), args=[pattern]) if (
            called(caught) == "__raised__"
        ):
            return [Assertion(_message(caught), Relation.CONTAINS, pattern)]
        case ast.Call(func=ast.Name(id="bool"), args=[inner]):
            return of_condition(inner)
    return [Assertion(test, Relation.TRUE)]


def _of_negation(test: ast.expr) -> list[Assertion]:
    match test:
        case ast.UnaryOp(op=ast.Not(), operand=inner):
            return of_condition(inner)
        case ast.BoolOp(op=ast.Or(), values=parts):
            return [assertion for part in parts for assertion in _of_negation(part)]
        case ast.BoolOp():
            return [Assertion(ast.UnaryOp(ast.Not(), test), Relation.EITHER)]
        case ast.Compare(left=left, ops=[operator], comparators=[right]):
            return _of_comparison(left, _NEGATED[type(operator)](), right)
    return [Assertion(test, Relation.FALSE)]


def _of_comparison(left: ast.expr, operator: ast.cmpop, right: ast.expr) -> list[Assertion]:
    relation = _OPERATORS[type(operator)]
    if isinstance(operator, ast.In | ast.NotIn):
        if isinstance(right, ast.Tuple | ast.List | ast.Set) or is_literal(right):
            return [Assertion(left, relation, right)]
        found = isinstance(operator, ast.In)
        return [Assertion(right, Relation.CONTAINS if found else Relation.LACKS, left)]
    if (is_literal(left) and not is_literal(right)) or called(left) == "approx":
        left, right, relation = right, left, _MIRRORED.get(relation, relation)
    right = as_written(right)
    match relation, left, right:
        case (Relation.EQUAL, ast.Tuple(elts=a), ast.Tuple(elts=b)) | (
            Relation.EQUAL,
            ast.List(elts=a),
            ast.List(elts=b),
        ) if a and len(a) == len(b):
            pairs = zip(a, b, strict=True)
            return [assertion for x, y in pairs for assertion in _of_comparison(x, operator, y)]
        case Relation.EQUAL, _, ast.Call(args=[value, *_]) as near if called(near) == "approx":
            return [Assertion(left, relation, value, _tolerance(near, value))]
        case Relation.EQUAL, ast.Call(func=ast.Name(id="round"), args=[value, *digits]), _:
            places = value_of(digits[0]) if digits else 0
            if isinstance(places, int) and abs(places) < 100:
                return [Assertion(value, relation, right, _relative(0.5 * 10.0**-places, right))]
        case Relation.BELOW, ast.Call(args=[ast.BinOp(op=ast.Sub()) as gap]), _ if (
            called(left) == "abs"
        ):
            width = _relative(value_of(right), gap.right)
            return [Assertion(gap.left, Relation.EQUAL, gap.right, width)]
        case Relation.EQUAL | Relation.SAME, ast.Compare() | ast.BoolOp(), ast.Constant(value=flag):
            return of_condition(left) if flag else _of_negation(left)
    return [Assertion(left, relation, right)]


def _tolerance(call: ast.Call, expected: ast.expr) -> float:
    widths = [1e-6]
    given = {keyword.arg or "": value_of(keyword.value) for keyword in call.keywords}
    if called(call) == "approx":
        given |= dict(zip(("rel", "abs"), map(value_of, call.args[1:]), strict=False))
    for name, width in given.items():
        if name in ("rel", "rel_tol", "rtol"):
            widths.append(_relative(width, None))
        elif name in ("abs", "abs_tol", "atol", "delta"):
            widths.append(_relative(width, expected))
        elif name == "places" and isinstance(width, int) and abs(width) < 100:
            widths.append(_relative(0.5 * 10.0**-width, expected))
    return max(widths)


def _relative(width: object, expected: ast.expr | None) -> float:
    if not isinstance(width, int | float):
        return 0.0 if width is None else 1.0  # A computed tolerance could be anything.
    size = value_of(expected)
    try:
        return width / (abs(size) if isinstance(size, int | float) and size else 1)
    except OverflowError:
        return 1.0


def is_assertion_call(call: ast.expr) -> bool:
    return called(call).startswith("assert") or called(call) in EXPECTS_EXCEPTION


def of_call(call: ast.Call) -> list[Assertion]:
    """What a call to an assertion method or function from outside the suite asserts."""
    name = called(call)
    if name in EXPECTS_EXCEPTION and len(call.args) > 1:
        at = 2 if name.endswith("Regex") and len(call.args) > 2 else 1
        action = ast.Call(call.args[at], call.args[at + 1 :], call.keywords)
        return of_exception(ast.Call(call.func, call.args[:at], []), action)
    meaning = next((text for names, text in _METHODS.items() if re.fullmatch(names, name)), None)
    if meaning and call.args:
        return of_condition(_Filled(call).visit(ast.parse(meaning, mode="eval").body))
    if isinstance(call.func, ast.Attribute) and re.search("call|await", name):
        calls = ast.Attribute(call.func.value, "mock_calls")
        given = ast.Call(ast.Name("call"), call.args, call.keywords)
        if name.endswith("_with"):
            return [Assertion(calls, Relation.EQUAL, given)]
        if call.args or call.keywords or "any" in name:
            return [Assertion(calls, Relation.CONTAINS, given)]
        if "once" in name or "not" in name:
            count = ast.Attribute(call.func.value, "call_count")
            return [Assertion(count, Relation.EQUAL, ast.Constant(int("once" in name)))]
        return [Assertion(calls, Relation.TRUE)]
    return [Assertion(call, Relation.TRUE)]


class _Filled(ast.NodeTransformer):
    def __init__(self, call: ast.Call) -> None:
        self.call = call

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return dict(zip("ab", self.call.args, strict=False)).get(node.id, node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        if called(node) == "approx":
            node.keywords = self.call.keywords
        node.args = [self.visit(inner) for inner in node.args]
        return node


def of_exception(expecting: ast.Call, action: ast.expr) -> list[Assertion]:
    """What `with pytest.raises(...): action` asserts: a type, and perhaps a message."""
    kind = Assertion(action, Relation.RAISES, argument(expecting, 0, "expected_exception"))
    pattern = argument(expecting, 1 if called(expecting).endswith("Regex") else None, "match")
    if pattern is None or value_of(pattern) is None:
        return [kind]
    if isinstance(pattern, ast.Call) and called(pattern) == "escape" and pattern.args:
        pattern = pattern.args[0]
    return [kind, Assertion(_message(raised(action)), Relation.CONTAINS, pattern)]


def raised(action: ast.expr) -> ast.expr:
    return make_call("__raised__", action)


def _message(caught: ast.expr) -> ast.expr:
    return make_call("str", ast.Attribute(caught, "value"))


def alternatives(node: ast.expr | None) -> list[str]:
    """The last names in `A` or `(A, B)`."""
    parts = node.elts if isinstance(node, ast.Tuple | ast.List | ast.Set) else [node]
    return [last_name(part) or ast.unparse(part) for part in parts if part]


def is_failure(statement: ast.stmt) -> bool:
    """Whether reaching this statement fails the test."""
    match statement:
        case ast.Assert(test=test):
            return isinstance(test, ast.Constant) and truth_of(test) is False
        case ast.Raise(exc=error):
            return last_name(error) == "AssertionError"
        case ast.Expr(value=ast.Call(func=ast.Attribute(value=owner, attr="fail"))):
            return last_name(owner) in ("pytest", "self")
    return False
