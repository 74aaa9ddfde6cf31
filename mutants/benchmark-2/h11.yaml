# Model-written faults and witnesses. docs/benchmark.md says how they were admitted.
format: 1
generated:
  by: folder faults/{target}
  asked: b26f2db25021f877
  code:
  - h11/_state.py::ConnectionState
  - h11/_events.py::EndOfMessage
  - h11/_receivebuffer.py::ReceiveBuffer
  - h11/_events.py::Request
  seed: 1
  exclude:
  - logging
  - messages
  left_out:
    h11/_state.py::ConnectionState: 0
    h11/_events.py::EndOfMessage: 0
    h11/_receivebuffer.py::ReceiveBuffer: 0
    h11/_events.py::Request: 0
  targets:
    h11/_state.py::ConnectionState:
      h11/_state.py: a8405d46f89ac6a7
    h11/_events.py::EndOfMessage:
      h11/_events.py: f56bbda026923eee
    h11/_receivebuffer.py::ReceiveBuffer:
      h11/_receivebuffer.py: e9348dc7b8aeef1d
    h11/_events.py::Request:
      h11/_events.py: 251ed268ea53a7ce
  skipped: []
mutants:
- id: reused-headers-case-27f39bb28f
  file: h11/_events.py
  line: 93
  column: 37
  find: "\"headers\", headers)"
  replace: "\"headers\", normalize_and_validate(headers, _parsed=True))"
  operator: writer
  anchor: e238c10b0fc6
  source: writer
  why: Reusing another event's Headers loses the original casing of the names.
  witness: |
    from h11 import LocalProtocolError, Request


    def test_reused_headers_case():
        a = Request(method="GET", target="/", headers=[("Host", "a")])
        b = Request(method="GET", target="/", headers=a.headers)
        assert b.headers.raw_items() == [(b"Host", b"a")]
  held: 981975852c
- id: method-uppercased-e9b92f6dba
  file: h11/_events.py
  line: 99
  column: 47
  find: "bytesify(method)"
  replace: "bytesify(method).upper()"
  operator: writer
  anchor: ec10445587e9
  source: writer
  why: A case-sensitive method with lower-case letters is upper-cased.
  witness: |
    from h11 import LocalProtocolError, Request


    def test_method_uppercased():
        assert Request(method="Purge", target="/", headers=[("Host", "a")]).method == b"Purge"
  held: a79ebc285b
- id: target-stripped-163ce7ef6b
  file: h11/_events.py
  line: 100
  column: 47
  find: "bytesify(target)"
  replace: "bytesify(target).strip()"
  operator: writer
  anchor: 2ad24c59a767
  source: writer
  why: A target with leading or trailing whitespace is trimmed instead of rejected.
  witness: |
    import pytest
    from h11 import LocalProtocolError, Request


    def test_target_stripped():
        with pytest.raises(LocalProtocolError):
            Request(method="GET", target="/a\n", headers=[("Host", "a")])
  held: a8f0e8a8af
- id: version-buffer-shared-5c12744993
  file: h11/_events.py
  line: 101
  column: 53
  find: "bytesify(http_version)"
  replace: "bytesify(http_version) if isinstance(http_version, str) else http_version"
  operator: writer
  anchor: 3beeeaffb610
  source: writer
  why: A bytearray version is kept as it is, so it is not bytes and follows later changes to the buffer.
  witness: |
    from h11 import LocalProtocolError, Request


    def test_version_buffer_shared():
        v = bytearray(b"1.1")
        r = Request(method="GET", target="/", headers=[("Host", "a")], http_version=v)
        v[:] = b"1.0"
        assert r.http_version == b"1.1"
  held: 937f8f7988
- id: identical-hosts-68a22b9e2b
  file: h11/_events.py
  line: 112
  column: 8
  find: "host_count = 0\n        for name, value in self.headers:\n            if name == b\"host\":\n                host_count += 1"
  replace: "host_count = len({value for name, value in self.headers if name == b\"host\"})"
  operator: writer
  anchor: 6b26c024f13c
  source: writer
  why: Repeated Host headers are accepted when their values are equal.
  witness: |
    import pytest
    from h11 import LocalProtocolError, Request


    def test_identical_hosts():
        with pytest.raises(LocalProtocolError):
            Request(method="GET", target="/", headers=[("Host", "a"), ("Host", "a")])
  held: 301aa2f885
