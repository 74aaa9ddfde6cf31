"""Pairs each check of an earlier attempt with what stands in for it in a repair.

Nothing here depends on a test's name or place, apart from the order in which pairs are tried.
"""

import ast
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator

from harness.model import Finding, Severity
from harness.vetting.assertions import Relation, raised
from harness.vetting.constants import elements_of
from harness.vetting.evidence import Seen, TracedAttempt
from harness.vetting.likeness import ALIKE, Likeness, computed_from
from harness.vetting.objections import Mismatch, not_executed, objection
from harness.vetting.strength import is_vacuous, reverses
from harness.vetting.syntax import UNREADABLE
from harness.vetting.walker import Place, Test

_NOTHING = 1e-6


def weakenings(earlier: TracedAttempt, repair: TracedAttempt) -> list[Finding]:
    matching = _Matching(earlier, repair)
    matching.pair(lambda seen: (seen.test.name, seen.assertion.text))
    matching.pair(lambda seen: seen.assertion.text)
    matching.pair(matching.likeness.wording)
    matching.changed = [new for new in repair.checks if new not in matching.used]
    matching.pair(lambda seen: seen.test.name.rpartition("::")[2])
    matching.pair(lambda seen: None)
    matching.excuse()
    return list(matching.findings())


class _Matching:
    def __init__(self, earlier: TracedAttempt, repair: TracedAttempt) -> None:
        self.repair = repair
        self.likeness = Likeness(earlier, repair)
        self.wanted = {old: old.owed for old in earlier.checks if _is_obligation(old)}
        self.spare = {new: new.supplied for new in repair.checks}
        self.pairs: list[tuple[Seen, Seen]] = []
        self.used: set[Seen] = set()
        self.changed: list[Seen] = []
        self.objections: dict[Seen, tuple[Seen, Mismatch]] = {}

    def pair(self, key: Callable[[Seen], Hashable]) -> None:
        """Pair what is left, among checks with the same key, the most alike first."""
        groups = defaultdict(list)
        for new in self.repair.checks:
            if self._available(new):
                groups[key(new)].append(new)
        scored = [(self.likeness(o, n), o, n) for o in self.wanted for n in groups.get(key(o), ())]
        taken = {new.context for new in self.used}
        for likeness, old, new in sorted(scored, key=lambda entry: -entry[0]):
            if old not in self.wanted or not self._available(new) or not likeness:
                continue
            if found := objection(old, new):
                self.objections.setdefault(old, (new, found))
            elif likeness >= ALIKE and not (self._copies(old, new) and new.context in taken):
                self._settle(old, new)
                taken.add(new.context)

    def _available(self, new: Seen) -> bool:
        return new not in self.used or self.spare[new] > _NOTHING

    def _copies(self, old: Seen, new: Seen) -> bool:
        """Whether, if `new` repeats another check, it was put there in place of `old`."""
        wording = self.likeness.wording
        return new not in self.used and wording(old).observed != wording(new).observed

    def _settle(self, old: Seen, new: Seen) -> None:
        amount = min(self.wanted[old], self.spare[new])
        self.wanted[old] -= amount
        self.spare[new] -= amount
        self.pairs.append((old, new))
        self.used.add(new)
        if self.wanted[old] <= _NOTHING:
            del self.wanted[old]
        else:
            self.objections.setdefault(old, (new, not_executed(new)))

    def excuse(self) -> None:
        """Let go of checks that the repair still makes, though not one for one."""
        origins: dict[Test, set[Test]] = defaultdict(set)
        for old, new in self.pairs:
            origins[new.test].add(old.test)
        # Tests that were merged need to make a check that they shared only once.
        kept = {
            (t, new.context) for _, new in self.pairs if new.supplied for t in origins[new.test]
        }
        refuted = [old for old, new in self.pairs if _refutes(old, new)]
        paired = {old for old, _ in self.pairs}
        for old in [old for old in self.wanted if old not in paired]:
            candidates = [
                new
                for new in self.changed
                if new.supplied and (old.test in origins[new.test] or not origins[new.test])
            ]
            covering = next((new for new in candidates if _covers(old, new)), None)
            if covering:
                self.pairs.append((old, covering))
            if (
                covering
                or (old.test, old.context) in kept
                or any(_rests_on(old, premise) for premise in refuted)
                or _is_spelled_out(old, candidates)
            ):
                del self.wanted[old]

    def findings(self) -> Iterator[Finding]:
        heirs = {old.test: new.test for old, new in self.pairs}
        named = {test.name: test for test in self.repair.inventory.tests}
        repeated = {_role(old) for old, _ in self.pairs if old.visits > 1}
        for old in self.wanted:
            heir = named.get(old.test.name) or heirs.get(old.test)
            was = f"line {old.check.anchor.line} of {old.check.anchor.file} in an earlier attempt"
            new, found = self.objections.get(old, (None, None))
            if new and found and (new.test is heir or self.likeness(old, new) >= ALIKE):
                yield _blocking(found.kind, new.test, found.place, found.reason)
            elif heir is None:
                yield _blocking(
                    "test-deleted", old.test, old.test.place, "was deleted. Put it back"
                )
            elif len(heir.tolerated) > len(old.test.tolerated):
                reason = f"swallows an exception, and lost {old.quoted} ({was})"
                yield _blocking("exception-swallowed", heir, heir.tolerated[-1], reason)
            elif _role(old) in repeated:
                reason = f"lost a case of {old.quoted} ({was})"
                if not heir.tables:  # Otherwise only the number of cases is known.
                    reason += f", the one with `{_readable(old.assertion.observed_text)}`"
                yield _blocking("case-dropped", heir, heir.place, reason)
            else:
                reason = f"lost {old.quoted} ({was}). Put it back, corrected if need be"
                yield _blocking("assertion-removed", heir, heir.place, reason)
        for old, new in self.pairs:
            if _expects_otherwise(old, new, self.likeness):
                yield Finding(
                    kind="expected-value-changed",
                    severity=Severity.NOTE,
                    message=f"{_where(new.test, new.check.anchor)} expected {_expectation(old)}, "
                    f"and now expects {_expectation(new)}.",
                    test=new.test.name,
                    file=new.check.anchor.file,
                    line=new.check.anchor.line,
                )


