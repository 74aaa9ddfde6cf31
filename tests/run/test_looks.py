"""Planned looks, the last look, and what blind spots cost."""

import pytest
from helpers import MUTANTS, SHOP, suite
from scripts import GOOD, WEAK, calls, scripted

LARGE = suite("large")


def sizes(shop):
    return [count["assessment"]["arms"][0]["planned"] for count in shop.events("count")]


@pytest.mark.slow
def test_looks_go_on_by_themselves_and_stop_at_the_first_that_settles(shop):
    scripted(shop, b=[WEAK], replicates=[1, 6, 9])
    assert "goes on to 6 and then 9 replicates: at most 18" in shop("run", "--dry-run").stdout
    check = shop.run()
    assert (sizes(shop), len(calls(shop))) == ([1, 6], 12)
    assert check["comparisons"][0]["verdict"] == "different"
    assert check["answer"]["headline"].startswith("a scored highest, 66.7 points above b")
    assert shop.check("--claim", "difference", status=0)["claim"]["supported"]
    assert (shop.run()["count"], len(calls(shop))) == (2, 12)


def test_folder_suites_are_asked_for_one_look_at_a_time(shop):
    check = shop.plan(replicates=[1, 2]).run()
    assert sizes(shop) == [1, 2]
    assert check["next"].startswith("Write 2 suites")
    assert check["answer"]["headline"] == "No answer yet."
    assert check["answer"]["details"][-1] == (
        "In count 1, with fewer suites, a scored highest, 66.7 points above b, which is "
        "only the best guess so far."
    )


@pytest.mark.slow
def test_a_difference_stands_beside_blind_spots_and_costs_no_amendment(shop):
    scripted(shop, a=[LARGE, GOOD], b=[WEAK], replicates=6, amendments="More.")
    check = shop.run()
    assert (check["gate"], check["revision"], check["hard_stop"]) == ("blocked", 1, False)
    assert "A difference is shown" in check["next"]
    shop("check", status=1)
    shop("check", "--claim", "difference")
    shop("check", "--claim", "no-difference", status=1)
    shop.decide("retry")
    assert "Amendment 1 is due" in shop("run", "--dry-run").stdout
    assert shop.run()["revision"] == 2


def test_an_amendment_takes_a_look_so_it_comes_with_the_next_size(shop):
    scripted(shop, a=[WEAK, GOOD], b=[WEAK], replicates=[1, 2], amendments="More.")
    assert "This is the last of 2 planned batches" in shop("run").stderr
    assert sizes(shop) == [1, 2]
    assert "a person must first raise `looks`" in shop.check(status=0)["next"]


def test_nothing_is_spent_past_the_last_look_until_a_person_allows_another(shop):
    scripted(shop, b=[WEAK], looks=1)("run")
    assert "No writer would be called" in shop.plan(replicates=2)("run", "--dry-run").stdout
    check = shop.run()
    assert (len(calls(shop)), check["hard_stop"], check["waiting"][0]["what"]) == (2, True, "looks")
    shop.plan(looks=2).decide("replan")
    assert (shop.run()["gate"], len(calls(shop))) == ("open", 4)


@pytest.mark.slow
def test_no_amendment_is_spent_past_the_last_look(shop):
    check = scripted(shop, a=[WEAK], b=[WEAK], looks=1, amendments="More.").run()
    assert (check["revision"], check["hard_stop"]) == (1, True)
    assert "raise `looks`" in check["next"]


@pytest.mark.slow
def test_only_the_targets_with_blind_spots_are_written_anew_in_every_arm(shop):
    fee = "\n\ndef fee(total):\n    return total + 1\n"
    test = "\n\ndef test_fee():\n    from shop import fee\n\n    assert fee(1) == 2\n"
    mutant = '  - {id: plus, file: shop.py, find: "+ 1", replace: "- 1"}\n'
    shop.write({"subject/shop.py": SHOP + fee, "subject/tests/test_shop.py": GOOD + test})
    shop.write({"mutants.yaml": MUTANTS + mutant})
    targets = {
        name: {"code": f"shop.py::{name}", "baseline": "tests/test_shop.py"}
        for name in ("price", "fee")
    }
    scripted(shop, a=[WEAK + test, GOOD], b=[WEAK + test], targets=targets, amendments="More.")
    said = shop("run").stdout
    assert sorted(call["suite"] for call in calls(shop)[4:]) == ["a/price/1", "b/price/1"]
    assert "After count 1 (a 66.7%, b 66.7%; 2 blind spots): Revision 2, for price," in said
    assert shop.check(status=0)["revision"] == 2
    assert shop.caught()["a/fee/1"] == {"plus"}
    assert "count 2 stands" in shop("run").stderr


def test_blind_spots_are_explained_and_the_proposed_amendment_is_accepted(shop):
    check = scripted(shop, a=[WEAK], b=[WEAK]).run()
    blind = check["checks"]["blind_spots"]
    (group,) = blind["groups"]
    assert (group["function"], group["unreached"], group["unasserted"]) == (
        "price",
        ["rebate"],
        ["boundary"],
    )
    assert "`price`" in blind["proposal"]
    assert blind["proposal"] in check["next"]
    assert check["comparisons"][0]["difference"] == 0
    assert shop.plan(amendments=blind["proposal"]).run()["revision"] == 2


@pytest.mark.slow
def test_no_look_is_bought_for_mutants_that_are_too_easy_and_the_dry_run_warns(shop):
    check = scripted(shop, b=[GOOD], replicates=[1, 6]).run()
    assert (sizes(shop), check["gate"], check["comparisons"][0]["too_easy"]) == ([1], "open", True)
    assert "too easy" in check["answer"]["headline"]
    assert "too easy in count 1" in shop("run", "--dry-run").stdout
    shop.write(
        {"mutants.yaml": MUTANTS + '  - {id: new, file: shop.py, find: "def ", replace: "def  "}\n'}
    )
    assert "too easy in count 1" not in shop("run", "--dry-run").stdout
