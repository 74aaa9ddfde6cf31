"""The projects in fixtures/cases, each with the result that plain pytest gives on the original."""

import shutil
import subprocess
import sys

import pytest
from helpers import ROOT, Experiment, excluded

CAUGHT = {
    "console-script": {"m"},
    "django-settings": {"d", "t"},
    "late-subtests-xfail": {"a", "b"},
    "monorepo": {"m"},
    "product-named-test": {"m"},
}


def case(name, folder):
    return Experiment(shutil.copytree(ROOT / "tests/fixtures/cases" / name, folder / name))


@pytest.mark.parametrize("name", CAUGHT)
def test_the_suite_and_the_human_tests_are_scored(tmp_path, name):
    experiment = case(name, tmp_path)
    check = experiment.run()
    assert experiment.caught() == {"a/t/1": CAUGHT[name], "baseline/t": CAUGHT[name]}
    assert check["gate"] == "open"


@pytest.mark.parametrize(
    ("name", "caught"), [("marker-filter", {"low", "high"}), ("project-doctests", {"low"})]
)
def test_the_projects_settings_neither_drop_a_writers_tests_nor_add_any(tmp_path, name, caught):
    experiment = case(name, tmp_path)
    experiment.run()
    assert experiment.caught()["a/t/1"] == caught


def test_tests_made_from_loose_and_hidden_data_still_run(tmp_path):
    experiment = case("dropped-data", tmp_path)
    check = experiment.run()
    assert experiment.caught() == {"a/t/1": {"one"}, "baseline/t": {"up", "cut", "one"}}
    assert not check["checks"]["blind_spots"]["passed"]


def test_a_needed_file_that_may_hold_secrets_is_named_and_can_be_included(tmp_path):
    experiment = case("dotenv", tmp_path)
    check = experiment.run()
    (fault,) = check["checks"]["denominator"]["excluded"]
    assert fault["environment"]
    assert "leaves out .env.test (may hold secrets)" in str(check["checks"]["blind_spots"])
    assert check["next"].startswith("Mend the human tests")

    experiment.plan(subject={"path": "subject", "install": "python-dotenv", "include": ".env.test"})
    assert experiment.run()["gate"] == "open"
    assert experiment.caught() == {"a/t/1": {"m"}, "baseline/t": {"m"}}


def test_init_finds_test_dependencies_in_the_dev_group(tmp_path):
    project = case("init-test-deps", tmp_path)
    project("init")
    assert project.run()["baseline"]["score"] == 1


def test_a_chat_reply_in_several_fences_is_read_as_its_writer_meant_it(tmp_path):
    experiment = case("chat-fences", tmp_path)
    plan = experiment.folder / "experiment.yaml"
    command = [sys.executable, experiment.folder / "server.py", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            plan.write_text(plan.read_text().replace("8765", server.stdout.readline().strip()))
            assert not excluded(experiment.run())
        finally:
            server.terminate()
    arms = ("bare", "helper", "draft", "think", "inner")
    assert experiment.caught() == {"baseline/t": {"m"}} | {f"{arm}/t/1": {"m"} for arm in arms}
