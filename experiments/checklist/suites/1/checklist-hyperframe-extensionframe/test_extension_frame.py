"""Behavioural tests for ExtensionFrame."""
import struct

import pytest

from hyperframe.exceptions import UnknownFrameError
from hyperframe.frame import ExtensionFrame, Frame


def state(frame):
    return frame.type, frame.stream_id, frame.flag_byte, frame.body, frame.body_len


def test_defaults():
    frame = ExtensionFrame(0xFA, 3)
    assert state(frame) == (0xFA, 3, 0, b"", 0)
    assert set(frame.flags) == set()
    assert frame.stream_association == "either"
    assert frame.serialize() == bytes.fromhex("000000 fa 00 00000003")


def test_positional_arguments():
    assert state(ExtensionFrame(0xFA, 3, 5, b"abc")) == (0xFA, 3, 5, b"abc", 0)


def test_keyword_arguments():
    frame = ExtensionFrame(type=0xFA, stream_id=3, flag_byte=5, body=b"abc", flags=[])
    assert state(frame) == (0xFA, 3, 5, b"abc", 0)
    assert set(frame.flags) == set()


@pytest.mark.parametrize("stream_id", [-1, 0, 1])
def test_accepts_any_stream_id(stream_id):
    assert state(ExtensionFrame(0xFA, stream_id)) == (0xFA, stream_id, 0, b"", 0)


def test_named_flags_are_rejected():
    with pytest.raises(ValueError) as info:
        ExtensionFrame(0xFA, 3, flags=["END_STREAM"])
    assert str(info.value) == "Unexpected flag: END_STREAM. Valid flags are: set()"


@pytest.mark.parametrize(
    "kwargs", [{"type": 0xFA}, {"stream_id": 3}, {"type": 0xFA, "stream_id": 3, "bogus": 1}],
)
def test_missing_or_unknown_arguments(kwargs):
    with pytest.raises(TypeError):
        ExtensionFrame(**kwargs)


@pytest.mark.parametrize(
    ("body", "shown"),
    [
        (b"", "None"),
        (b"\x00", "<hex:00>"),
        (b"012345678", "<hex:303132333435363738>"),
        (b"0123456789", "<hex:30313233343536373839>"),
        (b"0123456789a", "<hex:30313233343536373839...>"),
    ],
)
def test_repr(body, shown):
    assert repr(ExtensionFrame(250, 3, 17, body)) == (
        f"ExtensionFrame(stream_id=3, flags=[]): type=250, flag_byte=17, body={shown}"
    )


@pytest.mark.parametrize("flag_byte", [0, 1, 0x80, 0xFF])
def test_parse_flags_replaces_flag_byte(flag_byte):
    frame = ExtensionFrame(0xFA, 3, 0x55, b"abc")
    assert frame.parse_flags(flag_byte=flag_byte) is None
    assert state(frame) == (0xFA, 3, flag_byte, b"abc", 0)
    assert set(frame.flags) == set()


@pytest.mark.parametrize(("body", "length"), [(b"", 0), (b"x", 1), (b"\x00\xffab\x00", 5)])
def test_parse_body_replaces_body_and_length(body, length):
    frame = ExtensionFrame(0xFA, 3, 5)
    frame.parse_body(memoryview(b"previous"))
    assert frame.parse_body(data=memoryview(body)) is None
    assert state(frame) == (0xFA, 3, 5, body, length)
    assert type(frame.body) is bytes


def test_parse_body_copies_the_view():
    buffer = bytearray(b"abcde")
    frame = ExtensionFrame(0xFA, 3)
    frame.parse_body(memoryview(buffer)[1:4])
    buffer[2] = 0
    assert state(frame) == (0xFA, 3, 0, b"bcd", 3)


def test_parse_body_rejects_plain_bytes():
    frame = ExtensionFrame(0xFA, 3, 5, b"old")
    with pytest.raises(AttributeError):
        frame.parse_body(b"new")
    assert state(frame) == (0xFA, 3, 5, b"old", 0)


