# Model-written faults and witnesses. docs/benchmark.md says how they were admitted.
format: 1
generated:
  by: folder faults/{target}
  asked: b26f2db25021f877
  code:
  - src/hyperframe/frame.py::ExtensionFrame
  - src/hyperframe/frame.py::Frame
  - src/hyperframe/frame.py::GoAwayFrame
  - src/hyperframe/frame.py::PingFrame
  seed: 1
  exclude:
  - logging
  - messages
  left_out:
    src/hyperframe/frame.py::ExtensionFrame: 0
    src/hyperframe/frame.py::Frame: 0
    src/hyperframe/frame.py::GoAwayFrame: 0
    src/hyperframe/frame.py::PingFrame: 0
  targets:
    src/hyperframe/frame.py::ExtensionFrame:
      src/hyperframe/frame.py: 9bfcb1196ad50b47
    src/hyperframe/frame.py::Frame:
      src/hyperframe/frame.py: c47bb237931f988d
    src/hyperframe/frame.py::GoAwayFrame:
      src/hyperframe/frame.py: d4c5e5b41de56a4d
    src/hyperframe/frame.py::PingFrame:
      src/hyperframe/frame.py: c2b4eb575fd4de76
  skipped: []
mutants:
- id: shared-flags-aa490a2f24
  file: src/hyperframe/frame.py
  line: 63
  column: 21
  find: "Flags(self.defined_flags)"
  replace: "flags if isinstance(flags, Flags) and set(flags) <= {f.name for f in self.defined_flags} else Flags(self.defined_flags)"
  operator: writer
  anchor: 634800b4cb75
  source: writer
  why: A frame built from another frame's flags shares them.
  witness: |
    from hyperframe.frame import DataFrame, Frame


    def test_it():
        a = DataFrame(1, flags=["PADDED"])
        b = DataFrame(3, flags=a.flags)
        b.flags.add("END_STREAM")
        assert set(a.flags) == {"PADDED"}
  held: 8f77f478a4
- id: flags-consumed-twice-d124240432
  file: src/hyperframe/frame.py
  line: 68
  column: 8
  find: "for flag in flags:\n            self.flags.add(flag)"
  replace: "if any(flags):\n            for flag in flags:\n                self.flags.add(flag)"
  operator: writer
  anchor: 5f7047c9b016
  source: writer
  why: The first flag is lost when flags is a one-shot iterator.
  witness: |
    from hyperframe.frame import DataFrame, Frame


    def test_it():
        assert set(DataFrame(1, flags=iter(["END_STREAM"])).flags) == {"END_STREAM"}
  held: 638058b15b
- id: long-header-accepted-bc1b02215f
  file: src/hyperframe/frame.py
  line: 126
  column: 34
  find: ".unpack(header)"
  replace: ".unpack_from(header)"
  operator: writer
  anchor: 30b19ef3aea4
  source: writer
  why: A header longer than nine bytes is accepted.
  witness: |
    import pytest
    from hyperframe.frame import DataFrame, Frame


    def test_it():
        from hyperframe.exceptions import InvalidFrameError
        with pytest.raises(InvalidFrameError):
            Frame.parse_frame_header(memoryview(bytes.fromhex("00000000000000000100")))
  held: f5375bb02a
- id: parse-length-16bit-15d8088e08
  file: src/hyperframe/frame.py
  line: 132
  column: 17
  find: "(fields[0] << 8)"
  replace: "((fields[0] & 0xFF) << 8)"
  operator: writer
  anchor: 4877c8886706
  source: writer
  why: Parsed lengths of 64 KiB or more lose their top byte.
  witness: |
    from hyperframe.frame import DataFrame, Frame


    def test_it():
        header = memoryview(bytes.fromhex("010203000000000001"))
        assert Frame.parse_frame_header(header)[1] == 0x010203
  held: 625456474c
