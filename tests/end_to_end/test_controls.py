"""Runs on clean code and on a placebo, which decide whether a suite's catches mean anything."""

import pytest
from scoring.projects import job_of, scorer_of, subject_of

from harness.processes import launcher
from harness.scoring import limits

LIB = "def double(x):\n    return x * 2\n"
HEADING = "import ast, hashlib, inspect, os, time, pytest, lib\n"


def examine(body, cache):
    subject = subject_of({"lib.py": LIB})
    suite = f"{HEADING}def test_fine():\n    assert lib.double(2) == 4\n{body}"
    with scorer_of(subject, cache) as scorer:
        [examination] = scorer.examine([job_of(subject, suite)])
    return examination


@pytest.mark.parametrize(
    "check",
    [
        "'x * 2' in inspect.getsource(lib.double)",
        f"hashlib.md5(open(lib.__file__, 'rb').read()).digest() == hashlib.md5(b{LIB!r}).digest()",
        f"ast.dump(ast.parse(inspect.getsource(lib.double))) == ast.dump(ast.parse({LIB!r}))",
        "lib.double.__code__.co_code == (lambda x: x * 2).__code__.co_code",
    ],
    ids=["text", "hash", "syntax-tree", "bytecode"],
)
def test_the_placebo_finds_a_suite_that_inspects_the_source(check, tmp_path):
    found = examine(f"def test_source():\n    assert {check}\n", tmp_path)
    assert (found.problem.reason, found.problem.environment) == ("inspects-source", False)
    assert (found.passed, found.failed) == (
        ("test_it.py::test_fine",),
        ("test_it.py::test_source",),
    )
    assert "placebo" not in found.output


def test_a_suite_may_look_at_signatures(tmp_path):
    check = "list(inspect.signature(lib.double).parameters) == ['x']"
    found = examine(f"def test_signature():\n    assert {check}\n", tmp_path)
    assert (found.problem, found.findings, len(found.passed)) == (None, (), 2)


@pytest.mark.parametrize("failing_run", [1, 3, 5])
def test_repeated_runs_find_a_flaky_suite(failing_run, tmp_path, monkeypatch):
    # A tally outside the scratch folder stands in for chance. The fifth run is the placebo's.
    monkeypatch.setattr(launcher, "confinement", lambda: launcher.Confinement.DISPOSABLE)
    body = (
        f"def test_chance():\n    with open({str(tmp_path / 'tally')!r}, 'a') as tally:\n"
        f"        tally.write('.')\n        assert tally.tell() != {failing_run}\n"
    )
    found = examine(body, tmp_path)
    assert (found.problem.reason, found.failed) == ("flaky", ("test_it.py::test_chance",))


@pytest.mark.parametrize(
    ("body", "reason", "words"),
    [
        ("def test_x():\n    assert lib.double(2) == 5\n", "fails-on-clean", "test_x"),
        ("def test_x():\n    os._exit(0)\n", "fails-on-clean", "ends early in test_it.py::test_x"),
        ("pytestmark = pytest.mark.skip\n", "no-tests", "skipped"),
        ("def test_x(mocker): ...\n", "scoring-error", "pytest-mock"),
    ],
)
def test_a_suite_that_cannot_be_scored_says_why(body, reason, words, tmp_path):
    problem = examine(body, tmp_path).problem
    assert (problem.reason, problem.environment) == (reason, reason == "scoring-error")
    assert words in problem.detail


def test_a_suite_that_hangs_on_clean_code_is_ended(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "SUITE_PATIENCE", 5.0)
    problem = examine("def test_x():\n    time.sleep(3600)\n", tmp_path).problem
    assert problem.reason == "fails-on-clean"
    assert "hangs on clean code in test_it.py::test_x" in problem.detail


def test_a_suite_that_never_imports_its_target_gets_a_warning(tmp_path):
    subject = subject_of({"lib.py": LIB})
    with scorer_of(subject, tmp_path) as scorer:
        [found] = scorer.examine([job_of(subject, "def test_x():\n    assert 2 * 2 == 4\n")])
    assert [finding.kind for finding in found.findings] == ["target-not-imported"]
