from decimal import Decimal
from fractions import Fraction

import pytest
from humanize.number import fractional


@pytest.mark.parametrize("value, expected", [
    (1, "1"), (2.0, "2"), (1234567, "1234567"), (10**20, "100000000000000000000"),
    (0.5, "1/2"), (0.3, "3/10"), (1 / 3, "1/3"), (0.75, "3/4"),
    (1.3, "1 3/10"), (2.5, "2 1/2"), (8 / 3, "2 2/3"), (1234567.25, "1234567 1/4"),
    # The nearest fraction with a denominator of at most 1000 is used.
    (0.001, "1/1000"), (1 / 999, "1/999"), (1 / 1001, "1/1000"), (0.0006, "1/1000"),
    (0.333, "333/1000"), (0.3333, "1/3"), (0.999, "999/1000"), (3.14159265, "3 16/113"),
    # Rounding may land on a whole number.
    (2.0004, "2"), (2.9999999, "3"), (0.9996, "1"),
])
def test_numbers_of_either_sign(value, expected):
    assert fractional(value) == expected
    assert fractional(-value) == "-" + expected


@pytest.mark.parametrize("value", [0, 0.0, -0.0, "0", 0.0004, -0.0004, False])
def test_zero_is_unsigned(value):
    assert fractional(value) == "0"


@pytest.mark.parametrize("value, expected", [
    ("1.5", "1 1/2"), (" -0.25 ", "-1/4"), ("1e3", "1000"), (True, "1"),
    (Decimal("2.75"), "2 3/4"), (Fraction(-7, 3), "-2 1/3"),
])
def test_float_convertible_inputs(value, expected):
    assert fractional(value) == expected


@pytest.mark.parametrize("convert", [str, float, Decimal])
@pytest.mark.parametrize("text, expected", [
    ("nan", "NaN"), ("inf", "+Inf"), ("-inf", "-Inf"), ("1e999", "+Inf"),
])
def test_non_finite(convert, text, expected):
    assert fractional(convert(text)) == expected


@pytest.mark.parametrize("value, expected", [
    ("ten", "ten"), ("", ""), (" 2/4 ", " 2/4 "), (None, "None"), ([1.5], "[1.5]"), (1j, "1j"),
])
def test_unconvertible_input_is_stringified(value, expected):
    assert fractional(value) == expected


def test_overflow_propagates():
    with pytest.raises(OverflowError):
        fractional(10**400)