- id: strict-error-length-75e3449d5e
  file: src/hyperframe/frame.py
  line: 141
  column: 39
  find: "(typ_e, length)"
  replace: "(typ_e, fields[1])"
  operator: writer
  anchor: e460ad3051b6
  source: writer
  why: In strict mode the error gives only the low byte of the length of an unknown frame.
  witness: |
    import pytest
    from hyperframe.frame import DataFrame, Frame


    def test_it():
        from hyperframe.exceptions import UnknownFrameError
        with pytest.raises(UnknownFrameError) as e:
            Frame.parse_frame_header(memoryview(bytes.fromhex("000102f00000000001")), strict=True)
        assert e.value.length == 258
  held: b44d33d58a
- id: extension-reserved-bit-406a6543fa
  file: src/hyperframe/frame.py
  line: 142
  column: 47
  find: "stream_id=stream_id)"
  replace: "stream_id=fields[4])"
  operator: writer
  anchor: cfb42de36963
  source: writer
  why: The reserved bit stays in the stream id of a frame of unknown type.
  witness: |
    from hyperframe.frame import DataFrame, Frame


    def test_it():
        f, _ = Frame.parse_frame_header(memoryview(bytes.fromhex("000000f00080000001")))
        assert f.stream_id == 1
  held: 6d44cadfff
- id: extension-flags-lost-b69bb5da9f
  file: src/hyperframe/frame.py
  line: 144
  column: 8
  find: "frame.parse_flags(flags)"
  replace: "if frame.defined_flags:\n            frame.parse_flags(flags)"
  operator: writer
  anchor: 6415eeca2078
  source: writer
  why: The flag byte of a frame of unknown type is dropped.
  witness: |
    from hyperframe.frame import DataFrame, Frame


    def test_it():
        f, _ = Frame.parse_frame_header(memoryview(bytes.fromhex("000000f0a500000001")))
        assert f.flag_byte == 0xA5
  held: f60cbc5208
- id: stale-body-len-82b3e06d69
  file: src/hyperframe/frame.py
  line: 160
  column: 24
  find: "len(body)"
  replace: "self.body_len or len(body)"
  operator: writer
  anchor: 262b059b97a2
  source: writer
  why: The old length is kept when a frame is changed and serialized again.
  witness: |
    from hyperframe.frame import DataFrame, Frame


    def test_it():
        f = DataFrame(1, b"a")
        f.serialize()
        f.data = b"abc"
        assert f.serialize()[:3] == bytes([0, 0, 3])
  held: 770c893fcc
- id: serialize-length-16bit-00535a3391
  file: src/hyperframe/frame.py
  line: 171
  column: 33
  find: "& 0xFFFF,"
  replace: "& 0xFF,"
  operator: writer
  anchor: b46bf184ae23
  source: writer
  why: Bodies of 64 KiB or more are serialized with a truncated length.
  witness: |
    from hyperframe.frame import DataFrame, Frame


    def test_it():
        assert DataFrame(1, b"x" * 0x010203).serialize()[:3] == bytes([1, 2, 3])
  held: 275601239b
- id: reserved-bit-sent-4239c5ef27
  file: src/hyperframe/frame.py
  line: 175
  column: 12
  find: "self.stream_id & 0x7FFFFFFF"
  replace: "self.stream_id & 0xFFFFFFFF"
  operator: writer
  anchor: 629a157ecc96
  source: writer
  why: The reserved bit of a stream id is written to the wire.
  witness: |
    from hyperframe.frame import DataFrame, Frame


    def test_it():
        assert DataFrame(0x80000001).serialize()[5:9] == bytes([0, 0, 0, 1])
  held: e9c5657c1f
- id: flags-iterator-consumed-14a942c564
  file: src/hyperframe/frame.py
  line: 559
  column: 8
  find: "super().__init__(stream_id, **kwargs)"
  replace: "if not any(kwargs.get(\"flags\", ())):\n            kwargs.pop(\"flags\", None)\n        super().__init__(stream_id, **kwargs)"
  operator: writer
  anchor: 0d3678e236b5
  source: writer
  why: Flags given as a one-shot iterable are consumed by an emptiness check, and ACK is lost.
  witness: |
    from hyperframe.frame import PingFrame


    def test_witness():
        assert 'ACK' in PingFrame(flags=iter(['ACK'])).flags
  held: caff7de3b7
