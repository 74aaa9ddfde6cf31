import random
from itertools import combinations, product
from statistics import fmean

import numpy as np
import pytest

from harness.stats import typical
from harness.stats.intervals import Contrast
from harness.stats.typical import excludes_zero, typical_interval


def shares(total, *strata):
    return [[n / total for n in each] for each in strata]


CURRY = (
    shares(280, [245, 248, 247], [245, 248, 245]),
    shares(280, [252, 247, 251], [259, 256, 247]),
)
EIGHT = (
    [[x] for x in (0.9, 0.8, 0.85, 0.7, 0.95, 0.6, 0.75, 0.8)],
    [[x] for x in (0.7, 0.75, 0.6, 0.6, 0.9, 0.3, 0.7, 0.65)],
)


@pytest.mark.parametrize(
    ("a", "b", "alpha", "difference", "interval"),
    [
        (*CURRY, 0.05 / 6, -0.0202, (-0.0500, 0.0036)),
        (*CURRY, 0.05, -0.0202, (-0.0375, -0.0036)),
        (shares(8, [3, 3, 4]), shares(8, [5, 5, 5]), 0.05 / 3, -0.2083, None),
        (
            *(shares(8, [3, 3, 4], [4, 3, 3]), shares(8, [5, 5, 5], [4, 4, 5])),
            *(0.05, -0.1667, (-0.2500, -0.0625)),
        ),
        (*EIGHT, 0.05, 0.1438, (0.0500, 0.2333)),
        (
            *([[0.8, 0.82, 0.78, 0.8, 0.84]], [[0.8, 0.8, 0.82, 0.76, 0.8]]),
            *(0.05 / 3, 0.0120, (-0.0200, 0.0600)),
        ),
    ],
)
def test_worked_examples_match_to_four_decimals(a, b, alpha, difference, interval):
    found = typical_interval(list(zip(a, b, strict=True)), alpha)
    assert Contrast.of(a, b).difference == pytest.approx(difference, abs=5.1e-5)
    assert (found and tuple(round(end, 4) for end in found)) == interval


def p_value(strata, shift):
    """The one-sided permutation test, written out, that A is more than `shift` above B."""
    choices = []
    for a, b in strata:
        scores = [x - shift for x in a] + b
        sums = [sum(chosen) for chosen in combinations(scores, len(a))]
        choices.append([each / len(a) - (sum(scores) - each) / len(b) for each in sums])
    seen, *others = map(fmean, product(*choices))
    return (1 + sum(each >= seen - 1e-12 for each in others)) / (1 + len(others))


@pytest.mark.parametrize("seed", range(12))
def test_the_interval_holds_the_shifts_that_the_test_does_not_reject(seed):
    rng = random.Random(seed)
    sizes = rng.choice([[(4, 5)], [(1, 3), (3, 2), (2, 2)], [(1, 1)] * 7, [(3, 3), (4, 2)]])
    strata = [tuple([rng.randint(0, 8) / 8 for _ in range(n)] for n in each) for each in sizes]
    low, high = typical_interval(strata, 0.05)
    assert p_value(strata, low - 1e-6) <= 0.025 < p_value(strata, low + 1e-6)
    assert typical_interval([(b, a) for a, b in strata], 0.05) == pytest.approx((-high, -low))


def test_drawn_relabellings_keep_the_numbers_and_are_even():
    moves, _ = typical.relabellings(((7, 12), (2, 1)))
    assert not moves[:, :19].sum(axis=1).any()
    assert not moves[:, 19:].sum(axis=1).any()
    expected = [12 / 19] * 7 + [-7 / 19] * 12 + [1 / 3, 1 / 3, -2 / 3]
    assert moves.mean(axis=0) == pytest.approx(expected, abs=0.012)


def test_drawn_relabellings_give_nearly_the_exact_interval_and_always_the_same():
    differences = np.random.default_rng(0).normal(0.1, 0.1, 15)
    strata = [([0.5 + each], [0.5]) for each in differences]
    swaps = np.array(list(product((0, 1), repeat=15))[1:])
    exact = np.quantile(swaps @ differences / swaps.sum(axis=1), [0.025, 0.975])
    found = typical_interval(strata, 0.05)
    assert found == pytest.approx(tuple(exact), abs=0.003)
    typical.relabellings.cache_clear()
    assert typical_interval(strata, 0.05) == found


def test_a_tie_reached_through_rounding_errors_is_no_difference():
    assert not excludes_zero(typical_interval([([0.1 + 0.2] * 6, [0.3] * 6)], 0.05))


def test_one_far_score_cannot_show_a_lead_for_the_level_that_is_behind():
    low, _ = typical_interval([([0.905] * 99 + [0], [0.9])], 0.05)
    assert low < 0
