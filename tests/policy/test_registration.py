"""Which changes to a registered plan need a decision."""

import pytest
from helpers import MUTANTS, excluded, suite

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