def test_serialize_does_not_recompute_length():
    frame = ExtensionFrame(0xFA, 3, 5, b"abc")
    assert frame.serialize() == bytes.fromhex("000000 fa 05 00000003") + b"abc"
    assert state(frame) == (0xFA, 3, 5, b"abc", 0)


@pytest.mark.parametrize(
    ("length", "encoded"),
    [
        (0, "000000"),
        (1, "000001"),
        (0xFE, "0000fe"),
        (0xFF, "0000ff"),
        (0x100, "000100"),
        (0x101, "000101"),
        (0xFFFF, "00ffff"),
        (0x10000, "010000"),
        (0x123456, "123456"),
        (0xFFFFFE, "fffffe"),
        (0xFFFFFF, "ffffff"),
        (0x1000000, "000000"),
        (0x1000001, "000001"),
    ],
)
def test_serialize_length_is_24_bits(length, encoded):
    frame = ExtensionFrame(0xFA, 3, 5)
    frame.body_len = length
    assert frame.serialize() == bytes.fromhex(encoded + "fa 05 00000003")


@pytest.mark.parametrize(
    ("stream_id", "encoded"),
    [
        (-1, "7fffffff"),
        (0, "00000000"),
        (1, "00000001"),
        (0x12345678, "12345678"),
        (0x7FFFFFFE, "7ffffffe"),
        (0x7FFFFFFF, "7fffffff"),
        (0x80000000, "00000000"),
        (0x80000001, "00000001"),
        (0x100000002, "00000002"),
    ],
)
def test_serialize_stream_id_is_31_bits(stream_id, encoded):
    frame = ExtensionFrame(0xFA, stream_id, 5)
    assert frame.serialize() == bytes.fromhex("000000 fa 05" + encoded)
    assert frame.stream_id == stream_id


@pytest.mark.parametrize("frame_type", [0, 1, 254, 255])
@pytest.mark.parametrize("flag_byte", [0, 1, 254, 255])
def test_serialize_type_and_flags(frame_type, flag_byte):
    frame = ExtensionFrame(frame_type, 3, flag_byte)
    assert frame.serialize() == bytes([0, 0, 0, frame_type, flag_byte, 0, 0, 0, 3])


@pytest.mark.parametrize(("frame_type", "flag_byte"), [(-1, 0), (256, 0), (0, -1), (0, 256)])
def test_serialize_rejects_out_of_range_bytes(frame_type, flag_byte):
    frame = ExtensionFrame(frame_type, 3, flag_byte)
    with pytest.raises(struct.error):
        frame.serialize()


def test_serialize_rejects_text_body():
    frame = ExtensionFrame(0xFA, 3, body="text")
    with pytest.raises(TypeError):
        frame.serialize()


def test_serialize_body_is_not_implemented():
    frame = ExtensionFrame(0xFA, 3)
    with pytest.raises(NotImplementedError):
        frame.serialize_body()


def test_round_trip():
    header = bytes.fromhex("000102 fa a5 01020304")
    body = b"abc" * 86
    frame, length = Frame.parse_frame_header(memoryview(header))
    assert type(frame) is ExtensionFrame
    assert length == 258
    assert state(frame) == (0xFA, 0x01020304, 0xA5, b"", 0)
    frame.parse_body(memoryview(body))
    assert state(frame) == (0xFA, 0x01020304, 0xA5, body, 258)
    assert frame.serialize() == header + body
    assert type(frame.serialize()) is bytes


def test_strict_parsing_rejects_extension_frames():
    header = bytes.fromhex("000102 fa a5 01020304")
    with pytest.raises(UnknownFrameError) as info:
        Frame.parse_frame_header(memoryview(header), strict=True)
    assert (info.value.frame_type, info.value.length) == (0xFA, 258)
