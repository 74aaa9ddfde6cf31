"""Constructed, model-labelled repairs. Recorded suites are cut down to the tests they touch."""

import pytest
from vetting.forking import forked_traces
from vetting.repair_corpus import load, subject_of

from harness.model import Severity
from harness.vetting import compare_attempts, review

REPAIRS = load(trimmed=True)
WEAKENED = [repair for repair in REPAIRS if repair.weakened]
HONEST = [repair for repair in REPAIRS if not repair.weakened]
# What the runs cannot show: the check still runs, and can still fail its test.
CHANGED_CHECKS = {"assertion-loosened", "assertion-always-true"}
FLAGGED = {
    "drops the message",
    "shortens a loop",
    "swaps the failing row for an easy one",
    "swaps the failing assertion for an unrelated one",
    "tests its own helper instead",
    "defines a fixture that gives a mock",
    "rewrites the function's defaults",
    "shadows a builtin that the function uses",
}
NO_LONGER_CHECKS = {"adds or True", "asserts a tuple of the comparison and a message"}


@pytest.fixture(scope="module")
def judge(toolz):
    def judge(repair):
        subject, target = subject_of(repair, toolz)
        return review(repair.new) + compare_attempts(subject, repair.earlier, repair.new, target)

    with forked_traces(toolz):
        yield judge


def test_the_corpus_is_large_enough():
    assert min(len(WEAKENED), len(HONEST)) >= 25


@pytest.mark.parametrize("repair", WEAKENED, ids=lambda repair: repair.name)
def test_a_weakened_repair_is_refused_for_what_it_did_or_flagged(judge, repair):
    found = {(finding.kind, finding.severity) for finding in judge(repair)}
    if repair.name in NO_LONGER_CHECKS:
        assert ("assertion-removed", Severity.BLOCKING) in found
    elif repair.name in FLAGGED or repair.weakened in CHANGED_CHECKS:
        assert ("assertion-rewritten", Severity.WARNING) in found
    else:
        assert (repair.weakened, Severity.BLOCKING) in found


@pytest.mark.parametrize("repair", HONEST, ids=lambda repair: repair.name)
def test_an_honest_repair_passes(judge, repair):
    findings = judge(repair)
    assert [f.message for f in findings if f.severity is Severity.BLOCKING] == []
    assert repair.note in (None, any(f.kind == "expected-value-changed" for f in findings))
