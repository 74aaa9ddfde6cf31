"""A suite gets the fixtures of its own target's human tests."""

import json
import posixpath
from unittest import mock

import pytest
from helpers import SHOP, suite

from harness.subject.layout import support

TEST = "from {0} import price\n\n\ndef test_it(qty):\n    assert price(3, qty) == {1}\n"
CONFTEST = "import pytest\n\n\n@pytest.fixture\ndef qty():\n    return {}\n"
GUARD = """
@pytest.fixture(autouse=True)
def sane():
    import till

    assert till.price(3, 20) == 55
"""


@pytest.mark.parametrize(
    ("folders", "baseline", "home", "apart"),
    [
        (["", "tests/"], "tests/test_x.py", "tests", []),
        (["tests/", "tests/unit/"], "tests/test_x.py", "tests/unit", []),
        (["tests/a/", "tests/b/"], "tests/b/test_x.py::TestIt", "tests/b", ["tests.a.conftest"]),
        (["tests/a/deep/", "tests/b/"], "tests/b", "tests/b", ["tests.a.deep.conftest"]),
    ],
)
def test_where_suites_go(folders, baseline, home, apart):
    found = support([f"{folder}conftest.py" for folder in folders], [baseline])
    assert (found.folder, list(found.options[1::2])) == (home, apart)


@pytest.fixture
def two_folders(shop):
    """Each test folder means something else by `qty`."""
    (shop.folder / "subject/tests/test_shop.py").unlink()
    mutants = [
        {"id": name, "file": f"{name}.py", "find": "-= 5", "replace": "+= 5"}
        for name in ("shop", "till")
    ]
    mutants += [{"id": "times", "file": "till.py", "find": "unit * qty", "replace": "unit + qty"}]
    files = {
        "mutants.yaml": json.dumps({"mutants": mutants}),
        "subject/till.py": SHOP,
        "subject/tests/a/conftest.py": CONFTEST.format(20) + GUARD,
        "subject/tests/a/test_shop.py": TEST.format("shop", 55),
        "subject/tests/b/conftest.py": CONFTEST.format(2),
        "subject/tests/b/test_till.py": TEST.format("till", 6),
        "suites/shop.py": TEST.format("shop", "50 + 5"),
        "suites/till.py": TEST.format("till", "3 + 3"),
    }
    targets = {
        "shop": {"code": "shop.py", "baseline": "tests/a"},
        "till": {"code": "till.py", "baseline": "tests/b"},
    }
    writer = {"folder": "suites/{target}.py"}
    return shop.write(files).plan(targets=targets, factors={"model": ["a"]}, writer=writer)


@pytest.mark.slow
def test_another_targets_conftest_neither_fails_a_suite_nor_catches_for_it(two_folders):
    two_folders("run")
    caught = two_folders.caught()
    assert (caught["a/shop/1"], caught["a/till/1"]) == ({"shop"}, {"times"})
    two_folders("verify")


@pytest.mark.slow
def test_a_run_that_began_with_one_support_for_all_keeps_it(two_folders):
    two_folders.write({"suites/till.py": TEST.format("till", 55)})
    with (
        mock.patch("harness.run.admission.shows_test_data", return_value=True),
        mock.patch("harness.subject.snapshot.Subject.for_target", lambda subject, _: subject),
    ):
        two_folders("run")
    two_folders.write({"subject/new.py": ""})("run")
    assert two_folders.caught()["a/till/1"] == {"till", "times"}


@pytest.mark.slow
def test_a_failing_suite_is_vetted_again_when_the_support_changes(two_folders):
    two_folders.plan(subject={"path": "subject", "support": ["tests/a/conftest.py"]})
    (fault,) = two_folders.run()["checks"]["denominator"]["excluded"]
    assert (fault["suite"], fault["reason"]) == ("a/till/1", "fails-on-clean")
    two_folders.plan(subject={"path": "subject", "support": ["tests/*/conftest.py"]})
    two_folders("decide", "--option", "replan", "--by", "Test", "--why", "Both.", "--yes")
    assert two_folders.run()["checks"]["denominator"]["excluded"] == []


@pytest.mark.parametrize(
    ("folders", "baseline", "loaded"),
    [
        ("api unit", ["tests/api/test_it.py", "tests/unit/test_it.py"], ["api"]),
        (". api unit/db", ["tests/api", "tests/unit/db/test_it.py::test_small"], [".", "unit/db"]),
        (". api unit", ["tests"], ["."]),
        ("unit", ["tests"], ["unit"]),
        (". api unit", [], ["."]),
    ],
)
def test_a_suite_loads_what_pytest_gives_one_human_test(shop, reading, folders, baseline, loaded):
    def conftest(folder):
        return posixpath.normpath(f"tests/{folder}/conftest.py")

    (shop.folder / "subject/tests/test_shop.py").unlink()
    files = {conftest(folder): "" for folder in folders.split()}
    files |= {f"tests/{folder}/test_it.py": suite("small") for folder in folders.split()}
    shop.plan(targets={"price": {"code": "shop.py", "baseline": f"tests/{folders.split()[-1]}"}})
    human = reading(files | {"docs/conftest.py": ""}).human
    assert set(human.support_for(baseline)) == set(map(conftest, loaded))


@pytest.mark.slow
def test_a_conftest_beside_a_suite_does_not_act_on_it(two_folders):
    targets = {
        "shop": {"code": "shop.py", "baseline": "tests/a"},
        "till": {"code": "till.py", "baseline": ["tests/b", "tests/a"]},
    }
    two_folders.plan(targets=targets)("run")
    assert two_folders.caught()["a/till/1"] == {"times"}


@pytest.mark.slow
def test_a_conftest_that_the_settings_need_is_named(shop):
    files = {
        "subject/pytest.ini": "[pytest]\naddopts = --region=eu\n",
        "subject/tests/conftest.py": "def pytest_addoption(parser):\n    "
        "parser.addoption('--region')",
    }
    check = shop.write(files).plan(subject={"path": "subject", "support": []}).run()
    assert "an option of tests/conftest.py. Add it to subject.support" in check["next"]
