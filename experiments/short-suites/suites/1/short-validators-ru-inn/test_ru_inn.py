import random

import pytest

from validators.i18n.ru import ru_inn
from validators.utils import ValidationError

WEIGHTS = [3, 7, 2, 4, 10, 3, 5, 9, 4, 6, 8]
PREFIXES = [f"{n:010}" for n in [0, *random.Random(0).sample(range(10**10), 200)]]


def remainder(digits):
    return sum(int(d) * w for d, w in zip(digits, WEIGHTS[-len(digits):])) % 11


@pytest.mark.parametrize("value", ["7830002293", "500100732259", "７８３０００２２９３"])
def test_known_valid(value):
    assert ru_inn(value) is True


@pytest.mark.parametrize("value", [
    "", None, 0, "1234567890", "500100732258", "783000229x", "50010073225x", " 7830002293",
    "7830002293\n", "-000000000", *("0" * n for n in (1, 9, 11, 13)),
])
def test_invalid_is_rejected_without_internal_error(value):
    result = ru_inn(value)
    assert isinstance(result, ValidationError) and result.value == value
    assert not hasattr(result, "reason")


def test_integer_is_rejected_with_reason():
    assert "not iterable" in ru_inn(7830002293).reason


def test_company_accepts_exactly_one_check_digit():
    for prefix in (p[:9] for p in PREFIXES):
        assert [d for d in range(10) if ru_inn(f"{prefix}{d}")] == [remainder(prefix) % 10], prefix


@pytest.mark.parametrize("eleventh", range(10))
def test_person_check_digits(eleventh):
    """Pins current behaviour: unlike the official rule, usually only one digit is checked."""
    for prefix in PREFIXES:
        stem = f"{prefix}{eleventh}"
        first, second = remainder(prefix), remainder(stem)
        if first == 10:  # 12th digit is ignored
            expected = list(range(10)) if eleventh == 0 else []
        elif second == 10:  # both digits are checked
            expected = [0] if eleventh == first else []
        else:  # 11th digit is not checked
            expected = [second]
        assert [d for d in range(10) if ru_inn(f"{stem}{d}")] == expected, stem
