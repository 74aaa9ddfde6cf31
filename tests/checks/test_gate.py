"""Each way in which a check fails."""

import json

import pytest
from helpers import excluded, suite


@pytest.mark.slow
def test_every_unscored_suite_is_listed_with_its_reason(shop):
    shop.plan(factors={"model": ["a", "absent", "empty", "failing"]})
    shop.write(
        {"suites/empty-1.py": "import shop\n", "suites/failing-1.py": suite("edge", "wrong")}
    )
    check = shop.run()
    assert excluded(check) == {
        "absent/price/1": "missing",
        "empty/price/1": "no-tests",
        "failing/price/1": "fails-on-clean",
    }
    assert [arm["caught_range"] for arm in check["arms"]] == [[3, 3], [0, 3], [0, 3], [0, 3]]
    assert {cell["outcome"] for cell in shop.cells() if cell["arm"] == "failing"} == {"unscored"}
    listed = json.loads(shop("assignments", "--json").stdout)["assignments"]
    assert [job["suite"] for job in listed] == list(excluded(check))
    assert "assert 55 == 60" in listed[-1]["prompt"]


@pytest.mark.parametrize(
    ("baseline", "says"),
    [
        (None, "names no baseline"),
        (suite("edge", "wrong"), "fails-on-clean"),
        ("import shop\n\ndef test_import():\n    assert shop\n", "catches no mutant"),
    ],
    ids=["absent", "failing", "useless"],
)
@pytest.mark.slow
def test_check_2_fails_without_a_usable_baseline(shop, baseline, says):
    if baseline:
        shop.write({"subject/tests/test_shop.py": baseline})
    else:
        shop.plan(targets={"price": {"code": "shop.py"}})
    blind_spots = shop.run()["checks"]["blind_spots"]
    assert not blind_spots["passed"]
    assert says in blind_spots["baseline_problems"]["price"]


@pytest.mark.slow
def test_effort_is_summed_over_suites_and_corrections_are_recorded(shop):
    def effort(check):
        pair = check["checks"]["two_counts"]["pairs"][-1]
        return pair["a"], pair["b"], pair["agrees"]

    unit = {"name": "step", "tool_calls": 10, "seconds": 3}
    shop.plan(writer={"folder": "written/{model}"}, effort_unit=unit)
    shop.write({f"written/{arm}/test_it.py": suite("edge", note=arm) for arm in "ab"})
    shop.write({"written/a/effort.json": '{"tool_calls": 1, "seconds": 0.3}'})
    assert effort(shop.run()) == (None, None, False)
    shop.write({"written/b/effort.json": '{"tool_calls": 2, "seconds": 1.5}'})
    assert effort(shop.run()) == (0.3, 0.6, True)
    assert [event["suite"] for event in shop.events("effort")] == ["b/price/1"]
    assert "effort_unit" in shop.plan(effort_unit=None)("run", status=2).stderr
