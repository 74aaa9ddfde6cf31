"""What a run says of the human tests before anything is spent, and what it leaves them."""

import json
import socket
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from helpers import SHOP, Experiment, suite

from harness.plan import load_plan
from harness.run import fences, offers

IDLE = "import shop\n\ndef test_import():\n    assert shop.price\n"


@pytest.mark.slow
def test_no_suite_is_asked_for_while_the_human_tests_catch_nothing(shop):
    called = {"writer": {"command": [sys.executable, "-c", "pass"]}}
    shop.plan(factors={"model": {"a": called, "absent": {}}}, task="Test {code}.")
    shop.write({"subject/tests/test_shop.py": IDLE})
    assert "No test in the baseline of price was seen to run" in shop("run", "--dry-run").stdout
    assert "The human tests of price catch no mutant" in shop("run").stdout
    assert not shop.events("attempt")
    assert json.loads(shop("assignments", "--json").stdout)["assignments"] == []

    shop.write({"subject/tests/test_shop.py": suite("edge")})("run")
    assert shop.events("attempt")
    assert json.loads(shop("assignments", "--json").stdout)["assignments"]


@pytest.mark.slow
def test_a_human_test_that_wants_the_network_says_so_in_one_line(shop, confine):
    confine("bubblewrap")
    with socket.create_server(("127.0.0.1", 0)) as server:
        call = f"__import__('socket').create_connection({server.getsockname()})"
        tests = f"{suite('edge')}\ndef test_mail():\n    {call}\n"
        said = shop.write({"subject/tests/test_shop.py": tests})("run").stderr
    assert "tests/test_shop.py::test_mail: it needs the network" in said
    assert "sandbox" in said
    assert "ConnectionRefusedError" not in said


@pytest.mark.slow
def test_the_dry_run_offers_the_tests_that_run_the_target(shop, monkeypatch):
    monkeypatch.setattr(offers, "SLOW_SECONDS", 0.5)
    tests = f"{suite('edge')}\ndef test_other():\n    __import__('time').sleep(0.7)\n"
    said = shop.write({"subject/tests/test_shop.py": tests})("run", "--dry-run").stdout
    (line,) = (line for line in said.splitlines() if line.startswith("    baseline:"))
    assert yaml.safe_load(line) == {"baseline": ["tests/test_shop.py::test_edge"]}

    shop.plan(targets={"price": {"code": ["shop.py::price"], **yaml.safe_load(line)}})
    assert "baseline" not in shop("run", "--dry-run").stdout


@pytest.mark.slow
def test_the_projects_own_pytest_collects_what_it_did_before(tmp_path):
    files = {
        "shop.py": SHOP,
        "pytest.ini": "[pytest]\nnorecursedirs = vendor\n",
        "tests/conftest.py": "UNIT = 3\n",
        "tests/test_shop.py": f"from conftest import UNIT\n{suite('edge')}",
    }
    project = Experiment(tmp_path).write(files)
    project("init", "--no-trial")
    project("run")
    for job in json.loads(project("assignments", "--json").stdout)["assignments"]:
        Path(job["deliver_from"], "test_shop.py").write_text(suite("small"))
    project("deliver")
    assert len(list(tmp_path.glob("suites/1/*/test_shop.py"))) == 10
    command = [sys.executable, "-m", "pytest", "-q", "--collect-only"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert done.stdout.partition("\n\n")[0] == "tests/test_shop.py::test_edge"


@pytest.mark.parametrize(
    ("pattern", "fenced"),
    [
        ("suites/{model}-{replicate}.py", ["suites"]),
        ("new/deep/{model}/{replicate}", ["new"]),
        ("subject/tests/written/{model}-{replicate}", ["subject/tests/written"]),
        ("subject/tests/test_{model}_{replicate}.py", []),
        ("{model}-{replicate}.py", []),
    ],
)
def test_no_folder_with_a_file_of_the_project_is_fenced(shop, pattern, fenced):
    plan = load_plan(shop.plan(writer={"folder": pattern}).folder)
    fences.fence_suites(plan, [plan.suite_path(slot, 1) for slot in plan.slots])
    marks = shop.folder.rglob("pyvenv.cfg")
    assert [str(mark.parent.relative_to(shop.folder)) for mark in marks] == fenced
