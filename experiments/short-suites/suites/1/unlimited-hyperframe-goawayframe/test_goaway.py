import struct

import pytest

from hyperframe.exceptions import InvalidDataError, InvalidFrameError
from hyperframe.frame import Frame, GoAwayFrame


def fields(frame):
    return frame.last_stream_id, frame.error_code, frame.additional_data


def body(last, code, extra=b""):
    return last.to_bytes(4, "big") + code.to_bytes(4, "big") + extra


def test_defaults():
    frame = GoAwayFrame()
    assert fields(frame) == (0, 0, b"")
    assert (frame.stream_id, frame.body_len, frame.type) == (0, 0, 7)
    assert frame.defined_flags == []
    assert set(frame.flags) == set()


def test_arguments():
    assert fields(GoAwayFrame(0, 1, 2, b"x")) == (1, 2, b"x")
    frame = GoAwayFrame(
        stream_id=0, last_stream_id=3, error_code=4, additional_data=b"y", flags=[]
    )
    assert fields(frame) == (3, 4, b"y")


@pytest.mark.parametrize("stream_id", [1, 2, 2**31 - 1])
def test_stream_must_be_zero(stream_id):
    with pytest.raises(InvalidDataError):
        GoAwayFrame(stream_id)
    with pytest.raises(InvalidDataError):
        Frame.parse_frame_header(b"\0\0\x08\x07\0" + stream_id.to_bytes(4, "big"))


@pytest.mark.parametrize("flag", ["ACK", "END_STREAM", "END_HEADERS", "PADDED"])
def test_flags_are_rejected(flag):
    with pytest.raises(ValueError):
        GoAwayFrame(flags=[flag])


def test_wire_flags_are_ignored():
    assert set(GoAwayFrame().parse_flags(0xFF)) == set()


def test_unknown_keyword():
    with pytest.raises(TypeError):
        GoAwayFrame(unknown=1)


def test_repr():
    assert repr(GoAwayFrame(0, 64, 32, b"hi\0")) == (
        "GoAwayFrame(stream_id=0, flags=[]): "
        "last_stream_id=64, error_code=32, additional_data=b'hi\\x00'"
    )


@pytest.mark.parametrize("last", [0, 1, 0x01020304, 2**31 - 1])
@pytest.mark.parametrize("code", [0, 0x05060708, 2**32 - 1])
@pytest.mark.parametrize(
    "extra", [b"", b"\0", b" x ", bytes(range(256)) * 257], ids=len
)
def test_wire_format(last, code, extra):
    payload = body(last, code, extra)
    header = len(payload).to_bytes(3, "big") + b"\x07" + bytes(5)
    frame = GoAwayFrame(0, last, code, extra)
    assert frame.serialize_body() == payload
    assert frame.serialize() == header + payload
    assert frame.body_len == len(payload)

    parsed, length = Frame.parse_frame_header(memoryview(header))
    assert type(parsed) is GoAwayFrame
    assert parsed.parse_body(memoryview(payload)) is None
    assert fields(parsed) == (last, code, extra)
    assert type(parsed.additional_data) is bytes
    assert parsed.body_len == length == len(payload)


@pytest.mark.parametrize(
    "last,sent", [(2**31, 0), (2**31 + 5, 5), (2**32 + 2, 2), (-1, 2**31 - 1)]
)
def test_serialize_masks_last_stream_id(last, sent):
    frame = GoAwayFrame(last_stream_id=last)
    assert frame.serialize_body() == body(sent, 0)
    assert frame.last_stream_id == last


@pytest.mark.parametrize("code", [-1, 2**32])
def test_error_code_out_of_range(code):
    with pytest.raises(struct.error):
        GoAwayFrame(error_code=code).serialize_body()


def test_serialize_uses_current_attributes():
    frame = GoAwayFrame()
    frame.serialize()
    frame.last_stream_id, frame.error_code, frame.additional_data = 1, 2, b"z"
    assert frame.serialize_body() == body(1, 2, b"z")


def test_parse_keeps_reserved_bit():
    frame = GoAwayFrame()
    frame.parse_body(memoryview(body(2**32 - 1, 0)))
    assert frame.last_stream_id == 2**32 - 1


@pytest.mark.parametrize("size", range(8))
def test_short_body(size):
    frame = GoAwayFrame(0, 1, 2, b"old")
    with pytest.raises(InvalidFrameError) as caught:
        frame.parse_body(memoryview(bytes(size)))
    assert str(caught.value) == "Invalid GOAWAY body."
    assert isinstance(caught.value.__cause__, struct.error)
    assert fields(frame) == (1, 2, b"old")
    assert frame.body_len == 0


@pytest.mark.parametrize("extra,expected", [(b"", b"old"), (b"n", b"n")])
def test_parse_replaces_additional_data_only_if_present(extra, expected):
    frame = GoAwayFrame(0, 1, 2, b"old")
    frame.body_len = 11
    frame.parse_body(memoryview(body(3, 4, extra)))
    assert fields(frame) == (3, 4, expected)
    assert frame.body_len == 8 + len(extra)


def test_parse_copies_buffer():
    buffer = bytearray(body(1, 2, b"abc"))
    frame = GoAwayFrame()
    frame.parse_body(memoryview(buffer))
    buffer[8:] = b"xyz"
    assert frame.additional_data == b"abc"
