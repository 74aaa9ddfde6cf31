from datetime import time, timedelta

import pytest

from isodate.isoerror import ISO8601Error
from isodate.isotime import parse_time
from isodate.tzinfo import UTC

CASES = [
    # Complete times; excess digits are truncated.
    ("23:20:50", time(23, 20, 50)),
    ("00:00:00", time(0)),
    ("01:02:03.5", time(1, 2, 3, 500000)),
    ("01:02:03.000001", time(1, 2, 3, 1)),
    ("01:02:03.0000009", time(1, 2, 3)),
    ("01:02:03.1234567", time(1, 2, 3, 123456)),
    ("23:59:59.9999999", time(23, 59, 59, 999999)),
    # Minutes; also truncated.
    ("23:20", time(23, 20)),
    ("00:00", time(0)),
    ("23:20.8", time(23, 20, 48)),
    ("01:02.123", time(1, 2, 7, 380000)),
    ("01:02.00000001", time(1, 2)),
    ("01:02.00000003", time(1, 2, 0, 1)),
    ("23:59.999999999", time(23, 59, 59, 999999)),
    # Hours; rounded half to even.
    ("00", time(0)),
    ("23", time(23)),
    ("23.3", time(23, 18)),
    ("01.99", time(1, 59, 24)),
    ("12.3456", time(12, 20, 44, 160000)),
    ("01.0000000001", time(1)),
    ("01.0000000002", time(1, 0, 0, 1)),
    ("01.00000000125", time(1, 0, 0, 4)),
    ("01.00000000375", time(1, 0, 0, 14)),
    ("23.9999999997", time(23, 59, 59, 999999)),
]


@pytest.mark.parametrize("text, expected", CASES)
def test_every_spelling(text, expected):
    for prefix in ("", "T"):
        for colon in (":", ""):
            for point in ".,":
                spelled = prefix + text.replace(":", colon).replace(".", point)
                result = parse_time(spelled)
                assert type(result) is time
                assert result == expected, spelled
                assert result.tzinfo is None


@pytest.mark.parametrize("text, expected", [
    ("10:20:30.5", time(10, 20, 30, 500000)),
    ("102030", time(10, 20, 30)),
    ("10:20,5", time(10, 20, 30)),
    ("1020", time(10, 20)),
    ("T10.5", time(10, 30)),
    ("10", time(10)),
])
class TestTimeZones:
    def test_utc(self, text, expected):
        result = parse_time(text + "Z")
        assert result.tzinfo is UTC
        assert result.replace(tzinfo=None) == expected

    @pytest.mark.parametrize("zone, minutes", [
        ("+01", 60), ("-05", -300), ("+0530", 330), ("-0330", -210),
        ("+05:45", 345), ("-00:30", -30), ("+00:00", 0), ("-00", 0),
        ("+23:59", 1439), ("+01:90", 150),
    ])
    def test_offset(self, text, expected, zone, minutes):
        result = parse_time(text + zone)
        assert result.utcoffset() == timedelta(minutes=minutes)
        assert result.tzname() == zone
        assert result.replace(tzinfo=None) == expected


@pytest.mark.parametrize("text", [
    "", "T", "Z", "noon", "1", "123", "12345", "1234567", "1:02", "12:3",
    "12:", "12:30:4", "12:3045", "1230:45", "12.", "12:30.", "12:30:45,",
    "12.5:30", "12:30.5:10", "12:30:45.1.2", " 12:30", "12:30 ", "12:30\n",
    "t12", "TT12", "12z", "12+", "12+1", "12+01:", "12+013", "12Z+01",
    "-12", "2020-01-01T12:30", "\u0661\u0662",
])
def test_unrecognised_format(text):
    with pytest.raises(ISO8601Error) as exc:
        parse_time(text)
    assert str(exc.value) == f"Unrecognised ISO 8601 time format: {text!r}"


@pytest.mark.parametrize("text, field", [
    ("24", "hour"), ("24:00", "hour"), ("24:00:00", "hour"),
    ("12:60", "minute"), ("126000", "minute"), ("23:59:60", "second"),
    ("01.9999999999", "microsecond"),  # rounds up without carrying
])
def test_out_of_range_is_plain_value_error(text, field):
    with pytest.raises(ValueError, match="^" + field) as exc:
        parse_time(text)
    assert type(exc.value) is ValueError


@pytest.mark.parametrize("value", [None, 1230, b"12:30", time(12)])
def test_non_string(value):
    with pytest.raises(TypeError):
        parse_time(value)


def test_round_trip():
    for n in range(120):
        value = time(n % 24, n % 60, n * 7 % 60, n * 8389)
        assert parse_time(timestring=value.isoformat()) == value
