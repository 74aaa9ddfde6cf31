"""Behavioural tests for isodate.isodates.parse_date."""

from datetime import date, timedelta

import pytest

from isodate.isodates import parse_date
from isodate.isoerror import ISO8601Error

# One example of each supported format.
COMPLETE = [
    ("1985-04-12", date(1985, 4, 12)),
    ("19850412", date(1985, 4, 12)),
    ("1985-W15-5", date(1985, 4, 12)),
    ("1985W155", date(1985, 4, 12)),
    ("1985-102", date(1985, 4, 12)),
    ("1985102", date(1985, 4, 12)),
]
WEEK_ONLY = [
    ("1985-W15", date(1985, 4, 8)),
    ("1985W15", date(1985, 4, 8)),
]
REDUCED = [
    ("1985-04", date(1985, 4, 1)),
    ("198504", date(1985, 4, 1)),
    ("1985", date(1985, 1, 1)),
    ("19", date(1901, 1, 1)),
]
FORMATS = COMPLETE + WEEK_ONLY + REDUCED
TEXTS = [text for text, _ in FORMATS]


def assert_unrecognised(text, **kwargs):
    with pytest.raises(ISO8601Error):
        parse_date(text, **kwargs)


def assert_unrepresentable(text, **kwargs):
    """The format is recognised, but datetime.date rejects the value."""
    with pytest.raises(ValueError) as excinfo:
        parse_date(text, **kwargs)
    assert not isinstance(excinfo.value, ISO8601Error)


@pytest.mark.parametrize("text, expected", FORMATS)
def test_plain_formats(text, expected):
    result = parse_date(text)
    assert type(result) is date
    assert result == expected


@pytest.mark.parametrize("text, expected", FORMATS)
def test_expanded_four_digit_year(text, expected):
    assert parse_date("+" + text, expanded=True) == expected


@pytest.mark.parametrize("prefix, digits", [("+0", 5), ("+00", 6)])
@pytest.mark.parametrize("text, expected", FORMATS)
def test_longer_years_imply_expanded(text, expected, prefix, digits):
    assert parse_date(prefix + text, yeardigits=digits) == expected
    assert parse_date(prefix + text, yeardigits=digits, expanded=True) == expected


def test_shorter_years_imply_expanded():
    assert parse_date("+985-04-12", yeardigits=3) == date(985, 4, 12)
    assert parse_date("+9", yeardigits=3) == date(901, 1, 1)
    assert_unrecognised("985-04-12", yeardigits=3)


@pytest.mark.parametrize("text", TEXTS)
def test_sign_rejected_unless_expanded(text):
    assert_unrecognised("+" + text)
    assert_unrecognised("-" + text)


@pytest.mark.parametrize("text", TEXTS)
def test_exactly_one_sign_required_when_expanded(text):
    assert_unrecognised(text, expanded=True)
    assert_unrecognised("++" + text, expanded=True)
    assert_unrecognised("00" + text, yeardigits=6)


@pytest.mark.parametrize("text", TEXTS)
def test_negative_years_are_unrepresentable(text):
    assert_unrepresentable("-" + text, expanded=True)
    assert_unrepresentable("-00" + text, yeardigits=6)


def test_negative_century_zero_is_unrepresentable():
    assert_unrepresentable("-00", expanded=True)


def test_options_do_not_leak_between_calls():
    for _ in range(2):
        assert parse_date("+001985", yeardigits=6) == date(1985, 1, 1)
        assert parse_date("+198504", expanded=True) == date(1985, 4, 1)
        assert parse_date("+0019", yeardigits=6) == date(1901, 1, 1)
        assert parse_date("+0019", expanded=True) == date(19, 1, 1)
        assert parse_date("0019") == date(19, 1, 1)
        assert_unrecognised("+0019")


@pytest.mark.parametrize(
    "text, expected",
    [
        ("0001-01-01", date.min),
        ("0001-001", date.min),
        ("0001-W01-1", date.min),
        ("0001", date.min),
        ("00", date.min),
        ("9999-12-31", date.max),
        ("9999-365", date.max),
        ("9999-W52-5", date.max),
        ("01", date(101, 1, 1)),
        ("20", date(2001, 1, 1)),
        ("99", date(9901, 1, 1)),
        ("2000-02-29", date(2000, 2, 29)),
    ],
)
def test_boundaries(text, expected):
    assert parse_date(text) == expected


