"""Behavioural tests for humanize.number.fractional."""

from __future__ import annotations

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
        (0.3, "3/10"),
        (0.75, "3/4"),
        (1 / 3, "1/3"),
        (0.333, "333/1000"),
        (-0.5, "-1/2"),
        (-0.3, "-3/10"),
    ],
)
def test_proper_fractions(value, expected):
    assert fractional(value) == expected


@pytest.mark.parametrize(
    "value, expected",
    [
        (1.3, "1 3/10"),
        (1.5, "1 1/2"),
        (8.9, "8 9/10"),
        (4 / 3, "1 1/3"),
        (1234567.25, "1234567 1/4"),
        (-1.3, "-1 3/10"),
        (-2.75, "-2 3/4"),
    ],
)
def test_mixed_fractions(value, expected):
    assert fractional(value) == expected


@pytest.mark.parametrize(
    "value, expected",
    [
        (2.9999999, "3"),
        (0.9999999, "1"),
        (-2.9999999, "-3"),
        (-0.9999999, "-1"),
        (2.0000001, "2"),
        (-2.0000001, "-2"),
        (0.0004, "0"),
        (-0.0004, "0"),
    ],
)
def test_near_integers_round_to_whole_numbers(value, expected):
    assert fractional(value) == expected


@pytest.mark.parametrize(
    "value, expected",
    [
        (1 / 999, "1/999"),
        (1 / 1000, "1/1000"),
        (1 / 1001, "1/1000"),
        (0.0006, "1/1000"),
        (0.999, "999/1000"),
        (0.3333, "1/3"),
        (3.141592653589793, "3 16/113"),
    ],
)
def test_closest_fraction_with_denominator_up_to_1000(value, expected):
    assert fractional(value) == expected


@pytest.mark.parametrize(
    "value, expected",
    [
        ("7", "7"),
        ("8.9", "8 9/10"),
        (" -1.50 ", "-1 1/2"),
        ("2.5e-1", "1/4"),
        (Decimal("2.25"), "2 1/4"),
        (Fraction(7, 3), "2 1/3"),
        (True, "1"),
    ],
)
def test_values_convertible_to_float(value, expected):
    assert fractional(value) == expected


@pytest.mark.parametrize(
    "value, expected",
    [
        ("ten", "ten"),
        ("", ""),
        (" 2/4 ", " 2/4 "),
        (None, "None"),
        ([1, 2], "[1, 2]"),
        (1 + 2j, "(1+2j)"),
    ],
)
def test_unconvertible_values_are_returned_as_strings(value, expected):
    assert fractional(value) == expected


@pytest.mark.parametrize("convert", [str, float, Decimal])
@pytest.mark.parametrize(
    "text, expected", [("nan", "NaN"), ("inf", "+Inf"), ("-inf", "-Inf")]
)
def test_non_finite_values(convert, text, expected):
    assert fractional(convert(text)) == expected


def test_integer_too_large_for_float_raises():
    with pytest.raises(OverflowError):
        fractional(10**400)


def test_value_can_be_passed_by_keyword():
    assert fractional(value=2.5) == "2 1/2"
