"""Behavioural tests for GoAwayFrame."""
import struct

import pytest

from hyperframe.exceptions import InvalidDataError, InvalidFrameError
from hyperframe.frame import Frame, GoAwayFrame

# (last_stream_id, error_code, additional_data), and the matching wire body.
BODIES = [
    ((0, 0, b""), b"\x00" * 8),
    ((1, 2, b"x"), b"\x00\x00\x00\x01\x00\x00\x00\x02x"),
    ((0x01020304, 0x05060708, b"hello"), b"\x01\x02\x03\x04\x05\x06\x07\x08hello"),
    ((0x7FFFFFFF, 0xFFFFFFFF, b""), b"\x7f" + b"\xff" * 7),
    ((0, 0, b"\x00\xff\x00"), b"\x00" * 8 + b"\x00\xff\x00"),
]


def fields(frame):
    return frame.last_stream_id, frame.error_code, frame.additional_data


class TestConstruction:
    def test_defaults(self):
        frame = GoAwayFrame()
        assert fields(frame) == (0, 0, b"")
        assert frame.stream_id == 0
        assert frame.body_len == 0
        assert set(frame.flags) == set()

    def test_positional_arguments(self):
        assert fields(GoAwayFrame(0, 3, 5, b"bye")) == (3, 5, b"bye")

    def test_keyword_arguments(self):
        frame = GoAwayFrame(
            stream_id=0, last_stream_id=3, error_code=5, additional_data=b"bye", flags=[],
        )
        assert fields(frame) == (3, 5, b"bye")

    @pytest.mark.parametrize("stream_id", [1, 2, 0x7FFFFFFF])
    def test_nonzero_stream_is_rejected(self, stream_id):
        with pytest.raises(InvalidDataError):
            GoAwayFrame(stream_id)

    def test_flags_are_rejected(self):
        with pytest.raises(ValueError, match="Unexpected flag: ACK"):
            GoAwayFrame(flags=["ACK"])

    def test_unknown_keyword_is_rejected(self):
        with pytest.raises(TypeError):
            GoAwayFrame(unknown=1)


class TestRepr:
    def test_defaults(self):
        assert repr(GoAwayFrame()) == (
            "GoAwayFrame(stream_id=0, flags=[]): "
            "last_stream_id=0, error_code=0, additional_data=b''"
        )

    def test_populated(self):
        assert repr(GoAwayFrame(0, 64, 32, b"hello")) == (
            "GoAwayFrame(stream_id=0, flags=[]): "
            "last_stream_id=64, error_code=32, additional_data=b'hello'"
        )


class TestSerialize:
    @pytest.mark.parametrize(("values", "body"), BODIES)
    def test_body(self, values, body):
        assert GoAwayFrame(0, *values).serialize_body() == body

    def test_whole_frame_uses_current_attributes(self):
        frame = GoAwayFrame()
        frame.last_stream_id = 64
        frame.error_code = 32
        frame.additional_data = b"hello"
        assert frame.serialize() == (
            b"\x00\x00\x0d\x07\x00\x00\x00\x00\x00"
            b"\x00\x00\x00\x40\x00\x00\x00\x20hello"
        )
        assert frame.body_len == 13

    @pytest.mark.parametrize(("last_stream_id", "expected"), [
        (0x80000000, b"\x00\x00\x00\x00"),
        (0x80000005, b"\x00\x00\x00\x05"),
        (0xFFFFFFFF, b"\x7f\xff\xff\xff"),
        (0x100000001, b"\x00\x00\x00\x01"),
    ])
    def test_last_stream_id_is_masked_on_the_wire_only(self, last_stream_id, expected):
        frame = GoAwayFrame(last_stream_id=last_stream_id)
        assert frame.serialize_body() == expected + b"\x00" * 4
        assert frame.last_stream_id == last_stream_id

    @pytest.mark.parametrize("error_code", [-1, 2 ** 32])
    def test_out_of_range_error_code(self, error_code):
        frame = GoAwayFrame(error_code=error_code)
        with pytest.raises(struct.error):
            frame.serialize_body()


class TestParse:
    @pytest.mark.parametrize(("values", "body"), BODIES)
    def test_body(self, values, body):
        frame = GoAwayFrame(last_stream_id=99, error_code=98)
        frame.parse_body(memoryview(body))
        assert fields(frame) == values
        assert isinstance(frame.additional_data, bytes)
        assert frame.body_len == len(body)

    def test_reserved_bit_is_kept(self):
        frame = GoAwayFrame()
        frame.parse_body(memoryview(b"\x80\x00\x00\x01\x00\x00\x00\x02"))
        assert fields(frame) == (0x80000001, 2, b"")

    @pytest.mark.parametrize(("extra", "expected"), [(b"", b"old"), (b"n", b"n")])
    def test_additional_data_is_replaced_only_when_present(self, extra, expected):
        frame = GoAwayFrame(additional_data=b"old")
        frame.parse_body(memoryview(b"\x00" * 8 + extra))
        assert frame.additional_data == expected

    @pytest.mark.parametrize("length", range(8))
    def test_short_body_is_rejected_without_changing_frame(self, length):
        frame = GoAwayFrame(0, 3, 5, b"old")
        with pytest.raises(InvalidFrameError) as excinfo:
            frame.parse_body(memoryview(b"\x01" * length))
        assert str(excinfo.value) == "Invalid GOAWAY body."
        assert isinstance(excinfo.value.__cause__, struct.error)
        assert fields(frame) == (3, 5, b"old")
        assert frame.body_len == 0

    def test_header_selects_goaway_and_ignores_flag_bits(self):
        frame, length = Frame.parse_frame_header(
            memoryview(b"\x00\x00\x08\x07\xff\x00\x00\x00\x00"),
        )
        assert isinstance(frame, GoAwayFrame)
        assert length == 8
        assert set(frame.flags) == set()

    def test_round_trip_with_long_additional_data(self):
        extra = bytes(range(256)) * 2
        wire = memoryview(GoAwayFrame(0, 101, 11, extra).serialize())
        frame, length = Frame.parse_frame_header(wire[:9])
        frame.parse_body(wire[9:])
        assert fields(frame) == (101, 11, extra)
        assert length == frame.body_len == 520