# The range includes all 14 kinds of calendar year.
@pytest.mark.parametrize("year", range(2000, 2028))
def test_every_day_agrees_with_standard_library(year):
    day = date(year, 1, 1)
    while day.year == year:
        iso_year, week, weekday = day.isocalendar()
        ordinal = day.timetuple().tm_yday
        monday = day - timedelta(days=weekday - 1)
        for sep in ("-", ""):
            week_text = f"{iso_year}{sep}W{week:02}"
            assert parse_date(f"{year}{sep}{day.month:02}{sep}{day.day:02}") == day
            assert parse_date(f"{year}{sep}{ordinal:03}") == day
            assert parse_date(f"{week_text}{sep}{weekday}") == day
            assert parse_date(week_text) == monday
        day += timedelta(days=1)


@pytest.mark.parametrize(
    "text, expected",
    [
        ("2021-000", date(2020, 12, 31)),
        ("2021-366", date(2022, 1, 1)),
        ("2021-W00-1", date(2020, 12, 28)),
        ("2021-W53-1", date(2022, 1, 3)),
        ("2021-W01-0", date(2021, 1, 3)),
        ("2021-W01-8", date(2021, 1, 11)),
    ],
)
def test_out_of_range_weeks_and_ordinals_roll_over(text, expected):
    assert parse_date(text) == expected


@pytest.mark.parametrize(
    "text, month_only, day_only, both",
    [
        ("19", date(1901, 7, 1), date(1901, 1, 23), date(1901, 7, 23)),
        ("1985", date(1985, 7, 1), date(1985, 1, 23), date(1985, 7, 23)),
        ("1985-04", date(1985, 4, 1), date(1985, 4, 23), date(1985, 4, 23)),
        ("198504", date(1985, 4, 1), date(1985, 4, 23), date(1985, 4, 23)),
    ],
)
def test_defaults_fill_missing_parts(text, month_only, day_only, both):
    assert parse_date(text, defaultmonth=7) == month_only
    assert parse_date(text, defaultday=23) == day_only
    assert parse_date(text, defaultmonth=7, defaultday=23) == both


@pytest.mark.parametrize("text, expected", COMPLETE + WEEK_ONLY)
def test_defaults_ignored_for_complete_and_week_dates(text, expected):
    assert parse_date(text, defaultmonth=7, defaultday=23) == expected


def test_month_zero_falls_back_to_default_month():
    assert parse_date("1985-00-12") == date(1985, 1, 12)
    assert parse_date("19850012", defaultmonth=7) == date(1985, 7, 12)
    assert parse_date("1985-00", defaultmonth=7, defaultday=23) == date(1985, 7, 23)


def test_positional_argument_order():
    assert parse_date("+1985", 4, True, 7, 23) == date(1985, 7, 23)


@pytest.mark.parametrize("text", ["19", "1985", "1985-02"])
def test_impossible_defaults(text):
    assert_unrepresentable(text, defaultmonth=2, defaultday=30)


@pytest.mark.parametrize(
    "text",
    [
        "0000",
        "0000-01-01",
        "0000-001",
        "0000-W01-1",
        "1985-13",
        "1985-13-01",
        "1985-04-00",
        "1985-04-31",
        "1900-02-29",
    ],
)
def test_impossible_dates(text):
    assert_unrepresentable(text)


def test_year_above_maximum():
    assert_unrepresentable("+010000-01-01", yeardigits=6)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "1",
        "198",
        "19850",
        "198504121",
        "85-04-12",
        "1985-4-12",
        "1985-04-1",
        "1985-0412",
        "198504-12",
        "1985/04/12",
        "1985-W5",
        "1985-W155",
        "1985W15-5",
        "1985-w15-5",
        "1985-04-12T10:15:30",
        "\u0661\u0669\u0668\u0665",
    ],
)
def test_malformed_strings(text):
    assert_unrecognised(text)


@pytest.mark.parametrize("extra", [" ", "\n", "x"])
@pytest.mark.parametrize("text", TEXTS)
def test_surrounding_characters_rejected(text, extra):
    assert_unrecognised(extra + text)
    assert_unrecognised(text + extra)


def test_error_message_quotes_input():
    with pytest.raises(ISO8601Error) as excinfo:
        parse_date("not a date")
    assert str(excinfo.value) == "Unrecognised ISO 8601 date format: 'not a date'"


@pytest.mark.parametrize("value", [None, 19850412, b"1985-04-12"])
def test_non_string_input(value):
    with pytest.raises(TypeError):
        parse_date(value)
