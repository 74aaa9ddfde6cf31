import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import ttest_ind

from harness.stats.intervals import Contrast, Sample, alpha_for

TIED = [[3 / 8, 3 / 8, 4 / 8]]
FIVE = Contrast.of([[0.9, 0.9, 0.8, 1, 0.9]] * 5, [[0.5, 0, 0.6, 0.5, 0.4]] * 5)
UNEVEN = Contrast.of([[0.9, 0.8, 0.9], [0.6]], [[0.7, 0, 0.8, 0.7], [0.5, 0.6]])


def tie(scores):
    return Contrast.of(scores, scores)


@pytest.mark.parametrize(
    ("contrast", "pairs", "looks", "figures", "verdict", "more"),
    [
        (tie(TIED), 1, 3, (0, -0.6710, 0.6710, -0.6031, 0.6031), "inconclusive", 53),
        (
            Contrast.of([[5 / 8] * 3], TIED),
            *(1, 3, (0.2083, -0.4930, 0.6872, -0.4224, 0.6388), "inconclusive", 14),
        ),
        (tie([[1] * 3]), 1, 3, (0, -1, 1, -0.9892, 0.9892), "inconclusive", 37),
        (tie([[1] * 30]), 1, 1, (0, -0.1193, 0.1193, -0.0974, 0.0974), "equivalent", 0),
        (FIVE, 3, 3, (0.5, 0.2314, 0.6873, 0.2584, 0.6700), "different", 0),
        (UNEVEN, 1, 1, (0.1833, -0.8160, 1, -0.6758, 0.8832), "inconclusive", 49),
    ],
)
def test_worked_examples_match_to_four_decimals(contrast, pairs, looks, figures, verdict, more):
    alpha = alpha_for(pairs, looks)
    found = (contrast.difference, *contrast.interval(alpha), *contrast.bounds(alpha))
    assert tuple(round(each, 4) for each in found) == figures
    assert contrast.verdict(alpha, 0.1) == verdict
    assert contrast.more_replicates(alpha, 0.1) == more


def test_the_new_targets_interval_needs_five_targets():
    assert FIVE.new_targets(alpha_for(3, 3)) == pytest.approx((-0.5378, 0.8459), abs=5e-5)
    assert Contrast(FIVE.a[:4], FIVE.b[:4]).new_targets(0.05) is None


def test_welch_agrees_with_scipy():
    a, b = [0.5, 0.6, 0.55, 0.7], [0.4, 0.45, 0.3]
    expected = ttest_ind(a, b, equal_var=False).confidence_interval(0.99)
    assert Contrast.of([a], [b]).welch(0.01) == pytest.approx(tuple(expected))


def test_welch_collapses_without_spread_and_is_absent_for_a_lone_suite():
    assert Contrast.of([[1, 1]], [[0.5, 0.5]]).welch(0.05) == (0.5, 0.5)
    assert UNEVEN.welch(0.05) is None


def test_more_targets_is_the_fewest_that_give_identical_suites_a_verdict():
    more = tie([[1] * 3]).more_targets(0.05, 0.1)
    assert tie([[1] * 3] * (1 + more)).verdict(0.05, 0.1) == "equivalent"
    assert tie([[1] * 3] * more).verdict(0.05, 0.1) == "inconclusive"


def test_a_target_of_a_main_effect_brings_a_sample_for_each_other_level():
    assert tie([[1] * 3] * 2).more_targets(0.05, 0.1) == 8
    assert tie([[1] * 3] * 2).more_targets(0.05, 0.1, per_target=2) == 4


def test_a_need_beyond_the_search_is_none():
    assert tie([[1, 1]]).more_replicates(0.05, margin=0.001) is None
    assert tie([[1, 1]]).more_targets(0.05, margin=0.001) is None


@pytest.mark.parametrize(
    ("a", "b"),
    [([[]], [[1]]), ([[1]], [[1], [1]]), ([], []), ([[1.1]], [[1]]), ([[float("nan")]], [[1]])],
)
def test_scores_that_cannot_be_compared_are_errors(a, b):
    with pytest.raises(ValueError, match=r"[Ss]core"):
        Contrast.of(a, b)


scores = st.lists(st.integers(0, 20).map(lambda n: n / 20), min_size=1, max_size=6)


@settings(max_examples=150, derandomize=True, database=None, deadline=None)
@given(st.lists(st.tuples(scores, scores), min_size=1, max_size=6))
def test_intervals_nest_and_mirror(targets):
    a, b = zip(*targets, strict=True)
    forward, backward = Contrast.of(a, b), Contrast.of(b, a)
    (low, high), (inner_low, inner_high) = forward.interval(0.05), forward.bounds(0.05)
    assert -1 <= low <= inner_low <= forward.difference <= inner_high <= high <= 1
    assert backward.interval(0.05) == pytest.approx((-high, -low))
    assert backward.verdict(0.05, 0.3) == forward.verdict(0.05, 0.3)


def test_a_lone_suite_is_given_the_widest_variance():
    assert Sample.of([0.9]).variance == 0.25
