from datetime import date, datetime, timedelta, timezone

import pytest

from boltons import timeutils
from boltons.timeutils import decimal_relative_time

NOW = datetime(2020, 6, 15, 12)
UTC_NOW = NOW.replace(tzinfo=timezone.utc)
EAST = timezone(timedelta(hours=5))
WEST = timezone(timedelta(hours=-8))
TICK = timedelta(microseconds=1)
DAY = 86400

past_and_future = pytest.mark.parametrize('sign', [1, -1], ids=['past', 'future'])


def ago(**kwargs):
    return NOW - timedelta(**kwargs)


@pytest.fixture
def frozen_clock(monkeypatch):
    """Freeze time at UTC_NOW, on a machine whose local zone is not UTC."""
    class FrozenDatetime(datetime):
        @classmethod
        def now(cls, tz=None):
            if tz is None:
                return UTC_NOW.astimezone(WEST).replace(tzinfo=None)
            return UTC_NOW.astimezone(tz)

    monkeypatch.setattr(timeutils, 'datetime', FrozenDatetime)


@past_and_future
@pytest.mark.parametrize('delta, value, unit', [
    (TICK, 0.0, 'seconds'),
    (timedelta(minutes=1) - TICK, 60.0, 'seconds'),
    (timedelta(minutes=1), 1.0, 'minute'),
    (timedelta(minutes=1) + TICK, 1.0, 'minute'),
    (timedelta(hours=1) - TICK, 60.0, 'minutes'),
    (timedelta(hours=1), 1.0, 'hour'),
    (timedelta(hours=1) + TICK, 1.0, 'hour'),
    (timedelta(days=1) - TICK, 24.0, 'hours'),
    (timedelta(days=1), 1.0, 'day'),
    (timedelta(days=1) + TICK, 1.0, 'day'),
    (timedelta(days=7) - TICK, 7.0, 'days'),
    (timedelta(days=7), 1.0, 'week'),
    (timedelta(days=7) + TICK, 1.0, 'week'),
    (timedelta(days=30), 4.0, 'weeks'),
    (timedelta(days=60) - TICK, 9.0, 'weeks'),
    (timedelta(days=60), 2.0, 'months'),
    (timedelta(days=60) + TICK, 2.0, 'months'),
    (timedelta(days=365) - TICK, 12.0, 'months'),
    (timedelta(days=365), 1.0, 'year'),
    (timedelta(days=365) + TICK, 1.0, 'year'),
    (timedelta(days=365000), 1000.0, 'years'),
])
def test_unit_boundaries(delta, value, unit, sign):
    assert decimal_relative_time(NOW - sign * delta, NOW) == (sign * value, unit)


def test_no_difference():
    assert decimal_relative_time(NOW, NOW) == (0.0, 'seconds')


@past_and_future
@pytest.mark.parametrize('seconds, value, unit', [
    (0.000001, 0.000001, 'seconds'),
    (0.999999, 0.999999, 'seconds'),
    (1, 1.0, 'second'),
    (1.000001, 1.000001, 'seconds'),
    (61, 1.01666667, 'minutes'),
    (3601, 1.00027778, 'hours'),
    (DAY + 1, 1.00001157, 'days'),
    (7 * DAY + 1, 1.00000165, 'weeks'),
    (60 * DAY + 1, 2.00000039, 'months'),
    (365 * DAY + 1, 1.00000003, 'years'),
])
def test_precise_values_and_plurals(seconds, value, unit, sign):
    result = decimal_relative_time(ago(seconds=sign * seconds), NOW, ndigits=8)
    assert result == (sign * value, unit)


@past_and_future
@pytest.mark.parametrize('seconds, value, unit', [
    (0.5, 0.0, 'seconds'),
    (0.6, 1.0, 'second'),
    (1.4, 1.0, 'second'),
    (1.5, 2.0, 'seconds'),
    (2.5, 2.0, 'seconds'),
])
def test_default_rounding_decides_plural(seconds, value, unit, sign):
    result = decimal_relative_time(ago(seconds=sign * seconds), NOW)
    assert result == (sign * value, unit)
    assert type(result[0]) is float


@pytest.mark.parametrize('ndigits, value, kind', [
    (-1, 20.0, float),
    (0, 17.0, float),
    (1, 17.3, float),
    (2, 17.26, float),
    (None, 17, int),
])
def test_ndigits(ndigits, value, kind):
    result = decimal_relative_time(ago(seconds=17.263), NOW, ndigits=ndigits)
    assert result == (value, 'seconds')
    assert type(result[0]) is kind


@past_and_future
@pytest.mark.parametrize('seconds, value, singular, cardinal', [
    (0, 0.0, 'second', 'seconds'),
    (1, 1.0, 'second', 'second'),
    (2, 2.0, 'second', 'seconds'),
    (150, 2.5, 'minute', 'minutes'),
    (9000, 2.5, 'hour', 'hours'),
    (3 * DAY, 3.0, 'day', 'days'),
    (10 * DAY, 1.4, 'week', 'weeks'),
    (100 * DAY, 3.3, 'month', 'months'),
    (900 * DAY, 2.5, 'year', 'years'),
])
def test_cardinalize(seconds, value, singular, cardinal, sign):
    d = ago(seconds=sign * seconds)
    expected = sign * value
    assert decimal_relative_time(d, NOW, 1) == (expected, cardinal)
    assert decimal_relative_time(d, NOW, 1, True) == (expected, cardinal)
    assert decimal_relative_time(d, NOW, 1, cardinalize=False) == (expected, singular)


@past_and_future
def test_naive_defaults_to_utc_now(frozen_clock, sign):
    d = ago(hours=sign * 3)
    assert decimal_relative_time(d) == (sign * 3.0, 'hours')
    assert decimal_relative_time(d, None) == (sign * 3.0, 'hours')


@past_and_future
@pytest.mark.parametrize('tz', [timezone.utc, EAST, WEST])
def test_aware_defaults_to_now(frozen_clock, tz, sign):
    d = (UTC_NOW - timedelta(hours=sign * 3)).astimezone(tz)
    assert decimal_relative_time(d) == (sign * 3.0, 'hours')


def test_aware_default_uses_wall_clock_of_own_zone(frozen_clock):
    # Exactly 105 days of Pacific wall-clock time, spanning the start of
    # DST. Measured against UTC it would be an hour shorter.
    d = datetime(2020, 3, 2, 5, tzinfo=timeutils.Pacific)
    assert decimal_relative_time(d, ndigits=6) == (3.5, 'months')


def test_real_clock():
    d = datetime.now(timezone.utc) - timedelta(days=3)
    assert decimal_relative_time(d) == (3.0, 'days')
    assert decimal_relative_time(d.replace(tzinfo=None)) == (3.0, 'days')


def test_explicit_other_in_another_zone():
    d, other = NOW.replace(tzinfo=EAST), NOW.replace(tzinfo=WEST)
    assert decimal_relative_time(d=d, other=other) == (13.0, 'hours')


def test_dates_with_explicit_other():
    assert decimal_relative_time(date(2020, 1, 1), date(2020, 1, 4)) == (3.0, 'days')


@pytest.mark.parametrize('args', [
    (NOW, UTC_NOW),
    (UTC_NOW, NOW),
    (None, NOW),
    (NOW, 0),
    (NOW, NOW, 1.5),
    (),
])
def test_type_errors(args):
    with pytest.raises(TypeError):
        decimal_relative_time(*args)


@pytest.mark.parametrize('d', [None, date(2020, 1, 1)])
def test_default_other_requires_a_datetime(d):
    with pytest.raises(AttributeError):
        decimal_relative_time(d)
