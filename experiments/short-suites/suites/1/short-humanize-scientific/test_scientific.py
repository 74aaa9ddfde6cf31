import pytest

from humanize.number import scientific


@pytest.mark.parametrize("value, expected", [
    (0, "0.00 x 10⁰"), (-0.0, "-0.00 x 10⁰"), (1, "1.00 x 10⁰"), (True, "1.00 x 10⁰"),
    (0.3, "3.00 x 10⁻¹"), (-1000, "-1.00 x 10³"), (-0.0025, "-2.50 x 10⁻³"),
    (1234, "1.23 x 10³"), (1236, "1.24 x 10³"), (9999, "1.00 x 10⁴"),
    (1e10, "1.00 x 10¹⁰"), (1e-100, "1.00 x 10⁻¹⁰⁰"),
    (1.79e308, "1.79 x 10³⁰⁸"), (5e-324, "4.94 x 10⁻³²⁴"),
    ("99", "9.90 x 10¹"), (" -1.5E-7 ", "-1.50 x 10⁻⁷"),
])
def test_default_precision(value, expected):
    assert scientific(value) == expected


@pytest.mark.parametrize("exponent, superscript", list(enumerate("⁰¹²³⁴⁵⁶⁷⁸⁹")))
def test_every_exponent_digit(exponent, superscript):
    assert scientific(10**exponent) == "1.00 x 10" + superscript


@pytest.mark.parametrize("precision, mantissa", [
    (0, "1"), (1, "1.2"), (3, "1.235"), (6, "1.234600"), (1.9, "1.2"), ("3", "1.235"),
])
def test_precision_is_coerced_to_int(precision, mantissa):
    assert scientific(12346, precision=precision) == mantissa + " x 10⁴"


@pytest.mark.parametrize("convert", [float, str])
@pytest.mark.parametrize("text, expected", [("nan", "NaN"), ("inf", "+Inf"), ("-inf", "-Inf")])
def test_non_finite(convert, text, expected):
    assert scientific(convert(text)) == expected


@pytest.mark.parametrize("value", ["foo", "", "1,000", None, [1], 2j])
def test_non_numbers_are_stringified(value):
    assert scientific(value) == str(value)


@pytest.mark.parametrize("value, precision, error", [
    (1, -1, ValueError), (1, "x", ValueError), (1, None, TypeError),
    pytest.param(10**400, 2, OverflowError, id="too-big-for-float"),
])
def test_errors_propagate(value, precision, error):
    with pytest.raises(error):
        scientific(value, precision)
