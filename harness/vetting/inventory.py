"""Every test of a suite with its checks, case by case, as far as the source shows them."""

import ast
import posixpath
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from math import prod

from harness.vetting.assertions import Assertion, Relation
from harness.vetting.constants import MOST_CASES, elements_of, value_of
from harness.vetting.scopes import Definition, Imports, Scope, bind, each, written_out
from harness.vetting.syntax import Function, SuiteFile, argument, called, functions, last_name
from harness.vetting.walker import SKIPS, Place, Test, Walker

_SET_UP = ("setup_class", "setUpClass", "setup_method", "setUp", "asyncSetUp")


@dataclass(frozen=True)
class Inventory:
    sources: dict[str, SuiteFile]
    tests: list[Test]
    imports: Imports


@dataclass(frozen=True)
class _Table:
    """The cases of one `parametrize` mark, or of one fixture's `params`."""

    names: list[str]
    values: ast.expr

    def rows(self) -> list[ast.expr] | None:
        rows = elements_of(self.values)
        return rows and [self._unwrapped(row) for row in rows]

    def _unwrapped(self, row: ast.expr) -> ast.expr:
        if isinstance(row, ast.Call) and called(row) == "param" and row.args:
            return row.args[0] if len(self.names) == 1 else ast.Tuple(row.args)
        return row

    @property
    def target(self) -> ast.expr:
        names: list[ast.expr] = [ast.Name(name) for name in self.names]
        return names[0] if len(names) == 1 else ast.Tuple(names)


def take_inventory(sources: list[SuiteFile]) -> Inventory:
    return _Reader(sources).read()


