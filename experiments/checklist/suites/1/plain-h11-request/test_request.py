import dataclasses
import string

import pytest

from h11._events import Event, Request
from h11._headers import Headers, normalize_and_validate
from h11._util import LocalProtocolError

HOST = (b"Host", b"example.com")
MISSING_HOST = "Missing mandatory Host: header"
MULTIPLE_HOSTS = "Found multiple Host: headers"
BAD_METHOD = "Illegal method characters"
BAD_TARGET = "Illegal target characters"
BYTE_FIELDS = {"method": b"POST", "target": b"/a?b=C", "http_version": b"1.0"}

both_modes = pytest.mark.parametrize("parsed", [False, True])


def make(**overrides):
    kwargs = {"method": b"GET", "target": b"/", "headers": [HOST]}
    return Request(**{**kwargs, **overrides})


def assert_rejected(message, status=400, **overrides):
    with pytest.raises(LocalProtocolError) as info:
        make(**overrides)
    assert str(info.value) == message
    assert info.value.error_status_hint == status


# Construction


@both_modes
def test_stores_fields(parsed):
    request = make(_parsed=parsed, **BYTE_FIELDS)
    assert isinstance(request, Event)
    assert request.method == b"POST"
    assert request.target == b"/a?b=C"
    assert request.http_version == b"1.0"
    assert isinstance(request.headers, Headers)
    assert list(request.headers) == [(b"host", b"example.com")]


@both_modes
def test_default_version(parsed):
    assert make(_parsed=parsed).http_version == b"1.1"


def test_arguments_are_keyword_only():
    with pytest.raises(TypeError):
        Request(b"GET", headers=[HOST], target=b"/")


@pytest.mark.parametrize("missing", ["method", "target", "headers"])
def test_required_arguments(missing):
    kwargs = {"method": b"GET", "target": b"/", "headers": [HOST]}
    del kwargs[missing]
    with pytest.raises(TypeError):
        Request(**kwargs)


@pytest.mark.parametrize("field", BYTE_FIELDS)
@pytest.mark.parametrize("convert", [bytes.decode, bytearray, memoryview])
def test_fields_become_bytes(field, convert):
    value = getattr(make(**{field: convert(BYTE_FIELDS[field])}), field)
    assert type(value) is bytes
    assert value == BYTE_FIELDS[field]


@pytest.mark.parametrize("field", BYTE_FIELDS)
@pytest.mark.parametrize(
    "value, error", [("\xe9", UnicodeEncodeError), (1, TypeError), (None, TypeError)]
)
def test_unconvertible_fields(field, value, error):
    with pytest.raises(error):
        make(**{field: value})


@pytest.mark.parametrize("field", BYTE_FIELDS)
def test_parsed_fields_are_not_converted(field):
    value = bytearray(BYTE_FIELDS[field])
    assert getattr(make(_parsed=True, **{field: value}), field) is value


# Headers


def test_headers_are_normalized_in_order():
    request = make(headers=[("X-A", "Z"), HOST, (bytearray(b"x-a"), "A")])
    assert list(request.headers) == [
        (b"x-a", b"Z"),
        (b"host", b"example.com"),
        (b"x-a", b"A"),
    ]
    assert request.headers.raw_items() == [(b"X-A", b"Z"), HOST, (b"x-a", b"A")]


def test_header_list_is_copied():
    headers = [HOST]
    request = make(headers=headers)
    assert headers == [HOST]
    headers.clear()
    assert request.headers.raw_items() == [HOST]


def test_headers_may_be_an_iterator():
    assert make(headers=iter([HOST])).headers.raw_items() == [HOST]


@both_modes
def test_headers_instance_is_reused(parsed):
    headers = normalize_and_validate([HOST])
    assert make(headers=headers, _parsed=parsed).headers is headers


@pytest.mark.parametrize(
    "header, message",
    [
        ((b"a b", b"c"), "Illegal header name b'a b'"),
        ((b"a", b" c"), "Illegal header value b' c'"),
        ((b"a", b"c\r\n"), "Illegal header value b'c\\r\\n'"),
    ],
)
def test_header_syntax_is_checked_unless_parsed(header, message):
    headers = [HOST, header]
    assert_rejected(message, headers=headers)
    assert make(headers=headers, _parsed=True).headers.raw_items() == headers


