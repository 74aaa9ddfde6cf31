import pytest

from hyperframe.exceptions import InvalidDataError, InvalidFrameError
from hyperframe.frame import Frame, GoAwayFrame


def fields(frame):
    return frame.stream_id, frame.last_stream_id, frame.error_code, frame.additional_data


def test_defaults():
    assert fields(GoAwayFrame()) == (0, 0, 0, b"")


def test_repr():
    assert repr(GoAwayFrame(0, 1, 2, b"hi")) == (
        "GoAwayFrame(stream_id=0, flags=[]): last_stream_id=1, error_code=2, additional_data=b'hi'")


def test_rejects_stream_and_flags():
    with pytest.raises(InvalidDataError):
        GoAwayFrame(stream_id=1)
    with pytest.raises(ValueError):
        GoAwayFrame(flags=["END_STREAM"])


@pytest.mark.parametrize("last, code, extra, body_hex", [
    (64, 32, b"hello", "00000040 00000020 68656c6c6f"),
    (0x7FFFFFFF, 0xFFFFFFFF, b"", "7fffffff ffffffff"),
    (0x80000001, 0, b"", "00000001 00000000"),  # reserved bit is cleared
])
def test_serialize(last, code, extra, body_hex):
    frame = GoAwayFrame(last_stream_id=last, error_code=code, additional_data=extra)
    body = bytes.fromhex(body_hex)
    assert frame.serialize() == bytes([0, 0, len(body), 7, 0, 0, 0, 0, 0]) + body
    assert fields(frame) == (0, last, code, extra)


@pytest.mark.parametrize("extra", [b"", b"x", b"\x00debug" * 20])
def test_parse_ignores_flags_and_keeps_reserved_bit(extra):
    body = bytes.fromhex("80000001 fffffffe") + extra
    frame, _ = Frame.parse_frame_header(memoryview(bytes([0, 0, len(body), 7, 255, 0, 0, 0, 0])))
    frame.parse_body(memoryview(body))
    assert type(frame) is GoAwayFrame and not frame.flags
    assert fields(frame) == (0, 0x80000001, 0xFFFFFFFE, extra)
    assert type(frame.additional_data) is bytes and frame.body_len == len(body)


def test_parse_minimal_body_keeps_existing_additional_data():
    frame = GoAwayFrame(0, 1, 2, b"old")
    frame.parse_body(memoryview(bytes(8)))
    assert fields(frame) == (0, 0, 0, b"old")


@pytest.mark.parametrize("size", [0, 4, 7])
def test_parse_short_body(size):
    frame = GoAwayFrame(0, 1, 2, b"old")
    with pytest.raises(InvalidFrameError, match=r"^Invalid GOAWAY body\.$"):
        frame.parse_body(memoryview(bytes(size)))
    assert (fields(frame), frame.body_len) == ((0, 1, 2, b"old"), 0)