class _Reader:
    def __init__(self, sources: list[SuiteFile]) -> None:
        self.sources = sources
        self.imports = Imports(sources)
        self.inlined: set[Function] = set()
        self.overlooked = {node for source in sources for node in _overlooked(source.tree)}
        self.definitions: dict[Function, tuple[Definition, list[ast.expr]]] = {}

    def read(self) -> Inventory:
        # Twice, so that a module sees what it imports from one that is read after it.
        for source in self.sources * 2:
            self._quiet(source.path).block(source.tree.body, self.imports.scopes[source.path])
        for source in self.sources:
            scope = self.imports.scopes[source.path]
            self._define(source.tree, source.path, scope, _own_marks(scope))
        named = [
            (name, source.path, node)
            for source in self.sources
            for name, node in functions(source.tree)
        ]
        tests = [self._test(*found) for found in named if self._is_test(found[2])]
        for name, file, node in named:
            if not self._is_test(node) and node not in self.inlined:
                tests.append(self._test(name, file, node))
        tests = [test for test in tests if test.by_name or test.checks]
        return Inventory({source.path: source for source in self.sources}, tests, self.imports)

    def _quiet(self, file: str) -> Walker:
        """A walker whose checks are thrown away."""
        return Walker(Test("", Place(file, 1), ast.Pass(), by_name=False), self.imports, set())

    def _define(
        self, owner: ast.Module | ast.ClassDef, file: str, scope: Scope, marks: list[ast.expr]
    ) -> None:
        method = isinstance(owner, ast.ClassDef)
        for node in _definitions(owner):
            own = written_out(node.decorator_list, scope, None)
            if isinstance(node, Function):
                self.definitions[node] = Definition(node, file, scope, method), own + marks
                if method:
                    scope[f"self.{node.name}"] = self.definitions[node][0]
                continue
            inner = scope.new_child()
            for base in map(last_name, node.bases):
                inherited = {k: v for k, v in scope.items() if k.startswith(f"{base}.")}
                inner.update({f"self{k.removeprefix(base)}": v for k, v in inherited.items()})
            assignments = [s for s in node.body if isinstance(s, ast.Assign | ast.AnnAssign)]
            self._quiet(file).block([*assignments], inner)
            inner.update({f"self.{k}": v for k, v in inner.maps[0].items() if "." not in k})
            self._define(node, file, inner, own + _own_marks(inner) + marks)
            members = {k: v for k, v in inner.maps[0].items() if k.startswith("self.")}
            scope.update({node.name + k.removeprefix("self"): v for k, v in members.items()})

    def _is_test(self, node: Function) -> bool:
        known = self.definitions.get(node)
        return bool(node.name.startswith("test") and known and not known[0].decorator("fixture"))

    def _test(self, name: str, file: str, node: Function) -> Test:
        nested = Definition(node, file, self.imports.scopes[file])
        definition, marks = self.definitions.get(node, (nested, []))
        test = Test(name, Place(file, node.lineno), node, by_name=self._is_test(node))
        test.doubts += sum(last_name(n) in SKIPS for mark in marks for n in ast.walk(mark))
        test.doubts += node in self.overlooked
        tables = [*_tables(marks), *self._fixture_tables(definition, set())]
        listed = [table.rows() for table in tables]
        if prod(len(rows or [None]) for rows in listed) > MOST_CASES:
            listed = [None] * len(tables)
        unlisted = [table.values for table, rows in zip(tables, listed, strict=True) if not rows]
        test.tables = unlisted
        columns = [rows or [each(t.values)] for t, rows in zip(tables, listed, strict=True)]
        for case in product(*columns):
            scope = definition.scope.new_child()
            for table, row in zip(tables, case, strict=True):
                bind(table.target, row, scope)
            walker = Walker(test, self.imports, self.inlined)
            walker.loops += unlisted
            if test.by_name:
                self._set_up(definition, scope)
            self._supply(definition, scope, scope, depth=0)
            before = len(test.checks)
            walker.function(definition, scope)
            if test.by_name and len(test.checks) == before:
                values = scope.maps[0].values()
                done = walker.history or [v for v in values if isinstance(v, ast.Call)]
                walker.emit([Assertion(ast.Tuple(done), Relation.RUNS)], node)
        return test

    def _set_up(self, definition: Definition, scope: Scope) -> None:
        """Give the test what its class's set-up and automatic fixtures assign to `self`."""
        for member in definition.scope.maps[0].values():
            if not isinstance(member, Definition):
                continue
            fixture = member.decorator("fixture")
            automatic = isinstance(fixture, ast.Call) and argument(fixture, None, "autouse")
            if automatic or member.node.name in _SET_UP:
                inner = scope.new_child()
                self._quiet(member.file).function(member, inner)
                scope.update({k: v for k, v in inner.maps[0].items() if k.startswith("self.")})

    def _fixture(self, name: str, user: Definition) -> Definition | None:
        shared = [
            s for p, s in self.imports.scopes.items() if posixpath.basename(p) == "conftest.py"
        ]
        found = [user.scope.get(f"self.{name}"), *(s.get(name) for s in (user.scope, *shared))]
        fixtures = (f for f in found if isinstance(f, Definition) and f.decorator("fixture"))
        return next((fixture for fixture in fixtures if fixture.node is not user.node), None)

    def _fixture_tables(self, user: Definition, seen: set[str]) -> Iterator[_Table]:
        for name in user.parameters:
            if name not in seen and (fixture := self._fixture(name, user)):
                seen.add(name)
                mark = fixture.decorator("fixture")
                if isinstance(mark, ast.Call) and (values := argument(mark, None, "params")):
                    yield _Table([f"{name}.param"], written_out(values, fixture.scope, None))
                yield from self._fixture_tables(fixture, seen)

    def _supply(self, user: Definition, scope: Scope, case: Scope, depth: int) -> None:
        """Bind parameters to what their fixtures give."""
        for name in user.parameters:
            if name in case.maps[0]:
                scope[name] = case[name]
                continue
            value = None
            if depth < 5 and (fixture := self._fixture(name, user)):
                inner = fixture.scope.new_child()
                if f"{name}.param" in case:
                    inner["request.param"] = case[f"{name}.param"]
                self._supply(fixture, inner, case, depth + 1)
                value = self._quiet(fixture.file).function(fixture, inner)
            bind(ast.Name(name), value or ast.Name(name), scope)


def _definitions(node: ast.AST) -> Iterator[Function | ast.ClassDef]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, Function | ast.ClassDef):
            yield child
        elif not isinstance(child, ast.expr):
            yield from _definitions(child)


def _overlooked(owner: ast.Module | ast.ClassDef) -> Iterator[Function]:
    """Functions that pytest's defaults pass over for their place: shadowed, or in a plain class."""
    members = list(_definitions(owner))
    last = {member.name: member for member in members}
    for member in members:
        hidden = last[member.name] is not member or member not in owner.body
        if isinstance(member, Function):
            yield from [member] if hidden else []
            continue
        methods = [method for _, method in functions(member)]
        plain = not (member.name.startswith("Test") or member.bases)
        hidden = hidden or plain or any(m.name == "__init__" and m in member.body for m in methods)
        yield from methods if hidden else _overlooked(member)


def _own_marks(scope: Scope) -> list[ast.expr]:
    marks = scope.maps[0].get("pytestmark")
    return (elements_of(marks) or [marks]) if isinstance(marks, ast.expr) else []


def _tables(marks: list[ast.expr]) -> Iterator[_Table]:
    for mark in marks:
        if isinstance(mark, ast.Call) and called(mark) == "parametrize":
            names, values = value_of(argument(mark, 0, "argnames")), argument(mark, 1, "argvalues")
            if isinstance(names, str):
                names = names.replace(",", " ").split()
            if values and isinstance(names, list | tuple):
                yield _Table([str(name) for name in names], values)
