from datetime import datetime, timedelta, timezone, tzinfo

import pytest

from boltons import timeutils
from boltons.timeutils import decimal_relative_time

NOW = datetime(2020, 6, 15, 12)
UTC_NOW = NOW.replace(tzinfo=timezone.utc)
TICK = timedelta(microseconds=1)

both_directions = pytest.mark.parametrize('sign', [1, -1], ids=['past', 'future'])


@pytest.fixture
def frozen_clock(monkeypatch):
    """Freeze time at UTC_NOW, with a local clock five hours behind UTC."""
    class FrozenDatetime(datetime):
        @classmethod
        def now(cls, tz=None):
            if tz is None:
                return NOW - timedelta(hours=5)
            return UTC_NOW.astimezone(tz)

        @classmethod
        def utcnow(cls):
            return NOW

    monkeypatch.setattr(timeutils, 'datetime', FrozenDatetime)


@both_directions
@pytest.mark.parametrize('boundary, below, at', [
    (timedelta(minutes=1), (60, 'seconds'), (1, 'minute')),
    (timedelta(hours=1), (60, 'minutes'), (1, 'hour')),
    (timedelta(days=1), (24, 'hours'), (1, 'day')),
    (timedelta(days=7), (7, 'days'), (1, 'week')),
    (timedelta(days=60), (9, 'weeks'), (2, 'months')),
    (timedelta(days=365), (12, 'months'), (1, 'year')),
])
def test_unit_changes_exactly_at_boundary(boundary, below, at, sign):
    for delta, (value, unit) in [
        (boundary - TICK, below), (boundary, at), (boundary + TICK, at),
    ]:
        assert decimal_relative_time(NOW - sign * delta, NOW) == (sign * value, unit)


@both_directions
@pytest.mark.parametrize('cardinalize, suffix', [(True, 's'), (False, '')])
@pytest.mark.parametrize('delta, value, unit', [
    (timedelta(milliseconds=2), 0.002, 'second'),
    (timedelta(seconds=90), 1.5, 'minute'),
    (timedelta(minutes=135), 2.25, 'hour'),
    (timedelta(hours=84), 3.5, 'day'),
    (timedelta(days=30), 4.28571, 'week'),
    (timedelta(days=100), 3.33333, 'month'),
    (timedelta(days=900), 2.46575, 'year'),
    (timedelta(days=36500), 100.0, 'year'),
])
def test_fractional_values(delta, value, unit, cardinalize, suffix, sign):
    result = decimal_relative_time(
        NOW - sign * delta, NOW, ndigits=5, cardinalize=cardinalize)
    assert result == (sign * value, unit + suffix)


@both_directions
@pytest.mark.parametrize('seconds, ndigits, value, unit', [
    (0, 0, 0, 'seconds'),
    (0.4, 0, 0, 'seconds'),
    (0.6, 0, 1, 'second'),
    (0.6, 1, 0.6, 'seconds'),
    (1, 3, 1, 'second'),
    (1.04, 1, 1, 'second'),
    (1.04, 2, 1.04, 'seconds'),
    (0.5, 0, 0, 'seconds'),  # ties round to even
    (1.5, 0, 2, 'seconds'),
    (2.5, 0, 2, 'seconds'),
    (27, -1, 30, 'seconds'),
])
def test_plural_follows_rounded_value(seconds, ndigits, value, unit, sign):
    d = NOW - sign * timedelta(seconds=seconds)
    assert decimal_relative_time(d, NOW, ndigits) == (sign * value, unit)


@pytest.mark.parametrize('options, unit', [
    ((), 'hours'), ((0, True), 'hours'), ((0, False), 'hour'),
])
def test_returns_whole_float_and_unit(options, unit):
    result = decimal_relative_time(NOW - timedelta(minutes=140), NOW, *options)
    assert result == (2.0, unit)
    assert isinstance(result[0], float)


@both_directions
@pytest.mark.parametrize('kwargs', [{}, {'other': None}])
def test_naive_default_is_utc_now(frozen_clock, kwargs, sign):
    d = NOW - sign * timedelta(hours=3)
    assert decimal_relative_time(d, **kwargs) == (sign * 3, 'hours')


@both_directions
@pytest.mark.parametrize('offset', [0, 5.5, -8])
def test_aware_default_is_current_instant(frozen_clock, offset, sign):
    tz = timezone(timedelta(hours=offset))
    d = (UTC_NOW - sign * timedelta(minutes=90)).astimezone(tz)
    assert decimal_relative_time(d, ndigits=2) == (sign * 1.5, 'hours')


def test_aware_default_uses_wall_clock_across_dst(frozen_clock):
    # Six days plus 12 hours on the wall clock; one hour less elapsed.
    class SpringForward(tzinfo):
        def dst(self, dt):
            return timedelta(hours=1 if dt.day >= 12 else 0)

        def utcoffset(self, dt):
            return timedelta(hours=-8) + self.dst(dt)

    d = datetime(2020, 6, 8, 17, tzinfo=SpringForward())
    assert decimal_relative_time(d, ndigits=3) == (6.5, 'days')


@pytest.mark.parametrize('tz', [None, timezone.utc])
def test_default_with_real_clock(tz):
    d = datetime.now(timezone.utc).replace(tzinfo=tz) - timedelta(hours=3)
    assert decimal_relative_time(d) == (3, 'hours')


def test_explicit_other_in_different_timezone():
    d = NOW.replace(tzinfo=timezone(timedelta(hours=2)))
    assert decimal_relative_time(d, other=UTC_NOW) == (2, 'hours')


@pytest.mark.parametrize('d, other', [(NOW, UTC_NOW), (UTC_NOW, NOW)])
def test_mixing_naive_and_aware_raises(d, other):
    with pytest.raises(TypeError):
        decimal_relative_time(d, other)
