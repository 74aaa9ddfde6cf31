"""Behavioural tests for ExtensionFrame."""
import struct

import pytest

from hyperframe.frame import ExtensionFrame, Frame


def test_defaults():
    frame = ExtensionFrame(0xFA, 3)
    assert isinstance(frame, Frame)
    assert frame.type == 0xFA
    assert frame.stream_id == 3
    assert frame.flag_byte == 0
    assert frame.body == b""
    assert frame.body_len == 0
    assert set(frame.flags) == set()
    assert frame.serialize() == b"\x00\x00\x00\xfa\x00\x00\x00\x00\x03"


def test_positional_and_keyword_arguments():
    for frame in (
        ExtensionFrame(0xFA, 3, 0x42, b"abc"),
        ExtensionFrame(type=0xFA, stream_id=3, flag_byte=0x42, body=b"abc", flags=()),
    ):
        assert frame.type == 0xFA
        assert frame.stream_id == 3
        assert frame.flag_byte == 0x42
        assert frame.body == b"abc"


@pytest.mark.parametrize("stream_id", [0, 1, 0x7FFFFFFF])
def test_allowed_on_connection_or_stream(stream_id):
    frame = ExtensionFrame(0xFA, stream_id)
    assert frame.stream_id == stream_id
    assert frame.stream_association == "either"


def test_named_flags_are_rejected():
    with pytest.raises(ValueError, match="END_STREAM"):
        ExtensionFrame(0xFA, 1, flags=["END_STREAM"])


def test_unknown_keyword_is_rejected():
    with pytest.raises(TypeError):
        ExtensionFrame(0xFA, 1, unknown=1)


@pytest.mark.parametrize("flag_byte", [0, 1, 0x80, 0xFF])
def test_parse_flags_replaces_raw_byte(flag_byte):
    frame = ExtensionFrame(0xFA, 1, flag_byte=0x42)
    assert frame.parse_flags(flag_byte) is None
    assert frame.flag_byte == flag_byte
    assert set(frame.flags) == set()
    assert frame.serialize()[4] == flag_byte


@pytest.mark.parametrize("body", [b"", b"\x00", b"\x00hello\xff\x00"])
def test_parse_body_replaces_body_and_length(body):
    frame = ExtensionFrame(0xFA, 1)
    frame.parse_body(memoryview(b"previous"))
    assert frame.parse_body(memoryview(body)) is None
    assert isinstance(frame.body, bytes)
    assert frame.body == body
    assert frame.body_len == len(body)


def test_parse_body_copies_the_viewed_bytes():
    buffer = bytearray(b"abcdef")
    frame = ExtensionFrame(0xFA, 1)
    frame.parse_body(memoryview(buffer)[1:4])
    buffer[2] = 0
    assert frame.body == b"bcd"
    assert frame.body_len == 3


def test_constructor_body_does_not_set_serialized_length():
    frame = ExtensionFrame(0xFA, 3, 0x42, b"abc")
    assert frame.serialize() == b"\x00\x00\x00\xfa\x42\x00\x00\x00\x03abc"
    assert frame.body_len == 0


@pytest.mark.parametrize(
    "length", [1, 0xFF, 0x100, 0x101, 0xFFFF, 0x10000, 0x123456, 0xFFFFFF, 0x1000102],
)
def test_serialize_writes_low_24_bits_of_recorded_length(length):
    frame = ExtensionFrame(0xFA, 3, 0x42, b"abc")
    frame.body_len = length
    assert frame.serialize() == (
        length.to_bytes(4, "big")[1:] + b"\xfa\x42\x00\x00\x00\x03abc"
    )
    assert frame.body_len == length


@pytest.mark.parametrize(
    ("stream_id", "encoded"),
    [
        (0, b"\x00\x00\x00\x00"),
        (0x01020304, b"\x01\x02\x03\x04"),
        (0x7FFFFFFF, b"\x7f\xff\xff\xff"),
        (0x80000000, b"\x00\x00\x00\x00"),
        (0xFFFFFFFF, b"\x7f\xff\xff\xff"),
    ],
)
def test_serialize_writes_31_bit_stream_id(stream_id, encoded):
    frame = ExtensionFrame(0xFA, stream_id)
    assert frame.serialize() == b"\x00\x00\x00\xfa\x00" + encoded
    assert frame.stream_id == stream_id


@pytest.mark.parametrize(("type_", "flag_byte"), [(256, 0), (-1, 0), (0xFA, 256), (0xFA, -1)])
def test_serialize_rejects_values_outside_a_byte(type_, flag_byte):
    frame = ExtensionFrame(type_, 1, flag_byte)
    with pytest.raises(struct.error):
        frame.serialize()


@pytest.mark.parametrize("type_", [0x0B, 0xFF])
@pytest.mark.parametrize("length", [0, 5, 256, 65793])
def test_unknown_frame_round_trips(type_, length):
    body = b"x" * length
    header = length.to_bytes(3, "big") + bytes([type_, 0xA5]) + b"\x01\x02\x03\x04"
    frame, parsed_length = Frame.parse_frame_header(memoryview(header))
    frame.parse_body(memoryview(body))
    assert isinstance(frame, ExtensionFrame)
    assert (frame.type, frame.flag_byte, frame.stream_id) == (type_, 0xA5, 0x01020304)
    assert frame.body_len == parsed_length == length
    serialized = frame.serialize()
    assert isinstance(serialized, bytes)
    assert serialized[:9] == header
    assert serialized[9:] == body


@pytest.mark.parametrize(
    ("body", "shown"),
    [
        (b"", "None"),
        (b"\x00\xff", "<hex:00ff>"),
        (b"0123456789", "<hex:30313233343536373839>"),
        (b"0123456789a", "<hex:30313233343536373839...>"),
    ],
)
def test_repr(body, shown):
    assert repr(ExtensionFrame(250, 3, 66, body)) == (
        f"ExtensionFrame(stream_id=3, flags=[]): type=250, flag_byte=66, body={shown}"
    )
