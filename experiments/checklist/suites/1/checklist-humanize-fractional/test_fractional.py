"""Tests for humanize.number.fractional."""

from decimal import Decimal
from fractions import Fraction

import pytest

from humanize.number import fractional


@pytest.mark.parametrize(
    "value, expected",
    [
        (0, "0"),
        (-0.0, "0"),
        (1, "1"),
        (-1, "-1"),
        (2.0, "2"),
        (1234567, "1234567"),
        (1e20, "100000000000000000000"),
    ],
)
def test_whole_numbers(value, expected):
    assert fractional(value) == expected


@pytest.mark.parametrize(
    "value, expected",
    [
        (0.5, "1/2"),
        (-0.5, "-1/2"),
        (0.3, "3/10"),
        (-0.3, "-3/10"),
        (1 / 3, "1/3"),
        (0.75, "3/4"),
        (0.333, "333/1000"),
        (0.3333, "1/3"),
    ],
)
def test_proper_fractions(value, expected):
    assert fractional(value) == expected


@pytest.mark.parametrize(
    "value, expected",
    [
        (1.5, "1 1/2"),
        (-1.5, "-1 1/2"),
        (1.3, "1 3/10"),
        (-1.3, "-1 3/10"),
        (2.75, "2 3/4"),
        (-2.75, "-2 3/4"),
        (3.141592653589793, "3 16/113"),
        (1234567.25, "1234567 1/4"),
    ],
)
def test_mixed_fractions(value, expected):
    assert fractional(value) == expected


@pytest.mark.parametrize(
    "value, expected",
    [
        (1 / 999, "1/999"),
        (1 / 1000, "1/1000"),
        (1 / 1001, "1/1000"),
        (2 / 1001, "1/501"),
        (-1 / 1001, "-1/1000"),
    ],
)
def test_denominator_is_limited_to_1000(value, expected):
    assert fractional(value) == expected


@pytest.mark.parametrize(
    "value, expected",
    [
        (0.00049, "0"),
        (0.00051, "1/1000"),
        (-0.00049, "0"),
        (-0.00051, "-1/1000"),
        (0.99949, "999/1000"),
        (0.99951, "1"),
        (-0.99949, "-999/1000"),
        (-0.99951, "-1"),
        (1.00049, "1"),
        (1.00051, "1 1/1000"),
        (2.99949, "2 999/1000"),
        (2.99951, "3"),
        (-2.99949, "-2 999/1000"),
        (-2.99951, "-3"),
    ],
)
def test_rounding_near_whole_numbers(value, expected):
    assert fractional(value) == expected


@pytest.mark.parametrize(
    "value, expected",
    [
        ("7.0", "7"),
        ("0.25", "1/4"),
        (" -1.5 ", "-1 1/2"),
        ("1e3", "1000"),
        (True, "1"),
        (Decimal("2.125"), "2 1/8"),
        (Fraction(7, 3), "2 1/3"),
    ],
)
def test_values_convertible_to_float(value, expected):
    assert fractional(value) == expected


@pytest.mark.parametrize(
    "value, expected",
    [
        (float("nan"), "NaN"),
        (float("inf"), "+Inf"),
        (float("-inf"), "-Inf"),
        ("nan", "NaN"),
        ("inf", "+Inf"),
        ("-inf", "-Inf"),
        ("1e400", "+Inf"),
    ],
)
def test_non_finite_values(value, expected):
    assert fractional(value) == expected


@pytest.mark.parametrize("value", ["ten", "", "2/4", " Ten "])
def test_value_error_returns_text_unchanged(value):
    assert fractional(value) == value


@pytest.mark.parametrize(
    "value, expected", [(None, "None"), ([1.5], "[1.5]"), (1 + 2j, "(1+2j)")]
)
def test_type_error_returns_str_of_value(value, expected):
    assert fractional(value) == expected


def test_overflow_error_propagates():
    with pytest.raises(OverflowError):
        fractional(10**400)


def test_value_can_be_passed_by_keyword():
    assert fractional(value=1.25) == "1 1/4"
