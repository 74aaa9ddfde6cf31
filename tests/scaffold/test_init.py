"""`harness init`, on projects as it finds them."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from unittest import mock

import pytest
import yaml
from helpers import SHOP, Experiment, excluded, suite

from harness import scaffold
from harness.narrowing import sightings
from harness.plan import load_plan

# What Python reports of a look-up. Nothing is looked up.
LOOKS_UP_A_HOST = "__import__('sys').audit('socket.gethostbyname', 'rates.invalid'); assert 0"
PROJECT = {
    "pyproject.toml": '[project]\nname = "shop"\nversion = "1"\n',
    "src/shop/__init__.py": SHOP,
    "tests/test_shop.py": suite("small", "large", "edge"),
    "docs/conf.py": "def setup(app):\n    return app\n",
}


def plan_of(project):
    return yaml.safe_load((project.folder / "experiment.yaml").read_bytes())


@pytest.mark.slow
def test_the_experiment_runs_and_its_assignments_lead_to_an_open_gate(tmp_path):
    project = Experiment(tmp_path / "my shop").write(PROJECT)
    assert "shop: src/shop/__init__.py; baseline: tests/test_shop.py" in project("init").stdout
    check = project.run()
    assert list(excluded(check).values()) == ["missing"] * 10
    assert check["baseline"]["score"] == 1

    for job in json.loads(project("assignments", "--json").stdout)["assignments"]:
        assert not list(Path(job["workspace"]).rglob("test_*.py"))
        cases = ["small", "large", "edge"] if job["levels"]["model"] == "dear" else ["small"]
        tests = suite(*cases) + f"\nNOT_A_COPY = {job['suite']!r}\n"
        Path(job["deliver_from"], "test_it.py").write_text(tests)
        shutil.copytree(job["deliver_from"], job["deliver_to"])
    check = project.run()
    assert (check["gate"], check["comparisons"][0]["verdict"]) == ("open", "different")


def test_a_project_elsewhere_is_named_by_a_relative_path_and_left_alone(tmp_path):
    project = Experiment(tmp_path / "no: 4.10 #").write(PROJECT)
    before = sorted(project.folder.rglob("*"))
    beside = Experiment(tmp_path / "experiment").write({"notes.txt": ""})
    beside("init", project.folder, "--no-trial")
    assert plan_of(beside)["subject"] == {"path": "../no: 4.10 #"}
    assert "10 suites" in beside("run", "--dry-run").stdout
    assert sorted(project.folder.rglob("*")) == before


def test_the_projects_interpreter_and_test_requirements_are_found(tmp_path):
    groups = '[dependency-groups]\nmocks = ["pytest-mock"]\ntest = [{include-group = "mocks"}]\n'
    project = Experiment(tmp_path).write(PROJECT | {"pyproject.toml": groups})
    project.write({".venv/pyvenv.cfg": "", ".venv/bin/activate": ""})
    (tmp_path / ".venv/bin/python").symlink_to(sys.executable)
    project("init", "--no-trial")
    assert plan_of(project)["subject"] == {
        "path": ".",
        "python": ".venv/bin/python",
        "install": ["pytest-mock", "pytest"],
    }


@pytest.mark.parametrize(
    ("files", "baseline"),
    [({"checks/tests/test_all.py": suite("edge")}, ["checks/tests/test_all.py"]), ({}, [])],
)
def test_a_module_without_its_own_tests_gets_all_there_are(tmp_path, files, baseline):
    project = Experiment(tmp_path).write({"shop.py": SHOP} | files)
    assert ("none found" in project("init", "--no-trial").stdout) == (not baseline)
    assert plan_of(project)["targets"] == {"shop": {"code": ["shop.py"], "baseline": baseline}}


@pytest.mark.parametrize("arguments", [[], ["--example"]])
def test_an_existing_experiment_is_never_overwritten(tmp_path, arguments):
    project = Experiment(tmp_path).write(PROJECT | {"experiment.yaml": "mine"})
    before = sorted(tmp_path.rglob("*"))
    assert "exists already" in project("init", *arguments, status=2).stderr
    assert (plan_of(project), sorted(tmp_path.rglob("*"))) == ("mine", before)


def test_a_folder_without_code_is_pointed_to_the_example(tmp_path):
    assert "harness init --example" in Experiment(tmp_path)("init", status=2).stderr


@pytest.mark.slow
@pytest.mark.parametrize("shallow", [False, True])
@pytest.mark.parametrize("first_name", ["__init__.py", "old.py"])
def test_the_history_is_a_source_where_it_can_be_read(tmp_path, shallow, first_name):
    def git(*arguments):
        who = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
        subprocess.run(["git", *who, *arguments], cwd=origin, check=True, capture_output=True)

    origin = tmp_path / "origin"
    for name, code in ((first_name, SHOP.replace(">= 10", "> 10")), ("__init__.py", SHOP)):
        shutil.rmtree(origin / "src", ignore_errors=True)
        others = {path: text for path, text in PROJECT.items() if not path.startswith("src/")}
        Experiment(origin).write(others | {f"src/shop/{name}": code})
        for step in ("init", "add -A", "commit -m Change"):
            git(*step.split())
    git("clone", *["--depth=1"] * shallow, origin.as_uri(), "../clone")
    project = Experiment(tmp_path / "clone")
    assert ("git history" in project("init").stdout) != shallow
    assert plan_of(project)["mutants"]["sources"] == ["operators", *["history"] * (not shallow)]


def with_test(folder, body, files=None):
    tests = f"{suite('small', 'large', 'edge')}\n\ndef test_odd():\n    {body}\n"
    return Experiment(folder).write({"shop.py": SHOP, "tests/test_shop.py": tests} | (files or {}))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("body", "reason"),
    [
        ("assert 0", "# It fails with AssertionError"),
        ("__import__('pytest').importorskip('rates')", "# Tests are skipped for lack of rates"),
    ],
)
def test_a_human_test_that_cannot_be_used_is_deselected_in_the_open(tmp_path, body, reason):
    project = with_test(tmp_path, body)
    assert "tests/test_shop.py::test_odd" in project("init").stdout
    assert plan_of(project)["targets"]["shop"]["deselect"] == ["tests/test_shop.py::test_odd"]
    assert reason in (tmp_path / "experiment.yaml").read_text()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("body", "files", "says"),
    [
        (
            "import rates",
            {},
            "No module named 'rates' (add its package to subject.install, or a file of yours to "
            "subject.include)",
        ),
        ("open('.env').close()", {".env": ""}, "leaves out .env"),
        (LOOKS_UP_A_HOST, {}, "test_odd: needs the network (rates.invalid), and the sandbox"),
    ],
    ids=["package", "left-out", "network"],
)
def test_a_test_that_lacks_something_blocks_nothing_and_the_lack_is_named(
    tmp_path, body, files, says
):
    project = with_test(tmp_path, body, files)
    said = project("init").stdout
    assert says in said
    assert "Next: choose the writers" in said
    assert plan_of(project)["targets"]["shop"]["deselect"] == ["tests/test_shop.py::test_odd"]


@pytest.mark.slow
def test_nothing_is_deselected_where_the_setting_up_needs_mending(tmp_path):
    project = with_test(tmp_path, "pass", {"tests/conftest.py": "import rates"})
    said = project("init").stdout
    assert "needs rates" in said
    assert "Next: mend that" in said
    assert "deselect" not in plan_of(project)["targets"]["shop"]


@pytest.mark.slow
def test_an_interrupted_init_goes_on_without_watching_again(tmp_path, monkeypatch):
    project = with_test(tmp_path, f"assert {str(tmp_path)!r}")
    with monkeypatch.context() as patch:
        patch.setattr(scaffold, "try_baselines", mock.Mock(side_effect=KeyboardInterrupt))
        assert "run it again to go on" in project("init", status=130).stderr
    monkeypatch.setattr(sightings._Watch, "_run_batch", mock.Mock(side_effect=AssertionError))
    project("init", "--jobs", 1)
    assert plan_of(project)["targets"]["shop"]["baseline"] == ["tests/test_shop.py"]


@pytest.mark.parametrize("kind", ["--benchmark", "--example"])
@pytest.mark.parametrize("written", [1, 10_000], ids=["at once", "at the end"])
def test_an_interrupted_copy_goes_on(tmp_path, monkeypatch, kind, written):
    def write(file, content):
        file.write_bytes(content)
        if file.name == "experiment.yaml" or written == 1:
            raise KeyboardInterrupt

    with monkeypatch.context() as patch:
        patch.setattr(scaffold, "write_durably", write)
        Experiment(tmp_path)("init", kind, status=130)
    Experiment(tmp_path)("init", kind)
    assert load_plan(tmp_path).targets


@pytest.mark.parametrize(
    ("target", "says"),
    [
        ("shop.py::prize", "defines no 'prize'. Did you mean 'price'?"),
        ("shops.py::price", "Did you mean 'shop.py'?"),
        ("tests/test_shop.py", "that is not a test"),
        ("empty.py", "nothing to mutate"),
        ("", "Give FILE or FILE::NAME"),
    ],
)
def test_a_bad_target_is_refused_before_anything_is_written(tmp_path, target, says):
    project = with_test(tmp_path, "pass", {"empty.py": ""})
    assert says in project("init", "--target", target, status=2).stderr
    assert not list(tmp_path.glob("experiment*"))


@pytest.mark.slow
def test_a_baseline_has_the_tests_that_a_cache_answers_and_those_that_run_a_script(tmp_path):
    files = {
        "shop.py": f"import functools\n@functools.cache\n{SHOP}",
        "scripts/tool.py": "def grade(n):\n    return n > 5\nprint(grade(7))\n",
        "tests/test_a.py": "from shop import price\ndef test_a():\n    price(3, 10)\n",
        "tests/test_b.py": suite("edge"),
        "tests/test_c.py": "import subprocess, sys\ndef test_c():\n"
        "    subprocess.run([sys.executable, 'scripts/tool.py'], env={}, check=True)\n",
    }
    project = Experiment(tmp_path).write(files)
    project("init", "-j1", "--target", "shop.py::price", "--target", "scripts/tool.py::grade")
    assert {name: each["baseline"] for name, each in plan_of(project)["targets"].items()} == {
        "price": ["tests/test_a.py", "tests/test_b.py"],
        "grade": ["tests/test_c.py"],
    }


@pytest.mark.slow
def test_an_ignored_module_is_not_looked_for_in_an_index(tmp_path):
    files = {"shop.py": f"import rates\n{SHOP}", "rates.py": "R = 'x'", ".gitignore": "rates.py"}
    project = Experiment(tmp_path).write(files | {"tests/test_shop.py": suite("edge")})
    said = project("init", "--target", "shop.py::price").stdout
    assert "needs rates.py, which the copy leaves out (ignored by git)" in said
    assert "subject.install" not in said


@pytest.mark.slow
def test_a_test_that_skips_for_an_ignored_file_is_known_before_the_run(tmp_path):
    body = "__import__('os').path.exists('de.mo') or __import__('pytest').skip('not built')"
    project = with_test(tmp_path, body, {"de.mo": "x", ".gitignore": "*.mo"})
    assert "The copy leaves out de.mo (ignored by git)" in project("init").stdout
