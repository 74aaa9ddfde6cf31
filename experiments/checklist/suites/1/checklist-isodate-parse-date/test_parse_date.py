"""Behavioural tests for parse_date."""

from datetime import date

import pytest

from isodate.isodates import DATE_REGEX_CACHE, parse_date
from isodate.isoerror import ISO8601Error

FORMATS = [
    ("1985-04-12", date(1985, 4, 12)),
    ("19850412", date(1985, 4, 12)),
    ("1985-W15-5", date(1985, 4, 12)),
    ("1985W155", date(1985, 4, 12)),
    ("1985-102", date(1985, 4, 12)),
    ("1985102", date(1985, 4, 12)),
    ("1985-W15", date(1985, 4, 8)),
    ("1985W15", date(1985, 4, 8)),
    ("1985-04", date(1985, 4, 1)),
    ("198504", date(1985, 4, 1)),
    ("1985", date(1985, 1, 1)),
    ("19", date(1901, 1, 1)),
]


@pytest.fixture(autouse=True)
def empty_cache():
    DATE_REGEX_CACHE.clear()
    yield
    DATE_REGEX_CACHE.clear()


def assert_unrecognised(text, **kwargs):
    with pytest.raises(ISO8601Error) as caught:
        parse_date(text, **kwargs)
    assert caught.value.args == (f"Unrecognised ISO 8601 date format: {text!r}",)


def assert_invalid_date(text, ymd, **kwargs):
    """Expect the error of date(*ymd), whose wording varies between Pythons."""
    with pytest.raises(ValueError) as expected:
        date(*ymd)
    with pytest.raises(ValueError) as caught:
        parse_date(text, **kwargs)
    assert type(caught.value) is ValueError
    assert caught.value.args == expected.value.args


@pytest.mark.parametrize("text, expected", FORMATS)
def test_formats_with_default_arguments(text, expected):
    result = parse_date(text)
    assert type(result) is date
    assert result == expected


@pytest.mark.parametrize("text, expected", FORMATS)
def test_expanded_decides_whether_four_digit_years_are_signed(text, expected):
    assert parse_date("+" + text, expanded=True) == expected
    assert parse_date(text, yeardigits=4, expanded=False) == expected
    assert_unrecognised(text, expanded=True)
    assert_unrecognised("+" + text)
    assert_unrecognised("-" + text)


@pytest.mark.parametrize("kwargs", [{}, {"expanded": False}, {"expanded": True}])
@pytest.mark.parametrize("digits, padding", [(5, "0"), (6, "00")])
@pytest.mark.parametrize("text, expected", FORMATS)
def test_longer_years_need_a_sign(text, expected, digits, padding, kwargs):
    assert parse_date("+" + padding + text, yeardigits=digits, **kwargs) == expected
    assert_unrecognised(padding + text, yeardigits=digits, **kwargs)


@pytest.mark.parametrize("kwargs", [{}, {"expanded": False}, {"expanded": True}])
@pytest.mark.parametrize(
    "text, expected",
    [("985-04-12", date(985, 4, 12)), ("985", date(985, 1, 1)), ("9", date(901, 1, 1))],
)
def test_shorter_years_need_a_sign(text, expected, kwargs):
    assert parse_date("+" + text, yeardigits=3, **kwargs) == expected
    assert_unrecognised(text, yeardigits=3, **kwargs)


def test_same_text_depends_on_yeardigits():
    assert parse_date("+001911", expanded=True) == date(19, 11, 1)
    assert parse_date("+001911", yeardigits=6) == date(1911, 1, 1)
    assert parse_date("+001911", expanded=True) == date(19, 11, 1)


def test_positional_arguments():
    assert parse_date("+1985", 4, True, 7, 23) == date(1985, 7, 23)


@pytest.mark.parametrize(
    "kwargs, month, day",
    [
        ({}, 1, 1),
        ({"defaultmonth": 7}, 7, 1),
        ({"defaultday": 23}, 1, 23),
        ({"defaultmonth": 12, "defaultday": 31}, 12, 31),
    ],
)
def test_defaults_fill_only_missing_fields(kwargs, month, day):
    assert parse_date("19", **kwargs) == date(1901, month, day)
    assert parse_date("1985", **kwargs) == date(1985, month, day)
    assert parse_date("1985-03", **kwargs) == date(1985, 3, day)
    assert parse_date("198503", **kwargs) == date(1985, 3, day)
    assert parse_date("1985-04-12", **kwargs) == date(1985, 4, 12)
    assert parse_date("1985-102", **kwargs) == date(1985, 4, 12)
    assert parse_date("1985-W15-5", **kwargs) == date(1985, 4, 12)
    assert parse_date("1985-W15", **kwargs) == date(1985, 4, 8)
    # Month zero counts as missing.
    assert parse_date("1985-00", **kwargs) == date(1985, month, day)
    assert parse_date("1985-00-12", **kwargs) == date(1985, month, 12)
    assert parse_date("1985-01-12", **kwargs) == date(1985, 1, 12)


