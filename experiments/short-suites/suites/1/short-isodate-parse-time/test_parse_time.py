from datetime import time, timedelta

import pytest
from isodate import UTC, ISO8601Error
from isodate.isotime import parse_time


@pytest.mark.parametrize("text, fields", [
    ("23:20:50", (23, 20, 50)), ("232050", (23, 20, 50)), ("00:00:00", (0,)),
    ("23:20", (23, 20)), ("2320", (23, 20)), ("23", (23,)), ("00", (0,)),
    ("01:02:03.5", (1, 2, 3, 500000)), ("010203.000001", (1, 2, 3, 1)),
    ("01:02.51", (1, 2, 30, 600000)), ("0102.25", (1, 2, 15)),
    ("01.5", (1, 30)), ("01.5678", (1, 34, 4, 80000)),
    # Fractional seconds and minutes are truncated to microseconds...
    ("23:59:59.9999999", (23, 59, 59, 999999)), ("01:02:03.1234567", (1, 2, 3, 123456)),
    ("23:59.999999999", (23, 59, 59, 999999)), ("01:02.00000003", (1, 2, 0, 1)),
    # ...but fractional hours are rounded, half to even.
    ("01.000000001", (1, 0, 0, 4)), ("01.00000000125", (1, 0, 0, 4)),
])
def test_formats(text, fields):
    for variant in text, "T" + text, text.replace(".", ","):
        assert parse_time(variant) == time(*fields)


@pytest.mark.parametrize("text", ["10:30:00", "103000,0", "10:30", "1030", "10.5"])
@pytest.mark.parametrize("zone, minutes", [
    ("Z", 0), ("+00:00", 0), ("+04", 240), ("-05", -300),
    ("+05:45", 345), ("-0330", -210), ("-00:30", -30),
])
def test_time_zones(text, zone, minutes):
    result = parse_time(text + zone)
    assert result.replace(tzinfo=None) == time(10, 30)
    assert result.utcoffset() == timedelta(minutes=minutes)
    assert result.tzname() == ("UTC" if zone == "Z" else zone)
    assert (result.tzinfo is UTC) == (zone == "Z")


@pytest.mark.parametrize("text", [
    "", "T", "TT10", "t10", "1", "1:30", "103", "10:", "10:3000", "1030:00", "10.", "10.5:30",
    "10:30:00.", " 10:30", "10:30\n", "10:30z", "10:30+1", "10:30+01:", "10:30Z+01", "noon",
])
def test_unrecognised_format(text):
    with pytest.raises(ISO8601Error) as err:
        parse_time(text)
    assert str(err.value) == f"Unrecognised ISO 8601 time format: {text!r}"


@pytest.mark.parametrize("text, field", [
    ("24", "hour"), ("24:00:00", "hour"), ("10:60", "minute"), ("23:59:60", "second"),
    ("01.99999999999", "microsecond"),
])
def test_out_of_range(text, field):
    with pytest.raises(ValueError, match=f"^{field} must be in"):
        parse_time(text)


@pytest.mark.parametrize("value", [None, 1030, b"10:30"])
def test_non_string(value):
    with pytest.raises(TypeError):
        parse_time(value)
