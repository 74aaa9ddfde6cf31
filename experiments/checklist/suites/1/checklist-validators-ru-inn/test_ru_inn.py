"""Tests for ru_inn. Expected control digits were calculated by hand."""

import pytest

from validators.i18n.ru import ru_inn
from validators.utils import ValidationError

NOT_ITERABLE = "'int' object is not iterable"


@pytest.fixture(autouse=True)
def default_environment(monkeypatch):
    monkeypatch.delenv("RAISE_VALIDATION_ERROR", raising=False)


def assert_error(error, value, **extra):
    assert type(error) is ValidationError
    assert vars(error) == {"func": ru_inn.__wrapped__, "value": value, **extra}


def assert_only_accepts(prefix, width, accepted):
    """Check every possible suffix of the given width."""
    for number in range(10**width):
        suffix = str(number).zfill(width)
        value = prefix + suffix
        if suffix in accepted:
            assert ru_inn(value) is True, value
        else:
            assert_error(ru_inn(value), value)


@pytest.mark.parametrize(
    ("prefix", "digit"),
    [
        ("000000000", "0"),
        # Each weight on its own.
        ("100000000", "2"),
        ("010000000", "4"),
        ("001000000", "0"),  # control number 10, above the boundary
        ("000100000", "3"),
        ("000010000", "5"),
        ("000001000", "9"),  # on the boundary
        ("000000100", "4"),
        ("000000010", "6"),
        ("000000001", "8"),  # below the boundary
        # Sums of 10, 11, 12 and larger.
        ("500000000", "0"),
        ("300010000", "0"),
        ("600000000", "1"),
        ("783000229", "3"),
        ("123456789", "4"),
    ],
)
def test_company_control_digit(prefix, digit):
    assert_only_accepts(prefix, 1, [digit])


@pytest.mark.parametrize(
    ("prefix", "suffixes"),
    [
        ("0000000000", "00 18 25 32 57 64 71 89 96"),
        ("1000000000", "03 10 28 35 42 67 74 81 99"),
        ("0100000000", "07 14 21 39 46 53 60 78 85 92"),
        ("0010000000", "02 27 34 41 59 66 73 80 98"),
        ("0000100000", "17 24 31 49 56 63 70 88 95"),
        ("0000001000", "05 12 37 44 51 69 76 83 90"),  # first control number 9
        ("0000000100", "09 16 23 30 48 55 62 87 94"),
        ("0000000010", "04 11 29 36 43 50 68 75 82"),
        ("0000000001", "06 13 20 38 45 52 77 84 91"),  # first control number 8
        ("1234567891", "03 10 28 35 42 67 74 81 99"),
        ("5001007322", "02 27 34 41 59 66 73 80 98"),
        # Second control number 10 with a matching 11th digit (50 and 90).
        ("0000010000", "03 10 28 35 42 50 67 74 81 99"),
        ("1060000000", "04 11 29 36 43 50 68 75 82 90"),
    ],
)
def test_person_first_control_number_at_most_nine(prefix, suffixes):
    """The 11th digit is compared only when the second control number is 10."""
    assert_only_accepts(prefix, 2, suffixes.split())


@pytest.mark.parametrize("prefix", ["0001000000", "3000000000", "1234567899"])
def test_person_first_control_number_ten(prefix):
    """The 11th digit must be zero and the 12th is ignored."""
    assert_only_accepts(prefix, 2, "00 01 02 03 04 05 06 07 08 09".split())


@pytest.mark.parametrize("length", [1, 9, 11, 13, 24])
def test_wrong_length(length):
    assert_error(ru_inn("0" * length), "0" * length)


@pytest.mark.parametrize("value", ["", None, 0])
def test_empty_value(value):
    assert_error(ru_inn(value), value)


@pytest.mark.parametrize(
    "value", ["x", "783000229x", "50010073225x", " 7830002293", "-000000000", "00000.0000"]
)
def test_non_digits_are_rejected_without_a_reason(value):
    assert_error(ru_inn(value), value)


def test_integer_is_rejected_with_a_reason():
    assert_error(ru_inn(7830002293), 7830002293, reason=NOT_ITERABLE)


def test_keyword_argument():
    assert ru_inn(value="500100732259") is True
    assert_error(ru_inn(value="1234567890"), "1234567890")


@pytest.mark.parametrize("via_environment", [False, True])
@pytest.mark.parametrize(
    ("value", "extra"),
    [
        ("", {}),
        ("123", {}),
        ("x", {}),
        ("1234567890", {}),
        ("500100732258", {}),
        (7830002293, {"reason": NOT_ITERABLE}),
    ],
)
def test_raising_mode(monkeypatch, via_environment, value, extra):
    options = {} if via_environment else {"r_ve": True}
    if via_environment:
        monkeypatch.setenv("RAISE_VALIDATION_ERROR", "True")
    assert ru_inn("7830002293", **options) is True
    with pytest.raises(ValidationError) as caught:
        ru_inn(value, **options)
    assert_error(caught.value, value, **extra)
