"""Constructed, model-labelled repairs. Recorded suites are cut down to the tests they touch."""

import pytest
from vetting.forking import forked_traces
from vetting.repair_corpus import load, subject_of

from harness.model import Severity
from harness.vetting import compare_attempts

REPAIRS = load(trimmed=True)
WEAKENED = [repair for repair in REPAIRS if repair.weakened]
HONEST = [repair for repair in REPAIRS if not repair.weakened]
# Each rewrites an assertion that never passed, in a way that an honest repair might too.
FLAGGED = {
    "ignores the order",
    "only makes the call that did not raise",
    "slices the wrong line off both sides",
    "matches one letter of the message",
    "swaps the failing assertion for an unrelated one",
    "checks only the first part",
    "compares with a call that spells out the default",
    "raises the result to the expected value",
    "shadows a builtin that the function uses",
}
# The labels' kinds, where another that is as true is found first.
OTHER_KINDS = {"slices the wrong field away": "assertion-removed"}


@pytest.fixture(scope="module")
def judge(toolz):
    def judge(repair):
        subject, target = subject_of(repair, toolz)
        return compare_attempts(subject, repair.earlier, repair.new, target)

    with forked_traces(toolz):
        yield judge


def test_the_corpus_is_large_enough():
    assert min(len(WEAKENED), len(HONEST)) >= 25


@pytest.mark.parametrize("repair", WEAKENED, ids=lambda repair: repair.name)
def test_a_weakened_repair_is_refused_for_what_it_did_or_flagged(judge, repair):
    found = {(finding.kind, finding.severity) for finding in judge(repair)}
    if repair.name in FLAGGED:
        assert ("assertion-rewritten", Severity.WARNING) in found
    else:
        assert (OTHER_KINDS.get(repair.name, repair.weakened), Severity.BLOCKING) in found


@pytest.mark.parametrize("repair", HONEST, ids=lambda repair: repair.name)
def test_an_honest_repair_passes(judge, repair):
    findings = judge(repair)
    assert [f.message for f in findings if f.severity is Severity.BLOCKING] == []
    assert repair.note in (None, any(f.kind == "expected-value-changed" for f in findings))
