"""Tests for humanize.number.scientific."""

import math
import sys
from decimal import Decimal
from fractions import Fraction

import pytest

from humanize.number import scientific


@pytest.mark.parametrize(
    "value, expected",
    [
        (500, "5.00 x 10²"),
        (-1000, "-1.00 x 10³"),
        (0.3, "3.00 x 10⁻¹"),
        (-0.3, "-3.00 x 10⁻¹"),
        (0, "0.00 x 10⁰"),
        (-0.0, "-0.00 x 10⁰"),
        (0.999, "9.99 x 10⁻¹"),
        (1, "1.00 x 10⁰"),
        (1.01, "1.01 x 10⁰"),
        (9.994, "9.99 x 10⁰"),
        (9.996, "1.00 x 10¹"),
        (0.9996, "1.00 x 10⁰"),
        (1.125, "1.12 x 10⁰"),
        (1.375, "1.38 x 10⁰"),
        (sys.float_info.max, "1.80 x 10³⁰⁸"),
        (-sys.float_info.max, "-1.80 x 10³⁰⁸"),
        (5e-324, "4.94 x 10⁻³²⁴"),
        ("99", "9.90 x 10¹"),
        (" -1.5E-3 ", "-1.50 x 10⁻³"),
        (True, "1.00 x 10⁰"),
        (Decimal("1234.5"), "1.23 x 10³"),
        (Fraction(1, 8), "1.25 x 10⁻¹"),
    ],
)
def test_default_precision(value, expected):
    assert scientific(value) == expected


@pytest.mark.parametrize(
    "value, expected",
    [
        (1e1, "1.00 x 10¹"),
        (1e2, "1.00 x 10²"),
        (1e3, "1.00 x 10³"),
        (1e4, "1.00 x 10⁴"),
        (1e5, "1.00 x 10⁵"),
        (1e6, "1.00 x 10⁶"),
        (1e7, "1.00 x 10⁷"),
        (1e8, "1.00 x 10⁸"),
        (1e9, "1.00 x 10⁹"),
        (1e10, "1.00 x 10¹⁰"),
        (1e100, "1.00 x 10¹⁰⁰"),
        (1e-9, "1.00 x 10⁻⁹"),
        (1e-10, "1.00 x 10⁻¹⁰"),
        (1e-100, "1.00 x 10⁻¹⁰⁰"),
    ],
)
def test_superscript_exponent(value, expected):
    assert scientific(value) == expected


@pytest.mark.parametrize(
    "precision, expected",
    [
        (0, "1 x 10³"),
        (1, "1.2 x 10³"),
        (2, "1.23 x 10³"),
        (3, "1.235 x 10³"),
        (10, "1.2345600000 x 10³"),
        (1.9, "1.2 x 10³"),
        (-0.9, "1 x 10³"),
        ("3", "1.235 x 10³"),
    ],
)
def test_explicit_precision(precision, expected):
    assert scientific(1234.56, precision) == expected
    assert scientific(value=1234.56, precision=precision) == expected


@pytest.mark.parametrize(
    "value, expected",
    [
        (math.nan, "NaN"),
        (math.inf, "+Inf"),
        (-math.inf, "-Inf"),
        ("nan", "NaN"),
        ("inf", "+Inf"),
        ("-inf", "-Inf"),
        ("1e309", "+Inf"),
        ("-1e309", "-Inf"),
    ],
)
def test_non_finite_value_ignores_precision(value, expected):
    assert scientific(value) == expected
    assert scientific(value, None) == expected


@pytest.mark.parametrize(
    "value, expected",
    [
        ("foo", "foo"),
        (" Foo ", " Foo "),
        ("", ""),
        ("1,000", "1,000"),
        (None, "None"),
        ([1, 2], "[1, 2]"),
        (1 + 2j, "(1+2j)"),
    ],
)
def test_non_numeric_value_is_stringified(value, expected):
    assert scientific(value) == expected
    assert scientific(value, None) == expected


@pytest.mark.parametrize(
    "precision, error",
    [
        (-1, ValueError),
        ("foo", ValueError),
        ("1.5", ValueError),
        (math.nan, ValueError),
        (None, TypeError),
        (math.inf, OverflowError),
    ],
)
def test_invalid_precision_raises(precision, error):
    with pytest.raises(error):
        scientific(1000, precision)


@pytest.mark.parametrize("sign", [1, -1])
def test_integer_too_large_for_float_raises(sign):
    with pytest.raises(OverflowError):
        scientific(sign * 10**309)