- id: separated-hosts-846d47891d
  file: h11/_events.py
  line: 115
  column: 16
  find: "host_count += 1"
  replace: "host_count += 1\n            elif host_count:\n                break"
  operator: writer
  anchor: da70bca9a22c
  source: writer
  why: A second Host header is missed when another header lies between the two.
  witness: |
    import pytest
    from h11 import LocalProtocolError, Request


    def test_separated_hosts():
        with pytest.raises(LocalProtocolError):
            Request(method="GET", target="/", headers=[("Host", "a"), ("Accept", "x"), ("Host", "b")])
  held: 7c8bb146f7
- id: str-version-host-48e691715e
  file: h11/_events.py
  line: 116
  column: 8
  find: "if self.http_version =="
  replace: "if http_version =="
  operator: writer
  anchor: 39fc7b0111b2
  source: writer
  why: A missing Host is accepted when version 1.1 is given as a str.
  witness: |
    import pytest
    from h11 import LocalProtocolError, Request


    def test_str_version_host():
        with pytest.raises(LocalProtocolError):
            Request(method="GET", target="/", headers=[], http_version="1.1")
  held: c337e30cea
- id: reused-headers-host-b5b985f0bf
  file: h11/_events.py
  line: 116
  column: 39
  find: "and host_count == 0:"
  replace: "and host_count == 0 and self.headers is not headers:"
  operator: writer
  anchor: 39fc7b0111b2
  source: writer
  why: A ready-made Headers object is trusted, so one with no Host is accepted in HTTP/1.1.
  witness: |
    import pytest
    from h11 import LocalProtocolError, Request


    def test_reused_headers_host():
        old = Request(method="GET", target="/", headers=[("Accept", "x")], http_version="1.0")
        with pytest.raises(LocalProtocolError):
            Request(method="GET", target="/", headers=old.headers)
  held: d5ebe14085
- id: multi-host-old-version-c3ca9585e7
  file: h11/_events.py
  line: 118
  column: 8
  find: "if host_count > 1:"
  replace: "if self.http_version == b\"1.1\" and host_count > 1:"
  operator: writer
  anchor: d2ec10472993
  source: writer
  why: Several Host headers are accepted when the version is not 1.1.
  witness: |
    import pytest
    from h11 import LocalProtocolError, Request


    def test_multi_host_old_version():
        with pytest.raises(LocalProtocolError):
            Request(method="GET", target="/", http_version="1.0", headers=[("Host", "a"), ("Host", "b")])
  held: 1ef10c15c2
- id: equality-ignores-version-af8e4031ab
  file: h11/_events.py
  line: 124
  column: 0
  find: "    # This is an unhashable type."
  replace: "    def __eq__(self, other: object) -> bool:\n        if not isinstance(other, Request):\n            return NotImplemented\n        return (self.method, self.target, self.headers) == (other.method, other.target, other.headers)\n\n    # This is an unhashable type."
  operator: writer
  anchor: af3e2da62118
  source: writer
  why: Requests that differ only in HTTP version compare equal.
  witness: |
    from h11 import LocalProtocolError, Request


    def test_equality_ignores_version():
        kw = dict(method="GET", target="/", headers=[("Host", "a")])
        assert Request(http_version="1.0", **kw) != Request(http_version="1.1", **kw)
  held: f379a77496
- id: iterator-loses-first-6a7c9a3354
  file: h11/_events.py
  line: 346
  column: 8
  find: "if headers is None:"
  replace: "if headers is None or not any(headers):"
  operator: writer
  anchor: f6aa3989595a
  source: writer
  why: The emptiness check eats the first trailer of a one-shot iterable.
  witness: |
    import h11


    def test_witness():
        event = h11.EndOfMessage(headers=zip(['a', 'b'], ['1', '2']))
        assert event.headers == [(b'a', b'1'), (b'b', b'2')]
  held: 5a14103526
- id: headers-object-loses-case-e5b7ad57a5
  file: h11/_events.py
  line: 348
  column: 8
  find: "elif not isinstance(headers, Headers):"
  replace: "else:"
  operator: writer
  anchor: 82d499d57da8
  source: writer
  why: A Headers object taken from another event is normalised again and loses its raw casing.
  witness: |
    import h11


    def test_witness():
        first = h11.EndOfMessage(headers=[('X-Sum', '1')])
        assert h11.EndOfMessage(headers=first.headers).headers.raw_items() == [(b'X-Sum', b'1')]
  held: a25f004d0c
