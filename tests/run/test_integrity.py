"""Ways in which a run once opened the gate, got stuck or lost work, through ordinary use."""

import json
import os
import re
import shutil
from dataclasses import replace

import helpers
import pytest
from helpers import MUTANTS, SHOP, excluded, suite
from scripts import FAILING, GOOD, WEAK, calls, scripted

import harness
from harness.record.ledger import Record
from harness.scoring import Scorer


def latest(shop):
    record = Record(shop.run_folder)
    return record.count(record.counted())


def test_an_abandoned_experiment_supports_no_claim(shop):
    scripted(shop, b=[WEAK], replicates=6)("run")
    shop("check", "--claim", "difference")
    shop.decide("abandon")
    assert "abandoned" in shop("check", "--claim", "difference", status=1).stdout
    assert "abandoned" in shop.check(status=1)["conclusion"]


@pytest.mark.slow
def test_a_folders_copies_are_marked_and_suites_that_were_seen_written_are_not(shop):
    copies = {f"suites/{arm}-2.py": suite("small", note="Only a remark differs.") for arm in "ab"}
    shop.write(copies).plan(replicates=2)("run")
    assert [row.copy_of for row in latest(shop).suites] == ["", "", "a/price/2", "a/price/2"]
    shutil.rmtree(shop.folder / "runs")
    scripted(shop, b=[GOOD])("run")
    assert [row.copy_of for row in latest(shop).suites] == [""] * 4


@pytest.mark.slow
def test_what_importing_alone_catches_is_recorded(shop):
    breaks = '  - {id: limit, file: shop.py, find: "1 / 2", replace: "1 / 0"}\n'
    shop.write({"subject/shop.py": f"{SHOP}HALF = 1 / 2\n", "mutants.yaml": MUTANTS + breaks})
    shop.plan(targets={"price": {"code": "shop.py", "baseline": "tests/test_shop.py"}})("run")
    assert latest(shop).caught_by_import == {"price": ("limit",)}


def test_the_recount_holds_a_catch_and_a_miss_of_each_arm_that_has_them(counted):
    pairs = {p["name"]: p["a"] for p in counted.check()["checks"]["two_counts"]["pairs"]}
    assert min(pairs["a caught"], pairs["b caught"], pairs["b missed"]) >= 1


@pytest.mark.slow
def test_a_failing_suite_shows_what_its_passing_tests_would_catch_outside_every_score(shop):
    check = shop.write({"suites/b-1.py": suite("large", "wrong")}).run()
    assert [(arm["passed_first"], arm["score"]) for arm in check["arms"]] == [(1, 1), (0, None)]
    assert "its passing tests alone would catch 2 of 3" in shop("check", status=1).stdout
    assert shop.caught()["b/price/1"] == set()


@pytest.mark.slow
def test_fewer_human_tests_need_a_decision_and_skips_are_shown(shop):
    optional = "import os, pytest\n\n@pytest.mark.skipif('SLOW' not in os.environ, reason='slow')\n"
    shop.write({"subject/tests/test_shop.py": f"{GOOD}\n{optional}def test_more():\n    pass\n"})
    shop.plan(subject={"path": "subject", "env": {"SLOW": "1"}})("run")
    shop.plan(subject={"path": "subject"})
    shop("run", status=2)
    assert "1 of 2 no longer run: tests/test_shop.py::test_more" in shop.decide("replan").stdout
    assert "The human tests of price: 1 skipped, 1 passed (slow)" in shop("run").stdout


@pytest.mark.slow
def test_setting_up_is_free_and_nothing_is_spent_or_blamed_while_the_human_tests_fail(shop):
    broken = {"subject/shop.py": f"open('rates.csv')\n{SHOP}"}
    check = shop.write(broken).run()
    assert [each["environment"] for each in check["checks"]["denominator"]["excluded"]] == [
        True
    ] * 2
    assert check["next"].startswith("Mend the human tests of price before any suite is written")
    assert not scripted(shop, b=[WEAK], margin=0.2).run()["hard_stop"]
    assert not calls(shop)
    assert shop.events("plan") == []
    assert shop.write({"subject/shop.py": SHOP}).run()["gate"] == "open"
    assert (len(calls(shop)), len(shop.events("plan"))) == (2, 1)