- id: overlong-zeros-accepted-6b62c3ac60
  file: src/hyperframe/frame.py
  line: 568
  column: 11
  find: "len(self.opaque_data) > 8"
  replace: "len(self.opaque_data.rstrip(b\"\\x00\")) > 8"
  operator: writer
  anchor: e06aa378b7cb
  source: writer
  why: An overlong payload whose excess is zero bytes is serialised as an illegal frame.
  witness: |
    import pytest
    from hyperframe.exceptions import InvalidFrameError
    from hyperframe.frame import PingFrame


    def test_witness():
        with pytest.raises(InvalidFrameError):
            PingFrame(opaque_data=b'abcdefgh\0').serialize()
  held: a1db7bc7c9
- id: serialize-stores-padding-047e7d2305
  file: src/hyperframe/frame.py
  line: 572
  column: 8
  find: "data = self.opaque_data\n        data += b\"\\x00\" * (8 - len(self.opaque_data))\n        return data"
  replace: "self.opaque_data += b\"\\x00\" * (8 - len(self.opaque_data))\n        return self.opaque_data"
  operator: writer
  anchor: 4dcaf94723b0
  source: writer
  why: Serialising a short payload leaves the padding in opaque_data.
  witness: |
    from hyperframe.frame import PingFrame


    def test_witness():
        f = PingFrame(opaque_data=b'ab')
        f.serialize()
        assert f.opaque_data == b'ab'
  held: 6754c848d6
- id: cached-body-5d1214f467
  file: src/hyperframe/frame.py
  line: 572
  column: 8
  find: "data = self.opaque_data\n        data += b\"\\x00\" * (8 - len(self.opaque_data))\n        return data"
  replace: "if not hasattr(self, \"_body\"):\n            self._body = self.opaque_data + b\"\\x00\" * (8 - len(self.opaque_data))\n        return self._body"
  operator: writer
  anchor: 4dcaf94723b0
  source: writer
  why: The body is cached, so a payload changed after serialising is not sent.
  witness: |
    from hyperframe.frame import PingFrame


    def test_witness():
        f = PingFrame(opaque_data=b'abcdefgh')
        f.serialize()
        f.opaque_data = b'12345678'
        assert f.serialize()[9:] == b'12345678'
  held: 944adc8ca2
- id: leading-zeros-shifted-e2b00fc59a
  file: src/hyperframe/frame.py
  line: 572
  column: 8
  find: "data = self.opaque_data\n        data += b\"\\x00\" * (8 - len(self.opaque_data))\n        return data"
  replace: "return bytes(self.opaque_data).strip(b\"\\x00\").ljust(8, b\"\\x00\")"
  operator: writer
  anchor: 4dcaf94723b0
  source: writer
  why: Re-padding strips leading zeros too, so a big-endian counter is shifted on the wire.
  witness: |
    from hyperframe.frame import PingFrame


    def test_witness():
        payload = (5).to_bytes(8, 'big')
        assert PingFrame(opaque_data=payload).serialize()[9:] == payload
  held: be87132e81
- id: failed-parse-overwrites-07fac3f55d
  file: src/hyperframe/frame.py
  line: 577
  column: 8
  find: "if len(data) != 8:"
  replace: "self.opaque_data = bytes(data)\n        if len(self.opaque_data) != 8:"
  operator: writer
  anchor: fb6f8fb6fb84
  source: writer
  why: A rejected body still replaces the frame's payload.
  witness: |
    import pytest
    from hyperframe.exceptions import InvalidFrameError
    from hyperframe.frame import PingFrame


    def test_witness():
        f = PingFrame(opaque_data=b'abcdefgh')
        with pytest.raises(InvalidFrameError):
            f.parse_body(memoryview(b'xyz'))
        assert f.opaque_data == b'abcdefgh'
  held: 8dda564e5a