- id: bytes-skip-validation-07b21b5a70
  file: h11/_events.py
  line: 349
  column: 12
  find: "headers = normalize_and_validate(headers, _parsed=_parsed)"
  replace: "headers = list(headers)\n            _parsed = _parsed or all(\n                type(n) is bytes and type(v) is bytes for n, v in headers\n            )\n            headers = normalize_and_validate(headers, _parsed=_parsed)"
  operator: writer
  anchor: 4ec9b0610437
  source: writer
  why: Trailers given wholly as bytes are assumed parsed, so illegal names and values pass.
  witness: |
    import pytest
    import h11


    def test_witness():
        with pytest.raises(h11.LocalProtocolError):
            h11.EndOfMessage(headers=[(b'bad name', b'1')])
  held: 011bb36ee4
- id: caller-list-rewritten-7a185f0c7e
  file: h11/_events.py
  line: 349
  column: 12
  find: "headers = normalize_and_validate(headers, _parsed=_parsed)"
  replace: "pairs = headers if isinstance(headers, list) else list(headers)\n            pairs[:] = [(bytesify(n), bytesify(v)) for n, v in pairs]\n            headers = normalize_and_validate(pairs, _parsed=_parsed)"
  operator: writer
  anchor: 4ec9b0610437
  source: writer
  why: The caller's list of str pairs is converted to bytes in place.
  witness: |
    import h11


    def test_witness():
        given = [('a', '1')]
        h11.EndOfMessage(headers=given)
        assert given == [('a', '1')]
  held: 36ed8a1180
- id: identical-trailers-merged-1f51f262c1
  file: h11/_events.py
  line: 349
  column: 44
  find: "(headers, _parsed=_parsed)"
  replace: "(headers, _parsed=_parsed)\n            headers = normalize_and_validate(\n                list(dict.fromkeys(headers.raw_items())), _parsed=True\n            )"
  operator: writer
  anchor: 4ec9b0610437
  source: writer
  why: A trailer repeated with the same name and value is kept only once.
  witness: |
    import h11


    def test_witness():
        event = h11.EndOfMessage(headers=[('a', '1'), ('a', '1')])
        assert event.headers == [(b'a', b'1'), (b'a', b'1')]
  held: f8f52765eb
- id: empty-value-dropped-eb6389023c
  file: h11/_events.py
  line: 349
  column: 44
  find: "(headers, _parsed=_parsed)"
  replace: "(\n                [(n, v) for n, v in headers if v not in ('', b'')], _parsed=_parsed\n            )"
  operator: writer
  anchor: 4ec9b0610437
  source: writer
  why: A trailer with a legal empty value is dropped.
  witness: |
    import h11


    def test_witness():
        event = h11.EndOfMessage(headers=[('a', ''), ('b', '2')])
        assert event.headers == [(b'a', b''), (b'b', b'2')]
  held: b657049d69
- id: value-whitespace-let-through-c179377a35
  file: h11/_events.py
  line: 349
  column: 44
  find: "(headers, _parsed=_parsed)"
  replace: "(\n                [(n, bytesify(v).strip()) for n, v in headers], _parsed=_parsed\n            )"
  operator: writer
  anchor: 4ec9b0610437
  source: writer
  why: Values with leading or trailing whitespace are trimmed instead of rejected.
  witness: |
    import pytest
    import h11


    def test_witness():
        with pytest.raises(h11.LocalProtocolError):
            h11.EndOfMessage(headers=[('a', '1 ')])
  held: 7aeb80613b
- id: non-ascii-text-let-through-f2c2cc123c
  file: h11/_events.py
  line: 349
  column: 44
  find: "(headers, _parsed=_parsed)"
  replace: "(\n                [(n, v.encode() if isinstance(v, str) else v) for n, v in headers], _parsed=_parsed\n            )"
  operator: writer
  anchor: 4ec9b0610437
  source: writer
  why: A non-ASCII str value is encoded as UTF-8 instead of being refused.
  witness: |
    import pytest
    import h11


    def test_witness():
        with pytest.raises(UnicodeEncodeError):
            h11.EndOfMessage(headers=[('a', 'caf\xe9')])
  held: 7a586cf9cf
