from decimal import Decimal, InvalidOperation
from math import inf, nan

import pytest
from voluptuous import MultipleInvalid, RangeInvalid, Schema
from voluptuous.validators import Range

OPEN = {"min_included": False, "max_included": False}
UNORDERED = "invalid value or type (must have a partial ordering)"


@pytest.mark.parametrize("validator, values", [
    (Range(0, 10), [0, 5, 10, 2.5, Decimal(3)]), (Range(0, 10, **OPEN), [0.001, 9.999]),
    (Range(0, 10, False), [10]), (Range(0, 10, max_included=False), [0]), (Range(3, 3), [3]),
    (Range(min=1), [1, inf]), (Range(max=1), [1, -inf]), (Range("b", "d"), ["b", "cat", "d"]),
    (Range(min=1, **OPEN), [inf]), (Range(max=1, **OPEN), [-inf]),
    (Range(), [None, nan, "x"]), (Range(**OPEN), [None, nan, "x"]),
])
def test_accepted_values_are_returned_unchanged(validator, values):
    for value in values:
        assert validator(value) is value


@pytest.mark.parametrize("msg", [None, "", "custom"])
@pytest.mark.parametrize("bounds, values, default", [
    (dict(min=0, max=10), [-0.001, -inf, nan], "value must be at least 0"),
    (dict(min=0, max=10, min_included=False), [0, -1, nan], "value must be higher than 0"),
    (dict(min=-5, max=0), [0.001, inf], "value must be at most 0"),
    (dict(min=-5, max=0, max_included=False), [0, 1], "value must be lower than 0"),
    (dict(max=1.5), [2, nan], "value must be at most 1.5"),
    (dict(max="d", **OPEN), ["d", "e"], "value must be lower than d"),
    (dict(max=1, **OPEN), [nan], "value must be lower than 1"),
    (dict(min="d", max="b"), ["a", "c"], "value must be at least d"),
    (dict(min=0), [None, "1", 1j], UNORDERED), (dict(max=0, **OPEN), [None, []], UNORDERED),
])
def test_rejected_values(bounds, values, default, msg):
    for value in values:
        with pytest.raises(RangeInvalid) as err:
            Range(**bounds, msg=msg)(value)
        assert str(err.value) == (msg or default)


def test_other_comparison_errors_propagate():
    with pytest.raises(InvalidOperation):
        Range(min=0)(Decimal("NaN"))


def test_schema_reports_path():
    with pytest.raises(MultipleInvalid) as err:
        Schema({"n": Range(1, 3)})({"n": 4})
    assert (err.value.path, err.value.msg) == (["n"], "value must be at most 3")


def test_repr():
    assert repr(Range()) == (
        "Range(min=None, max=None, min_included=True, max_included=True, msg=None)")
    assert repr(Range("a", "z", False, True, "bad")) == (
        "Range(min='a', max='z', min_included=False, max_included=True, msg='bad')")