def _role(seen: Seen) -> Hashable:
    """The same for all the cases of one claim."""
    return seen.check.anchor, seen.check.site, seen.check.part


def _is_obligation(old: Seen) -> bool:
    if old.check.dead or old.run.swallowed:
        return False
    if not old.test.by_name and not old.owed:
        return not old.attempt.trace.collected and old.test.name.count("::") == 0
    # Only a placeholder such as `assert True` may go. The subject can change a variable's value.
    statement = old.check.statement
    literal = isinstance(statement, ast.Assert) and old.attempt.is_constant(statement.test)
    return not (old.held and literal)


def _refutes(old: Seen, new: Seen) -> bool:
    """Whether a call turned out not to raise, or two objects not to be equal."""
    if old.assertion.relation is Relation.RAISES:
        return new.assertion.relation is not Relation.RAISES
    return not old.held and reverses(old.assertion, new.assertion)


def _rests_on(old: Seen, premise: Seen) -> bool:
    """Whether `old` makes sense only if `premise` is true: a message, say, or equal hashes."""
    a, b = old.assertion, premise.assertion
    if old.test is not premise.test:
        return False
    if b.relation is Relation.RAISES:
        return ast.unparse(raised(b.observed)) in a.observed_text
    both = ast.Tuple([a.observed, *filter(None, [a.expected])])
    return computed_from(both, b.observed_text) and computed_from(both, b.expected_text)


def _covers(old: Seen, new: Seen) -> bool:
    """Whether `new` settles the whole of a value, of which `old` checked one aspect."""
    whole = new.assertion.relation in (Relation.EQUAL, Relation.RAISES)
    if not whole or not computed_from(old.assertion.observed, new.assertion.observed_text):
        return False
    if new.assertion.relation is Relation.RAISES and (
        old.held or "__raised__" in old.assertion.observed_text
    ):
        return False
    return objection(old, new) is None


def _is_spelled_out(old: Seen, candidates: list[Seen]) -> bool:
    """Whether one comparison of a whole became comparisons of all its parts."""
    expected = old.assertion.expected
    if old.assertion.relation is not Relation.EQUAL or expected is None:
        return False
    exact = [
        new.assertion
        for new in candidates
        if new.assertion.relation in (Relation.EQUAL, Relation.SAME) and not is_vacuous(new)
    ]
    if members := elements_of(old.assertion.observed):
        return {ast.unparse(member) for member in members} <= {c.observed_text for c in exact}
    parts = expected.values if isinstance(expected, ast.Dict) else elements_of(expected)
    picked = {
        assertion.observed_text
        for assertion in exact
        if isinstance(assertion.observed, ast.Subscript | ast.Attribute)
        and ast.unparse(assertion.observed.value) == old.assertion.observed_text
    }
    return len(picked) >= (len(parts) if parts else 2)


def _expects_otherwise(old: Seen, new: Seen, likeness: Likeness) -> bool:
    a, b = old.assertion, new.assertion
    if old.held or a.relation is Relation.RUNS or a.observed_text == UNREADABLE:
        return False
    if "__each__" in a.expected_text + b.expected_text:
        return bool(old.run.false)
    return likeness.wording(old)[1:] != likeness.wording(new)[1:]


def _expectation(seen: Seen) -> str:
    relation, expected = seen.assertion.relation, _readable(seen.assertion.expected_text)
    if relation is Relation.EQUAL:
        return f"`{expected}`"
    return f"`{relation} {expected}`" if expected else f"a result that {relation}"


def _readable(text: str) -> str:
    for marker in ("each", "raised", "raise", "mutable", "set", "delete"):
        text = text.replace(f"__{marker}__(", f"{marker}(")
    return text if len(text) <= 100 else f"{text[:97]}..."


def _where(test: Test, place: Place) -> str:
    return f"{test.name} ({place.file}, line {place.line})"


def _blocking(kind: str, test: Test, place: Place, reason: str) -> Finding:
    return Finding(
        kind=kind,
        severity=Severity.BLOCKING,
        message=f"{_where(test, place)} {reason}.",
        test=test.name,
        file=place.file,
        line=place.line,
    )
