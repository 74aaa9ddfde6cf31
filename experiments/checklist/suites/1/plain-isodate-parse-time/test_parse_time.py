from datetime import time, timedelta

import pytest

from isodate.isoerror import ISO8601Error
from isodate.isotime import parse_time
from isodate.tzinfo import UTC, FixedOffset

FORMATS = [
    ("23:20:50", time(23, 20, 50)),
    ("232050", time(23, 20, 50)),
    ("23:20", time(23, 20)),
    ("2320", time(23, 20)),
    ("23", time(23)),
    ("23:20:50.25", time(23, 20, 50, 250000)),
    ("232050.25", time(23, 20, 50, 250000)),
    ("23:20.51", time(23, 20, 30, 600000)),
    ("2320.51", time(23, 20, 30, 600000)),
    ("23.5101", time(23, 30, 36, 360000)),
]


def assert_local(text, expected):
    result = parse_time(text)
    assert type(result) is time
    assert result.tzinfo is None
    assert result == expected


@pytest.mark.parametrize("prefix", ["", "T"])
@pytest.mark.parametrize("text, expected", FORMATS)
def test_local_time(prefix, text, expected):
    assert_local(prefix + text, expected)


@pytest.mark.parametrize("text, expected", [f for f in FORMATS if "." in f[0]])
def test_comma_as_decimal_separator(text, expected):
    assert_local(text.replace(".", ","), expected)


@pytest.mark.parametrize(
    "text, expected",
    [
        ("00:00:00", time(0)),
        ("0000", time(0)),
        ("00", time(0)),
        ("01:02:03", time(1, 2, 3)),
        ("23:59", time(23, 59)),
        ("23:59:59.999999", time.max),
        ("00:00:00.000001", time(0, 0, 0, 1)),
        ("12:34.5", time(12, 34, 30)),
        ("12.5", time(12, 30)),
        ("23.999999", time(23, 59, 59, 996400)),
    ],
)
def test_boundaries_and_exact_values(text, expected):
    assert_local(text, expected)


@pytest.mark.parametrize(
    "text, expected",
    [
        ("12:34:56.1234561", time(12, 34, 56, 123456)),
        ("12:34:56.1234569", time(12, 34, 56, 123456)),
        ("123456.0000015", time(12, 34, 56, 1)),
        ("12:34:56.0000009", time(12, 34, 56)),
        ("23:59:59." + "9" * 40, time.max),
        ("12:34.123456789", time(12, 34, 7, 407407)),
        ("12:34.00000001", time(12, 34)),  # 0.6 us
        ("1234.00000003", time(12, 34, 0, 1)),  # 1.8 us
        ("23:59.9999999999", time.max),
    ],
)
def test_second_and_minute_fractions_are_truncated(text, expected):
    assert_local(text, expected)


@pytest.mark.parametrize(
    "text, expected",
    [
        ("12.123456789", time(12, 7, 24, 444440)),
        ("12.0000000001", time(12)),  # 0.36 us
        ("12.000000001", time(12, 0, 0, 4)),  # 3.6 us
        ("12.00000000125", time(12, 0, 0, 4)),  # 4.5 us
        ("12.00000000375", time(12, 0, 0, 14)),  # 13.5 us
        ("23.9999999997", time.max),
    ],
)
def test_hour_fractions_are_rounded_half_even(text, expected):
    assert_local(text, expected)


@pytest.mark.parametrize("text, expected", FORMATS)
def test_utc(text, expected):
    result = parse_time(text + "Z")
    assert result.tzinfo is UTC
    assert result.replace(tzinfo=None) == expected


@pytest.mark.parametrize(
    "zone, minutes",
    [
        ("+05:30", 330),
        ("-05:30", -330),
        ("+0545", 345),
        ("-0545", -345),
        ("+02", 120),
        ("-08", -480),
        ("-00:30", -30),
        ("+00:00", 0),
        ("+23:59", 1439),
    ],
)
@pytest.mark.parametrize("text, expected", FORMATS)
def test_fixed_offset(text, expected, zone, minutes):
    result = parse_time(text + zone)
    assert isinstance(result.tzinfo, FixedOffset)
    assert result.utcoffset() == timedelta(minutes=minutes)
    assert result.tzname() == zone
    assert result.replace(tzinfo=None) == expected


@pytest.mark.parametrize(
    "text",
    [
        "",
        "T",
        "Z",
        "noon",
        "1",
        "123",
        "12345",
        "1234567",
        "1:30",
        "12:3",
        "12:",
        "12:3045",
        "1230:45",
        "12:30:45.",
        "12.5:30",
        "12:30.5:45",
        " 12:30",
        "12:30\n",
        "t12:30",
        "TT12:30",
        "12:30z",
        "12:30+1",
        "12:30+01:",
        "12:30Z+01",
        "2020-01-01T12:30",
        "\u0661\u0662",
    ],
)
def test_unrecognised_format(text):
    with pytest.raises(ISO8601Error) as excinfo:
        parse_time(text)
    assert str(excinfo.value) == "Unrecognised ISO 8601 time format: " + repr(text)


@pytest.mark.parametrize(
    "text", ["24", "24:00", "24:00:00", "12:60", "12:60:00", "23:59:60"]
)
def test_out_of_range_component_raises_plain_value_error(text):
    with pytest.raises(ValueError) as excinfo:
        parse_time(text)
    assert not isinstance(excinfo.value, ISO8601Error)


@pytest.mark.parametrize("value", [None, 1230, b"12:30"])
def test_non_string_input(value):
    with pytest.raises(TypeError):
        parse_time(value)
