"""What a person should be told of a check that was changed, and not refused."""

import ast
import re

from harness.vetting.assertions import Relation
from harness.vetting.constants import UNKNOWN, value_of
from harness.vetting.evidence import Seen
from harness.vetting.parsing import UNREADABLE
from harness.vetting.strength import ROUNDING, is_narrower, rank
from harness.vetting.syntax import names_in

_INEXACT = (Relation.ABOVE, Relation.BELOW, Relation.AMONG, Relation.EITHER)


def is_doubtful(old: Seen, new: Seen) -> bool:
    """Whether the change could be a correction or a weakening, for all that the harness knows."""
    a, b = old.assertion, new.assertion
    if a.relation is Relation.RUNS or a.observed_text == UNREADABLE:
        return False
    if old.run.false and a.expectation == b.expectation and _is_fed(old, new):
        return True
    if a.text == b.text or (a.observed_text, a.expected_text) == (b.expected_text, b.observed_text):
        bound = a.relation in (Relation.ABOVE, Relation.BELOW)  # `>` may have become `>=`.
        return bound and bool(old.run.false) and old.quoted != new.quoted
    if old.held:
        kept = a.expectation == b.expectation or old.pieces >= new.pieces or "__each__" in b.text
        return not (kept or a.observed_text in new.pieces)
    if rank(new) < rank(old) or b.tolerance > max(a.tolerance, ROUNDING):
        return True
    before, after = (str(value_of(x.expected)) for x in (a, b))
    if b.relation is Relation.CONTAINS and after != before and after in before:
        return True  # It looks for only a part of the text.
    if _from_subject(new) and not _from_subject(old):
        return True
    if b.relation is Relation.RAISES and a.relation is not Relation.RAISES:
        # Python raises a TypeError for a wrong call, and the subject has no part in that.
        return not (_same_call(old, new) and all(by_subject for _, by_subject in new.run.raised))
    if _same_call(old, new):
        moved = a.relation is b.relation and b.relation in _INEXACT
        return moved or (is_narrower(old, new) and a.relation is not Relation.RAISES)
    # A check that could not be evaluated, and expects what it did, had a wrong name or set-up.
    named = a.relation is b.relation and isinstance(a.expected, ast.Name | ast.Attribute)
    same = a.expected is not None and a.expectation == b.expectation
    return bool(old.run.false) or not (named or same or old.quoted == new.quoted)


def _is_fed(old: Seen, new: Seen) -> bool:
    """Whether a new step of the set-up holds the expected value, other than as a mock's answer."""
    steps = (step for step in new.context[:-1] if step not in old.context)
    plain = (step for step in steps if not re.search("return_value|side_effect|patch|Mock", step))
    return any(new.assertion.expected_text in step for step in plain if new.assertion.expected)


def _same_call(old: Seen, new: Seen) -> bool:
    return old.assertion.observed_text in new.pieces or new.assertion.observed_text in old.pieces


def _from_subject(seen: Seen) -> bool:
    """Whether the expected value is what one of the subject's functions gives."""
    inside = ast.walk(seen.assertion.expected or ast.Pass())
    names = {name for n in inside if isinstance(n, ast.Call) for name in names_in(n.func)}
    return any(name.islower() for name in names & seen.attempt.inventory.imports.foreign)


def expects_another_value(old: Seen, new: Seen) -> bool:
    """Whether the writer expected one result of a call, and the subject gave another."""
    a, b = old.assertion, new.assertion
    if old.held or Relation.RUNS in (a.relation, b.relation) or not _same_call(old, new):
        return False
    if (a.relation is Relation.RAISES) != (b.relation is Relation.RAISES):
        return all(by_subject for _, by_subject in new.run.raised)
    if (
        a.expected_text == b.observed_text
        or is_narrower(old, new)
        or is_narrower(new, old)
        or rank(new) < rank(old) - 1
        or (_from_subject(new) and not _from_subject(old))
    ):
        return False
    if "__each__" in a.expected_text + b.expected_text:
        return bool(old.run.false)
    before, after = (
        {Relation.TRUE: True, Relation.FALSE: False}.get(x.relation, value_of(x.expected))
        for x in (a, b)
    )
    if before is UNKNOWN or after is UNKNOWN:  # A wrong name is neither false nor raised.
        return a.expectation != b.expectation and bool(old.run.false or old.run.raised)
    searched = Relation.CONTAINS in (a.relation, b.relation)
    if searched and isinstance(before, str) and isinstance(after, str):
        # As a pattern, it may have been escaped or cut, and still hold only words that it had.
        words = [set(re.findall(r"\w+", re.sub(r"\\.", " ", text))) for text in (before, after)]
        return not (after in before or words[1] <= words[0] or words[0] <= words[1])
    return before != after and repr(before).replace("\\", "") != repr(after).replace("\\", "")


def expectation(seen: Seen) -> str:
    relation, expected = seen.assertion.relation, readable(seen.assertion.expected_text)
    if relation is Relation.EQUAL:
        return f"`{expected}`"
    return f"`{relation} {expected}`" if expected else f"a result that {relation}"


def before_and_after(old: Seen, new: Seen) -> str:
    if old.quoted != new.quoted:
        return f"had {old.quoted}, and now has {new.quoted}"
    before, after = (  # The line is the same, so show what changed behind it.
        "; ".join(readable(step) for step in ours.context[:-1] if step not in theirs.context)
        if old.assertion.text == new.assertion.text
        else f"`{readable(ours.assertion.observed_text)}`, expecting {expectation(ours)}"
        for ours, theirs in ((old, new), (new, old))
    )
    return f"keeps {new.quoted}. Before: {before or 'no such set-up'}. Now: {after}"


def readable(text: str) -> str:
    text = re.sub(r"__(each|raised|raise|set|delete)__\(", r"\1(", text).replace("__mutable__", "")
    return text if len(text) <= 100 else f"{text[:97]}..."
