from datetime import date

import pytest

from voluptuous import Schema
from voluptuous.error import MultipleInvalid, RangeInvalid
from voluptuous.validators import Range

UNORDERED = 'invalid value or type (must have a partial ordering)'

# Bound options, value just inside, value just outside, message.
BOUNDS = [
    ({'min': 0}, 1, -1, 'value must be at least 0'),
    ({'min': 5}, 6, 4, 'value must be at least 5'),
    ({'min': -5, 'min_included': True}, -4, -6, 'value must be at least -5'),
    ({'min': 0, 'min_included': False}, 1, -1, 'value must be higher than 0'),
    ({'min': 5, 'min_included': False}, 6, 4, 'value must be higher than 5'),
    ({'max': 0}, -1, 1, 'value must be at most 0'),
    ({'max': 5}, 4, 6, 'value must be at most 5'),
    ({'max': -5, 'max_included': True}, -6, -4, 'value must be at most -5'),
    ({'max': 0, 'max_included': False}, -1, 1, 'value must be lower than 0'),
    ({'max': 5, 'max_included': False}, 4, 6, 'value must be lower than 5'),
]

# Flag, name of the bound it governs, inclusive, message template.
KINDS = [
    ('min_included', 'min', True, 'value must be at least %s'),
    ('min_included', 'min', False, 'value must be higher than %s'),
    ('max_included', 'max', True, 'value must be at most %s'),
    ('max_included', 'max', False, 'value must be lower than %s'),
]


def check(validator, value, message=None):
    """Expect the very same value back or, given a message, that exact error."""
    if message is None:
        assert validator(value) is value
        return
    with pytest.raises(RangeInvalid) as caught:
        validator(value)
    assert type(caught.value) is RangeInvalid
    assert caught.value.msg == message
    assert str(caught.value) == message
    assert caught.value.path == []


@pytest.mark.parametrize('options, inside, outside, message', BOUNDS)
class TestSingleBound:
    def test_each_side(self, options, inside, outside, message):
        validator = Range(**options)
        check(validator, inside)
        check(validator, outside, message)

    def test_custom_message(self, options, inside, outside, message):
        validator = Range(msg='100%s wrong', **options)
        check(validator, inside)
        check(validator, outside, '100%s wrong')
        check(validator, None, '100%s wrong')

    def test_empty_message_falls_back(self, options, inside, outside, message):
        validator = Range(msg='', **options)
        check(validator, outside, message)
        check(validator, None, UNORDERED)

    def test_nan_is_rejected(self, options, inside, outside, message):
        check(Range(**options), float('nan'), message)

    @pytest.mark.parametrize('value', [None, '3', [3], 3j])
    def test_unorderable(self, options, inside, outside, message, value):
        check(Range(**options), value, UNORDERED)


@pytest.mark.parametrize('bound', [-5, 0, 2.5, 'm', date(2020, 1, 2)])
@pytest.mark.parametrize('flag, name, included, template', KINDS)
def test_on_the_boundary(flag, name, included, template, bound):
    validator = Range(**{name: bound, flag: included})
    check(validator, bound, None if included else template % bound)


@pytest.mark.parametrize('flag, name, included, template', KINDS)
def test_incomparable_sets_are_rejected(flag, name, included, template):
    check(Range(**{name: {1}, flag: included}), {2}, template % '{1}')


@pytest.mark.parametrize('flag, name, included, template', KINDS)
def test_message_shows_str_of_bound(flag, name, included, template):
    validator = Range(**{name: date(2020, 1, 2), flag: included})
    value = date(2020, 1, 1 if name == 'min' else 3)
    check(validator, value, template % '2020-01-02')


@pytest.mark.parametrize('value', [1, 1.0, 5, 10.0, 10])
def test_bounds_are_inclusive_by_default(value):
    check(Range(1, 10), value)


@pytest.mark.parametrize('min_included', [True, False])
@pytest.mark.parametrize('max_included', [True, False])
class TestFlagCombinations:
    def test_both_bounds(self, min_included, max_included):
        validator = Range(1, 10, min_included, max_included)
        low = 'value must be %s 1' % ('at least' if min_included else 'higher than')
        high = 'value must be %s 10' % ('at most' if max_included else 'lower than')
        check(validator, 0.999, low)
        check(validator, 1, None if min_included else low)
        check(validator, 1.001)
        check(validator, 9.999)
        check(validator, 10, None if max_included else high)
        check(validator, 10.001, high)

    @pytest.mark.parametrize('value', [None, 'a', 0, float('inf'), float('-inf')])
    def test_no_bounds(self, min_included, max_included, value):
        check(Range(min_included=min_included, max_included=max_included), value)


def test_minimum_is_checked_first():
    check(Range(10, 1), 5, 'value must be at least 10')


def test_other_comparison_errors_propagate():
    class Broken:
        def __ge__(self, other):
            raise ValueError('boom')

    with pytest.raises(ValueError) as caught:
        Range(min=1)(Broken())
    assert caught.value.args == ('boom',)


def test_defaults():
    validator = Range()
    check(validator, -1)
    assert repr(validator) == (
        'Range(min=None, max=None, min_included=True, max_included=True, msg=None)'
    )


def test_positional_arguments():
    r = Range('a', 'z', False, True, 'bad')
    assert (r.min, r.max, r.msg) == ('a', 'z', 'bad')
    assert r.min_included is False
    assert r.max_included is True
    assert repr(r) == (
        "Range(min='a', max='z', min_included=False, max_included=True, msg='bad')"
    )


def test_repr_with_exclusive_maximum():
    assert repr(Range(max=2.5, max_included=False)) == (
        'Range(min=None, max=2.5, min_included=True, max_included=False, msg=None)'
    )


def test_inside_a_schema():
    schema = Schema({'n': Range(1, 10)})
    assert schema({'n': 10}) == {'n': 10}
    with pytest.raises(MultipleInvalid) as caught:
        schema({'n': 11})
    assert [(type(e), e.msg, e.path) for e in caught.value.errors] == [
        (RangeInvalid, 'value must be at most 10', ['n'])
    ]
