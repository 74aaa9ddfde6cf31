"""ExtensionFrame carries unknown frame types through unchanged."""
import struct

import pytest

from hyperframe.exceptions import UnknownFrameError
from hyperframe.frame import ExtensionFrame, Frame


def header(length, type_, flags, stream_id):
    return length.to_bytes(3, "big") + bytes([type_, flags]) + stream_id.to_bytes(4, "big")


def fields(frame):
    return frame.type, frame.stream_id, frame.flag_byte, frame.body, frame.body_len


def test_defaults():
    frame = ExtensionFrame(0xFA, 3)
    assert isinstance(frame, Frame)
    assert fields(frame) == (0xFA, 3, 0, b"", 0)
    assert set(frame.flags) == set()
    assert frame.defined_flags == []
    assert frame.stream_association == "either"
    assert frame.serialize() == b"\x00\x00\x00\xfa\x00\x00\x00\x00\x03"


def test_positional_and_keyword_arguments():
    expected = (20, 3, 5, b"abc", 0)
    assert fields(ExtensionFrame(20, 3, 5, b"abc")) == expected
    assert fields(ExtensionFrame(type=20, stream_id=3, flag_byte=5, body=b"abc")) == expected


@pytest.mark.parametrize("kwargs", [{"type": 1}, {"stream_id": 1}, {"type": 1, "stream_id": 1, "other": 1}])
def test_bad_arguments(kwargs):
    with pytest.raises(TypeError):
        ExtensionFrame(**kwargs)


def test_no_named_flags():
    assert not ExtensionFrame(20, 1, flags=[]).flags
    with pytest.raises(ValueError, match="Unexpected flag: END_STREAM"):
        ExtensionFrame(20, 1, flags=["END_STREAM"])


def test_instances_are_independent():
    first, second = ExtensionFrame(20, 1, 2, b"a"), ExtensionFrame(21, 0)
    assert fields(first) == (20, 1, 2, b"a", 0)
    assert fields(second) == (21, 0, 0, b"", 0)
    assert ExtensionFrame.type is None


@pytest.mark.parametrize("flag_byte", [0, 1, 0x55, 0x80, 0xFF])
def test_parse_flags_replaces_byte(flag_byte):
    frame = ExtensionFrame(20, 1, 0xAA, b"x")
    assert frame.parse_flags(flag_byte) is None
    assert fields(frame) == (20, 1, flag_byte, b"x", 0)
    assert not frame.flags


@pytest.mark.parametrize("body", [b"", b"\x00", b" abc\x00\n", bytes(range(256))], ids=len)
def test_parse_body_replaces_body(body):
    frame = ExtensionFrame(20, 1, 0xFF)
    frame.parse_body(memoryview(b"previous"))
    assert frame.parse_body(memoryview(body)) is None
    assert fields(frame) == (20, 1, 0xFF, body, len(body))
    assert type(frame.body) is bytes


def test_parse_body_copies_only_the_view():
    buffer = bytearray(b"abcdef")
    frame = ExtensionFrame(20, 1)
    frame.parse_body(memoryview(buffer)[1:4])
    buffer[2] = 0
    assert (frame.body, frame.body_len) == (b"bcd", 3)


def test_body_len_counts_view_items():
    frame = ExtensionFrame(20, 1)
    frame.parse_body(memoryview(b"abcd").cast("H"))
    assert (frame.body, frame.body_len) == (b"abcd", 2)


def test_parse_body_needs_memoryview():
    frame = ExtensionFrame(20, 1, body=b"old")
    with pytest.raises(AttributeError):
        frame.parse_body(b"new")
    assert fields(frame) == (20, 1, 0, b"old", 0)


def test_serialize_does_not_recompute_length():
    frame = ExtensionFrame(20, 1, 2, b"abc")
    assert frame.serialize() == header(0, 20, 2, 1) + b"abc"
    assert frame.body_len == 0


@pytest.mark.parametrize(
    "length", [1, 255, 256, 257, 0xFFFF, 0x10000, 0x123456, 0xFFFFFF, 0x1000000, 0x1000102]
)
def test_length_field_is_24_bits(length):
    frame = ExtensionFrame(20, 1, 2, b"x")
    frame.body_len = length
    assert frame.serialize() == header(length % 2**24, 20, 2, 1) + b"x"
    assert frame.body_len == length


@pytest.mark.parametrize(
    "stream_id, wire",
    [(0, 0), (0x12345678, 0x12345678), (2**31 - 1, 2**31 - 1), (2**31, 0), (2**32 + 5, 5), (-1, 2**31 - 1)],
)
def test_stream_id_is_31_bits(stream_id, wire):
    frame = ExtensionFrame(20, stream_id)
    assert frame.serialize() == header(0, 20, 0, wire)
    assert frame.stream_id == stream_id


def test_every_type_and_flag_byte():
    for byte in range(256):
        assert ExtensionFrame(byte, 1, 255 - byte).serialize() == header(0, byte, 255 - byte, 1)


@pytest.mark.parametrize("type_, flags", [(256, 0), (-1, 0), (20, 256), (20, -1)])
def test_out_of_range_bytes_fail_on_serialize(type_, flags):
    frame = ExtensionFrame(type_, 1, flags)
    with pytest.raises(struct.error):
        frame.serialize()


def test_serialize_uses_current_attributes():
    frame = ExtensionFrame(20, 1)
    frame.serialize()
    frame.type, frame.stream_id, frame.flag_byte, frame.body, frame.body_len = 30, 4, 9, b"hi", 2
    assert frame.serialize() == frame.serialize() == header(2, 30, 9, 4) + b"hi"


def test_serialize_body_is_not_implemented():
    with pytest.raises(NotImplementedError):
        ExtensionFrame(20, 1).serialize_body()


@pytest.mark.parametrize("type_, flags, stream_id", [(0x0B, 0, 0), (0xFF, 0xA5, 0x01020304)])
@pytest.mark.parametrize("length", [0, 1, 256, 16385, 70000])
def test_round_trip(type_, flags, stream_id, length):
    body = bytes(i % 251 for i in range(length))
    head = header(length, type_, flags, stream_id)
    frame, parsed_length = Frame.parse_frame_header(memoryview(head))
    assert type(frame) is ExtensionFrame
    assert parsed_length == length
    frame.parse_body(memoryview(body))
    assert fields(frame) == (type_, stream_id, flags, body, length)
    assert type(frame.serialize()) is bytes
    assert frame.serialize() == head + body


def test_strict_parsing_refuses_extensions():
    with pytest.raises(UnknownFrameError):
        Frame.parse_frame_header(memoryview(ExtensionFrame(0xFF, 1).serialize()), strict=True)


@pytest.mark.parametrize(
    "body, shown",
    [
        (b"", "None"),
        (None, "None"),
        (b"\x00\xff", "<hex:00ff>"),
        (b"0123456789", "<hex:30313233343536373839>"),
        (b"0123456789a", "<hex:30313233343536373839...>"),
    ],
)
def test_repr(body, shown):
    assert repr(ExtensionFrame(255, 3, 42, body)) == (
        f"ExtensionFrame(stream_id=3, flags=[]): type=255, flag_byte=42, body={shown}"
    )


def test_explain(capsys):
    _, length = Frame.explain(memoryview(header(2, 20, 16, 0) + b"hi trailing"))
    assert length == 2
    assert capsys.readouterr().out == (
        "ExtensionFrame(stream_id=0, flags=[]): type=20, flag_byte=16, body=<hex:6869>\n"
    )
