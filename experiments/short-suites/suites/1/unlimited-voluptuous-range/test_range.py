from datetime import date
from decimal import Decimal
from fractions import Fraction

import pytest

from voluptuous import All, Coerce, Schema
from voluptuous.error import MultipleInvalid, RangeInvalid
from voluptuous.validators import Range

UNORDERED = 'invalid value or type (must have a partial ordering)'
NAN, INF = float('nan'), float('inf')

bounds = pytest.mark.parametrize('side, included, text', [
    ('min', True, 'at least'),
    ('min', False, 'higher than'),
    ('max', True, 'at most'),
    ('max', False, 'lower than'),
])


def one_sided(side, bound, included, **kw):
    return Range(**{side: bound, side + '_included': included}, **kw)


def rejection(validator, value):
    with pytest.raises(RangeInvalid) as exc:
        validator(value)
    return str(exc.value)


def test_defaults():
    assert vars(Range()) == dict(
        min=None, max=None, min_included=True, max_included=True, msg=None
    )


def test_positional_arguments():
    assert vars(Range(1, 2, False, True, 'm')) == dict(
        min=1, max=2, min_included=False, max_included=True, msg='m'
    )


@bounds
@pytest.mark.parametrize('low, bound, high', [
    (-1, 0, 1),
    (-6, -5, -4),
    (-INF, 10, INF),
    (1.4999, 1.5, 1.5001),
    (Fraction(1, 3), Decimal('0.5'), 1),
    ('a', 'b', 'c'),
    (date(2020, 1, 1), date(2020, 1, 2), date(2020, 1, 3)),
])
def test_single_bound(side, included, text, low, bound, high):
    validator = one_sided(side, bound, included)
    inside, outside = (high, low) if side == 'min' else (low, high)
    message = f'value must be {text} {bound}'
    assert validator(inside) is inside
    assert rejection(validator, outside) == message
    if included:
        assert validator(bound) is bound
    else:
        assert rejection(validator, bound) == message


@pytest.mark.parametrize('min_included', [True, False])
@pytest.mark.parametrize('max_included', [True, False])
class TestInclusionFlags:
    def test_both_bounds(self, min_included, max_included):
        validator = Range(1, 10, min_included, max_included)
        low = 'value must be ' + ('at least 1' if min_included else 'higher than 1')
        high = 'value must be ' + ('at most 10' if max_included else 'lower than 10')
        assert [validator(n) for n in range(2, 10)] == list(range(2, 10))
        assert rejection(validator, 0) == low
        assert rejection(validator, 11) == high
        for edge, included, message in (1, min_included, low), (10, max_included, high):
            if included:
                assert validator(edge) == edge
            else:
                assert rejection(validator, edge) == message

    def test_unbounded_accepts_anything(self, min_included, max_included):
        validator = Range(None, None, min_included, max_included)
        for value in (0, None, 'x', NAN, object()):
            assert validator(value) is value


def test_single_point():
    assert Range(5, 5)(5) == 5


def test_min_is_checked_first():
    assert rejection(Range(10, 1), 5) == 'value must be at least 10'


@bounds
def test_partial_orderings_are_out_of_range(side, included, text):
    assert rejection(one_sided(side, 1, included), NAN) == f'value must be {text} 1'
    assert rejection(one_sided(side, {1}, included), {2}) == f'value must be {text} {{1}}'


@bounds
@pytest.mark.parametrize('value', [None, '5', [5], 5j])
def test_uncomparable(side, included, text, value):
    assert rejection(one_sided(side, 1, included), value) == UNORDERED


@bounds
def test_custom_message(side, included, text):
    outside = 0 if side == 'min' else 2
    custom = one_sided(side, 1, included, msg='bad %s')
    assert rejection(custom, outside) == 'bad %s'
    assert rejection(custom, None) == 'bad %s'
    empty = one_sided(side, 1, included, msg='')
    assert rejection(empty, outside) == f'value must be {text} 1'
    assert rejection(empty, None) == UNORDERED


def test_tuple_bounds():
    assert Range(min=(1, 2))((1, 3)) == (1, 3)
    # Current behaviour: %-formatting the tuple bound raises TypeError.
    assert rejection(Range(min=(1, 2)), (1, 1)) == UNORDERED


def test_other_comparison_errors_propagate():
    class Broken:
        def __ge__(self, other):
            raise ValueError('boom')

    with pytest.raises(ValueError, match='boom'):
        Range(min=1)(Broken())


def test_repr():
    assert repr(Range()) == (
        'Range(min=None, max=None, min_included=True, max_included=True, msg=None)'
    )
    assert repr(Range('a', 'z', False, True, 'no')) == (
        "Range(min='a', max='z', min_included=False, max_included=True, msg='no')"
    )


def test_in_schema():
    schema = Schema({'n': All(Coerce(int), Range(1, 10))})
    assert schema({'n': '10'}) == {'n': 10}
    with pytest.raises(MultipleInvalid) as exc:
        schema({'n': '11'})
    (error,) = exc.value.errors
    assert type(error) is RangeInvalid
    assert error.path == ['n']
    assert error.msg == 'value must be at most 10'
