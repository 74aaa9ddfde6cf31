"""Tests for isodate.isotime.parse_time."""

from datetime import time, timedelta

import pytest

from isodate.isoerror import ISO8601Error
from isodate.isotime import parse_time
from isodate.tzinfo import UTC, FixedOffset


def fields(value):
    assert type(value) is time
    return value.hour, value.minute, value.second, value.microsecond


SECONDS = [
    ("12:34:56", (12, 34, 56, 0)),
    ("00:00:00", (0, 0, 0, 0)),
    ("01:01:01", (1, 1, 1, 0)),
    ("22:58:58", (22, 58, 58, 0)),
    ("23:59:59", (23, 59, 59, 0)),
    ("12:34:56.5", (12, 34, 56, 500000)),
    ("12:34:56.12345", (12, 34, 56, 123450)),
    ("12:34:56.123456", (12, 34, 56, 123456)),
    # Anything below a microsecond is truncated.
    ("12:34:56.1234569", (12, 34, 56, 123456)),
    ("12:34:56.0000009", (12, 34, 56, 0)),
    ("12:34:56.000001", (12, 34, 56, 1)),
    ("12:34:56.0000011", (12, 34, 56, 1)),
    ("23:59:59.999999", (23, 59, 59, 999999)),
    ("23:59:59.9999999", (23, 59, 59, 999999)),
]

MINUTES = [
    ("12:34", (12, 34, 0, 0)),
    ("00:00", (0, 0, 0, 0)),
    ("23:59", (23, 59, 0, 0)),
    ("12:34.5", (12, 34, 30, 0)),
    ("12:34.01", (12, 34, 0, 600000)),
    ("12:34.99", (12, 34, 59, 400000)),
    ("12:34.1234567", (12, 34, 7, 407402)),
    # 0.6, 2.94, 3 and 3.06 microseconds: truncated.
    ("12:34.00000001", (12, 34, 0, 0)),
    ("12:34.000000049", (12, 34, 0, 2)),
    ("12:34.00000005", (12, 34, 0, 3)),
    ("12:34.000000051", (12, 34, 0, 3)),
    ("23:59.999999999", (23, 59, 59, 999999)),
]

HOURS = [
    ("12", (12, 0, 0, 0)),
    ("00", (0, 0, 0, 0)),
    ("23", (23, 0, 0, 0)),
    ("12.5", (12, 30, 0, 0)),
    ("12.01", (12, 0, 36, 0)),
    ("12.9999", (12, 59, 59, 640000)),
    ("12.123456", (12, 7, 24, 441600)),
    # 4.464, 4.5, 4.536 and 13.5 microseconds: rounded half to even.
    ("12.00000000124", (12, 0, 0, 4)),
    ("12.00000000125", (12, 0, 0, 4)),
    ("12.00000000126", (12, 0, 0, 5)),
    ("12.00000000375", (12, 0, 0, 14)),
    ("23.9999999998", (23, 59, 59, 999999)),
]

FORMATS = [
    ("12:34:56", (12, 34, 56, 0)),
    ("123456,25", (12, 34, 56, 250000)),
    ("12:34.125", (12, 34, 7, 500000)),
    ("1234", (12, 34, 0, 0)),
    ("12", (12, 0, 0, 0)),
    ("12.1234", (12, 7, 24, 240000)),
]


@pytest.mark.parametrize("prefix", ["", "T"])
@pytest.mark.parametrize("text, expected", SECONDS + MINUTES + HOURS)
def test_local_time_in_every_spelling(prefix, text, expected):
    for separator in (":", ""):
        for mark in (".", ","):
            spelling = prefix + text.replace(":", separator).replace(".", mark)
            result = parse_time(spelling)
            assert fields(result) == expected, spelling
            assert result.tzinfo is None, spelling


@pytest.mark.parametrize("text, expected", FORMATS)
def test_utc(text, expected):
    result = parse_time(text + "Z")
    assert fields(result) == expected
    assert result.tzinfo is UTC


@pytest.mark.parametrize("text, expected", FORMATS)
@pytest.mark.parametrize(
    "zone, minutes",
    [
        ("+00", 0),
        ("-00:00", 0),
        ("+00:01", 1),
        ("-00:01", -1),
        ("+01", 60),
        ("-08", -480),
        ("+0530", 330),
        ("-0330", -210),
        ("+05:45", 345),
        ("+23:59", 1439),
        ("-23:59", -1439),
    ],
)
def test_fixed_offset(text, expected, zone, minutes):
    result = parse_time(text + zone)
    assert fields(result) == expected
    assert type(result.tzinfo) is FixedOffset
    assert result.utcoffset() == timedelta(minutes=minutes)
    assert result.tzname() == zone


def test_keyword_argument():
    assert parse_time(timestring="01:02:03") == time(1, 2, 3)


@pytest.mark.parametrize(
    "text",
    [
        "", "T", "Z", "noon", "1", "123", "12345", "1234567", "-01",
        "1:23", "12:3", "12:", "12:34:5", "12:3456", "1234:56",
        "12.", "12:34,", "12:34:56.", "12.5:30", "12:34.5:56",
        "t12", "TT12", " 12", "12 ", "12:34:56\n",
        "12z", "12+", "12+1", "12+01:", "12+01:0", "12Z+01",
    ],
)
def test_unrecognised_format(text):
    with pytest.raises(ISO8601Error) as caught:
        parse_time(text)
    assert caught.value.args == (f"Unrecognised ISO 8601 time format: {text!r}",)


@pytest.mark.parametrize(
    "text, field",
    [
        ("24", "hour"),
        ("25", "hour"),
        ("24:00", "hour"),
        ("24:00:00", "hour"),
        ("12:60", "minute"),
        ("12:61", "minute"),
        ("12:60:00", "minute"),
        ("12:34:60", "second"),
        ("12:34:61", "second"),
        # Rounds up to 1000000 microseconds, which is not carried.
        ("12.9999999999", "microsecond"),
    ],
)
def test_out_of_range(text, field):
    # The rest of the message depends on the Python version.
    with pytest.raises(ValueError, match=f"^{field} must be in") as caught:
        parse_time(text)
    assert caught.type is ValueError


@pytest.mark.parametrize("value", [None, 1234, b"12:34"])
def test_non_string(value):
    with pytest.raises(TypeError):
        parse_time(value)
