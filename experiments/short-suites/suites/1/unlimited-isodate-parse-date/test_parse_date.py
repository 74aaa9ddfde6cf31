from datetime import date, timedelta

import pytest

from isodate.isodates import parse_date
from isodate.isoerror import ISO8601Error

# text, result, result with defaultmonth=7 and defaultday=23
formats = pytest.mark.parametrize("text, plain, custom", [
    ("1985-04-12", (1985, 4, 12), (1985, 4, 12)),
    ("19850412", (1985, 4, 12), (1985, 4, 12)),
    ("1985-W15-5", (1985, 4, 12), (1985, 4, 12)),
    ("1985W155", (1985, 4, 12), (1985, 4, 12)),
    ("1985-102", (1985, 4, 12), (1985, 4, 12)),
    ("1985102", (1985, 4, 12), (1985, 4, 12)),
    ("1985-W15", (1985, 4, 8), (1985, 4, 8)),
    ("1985W15", (1985, 4, 8), (1985, 4, 8)),
    ("1985-04", (1985, 4, 1), (1985, 4, 23)),
    ("198504", (1985, 4, 1), (1985, 4, 23)),
    ("1985", (1985, 1, 1), (1985, 7, 23)),
    ("19", (1901, 1, 1), (1901, 7, 23)),
    ("1985-00-12", (1985, 1, 12), (1985, 7, 12)),
    ("1985-00", (1985, 1, 1), (1985, 7, 23)),
])


@formats
def test_formats(text, plain, custom):
    assert type(parse_date(text)) is date
    assert parse_date(text) == date(*plain)
    assert parse_date(text, defaultmonth=7, defaultday=23) == date(*custom)
    assert parse_date(text, 4, False, 7, 23) == date(*custom)


@formats
@pytest.mark.parametrize("pad, kw", [
    ("", {"expanded": True}), ("0", {"yeardigits": 5}), ("00", {"yeardigits": 6}),
    ("00", {"yeardigits": 6, "expanded": True})])
def test_expanded(text, plain, custom, pad, kw):
    assert parse_date("+" + pad + text, **kw) == date(*plain)
    with pytest.raises(ISO8601Error):
        parse_date(pad + text, **kw)
    with pytest.raises(ValueError, match="year") as info:
        parse_date("-" + pad + text, **kw)
    assert type(info.value) is ValueError


def test_short_year_requires_sign():
    assert parse_date("+985-04-12", yeardigits=3) == date(985, 4, 12)
    with pytest.raises(ISO8601Error):
        parse_date("985-04-12", yeardigits=3)


@pytest.mark.parametrize("year", range(2000, 2028))
def test_every_day_of_a_calendar_cycle(year):
    d = date(year, 1, 1)
    while d.year == year:
        y, w, wd = d.isocalendar()
        for text in (d.isoformat(), d.strftime("%Y-%j"), f"{y}-W{w:02}-{wd}"):
            assert parse_date(text) == parse_date(text.replace("-", "")) == d
        assert parse_date(f"{y}-W{w:02}") == d - timedelta(days=wd - 1)
        d += timedelta(days=1)


@pytest.mark.parametrize("text, expected", [
    ("0001-01-01", (1, 1, 1)), ("9999-12-31", (9999, 12, 31)),
    ("00", (1, 1, 1)), ("99", (9901, 1, 1)),
    ("2021-000", (2020, 12, 31)), ("2021-366", (2022, 1, 1)),
    ("2021-W00-1", (2020, 12, 28)), ("2021-W53-1", (2022, 1, 3)),
    ("2021-W01-0", (2021, 1, 3)), ("2021-W01-8", (2021, 1, 11))])
def test_extremes_and_rollover(text, expected):
    assert parse_date(text) == date(*expected)


@pytest.mark.parametrize("text, kw", [
    ("0000", {}), ("0000-01-01", {}), ("2021-13", {}), ("1900-02-29", {}),
    ("2021-04-31", {}), ("2021-01-00", {}), ("+010000", {"yeardigits": 6}),
    ("2021-02", {"defaultday": 30}), ("2021", {"defaultmonth": 13}),
    ("20", {"defaultday": 0}), ("-00", {"expanded": True})])
def test_unrepresentable(text, kw):
    with pytest.raises(ValueError) as info:
        parse_date(text, **kw)
    assert type(info.value) is ValueError


def test_overflow():
    with pytest.raises(OverflowError):
        parse_date("9999-366")


@pytest.mark.parametrize("text", [
    "", "1", "198", "19850", "1985-4-12", "1985-0412", "198504-12", "1985/04/12",
    "1985-w15", "1985-W155", "1985W15-5", " 1985", "1985 ", "1985\n",
    "+1985-04-12", "-1985", "1985-04-12T10:00", "\u0661\u0669"])
def test_unrecognised(text):
    with pytest.raises(ISO8601Error) as info:
        parse_date(text)
    assert str(info.value) == f"Unrecognised ISO 8601 date format: {text!r}"


@pytest.mark.parametrize("value", [None, 1985, b"1985"])
def test_not_a_string(value):
    with pytest.raises(TypeError):
        parse_date(value)
