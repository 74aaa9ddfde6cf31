from datetime import date, datetime, timedelta as td, timezone, tzinfo

import pytest

from boltons import timeutils
from boltons.timeutils import decimal_relative_time as drt

NOW = datetime(2021, 6, 15, 12, tzinfo=timezone.utc)
REF = datetime(2010, 3, 4, 5, 6, 7)
UNITS = [('second', td(seconds=1)), ('minute', td(minutes=1)),
         ('hour', td(hours=1)), ('day', td(days=1)), ('week', td(days=7)),
         ('month', td(days=30)), ('year', td(days=365))]
both_signs = pytest.mark.parametrize('sign', [1, -1])


@pytest.fixture
def frozen(monkeypatch):
    """Freeze the clock at NOW, on a machine whose local time is UTC+9."""
    class Frozen(datetime):
        @classmethod
        def now(cls, tz=None):
            if tz is None:
                return NOW.replace(tzinfo=None) + td(hours=9)
            return NOW.astimezone(tz)

        @classmethod
        def utcnow(cls):
            return NOW.replace(tzinfo=None)

    monkeypatch.setattr(timeutils, 'datetime', Frozen)


@both_signs
@pytest.mark.parametrize('delta, value, unit', [
    (td(seconds=1), 1, 'second'), (td(minutes=1), 1, 'minute'),
    (td(hours=1), 1, 'hour'), (td(days=1), 1, 'day'), (td(days=7), 1, 'week'),
    (td(days=30), 4, 'weeks'), (td(days=60), 2, 'months'),
    (td(days=365), 1, 'year'), (td(days=365000), 1000, 'years')])
def test_at_boundary(delta, value, unit, sign):
    assert drt(REF - sign * delta, REF) == (sign * value, unit)


@both_signs
@pytest.mark.parametrize('delta, value, unit', [
    (td(minutes=1), 60, 'seconds'), (td(hours=1), 60, 'minutes'),
    (td(days=1), 24, 'hours'), (td(days=7), 7, 'days'),
    (td(days=60), 9, 'weeks'), (td(days=365), 12, 'months')])
def test_just_below_boundary(delta, value, unit, sign):
    delta -= td(microseconds=1)
    assert drt(REF - sign * delta, REF) == (sign * value, unit)


@both_signs
@pytest.mark.parametrize('name, size', UNITS)
def test_unit_size_and_cardinalize(name, size, sign):
    d, value = REF - sign * 2.25 * size, sign * 2.25
    assert drt(d, REF, ndigits=9) == (value, name + 's')
    assert drt(d, REF, 9, True) == (value, name + 's')
    assert drt(d, REF, 9, False) == (value, name)
    assert drt(d=d, other=REF, cardinalize=False) == (sign * 2, name)


@both_signs
@pytest.mark.parametrize('seconds, ndigits, value, unit', [
    (0, 0, 0, 'seconds'), (0.000001, 6, 0.000001, 'seconds'),
    (0.5, 0, 0, 'seconds'), (0.5, 1, 0.5, 'seconds'), (0.6, 0, 1, 'second'),
    (1.04, 1, 1, 'second'), (1.04, 2, 1.04, 'seconds'),
    (90, 0, 2, 'minutes'), (150, 0, 2, 'minutes'), (100, 3, 1.667, 'minutes'),
    (26, -1, 30, 'seconds'), (1, -1, 0, 'seconds')])
def test_plural_follows_rounded_value(seconds, ndigits, value, unit, sign):
    d = REF - sign * td(seconds=seconds)
    assert drt(d, REF, ndigits) == (sign * value, unit)


@pytest.mark.parametrize('cardinalize', [True, False])
def test_number_type(cardinalize):
    d = REF - td(seconds=80)
    assert type(drt(d, REF, cardinalize=cardinalize)[0]) is float
    assert type(drt(d, REF, None, cardinalize)[0]) is int


@both_signs
def test_naive_defaults_to_utc_now(frozen, sign):
    d = NOW.replace(tzinfo=None) - sign * td(hours=3)
    assert drt(d) == drt(d, None, 9) == (sign * 3, 'hours')


@pytest.mark.parametrize('offset', [0, -8, 5.5])
def test_aware_defaults_to_now(frozen, offset):
    d = (NOW - td(hours=3)).astimezone(timezone(td(hours=offset)))
    assert drt(d, ndigits=9) == (3, 'hours')


def test_default_now_shares_zone_so_difference_is_wall_clock(frozen):
    class Summer(tzinfo):
        def utcoffset(self, dt):
            return self.dst(dt)

        def dst(self, dt):
            return td(hours=(dt.month, dt.day) >= (6, 15))

    d = datetime(2021, 6, 14, 23, tzinfo=Summer())
    assert drt(d) == (14, 'hours')


@pytest.mark.parametrize('tz', [None, timezone.utc])
def test_real_clock(tz):
    d = datetime.now(timezone.utc).replace(tzinfo=tz) - td(days=3)
    assert drt(d) == (3, 'days')


def test_different_zones():
    d = REF.replace(tzinfo=timezone(td(hours=2)))
    assert drt(d, REF.replace(tzinfo=timezone.utc)) == (2, 'hours')


def test_dates():
    assert drt(date(2020, 2, 28), date(2020, 3, 1)) == (2, 'days')


@pytest.mark.parametrize('d, other', [(REF, NOW), (NOW, REF), (REF, 0), ('x', REF)])
def test_incompatible_arguments(d, other):
    with pytest.raises(TypeError):
        drt(d, other)
