from dataclasses import replace

import pytest
from stats.counts import count_of, expecting, only

from harness.stats import power
from harness.stats.forecast import fewest

SMALL = count_of({"a": [18] * 3, "b": [18] * 3}).settings


def described(settings=SMALL, **changes):
    return " ".join(power.describe_design(replace(settings, **changes)))


def test_a_small_design_is_told_what_it_cannot_show_and_what_would():
    text = described()
    assert "too few suites to show a difference of any size" in text
    assert "one of 10 points between a and b takes about 14 suites in all (7 replicates" in text
    assert 'It cannot show "no difference"' in text
    large = described(replicates=60)
    assert 'It can show "no difference"' in large
    assert "would take" not in large


def test_each_planned_look_is_described():
    text = described(targets=tuple("pqr"), replicates=1, planned_replicates=(1, 2, 4))
    assert "Look 1: 1 replicate, 6 suites in all, too few to tell." in text
    assert "Look 3: 4 replicates, 24 suites in all, can show" in text


def test_many_levels_are_told_of_the_reference():
    five = count_of({level: [1] for level in "abcde"}).settings
    assert "would cut 10 pairs to 4" in described(five)
    assert "would cut" not in described(five, hypothesis=expecting("difference", reference="a"))


def test_one_arm_has_nothing_to_compare():
    assert "no verdict" in described(count_of({"a": [1]}).settings)


def test_a_design_called_unable_gets_no_equivalence_from_identical_suites():
    for n in range(1, 30):
        found = only(count_of({"a": [15] * n, "b": [15] * n}, mutants=30, baseline=30))
        design = power.planned(1, n, alpha=0.05 / 3)
        assert power.can_show_equivalence(design) == (found.verdict == "equivalent")


@pytest.mark.parametrize("targets", [1, 2, 3, 6, 7, 30])
def test_the_first_look_of_a_new_plan_is_the_smallest_that_can_settle(targets):
    first, *later = power.replicates_to_settle(targets)
    names = tuple(map(str, range(targets)))
    verdicts = [
        only(count_of({"a": [18] * n, "b": [12] * n}, targets=names)).verdict
        for n in range(1, first + 1)
    ]
    assert verdicts == ["inconclusive"] * (first - 1) + ["different"]
    assert first < later[0] < later[1]


def test_the_search_finds_the_smallest_or_none():
    assert [fewest(lambda n, k=k: n >= k) for k in (1, 2, 500, 501)] == [1, 2, 500, None]
