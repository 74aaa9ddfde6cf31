import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.stats import ttest_ind

from harness.stats.intervals import Contrast, Sample
from harness.stats.questions import alpha_for

TIED = [[3 / 8, 3 / 8, 4 / 8]]
FIVE = Contrast.of([[0.9, 0.9, 0.8, 1, 0.9]] * 5, [[0.5, 0, 0.6, 0.5, 0.4]] * 5)
UNEVEN = Contrast.of([[0.9, 0.8, 0.9], [0.6]], [[0.7, 0, 0.8, 0.7], [0.5, 0.6]])


def tie(scores):
    return Contrast.of(scores, scores)


@pytest.mark.parametrize(
    ("contrast", "pairs", "looks", "figures"),
    [
        (tie(TIED), 1, 3, (0, -0.6710, 0.6710, -0.6031, 0.6031)),
        (Contrast.of([[5 / 8] * 3], TIED), 1, 3, (0.2083, -0.4930, 0.6872, -0.4224, 0.6388)),
        (tie([[1] * 3]), 1, 3, (0, -1, 1, -0.9892, 0.9892)),
        (tie([[1] * 30]), 1, 1, (0, -0.1193, 0.1193, -0.0974, 0.0974)),
        (FIVE, 3, 3, (0.5, 0.2314, 0.6873, 0.2584, 0.6700)),
        (UNEVEN, 1, 1, (0.1833, -0.8160, 1, -0.6758, 0.8832)),
    ],
)
def test_worked_examples_match_to_four_decimals(contrast, pairs, looks, figures):
    alpha = alpha_for(pairs, looks)
    found = (contrast.difference, *contrast.interval(alpha), *contrast.bounds(alpha))
    assert tuple(round(each, 4) for each in found) == figures


def test_lone_suites_take_their_error_from_the_spread_over_five_targets_or_more():
    a, b = [[0.9], [0.8], [0.7], [0.6], [0.5]], [[0.5]] * 5
    assert Contrast.of(a, b).standard_error == pytest.approx((0.025 / 5) ** 0.5)
    assert Contrast.of(a[:4], b[:4]).standard_error == pytest.approx((0.5 / 4) ** 0.5)
    three_targets = Contrast.of([*a, [1]], [*b, [1]], per_target=2)
    assert three_targets.standard_error == pytest.approx((0.5 / 6) ** 0.5)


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
    assert backward.differs(0.05) == forward.differs(0.05)


def test_a_lone_suite_is_given_the_widest_variance():
    assert Sample.of([0.9]).variance == 0.25
