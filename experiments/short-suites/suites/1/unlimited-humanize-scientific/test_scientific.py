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
        (0.3, "3.00 x 10⁻¹"),
        (500, "5.00 x 10²"),
        (-1000, "-1.00 x 10³"),
        (-0.00123, "-1.23 x 10⁻³"),
        (1234, "1.23 x 10³"),
        (1236, "1.24 x 10³"),
        (9994, "9.99 x 10³"),
        (9996, "1.00 x 10⁴"),
        (0.9999, "1.00 x 10⁰"),
        (1.125, "1.12 x 10⁰"),
        (1.375, "1.38 x 10⁰"),
        (1e10, "1.00 x 10¹⁰"),
        (10**100, "1.00 x 10¹⁰⁰"),
        (1e-105, "1.00 x 10⁻¹⁰⁵"),
        (1.7976931348623157e308, "1.80 x 10³⁰⁸"),
        (5e-324, "4.94 x 10⁻³²⁴"),
        ("99", "9.90 x 10¹"),
        (" -2.5E-7\n", "-2.50 x 10⁻⁷"),
        ("+1_000", "1.00 x 10³"),
        (b"12", "1.20 x 10¹"),
        (True, "1.00 x 10⁰"),
        (Decimal("123.4"), "1.23 x 10²"),
        (Fraction(1, 3), "3.33 x 10⁻¹"),
    ],
)
def test_default_precision(value, expected):
    assert scientific(value) == expected


@pytest.mark.parametrize("exponent, digit", list(enumerate("¹²³⁴⁵⁶⁷⁸⁹", 1)))
def test_superscripts(exponent, digit):
    assert scientific(f"2e{exponent}") == f"2.00 x 10{digit}"
    assert scientific(f"2e-{exponent}") == f"2.00 x 10⁻{digit}"


@pytest.mark.parametrize(
    "precision, mantissa",
    [
        (0, "1"),
        (1, "1.2"),
        (3, "1.235"),
        (10, "1.2345600000"),
        (1.9, "1.2"),
        (-0.5, "1"),
        ("3", "1.235"),
        (True, "1.2"),
    ],
)
def test_precision(precision, mantissa):
    assert scientific(123456, precision) == f"{mantissa} x 10⁵"
    assert scientific(value=-123456, precision=precision) == f"-{mantissa} x 10⁵"


@pytest.mark.parametrize(
    "precision, error", [(-1, ValueError), ("x", ValueError), (None, TypeError)]
)
def test_invalid_precision_only_matters_for_finite_numbers(precision, error):
    with pytest.raises(error):
        scientific(1, precision)
    assert scientific("foo", precision) == "foo"
    assert scientific("inf", precision) == "+Inf"


@pytest.mark.parametrize("kind", [str, float, Decimal])
@pytest.mark.parametrize(
    "text, expected",
    [
        ("nan", "NaN"),
        ("-nan", "NaN"),
        ("inf", "+Inf"),
        ("-Infinity", "-Inf"),
        ("1e999", "+Inf"),
        ("-1e999", "-Inf"),
    ],
)
def test_not_finite(kind, text, expected):
    assert scientific(kind(text)) == expected


@pytest.mark.parametrize("value", ["foo", "", " x ", "1,000", None, [1], {}, 1j])
def test_non_numbers_are_stringified(value):
    assert scientific(value) == str(value)


def test_integer_overflow_propagates():
    with pytest.raises(OverflowError):
        scientific(10**400)


def test_float_protocol():
    class Number:
        def __float__(self):
            return 42.0

    assert scientific(Number()) == "4.20 x 10¹"
