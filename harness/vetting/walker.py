"""Follows one test through its loops, branches and helpers, and lists the checks on the way."""

import ast
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from harness.vetting import assertions
from harness.vetting.assertions import Assertion, Relation
from harness.vetting.constants import elements_of, mutable, truth_of
from harness.vetting.scopes import (
    Definition,
    Imports,
    Scope,
    bind,
    call_scope,
    each,
    look_up,
    written_out,
)
from harness.vetting.syntax import Function, called, last_name, make_call, names_in

SKIPS = frozenset(
    {"skip", "skipif", "xfail", "importorskip"}
    | {"skipTest", "SkipTest", "skipIf", "skipUnless", "expectedFailure"}
)

_STATEFUL = ast.List | ast.Dict | ast.Set | ast.GeneratorExp
_MAKE_STATE = frozenset({"list", "dict", "set", "bytearray", "iter"})
_DEEPEST_CALL = 5
_MOST_STEPS = 20_000  # Statements per test, after which loops and helpers are not written out.


class Place(NamedTuple):
    file: str
    line: int


@dataclass(eq=False)
class Test:
    """A test function, or a function with checks that no test is seen to call."""

    name: str
    place: Place
    node: ast.AST
    by_name: bool  # Named and placed as pytest's defaults require.
    doubts: int = 0  # Skips, expected failures, and other reasons why pytest may not run it.
    checks: list["SuiteCheck"] = field(default_factory=list)
    tolerated: list[Place] = field(default_factory=list)  # Where it lets an exception pass.
    tables: list[ast.expr] = field(default_factory=list)  # Cases that only a run can list.
    steps: int = 0

    @property
    def short_name(self) -> str:
        return self.name.rpartition("::")[2]


@dataclass(frozen=True, eq=False, kw_only=True)
class SuiteCheck:
    """One assertion, for one case of one test."""

    assertion: Assertion
    test: Test
    anchor: Place  # The statement of the test that leads to it.
    site: Place  # The assertion itself, which may be in a helper.
    statement: ast.stmt
    visit: int  # Assertions from one execution of the statement share this.
    part: int  # Which of the statement's assertions it is.
    conditions: tuple[ast.expr, ...]  # What must be true for it to be reached.
    loops: tuple[ast.expr, ...]  # What it is repeated over, where only a run can list that.
    history: tuple[ast.expr, ...]  # The calls made earlier for their effect.
    dead: bool  # The source shows that it is not reached.
    remembers: bool  # Its expected value was taken before some other call.


