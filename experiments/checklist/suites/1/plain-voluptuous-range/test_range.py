from datetime import date
from decimal import Decimal

import pytest

from voluptuous import MultipleInvalid, Schema
from voluptuous.error import RangeInvalid
from voluptuous.validators import Range

NAN = float('nan')
INF = float('inf')
UNORDERED = 'invalid value or type (must have a partial ordering)'

each_bound = pytest.mark.parametrize(
    'options, below, above',
    [({'min': 0}, False, True), ({'max': 0}, True, False)],
)
each_inclusion = pytest.mark.parametrize(
    'min_included, max_included',
    [(True, True), (True, False), (False, True), (False, False)],
)


def rejection(validator, value):
    with pytest.raises(RangeInvalid) as caught:
        validator(value)
    return str(caught.value)


@each_inclusion
@pytest.mark.parametrize('value', [1.001, 5, Decimal('5.5'), 9.999])
def test_interior_value_is_returned_unchanged(value, min_included, max_included):
    assert Range(1, 10, min_included, max_included)(value) is value


@pytest.mark.parametrize('value', [1, 10])
def test_bounds_are_included_by_default(value):
    assert Range(1, 10)(value) == value


def test_excluding_one_bound_leaves_the_other_included():
    assert Range(1, 10, min_included=False)(10) == 10
    assert Range(1, 10, max_included=False)(1) == 1


@pytest.mark.parametrize('msg', [None, '', 'custom %s message'])
@pytest.mark.parametrize(
    'options, value, default',
    [
        ({}, 0.999, 'value must be at least 1'),
        ({}, 10.001, 'value must be at most 10'),
        ({'min_included': False}, 1, 'value must be higher than 1'),
        ({'min_included': False}, 0, 'value must be higher than 1'),
        ({'min_included': False}, 11, 'value must be at most 10'),
        ({'max_included': False}, 10, 'value must be lower than 10'),
        ({'max_included': False}, 11, 'value must be lower than 10'),
        ({'max_included': False}, 0, 'value must be at least 1'),
        ({}, None, UNORDERED),
        ({}, '5', UNORDERED),
    ],
)
def test_rejection_message(options, value, default, msg):
    assert rejection(Range(1, 10, msg=msg, **options), value) == (msg or default)


@each_inclusion
@pytest.mark.parametrize('value', [0, -INF, INF, NAN, None, 'text'])
def test_no_bounds_accepts_anything(value, min_included, max_included):
    validator = Range(min_included=min_included, max_included=max_included)
    assert validator(value) is value


@each_inclusion
@each_bound
def test_single_zero_bound(options, below, above, min_included, max_included):
    validator = Range(min_included=min_included, max_included=max_included, **options)
    for value, accepted in [(-INF, below), (-1, below), (1, above), (INF, above)]:
        if accepted:
            assert validator(value) == value
        else:
            with pytest.raises(RangeInvalid):
                validator(value)


@pytest.mark.parametrize(
    'bound, value',
    [(0, NAN), ({1}, {2}), ('m', None), (date(2020, 1, 2), 5)],
)
@pytest.mark.parametrize(
    'side, included, wording',
    [
        ('min', True, 'at least'),
        ('min', False, 'higher than'),
        ('max', True, 'at most'),
        ('max', False, 'lower than'),
    ],
)
def test_incomparable_values_are_rejected(side, included, wording, bound, value):
    validator = Range(**{side: bound, side + '_included': included})
    # NaN and disjoint sets compare false; mismatched types raise TypeError.
    if isinstance(value, (float, set)):
        expected = 'value must be %s %s' % (wording, bound)
    else:
        expected = UNORDERED
    assert rejection(validator, value) == expected


@pytest.mark.parametrize(
    'included, lower, upper',
    [(True, 'at least', 'at most'), (False, 'higher than', 'lower than')],
)
def test_date_bounds(included, lower, upper):
    validator = Range(date(2020, 1, 1), date(2020, 12, 31), included, included)
    assert validator(date(2020, 6, 1)) == date(2020, 6, 1)
    assert rejection(validator, date(2019, 1, 1)) == f'value must be {lower} 2020-01-01'
    assert rejection(validator, date(2021, 1, 1)) == f'value must be {upper} 2020-12-31'


def test_equal_bounds():
    assert Range(3, 3)(3) == 3


def test_minimum_is_reported_when_both_bounds_fail():
    assert rejection(Range(10, 1), 5) == 'value must be at least 10'


def test_other_comparison_errors_propagate():
    class Broken:
        def __ge__(self, other):
            raise ValueError('broken comparison')

    with pytest.raises(ValueError, match='broken comparison'):
        Range(min=1)(Broken())


def test_default_repr():
    assert repr(Range()) == (
        'Range(min=None, max=None, min_included=True, max_included=True, msg=None)'
    )


def test_repr_with_arguments():
    assert repr(Range('a', 'z', False, True, 'bad')) == (
        "Range(min='a', max='z', min_included=False, max_included=True, msg='bad')"
    )


def test_in_schema():
    schema = Schema({'n': Range(1, 10)})
    assert schema({'n': 5}) == {'n': 5}
    with pytest.raises(MultipleInvalid) as caught:
        schema({'n': 11})
    (error,) = caught.value.errors
    assert isinstance(error, RangeInvalid)
    assert error.path == ['n']
    assert error.msg == 'value must be at most 10'
