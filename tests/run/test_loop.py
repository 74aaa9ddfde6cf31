"""Repairs, amendments, stops, budgets and decisions, with a scripted writer."""

import pytest
from helpers import excluded
from scripts import FAILING, GOOD, REPAIRED, WEAK, calls, scripted


@pytest.mark.slow
def test_a_weakened_repair_goes_back_with_its_reason_and_uses_a_round(shop):
    check = scripted(shop, b=[FAILING, WEAK, REPAIRED]).run()
    assert check["gate"] == "open"
    assert shop.caught()["b/price/1"] == {"times", "rebate"}
    reasons = [v["problem"] and v["problem"]["reason"] for v in shop.events("vetting")[1:]]
    assert reasons == ["fails-on-clean", "weakened", None]
    _, repair, again = (call["prompt"] for call in calls(shop, "b"))
    assert "assert 55 == 60" in repair
    assert "weakened" in again
    assert "def test_wrong" in again
    assert not [call for call in calls(shop) if "boundary" in call["prompt"]]


@pytest.mark.slow
def test_three_failed_repairs_stop_for_a_person_who_may_allow_one_more(shop):
    scripted(shop, b=[FAILING] * 4 + [REPAIRED])
    warning = "b/price/1 has one repair left. If that fails, the harness stops for a person."
    assert warning in shop("run").stderr
    check = shop.run()
    assert (check["hard_stop"], check["count"], len(calls(shop, "b"))) == (True, 1, 4)
    assert "count-as-missed" in check["waiting"][0]["proposal"]
    shop.decide("retry")
    assert shop.run()["gate"] == "open"


@pytest.mark.slow
def test_a_suite_counted_as_missed_stays_in_the_denominator(shop):
    scripted(shop, b=[FAILING], repair={"rounds": 0})("run")
    shop.decide("count-as-missed")
    check = shop.run()
    assert (check["gate"], check["arms"][1]["mean_caught"]) == ("open", 0)
    assert check["checks"]["denominator"]["counted_as_missed"] == ["b/price/1"]


@pytest.mark.slow
def test_no_stop_is_promised_when_counting_as_missed_was_decided_in_advance(shop):
    shop.write({"suites/b-1.py": FAILING}).plan(repair={"rounds": 1, "then": "count-as-missed"})
    warning = "b/price/1 has one repair left. If that fails, it counts as catching nothing."
    assert warning in shop.run()["warnings"]
    assert warning in scripted(shop, b=[FAILING], name="other")("run").stderr


def test_counting_as_missed_can_be_decided_in_advance(shop):
    check = scripted(shop, b=[FAILING], repair={"rounds": 1, "then": "count-as-missed"}).run()
    assert (check["gate"], check["arms"][1]["mean_caught"], len(calls(shop, "b"))) == ("open", 0, 2)


@pytest.mark.slow
def test_a_suite_is_accepted_only_once_it_passes(shop):
    scripted(shop, b=[FAILING], repair={"rounds": 0})("run")
    assert "cannot be accepted (fails-on-clean)" in shop.decide("accept", status=2).stderr
    (copy,) = (shop.run_folder / "by-hand").rglob("test_it.py")
    copy.write_text(WEAK)
    shop.decide("accept")
    assert shop.run()["gate"] == "open"
    assert shop.caught()["b/price/1"] == {"times"}


@pytest.mark.slow
def test_a_folder_suite_called_weakened_can_be_accepted(shop):
    shop.write({"suites/b-1.py": FAILING})("run")
    assert excluded(shop.write({"suites/b-1.py": WEAK}).run()) == {"b/price/1": "weakened"}
    shop.decide("accept", "--suite", "b/*")
    assert shop.run()["gate"] == "open"


def test_a_fault_of_the_environment_costs_no_round_and_is_never_a_score(shop):
    plan = {"repair": {"rounds": 0, "then": "count-as-missed"}}
    (fault,) = scripted(shop, b=[None], **plan).run()["checks"]["denominator"]["excluded"]
    assert (fault["reason"], fault["environment"]) == ("writer-failed", True)
    shop.decide("count-as-missed", "--suite", "b/*", status=2)
    assert scripted(shop, b=[WEAK], **plan).run()["gate"] == "open"
    assert [call["attempt"] for call in calls(shop, "b")] == [1, 1]
    assert len(calls(shop, "a")) == 1


def test_blind_spots_bring_the_same_amendment_to_every_arm(shop):
    check = scripted(shop, a=[WEAK, GOOD], b=[WEAK], amendments=["Look harder.", "Unused."]).run()
    assert (check["gate"], check["count"], check["revision"]) == ("open", 2, 2)
    assert ["Look harder." in call["prompt"] for call in calls(shop)] == [False] * 2 + [True] * 2
    assert not shop.events("count")[0]["assessment"]["checks"]["blind_spots"]["passed"]


@pytest.mark.slow
def test_provisional_blind_spots_bring_no_amendment(shop):
    check = scripted(shop, a=[WEAK], b=[FAILING], repair={"rounds": 0}, amendments="More.").run()
    assert (check["revision"], check["checks"]["blind_spots"]["provisional"]) == (1, True)


@pytest.mark.slow
def test_three_amendments_stop_for_a_person_and_proceeding_rewrites_nothing(shop):
    scripted(shop, a=[WEAK], b=[WEAK], amendments=["One.", "Two.", "Three.", "Four."], looks=5)
    assert "This is the last amendment" in shop("run").stderr
    check = shop.check(status=1)
    assert (check["revision"], check["hard_stop"]) == (4, True)
    ledger = shop.run_folder / "ledger.jsonl"
    before = ledger.read_bytes()
    shop.decide("proceed")
    after = shop.run()
    assert ledger.read_bytes().startswith(before)
    assert (after["gate"], after["comparisons"]) == ("blocked", check["comparisons"])
    assert [(d["option"], d["confirmed"]) for d in after["decisions"]] == [("proceed", False)]
    assert "the maintainer decided proceed" in shop("check", status=1).stdout
    shop.decide("retry")
    assert "called 2 times" in shop("run", "--dry-run").stdout
    assert shop.run()["revision"] == 5


def test_an_amendment_that_gives_a_mutant_away_is_refused_before_any_spending(shop):
    scripted(shop, b=[WEAK], amendments=["Fine.", "Mind `qty>10`."])
    assert "names or quotes mutant 'boundary'" in shop("run", status=2).stderr
    assert not calls(shop)


@pytest.mark.slow
def test_a_budget_pauses_with_arms_even_and_resumes_without_asking_twice(shop):
    check = scripted(shop, b=[WEAK], replicates=2, budget={"dollars": 2}).run()
    assert sorted(call["suite"] for call in calls(shop)) == ["a/price/1", "b/price/1"]
    assert "$2.00 of $2.00 is spent" in check["next"]
    assert shop.plan(budget={"dollars": 4}).run()["gate"] == "open"
    assert len(calls(shop)) == 4


def test_an_abandoned_experiment_keeps_everything_and_takes_no_more(counted):
    counted.decide("abandon")
    assert "abandoned" in counted("run", status=2).stderr
    assert len(counted.cells()) == 9