- id: interned-casing-stale-5d0079a389
  file: h11/_events.py
  line: 351
  column: 33
  find: "\"headers\", headers)"
  replace: "\"headers\", self._interned.setdefault(tuple(headers), headers))\n\n    _interned = {}  # type: ignore"
  operator: writer
  anchor: 982fbe3dec89
  source: writer
  why: Equal trailers are interned, so a later event gets the raw casing of an earlier one.
  witness: |
    import h11


    def test_witness():
        h11.EndOfMessage(headers=[('x-tag', '7')])
        event = h11.EndOfMessage(headers=[('X-Tag', '7')])
        assert event.headers.raw_items() == [(b'X-Tag', b'7')]
  held: 2247cd1552
- id: equality-ignores-order-5fcd0fe2be
  file: h11/_events.py
  line: 353
  column: 0
  find: "    # This is an unhashable"
  replace: "    def __eq__(self, other: object) -> bool:\n        if not isinstance(other, EndOfMessage):\n            return NotImplemented\n        return sorted(self.headers) == sorted(other.headers)\n\n    # This is an unhashable"
  operator: writer
  anchor: 1deb8df96187
  source: writer
  why: Events whose repeated trailers come in a different order compare equal.
  witness: |
    import h11


    def test_witness():
        pairs = [('a', '1'), ('a', '2')]
        assert h11.EndOfMessage(headers=pairs) != h11.EndOfMessage(headers=pairs[::-1])
  held: 91d7edd480
- id: adopts-bytearray-8e4e0582ee
  file: h11/_receivebuffer.py
  line: 54
  column: 8
  find: "self._data += byteslike"
  replace: "if not self._data and isinstance(byteslike, bytearray):\n            self._data = byteslike\n        else:\n            self._data += byteslike"
  operator: writer
  anchor: 72620daab54c
  source: writer
  why: An empty buffer adopts the caller's bytearray without copying it, so each changes the other.
  witness: |
    from h11._receivebuffer import ReceiveBuffer


    def test_adopts_bytearray():
        buf = ReceiveBuffer()
        chunk = bytearray(b"abc")
        buf += chunk
        chunk[:] = b"xyz"
        assert bytes(buf) == b"abc"
  held: 1f4ba6ca50
- id: truthiness-of-content-ceb344ee9b
  file: h11/_receivebuffer.py
  line: 58
  column: 15
  find: "bool(len(self))"
  replace: "any(self._data)"
  operator: writer
  anchor: 79e683528082
  source: writer
  why: A buffer that holds only NUL bytes is falsy.
  witness: |
    from h11._receivebuffer import ReceiveBuffer


    def test_truthiness_of_content():
        buf = ReceiveBuffer()
        buf += b"\x00\x00"
        assert buf
  held: 251d15f832
- id: zero-count-not-none-d1e74021ac
  file: h11/_receivebuffer.py
  line: 82
  column: 8
  find: "if not out:"
  replace: "if not self._data:"
  operator: writer
  anchor: 102b871851eb
  source: writer
  why: Asking for zero bytes of a non-empty buffer gives an empty bytearray instead of None.
  witness: |
    from h11._receivebuffer import ReceiveBuffer


    def test_zero_count_not_none():
        buf = ReceiveBuffer()
        buf += b"abc"
        assert buf.maybe_extract_at_most(0) is None
  held: 5f1152148e
- id: at-most-keeps-offsets-2657399520
  file: h11/_receivebuffer.py
  line: 85
  column: 8
  find: "return self._extract(count)"
  replace: "del self._data[:count]\n        return out"
  operator: writer
  anchor: f502faf9c0c3
  source: writer
  why: A byte read after a failed search leaves the search offsets stale, so a later delimiter is missed.
  witness: |
    from h11._receivebuffer import ReceiveBuffer


    def test_at_most_keeps_offsets():
        buf = ReceiveBuffer()
        buf += b"abcdefgh"
        assert buf.maybe_extract_next_line() is None
        buf.maybe_extract_at_most(7)
        buf += b"\r\n"
        assert buf.maybe_extract_next_line() == b"h\r\n"
  held: 69d90b84c0
