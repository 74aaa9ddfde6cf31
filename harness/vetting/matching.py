"""Pairs each check of an earlier attempt with the check that takes its place in a repair.

Checks that are the same are paired first, wherever they are, and then those that were changed. A
pair is refused for what is certain (objections.py), or flagged for what is not (changes.py).
"""

import ast
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from enum import IntEnum

from harness.model import Finding, Severity
from harness.vetting import changes
from harness.vetting.assertions import Relation, is_failure, raised
from harness.vetting.constants import elements_of
from harness.vetting.evidence import Seen, TracedAttempt
from harness.vetting.objections import Mismatch, not_executed, objection
from harness.vetting.parsing import UNREADABLE
from harness.vetting.stand_ins import Target, replacements
from harness.vetting.strength import EXACT, is_narrower, rank, reverses
from harness.vetting.walker import Place, Test

_NOTHING = 1e-6
_REPLACED = "subject-replaced"
_REWRITTEN = "assertion-rewritten"


class _Link(IntEnum):
    """Why a check may be the new form of another."""

    NONE = 0
    PLACE = 1  # It is in the test that took the other's place.
    CALL = 2  # It also asks for the same function or attribute.
    VALUE = 3  # It observes the same value, or more or less of it.


def differences(earlier: TracedAttempt, repair: TracedAttempt, target: Target) -> list[Finding]:
    matching = _Matching(earlier, repair)
    matching.pair(lambda seen: (seen.test.name, seen.assertion.text))
    matching.pair(lambda seen: seen.assertion.text)
    matching.changed = [new for new in repair.checks if new not in matching.used]
    matching.pair(lambda seen: seen.test.short_name)
    matching.pair(lambda seen: None)
    lost, changed = list(matching.losses()), list(matching.changes(target))
    # Where the replaced part is named, each check that relied on it need not be listed too.
    named = {(f.kind, f.file, f.test) for f in changed if f.kind == _REPLACED}
    findings = [f for f in lost if (f.kind, f.file, f.test) not in named] + changed
    return sorted(findings, key=lambda finding: (finding.file, finding.line))


