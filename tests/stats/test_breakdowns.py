from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from reporting.records import blocked_count, count_of, large_count, with_rows

from harness.reporting.dropping import distortions
from harness.stats import subsumption
from harness.stats.breakdowns import Breakdowns
from harness.stats.verdicts import assess


def breakdowns(count):
    return Breakdowns(count, assess(count).checks.blind_spots)


@settings(max_examples=100, derandomize=True, database=None, deadline=None)
@given(st.lists(st.text("kts", min_size=7, max_size=7), min_size=1, max_size=5))
def test_dominators_are_the_smallest_sets_of_catchers(rows):
    catchers = [frozenset(i for i, row in enumerate(rows) if row[at] != "s") for at in range(7)]
    sets = set(filter(None, catchers))
    smallest = {each for each in sets if not any(other < each for other in sets)}
    assert subsumption.distinct(rows) == sorted(map(catchers.index, sets))
    assert subsumption.dominators(rows) == sorted(map(catchers.index, smallest))


def test_merging_takes_away_a_lead_built_on_duplicates():
    cuts = breakdowns(count_of({"a": ["kkkks"], "b": ["ksssk"]}, "kssss")).without_redundancy()
    assert [(cut.mutants, cut.scores["a"][0], cut.scores["b"][0]) for cut in cuts] == [
        (5, 0.8, 0.4),
        (3, 2 / 3, 2 / 3),
        (2, 0.5, 0.5),
    ]


@pytest.mark.parametrize("count", [blocked_count(), large_count(mutants=150, targets=3)])
def test_the_cut_of_all_mutants_is_the_recorded_score(count):
    everything, assessment = breakdowns(count).without_redundancy()[0], assess(count)
    for arm in (*assessment.arms, assessment.baseline):
        assert everything.scores[arm.arm] == pytest.approx(arm.score_range)


def test_targets_and_operators_are_scored_apart():
    count = count_of({"a": ["kssssk"]}, "kkkkkk", targets=("p", "q"))
    cut = breakdowns(
        with_rows(count, lambda r: replace(r, outcomes="s" * 6) if r.target == "q" else r)
    )
    assert [each.scores["a"][0] for each in cut.by_target()] == [1 / 3, 0]
    first, *others = cut.by_operator()
    assert (first.name, first.mutants, first.scores["a"]) == ("comparison", 4, (0.5, 0.5))
    assert {each.scores["a"] for each in others} == {(0, 0)}


def test_testgenevals_published_gap_is_flagged_as_hidden():
    arm = assess(blocked_count()).arms[0]
    large = replace(arm, arm="405B", score_range=(0.164, 1), score_if_dropped=0.225)
    small = replace(arm, arm="8B", score_range=(0.068, 1), score_if_dropped=0.224)
    (found,) = distortions([small, large])
    assert (found.ahead, found.gap, found.reverses) == ("405B", pytest.approx(0.096), False)