- id: line-search-advances-block-search-9264019fce
  file: h11/_receivebuffer.py
  line: 96
  column: 12
  find: "self._next_line_search = len(self._data)"
  replace: "self._next_line_search = len(self._data)\n            self._multiple_lines_search = max(0, len(self._data) - 2)"
  operator: writer
  anchor: c599d9cf3c01
  source: writer
  why: A failed CRLF search also advances the block search, which then skips a buffered bare-LF blank line.
  witness: |
    from h11._receivebuffer import ReceiveBuffer


    def test_line_search_advances_block_search():
        buf = ReceiveBuffer()
        buf += b"a\nb\n\nbody"
        assert buf.maybe_extract_next_line() is None
        assert buf.maybe_extract_lines() == [b"a", b"b"]
  held: c2dd0d8b9a
- id: next-line-keeps-block-offset-dc2b3a6913
  file: h11/_receivebuffer.py
  line: 102
  column: 8
  find: "return self._extract(idx)"
  replace: "out = self._data[:idx]\n        del self._data[:idx]\n        self._next_line_search = 0\n        return out"
  operator: writer
  anchor: 12551756aafa
  source: writer
  why: Taking one line after a failed block search leaves the block offset stale, so the blank line is missed.
  witness: |
    from h11._receivebuffer import ReceiveBuffer


    def test_next_line_keeps_block_offset():
        buf = ReceiveBuffer()
        buf += b"a long first line\r\nb"
        assert buf.maybe_extract_lines() is None
        buf.maybe_extract_next_line()
        buf += b"\r\n\r\n"
        assert buf.maybe_extract_lines() == [b"b"]
  held: 3f712f21d2
- id: bare-lf-keeps-offset-b43dfa2b4d
  file: h11/_receivebuffer.py
  line: 110
  column: 12
  find: "self._extract(1)"
  replace: "del self._data[:1]"
  operator: writer
  anchor: 88b343176130
  source: writer
  why: Consuming a leading bare LF leaves the line offset stale, so a split CRLF after it is missed.
  witness: |
    from h11._receivebuffer import ReceiveBuffer


    def test_bare_lf_keeps_offset():
        buf = ReceiveBuffer()
        buf += b"\nabc\r"
        assert buf.maybe_extract_next_line() is None
        assert buf.maybe_extract_lines() == []
        buf += b"\n"
        assert buf.maybe_extract_next_line() == b"abc\r\n"
  held: 763e18527f
- id: crlf-terminator-preferred-291133ab17
  file: h11/_receivebuffer.py
  line: 118
  column: 8
  find: "match = blank_line_regex.search(self._data, self._multiple_lines_search)"
  replace: "start = self._multiple_lines_search\n        match = re.compile(b\"\\n\\r\\n\").search(self._data, start) or blank_line_regex.search(self._data, start)"
  operator: writer
  anchor: d778b3d6f868
  source: writer
  why: A later CRLF blank line wins over an earlier bare-LF one, merging two blocks.
  witness: |
    from h11._receivebuffer import ReceiveBuffer


    def test_crlf_terminator_preferred():
        buf = ReceiveBuffer()
        buf += b"a\n\nb\r\n\r\n"
        assert buf.maybe_extract_lines() == [b"a"]
  held: 0b82170f5f
- id: splits-on-bare-cr-5e42195223
  file: h11/_receivebuffer.py
  line: 126
  column: 16
  find: "out.split(b\"\\n\")"
  replace: "out.splitlines() + [bytearray()]"
  operator: writer
  anchor: ab8f2615241e
  source: writer
  why: A bare CR inside a line is treated as a line break.
  witness: |
    from h11._receivebuffer import ReceiveBuffer


    def test_splits_on_bare_cr():
        buf = ReceiveBuffer()
        buf += b"a: b\rc: d\r\n\r\n"
        assert buf.maybe_extract_lines() == [b"a: b\rc: d"]
  held: 046f70519f
- id: strips-every-cr-e2252587f1
  file: h11/_receivebuffer.py
  line: 129
  column: 12
  find: "if line.endswith"
  replace: "while line.endswith"
  operator: writer
  anchor: 37da1089b72f
  source: writer
  why: A line ending in several CRs loses all of them rather than just the terminator.
  witness: |
    from h11._receivebuffer import ReceiveBuffer


    def test_strips_every_cr():
        buf = ReceiveBuffer()
        buf += b"a: b\r\r\nc: d\r\n\r\n"
        assert buf.maybe_extract_lines() == [b"a: b\r", b"c: d"]
  held: e6e24cfcc2
