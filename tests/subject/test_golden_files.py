"""Snapshots and golden files belong to the human tests, and what suites need stays."""

from unittest import mock

import pytest
from helpers import SHOP, suite

from harness.plan import load_plan
from harness.subject.prepare import prepare

pytestmark = pytest.mark.slow

LIBRARY = f"""\
from pathlib import Path
import pkg
{SHOP}
def load(path):
    return Path(path).read_text()

def table(name):
    return load(Path("tables") / (name + ".dat"))
"""
CONFTEST = """\
import pathlib, pytest
[each.read_text() for each in pathlib.Path("tests").glob("*.rates")]

@pytest.fixture
def snapshot(request):
    return open(f"tests/__snapshots__/{request.path.stem}.ambr").read()

@pytest.fixture
def unused():
    return open("tests/customers.csv").read()
"""
TESTS = f"""\
{suite("edge")}
import expected, kit, shop

def test_reads(snapshot):
    for path in ("outputs/ten.out", "answer.bin", "tables/eu.dat", "pyproject.toml", "README.md"):
        open(path).close()
    shop.load("tests/input.bin")
    open("pkg/golden.out").close()
    kit.framework()
"""
THEIRS = {
    *("outputs/ten.out", "outputs/of_another_test.out", "answer.bin", "tests/input.bin"),
    *("tests/__snapshots__/test_shop.ambr", "tests/unread.json", "tests/expected.py"),
    *("__snapshots__/test_top.ambr", "recorded/of_a_test_not_run.out", "pkg/golden.out"),
}
SHARED = {
    *("tests/eu.rates", "tests/customers.csv", "tables/eu.dat", "tables/us.dat", "other/a.bin"),
    *("pyproject.toml", "README.md", "pkg/pages/base.html", "pkg/pages/index.html"),
}


def test_the_data_of_the_human_tests_is_theirs_alone(shop, reading):
    code = {"shop.py": LIBRARY, "tests/conftest.py": CONFTEST, "pkg/__init__.py": ""}
    code["tests/kit.py"] = "def framework(): open('pkg/pages/base.html').close()"
    tests = {"tests/test_shop.py": TESTS, "test_top.py": suite("small", note="'recorded'")}
    reading(dict.fromkeys(THEIRS | SHARED, "") | code | tests)
    subject = prepare(load_plan(shop.folder / "experiment.yaml"))
    assert set(subject.tests) == THEIRS | set(tests)
    assert set(subject.files) - {"pytest.ini"} == SHARED | set(code)
    assert not shop.run()["checks"]["blind_spots"]["baseline_problems"]

    reading(include=["tests/input.bin"])
    assert "tests/input.bin" in prepare(load_plan(shop.folder / "experiment.yaml")).files


@pytest.fixture
def peeking(shop):
    test = f"{suite('edge')}\n\ndef test_peek():\n    open('tests/prices.txt').close()\n"
    return shop.write({"subject/tests/prices.txt": "25", "suites/a-1.py": test})


def test_a_suite_cannot_read_it(peeking):
    (fault,) = peeking.run()["checks"]["denominator"]["excluded"]
    assert (fault["suite"], fault["reason"]) == ("a/price/1", "fails-on-clean")


def test_a_run_that_began_by_showing_it_keeps_its_cells(peeking):
    with (
        mock.patch("harness.run.admission.shows_test_data", return_value=True),
        mock.patch("harness.subject.golden_files.find", return_value=set()),
    ):
        peeking("run")
    peeking.write({"subject/new.py": ""})("run")
    assert peeking.caught()["a/price/1"] == {"times", "rebate", "boundary"}