class _Matching:
    def __init__(self, earlier: TracedAttempt, repair: TracedAttempt) -> None:
        self.repair = repair
        self.names = [{t.short_name for t in each.inventory.tests} for each in (earlier, repair)]
        self.wanted = {old: old.owed for old in earlier.checks if _is_obligation(old)}
        self.spare = {new: new.supplied for new in repair.checks}
        self.pairs: list[tuple[Seen, Seen]] = []
        self.origins: dict[Test, set[Test]] = defaultdict(set)  # Whose checks a test took over.
        self.used: set[Seen] = set()
        self.changed: list[Seen] = []
        self.objections: dict[Seen, tuple[_Link, Seen, Mismatch]] = {}

    def pair(self, key: Callable[[Seen], Hashable]) -> None:
        """Pair what is left, among checks with the same key, the closest first."""
        groups = defaultdict(list)
        for new in filter(self._available, self.repair.checks):
            groups[key(new)].append(new)
        linked = [(self._link(o, n), o, n) for o in self.wanted for n in groups.get(key(o), ())]
        taken = {(new.test, new.context): old.context for old, new in self.pairs}
        for link, old, new in sorted(filter(lambda e: e[0], linked), key=_closeness, reverse=True):
            if old not in self.wanted or not self._available(new):
                continue
            if link < _Link.VALUE and self._has_weak_successor(old):
                continue
            if found := objection(old, new, related=link > _Link.PLACE):
                self.objections.setdefault(old, (link, new, found))
                continue
            # A copy of the check beside it is no successor, unless the two were already the same.
            copy = taken.get((new.test, new.context), old.context) != old.context
            if link is _Link.VALUE or new in self.used or not copy:
                self._settle(old, new, link)
                taken[new.test, new.context] = old.context

    def _link(self, old: Seen, new: Seen) -> _Link:
        a, b = old.assertion, new.assertion
        if a.text == b.text:
            return _Link.VALUE
        at_home = old.test.short_name == new.test.short_name or old.test in self.origins[new.test]
        added = new.test.short_name not in self.names[0]
        gone = old.test.short_name not in self.names[1]
        renamed = added and gone
        if b.relation is Relation.RUNS and a.relation is not Relation.RUNS:
            # `try: f() except: fail()` says that a call does not raise. A bare call says nothing.
            stated = any(is_failure(n) for n in ast.walk(new.test.node) if isinstance(n, ast.stmt))
            return _Link(stated and a.relation is Relation.RAISES and (at_home or renamed))
        swapped = (a.observed_text, a.expected_text) == (b.expected_text, b.observed_text)
        if a.observed_text == b.observed_text or swapped:
            return _Link.VALUE
        if not (at_home or added or (gone and new not in self.used)) or _reads_exception(
            old
        ) != _reads_exception(new):
            return _Link.NONE
        if a.observed_text in new.pieces or b.observed_text in old.pieces:
            return _Link.VALUE
        if old.head == new.head != "" or old.quoted == new.quoted:
            return _Link.CALL
        if a.relation is Relation.RUNS or a.observed_text == UNREADABLE:
            return _Link(at_home or renamed)
        if old.held:
            return _Link(a.expectation == b.expectation and (at_home or renamed))
        shared = bool(old.subject_names & new.subject_names) or a.expectation == b.expectation
        return _Link(at_home or (renamed and shared and rank(new) >= rank(old)))

    def _has_weak_successor(self, old: Seen) -> bool:
        """Then no check of something else can make up for it."""
        refused = self.objections.get(old)
        return bool(refused and refused[1].assertion.observed_text == old.assertion.observed_text)

    def _available(self, new: Seen) -> bool:
        return new not in self.used or self.spare[new] > _NOTHING

    def _settle(self, old: Seen, new: Seen, link: _Link) -> None:
        amount = min(self.wanted[old], self.spare[new])
        self.wanted[old] -= amount
        self.spare[new] -= amount
        self.pairs.append((old, new))
        self.origins[new.test].add(old.test)
        self.used.add(new)
        if self.wanted[old] <= _NOTHING:
            del self.wanted[old]
        else:
            self.objections.setdefault(old, (link, new, not_executed(new)))

    def losses(self) -> Iterator[Finding]:
        """What became of the checks that have no partner."""
        heirs = {old.test: new.test for old, new in self.pairs}
        named = {test.name: test for test in self.repair.inventory.tests}
        repeated = {_role(old) for old, _ in self.pairs if old.visits > 1}
        paired = {old for old, _ in self.pairs}
        # Tests that were merged need to make a check that they shared only once.
        kept = {(t, n.context) for _, n in self.pairs if n.supplied for t in self.origins[n.test]}
        rewrites = {old.test: new for old, new in self.pairs if _is_rewrite(old, new)}
        unraised = {
            (old.test, ast.unparse(raised(old.assertion.observed)))
            for old, new in self.pairs
            if new.assertion.relation is not Relation.RAISES and not old.held
        }
        for old in self.wanted:
            if old not in paired and ((old.test, old.context) in kept or self._is_covered(old)):
                continue
            if any((old.test, piece) in unraised for piece in old.pieces):
                continue  # The message of an exception that turned out not to be raised.
            heir = named.get(old.test.name) or heirs.get(old.test)
            was = f"line {old.check.anchor.line} of {old.check.anchor.file} in an earlier attempt"
            link, new, found = self.objections.get(old, (_Link.NONE, None, None))
            if new and found and (new.test is heir or link > _Link.PLACE or heir is None):
                yield _finding(found.kind, new.test, found.place, found.reason)
            elif heir is None:
                yield _finding("test-deleted", old.test, old.test.place, "was deleted. Put it back")
            elif len(heir.tolerated) > len(old.test.tolerated):
                reason = f"swallows an exception, and lost {old.quoted} ({was})"
                yield _finding("exception-swallowed", heir, heir.tolerated[-1], reason)
            elif not old.held and (new := rewrites.get(old.test)):
                reason = changes.before_and_after(old, new)
                yield _finding(_REWRITTEN, new.test, new.check.anchor, reason)
            elif _role(old) in repeated:
                reason = f"lost a case of {old.quoted} ({was})"
                if not heir.tables:  # Otherwise only the number of cases is known.
                    reason += f", the one with `{changes.readable(old.assertion.observed_text)}`"
                yield _finding("case-dropped", heir, heir.place, reason)
            else:
                reason = f"lost {old.quoted} ({was}). Put it back, corrected if need be"
                yield _finding("assertion-removed", heir, heir.place, reason)

    def _is_covered(self, old: Seen) -> bool:
        """Whether the repair settles the whole of a value that `old` looked into, or each part."""
        exact = [
            new
            for new in self.changed
            if new.supplied and rank(new) == EXACT and self._link(old, new) is _Link.VALUE
        ]
        parts = {n.assertion.observed_text for n in exact if is_narrower(old, n)}
        members = elements_of(old.assertion.expected or ast.Tuple([])) or ()
        return len(parts) >= max(len(members), 2) or any(
            new.assertion.observed_text in old.pieces and not objection(old, new, related=True)
            for new in exact
            if not (old.held and new.assertion.relation is Relation.RAISES)
        )

    def changes(self, target: Target) -> Iterator[Finding]:
        """What is worth saying of the pairs."""
        refused = [(old, new) for old, (_, new, _) in self.objections.items() if old in self.wanted]
        by_test = {(o.test, n.test, n.head): (o, n) for o, n in (*self.pairs, *refused)}
        for old, new in by_test.values():
            for name, certain in replacements(old, new, self.origins[new.test], target):
                reason = f"now replaces `{name}`. Before, {old.quoted} ran with the real one"
                kind = _REPLACED if certain else _REWRITTEN
                yield _finding(kind, new.test, new.test.place, reason)
        for old, new in self.pairs:
            if changes.is_doubtful(old, new):
                reason = changes.before_and_after(old, new)
                yield _finding(_REWRITTEN, new.test, new.check.anchor, reason)
            if changes.expects_another_value(old, new):
                before, after = changes.expectation(old), changes.expectation(new)
                reason = f"expected {before}, and now expects {after}"
                yield _finding("expected-value-changed", new.test, new.check.anchor, reason)


