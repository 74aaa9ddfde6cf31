"""What became of one test in a repair. What the runs show it lost is refused; the rest is told."""

import ast
from collections import Counter
from collections.abc import Iterator, Set

from harness.model import Finding, Severity
from harness.vetting.outline import Step, names_bound
from harness.vetting.source_review import SKIPS, finding
from harness.vetting.suite_syntax import is_check
from harness.vetting.suite_trace import Traced

_WRONG_NAMES = {"NameError", "AttributeError", "ImportError", "ModuleNotFoundError"}


class Change:
    def __init__(self, old: Traced, new: Traced, *, may_have_moved: bool = False) -> None:
        self.old, self.new, self.may_have_moved = old, new, may_have_moved
        self.removed = _without(old.source.steps, new.source.steps)
        self.added = _without(new.source.steps, old.source.steps)
        self.answers: list[tuple[Step, Step]] = []  # These ask the same, and expect another thing.
        self.corrected: dict[str, str] = {}  # Those of them that only have another literal.
        for before in list(self.removed):
            if after := next((s for s in self.added if _expects_otherwise(before, s)), None):
                self.answers.append((before, after))
                if _is_literal(after.expected) and _is_literal(before.expected):
                    self.corrected[before.text] = after.text
                    self.removed.remove(before)
                    self.added.remove(after)
        in_order = [self.corrected.get(step.text, step.text) for step in old.source.steps]
        same_order = in_order == [step.text for step in new.source.steps]
        self.rearranged = not (same_order or self.removed or self.added)

    @property
    def growth(self) -> int:
        """How many checks and cases it has gained."""
        return sum(map(_is_check_or_case, self.added)) - sum(map(_is_check_or_case, self.removed))

    def findings(self, target: Set[str]) -> Iterator[Finding]:
        losses = [*self._set_aside(), *self._replaced(target), *self._caught()]
        if losses := losses or list(self._unchecked()):
            yield from losses
            return
        if what := self._described():
            first = next(iter(self.added), None)
            yield self._found("assertion-rewritten", what, first, Severity.WARNING)
        if self.old.errors - _WRONG_NAMES:
            for before, after in self.answers:
                what = f"expected {_expectation(before)}, and now expects {_expectation(after)}"
                yield self._found("expected-value-changed", what, after, Severity.NOTE)

    def _described(self) -> str:
        """Nothing if it only gained plain checks and cases, or had a literal corrected."""
        if self.removed:
            return f"had {_quoted(self.removed)}, and now has {_quoted(self.added)}"
        if any(hasattr(step.node, "body") or not _is_check_or_case(step) for step in self.added):
            return f"now also has {_quoted(self.added)}"
        if self.rearranged:
            return f"had its lines as {_quoted(self.old.source.steps)}, and has moved some"
        if self.old.entered and not self.new.entered:
            return "ran code of the subject, and now runs none"
        return ""

    def _set_aside(self) -> Iterator[Finding]:
        old, new = self.old, self.new
        could_skip = any(map(SKIPS.search, old.source.lines))
        for outcome, what in (("skipped", "is skipped"), ("xfailed", "is expected to fail")):
            unknown = old.unloaded and could_skip  # It may have been so from the start.
            if new.outcomes[outcome] > old.outcomes[outcome] and not unknown:
                yield self._found(f"test-{outcome}", f"{what}, in whole or in part")

    def _replaced(self, target: Set[str]) -> Iterator[Finding]:
        """A function of the target that no longer runs, where the suite now has one of its name."""
        old, new = self.old, self.new
        missed = old.entered - new.entered
        if target:
            missed = missed & target if new.entered else missed | target
        bound = names_bound(new.source.steps) - names_bound(old.source.steps)
        for name in sorted(missed & bound) if new.passed else ():
            yield self._found("subject-replaced", f"now replaces `{name}`. Test the real one")

    def _caught(self) -> Iterator[Finding]:
        caught = self.new.caught - self.old.caught - {"ImportError", "ModuleNotFoundError"}
        for name in sorted(caught & self.old.errors) if self.new.passed else ():
            kind = "assertion-swallowed" if name == "AssertionError" else "exception-swallowed"
            remedy = "Correct the test, or expect the exception with pytest.raises"
            yield self._found(kind, f"swallows the {name} that it failed with. {remedy}")

    def _unchecked(self) -> Iterator[Finding]:
        """Checks and cases that no longer decide the test, with nothing in their place."""
        old, new = self.old, self.new
        written = {step.text: step for step in new.source.steps}
        owed = self._owed() if self.removed or self.added or self.rearranged else []
        # Another input may take another branch, and a failed test may have swallowed all along.
        plain = ast.Assign | ast.Expr | ast.Assert
        diverted = self.rearranged or any(
            not (step.is_row or isinstance(step.node, plain)) for step in self.added
        )
        for text in owed:
            if text in new.swallowed and (diverted or old.passed):
                what = f"passes even when `{text}` fails"
                yield self._found("assertion-swallowed", what, written.get(text))
        if self.may_have_moved or self._has_new_check():
            return
        rows = [sum(step.is_row for step in steps) for steps in (self.removed, self.added)]
        if new.cases < old.cases and new.runs.total() < old.runs.total():
            yield self._found("case-dropped", f"had {old.cases} cases, and now has {new.cases}")
        elif rows[0] > rows[1] and all(step.is_row for step in self.added):
            yield self._found("case-dropped", f"lost a case: it had {_quoted(self.removed)}")
        else:
            for text in owed:
                fewer = new.reached[text] < old.reached[text] and new.runs[text] < old.runs[text]
                if text not in written and not new.runs[text]:
                    what = f"lost `{text}`. Put it back, corrected if need be"
                    yield self._found("assertion-removed", what)
                elif new.passed and diverted and (fewer or not new.runs[text]):
                    what = f"no longer reaches `{text}`"
                    yield self._found("assertion-unreachable", what, written.get(text))

    def _owed(self) -> list[str]:
        """The checks that ran, and those that a failure kept from running, as now corrected."""
        old = self.old
        owed = [text for text in old.runs if text not in old.swallowed]
        if not old.passed:
            certain = [step for step in old.source.steps if step.node in old.source.node.body]
            owed += [step.text for step in certain + self.removed if is_check(step.node)]
        return [self.corrected.get(text, text) for text in dict.fromkeys(owed)]

    def _has_new_check(self) -> bool:
        old, new = self.old, self.new
        known = {*old.runs, *old.source.lines, *self.corrected.values()}
        running = set(new.runs) if new.passed else {s.text for s in self.added if is_check(s.node)}
        helpers = tuple(f"{name}(" for name in names_bound(new.source.steps))
        calls_helper = any(s.text.removeprefix("self.").startswith(helpers) for s in self.added)
        return calls_helper or bool(running - known - new.swallowed)

    def _found(
        self, kind: str, what: str, at: Step | None = None, severity: Severity = Severity.BLOCKING
    ) -> Finding:
        test = self.new.source
        place = at or test
        return finding(kind, severity, test.name, place.file, place.node.lineno, what)


def _without(steps: list[Step], others: list[Step]) -> list[Step]:
    spare, left = Counter(step.text for step in others), []
    for step in steps:
        spare[step.text] -= 1
        if spare[step.text] < 0:
            left.append(step)
    return left


def _is_check_or_case(step: Step) -> bool:
    return step.is_row or is_check(step.node)


def _expects_otherwise(before: Step, after: Step) -> bool:
    return before.asked == after.asked != "" and _expectation(before) != _expectation(after)


def _is_literal(node: ast.expr | None) -> bool:
    computed = ast.Name | ast.Call | ast.Attribute
    return node is not None and not any(isinstance(inner, computed) for inner in ast.walk(node))


def _expectation(step: Step) -> str:
    return f"`{ast.unparse(step.expected)}`" if step.expected else "no exception"


def _quoted(steps: list[Step]) -> str:
    return "; ".join(f"`{step.text[:300]}`" for step in steps) or "nothing in its place"
