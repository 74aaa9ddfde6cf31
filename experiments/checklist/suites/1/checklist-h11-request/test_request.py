import string
from dataclasses import FrozenInstanceError

import pytest

from h11._events import Event, Request
from h11._headers import Headers
from h11._util import LocalProtocolError

HOST = (b"Host", b"example.com")
FIELDS = ["method", "headers", "target", "http_version"]
TEXT_FIELDS = [("method", b"POST"), ("target", b"/Path"), ("http_version", b"1.0")]
OTHER_VERSIONS = [b"0.9", b"1.0", b"1.2", b"2.0", b"1.", b"1.10", b""]

MISSING_HOST = "Missing mandatory Host: header"
MULTIPLE_HOSTS = "Found multiple Host: headers"
BAD_METHOD = "Illegal method characters"
BAD_TARGET = "Illegal target characters"

both_modes = pytest.mark.parametrize("parsed", [False, True])


def make(**overrides):
    # http_version and _parsed are left to Request's own defaults.
    return Request(**{"method": b"GET", "target": b"/", "headers": [HOST], **overrides})


def prebuilt(pairs):
    return Headers([(name, name.lower(), value) for name, value in pairs])


both_containers = pytest.mark.parametrize("container", [list, prebuilt])


def assert_rejected(message, status=400, **overrides):
    with pytest.raises(LocalProtocolError) as info:
        make(**overrides)
    assert type(info.value) is LocalProtocolError
    assert info.value.args == (message,)
    assert info.value.error_status_hint == status


# Arguments and defaults


def test_defaults():
    req = Request(method="GET", target="/", headers=[("Host", "example.com")])
    assert req.method == b"GET"
    assert req.target == b"/"
    assert req.http_version == b"1.1"
    assert type(req.http_version) is bytes
    assert type(req.headers) is Headers
    assert list(req.headers) == [(b"host", b"example.com")]


@both_modes
@both_containers
def test_all_arguments_given(parsed, container):
    pairs = [(b"X-B", b"Two"), HOST, (b"X-A", b"One")]
    req = Request(
        method=b"pOst",
        target=b"/A?b=C",
        headers=container(pairs),
        http_version=b"1.0",
        _parsed=parsed,
    )
    assert (req.method, req.target, req.http_version) == (b"pOst", b"/A?b=C", b"1.0")
    assert type(req.headers) is Headers
    assert req.headers.raw_items() == pairs
    assert list(req.headers) == [
        (b"x-b", b"Two"),
        (b"host", b"example.com"),
        (b"x-a", b"One"),
    ]


@pytest.mark.parametrize("missing", ["method", "target", "headers"])
def test_required_arguments(missing):
    kwargs = {"method": b"GET", "target": b"/", "headers": [HOST]}
    del kwargs[missing]
    with pytest.raises(TypeError, match=missing):
        Request(**kwargs)


def test_arguments_are_keyword_only():
    with pytest.raises(TypeError):
        Request(b"GET", headers=[HOST], target=b"/")
    with pytest.raises(TypeError):
        Request(b"GET", [HOST], b"/")


# Conversion to bytes


@pytest.mark.parametrize("mode", [{}, {"_parsed": False}])
@pytest.mark.parametrize("convert", [bytes, bytearray, memoryview, bytes.decode])
@pytest.mark.parametrize("field, value", TEXT_FIELDS)
def test_unparsed_fields_become_bytes(field, value, convert, mode):
    stored = getattr(make(**{field: convert(value)}, **mode), field)
    assert type(stored) is bytes
    assert stored == value


@pytest.mark.parametrize("field, value", TEXT_FIELDS)
def test_parsed_fields_are_stored_untouched(field, value):
    given = bytearray(value)
    assert getattr(make(**{field: given}, _parsed=True), field) is given


@pytest.mark.parametrize("field", ["method", "target", "http_version"])
def test_unconvertible_fields(field):
    with pytest.raises(TypeError) as info:
        make(**{field: 1})
    assert str(info.value) == "expected bytes-like object, not int"
    with pytest.raises(UnicodeEncodeError):
        make(**{field: "\x80"})


# Headers


@both_modes
def test_headers_instance_is_reused_without_validation(parsed):
    pairs = [HOST, (b"Content-Length", b"nope")]
    headers = prebuilt(pairs)
    req = make(headers=headers, _parsed=parsed)
    assert req.headers is headers
    assert req.headers.raw_items() == pairs


def test_header_list_is_copied():
    pairs = [("Host", "a")]
    req = make(headers=pairs)
    assert pairs == [("Host", "a")]
    pairs.clear()
    assert req.headers.raw_items() == [(b"Host", b"a")]


def test_headers_from_one_shot_iterator():
    assert make(headers=iter([HOST])).headers.raw_items() == [HOST]


@pytest.mark.parametrize(
    "header, message",
    [
        ((b"a b", b"c"), "Illegal header name b'a b'"),
        ((b"a", b" c"), "Illegal header value b' c'"),
    ],
)
def test_header_syntax_is_checked_only_when_unparsed(header, message):
    pairs = [HOST, header]
    assert_rejected(message, headers=pairs)
    assert_rejected(message, headers=pairs, _parsed=False)
    assert make(headers=pairs, _parsed=True).headers.raw_items() == pairs


@both_modes
@pytest.mark.parametrize(
    "name, given, expected",
    [(b"Content-Length", b"5, 5", b"5"), (b"Transfer-Encoding", b"CHUNKED", b"chunked")],
)
def test_framing_headers_are_normalized(parsed, name, given, expected):
    req = make(headers=[HOST, (name, given)], _parsed=parsed)
    assert req.headers.raw_items() == [HOST, (name, expected)]


