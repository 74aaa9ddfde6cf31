"""Counts, staleness and the registered plan."""

import os
import subprocess
import sys

import pytest
from helpers import MUTANTS, SHOP, excluded, suite


def test_a_run_scores_every_suite_and_the_baseline(counted):
    assert counted.caught() == {
        "a/price/1": {"times", "rebate", "boundary"},
        "b/price/1": {"times"},
        "baseline/price": {"times", "rebate", "boundary"},
    }
    check = counted.check(status=0)
    assert [(arm["arm"], arm["mean_caught"]) for arm in check["arms"]] == [("a", 3), ("b", 1)]
    assert (check["format"], check["count"], check["gate"]) == (1, 1, "open")


def test_an_open_gate_does_not_support_a_bare_no_difference(counted):
    assert "is not supported" in counted("check", "--claim", "no-difference", status=1).stdout


def test_the_subject_is_never_modified(counted):
    subject = counted.folder / "subject"
    files = {str(path.relative_to(subject)) for path in subject.rglob("*")}
    assert files == {"shop.py", "tests", "tests/test_shop.py"}
    assert (subject / "shop.py").read_text() == SHOP


def test_an_unchanged_run_adds_nothing(counted):
    ledger = counted.run_folder / "ledger.jsonl"
    before = ledger.read_bytes()
    with (counted.folder / "experiment.yaml").open("a") as plan:
        plan.write("# A remark changes no plan.\n")
    counted("check")
    assert "count 1 stands" in counted("run").stderr
    assert ledger.read_bytes() == before


def test_an_edit_to_a_scored_suite_is_reported_and_ignored(counted):
    check = counted.write({"suites/b-1.py": suite("small", "large")}).run()
    assert check["count"] == 1
    assert counted.caught()["b/price/1"] == {"times"}
    assert "b/price/1 was edited, and the edit is ignored" in check["warnings"][0]


CHANGES = {
    "margin: 0.1 became 0.5": lambda e: e.plan(margin=0.5),
    "looks: 3 became 9": lambda e: e.plan(looks=9),
    "task: none became": lambda e: e.plan(task="Try harder."),
    "hypothesis: none became": lambda e: e.plan(hypothesis={"statement": "They differ."}),
    "seed: 1 became 2": lambda e: e.plan(mutants={"seed": 2}),
    "repair:": lambda e: e.plan(repair={"then": "count-as-missed"}),
    'arms: 1 removed: ["b"]': lambda e: e.plan(factors={"model": ["a", "c"]}),
    "level model=b": lambda e: e.plan(factors={"model": {"a": {}, "b": {"text": "x"}}}),
    "writer of arm a": lambda e: e.plan(writer={"folder": "other/{model}"}),
    "target price, baseline": lambda e: e.plan(targets={"price": {"code": "shop.py::price"}}),
    '1 removed: ["boundary"]': lambda e: e.write({"mutants.yaml": MUTANTS.rpartition("  - ")[0]}),
    "mutant boundary": lambda e: e.write({"mutants.yaml": MUTANTS.replace("> 10", "> 1")}),
    "subject:": lambda e: e.write({"subject/tests/test_shop.py": suite("small")}),
}


@pytest.mark.parametrize(("says", "change"), CHANGES.items(), ids=CHANGES)
def test_a_change_that_could_steer_the_result_is_stale_and_refused(counted, says, change):
    change(counted)
    assert counted.check(status=1)["stale"]
    assert says in counted("run", status=2).stderr


def test_replicates_may_be_added_but_not_taken_away_without_a_decision(counted):
    assert excluded(counted.plan(replicates=2).run()) == {
        "a/price/2": "missing",
        "b/price/2": "missing",
    }
    assert "replicates: 2 became 1" in counted.plan(replicates=1)("run", status=2).stderr
    counted.decide("replan")
    assert "margin" in counted.plan(margin=0.5)("run", status=2).stderr
    output = counted.plan(margin=None)("run").stdout
    assert "Changed after results were seen: replicates: 2 became 1" in output
    assert counted.check(status=0)["count"] == 3


def test_looks_past_the_declared_number_give_no_verdict(shop):
    shop.plan(looks=1)("run")
    shop.write({f"suites/{arm}-2.py": suite("edge", note=arm) for arm in "ab"})
    check = shop.plan(replicates=2).run()
    assert (check["gate"], check["comparisons"][0]["verdict"]) == ("open", "blocked")
    shop.plan(looks=2).decide("replan")
    assert shop.run()["comparisons"][0]["verdict"] == "inconclusive"


def test_suites_that_are_identical_or_left_out_get_a_warning(shop):
    shop.write({"suites/b-1.py": suite("small", "edge"), "suites/b-2.py": suite("wrong")})
    left_out, identical = shop.run()["warnings"]
    assert left_out.endswith("suites/b-2.py")
    assert identical.endswith("a/price/1 = b/price/1")


def test_a_dry_run_writes_nothing(shop):
    (shop.folder / "mutants.yaml").unlink()
    shop.plan(writer={"command": "false"}, task="Test it, {model}.")
    before = set(shop.folder.rglob("*"))
    output = shop("run", "--dry-run").stdout
    assert "2 suites, on 7 mutants" in output
    assert "called 2 times (command: 2), and at most 8" in output
    assert set(shop.folder.rglob("*")) == before


@pytest.mark.parametrize("command", ["--help", "check"])
def test_quick_commands_import_nothing_heavy(counted, command):
    arguments = [sys.executable, "-X", "importtime", "-m", "harness", command]
    log = subprocess.run(arguments, cwd=counted.folder, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in log.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"pandas", "numpy", "scipy", "matplotlib", "libcst", "mutmut", "dask"}


def test_text_that_the_terminal_cannot_show_is_escaped(counted):
    counted("decide", "--option", "abandon", "--by", "安", "--why", "a test", "--yes")
    said = counted("log", env=os.environ | {"PYTHONIOENCODING": "ascii"}).stdout
    assert "\\u5b89 decided abandon" in said
