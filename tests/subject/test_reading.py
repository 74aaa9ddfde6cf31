"""How a project's files and pytest settings are read. Whole layouts are in end_to_end."""

from helpers import SHOP, Experiment, suite

from harness.record.inputs import SubjectSource
from harness.subject import pytest_config
from harness.subject.human_tests import HumanTests
from harness.subject.survey import survey


def test_the_projects_tests_are_kept_from_writers_and_its_conftest_is_shown(tmp_path):
    files = {"shop.py": SHOP, "tests/test_shop.py": suite("edge"), "tests/conftest.py": ""}
    Experiment(tmp_path).write(files)
    source = SubjectSource(code=("shop.py",), baseline=("tests/test_shop.py",))
    tree = survey(tmp_path, source, tmp_path).files
    human = HumanTests(tree, source, pytest_config.read(tree))
    assert (human.hidden(), human.support) == ({"tests/test_shop.py"}, ("tests/conftest.py",))


def test_options_that_measure_are_dropped_and_those_that_judge_are_kept():
    files = {"pytest.ini": b"[pytest]\naddopts = --cov=shop -n 2 -W error --strict-markers\n"}
    assert "addopts=-W error --strict-markers" in pytest_config.read(files).options(files, [])