@both_modes
@pytest.mark.parametrize(
    "extra, message, status",
    [
        ([(b"Content-Length", b"x")], "bad Content-Length", 400),
        ([(b"Content-Length", b"1, 2")], "conflicting Content-Length headers", 400),
        (
            [(b"Transfer-Encoding", b"gzip")],
            "Only Transfer-Encoding: chunked is supported",
            501,
        ),
        (
            [(b"Transfer-Encoding", b"chunked")] * 2,
            "multiple Transfer-Encoding headers",
            501,
        ),
    ],
)
def test_framing_errors_propagate(parsed, extra, message, status):
    assert_rejected(message, status, headers=[HOST] + extra, _parsed=parsed)


# Host rules


@both_modes
@both_containers
@pytest.mark.parametrize("pairs", [[], [(b"X-Name", b"host")]])
def test_default_version_requires_host(parsed, container, pairs):
    assert_rejected(MISSING_HOST, headers=container(pairs), _parsed=parsed)


@pytest.mark.parametrize("version", [b"1.1", "1.1", bytearray(b"1.1")])
def test_explicit_http_11_requires_host(version):
    assert_rejected(MISSING_HOST, headers=[], http_version=version)


@both_modes
@pytest.mark.parametrize("version", OTHER_VERSIONS)
def test_other_versions_do_not_require_host(parsed, version):
    req = make(headers=[], http_version=version, _parsed=parsed)
    assert req.http_version == version
    assert list(req.headers) == []


@both_modes
@pytest.mark.parametrize("version", [b"1.0", b"1.1", b"1.2"])
@pytest.mark.parametrize("name", [b"host", b"Host", b"HOST"])
@pytest.mark.parametrize("value", [b"", b"a"])
def test_one_host_is_accepted(parsed, version, name, value):
    req = make(headers=[(name, value)], http_version=version, _parsed=parsed)
    assert req.http_version == version
    assert list(req.headers) == [(b"host", value)]


@both_modes
@both_containers
@pytest.mark.parametrize("version", [b"1.0", b"1.1", b"1.2"])
@pytest.mark.parametrize(
    "pairs",
    [[HOST] * 2, [HOST] * 3, [HOST, (b"X-A", b"1"), (b"hOST", b"other")]],
)
def test_multiple_hosts_are_rejected(parsed, container, version, pairs):
    assert_rejected(
        MULTIPLE_HOSTS, headers=container(pairs), http_version=version, _parsed=parsed
    )


@pytest.mark.parametrize("name", [b"hos", b"hoss", b"hosu", b"hosts", b"x-host"])
def test_similar_names_do_not_count_as_host(name):
    other = (name, b"a")
    assert_rejected(MISSING_HOST, headers=[other])
    for pairs in ([other, HOST], [HOST, other], [other, HOST, other]):
        assert make(headers=pairs).headers.raw_items() == pairs


# Method and target syntax


@both_modes
@pytest.mark.parametrize(
    "field, allowed, message",
    [
        (
            "method",
            ("!#$%&'*+-.^_`|~" + string.digits + string.ascii_letters).encode(),
            BAD_METHOD,
        ),
        ("target", bytes(range(0x21, 0x7F)), BAD_TARGET),
    ],
    ids=["method", "target"],
)
def test_every_byte(parsed, field, allowed, message):
    for code in range(256):
        char = bytes([code])
        for value in (char, char + b"a", b"a" + char, b"a" + char + b"a"):
            kwargs = {field: value, "_parsed": parsed}
            if code in allowed:
                assert getattr(make(**kwargs), field) == value
            else:
                assert_rejected(message, **kwargs)


@both_modes
def test_empty_method_and_target(parsed):
    assert_rejected(BAD_METHOD, method=b"", _parsed=parsed)
    assert_rejected(BAD_TARGET, target=b"", _parsed=parsed)


@pytest.mark.parametrize(
    "headers, message",
    [
        ([(b"Content-Length", b"x")], "bad Content-Length"),
        ([], MISSING_HOST),
        ([HOST, HOST], MULTIPLE_HOSTS),
        ([HOST], BAD_METHOD),
    ],
)
def test_error_precedence(headers, message):
    assert_rejected(message, method=b"G T", target=b"/ a", headers=headers)


# Object behaviour


def test_is_a_slotted_event():
    req = make()
    assert isinstance(req, Event)
    assert not hasattr(req, "__dict__")


@pytest.mark.parametrize("field", FIELDS)
def test_is_frozen(field):
    req = make()
    with pytest.raises(FrozenInstanceError):
        setattr(req, field, b"x")
    with pytest.raises(FrozenInstanceError):
        delattr(req, field)
    assert req == make()


def test_is_unhashable():
    req = make()
    with pytest.raises(TypeError, match="unhashable type"):
        hash(req)


def test_equal_after_normalization():
    other = make(method="GET", target="/", headers=[("HOST", "example.com")])
    assert (make(_parsed=True) == other) is True


@pytest.mark.parametrize("field, value", TEXT_FIELDS + [("headers", [("Host", "b")])])
def test_each_field_affects_equality(field, value):
    assert (make() == make(**{field: value})) is False


def test_not_equal_to_other_types():
    assert (make() == object()) is False


def test_repr():
    assert repr(make()) == (
        "Request(method=b'GET', headers=<Headers([(b'host', b'example.com')])>, "
        "target=b'/', http_version=b'1.1')"
    )
