"""Each function of a suite as the lines that it is made of. Nothing here is evaluated."""

import ast
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property

from harness.vetting.suite_syntax import Function, assigned, functions, is_check, last_name

# What pytest applies to a test that does not name it.
_IMPLIED = re.compile(r"pytest(_\w+|mark)|__test__|collect_ignore\w*|(async)?[sS]et_?[uU]p\w*")


@dataclass(frozen=True)
class Step:
    """A statement, or a row of the table of a `parametrize` or a `for`."""

    text: str
    file: str
    node: ast.stmt | ast.expr
    asked: str = ""  # What it evaluates, where that can be told from what it expects.
    expected: ast.expr | None = None

    @property
    def is_row(self) -> bool:
        return isinstance(self.node, ast.expr) and not self.text.startswith("@")


@dataclass(frozen=True)
class Outline:
    name: str  # As pytest writes it, without the file.
    file: str
    node: Function
    steps: list[Step]  # Its own, and those of the helpers, fixtures and constants that it names.

    @cached_property
    def lines(self) -> set[str]:
        return {step.text for step in self.steps}

    @cached_property
    def words(self) -> set[str]:
        return set(re.findall(r"\w+", " ".join(self.lines)))

    @property
    def looks_like_test(self) -> bool:
        fixture = any(last_name(mark) == "fixture" for mark in self.node.decorator_list)
        return self.node.name.startswith("test") and not fixture


def outline(trees: dict[str, ast.Module]) -> list[Outline]:
    steps_of = cache(lambda file, node: list(_steps(file, node)))
    shared = [(file, node) for file, tree in trees.items() for node in tree.body]
    found = []
    for file, tree in trees.items():
        nearby = [pair for pair in shared if pair[0] == file or "test_" not in pair[0]]
        classes = [node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)]
        for name, function in functions(tree):
            owners = [owner for owner in classes if owner.name in name.split("::")[:-1]]
            members = [(file, member) for owner in owners for member in owner.body]
            steps = [step for owner in owners for step in _marks(file, owner)]
            for used in _used_by((file, function), nearby + members):
                steps += [step for step in steps_of(*used) if step.node is not function]
            found.append(Outline(name, file, function, steps))
    return found


def _used_by(
    start: tuple[str, ast.stmt], scope: list[tuple[str, ast.stmt]]
) -> list[tuple[str, ast.stmt]]:
    """A function, and the definitions that it names, directly or through one another."""
    definitions = defaultdict(list)
    for file, node in scope:
        names = [getattr(node, "name", ""), *map(last_name, getattr(node, "targets", ()))]
        automatic = any("autouse" in ast.unparse(m) for m in getattr(node, "decorator_list", ()))
        for name in filter(None, names):
            definitions["" if automatic or _IMPLIED.fullmatch(name) else name].append((file, node))
    used = [start, *definitions.pop("", ())]
    for _, node in used:
        for inner in ast.walk(node):
            if name := inner.arg if isinstance(inner, ast.arg) else last_name(inner):
                used += [each for each in definitions.pop(name, ()) if each != start]
    return used


def _steps(file: str, top: ast.stmt) -> Iterator[Step]:
    for node in ast.walk(top):
        match node:
            case ast.Import() | ast.ImportFrom() | ast.Pass() | ast.Expr(value=ast.Constant()):
                continue
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                yield from _marks(file, node)
                kind = "class" if isinstance(node, ast.ClassDef) else "def"
                yield Step(f"{kind} {node.name}", file, node)
            case ast.For(iter=ast.List(elts=rows) | ast.Tuple(elts=rows)):
                yield Step(f"for {ast.unparse(node.target)} in [...]:", file, node)
                yield from _rows(file, rows, ast.unparse(node.target).strip("()"), node.body)
            case ast.stmt():
                yield Step(text_of_statement(node), file, node, *_sides(node))


def text_of_statement(node: ast.stmt) -> str:
    """All of a check but its message, and the first line of anything else."""
    if isinstance(node, ast.Assert):
        return f"assert {ast.unparse(node.test)}"
    lines = ast.unparse(node).split("\n")
    return " ".join(map(str.strip, lines)) if is_check(node) else lines[0]


def _sides(node: ast.stmt) -> tuple[str, ast.expr | None]:
    match node:
        case ast.Assert(test=ast.Compare(left=left, ops=[ast.Eq() | ast.Is()]) as test):
            return ast.unparse(left), test.comparators[0]
        case ast.Expr(value=ast.Call(args=[left, right])) if last_name(node.value) == "assertEqual":
            return ast.unparse(left), right
        case ast.With(items=[ast.withitem(ast.Call() as call)]) if is_check(node):
            return ast.unparse(node.body[-1]), ast.Call(call.func, call.args[:1], [])
        case ast.Assign(value=value) | ast.Expr(value=value):
            return ast.unparse(value), None
    return "", None


def _marks(file: str, node: Function | ast.ClassDef) -> Iterator[Step]:
    for mark in node.decorator_list:
        match mark:
            case ast.Call(args=[ast.Constant(value=str(names)), ast.List(elts=[_, *_] as rows)]):
                yield from _rows(file, rows, names, node.body)
            case _:
                yield Step(f"@{ast.unparse(mark)}", file, mark)


def _rows(file: str, rows: list[ast.expr], names: str, body: list[ast.stmt]) -> Iterator[Step]:
    """The last column holds the expected values, if the body compares something with it."""
    compared = {last_name(_sides(statement)[1]) for statement in body}
    for row in rows:
        if isinstance(row, ast.Tuple) and row.elts and names.split(",")[-1].strip() in compared:
            asked = ", ".join(map(ast.unparse, row.elts[:-1]))
            yield Step(ast.unparse(row), file, row, asked, row.elts[-1])
        else:
            yield Step(ast.unparse(row), file, row)


def names_bound(steps: list[Step]) -> set[str]:
    """The names that these steps define, patch, or give to a mock."""
    names = set()
    for step in steps:
        if isinstance(step.node, Function | ast.ClassDef):
            names.add(step.node.name)
            members = step.node.body if isinstance(step.node, ast.ClassDef) else []
            names.update(last_name(t) for member in members for t in getattr(member, "targets", ()))
        elif isinstance(step.node, ast.Assign) and re.match(r"lambda|[\w.]*Mock\(", step.asked):
            names.update(map(last_name, step.node.targets))
        else:
            for path in (path for inner in ast.walk(step.node) for path in assigned(inner)):
                path = re.sub(r"^self\.\w+|\.(return_value|side_effect|__code__)$", "", path)
                names.add(path.rpartition(".")[2])
    return names
