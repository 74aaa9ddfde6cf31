from datetime import datetime, timedelta as td, timezone

import pytest

from boltons import timeutils
from boltons.timeutils import decimal_relative_time as drt

NOW = datetime(2020, 6, 15, 12)


@pytest.mark.parametrize('sign', [1, -1], ids=['past', 'future'])
@pytest.mark.parametrize('bound, just_below, at', [
    (td(minutes=1), (60, 'seconds'), (1, 'minute')),
    (td(hours=1), (60, 'minutes'), (1, 'hour')),
    (td(days=1), (24, 'hours'), (1, 'day')),
    (td(days=7), (7, 'days'), (1, 'week')),
    (td(days=60), (8.5714, 'weeks'), (2, 'months')),
    (td(days=365), (12.1667, 'months'), (1, 'year'))])
def test_unit_boundaries(sign, bound, just_below, at):
    for delta, (value, unit) in [(bound - td(microseconds=1), just_below), (bound, at)]:
        assert drt(NOW - sign * delta, NOW, 4) == (sign * value, unit)


@pytest.mark.parametrize('sign', [1, -1], ids=['past', 'future'])
@pytest.mark.parametrize('seconds, kwargs, value, unit', [
    (0, {}, 0, 'seconds'), (0.6, {}, 1, 'second'), (1.4, {}, 1, 'second'),
    (90, {}, 2, 'minutes'), (150, {}, 2, 'minutes'),  # ties round to even
    (84, {'ndigits': 1}, 1.4, 'minutes'), (30 * 86400, {}, 4, 'weeks'),
    (0.000002, {'ndigits': 6}, 0.000002, 'seconds'), (26, {'ndigits': -1}, 30, 'seconds'),
    (36500 * 86400, {'ndigits': 3}, 100, 'years'), (0, {'cardinalize': False}, 0, 'second'),
    (1, {'cardinalize': False}, 1, 'second'),
    (140, {'cardinalize': False, 'ndigits': 2}, 2.33, 'minute')])
def test_rounding_and_pluralization(sign, seconds, kwargs, value, unit):
    result = drt(NOW - sign * td(seconds=seconds), other=NOW, **kwargs)
    assert result == (sign * value, unit)
    assert isinstance(result[0], float)


@pytest.mark.parametrize('tz', [None, timezone.utc, timezone(td(hours=-5))])
def test_other_defaults_to_now(monkeypatch, tz):
    class Clock(datetime):  # frozen at NOW in UTC, with local time nine hours ahead
        @classmethod
        def now(cls, tz=None):
            return NOW.replace(tzinfo=timezone.utc).astimezone(tz) if tz else NOW + td(hours=9)
    monkeypatch.setattr(timeutils, 'datetime', Clock)
    now = Clock.now(tz) if tz else NOW
    assert drt(now - td(hours=3), ndigits=6) == (3, 'hours')


def test_explicit_datetimes_respect_timezones():
    aware = NOW.replace(tzinfo=timezone.utc)
    assert drt(NOW.replace(tzinfo=timezone(td(hours=2))), aware) == (2, 'hours')
    for mixed in [(NOW, aware), (aware, NOW)]:
        with pytest.raises(TypeError):
            drt(*mixed)
