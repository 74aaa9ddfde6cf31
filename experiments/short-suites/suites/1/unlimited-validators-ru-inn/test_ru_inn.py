import random

import pytest

from validators.i18n.ru import ru_inn
from validators.utils import ValidationError

WEIGHTS = (3, 7, 2, 4, 10, 3, 5, 9, 4, 6, 8)
DIGITS = "0123456789"


@pytest.fixture(autouse=True)
def default_mode(monkeypatch):
    monkeypatch.delenv("RAISE_VALIDATION_ERROR", raising=False)


def remainder(prefix):
    return sum(int(d) * w for d, w in zip(prefix, WEIGHTS[-len(prefix):])) % 11


def prefixes(length, wanted):
    rng = random.Random(wanted)
    found = []
    while len(found) < 12:
        prefix = "".join(rng.choices(DIGITS, k=length))
        if remainder(prefix) == wanted:
            found.append(prefix)
    return found


def assert_rejected(value):
    result = ru_inn(value)
    assert isinstance(result, ValidationError)
    assert result.value == value
    assert not hasattr(result, "reason")


@pytest.mark.parametrize(
    "value", ["7830002293", "7707083893", "500100732259", "0" * 10, "0" * 12, "７８３０００２２９３"]
)
def test_valid(value):
    assert ru_inn(value) is True
    assert ru_inn(value=value, r_ve=True) is True


@pytest.mark.parametrize("check", range(11))
def test_company_check_digit(check):
    for prefix in prefixes(9, check):
        assert [d for d in DIGITS if ru_inn(prefix + d)] == [str(check % 10)]


@pytest.mark.parametrize("first", range(11))
def test_person_check_digits(first):
    """Pins current behaviour: both digits count only if the second remainder is 10."""
    for prefix in prefixes(10, first):
        for eleventh in range(10):
            stem = f"{prefix}{eleventh}"
            second = remainder(stem)
            if first == 10:
                expected = DIGITS if eleventh == 0 else ""
            elif second == 10:
                expected = "0" if eleventh == first else ""
            else:
                expected = str(second)
            assert "".join(d for d in DIGITS if ru_inn(stem + d)) == expected, stem


@pytest.mark.parametrize("length", [*range(10), 11, 13, 14, 20])
def test_wrong_length(length):
    assert_rejected("0" * length)


@pytest.mark.parametrize("valid", ["7830002293", "500100732259"])
@pytest.mark.parametrize("char", "a -+._\n²")
def test_non_digits(valid, char):
    assert_rejected(char + valid)
    assert_rejected(valid + char)
    for i in range(len(valid)):
        assert_rejected(valid[:i] + char + valid[i + 1:])


@pytest.mark.parametrize("value", [None, 0, False, [], b"", "1234567890", "500100732258"])
def test_invalid(value):
    assert_rejected(value)


@pytest.mark.parametrize("value", [7830002293, 1.5, True])
def test_non_iterable_reports_reason(value):
    result = ru_inn(value)
    assert isinstance(result, ValidationError)
    assert "not iterable" in result.reason


def test_error_repr():
    assert repr(ru_inn("123")) == "ValidationError(func=ru_inn, args={'value': '123'})"


@pytest.mark.parametrize("value", ["", "abc", "1234567890", 5])
def test_raising_modes(value, monkeypatch):
    with pytest.raises(ValidationError):
        ru_inn(value, r_ve=True)
    monkeypatch.setenv("RAISE_VALIDATION_ERROR", "True")
    with pytest.raises(ValidationError):
        ru_inn(value)
