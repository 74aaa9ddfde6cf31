"""Chooses small targets that have real logic, and that the human tests run well."""

import ast
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import PurePosixPath

from harness.errors import InputError
from harness.model import Files
from harness.mutation import has_mutants
from harness.mutation.source import FUNCTIONS, SourceFile
from harness.narrowing import Choice, Marks, Sightings, choose
from harness.plan.typed_file import suggest

MOST_TARGETS = 8  # From here, one suite for each target can already give a verdict.
_LARGEST = 100  # In pieces of logic: about as many mutants.
_ENOUGH = 8
_WELL_COVERED = 0.75
_LOGIC = (ast.BinOp, ast.BoolOp, ast.Compare, ast.UnaryOp, ast.AugAssign, ast.Call, ast.Assign)
_DECIDING = (ast.BinOp, ast.BoolOp, ast.Compare, ast.If, ast.IfExp, ast.For, ast.While)


@dataclass(frozen=True)
class Candidate:
    module: str
    name: str  # Dotted; empty for the whole module.
    logic: int = _ENOUGH
    tests: Choice | None = None  # None if no test was seen to run it.

    @property
    def code(self) -> str:
        return f"{self.module}::{self.name}" if self.name else self.module

    @property
    def stem(self) -> str:
        return PurePosixPath(self.module.removesuffix("/__init__.py").removesuffix(".py")).name


def candidates(sources: Mapping[str, SourceFile]) -> list[Candidate]:
    return [each for module, source in sources.items() for each in _candidates(module, source)]


def require(wanted: Candidate, source: SourceFile, files: Files) -> None:
    """Refuses a target that the user has named, if it cannot be one."""
    defined = [name for name, _ in source.definitions]
    if wanted.name and wanted.name not in defined:
        hint = suggest(wanted.name, defined) if defined else "Name another file."
        raise InputError(f"--target: {wanted.module} defines no {wanted.name!r}. {hint}")
    if not _can_mutate(files, wanted):
        raise InputError(f"--target: {wanted.code} has nothing to mutate. Name another.")


def with_tests(
    candidate: Candidate, source: SourceFile, marks: Marks, seen: Sightings, *, named: bool
) -> Candidate:
    spans = [lines for name, lines in source.definitions if candidate.name in ("", name)]
    own = marks.within({candidate.module: spans})
    tests = choose(seen, own) or (choose(seen, own, on_import=True) if named else None)
    return replace(candidate, tests=tests)


def best(found: list[Candidate], files: Files) -> tuple[list[Candidate], int]:
    """The targets, taken from each module in turn, and how many more there could be."""
    tested = [each for each in found if each.tests] or found
    good = [each for each in tested if each.logic >= _ENOUGH]
    if len(good) < MOST_TARGETS:
        good = [each for each in tested if each.logic >= _ENOUGH // 2] or tested
    turns: Counter[str] = Counter()
    ranked: list[tuple[int, int, int, Candidate]] = []
    for each in sorted(good, key=lambda each: (_flaws(each), -min(each.logic, _LARGEST // 3))):
        ranked.append((_flaws(each), turns[each.module], len(ranked), each))
        turns[each.module] += 1
    usable = (each for *_, each in sorted(ranked) if _can_mutate(files, each))
    chosen = list(islice(usable, MOST_TARGETS))
    others = len(good) - len(chosen) if len(chosen) == MOST_TARGETS else 0
    chosen = chosen or list(islice((each for each in found if _can_mutate(files, each)), 1))
    return sorted(chosen, key=lambda each: each.code), others


def _flaws(candidate: Candidate) -> int:
    """The best target is not tiny, and all its tests pass, are quick and run most of it."""
    flaws = 2 * (candidate.logic < _ENOUGH)
    if tests := candidate.tests:
        flaws += 2 * (tests.covered < _WELL_COVERED) + bool(tests.left_out) + bool(tests.failing)
    return flaws


def _can_mutate(files: Files, candidate: Candidate) -> bool:
    try:
        return has_mutants(candidate.module, candidate.name, files[candidate.module])
    except InputError:  # The subject's own Python may read it.
        return True


def _candidates(module: str, source: SourceFile) -> Iterator[Candidate]:
    body = source.tree.body
    definitions = [node for node in body if isinstance(node, (*FUNCTIONS, ast.ClassDef))]
    with_logic = [node for node in definitions if _logic(node)]
    if len(with_logic) == 1 and _logic(with_logic[0]) <= _ENOUGH:
        yield Candidate(module, "", _logic(with_logic[0]))
        return
    parts: dict[str, int] = {}
    for node in with_logic:
        if isinstance(node, ast.ClassDef) and _logic(node) > _LARGEST // 2:
            methods = [each for each in node.body if isinstance(each, FUNCTIONS)]
            parts |= {f"{node.name}.{each.name}": _logic(each) for each in methods}
        else:
            parts[node.name] = _logic(node)
    yield from (Candidate(module, name, n) for name, n in parts.items() if 0 < n <= _LARGEST)


def _logic(definition: ast.AST) -> int:
    """Roughly how much there is to mutate. Code that decides nothing counts for little."""
    functions = [node for node in ast.walk(definition) if isinstance(node, FUNCTIONS)]
    nodes = {node for each in functions for line in each.body for node in ast.walk(line)}
    size = sum(isinstance(node, _LOGIC) for node in nodes)
    return size if any(isinstance(node, _DECIDING) for node in nodes) else min(size, 1)