- id: error-drops-proposals-dd6492d612
  file: h11/_state.py
  line: 264
  column: 8
  find: "self.states[role] = ERROR"
  replace: "self.states[role] = ERROR\n        self.pending_switch_proposals.clear()"
  operator: writer
  anchor: 6b9112759bce
  source: writer
  why: An error while a switch is pending acts as a denial and moves the waiting client out of MIGHT_SWITCH_PROTOCOL.
  witness: |
    import pytest
    import h11
    from h11._state import ConnectionState


    def test_witness():
        c = h11.Connection(h11.CLIENT)
        c.send(h11.Request(method='CONNECT', target='a:1', headers=[('Host', 'a')]))
        c.send(h11.EndOfMessage())
        c.receive_data(b'garbage\r\n\r\n')
        with pytest.raises(h11.RemoteProtocolError):
            c.next_event()
        assert c.our_state is h11.MIGHT_SWITCH_PROTOCOL
  held: 55ffcf9e22
- id: error-after-close-ignored-c9b17d6be7
  file: h11/_state.py
  line: 264
  column: 8
  find: "self.states[role] = ERROR"
  replace: "if self.states[role] is not CLOSED:\n            self.states[role] = ERROR"
  operator: writer
  anchor: 6b9112759bce
  source: writer
  why: An error for a party that is already CLOSED is not recorded.
  witness: |
    import h11
    from h11._state import ConnectionState


    def test_witness():
        s = ConnectionState()
        s.process_event(h11.CLIENT, h11.ConnectionClosed)
        s.process_error(h11.CLIENT)
        assert s.states[h11.CLIENT] is h11.ERROR
  held: 54c8c4e9e0
- id: late-keep-alive-stale-a5dc084f54
  file: h11/_state.py
  line: 268
  column: 8
  find: "self.keep_alive = False\n        self._fire_state_triggered_transitions()"
  replace: "self.keep_alive = False"
  operator: writer
  anchor: 0fc3022d86c8
  source: writer
  why: Disabling keep-alive when a party is already DONE does not move it to MUST_CLOSE.
  witness: |
    import h11
    from h11._state import ConnectionState


    def test_witness():
        s = ConnectionState()
        s.process_event(h11.CLIENT, h11.Request)
        s.process_event(h11.CLIENT, h11.EndOfMessage)
        s.process_keep_alive_disabled()
        assert s.states[h11.CLIENT] is h11.MUST_CLOSE
  held: 69de9382b2
- id: close-lost-during-switch-439af0a7c8
  file: h11/_state.py
  line: 268
  column: 8
  find: "self.keep_alive = False"
  replace: "if not self.pending_switch_proposals:\n            self.keep_alive = False"
  operator: writer
  anchor: 0fc3022d86c8
  source: writer
  why: Disabling keep-alive while a switch is pending is forgotten, so the connection stays reusable after a denial.
  witness: |
    import h11


    def test_witness():
        c = h11.Connection(h11.CLIENT)
        headers = [("Host", "a"), ("Connection", "close")]
        c.send(h11.Request(method="CONNECT", target="a:1", headers=headers))
        c.send(h11.EndOfMessage())
        c.receive_data(b"HTTP/1.1 403 No\r\nContent-Length: 0\r\n\r\n")
        c.next_event()
        assert c.our_state is h11.MUST_CLOSE
  held: f7e0bb0406
- id: wrong-switch-accepted-e94ab214d9
  file: h11/_state.py
  line: 284
  column: 15
  find: "server_switch_event not in self.pending_switch_proposals"
  replace: "not self.pending_switch_proposals"
  operator: writer
  anchor: d7b4b1a983a7
  source: writer
  why: The server may accept a kind of switch other than the one proposed.
  witness: |
    import pytest
    import h11
    from h11._state import ConnectionState


    def test_witness():
        c = h11.Connection(h11.CLIENT)
        c.send(h11.Request(method='CONNECT', target='a:1', headers=[('Host', 'a')]))
        c.send(h11.EndOfMessage())
        c.receive_data(b'HTTP/1.1 101 Switch\r\n\r\n')
        with pytest.raises(h11.RemoteProtocolError):
            c.next_event()
  held: d4fe90b64b
