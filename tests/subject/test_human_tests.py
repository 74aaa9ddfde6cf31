"""Which files are the project's own tests, and so are kept from writers."""

import pytest
from helpers import SHOP, suite

from harness.plan import load_plan
from harness.subject.prepare import prepare

BASELINE = {"tests/test_shop.py"}
CASE = "import unittest\n\nclass Prices(unittest.TestCase):\n    def test_it(self): ...\n"
MIXIN = "class Shared:\n    def test_it(self):\n        assert self.x\n"


@pytest.mark.parametrize(
    ("files", "hidden"),
    [
        ({"tests/conftest.py": "", "tests/rates.json": "{}", "tests/kit.py": "X = 1"}, set()),
        ({"tests/test_more.py": suite("small")}, {"tests/test_more.py"}),
        ({"app/tests.py": CASE}, {"app/tests.py"}),
        ({"tests/shared.py": MIXIN}, {"tests/shared.py"}),
        ({"tests/shared.py": MIXIN.replace("assert self.x", "same(1, 1)")}, {"tests/shared.py"}),
        ({"tests/shared.py": "def test_it(): assert_equal(1, 1)"}, {"tests/shared.py"}),
        ({"tests/kit.py": "def test_client(): return 1"}, set()),
        ({"test_data.py": "ROWS = []"}, set()),
        (
            {"shop.py": f"import test_client\n{SHOP}", "test_client.py": "def test_url(): ..."},
            set(),
        ),
        (
            {
                "pytest.ini": "[pytest]\npython_files = check_*.py\npython_functions = it_",
                "spec/check_more.py": "def it_adds(): ...",
            },
            {"spec/check_more.py"},
        ),
    ],
    ids=[
        "support",
        "sibling",
        "unittest",
        "mixin",
        "mixin-with-helper",
        "one-line",
        "helper",
        "no-tests",
        "library",
        "settings",
    ],
)
def test_what_is_known_without_running_pytest(reading, files, hidden):
    assert reading(files).human.hidden() == BASELINE | hidden


def test_support_is_the_conftest_and_what_it_imports(reading):
    files = {"tests/conftest.py": "import kit", "tests/kit.py": "", "tests/other.py": ""}
    assert reading(files).human.support == ("tests/conftest.py", "tests/kit.py")


def test_naming_the_support_hides_the_rest_of_the_test_folder(reading):
    files = {"tests/conftest.py": "", "tests/expected.json": "{}"}
    hidden = reading(files, support=["tests/conftest.py"]).human.hidden()
    assert hidden == BASELINE | {"tests/expected.json"}


@pytest.mark.slow
def test_whatever_pytest_collects_is_a_test(shop, reading):
    collector = """\
        import pytest

        def pytest_collect_file(file_path, parent):
            if file_path.name.startswith("story"):
                return pytest.Module.from_parent(parent, path=file_path)
        """
    files = {
        "conftest.py": collector,
        "story_of_prices.py": suite("small"),
        "test_made.py": "globals()['test_made'] = lambda: None",
        "examples/test_session.txt": ">>> 1\n1\n",
        "examples/prices.py": "def cheap():\n    '''\n    >>> 1\n    1\n    '''\n",
        "pytest.ini": "[pytest]\naddopts = --doctest-modules\n",
    }
    reading(files)
    subject = prepare(load_plan(shop.folder / "experiment.yaml"))
    assert set(subject.files) == {"shop.py", "conftest.py", "pytest.ini", "examples/prices.py"}
    assert {"story_of_prices.py", "test_made.py", "examples/test_session.txt"} < set(subject.tests)


@pytest.mark.slow
@pytest.mark.parametrize(("baseline", "hidden"), [(["tests"], False), (["tests", "docs"], True)])
def test_a_document_hidden_when_its_doctests_are_in_a_baseline(shop, reading, baseline, hidden):
    settings = "[pytest]\naddopts = --doctest-glob=*.rst\n"
    shop.plan(targets={"price": {"code": "shop.py", "baseline": baseline}})
    reading({"docs/use.rst": ">>> 1\n1\n", "docs/why.rst": "Prose.", "pytest.ini": settings})
    subject = prepare(load_plan(shop.folder / "experiment.yaml"))
    assert ("docs/use.rst" not in subject.files) is hidden


@pytest.mark.parametrize(
    ("conftest", "hidden"),
    [
        ('import pytest\npytest.register_assert_rewrite("tests.shared", "tests.kit")', True),
        ('pytest_plugins = ["tests.shared"]', False),
    ],
)
def test_a_mixin_is_support_only_if_a_conftest_loads_it(reading, conftest, hidden):
    human = reading({"tests/conftest.py": conftest, "tests/shared.py": MIXIN}).human
    assert ("tests/shared.py" in human.hidden()) is hidden


def test_tests_that_a_collected_module_imports_are_hidden_wherever_they_lie(reading):
    files = {"more/test_all.py": "from cases import *", "more/cases.py": suite("small")}
    assert reading(files).human.hidden(["more/test_all.py"]) == BASELINE | files.keys()