- id: multiple-of-eight-accepted-05b9b1a823
  file: src/hyperframe/frame.py
  line: 577
  column: 11
  find: "len(data) != 8"
  replace: "not data or len(data) % 8"
  operator: writer
  anchor: fb6f8fb6fb84
  source: writer
  why: A body of 16, 24, ... bytes is accepted.
  witness: |
    import pytest
    from hyperframe.exceptions import InvalidFrameError
    from hyperframe.frame import PingFrame


    def test_witness():
        with pytest.raises(InvalidFrameError):
            PingFrame().parse_body(memoryview(b'abcdefgh' * 2))
  held: 068643116a
- id: parse-aliases-buffer-44ed03588b
  file: src/hyperframe/frame.py
  line: 581
  column: 27
  find: "data.tobytes()"
  replace: "data.obj if len(data.obj) == 8 else data.tobytes()"
  operator: writer
  anchor: 8853661cd8b4
  source: writer
  why: A view over a whole mutable buffer is not copied, so reusing the buffer changes the frame.
  witness: |
    from hyperframe.frame import PingFrame


    def test_witness():
        buffer = bytearray(b'abcdefgh')
        f = PingFrame()
        f.parse_body(memoryview(buffer))
        buffer[:] = b'12345678'
        assert f.opaque_data == b'abcdefgh'
  held: 94d66884e6
- id: parse-strips-zeros-8d44de18c6
  file: src/hyperframe/frame.py
  line: 581
  column: 27
  find: "data.tobytes()"
  replace: "data.tobytes().rstrip(b\"\\x00\")"
  operator: writer
  anchor: 8853661cd8b4
  source: writer
  why: Trailing zero bytes of a received payload are taken for padding and dropped.
  witness: |
    from hyperframe.frame import PingFrame


    def test_witness():
        f = PingFrame()
        f.parse_body(memoryview(b'abcdefg\0'))
        assert f.opaque_data == b'abcdefg\0'
  held: e92c770add
- id: body-len-accumulates-4c33b3a8f4
  file: src/hyperframe/frame.py
  line: 582
  column: 8
  find: "self.body_len = 8"
  replace: "self.body_len += 8"
  operator: writer
  anchor: 54ceae5bfb9d
  source: writer
  why: body_len is wrong when a frame parses a body after an earlier parse or serialise.
  witness: |
    from hyperframe.frame import PingFrame


    def test_witness():
        f = PingFrame()
        f.serialize()
        f.parse_body(memoryview(b'abcdefgh'))
        assert f.body_len == 8
  held: 57ce35ad54
- id: flags-not-forwarded-32d1b26250
  file: src/hyperframe/frame.py
  line: 607
  column: 24
  find: "(stream_id, **kwargs)"
  replace: "(stream_id)"
  operator: writer
  anchor: cd83dc42078c
  source: writer
  why: Flags given to the constructor are ignored, so undefined flags are no longer rejected.
  witness: |
    import pytest
    from hyperframe.frame import GoAwayFrame


    def test_witness():
        with pytest.raises(ValueError):
            GoAwayFrame(flags=['END_STREAM'])
  held: 0d2302801a
- id: reserved-bit-clamped-40bcd8dd06
  file: src/hyperframe/frame.py
  line: 623
  column: 12
  find: "self.last_stream_id & 0x7FFFFFFF"
  replace: "min(self.last_stream_id, 0x7FFFFFFF) & 0x7FFFFFFF"
  operator: writer
  anchor: 487283379fe5
  source: writer
  why: A last stream ID with the reserved bit set is clamped to the maximum instead of having the bit cleared.
  witness: |
    from hyperframe.frame import GoAwayFrame


    def test_witness():
        f = GoAwayFrame(last_stream_id=0x80000005)
        assert f.serialize_body()[:4] == bytes([0, 0, 0, 5])
  held: 29ab34707c
