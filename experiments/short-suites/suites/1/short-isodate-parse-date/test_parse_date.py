from datetime import date

import pytest

from isodate import ISO8601Error
from isodate.isodates import parse_date


@pytest.mark.parametrize("prefix, options", [
    ("", {}), ("+", {"expanded": True}), ("+0", {"yeardigits": 5}), ("+00", {"yeardigits": 6})])
@pytest.mark.parametrize("text, plain, with_defaults", [
    ("1985-04-12", (1985, 4, 12), (1985, 4, 12)), ("1985-00-12", (1985, 1, 12), (1985, 7, 12)),
    ("0001-01-01", (1, 1, 1), (1, 1, 1)), ("9999-12-31", (9999, 12, 31), (9999, 12, 31)),
    ("1985-W15-5", (1985, 4, 12), (1985, 4, 12)), ("1985-W15", (1985, 4, 8), (1985, 4, 8)),
    ("1985-001", (1985, 1, 1), (1985, 1, 1)), ("2020-366", (2020, 12, 31), (2020, 12, 31)),
    ("1985-04", (1985, 4, 1), (1985, 4, 9)), ("1985", (1985, 1, 1), (1985, 7, 9)),
    ("19", (1901, 1, 1), (1901, 7, 9)), ("00", (1, 1, 1), (1, 7, 9))])
def test_extended_and_basic_formats(prefix, options, text, plain, with_defaults):
    for form in (prefix + text, prefix + text.replace("-", "")):
        assert parse_date(form, **options) == date(*plain)
        assert parse_date(form, defaultmonth=7, defaultday=9, **options) == date(*with_defaults)


@pytest.mark.parametrize("year", range(2015, 2027))  # January 1st falls on every weekday
def test_week_dates_agree_with_the_iso_calendar(year):
    for week in (1, 2, date(year, 12, 28).isocalendar()[1]):
        for day in range(1, 8):
            assert parse_date(f"{year}-W{week:02}-{day}") == date.fromisocalendar(year, week, day)


@pytest.mark.parametrize("text, expected", [
    ("2021-366", (2022, 1, 1)), ("2021-000", (2020, 12, 31)),
    ("2021-W53", (2022, 1, 3)), ("2021-W01-0", (2021, 1, 3))])
def test_out_of_range_weeks_and_ordinals_roll_over(text, expected):
    assert parse_date(text) == date(*expected)


@pytest.mark.parametrize("text, options", [
    *[(t, {}) for t in ("", "198", "1985-4-12", "1985-0412", " 1985", "1985\n", "+1985")],
    ("1985", {"expanded": True}), ("001985", {"yeardigits": 6}), ("985", {"yeardigits": 3})])
def test_unrecognised_format(text, options):
    with pytest.raises(ISO8601Error) as error:
        parse_date(text, **options)
    assert str(error.value) == f"Unrecognised ISO 8601 date format: {text!r}"


@pytest.mark.parametrize("text", [
    "-1985-04-12", "-1985-04", "-1985-W15", "-1985-102", "-1985", "-19", "-00", "+0000",
    "+1985-13", "+1985-02-29", "+1985-04-00"])
def test_well_formed_but_unrepresentable(text):
    with pytest.raises(ValueError) as error:
        parse_date(text, expanded=True)
    assert not isinstance(error.value, ISO8601Error)