- id: early-denial-forgotten-6b03579737
  file: h11/_state.py
  line: 289
  column: 11
  find: "server_switch_event is None and _event_type is Response"
  replace: "_event_type is Response and self.states[CLIENT] is not SEND_BODY"
  operator: writer
  anchor: ea16e0e76ccb
  source: writer
  why: A denial sent while the client is still sending its body leaves the proposal pending.
  witness: |
    import h11
    from h11._state import ConnectionState


    def test_witness():
        c = h11.Connection(h11.CLIENT)
        c.send(h11.Request(method='GET', target='a:1', headers=[('Host', 'a'), ('Upgrade', 'x')]))
        c.receive_data(b'HTTP/1.1 403 No\r\nContent-Length: 0\r\n\r\n')
        c.next_event()
        c.send(h11.EndOfMessage())
        assert c.our_state is h11.DONE
  held: 57aa065ca0
- id: denial-clears-one-243ccccee5
  file: h11/_state.py
  line: 289
  column: 43
  find: "_event_type is Response:\n            self.pending_switch_proposals = set()"
  replace: "_event_type is Response:\n            if self.pending_switch_proposals:\n                self.pending_switch_proposals.pop()"
  operator: writer
  anchor: ea16e0e76ccb
  source: writer
  why: When both CONNECT and Upgrade were proposed, a denial withdraws only one of them.
  witness: |
    import h11
    from h11._state import ConnectionState


    def test_witness():
        c = h11.Connection(h11.CLIENT)
        c.send(h11.Request(method='CONNECT', target='a:1', headers=[('Host', 'a'), ('Upgrade', 'x')]))
        c.send(h11.EndOfMessage())
        c.receive_data(b'HTTP/1.1 403 No\r\nContent-Length: 0\r\n\r\n')
        c.next_event()
        assert c.our_state is h11.DONE
  held: f3d3a81d89
- id: close-beats-switch-1b1552c326
  file: h11/_state.py
  line: 334
  column: 12
  find: "if self.pending_switch_proposals:"
  replace: "if self.pending_switch_proposals and self.keep_alive:"
  operator: writer
  anchor: caa8c327f880
  source: writer
  why: With keep-alive off and a switch pending, the client goes to MUST_CLOSE rather than MIGHT_SWITCH_PROTOCOL.
  witness: |
    import h11
    from h11._state import ConnectionState


    def test_witness():
        c = h11.Connection(h11.CLIENT)
        c.send(h11.Request(method='CONNECT', target='a:1', headers=[('Host', 'a'), ('Connection', 'close')]))
        c.send(h11.EndOfMessage())
        assert c.our_state is h11.MIGHT_SWITCH_PROTOCOL
  held: 27dc1d5c10
- id: table-skipped-without-keep-alive-408954cae0
  file: h11/_state.py
  line: 350
  column: 12
  find: "self.states.update(changes)"
  replace: "if self.keep_alive or self.pending_switch_proposals:\n                self.states.update(changes)"
  operator: writer
  anchor: 5c539d9204ea
  source: writer
  why: With keep-alive off, an IDLE party is not moved to MUST_CLOSE when its peer closes.
  witness: |
    import h11
    from h11._state import ConnectionState


    def test_witness():
        s = ConnectionState()
        s.process_keep_alive_disabled()
        s.process_event(h11.CLIENT, h11.ConnectionClosed)
        assert s.states[h11.SERVER] is h11.MUST_CLOSE
  held: ff5b90e3b9
- id: half-closed-reused-79c47cfe22
  file: h11/_state.py
  line: 357
  column: 11
  find: "self.states != {CLIENT: DONE, SERVER: DONE}"
  replace: "not self.keep_alive or not {DONE, MUST_CLOSE, CLOSED}.issuperset(self.states.values())"
  operator: writer
  anchor: cbec431ef667
  source: writer
  why: A keep-alive connection that a peer has closed after a finished exchange can be reset to IDLE.
  witness: |
    import pytest
    import h11
    from h11._state import ConnectionState


    def test_witness():
        s = ConnectionState()
        s.process_event(h11.CLIENT, h11.Request)
        s.process_event(h11.CLIENT, h11.EndOfMessage)
        for event in (h11.Response, h11.EndOfMessage, h11.ConnectionClosed):
            s.process_event(h11.SERVER, event)
        with pytest.raises(h11.LocalProtocolError):
            s.start_next_cycle()
  held: 637e0039b4
