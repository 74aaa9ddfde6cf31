import pytest

from h11 import Event, LocalProtocolError
from h11._events import Request

HOST = (b"Host", b"a")
FIELDS = {"method": b"GET", "target": b"/", "headers": [HOST]}

def make(**overrides):
    return Request(**{**FIELDS, **overrides})

@pytest.mark.parametrize("convert", [bytes, bytearray, memoryview, bytes.decode])
@pytest.mark.parametrize("field, value", [
    ("method", b"m-Search!"), ("target", b"/A?b=!~"), ("http_version", b"1.0")])
def test_fields_become_bytes_unless_parsed(convert, field, value):
    given = convert(value)
    stored = getattr(make(**{field: given}), field)
    assert type(stored) is bytes and stored == value
    if not isinstance(given, str):
        assert getattr(make(_parsed=True, **{field: given}), field) is given

def test_header_normalization_and_its_shortcuts():
    headers = make(headers=[("X", "Y"), ("HOST", "a")]).headers
    assert headers == [(b"x", b"Y"), (b"host", b"a")]
    assert headers.raw_items() == [(b"X", b"Y"), (b"HOST", b"a")]
    assert make(headers=headers).headers is headers
    assert make(headers=[HOST, (b"A B", b"c")], _parsed=True).headers[1] == (b"a b", b"c")
    with pytest.raises(LocalProtocolError, match="Illegal header name"):
        make(headers=[HOST, (b"A B", b"c")])

@pytest.mark.parametrize("version", ["1.0", "1.2", "2.0"])
def test_host_is_optional_outside_http_11(version):
    assert make(headers=[], http_version=version).headers == []

@pytest.mark.parametrize("parsed", [False, True])
@pytest.mark.parametrize("overrides, message", [
    ({"headers": []}, "Missing mandatory Host: header"),
    ({"headers": [(b"X-Host", b"host")]}, "Missing mandatory Host: header"),
    ({"headers": [HOST, (b"host", b"b")]}, "Found multiple Host: headers"),
    ({"headers": [HOST] * 3, "http_version": b"1.0"}, "Found multiple Host: headers"),
    *[({"method": m}, "Illegal method characters") for m in (b"", b"G T", b"GET\n", b"G/")],
    *[({"target": t}, "Illegal target characters") for t in (b"", b"/ a", b"/\n", b"/\x7f")]])
def test_invalid_requests(overrides, message, parsed):
    with pytest.raises(LocalProtocolError, match=f"^{message}$") as error:
        make(_parsed=parsed, **overrides)
    assert error.value.error_status_hint == 400

def test_is_a_frozen_unhashable_keyword_only_value():
    request = make()
    assert isinstance(request, Event) and not hasattr(request, "__dict__")
    assert request == make(http_version="1.1")
    for change in dict(method="PUT", target="*", http_version="1", headers=[("Host", "b")]).items():
        assert request != make(**dict([change]))
        with pytest.raises(AttributeError):
            setattr(request, *change)
    with pytest.raises(TypeError, match="unhashable type: 'Request'"):
        hash(request)
    with pytest.raises(TypeError):
        Request("GET", [HOST], "/")
