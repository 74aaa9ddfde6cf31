"""Skips are shown, and one for a missing package is the environment's fault."""

from dataclasses import replace

import pytest
from scoring.projects import job_of, scorer_of, subject_of

pytestmark = pytest.mark.slow

LIB = """\
try:
    import absent_speedup as json
except ImportError:
    import json
def load(text):
    return json.loads(text)
"""
HEADING = """\
import importlib.util, sys, unittest, pytest, lib
def test_fine():
    assert lib.load("1") == 1
"""
# None of these would run if the packages that they look for were installed.
OTHER_REASONS = """
@pytest.mark.skipif(sys.platform != "plan9", reason="unlike absent_speedup")
def test_platform(): ...
def test_late():
    assert lib.load("2") == 2
    pytest.skip("not today")
def test_standard_library():
    pytest.importorskip("winreg")
def test_both():
    pytest.importorskip("absent_irrelevant")
    pytest.skip("never")
@pytest.mark.xfail
def test_expected():
    assert False
"""
MISSING = """
try:
    import absent_a
except ImportError:
    absent_a = None
@pytest.mark.skipif(absent_a is None, reason="optional")
def test_mark():
    assert absent_a.one() == 1
def test_two():
    pytest.importorskip("absent_b", minversion="2", reason="optional")
    pytest.importorskip("absent_c.inner")
@unittest.skipUnless(importlib.util.find_spec("absent_d"), "optional")
class Old(unittest.TestCase):
    def test_old(self): ...
def test_plugin(pytestconfig):
    if not pytestconfig.pluginmanager.hasplugin("absent"):
        pytest.skip()
"""
WHOLE_FILE = "import pytest\nthing = pytest.importorskip('absent_e')\ndef test_it(): ...\n"


def examine_baseline(cache, tests, deselect=()):
    subject = subject_of({"lib.py": LIB})
    subject = replace(subject, tests={f"tests/{n}": text.encode() for n, text in tests.items()})
    job = replace(job_of(subject, ""), runnable=subject.baseline(("tests",), deselect))
    with scorer_of(subject, cache) as scorer:
        return scorer.examine([job])[0]


def test_skips_for_other_reasons_are_shown_and_are_no_fault(tmp_path):
    subject = subject_of({"lib.py": LIB, "pkg/inner.py": ""})
    suite = {
        "test_it.py": HEADING + OTHER_REASONS,
        "test_later.py": "import lib, pytest\npytest.skip('later', allow_module_level=True)\n",
        "test_misnamed.py": WHOLE_FILE.replace("absent_e", "inner"),
    }
    with scorer_of(subject, tmp_path) as scorer:
        [found] = scorer.examine([job_of(subject, suite)])
    assert (found.problem, found.passed) == (None, ("test_it.py::test_fine",))
    assert {test.rpartition("::")[2]: why[:21] for test, why in found.skipped.items()} == {
        "test_later.py": "later",
        "test_misnamed.py": "could not import 'inn",
        "test_platform": "unlike absent_speedup",
        "test_late": "not today",
        "test_standard_library": "could not import 'win",
        "test_both": "could not import 'abs",
    }


def test_every_package_that_tests_skip_for_is_named_and_deselecting_is_a_way_out(tmp_path):
    tests = {"test_it.py": HEADING + OTHER_REASONS + MISSING, "test_whole.py": WHOLE_FILE}
    found = examine_baseline(tmp_path, tests)
    assert found.problem.environment
    named = found.problem.detail.partition("lack of ")[2].partition(":")[0].split(", ")
    assert sorted(named) == [*(f"absent_{letter}" for letter in "abcde"), "pytest-absent"]
    assert "subject.install" in found.problem.detail
    assert "deselect" in found.problem.detail

    listed = [line.partition("package: ")[2] for line in found.output.splitlines()[2:]]
    assert len(listed) == 5
    found = examine_baseline(tmp_path, tests, tuple(listed))
    assert (found.problem, len(found.skipped)) == (None, 4)


def test_a_suite_that_only_skips_for_a_package_costs_no_repair(tmp_path):
    subject = subject_of({"lib.py": ""})
    with scorer_of(subject, tmp_path) as scorer:
        [found] = scorer.examine([job_of(subject, WHOLE_FILE)])
    assert found.problem.environment
    assert found.problem.detail == (
        "Tests are skipped for lack of absent_e: test_it.py. Add it to subject.install."
    )


def test_all_missing_packages_are_named_at_once(tmp_path):
    tests = {
        "conftest.py": "import absent_a\n",
        "test_it.py": "import lib, absent_b\nfrom absent_c.inner import x\ndef test(mocker): ...\n",
        "test_whole.py": WHOLE_FILE,
    }
    detail = examine_baseline(tmp_path, tests).problem.detail
    assert detail.startswith(
        "The tests need pytest-mock, which the environment lacks. "
        "The subject needs absent_a, absent_b, absent_c, which the environment lacks. "
        "Tests are skipped for lack of absent_e: tests/test_whole.py. Add them to subject.install"
    )
