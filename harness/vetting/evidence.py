"""An attempt's checks, each with what its source and its traced run say about it."""

import ast
import builtins
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property
from math import inf

from harness.vetting.assertions import Assertion, Relation
from harness.vetting.inventory import Inventory
from harness.vetting.syntax import called, last_name, names_in
from harness.vetting.tracing import Executions, Trace
from harness.vetting.walker import SuiteCheck, Test

_PURE = set(dir(builtins)) - {"open", "globals", "locals", "eval", "exec", "__import__"}


@dataclass(frozen=True, eq=False)
class TracedAttempt:
    inventory: Inventory
    trace: Trace

    @cached_property
    def checks(self) -> list["Seen"]:
        checks = [check for test in self.inventory.tests for check in test.checks]
        visits = defaultdict(set)
        for check in checks:
            if not check.dead:
                visits[check.anchor, check.site].add(check.visit)
        return [Seen(c, self, len(visits[c.anchor, c.site]) or 1) for c in checks]

    def is_standard(self, node: ast.expr) -> bool:
        """Whether an expression is made only of literals and the standard library."""
        return self._names_only(node, self.inventory.imports.standard)

    def is_constant(self, node: ast.expr) -> bool:
        """The same without modules, through which a test sees mocks, files and the environment."""
        return self._names_only(node, _PURE)

    def _names_only(self, node: ast.expr, names: set[str]) -> bool:
        bound = {n.arg for n in ast.walk(node) if isinstance(n, ast.arg)}
        for loop in (n for n in ast.walk(node) if isinstance(n, ast.comprehension)):
            bound |= names_in(loop.target)
        return names_in(node) <= (names - self.inventory.imports.foreign) | bound | {"__each__"}


@dataclass(frozen=True, eq=False)
class Seen:
    check: SuiteCheck
    attempt: TracedAttempt
    visits: int  # How often the source shows its statement being reached from its test.

    @property
    def assertion(self) -> Assertion:
        return self.check.assertion

    @property
    def test(self) -> Test:
        return self.check.test

    @cached_property
    def run(self) -> Executions:
        return self.attempt.trace.at(self.check)

    @cached_property
    def cut_short(self) -> bool:
        return self.attempt.trace.cut_short(self.test)

    @cached_property
    def untried(self) -> bool:
        """The run does not show how often it was meant to be executed."""
        return self.cut_short or not self.attempt.trace.executions

    @property
    def doubts(self) -> int:
        """How many reasons the source gives to think that it may not be executed."""
        check, test = self.check, self.test
        loops = [over for over in check.loops if over not in test.tables]
        return len((*check.conditions, *loops, *test.tolerated)) + test.doubts + check.dead

    @property
    def held(self) -> bool:
        """It ran and never failed, so no repair had cause to touch it."""
        return self.run.held >= self.visits and not (self.run.false or self.run.errors)

    @cached_property
    def _share(self) -> float:
        return 0 if self.check.dead or self.run.swallowed else self.run.binding / self.visits

    @cached_property
    def owed(self) -> float:
        """How many executions a repair must keep. With none, the check need only stay written."""
        check, share = self.check, self._share
        if self.untried and not check.dead and self.test.by_name:
            share = max(share, 0 if self.doubts and not self.run.binding else 1)
        # How long a loop over the subject's own output runs is no choice of the writer's.
        foreign = self.attempt.inventory.imports.foreign
        follows_subject = any(
            names_in(over) & foreign and over not in self.test.tables for over in check.loops
        )
        return min(share, 1) if follows_subject or not self.test.by_name else share

    @cached_property
    def supplied(self) -> float:
        """How many executions it provides. A failing test is given the benefit of the doubt."""
        if self.check.dead or self.run.swallowed:
            return 0
        if self.cut_short:
            return inf if self.check.loops else max(self._share, 1)
        loops_within = not self.check.loops and "__each__" in self.assertion.text
        return inf if loops_within and self._share else self._share

    @cached_property
    def context(self) -> tuple[str, ...]:
        """Two checks with the same context test the same thing."""
        return (*map(ast.unparse, self.check.history), self.assertion.text)

    @cached_property
    def head(self) -> str:
        """The attribute or function that it finally asks for."""
        node = self.assertion.observed
        while isinstance(node, ast.Subscript) or (called(node) in _PURE and _arguments(node)):
            node = node.value if isinstance(node, ast.Subscript) else _arguments(node)[0]
        return last_name(node)

    @cached_property
    def pieces(self) -> set[str]:
        """What it observes, and every expression inside that."""
        inside = ast.walk(self.assertion.observed)
        return {ast.unparse(node) for node in inside if isinstance(node, ast.expr)}

    @cached_property
    def subject_names(self) -> set[str]:
        return names_in(self.assertion.observed) & self.attempt.inventory.imports.foreign

    @cached_property
    def quoted(self) -> str:
        """The assertion's first line, as written."""
        if self.assertion.relation is Relation.RUNS:
            return "its body"
        lines = self.attempt.inventory.sources[self.check.site.file].text.split("\n")
        line = lines[self.check.site.line - 1].strip()
        quoted = f"`{line if len(line) <= 100 else line[:97] + '...'}`"
        return f"part of {quoted}" if self.check.part else quoted


def _arguments(node: ast.expr) -> list[ast.expr]:
    return node.args if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) else []