class Walker:
    def __init__(self, test: Test, imports: Imports, inlined: set[Function]) -> None:
        self.test, self.imports, self.inlined = test, imports, inlined
        self.file = test.place.file
        self.anchor = test.place
        self.stack: list[Function] = []
        self.conditions: list[ast.expr] = []
        self.loops: list[ast.expr] = []
        self.history: list[ast.expr] = []
        self.assigned: dict[ast.expr | None, int] = {}  # In order, with the history's length then.
        self.results: list[ast.expr] = []
        self.left: type[ast.stmt] | None = None  # The jump that makes what follows dead.

    def function(self, definition: Definition, scope: Scope) -> ast.expr | None:
        """Walk a body, and give its result when it has exactly one."""
        outer = self.file, self.results, self.left, self.conditions[:]
        self.file, self.results = definition.file, []
        self.stack.append(definition.node)
        self.block(definition.node.body, scope)
        self.stack.pop()
        results = self.results
        self.file, self.results, self.left, self.conditions = outer
        return results[0] if len(results) == 1 else None

    def block(self, statements: list[ast.stmt], scope: Scope) -> None:
        for statement in statements:
            self.test.steps += 1
            if len(self.stack) <= 1:
                self.anchor = Place(self.file, statement.lineno)
            self.test.doubts += _skips(statement)
            self._statement(statement, scope)

    def _value(self, node: ast.expr, scope: Scope) -> ast.expr:
        value: ast.expr = written_out(node, scope, self._inline)
        return value

    def _inline(self, definition: Definition, call: ast.Call) -> ast.expr | None:
        node = definition.node
        plain = all(last_name(d) in ("staticmethod", "classmethod") for d in node.decorator_list)
        spent = len(self.stack) > _DEEPEST_CALL or self.test.steps > _MOST_STEPS
        if not plain or spent or node in self.stack or not self.stack or _yields(node):
            return None
        self.inlined.add(node)
        return self.function(definition, call_scope(definition, call))

    def _statement(self, node: ast.stmt, scope: Scope) -> None:
        match node:
            case ast.Import() | ast.ImportFrom():
                self.imports.bind(node, scope)
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                scope[node.name] = Definition(node, self.file, scope)
            case ast.ClassDef():
                scope[node.name] = ast.Name(node.name)
            case ast.Assert() if not assertions.is_failure(node):
                self._assert(node, scope)
            case ast.Assign(targets=targets, value=value):
                self._assign(targets, value, scope)
            case ast.AnnAssign(target=target, value=ast.expr() as value):
                self._assign([target], value, scope)
            case ast.AugAssign(target=target, op=op, value=value):
                self._assign([target], ast.BinOp(target, op, value), scope)
            case ast.Delete(targets=[target, *_]):
                self.history.append(make_call("__delete__", self._value(target, scope)))
            case ast.Expr(value=ast.Yield(value=ast.expr() as value)):
                self.results.append(self._value(value, scope))
            case ast.Expr(value=value) if not isinstance(value, ast.Constant):
                self._expression(node, scope)
            case ast.Return(value=value):
                result = self._value(value or ast.Constant(None), scope)
                if not self.left:
                    self.results.append(result)
                self.left = self.left or ast.Return
            case ast.Continue() | ast.Break():
                self.left = self.left or type(node)
            case ast.If():
                self._if(node, scope)
            case ast.For() | ast.AsyncFor():
                self._for(node, scope)
            case ast.While(test=test, body=body):
                self._repeat(self._value(test, scope), body, scope)
            case ast.With() | ast.AsyncWith():
                self._with(node, scope)
            case ast.Try() | ast.TryStar():
                self._try(node, scope)
            case ast.Match(subject=subject, cases=cases):
                for case in cases:
                    self._perhaps(self._value(subject, scope), case.body, scope)

    def emit(self, found: list[Assertion], node: ast.stmt) -> None:
        self.test.steps += 1
        self.test.checks += (
            SuiteCheck(
                assertion=assertion,
                test=self.test,
                anchor=self.anchor if len(self.stack) > 1 else Place(self.file, node.lineno),
                site=Place(self.file, node.lineno),
                statement=node,
                visit=self.test.steps,
                part=part,
                conditions=tuple(self.conditions),
                loops=tuple(self.loops),
                history=tuple(self.history),
                dead=self.left is not None,
                remembers=self._remembers(assertion),
            )
            for part, assertion in enumerate(found)
        )

    def _remembers(self, assertion: Assertion) -> bool:
        if assertion.expected not in self.assigned:
            return False
        later = takewhile(lambda value: value is not assertion.expected, reversed(self.assigned))
        calls = any(called(value) and value is not assertion.observed for value in later)
        return calls or self.assigned[assertion.expected] < len(self.history)

    def _assert(self, node: ast.Assert, scope: Scope) -> None:
        match node.test:
            case ast.Call(
                func=ast.Name(id="all"),
                args=[ast.GeneratorExp(elt=test, generators=[ast.comprehension(ifs=[]) as loop])],
            ):
                iterable, found = self._value(loop.iter, scope), []
                for element in elements_of(iterable) or [each(iterable)]:
                    bind(loop.target, element, inner := scope.new_child())
                    found += assertions.of_condition(written_out(test, inner, None))
                self.emit(found, node)
            case test:
                self.emit(assertions.of_condition(self._value(test, scope)), node)

    def _assign(self, targets: list[ast.expr], source: ast.expr, scope: Scope) -> None:
        value = self._value(source, scope)
        self.assigned.setdefault(value, len(self.history))
        for target in targets:
            if isinstance(target, ast.Attribute | ast.Subscript) and not _is_own(target):
                self.history.append(make_call("__set__", self._value(target, scope), value))
            bound = _marked(value, target, source, self.stack[-1]) if self.stack else value
            if self.conditions and isinstance(before := look_up(target, scope), ast.expr):
                bound = ast.IfExp(self.conditions[-1], bound, before)
            bind(target, bound, scope)
        if isinstance(value, ast.Call) and last_name(targets[0]) == "_":
            self.history.append(value)

    def _expression(self, node: ast.Expr, scope: Scope) -> None:
        call = node.value.value if isinstance(node.value, ast.Await) else node.value
        own = isinstance(call, ast.Call) and isinstance(look_up(call.func, scope), Definition)
        before = len(self.test.checks)
        value = self._value(call, scope)
        if not own and isinstance(value, ast.Call) and assertions.is_assertion_call(value):
            self.emit(assertions.of_call(value), node)
        elif called(value) == "match" and "__raised__" in names_in(value):
            self.emit(assertions.of_condition(value), node)
        elif len(self.test.checks) == before:
            self.history.append(value)

    def _if(self, node: ast.If, scope: Scope) -> None:
        test = self._value(node.test, scope)
        opposite = ast.UnaryOp(ast.Not(), test)
        if assertions.is_failure(node.body[-1]) and not node.orelse:
            self.emit(assertions.of_condition(opposite), node)
        elif (truth := truth_of(test)) is not None:
            outer, self.left = self.left, ast.Return
            self.block(node.orelse if truth else node.body, scope.new_child())
            self.left = outer
            self.block(node.body if truth else node.orelse, scope)
        else:
            body_leaves = self._perhaps(test, node.body, scope)
            if self._perhaps(opposite, node.orelse, scope):
                self.conditions.append(test)
            if body_leaves:
                self.conditions.append(opposite)

    def _perhaps(self, condition: ast.expr, body: list[ast.stmt], scope: Scope) -> bool:
        """Walk a branch, and say whether it jumps past what follows it."""
        outer, at = self.left, len(self.conditions)
        self.conditions.append(condition)
        self.block(body, scope)
        del self.conditions[at]
        leaves, self.left = self.left is not outer, outer
        return leaves or any(map(_skips, body))

    def _for(self, node: ast.For | ast.AsyncFor, scope: Scope) -> None:
        iterable = self._value(node.iter, scope)
        elements = elements_of(iterable)
        if not elements or self.test.steps > _MOST_STEPS:
            bind(node.target, each(iterable), scope)
            self._repeat(iterable, node.body, scope)
        else:
            outer, conditions = self.left, self.conditions[:]
            for element in elements:
                bind(node.target, element, scope)
                self.block(node.body, scope)
                self.conditions = conditions[:]
                if self.left is ast.Continue:
                    self.left = outer
            if self.left is ast.Break:
                self.left = outer
        self.block(node.orelse, scope)

    def _repeat(self, over: ast.expr, body: list[ast.stmt], scope: Scope) -> None:
        outer = self.left, self.conditions[:]
        self.loops.append(over)
        self.block(body, scope)
        self.loops.pop()
        self.left, self.conditions = outer

    def _with(self, node: ast.With | ast.AsyncWith, scope: Scope) -> None:
        managers = [(self._value(i.context_expr, scope), i.optional_vars) for i in node.items]
        for manager, target in managers:
            if called(manager) == "suppress":
                self._tolerate(node)
            if target:
                bind(target, manager, scope)
        raises = any(called(manager) == "raises" for manager, _ in managers)
        action = self._action(node.body, scope, raises=raises)
        if raises and any(isinstance(statement, ast.Raise) for statement in node.body):
            action = make_call("__raise__", action)  # By the test itself, if the subject does not.
        for manager, target in managers:
            if isinstance(manager, ast.Call) and called(manager) in assertions.EXPECTS_EXCEPTION:
                self.emit(assertions.of_exception(manager, action), node)
                if target:
                    bind(target, assertions.raised(action), scope)

    def _action(self, body: list[ast.stmt], scope: Scope, *, raises: bool = False) -> ast.expr:
        """Walk a block, and give the last thing that it does."""
        before, outer = len(self.history), self.left
        self.block(body[:-1], scope)
        last = body[-1] if body else None
        if raises and isinstance(last, ast.Assert):
            self.left = ast.Raise  # It is expected never to get as far as comparing.
        self.block(body[-1:], scope)
        if self.left is ast.Raise:
            self.left = outer
        if isinstance(last, ast.Assign | ast.Assert) and len(self.history) == before:
            done = last.value if isinstance(last, ast.Assign) else last.test
            done = done.left if isinstance(done, ast.Compare) else done
            action: ast.expr = written_out(done, scope, None)
            return action
        return self.history[-1] if len(self.history) > before else ast.Name("__block__")

    def _try(self, node: ast.Try | ast.TryStar, scope: Scope) -> None:
        must_raise = any(map(assertions.is_failure, (node.body[-1], *node.orelse)))
        action = self._action([s for s in node.body if not assertions.is_failure(s)], scope)
        forgiving = [
            handler
            for handler in node.handlers
            if not (
                isinstance(handler.body[-1], ast.Raise) or assertions.is_failure(handler.body[-1])
            )
        ]
        if forgiving and must_raise:
            kinds = [self._value(h.type or ast.Name("BaseException"), scope) for h in forgiving]
            expected = kinds[0] if len(kinds) == 1 else ast.Tuple(kinds)
            self.emit([Assertion(action, Relation.RAISES, expected)], node)
        elif forgiving:
            self._tolerate(node)
        for handler in node.handlers:
            if handler.name:
                scope[handler.name] = ast.Attribute(assertions.raised(action), "value")
            if must_raise:
                self.block(handler.body, scope)
            else:
                self._perhaps(assertions.raised(action), handler.body, scope)
        self.block(node.orelse + node.finalbody, scope)

    def _tolerate(self, node: ast.With | ast.AsyncWith | ast.Try | ast.TryStar) -> None:
        """Note a swallowed exception, unless the block only imports, or tidies up."""
        harmless = ("import ", "from ", "os.", "shutil.")
        if not all(ast.unparse(statement).startswith(harmless) for statement in node.body):
            self.test.tolerated.append(Place(self.file, node.lineno))


