"""Tests for humanize.number.scientific."""

from decimal import Decimal
from fractions import Fraction

import pytest

from humanize.number import scientific


@pytest.mark.parametrize(
    "value, expected",
    [
        (0, "0.00 x 10⁰"),
        (-0.0, "-0.00 x 10⁰"),
        (1, "1.00 x 10⁰"),
        (500, "5.00 x 10²"),
        (-1000, "-1.00 x 10³"),
        (0.3, "3.00 x 10⁻¹"),
        (-0.00123, "-1.23 x 10⁻³"),
        (12344, "1.23 x 10⁴"),
        (123600, "1.24 x 10⁵"),
        (1e6, "1.00 x 10⁶"),
        (1e7, "1.00 x 10⁷"),
        (1e8, "1.00 x 10⁸"),
        (1e9, "1.00 x 10⁹"),
        (1e10, "1.00 x 10¹⁰"),
        (1e-20, "1.00 x 10⁻²⁰"),
        (10**100, "1.00 x 10¹⁰⁰"),
        (1.7976931348623157e308, "1.80 x 10³⁰⁸"),
        (5e-324, "4.94 x 10⁻³²⁴"),
        (9.999, "1.00 x 10¹"),
        (0.9999, "1.00 x 10⁰"),
        ("99", "9.90 x 10¹"),
        (" -2.5E-3 ", "-2.50 x 10⁻³"),
        (True, "1.00 x 10⁰"),
        (Decimal("1250"), "1.25 x 10³"),
        (Fraction(1, 8), "1.25 x 10⁻¹"),
    ],
)
def test_default_precision(value, expected):
    assert scientific(value) == expected


@pytest.mark.parametrize(
    "precision, expected",
    [
        (0, "1 x 10³"),
        (1, "1.2 x 10³"),
        (3, "1.235 x 10³"),
        (10, "1.2347500000 x 10³"),
        (1.9, "1.2 x 10³"),
        ("3", "1.235 x 10³"),
    ],
)
def test_explicit_precision(precision, expected):
    assert scientific(1234.75, precision) == expected
    assert scientific(value=1234.75, precision=precision) == expected


@pytest.mark.parametrize("convert", [str, float])
@pytest.mark.parametrize(
    "text, expected",
    [("nan", "NaN"), ("inf", "+Inf"), ("-inf", "-Inf"), ("1e999", "+Inf")],
)
def test_non_finite(convert, text, expected):
    assert scientific(convert(text)) == expected


@pytest.mark.parametrize(
    "value, expected",
    [
        ("foo", "foo"),
        ("", ""),
        ("1,000", "1,000"),
        (None, "None"),
        ([1, 2], "[1, 2]"),
        (1 + 2j, "(1+2j)"),
    ],
)
def test_non_numeric_is_returned_as_text(value, expected):
    assert scientific(value) == expected


@pytest.mark.parametrize(
    "precision, error", [(-1, ValueError), ("foo", ValueError), (None, TypeError)]
)
def test_invalid_precision_raises(precision, error):
    with pytest.raises(error):
        scientific(1, precision)


@pytest.mark.parametrize("value, expected", [("foo", "foo"), ("inf", "+Inf")])
def test_precision_is_ignored_without_a_finite_number(value, expected):
    assert scientific(value, None) == expected


def test_integer_too_large_for_float_raises():
    with pytest.raises(OverflowError):
        scientific(10**400)
