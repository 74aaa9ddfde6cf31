import pytest

from hyperframe.frame import ExtensionFrame, Frame


def test_defaults():
    frame = ExtensionFrame(0xFA, 0)
    assert (frame.type, frame.stream_id, frame.flag_byte, frame.body) == (0xFA, 0, 0, b"")
    assert (frame.body_len, frame.stream_association) == (0, "either")
    assert frame.serialize() == bytes.fromhex("000000 fa 00 00000000")


def test_named_flags_are_forwarded_and_rejected():
    assert not ExtensionFrame(0xFA, 1, flags=[]).flags
    with pytest.raises(ValueError, match="END_STREAM"):
        ExtensionFrame(0xFA, 1, flags=["END_STREAM"])


@pytest.mark.parametrize("stream_id, wire", [(0x80000002, "00000002"), (2**32 - 1, "7fffffff")])
def test_serialize_masks_reserved_bit_and_does_not_recompute_length(stream_id, wire):
    frame = ExtensionFrame(0xFA, stream_id, 0x81, b"hi")
    assert frame.serialize() == bytes.fromhex("000000 fa 81" + wire) + b"hi"
    assert (frame.stream_id, frame.body_len) == (stream_id, 0)


def test_parsing_replaces_flags_and_copies_body():
    frame, buffer = ExtensionFrame(0xFA, 1, 0x0F, b"old"), bytearray(b"newer")
    assert frame.parse_flags(0xF0) is None
    frame.parse_body(memoryview(buffer))
    buffer[0] = 0
    assert (frame.flag_byte, frame.body, frame.body_len) == (0xF0, b"newer", 5)
    assert isinstance(frame.body, bytes) and not frame.flags
    frame.parse_body(memoryview(b""))
    assert (frame.body, frame.body_len) == (b"", 0)


@pytest.mark.parametrize("size", [0, 1, 255, 256, 0x010203, 0xFFFFFF])
def test_round_trip(size):
    header, body = size.to_bytes(3, "big") + bytes.fromhex("fe ff 01020304"), b"x" * size
    frame, length = Frame.parse_frame_header(memoryview(header))
    frame.parse_body(memoryview(body))
    assert isinstance(frame, ExtensionFrame) and frame.body_len == length == size
    wire = frame.serialize()
    assert (wire[:9], wire[9:]) == (header, body)


def test_length_wraps_at_24_bits():
    frame = ExtensionFrame(0xFA, 1)
    frame.body_len = 0x1000102
    assert frame.serialize()[:3] == b"\x00\x01\x02"


@pytest.mark.parametrize("body, shown", [
    (b"", "None"), (b"hi", "<hex:6869>"), (b"a" * 11, f"<hex:{'61' * 10}...>"),
])
def test_repr(body, shown):
    expected = f"ExtensionFrame(stream_id=3, flags=[]): type=250, flag_byte=17, body={shown}"
    assert repr(ExtensionFrame(type=250, stream_id=3, flag_byte=17, body=body)) == expected
