"""Which mutants share a whole run, and what a longer suite costs."""

import pytest
from scoring.projects import job_of, scorer_of, subject_of

from harness.processes import launcher
from harness.scoring.worker.sharing import Candidate, groups

SECONDS = {"quick": 0.001, "other": 0.001, "slow": 5.0}


def grouped(*candidates):
    made = [
        Candidate(number, file, function, frozenset({test}), rest=6)
        for number, (file, function, test) in enumerate(candidates)
    ]
    return [([m.number for m in each.members], each.tests) for each in groups(made, SECONDS)]


def test_a_group_has_one_file_and_one_mutant_of_each_function():
    found = grouped(
        ("a", "f", "quick"), ("a", "f", "quick"), ("a", "g", "other"), ("b", "h", "quick")
    )
    assert found == [([0, 2], {"quick", "other"}), ([1], {"quick"}), ([3], {"quick"})]


def test_mutants_do_not_share_when_passing_the_others_tests_costs_more():
    found = grouped(("a", "f", "slow"), ("a", "g", "quick"))
    assert found == [([0], {"slow"}), ([1], {"quick"})]


@pytest.mark.slow
def test_a_test_that_reaches_no_mutant_is_not_run_for_each(tmp_path, monkeypatch):
    monkeypatch.setattr(launcher, "confinement", lambda: launcher.Confinement.DISPOSABLE)
    tally, numbers = tmp_path / "tally", range(6)
    subject = subject_of({"lib.py": "".join(f"def f{n}():\n    return {n} + 0\n" for n in numbers)})
    suite = (
        "import time, lib\n"
        + "".join(f"def test_weak_{n}():\n    lib.f{n}()\n" for n in numbers)
        + f"def test_other():\n    open({str(tally)!r}, 'a').write('.')\n    time.sleep(1)\n"
        + "".join(f"def test_{n}():\n    assert lib.f{n}() == {n}\n" for n in numbers)
    )
    edits = [f"{n} + 0 => {n} {change}" for change in ("+ 1", "- 0") for n in numbers]
    with scorer_of(subject, tmp_path) as scorer:
        [scored] = scorer.score([job_of(subject, suite, edits)])
    assert scored.outcomes == "kkkkkkssssss"
    assert tally.read_text() == ".."  # The mapping run, and one that the survivors share.
