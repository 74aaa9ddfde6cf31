"""Tests for the current behaviour of ru_inn."""

import random

import pytest

from validators.i18n.ru import ru_inn
from validators.utils import ValidationError

COMPANY = (2, 4, 10, 3, 5, 9, 4, 6, 8)
PERSON_FIRST = (7, *COMPANY)
PERSON_SECOND = (3, *PERSON_FIRST)
DIGITS = "0123456789"


@pytest.fixture(autouse=True)
def _default_error_mode(monkeypatch):
    monkeypatch.delenv("RAISE_VALIDATION_ERROR", raising=False)


def remainder(text, weights):
    return sum(int(char) * weight for char, weight in zip(text, weights)) % 11


def prefixes(length):
    """Each digit alone in each position, plus a repeatable mixed sample."""
    rng = random.Random(length)
    sparse = {("0" * i + d).ljust(length, "0") for i in range(length) for d in DIGITS}
    mixed = {"".join(rng.choices(DIGITS, k=length)) for _ in range(60)}
    return sorted(sparse | mixed)


def assert_rejected(value):
    result = ru_inn(value)
    assert isinstance(result, ValidationError), value
    # No "reason": that is only set when an exception reaches the decorator.
    assert vars(result) == {"func": ru_inn.__wrapped__, "value": value}


def check(value, valid):
    if valid:
        assert ru_inn(value) is True, value
    else:
        assert_rejected(value)


@pytest.mark.parametrize(
    "value",
    [
        "7830002293",
        "1000000002",
        "5000000000",
        "0000000000",
        "500100732259",
        "800000000010",
        "000000000000",
    ],
)
def test_valid(value):
    assert ru_inn(value) is True


@pytest.mark.parametrize(
    "value", ["1234567890", "7830002294", "5000000001", "500100732258", "800000000011"]
)
def test_wrong_control_digit(value):
    assert_rejected(value)


@pytest.mark.parametrize("control", range(11))
def test_company_control_digit(control):
    cases = [p for p in prefixes(9) if remainder(p, COMPANY) == control]
    assert cases
    for prefix in cases:
        for last in range(10):
            check(f"{prefix}{last}", last == control % 10)


def test_person_first_remainder_ten_only_needs_eleventh_digit_zero():
    cases = [p for p in prefixes(10) if remainder(p, PERSON_FIRST) == 10]
    assert cases
    for prefix in cases:
        for ending in range(100):
            check(f"{prefix}{ending:02}", ending < 10)


@pytest.mark.parametrize("first", range(10))
def test_person_eleventh_digit_only_checked_when_second_remainder_is_ten(first):
    cases = [p for p in prefixes(10) if remainder(p, PERSON_FIRST) == first]
    assert cases
    for prefix in cases:
        for eleventh in range(10):
            second = remainder(f"{prefix}{eleventh}", PERSON_SECOND)
            for last in range(10):
                if second == 10:
                    valid = eleventh == first and last == 0
                else:
                    valid = last == second
                check(f"{prefix}{eleventh}{last}", valid)


@pytest.mark.parametrize("length", [1, 2, 8, 9, 11, 13, 14, 20])
def test_wrong_length(length):
    assert_rejected("0" * length)


@pytest.mark.parametrize("value", ["", None, 0, []])
def test_empty(value):
    assert_rejected(value)


@pytest.mark.parametrize(
    "value",
    ["abcdefghij", "783O002293", "50010073225x", " 7830002293", "7830002293\n", "-000000000"],
)
def test_non_digit_characters(value):
    assert_rejected(value)


def test_integer_is_rejected_with_a_reason():
    result = ru_inn(7830002293)
    assert isinstance(result, ValidationError)
    assert "not iterable" in result.reason


def test_keyword_argument():
    assert ru_inn(value="7830002293") is True


def test_raising_mode():
    assert ru_inn("7830002293", r_ve=True) is True
    with pytest.raises(ValidationError):
        ru_inn("1234567890", r_ve=True)
