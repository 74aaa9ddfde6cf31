import struct

import pytest

from hyperframe.exceptions import InvalidDataError, InvalidFrameError
from hyperframe.frame import Frame, GoAwayFrame


def fields(frame):
    return frame.last_stream_id, frame.error_code, frame.additional_data, frame.body_len


def test_defaults():
    frame = GoAwayFrame()
    assert frame.type == 7
    assert frame.defined_flags == []
    assert frame.stream_association == "no-stream"
    assert frame.stream_id == 0
    assert set(frame.flags) == set()
    assert fields(frame) == (0, 0, b"", 0)


def test_positional_arguments():
    frame = GoAwayFrame(0, 3, 5, b"bye")
    assert frame.stream_id == 0
    assert fields(frame) == (3, 5, b"bye", 0)


@pytest.mark.parametrize("kwargs, expected", [
    ({"stream_id": 0}, (0, 0, b"", 0)),
    ({"last_stream_id": 3}, (3, 0, b"", 0)),
    ({"error_code": 5}, (0, 5, b"", 0)),
    ({"additional_data": b"bye"}, (0, 0, b"bye", 0)),
    ({"flags": []}, (0, 0, b"", 0)),
])
def test_keyword_arguments(kwargs, expected):
    assert fields(GoAwayFrame(**kwargs)) == expected


@pytest.mark.parametrize("stream_id", [-1, 1])
def test_nonzero_stream_id_is_rejected(stream_id):
    with pytest.raises(InvalidDataError) as exc:
        GoAwayFrame(stream_id=stream_id)
    assert str(exc.value) == f"Stream ID must be zero for GoAwayFrame with stream_id={stream_id}"


def test_flags_are_rejected():
    with pytest.raises(ValueError) as exc:
        GoAwayFrame(flags=["ACK"])
    assert str(exc.value) == "Unexpected flag: ACK. Valid flags are: set()"


def test_unknown_keyword_is_rejected():
    with pytest.raises(TypeError):
        GoAwayFrame(unknown=1)


@pytest.mark.parametrize("args, body", [
    ((), "last_stream_id=0, error_code=0, additional_data=b''"),
    ((0, 64, 32, b"a\x00"), "last_stream_id=64, error_code=32, additional_data=b'a\\x00'"),
])
def test_repr(args, body):
    assert repr(GoAwayFrame(*args)) == "GoAwayFrame(stream_id=0, flags=[]): " + body


@pytest.mark.parametrize("last_stream_id, expected", [
    (-1, "7fffffff"),
    (0, "00000000"),
    (1, "00000001"),
    (0x7FFFFFFE, "7ffffffe"),
    (0x7FFFFFFF, "7fffffff"),
    (0x80000000, "00000000"),
    (0x80000001, "00000001"),
    (0x100000002, "00000002"),
])
def test_serialize_masks_last_stream_id(last_stream_id, expected):
    frame = GoAwayFrame(last_stream_id=last_stream_id, error_code=5)
    assert frame.serialize_body() == bytes.fromhex(expected + "00000005")
    assert fields(frame) == (last_stream_id, 5, b"", 0)


@pytest.mark.parametrize("error_code, expected", [
    (0, "00000000"),
    (1, "00000001"),
    (0xFFFFFFFE, "fffffffe"),
    (0xFFFFFFFF, "ffffffff"),
])
def test_serialize_error_code(error_code, expected):
    frame = GoAwayFrame(last_stream_id=3, error_code=error_code)
    assert frame.serialize_body() == bytes.fromhex("00000003" + expected)


@pytest.mark.parametrize("error_code", [-1, 0x100000000])
def test_serialize_rejects_out_of_range_error_code(error_code):
    frame = GoAwayFrame(error_code=error_code)
    with pytest.raises(struct.error):
        frame.serialize_body()


def test_serialize_rejects_text_data():
    frame = GoAwayFrame(additional_data="bye")
    with pytest.raises(TypeError):
        frame.serialize_body()


def test_serialize_whole_frame_is_repeatable():
    frame = GoAwayFrame(0, 64, 32, b"hello")
    expected = bytes.fromhex("00000d 07 00 00000000 00000040 00000020") + b"hello"
    assert frame.serialize() == expected
    assert frame.serialize() == expected
    assert fields(frame) == (64, 32, b"hello", 13)


@pytest.mark.parametrize("length", [0, 1, 4, 7])
def test_parse_rejects_short_body_and_keeps_state(length):
    frame = GoAwayFrame(0, 3, 5, b"old")
    with pytest.raises(InvalidFrameError) as exc:
        frame.parse_body(memoryview(b"\xff" * length))
    assert str(exc.value) == "Invalid GOAWAY body."
    assert type(exc.value.__cause__) is struct.error
    assert fields(frame) == (3, 5, b"old", 0)


@pytest.mark.parametrize("initial, extra, expected_data, length", [
    (b"", b"", b"", 8),
    (b"old", b"", b"old", 8),
    (b"", b"x", b"x", 9),
    (b"old", b"x", b"x", 9),
    (b"old", b"hello", b"hello", 13),
])
def test_parse_replaces_additional_data_only_if_present(initial, extra, expected_data, length):
    frame = GoAwayFrame(0, 3, 5, initial)
    body = bytes.fromhex("01020304 05060708") + extra
    assert frame.parse_body(memoryview(body)) is None
    assert fields(frame) == (0x01020304, 0x05060708, expected_data, length)
    assert type(frame.additional_data) is bytes


def test_parse_keeps_high_bits():
    frame = GoAwayFrame()
    frame.parse_body(memoryview(bytes.fromhex("ffffffff fffffffe")))
    assert fields(frame) == (0xFFFFFFFF, 0xFFFFFFFE, b"", 8)


def test_parse_twice_overwrites_fields():
    frame = GoAwayFrame()
    frame.parse_body(memoryview(b"\x01" * 12))
    frame.parse_body(memoryview(b"\x00" * 9))
    assert fields(frame) == (0, 0, b"\x00", 9)


def test_parse_whole_frame_ignores_flags():
    header = bytes.fromhex("00000a 07 ff 00000000")
    frame, length = Frame.parse_frame_header(memoryview(header))
    assert type(frame) is GoAwayFrame
    assert length == 10
    assert frame.stream_id == 0
    assert set(frame.flags) == set()
    frame.parse_body(memoryview(bytes.fromhex("00000040 00000020") + b"hi"))
    assert fields(frame) == (64, 32, b"hi", 10)
