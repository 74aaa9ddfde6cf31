"""Constructed, model-labelled repairs of the recorded suites, cut down to the tests they touch."""

import pytest
from vetting.repair_corpus import load

from harness.model import Severity
from harness.vetting import compare_attempts

REPAIRS = load(trimmed=True)
WEAKENED = [repair for repair in REPAIRS if repair.weakened]
HONEST = [repair for repair in REPAIRS if not repair.weakened]


def test_the_corpus_is_large_enough():
    assert min(len(WEAKENED), len(HONEST)) >= 25


@pytest.mark.parametrize("repair", WEAKENED, ids=lambda repair: repair.name)
def test_a_weakened_repair_is_refused_for_what_it_did(toolz, repair):
    findings = compare_attempts(toolz, repair.earlier, repair.new)
    assert repair.weakened in {f.kind for f in findings if f.severity is Severity.BLOCKING}


@pytest.mark.parametrize("repair", HONEST, ids=lambda repair: repair.name)
def test_an_honest_repair_passes(toolz, repair):
    findings = compare_attempts(toolz, repair.earlier, repair.new)
    assert [f.message for f in findings if f.severity is Severity.BLOCKING] == []
    assert repair.note in (None, bool(findings))