- id: error-code-masked-278742ed63
  file: src/hyperframe/frame.py
  line: 624
  column: 0
  find: "            self.error_code,\n"
  replace: "            self.error_code & 0x7FFFFFFF,\n"
  operator: writer
  anchor: a5058328bdc9
  source: writer
  why: The top bit of a 32-bit error code is lost on serialization.
  witness: |
    from hyperframe.frame import GoAwayFrame


    def test_witness():
        f = GoAwayFrame(error_code=0x80000001)
        assert f.serialize_body()[4:] == bytes([128, 0, 0, 1])
  held: f2f88f2792
- id: large-debug-truncated-dc70737e78
  file: src/hyperframe/frame.py
  line: 626
  column: 8
  find: "data += self.additional_data"
  replace: "data += self.additional_data[:FRAME_MAX_LEN - 8]"
  operator: writer
  anchor: a06faa204132
  source: writer
  why: Additional data beyond the initial maximum frame size is silently cut off on serialization.
  witness: |
    from hyperframe.frame import GoAwayFrame


    def test_witness():
        f = GoAwayFrame(additional_data=b'x' * 20000)
        assert len(f.serialize_body()) == 20008
  held: 2741bbae88
- id: failed-parse-sets-length-a65e9a2a4e
  file: src/hyperframe/frame.py
  line: 631
  column: 0
  find: "        try:\n            self.last_stream_id,"
  replace: "        self.body_len = len(data)\n        try:\n            self.last_stream_id,"
  operator: writer
  anchor: a9265d3dc057
  source: writer
  why: A rejected short body still overwrites body_len.
  witness: |
    import pytest
    from hyperframe.frame import GoAwayFrame


    def test_witness():
        from hyperframe.exceptions import InvalidFrameError
        f = GoAwayFrame()
        f.parse_body(memoryview(bytes(8)))
        with pytest.raises(InvalidFrameError):
            f.parse_body(memoryview(bytes(3)))
        assert f.body_len == 8
  held: 424c7dd314
- id: empty-body-accepted-9b1bfb3b09
  file: src/hyperframe/frame.py
  line: 631
  column: 0
  find: "        try:\n            self.last_stream_id,"
  replace: "        if not data:\n            return\n\n        try:\n            self.last_stream_id,"
  operator: writer
  anchor: a9265d3dc057
  source: writer
  why: An empty body is accepted as a clean GOAWAY, while other short bodies are still rejected.
  witness: |
    import pytest
    from hyperframe.frame import GoAwayFrame


    def test_witness():
        from hyperframe.exceptions import InvalidFrameError
        with pytest.raises(InvalidFrameError):
            GoAwayFrame().parse_body(memoryview(b''))
  held: cb1a853192
- id: error-code-signed-4bf18c87b9
  file: src/hyperframe/frame.py
  line: 632
  column: 51
  find: "_STRUCT_LL.unpack(\n"
  replace: "struct.unpack(\n                \">Ll\",\n"
  operator: writer
  anchor: d83536ceb44b
  source: writer
  why: An error code with its top bit set is parsed as negative.
  witness: |
    from hyperframe.frame import GoAwayFrame


    def test_witness():
        f = GoAwayFrame()
        f.parse_body(memoryview(bytes(4) + b'\xff' * 4))
        assert f.error_code == 0xFFFFFFFF
  held: 70c7916032
- id: one-byte-debug-lost-ede7b9690b
  file: src/hyperframe/frame.py
  line: 641
  column: 11
  find: "len(data) > 8"
  replace: "len(data) > 9"
  operator: writer
  anchor: 376b5847d418
  source: writer
  why: Additional data of exactly one byte is dropped when parsing.
  witness: |
    from hyperframe.frame import GoAwayFrame


    def test_witness():
        f = GoAwayFrame()
        f.parse_body(memoryview(bytes(8) + b'x'))
        assert f.additional_data == b'x'
  held: e9ef242e80
