"""Chooses small targets that have real logic, and finds the tests of each."""

import ast
import re
import warnings
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import PurePosixPath

from harness.errors import InputError
from harness.model import Files
from harness.mutation import has_mutants

MOST_TARGETS = 8  # From here, one suite for each target can already give a verdict.
_MOST_TEST_FILES = 2  # Every mutant that survives costs a run of them.
_LARGEST = 100  # In pieces of logic: about as many mutants.
_ENOUGH = 8
_LOGIC = (ast.BinOp, ast.BoolOp, ast.Compare, ast.UnaryOp, ast.AugAssign, ast.Call, ast.Assign)
_DECIDING = (ast.BinOp, ast.BoolOp, ast.Compare, ast.If, ast.IfExp, ast.For, ast.While)
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)


@dataclass(frozen=True)
class Candidate:
    module: str
    name: str  # Dotted; empty for the whole module.
    logic: int
    tests: list[str]  # Those that name it, the likeliest first.

    @property
    def code(self) -> str:
        return f"{self.module}::{self.name}" if self.name else self.module


def stem(module: str) -> str:
    return PurePosixPath(module.removesuffix("/__init__.py").removesuffix(".py")).name


def choose(files: Files, modules: list[str], tests: list[str]) -> tuple[list[Candidate], int]:
    """The targets, taken from each module in turn, and how many more there could be."""
    words = {t: Counter(re.findall(r"\w+", files[t].decode(errors="replace"))) for t in tests}
    found = [each for module in modules for each in _candidates(module, files[module], words)]
    tested = [each for each in found if each.tests]
    good = [each for each in tested if each.logic >= _ENOUGH]
    if len(good) < MOST_TARGETS:
        good = [each for each in tested if each.logic >= _ENOUGH // 2] or tested
    turns: Counter[str] = Counter()
    ranked: list[tuple[bool, int, int, Candidate]] = []
    for each in sorted(good, key=lambda each: -min(each.logic, _LARGEST // 3)):
        ranked.append((each.logic < _ENOUGH, turns[each.module], len(ranked), each))
        turns[each.module] += 1
    can_mutate = partial(_can_mutate, files)
    chosen = list(islice(filter(can_mutate, (each for *_, each in sorted(ranked))), MOST_TARGETS))
    others = len(good) - len(chosen) if len(chosen) == MOST_TARGETS else 0
    chosen = chosen or list(islice(filter(can_mutate, found), 1))
    return sorted(chosen, key=lambda each: each.code), others


def _can_mutate(files: Files, candidate: Candidate) -> bool:
    try:
        return has_mutants(candidate.module, candidate.name, files[candidate.module])
    except InputError:  # The subject's own Python may read it.
        return True


def _candidates(module: str, source: bytes, words: dict[str, Counter[str]]) -> Iterator[Candidate]:
    own = [test for test in words if _belongs(test, module)]

    def tests_of(names: list[str]) -> list[str]:
        naming = [test for test in words if all(words[test][name] for name in names)]
        naming.sort(key=lambda test: -words[test][names[-1]])
        nearest = [t for t in naming if t in own] or [
            t for t in naming if _imports(words[t], module)
        ]
        return nearest[:_MOST_TEST_FILES]

    try:
        with warnings.catch_warnings(action="ignore"):
            body = ast.parse(source).body
    except (SyntaxError, ValueError, RecursionError):  # Perhaps newer than this Python.
        if b"def " in source:
            yield Candidate(module, "", _ENOUGH, own[:_MOST_TEST_FILES])
        return
    definitions = [node for node in body if isinstance(node, (*_FUNCTIONS, ast.ClassDef))]
    with_logic = [node for node in definitions if _logic(node)]
    if len(with_logic) == 1 and _logic(with_logic[0]) <= _ENOUGH:
        tests = own[:_MOST_TEST_FILES] or tests_of([with_logic[0].name])
        yield Candidate(module, "", _logic(with_logic[0]), tests)
        return
    parts: dict[str, int] = {}
    for node in with_logic:
        if isinstance(node, ast.ClassDef) and _logic(node) > _LARGEST // 2:
            methods = [each for each in node.body if isinstance(each, _FUNCTIONS)]
            parts |= {f"{node.name}.{each.name}": _logic(each) for each in methods}
        else:
            parts[node.name] = _logic(node)
    for name, logic in parts.items():
        if 0 < logic <= _LARGEST:
            # Tests reach a special method without naming it.
            named = [part for part in name.split(".") if not part.startswith("__")] or [name]
            yield Candidate(module, name, logic, tests_of(named))


def _logic(definition: ast.AST) -> int:
    """Roughly how much there is to mutate. Code that decides nothing counts for little."""
    functions = [node for node in ast.walk(definition) if isinstance(node, _FUNCTIONS)]
    nodes = {node for each in functions for line in each.body for node in ast.walk(line)}
    size = sum(isinstance(node, _LOGIC) for node in nodes)
    return size if any(isinstance(node, _DECIDING) for node in nodes) else min(size, 1)


def _belongs(test: str, module: str) -> bool:
    return re.sub(r"^tests?_*|_tests?$", "", stem(test)) == stem(module).strip("_")


def _imports(words: Counter[str], module: str) -> bool:
    """Whether a test names the module, or a package that it is in."""
    return any(words[part] for part in module.removesuffix(".py").split("/"))
