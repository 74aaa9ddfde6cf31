import math
from decimal import Decimal
from fractions import Fraction

import pytest

from humanize.number import fractional


@pytest.mark.parametrize("value, expected", [
    (0, "0"), (0.0, "0"), (-0.0, "0"), (1, "1"), (2.0, "2"), (-1, "-1"),
    (-7.0, "-7"), (1234567, "1234567"), (True, "1"), (False, "0"),
    (1e20, "100000000000000000000"),
    (2**53 + 1, "9007199254740992"),  # goes through float
])
def test_whole_numbers(value, expected):
    assert fractional(value) == expected


@pytest.mark.parametrize("value, expected", [
    (0.5, "1/2"), (0.3, "3/10"), (1 / 3, "1/3"), (0.75, "3/4"),
    (1.3, "1 3/10"), (1.5, "1 1/2"), (8.9, "8 9/10"), (8 / 3, "2 2/3"),
    (1234567.25, "1234567 1/4"),
    # Denominators go up to and including 1000.
    (0.001, "1/1000"), (1 / 999, "1/999"), (1 / 1001, "1/1000"),
    (0.999, "999/1000"), (0.333, "333/1000"), (0.3333, "1/3"),
    (math.pi, "3 16/113"), (0.00051, "1/1000"), (2.9994, "2 999/1000"),
])
def test_fractions_of_either_sign(value, expected):
    assert fractional(value) == expected
    assert fractional(-value) == "-" + expected


@pytest.mark.parametrize("value, expected", [
    (2.9999999, "3"), (-2.9999999, "-3"), (0.9996, "1"), (-0.9996, "-1"),
    (2.0004, "2"), (-2.0004, "-2"), (0.00049, "0"), (-0.00049, "0"),
    (5e-324, "0"), (99.9999, "100"),
])
def test_rounds_to_whole_number(value, expected):
    assert fractional(value) == expected


class Floatable:
    def __float__(self):
        return 2.25


@pytest.mark.parametrize("value, expected", [
    ("1", "1"), ("2.000", "2"), ("0.5", "1/2"), ("-1.3", "-1 3/10"),
    (" +1.5\n", "1 1/2"), ("25e-2", "1/4"), ("1_000.5", "1000 1/2"),
    (b"1.5", "1 1/2"), (Decimal("2.75"), "2 3/4"),
    (Fraction(-7, 3), "-2 1/3"), (Floatable(), "2 1/4"),
])
def test_float_convertible_input(value, expected):
    assert fractional(value) == expected


@pytest.mark.parametrize("kind", [str, float, Decimal])
@pytest.mark.parametrize("text, expected", [
    ("nan", "NaN"), ("-nan", "NaN"), ("inf", "+Inf"), ("-inf", "-Inf"),
    ("Infinity", "+Inf"), ("1e999", "+Inf"), ("-1e999", "-Inf"),
])
def test_not_finite(kind, text, expected):
    assert fractional(kind(text)) == expected


@pytest.mark.parametrize("value, expected", [
    ("ten", "ten"), ("", ""), (" Ten ", " Ten "), ("2/4", "2/4"),
    ("1,5", "1,5"), (None, "None"), ([1.5], "[1.5]"), ({}, "{}"),
    (1 + 2j, "(1+2j)"), (b"x", "b'x'"),
])
def test_unconvertible_input_is_stringified(value, expected):
    assert fractional(value) == expected


def test_overflow_propagates():
    with pytest.raises(OverflowError):
        fractional(10**400)


def test_keyword_argument():
    assert fractional(value=1.5) == "1 1/2"


@pytest.mark.parametrize("denominator", [2, 3, 7, 12, 64, 997, 1000])
@pytest.mark.parametrize("whole, prefix", [(0, ""), (1, "1 "), (42, "42 ")])
def test_every_numerator_in_lowest_terms(denominator, whole, prefix):
    for numerator in range(1, denominator):
        gcd = math.gcd(numerator, denominator)
        expected = f"{prefix}{numerator // gcd}/{denominator // gcd}"
        value = whole + numerator / denominator
        assert fractional(value) == expected
        assert fractional(-value) == "-" + expected