@pytest.mark.slow
def test_a_scored_suite_that_has_come_to_fail_can_be_repaired(tmp_path):
    shop = helpers.shop(tmp_path)
    dated = "import time\n\ndef test_offer():\n    assert time.time() < {}\n"
    # The clock cannot be moved, so the record is given the vetting of a day when it passed.
    shop.write({"suites/b-1.py": WEAK + dated.format(1)})
    with pytest.MonkeyPatch.context() as earlier:
        earlier.setattr("harness.run.suites.excused", lambda seen, _: replace(seen, problem=None))
        earlier.setattr("harness.run.suites.vet_again", lambda *_: False)
        assert excluded(shop.run()) == {"b/price/1": "scoring-error"}
    check = shop.run()
    assert excluded(check) == {"b/price/1": "fails-on-clean"}
    assert check["next"].startswith("Repair b/price/1")
    shop.decide("count-as-missed", "--suite", "b/*")
    assert shop.run()["gate"] == "open"


@pytest.mark.slow
def test_a_repeated_decision_never_leaves_next_asking_for_a_run_that_changes_nothing(shop):
    scripted(shop, a=[FAILING], b=[FAILING], repair={"rounds": 0})("run")
    both = ("--suite", "a/*", "--suite", "b/*")
    assert "a/price/1, b/price/1" in shop.decide("count-as-missed", *both).stdout
    shop("run")
    assert "already decided" in shop.decide("count-as-missed", *both, status=2).stderr
    shop.decide("retry", *both)
    shop.decide("count-as-missed", *both)
    assert "Apply the decision" in shop.check()["next"]
    assert "Apply the decision" not in shop.run()["next"]


@pytest.mark.slow
def test_a_new_name_does_not_hide_the_blocked_run_beside_it(shop):
    shop.write({"suites/b-1.py": FAILING})("run")
    (warning,) = shop.write({"suites/b-1.py": WEAK}).plan(name="again").run()["warnings"]
    assert "runs/shop, at count 1 with the gate blocked" in warning


@pytest.mark.slow
def test_an_earlier_count_keeps_its_own_remedy(shop):
    shop.write({"suites/b-1.py": FAILING})("run")
    shop.write({"suites/b-1.py": FAILING.replace("60", "55")})("run")
    assert "At the time: Repair b/price/1" in shop("report", "--count", 1, "--format", "md").stdout
    assert harness.load(shop.folder).gate == "open"


@pytest.mark.slow
def test_verify_scores_again_with_no_cache_and_adds_nothing(counted, monkeypatch):
    monkeypatch.setattr("harness.run.context.Scorer", Scorer)
    before = (counted.run_folder / "ledger.jsonl").read_bytes()
    shutil.rmtree(counted.folder / "suites")
    assert "Count 1: 9 of 9 cells agree." in counted("verify").stdout
    counted.write({"subject/tests/test_shop.py": WEAK})
    found = json.loads(counted("verify", "--json", status=1).stdout)
    assert [(c["suite"], c["mutant"], c["now"]) for c in found["differing"]] == [
        ("baseline/price", "rebate", "survived"),
        ("baseline/price", "boundary", "survived"),
    ]
    counted.write({"subject/shop.py": SHOP.replace("5", "6")})
    assert "shop.py has changed since count 1" in counted("verify", status=2).stderr
    assert (counted.run_folder / "ledger.jsonl").read_bytes() == before


def test_text_that_cannot_be_stored_gets_a_message(counted):
    words = ["decide", "--option", "abandon", "--why", "a test", "--yes"]
    assert "--by is not UTF-8" in counted(*words, "--by", os.fsdecode(b"Ren\xe9"), status=2).stderr
    assert "NUL" in counted.plan(output="runs/a\0b")("run", status=2).stderr
    ascii_only = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    counted.plan(output=None, name="caf\u00e9")
    assert "UTF-8 locale" in counted("run", status=2, env=ascii_only).stderr


def test_a_unit_of_effort_too_small_for_a_float_fails_check_3(shop):
    shop.write({"effort.json": '{"tool_calls": 1e9, "seconds": 1}'})
    check = shop.plan(effort_unit={"name": "step", "tool_calls": 1e-308, "seconds": 1}).run()
    assert not check["checks"]["two_counts"]["passed"]
    assert "3. Two counts: two ways of counting disagree" in shop("check", status=1).stdout


def test_piped_progress_gives_counts_and_the_run_says_what_it_took(tmp_path):
    # With a cache of its own, so that every step has work to do.
    said = scripted(helpers.shop(tmp_path), b=[WEAK])("run").stderr
    counts = [int(done) for done in re.findall(r"(?m)^\w+ \w+: (\d+) of \d+", said)]
    assert "Writing suites: " in said
    assert "Recounting cells: " in said
    assert counts == sorted(counts), "one count, which never starts again"
    assert f": {counts[-1]} of {counts[-1]}\nThe run took" in said
    assert said.endswith("s of CPU on this machine.\n")
