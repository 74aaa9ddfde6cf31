import dataclasses
import string

import pytest

from h11._events import Event, Request
from h11._headers import Headers
from h11._util import LocalProtocolError

HOST = (b"Host", b"example.com")
FIELDS = ["method", "headers", "target", "http_version"]
both_modes = pytest.mark.parametrize("parsed", [False, True])


def make(**kw):
    return Request(**{"method": b"GET", "target": b"/", "headers": [HOST], **kw})


def rejected(message, status=400, **kw):
    with pytest.raises(LocalProtocolError) as info:
        make(**kw)
    assert str(info.value) == message
    assert info.value.error_status_hint == status


@both_modes
def test_fields(parsed):
    r = make(method=b"pOst", target=b"/A?b=%20", _parsed=parsed)
    assert isinstance(r, Event)
    assert (r.method, r.target, r.http_version) == (b"pOst", b"/A?b=%20", b"1.1")
    assert isinstance(r.headers, Headers)
    assert r.headers == [(b"host", b"example.com")]


@pytest.mark.parametrize("convert", [bytes, bytearray, memoryview, bytes.decode])
@pytest.mark.parametrize("field, value", [
    ("method", b"PUT"), ("target", b"/x"), ("http_version", b"1.0")])
def test_conversion_only_when_not_parsed(field, value, convert):
    got = getattr(make(**{field: convert(value)}), field)
    assert type(got) is bytes and got == value
    raw = bytearray(value)
    assert getattr(make(_parsed=True, **{field: raw}), field) is raw


@pytest.mark.parametrize("field", ["method", "target", "http_version"])
@pytest.mark.parametrize("value, error", [
    (1, TypeError), (None, TypeError), ("\xe9", UnicodeEncodeError)])
def test_unconvertible(field, value, error):
    with pytest.raises(error):
        make(**{field: value})


@both_modes
@pytest.mark.parametrize("field, allowed", [
    ("method", (string.ascii_letters + string.digits + "!#$%&'*+-.^_`|~").encode()),
    ("target", bytes(range(0x21, 0x7F)))], ids=["method", "target"])
def test_every_byte(field, allowed, parsed):
    message = f"Illegal {field} characters"
    rejected(message, _parsed=parsed, **{field: b""})
    for i in range(256):
        c = bytes([i])
        for value in (c, c + b"a", b"a" + c, b"a" + c + b"a"):
            if i in allowed:
                assert getattr(make(_parsed=parsed, **{field: value}), field) == value
            else:
                rejected(message, _parsed=parsed, **{field: value})


@both_modes
@pytest.mark.parametrize("headers", [
    [], Headers([]), [(b"A", b"host")], [(b"Hosts", b"a"), (b"X-Host", b"a")]])
def test_host_required_only_for_1_1(headers, parsed):
    rejected("Missing mandatory Host: header", headers=headers, _parsed=parsed)
    for version in (b"0.9", b"1.0", b"1.2", b"2.0"):
        r = make(headers=headers, http_version=version, _parsed=parsed)
        assert r.http_version == version


def test_host_required_for_str_version():
    rejected("Missing mandatory Host: header", headers=[], http_version="1.1")


@both_modes
@pytest.mark.parametrize("version", [b"1.0", b"1.1", b"2.0"])
@pytest.mark.parametrize("headers", [
    [HOST] * 2, [HOST] * 3, [HOST, (b"A", b"b"), (b"HOST", b"other")]])
def test_multiple_hosts(headers, version, parsed):
    rejected("Found multiple Host: headers",
             headers=headers, http_version=version, _parsed=parsed)


def test_headers_normalized_and_copied():
    given = [("Z", "Up"), ("hOsT", ""), (bytearray(b"Z"), b"\xff")]
    r = make(headers=given)
    given.clear()
    assert r.headers == [(b"z", b"Up"), (b"host", b""), (b"z", b"\xff")]
    assert r.headers.raw_items() == [(b"Z", b"Up"), (b"hOsT", b""), (b"Z", b"\xff")]


@both_modes
def test_headers_instance_reused(parsed):
    headers = make().headers
    assert make(headers=headers, _parsed=parsed).headers is headers


@pytest.mark.parametrize("header, message", [
    ((b"a b", b"c"), "Illegal header name b'a b'"),
    ((b"a", b" c"), "Illegal header value b' c'"),
    ((b"a", b"c\r\n"), r"Illegal header value b'c\r\n'")])
def test_header_syntax_checked_unless_parsed(header, message):
    rejected(message, headers=[HOST, header])
    assert make(headers=[HOST, header], _parsed=True).headers[1] == header


@both_modes
def test_framing_headers(parsed):
    cl, te = b"content-length", b"transfer-encoding"
    r = make(headers=[HOST, (cl, b"1, 1"), (cl, b"1"), (te, b"Chunked")], _parsed=parsed)
    assert list(r.headers)[1:] == [(cl, b"1"), (te, b"chunked")]
    rejected("bad Content-Length", headers=[HOST, (cl, b"x")], _parsed=parsed)
    rejected("conflicting Content-Length headers",
             headers=[HOST, (cl, b"1"), (cl, b"2")], _parsed=parsed)
    rejected("Only Transfer-Encoding: chunked is supported", 501,
             headers=[HOST, (te, b"gzip")], _parsed=parsed)


def test_error_precedence():
    bad = dict(method=b"", target=b"")
    rejected("Missing mandatory Host: header", headers=[], **bad)
    rejected("Found multiple Host: headers", headers=[HOST] * 2, **bad)
    rejected("Illegal method characters", **bad)


@pytest.mark.parametrize("missing", FIELDS[:3])
def test_required_keyword_only_arguments(missing):
    kw = dict(method=b"GET", headers=[HOST], target=b"/")
    value = kw.pop(missing)
    with pytest.raises(TypeError):
        Request(**kw)
    with pytest.raises(TypeError):
        Request(value, **kw)


@pytest.mark.parametrize("field", FIELDS)
def test_frozen(field):
    with pytest.raises(dataclasses.FrozenInstanceError):
        setattr(make(), field, b"x")
    with pytest.raises(dataclasses.FrozenInstanceError):
        delattr(make(), field)


def test_unhashable_and_slotted():
    with pytest.raises(TypeError):
        hash(make())
    assert not hasattr(make(), "__dict__")


@pytest.mark.parametrize("change", [
    {"method": "PUT"}, {"target": "/x"}, {"http_version": "1.0"},
    {"headers": [("Host", "b")]}])
def test_equality(change):
    assert make(**change) != make()
    assert make(**change) == dataclasses.replace(make(), **change)


def test_repr():
    assert repr(make()) == (
        "Request(method=b'GET', headers=<Headers([(b'host', b'example.com')])>, "
        "target=b'/', http_version=b'1.1')")
