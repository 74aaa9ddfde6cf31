"""url() only inspects strings; nothing here is resolved or contacted."""

import string

import pytest

from validators.url import url
from validators.utils import ValidationError

BASE = "http://example.com"
with_auth = pytest.mark.parametrize("auth", ["", "user:pw@"])


@pytest.fixture(autouse=True)
def no_raising(monkeypatch):
    monkeypatch.delenv("RAISE_VALIDATION_ERROR", raising=False)


def check(value, valid, **kw):
    result = url(value, **kw)
    if valid:
        assert result is True
    else:
        assert isinstance(result, ValidationError), value
        assert not hasattr(result, "reason")  # a verdict, not a caught exception


@pytest.mark.parametrize(
    "scheme", "file ftp ftps git http https irc rtmp rtmps rtsp sftp ssh telnet HTTP".split())
def test_schemes(scheme):
    check(scheme + "://u:p@example.com:8042/a/b?c=d#e", True)


@pytest.mark.parametrize("value", [
    "", None, "example.com", "//example.com", "foo://example.com", "http://",
    "http:///a", "http:example.com", "http://[2001:db8::1", "http://2001:db8::1]",
    "http://exa\u2100mple.com"])
def test_malformed(value):
    check(value, False)


@pytest.mark.parametrize("space", " \t\n\r\xa0\u2003")
@pytest.mark.parametrize("template", ["{}" + BASE, BASE + "/a{}b", BASE + "?a=b{}"])
def test_whitespace(template, space):
    check(template.format(space), False)


@with_auth
@pytest.mark.parametrize("host, valid", [
    ("example.com:1", True), ("example.com:65535", True), ("b\xfccher.example", True),
    ("example.com:0", False), ("example.com:65536", False), ("example.com:", False),
    ("-a.example", False), ("a..example", False), ("192.0.2.256", False),
    ("2001:db8::1", False), ("[2001:db8::1]:65536", False), ("", False),
    ("[2001:db8:0:0:0:0:0:1]", True), ("[2001::]", True)])
def test_hosts(auth, host, valid):
    check(f"http://{auth}{host}/", valid)


@with_auth
@pytest.mark.parametrize("host, option, setting, default, changed", [
    ("[2001:db8::1]", "skip_ipv6_addr", True, True, False),
    ("[2001:db8::1]:80", "skip_ipv6_addr", True, True, False),
    ("192.0.2.1", "skip_ipv6_addr", True, True, True),
    ("192.0.2.1", "skip_ipv4_addr", True, True, False),
    ("192.0.2.1:80", "skip_ipv4_addr", True, True, False),
    ("[2001:db8::1]", "skip_ipv4_addr", True, True, True),
    ("example.com:80", "may_have_port", False, True, False),
    ("[2001:db8::1]:80", "may_have_port", False, True, False),
    ("example.com", "may_have_port", False, True, True),
    ("localhost", "simple_host", True, False, True),
    ("my-pc:80", "simple_host", True, False, True),
    ("a.invalid", "consider_tld", True, True, False),
    ("example.com", "consider_tld", True, True, True),
    ("10.0.0.1", "private", True, True, True),
    ("10.0.0.1", "private", False, True, False),
    ("192.0.2.1", "private", True, True, False),
    ("192.0.2.1", "private", False, True, True),
    ("example.com.", "rfc_1034", True, False, True),
    ("example.com.", "rfc_2782", True, False, False),
    ("_sip._tcp.example.com", "rfc_2782", True, False, True),
    ("_sip._tcp.example.com", "rfc_1034", True, False, False)])
def test_host_options(auth, host, option, setting, default, changed):
    check(f"http://{auth}{host}", default)
    check(f"http://{auth}{host}", changed, **{option: setting})


@pytest.mark.parametrize("auth, valid", [
    ("", True), ("User.Name", True), ("u:", True), (":p", True), ("a:b:c", True),
    ("\u0101", True), ('u:p"', True), ("%22", True), ("%22:p", True),
    ("%22:b:c", False), ('a:b:"', False), ('u"', False), ('u":p', False),
    ("\xe9", False), ("a@b", False)])
def test_userinfo(auth, valid):
    check(f"http://{auth}@example.com", valid)


@pytest.mark.parametrize("value, valid", [
    ("file:///a/b", True), ("file:/a", True), ("file://", True),
    ("FILE://localhost/a", True), ("file://example.com/a", True),
    ("file://other/a", False), ("file://LOCALHOST/a", False),
    ("file://localhost:80/a", False), ("file://u@localhost/a", False),
    ("file:///a<b", False), ("file:///a#<", False), ("ftp://localhost/a", False)])
def test_file_urls(value, valid):
    check(value, valid)


@pytest.mark.parametrize("prefix", ["/a", "/a#a"])
def test_ascii_in_path_and_fragment(prefix):
    allowed = string.ascii_letters + string.digits + "/-._~!$&'()*+,;=:@%?#"
    for c in map(chr, range(128)):
        check(BASE + prefix + c, c in allowed)


@pytest.mark.parametrize("code, valid", [
    (0x9F, False), (0xA1, True), (0xD7FF, True), (0xE000, False), (0xF900, True),
    (0xFDCF, True), (0xFDD0, False), (0xFDF0, True), (0xFFEF, True), (0xFFF0, False),
    (0x1F2FF, False), (0x1F300, True), (0x1F5FF, True), (0x1F600, True),
    (0x1F64F, True), (0x1F650, False)])
def test_unicode(code, valid):
    check(f"{BASE}/{chr(code)}", valid)
    check(f"{BASE}/#{chr(code)}", False)


def test_bad_path_not_rescued_by_later_parts():
    check(BASE + "/<?a=b#c", False)


@pytest.mark.parametrize("query", ["", "a=", "a=1&b=2", "a=1;b=2", "a=<"])
def test_good_query(query):
    check(f"{BASE}?{query}", True)


@pytest.mark.parametrize("query", ["a", "a=1&b", "a=1;b", "a=1&"])
def test_strict_query(query):
    assert "bad query field" in url(f"{BASE}?{query}").reason
    check(f"{BASE}?{query}", True, strict_query=False)


def test_custom_scheme_validator():
    seen = []

    def only_foo(scheme):
        seen.append(scheme)
        return scheme == "foo"

    check("FOO://example.com", True, validate_scheme=only_foo)
    for value in ("foo://bad", BASE, "file:///a", "//example.com"):
        check(value, False, validate_scheme=only_foo)
    assert seen == ["foo", "foo", "http", "file", ""]


def test_error_details():
    error = url("nope", simple_host=True)
    assert not error
    assert (error.func.__name__, error.value, error.simple_host) == ("url", "nope", True)


def test_bad_calls():
    for result in (url(1), url(BASE.encode()), url(value=BASE), url(BASE, True)):
        assert isinstance(result, ValidationError) and result.reason


def test_raising(monkeypatch):
    assert url(BASE, r_ve=True) is True
    with pytest.raises(ValidationError):
        url("nope", r_ve=True)
    monkeypatch.setenv("RAISE_VALIDATION_ERROR", "True")
    with pytest.raises(ValidationError):
        url("nope")
