"""Counts, staleness and the registered plan."""

import pytest
from helpers import SHOP, suite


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


@pytest.mark.slow
def test_looks_past_the_declared_number_give_no_verdict(shop):
    shop.plan(looks=1)("run")
    shop.write({f"suites/{arm}-2.py": suite("edge", note=arm) for arm in "ab"})
    check = shop.plan(replicates=2).run()
    assert (check["gate"], check["comparisons"][0]["verdict"]) == ("open", "blocked")
    assert "Gate: open, but suites have come in 2 batches" in shop("check", status=1).stdout
    shop.plan(looks=2).decide("replan")
    assert shop.run()["comparisons"][0]["verdict"] == "inconclusive"


@pytest.mark.slow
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