@both_modes
@pytest.mark.parametrize(
    "header, message, status",
    [
        ((b"Content-Length", b"x"), "bad Content-Length", 400),
        ((b"Content-Length", b"1, 2"), "conflicting Content-Length headers", 400),
        (
            (b"Transfer-Encoding", b"gzip"),
            "Only Transfer-Encoding: chunked is supported",
            501,
        ),
    ],
)
def test_framing_headers_are_always_checked(parsed, header, message, status):
    assert_rejected(message, status, headers=[HOST, header], _parsed=parsed)


# Host rules


@both_modes
@pytest.mark.parametrize("names", [[], [b"Accept"], [b"X-Host"], [b"Hostname"]])
def test_http_11_requires_host(parsed, names):
    headers = [(name, b"host") for name in names]
    assert_rejected(MISSING_HOST, headers=headers, _parsed=parsed)


def test_string_version_requires_host():
    assert_rejected(MISSING_HOST, headers=[], http_version="1.1")


@both_modes
@pytest.mark.parametrize("version", [b"0.9", b"1.0", b"1.2", b"2.0"])
def test_host_is_optional_in_other_versions(parsed, version):
    request = make(headers=[], http_version=version, _parsed=parsed)
    assert list(request.headers) == []
    assert request.http_version == version


@pytest.mark.parametrize("name", [b"host", b"HOST", b"hOsT"])
@pytest.mark.parametrize("value", [b"", b"example.com"])
def test_single_host_among_other_headers(name, value):
    headers = [(b"Accept", b"host"), (name, value), (b"X-Host", b"b")]
    assert make(headers=headers).headers.raw_items() == headers


@both_modes
@pytest.mark.parametrize("version", [b"1.0", b"1.1", b"2.0"])
@pytest.mark.parametrize("extra", [[HOST], [(b"HOST", b"other")], [HOST, HOST]])
def test_multiple_hosts(parsed, version, extra):
    headers = [HOST, (b"Accept", b"*/*")] + extra
    assert_rejected(
        MULTIPLE_HOSTS, headers=headers, http_version=version, _parsed=parsed
    )


def test_host_rules_apply_to_headers_instances():
    assert_rejected(MISSING_HOST, headers=normalize_and_validate([]))
    assert_rejected(MULTIPLE_HOSTS, headers=normalize_and_validate([HOST, HOST]))


# Method and target syntax


@both_modes
@pytest.mark.parametrize(
    "field, punctuation, message",
    [
        ("method", "!#$%&'*+-.^_`|~", BAD_METHOD),
        ("target", string.punctuation, BAD_TARGET),
    ],
)
def test_allowed_characters(parsed, field, punctuation, message):
    allowed = (string.ascii_letters + string.digits + punctuation).encode("ascii")
    assert_rejected(message, _parsed=parsed, **{field: b""})
    for code in range(256):
        char = bytes([code])
        for value in (char, char + b"a", b"a" + char, b"a" + char + b"a"):
            if code in allowed:
                assert getattr(make(_parsed=parsed, **{field: value}), field) == value
            else:
                assert_rejected(message, _parsed=parsed, **{field: value})


def test_error_precedence():
    assert_rejected(MISSING_HOST, headers=[], method=b"", target=b"")
    assert_rejected(MULTIPLE_HOSTS, headers=[HOST, HOST], method=b"", target=b"")
    assert_rejected(BAD_METHOD, method=b"", target=b"")


# Value semantics


def test_equal_after_normalization():
    assert make() == make(method="GET", target="/", headers=[("HOST", "example.com")])
    assert make() != object()


@pytest.mark.parametrize(
    "field, value", [*BYTE_FIELDS.items(), ("headers", [(b"Host", b"other")])]
)
def test_each_field_affects_equality(field, value):
    assert make() != make(**{field: value})


@pytest.mark.parametrize("field", [*BYTE_FIELDS, "headers"])
def test_frozen(field):
    request = make()
    with pytest.raises(dataclasses.FrozenInstanceError):
        setattr(request, field, b"x")
    with pytest.raises(dataclasses.FrozenInstanceError):
        delattr(request, field)


def test_unhashable():
    request = make()
    with pytest.raises(TypeError, match="unhashable type: 'Request'"):
        hash(request)


def test_no_instance_dict():
    assert not hasattr(make(), "__dict__")


def test_repr():
    request = make()
    assert repr(request) == (
        f"Request(method=b'GET', headers={request.headers!r}, "
        "target=b'/', http_version=b'1.1')"
    )


def test_replace_revalidates():
    assert dataclasses.replace(make(), target="/new") == make(target=b"/new")
    with pytest.raises(LocalProtocolError, match=BAD_TARGET):
        dataclasses.replace(make(), target="a b")