- id: debug-data-accumulates-2b89b410ab
  file: src/hyperframe/frame.py
  line: 642
  column: 12
  find: "self.additional_data = data[8:]"
  replace: "self.additional_data += data[8:]"
  operator: writer
  anchor: 1d54c7b38bf5
  source: writer
  why: Parsing into a frame that already has additional data appends instead of replacing.
  witness: |
    from hyperframe.frame import GoAwayFrame


    def test_witness():
        f = GoAwayFrame()
        f.parse_body(memoryview(bytes(8) + b'one'))
        f.parse_body(memoryview(bytes(8) + b'two'))
        assert f.additional_data == b'two'
  held: b078acb319
- id: trailing-nul-stripped-7c9f462cb6
  file: src/hyperframe/frame.py
  line: 642
  column: 35
  find: "data[8:].tobytes()"
  replace: "data[8:].tobytes().rstrip(b\"\\x00\")"
  operator: writer
  anchor: 1d54c7b38bf5
  source: writer
  why: Opaque additional data that ends in NUL bytes loses them when parsed.
  witness: |
    from hyperframe.frame import GoAwayFrame


    def test_witness():
        f = GoAwayFrame()
        f.parse_body(memoryview(bytes(8) + b'ab\0\0'))
        assert f.additional_data == b'ab\0\0'
  held: f23148790b
- id: kwargs-dropped-6314ec6fa2
  file: src/hyperframe/frame.py
  line: 873
  column: 24
  find: "(stream_id, **kwargs)"
  replace: "(stream_id)"
  operator: writer
  anchor: af458cb02e57
  source: writer
  why: The flags keyword is not passed on, so unknown named flags are silently ignored rather than rejected.
  witness: |
    import pytest
    from hyperframe.frame import ExtensionFrame, Frame


    def test_kwargs_dropped():
        with pytest.raises(ValueError):
            ExtensionFrame(0xFA, 1, flags=["END_STREAM"])
  held: 3bd34cbdd7
- id: type-shared-3be5e2fa2c
  file: src/hyperframe/frame.py
  line: 874
  column: 8
  find: "self.type = type"
  replace: "self.__class__.type = type"
  operator: writer
  anchor: 575983d4a464
  source: writer
  why: The type is stored on the class, so making a second frame changes the type of the first.
  witness: |
    import pytest
    from hyperframe.frame import ExtensionFrame, Frame


    def test_type_shared():
        f = ExtensionFrame(0xFA, 1)
        ExtensionFrame(0xFB, 1)
        assert f.serialize()[3] == 0xFA
  held: 5217d681f7
- id: flags-accumulate-f70b8592e4
  file: src/hyperframe/frame.py
  line: 884
  column: 8
  find: "\"\"\"\n        self.flag_byte = flag_byte"
  replace: "\"\"\"\n        self.flag_byte |= flag_byte"
  operator: writer
  anchor: 801f84948417
  source: writer
  why: parse_flags merges with an earlier flag byte instead of replacing it.
  witness: |
    import pytest
    from hyperframe.frame import ExtensionFrame, Frame


    def test_flags_accumulate():
        f = ExtensionFrame(0xFA, 1, flag_byte=1)
        f.parse_flags(4)
        assert f.flag_byte == 4
  held: 26fb3d21ed
- id: empty-keeps-body-ee4702262e
  file: src/hyperframe/frame.py
  line: 888
  column: 8
  find: "self.body = data.tobytes()"
  replace: "self.body = data.tobytes() or self.body"
  operator: writer
  anchor: 5358d52d9a26
  source: writer
  why: Parsing an empty body leaves an earlier body in place.
  witness: |
    import pytest
    from hyperframe.frame import ExtensionFrame, Frame


    def test_empty_keeps_body():
        f = ExtensionFrame(0xFA, 1, body=b"old")
        f.parse_body(memoryview(b""))
        assert f.body == b""
  held: 142311b088