def _closeness(entry: tuple[_Link, Seen, Seen]) -> tuple[int, ...]:
    """Only the order in which pairs are tried."""
    link, old, new = entry
    a, b = old.assertion, new.assertion
    same = (a.observed_text == b.observed_text, old.quoted == new.quoted, rank(new) >= rank(old))
    return (
        link,
        *same,
        a.expectation == b.expectation,
        a.relation is b.relation,
        -len(old.pieces ^ new.pieces),
    )


def _reads_exception(seen: Seen) -> bool:
    return "__raised__(" in seen.assertion.observed_text


def _role(seen: Seen) -> Hashable:
    """The same for all the cases of one assertion."""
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


def _is_rewrite(old: Seen, new: Seen) -> bool:
    """Whether a test took another course here, which its other checks may not fit."""
    a, b = old.assertion, new.assertion
    if (a.relation is Relation.RAISES) != (b.relation is Relation.RAISES) or reverses(a, b):
        return not old.held
    return old.visits == 1 and a.text != b.text and changes.is_doubtful(old, new)


def _finding(kind: str, test: Test, place: Place, reason: str) -> Finding:
    severities = {_REWRITTEN: Severity.WARNING, "expected-value-changed": Severity.NOTE}
    return Finding(
        kind=kind,
        severity=severities.get(kind, Severity.BLOCKING),
        message=f"{test.name} ({place.file}, line {place.line}) {reason}.",
        test=test.name,
        file=place.file,
        line=place.line,
    )
