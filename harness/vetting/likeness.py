"""How likely a check of a repair is to be the corrected form of an earlier check."""

import ast
import re
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from harness.vetting.assertions import Relation
from harness.vetting.evidence import Seen, TracedAttempt
from harness.vetting.strength import head
from harness.vetting.syntax import UNREADABLE, names_in

ALIKE = 0.5  # From here up it is the same check, corrected. Below, it is another check.


class Wording(NamedTuple):
    observed: str
    relation: Relation
    expected: str


class Likeness:
    def __init__(self, earlier: TracedAttempt, repair: TracedAttempt) -> None:
        before, after = (attempt.inventory.imports.foreign for attempt in (earlier, repair))
        # A name that only one side imports is most likely a corrected import.
        self._renamed = before ^ after if before - after and after - before else set()
        self._wordings: dict[Seen, Wording] = {}
        self._words: dict[str, Counter[str]] = {}

    def wording(self, seen: Seen) -> Wording:
        if seen not in self._wordings:
            observed, expected = (
                re.sub(r"\w+", lambda word: "_" if word[0] in self._renamed else word[0], text)
                for text in (seen.assertion.observed_text, seen.assertion.expected_text)
            )
            self._wordings[seen] = Wording(observed, seen.assertion.relation, expected)
        return self._wordings[seen]

    def _shared(self, a: str, b: str) -> float:
        """The share of words, and of pairs of words, that two expressions have in common."""
        for text in (a, b):
            if text not in self._words:
                words = re.findall(r"\w+", text)
                self._words[text] = Counter([*words, *map(" ".join, pairwise(words))])
        ours, theirs = self._words[a], self._words[b]
        return 2 * (ours & theirs).total() / (ours.total() + theirs.total() or 1)

    def __call__(self, old: Seen, new: Seen) -> float:
        a, b = self.wording(old), self.wording(new)
        same_test = old.test.name.rpartition("::")[2] == new.test.name.rpartition("::")[2]
        same_expected = (a.relation, a.expected) == (b.relation, b.expected)
        if b.relation is Relation.RUNS and a.relation is not Relation.RUNS:
            return 0
        if a.observed == b.observed:
            return 2 + same_expected + (a.relation is b.relation) / 2
        if (a.observed, a.expected) == (b.expected, b.observed):
            return 3
        shared = self._shared(a.observed, b.observed)
        if a.observed == UNREADABLE or a.relation is Relation.RUNS:
            return ALIKE if same_test else shared
        # A check that could be evaluated had no wrong name in it.
        evaluated = old.run.held + old.run.false > 0 and not old.run.errors
        same_head = head(old.assertion.observed) == head(new.assertion.observed)
        if same_expected:
            if same_test or (a.expected and same_head and not evaluated):
                return shared + ALIKE
            return shared + (0.2 if a.expected else 0)
        if _extends(new, old) or (b.relation is Relation.RAISES and _extends(old, new)):
            return ALIKE + shared
        if "__each__" in new.assertion.text:  # Its inputs are in a table that only a run can list.
            return shared + (ALIKE if old.quoted == new.quoted else 0.3)
        if same_test and _is_spy(old) and _is_spy(new):
            return ALIKE + shared / 2
        if not same_head and (evaluated or not same_test):
            return min(shared, ALIKE) / 2
        return shared + 0.15 if same_test else shared * 0.7


def _extends(longer: Seen, shorter: Seen) -> bool:
    text = shorter.assertion.observed_text
    return text in longer.assertion.observed_text and computed_from(longer.assertion.observed, text)


def computed_from(node: ast.expr | None, text: str) -> bool:
    """Whether an expression contains the one written as `text`."""
    inside = ast.walk(node) if node else ()
    return any(isinstance(inner, ast.expr) and ast.unparse(inner) == text for inner in inside)


def _is_spy(seen: Seen) -> bool:
    """Whether it observes a list or a mock of the test's own, whose wording tells nothing."""
    names = names_in(seen.assertion.observed)
    own = any(name == "__mutable__" or name.endswith("Mock") for name in names)
    return own and not names & seen.attempt.inventory.imports.foreign