- id: body-aliases-buffer-4204c83927
  file: src/hyperframe/frame.py
  line: 888
  column: 20
  find: "data.tobytes()"
  replace: "data.obj if data.contiguous and data.nbytes == memoryview(data.obj).nbytes else data.tobytes()"
  operator: writer
  anchor: 5358d52d9a26
  source: writer
  why: A view of a whole mutable buffer is not copied, so reusing the buffer changes the body.
  witness: |
    import pytest
    from hyperframe.frame import ExtensionFrame, Frame


    def test_body_aliases_buffer():
        f = ExtensionFrame(0xFA, 1)
        buf = bytearray(b"abc")
        f.parse_body(memoryview(buf))
        buf[0] = 0
        assert f.body == b"abc"
  held: bf1e9e14a6
- id: length-never-shrinks-431bde71b5
  file: src/hyperframe/frame.py
  line: 889
  column: 22
  find: "= len(data)"
  replace: "= max(self.body_len, len(data))"
  operator: writer
  anchor: f0a6dcf3f3dc
  source: writer
  why: Parsing a shorter body after a longer one keeps the old length.
  witness: |
    import pytest
    from hyperframe.frame import ExtensionFrame, Frame


    def test_length_never_shrinks():
        f = ExtensionFrame(0xFA, 1)
        f.parse_body(memoryview(b"abcdef"))
        f.parse_body(memoryview(b"xy"))
        assert f.serialize()[:3] == b"\x00\x00\x02"
  held: 0540fe1baf
- id: flags-wrap-9d82df1181
  file: src/hyperframe/frame.py
  line: 900
  column: 8
  find: "flags = self.flag_byte"
  replace: "flags = self.flag_byte & 0xFF"
  operator: writer
  anchor: dcdd5c09f2b5
  source: writer
  why: A flag value that does not fit a byte is silently sent as other flags instead of being refused.
  witness: |
    import pytest
    from hyperframe.frame import ExtensionFrame, Frame


    def test_flags_wrap():
        import struct
        with pytest.raises(struct.error):
            ExtensionFrame(0xFA, 1, flag_byte=0x101).serialize()
  held: 5db5658d4a
- id: length-16-bits-efd171c9dd
  file: src/hyperframe/frame.py
  line: 903
  column: 33
  find: "& 0xFFFF,"
  replace: "& 0xFF,"
  operator: writer
  anchor: 8a2507122be3
  source: writer
  why: The top length byte is lost for bodies of 64 KiB or more.
  witness: |
    import pytest
    from hyperframe.frame import ExtensionFrame, Frame


    def test_length_16_bits():
        f = ExtensionFrame(0xFA, 1)
        f.parse_body(memoryview(bytes(0x010203)))
        assert f.serialize()[:3] == b"\x01\x02\x03"
  held: a1fe8dcac6
- id: reserved-bit-sent-f159409f2b
  file: src/hyperframe/frame.py
  line: 907
  column: 27
  find: "& 0x7FFFFFFF"
  replace: "& 0xFFFFFFFF"
  operator: writer
  anchor: 992d859c3420
  source: writer
  why: The reserved bit is sent when the stream id has its top bit set.
  witness: |
    import pytest
    from hyperframe.frame import ExtensionFrame, Frame


    def test_reserved_bit_sent():
        f = ExtensionFrame(0xFA, 0x80000001)
        assert f.serialize()[5:9] == b"\x00\x00\x00\x01"
  held: 03252481a1
- id: header-cached-eba1f2b28f
  file: src/hyperframe/frame.py
  line: 910
  column: 8
  find: "return header + self.body"
  replace: "return self.__dict__.setdefault(\"_headers\", {}).setdefault(self.body_len, header) + self.body"
  operator: writer
  anchor: 80c08e107249
  source: writer
  why: The header is remembered per length, so a stream id or flag change after a first serialize is ignored.
  witness: |
    import pytest
    from hyperframe.frame import ExtensionFrame, Frame


    def test_header_cached():
        f = ExtensionFrame(0xFA, 1)
        f.serialize()
        f.stream_id = 3
        assert f.serialize()[8] == 3
  held: 2997bc958c