@pytest.mark.parametrize(
    "year, monday, sunday",
    [
        # 1 January is Monday to Thursday, so in week 1.
        ("2018", date(2018, 1, 1), date(2018, 1, 7)),
        ("2019", date(2018, 12, 31), date(2019, 1, 6)),
        ("2020", date(2019, 12, 30), date(2020, 1, 5)),
        ("2015", date(2014, 12, 29), date(2015, 1, 4)),
        # 1 January is Friday to Sunday, so in week 52 or 53.
        ("2021", date(2021, 1, 4), date(2021, 1, 10)),
        ("2022", date(2022, 1, 3), date(2022, 1, 9)),
        ("2023", date(2023, 1, 2), date(2023, 1, 8)),
    ],
)
def test_first_week(year, monday, sunday):
    assert parse_date(year + "-W01") == monday
    assert parse_date(year + "-W01-1") == monday
    assert parse_date(year + "-W01-7") == sunday


@pytest.mark.parametrize(
    "text, expected",
    [
        ("00", date(1, 1, 1)),
        ("01", date(101, 1, 1)),
        ("99", date(9901, 1, 1)),
        ("0001", date(1, 1, 1)),
        ("9999", date(9999, 1, 1)),
        ("0001-01-01", date(1, 1, 1)),
        ("9999-12-31", date(9999, 12, 31)),
        ("2020-02-29", date(2020, 2, 29)),
        ("2021-02-28", date(2021, 2, 28)),
        # Ordinal days, weeks and weekdays roll over rather than raise.
        ("2021-000", date(2020, 12, 31)),
        ("2021-001", date(2021, 1, 1)),
        ("2021-002", date(2021, 1, 2)),
        ("2021-365", date(2021, 12, 31)),
        ("2021-366", date(2022, 1, 1)),
        ("2020-060", date(2020, 2, 29)),
        ("2020-366", date(2020, 12, 31)),
        ("0001-001", date(1, 1, 1)),
        ("9999-365", date(9999, 12, 31)),
        ("2018-W00-1", date(2017, 12, 25)),
        ("2018-W02-1", date(2018, 1, 8)),
        ("2018-W01-0", date(2017, 12, 31)),
        ("2018-W01-8", date(2018, 1, 8)),
        ("2020-W53-7", date(2021, 1, 3)),
        ("2021-W52-7", date(2022, 1, 2)),
        ("2021-W53-1", date(2022, 1, 3)),
        ("0001-W01-1", date(1, 1, 1)),
        ("9999-W52-5", date(9999, 12, 31)),
    ],
)
def test_boundaries(text, expected):
    assert parse_date(text) == expected


@pytest.mark.parametrize("text", [text for text, _ in FORMATS])
def test_negative_years(text):
    year = -1901 if text == "19" else -1985
    assert_invalid_date("-" + text, (year, 1, 1), expanded=True)
    assert_invalid_date("-00" + text, (year, 1, 1), yeardigits=6)


@pytest.mark.parametrize(
    "text, ymd, kwargs",
    [
        ("0000", (0, 1, 1), {}),
        ("0000-01-01", (0, 1, 1), {}),
        ("0000-001", (0, 1, 1), {}),
        ("0000-W01", (0, 1, 1), {}),
        ("-00", (-1, 1, 1), {"expanded": True}),
        ("-0001", (-1, 1, 1), {"expanded": True}),
        ("+10000", (10000, 1, 1), {"yeardigits": 5}),
        ("+100", (10001, 1, 1), {"yeardigits": 5}),
        ("1985-13-01", (1985, 13, 1), {}),
        ("1985-04-00", (1985, 4, 0), {}),
        ("1985-04-31", (1985, 4, 31), {}),
        ("2021-02-29", (2021, 2, 29), {}),
        ("19", (1901, 13, 1), {"defaultmonth": 13}),
        ("1985", (1985, 0, 1), {"defaultmonth": 0}),
        ("1985", (1985, 1, 32), {"defaultday": 32}),
        ("1985-04", (1985, 4, 31), {"defaultday": 31}),
    ],
)
def test_unrepresentable_dates(text, ymd, kwargs):
    assert_invalid_date(text, ymd, **kwargs)


@pytest.mark.parametrize("text", ["0001-000", "9999-366", "0001-W01-0", "9999-W52-6"])
def test_rolling_out_of_the_date_range(text):
    with pytest.raises(OverflowError) as caught:
        parse_date(text)
    assert str(caught.value) == "date value out of range"


@pytest.mark.parametrize(
    "text",
    [
        "",
        "1",
        "198",
        "19850",
        "198504123",
        "garbage",
        "1985-4-12",
        "1985-04-1",
        "1985-0412",
        "1985/04/12",
        "1985-w15-5",
        "1985-W155",
        "1985W15-5",
        "1985-W1",
        " 1985-04-12",
        "1985-04-12\n",
        "1985-04-12T10:15",
    ],
)
def test_unrecognised_text(text):
    assert_unrecognised(text)


@pytest.mark.parametrize("value", [None, 1985, b"1985"])
def test_non_string_input(value):
    with pytest.raises(TypeError):
        parse_date(value)
