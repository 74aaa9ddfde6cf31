"""`check --claim`, the plan's keys for it, and the first lines that `check` prints."""

import json

import pytest
from helpers import harness
from reporting.records import count_of, record
from scripts import WEAK
from stats.counts import expecting

from harness.errors import InputError
from harness.plan import load_plan

APART = {"a": ["k" * 4 + "s" * 8] * 6, "b": ["k" * 12] * 6}


def check(folder, count, *options, status=None):
    return harness("check", record(folder, count), *options, cwd=folder, status=status)


@pytest.mark.parametrize(
    ("reference", "claim", "tested", "status"),
    [
        ("a", "better", "b catches more than a", 0),
        ("b", "better", "a catches more than b", 1),
        ("b", "no-worse", "a is no worse than b, within 10 points", 1),
    ],
)
def test_a_claim_has_a_direction(tmp_path, reference, claim, tested, status):
    count = count_of(APART, "k" * 12, hypothesis=expecting("difference", reference))
    said = json.loads(check(tmp_path, count, "--claim", claim, "--json", status=status).stdout)
    assert said["claim"] == {"name": claim, "supported": not status, "tested": tested}


def test_a_claim_with_no_direction_says_what_the_plan_lacks(tmp_path):
    said = check(tmp_path, count_of(APART, "k" * 12), "--claim", "better", status=2)
    assert "hypothesis.reference" in said.stderr


def test_the_answer_comes_first_and_gives_its_interval_once(tmp_path):
    count = count_of(APART, "k" * 12, hypothesis=expecting("better", "b"))
    text = check(tmp_path, count, status=0).stdout
    _, headline, tested, alike, step, *_ = text.splitlines()
    assert headline.startswith("b scored highest")
    assert tested == 'The hypothesis "a catches more than b" is refuted.'
    assert alike.startswith('"No difference" may not be said')
    assert step.startswith("Next: ")
    assert (text.count("(+66.7 to +66.7)"), text.count("worst case")) == (1, 0)


@pytest.mark.slow
def test_with_no_suites_yet_a_run_says_what_the_human_tests_miss(shop):
    shop.plan(writer={"folder": "absent/{model}-{replicate}"})
    text = shop.write({"subject/tests/test_shop.py": WEAK})("run").stdout
    assert "The human tests scored 33.3%: they catch 1 of 3 mutants" in text
    assert "They miss 2: 2 in price of shop.py." in text
    assert "rebate  shop.py:" in text
    assert "FAIL" not in text
    assert shop.check(status=1)["gate"] == "blocked"


@pytest.mark.parametrize(
    ("levels", "keys", "found"),
    [
        ("ab", {"reference": "a"}, ("b", "a")),
        ("ab", {"level": "a"}, ("a", "b")),
        ("abc", {"level": "c", "reference": "a"}, ("c", "a")),
        ("ab", {}, "Add `reference` under"),
        ("abc", {}, "Add `level` and `reference` under"),
        ("abc", {"reference": "a"}, "Add `level` under"),
        ("ab", {"level": "a", "reference": "a"}, "also the reference"),
        ("ab", {"level": "c"}, "'c' is not a level of model"),
    ],
)
def test_a_one_sided_plan_names_its_pair(shop, levels, keys, found):
    hypothesis = {"statement": "It is.", "expect": "no-worse", **keys}
    shop.plan(factors={"model": list(levels)}, hypothesis=hypothesis)
    if isinstance(found, tuple):
        assert load_plan(shop.folder).settings.sides == found
    else:
        with pytest.raises(InputError, match=found):
            load_plan(shop.folder)