def _is_own(target: ast.expr) -> bool:
    return isinstance(target, ast.Attribute) and last_name(target.value) in ("self", "cls")


def _skips(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Raise):
        return last_name(statement.exc) in SKIPS
    return isinstance(statement, ast.Expr | ast.Assign) and called(statement.value) in SKIPS


def _yields(function: Function) -> bool:
    return any(isinstance(node, ast.Yield | ast.YieldFrom) for node in ast.walk(function))


def _marked(value: ast.expr, target: ast.expr, source: ast.expr, function: Function) -> ast.expr:
    match value, target, source:
        case ast.Tuple(elts=a), ast.Tuple(elts=b), ast.Tuple(elts=c) if len(a) == len(b):
            return ast.Tuple([_marked(*part, function) for part in zip(a, b, c, strict=True)])
    return mutable(value) if _may_change(target, source, function) else value


def _may_change(target: ast.expr, value: ast.expr, function: Function) -> bool:
    """Whether other code can change a variable, or the container or iterator that it holds."""
    container = isinstance(value, _STATEFUL) or called(value) in _MAKE_STATE
    if not isinstance(target, ast.Name):
        return container and _is_own(target)
    if not container and not isinstance(value, ast.Constant):
        return False
    for node in ast.walk(function):
        if isinstance(node, ast.Nonlocal | ast.Global) and target.id in node.names:
            return True
        reaches = isinstance(node, ast.Call | ast.Subscript | ast.Return | ast.Yield | Function)
        if container and reaches and node is not function and target.id in names_in(node):
            return True
    return False
