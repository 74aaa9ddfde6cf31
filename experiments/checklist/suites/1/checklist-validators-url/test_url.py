"""Behavioural tests for url(). The URLs are only parsed, never contacted."""

from importlib import import_module
import re
import string
from urllib.parse import parse_qs

import pytest

from validators.url import url
from validators.utils import ValidationError

# The package attribute `validators.url` is the function, not the module.
url_module = import_module("validators.url")

BASE = "http://example.com"
cases = pytest.mark.parametrize
with_and_without_auth = cases("auth", ["", "user:pass@"])


@pytest.fixture(autouse=True)
def _errors_are_returned(monkeypatch):
    monkeypatch.delenv("RAISE_VALIDATION_ERROR", raising=False)


def assert_error(error, value, **fields):
    assert type(error) is ValidationError
    assert bool(error) is False
    assert vars(error) == {"func": url.__wrapped__, "value": value, **fields}


def check(value, valid, **options):
    """Expect exactly True, or exactly a ValidationError with no reason."""
    result = url(value, **options)
    if valid:
        assert result is True
    else:
        assert_error(result, value, **options)


# Whole value


def test_all_components():
    check("https://admin:pw@example.com:8042/over/there?name=ferret#nose", True)


@cases("value", ["", None, 0, b"", "example.com", "//example.com", "http:", "http:///a"])
def test_empty_or_incomplete(value):
    check(value, False)


@cases("space", [" ", "\t", "\n", "\r", "\u00a0", "\u2003"])
@cases("template", ["{}" + BASE, BASE + "{}", BASE + "/a{}b", BASE + "?a=b{}c"])
def test_whitespace(template, space):
    check(template.format(space), False)


@cases("value", ["http://[::1", "http://::1]", "http://example\u2100.com"])
def test_split_failure_has_no_reason(value):
    check(value, False)


# Scheme


@cases("scheme", "file ftp ftps git http https irc rtmp rtmps rtsp sftp ssh telnet".split())
def test_known_scheme(scheme):
    check(f"{scheme}://example.com", True)
    check(f"{scheme.upper()}://example.com", True)


@cases("scheme", ["htt", "httpss", "ws", "gopher", "mailto", "files"])
def test_unknown_scheme(scheme):
    check(f"{scheme}://example.com", False)


@cases("verdict", [True, False])
@cases(
    "value, scheme",
    [
        (BASE, "http"),
        ("CUSTOM://example.com", "custom"),
        ("//example.com", ""),
        ("file:///a", "file"),
    ],
)
def test_custom_scheme_validator_decides(value, scheme, verdict):
    seen = []

    def validate(candidate):
        seen.append(candidate)
        return verdict

    check(value, verdict, validate_scheme=validate)
    assert seen == [scheme]


@cases("value", ["", "a://bad_host", "a://example.com/<", "a://[::1", "abc:///a"])
def test_permissive_scheme_validator_keeps_other_checks(value):
    check(value, False, validate_scheme=lambda _: True)


@cases(
    "value, valid",
    [
        ("file:", True),
        ("file:/a", True),
        ("file:///a/b.txt", True),
        ("FILE:///a", True),
        ("file://localhost/a", True),
        ("file://example.com/a", True),
        ("file://LOCALHOST/a", False),
        ("file://localhost:80/a", False),
        ("file://user@localhost/a", False),
        ("file://local/a", False),
        ("file:///a<", False),
        ("file://localhost/a#<", False),
        ("ftp:///a", False),
        ("ftp://localhost/a", False),
    ],
)
def test_local_file(value, valid):
    check(value, valid)


@cases("value", ["data:///a", "data://localhost/a"])
def test_local_exemption_is_only_for_file(value):
    check(value, False, validate_scheme=lambda _: True)


# Host


@with_and_without_auth
@cases(
    "option, host, when_false, when_true, by_default",
    [
        ("skip_ipv6_addr", "[::1]", True, False, True),
        ("skip_ipv6_addr", "[::1]:80", True, False, True),
        ("skip_ipv6_addr", "192.0.2.1", True, True, True),
        ("skip_ipv6_addr", "example.com", True, True, True),
        ("skip_ipv4_addr", "192.0.2.1", True, False, True),
        ("skip_ipv4_addr", "192.0.2.1:80", True, False, True),
        ("skip_ipv4_addr", "[::1]", True, True, True),
        ("may_have_port", "example.com:80", False, True, True),
        ("may_have_port", "[::1]:80", False, True, True),
        ("may_have_port", "[::1]", True, True, True),
        ("may_have_port", "example.com", True, True, True),
        ("simple_host", "localhost", False, True, False),
        ("simple_host", "my-pc:80", False, True, False),
        ("simple_host", "-pc", False, False, False),
        ("consider_tld", "example.notarealtld", True, False, True),
        ("consider_tld", "example.com", True, True, True),
        ("private", "10.0.0.1", False, True, True),
        ("private", "8.8.8.8", True, False, True),
        ("private", "example.com", True, True, True),
        ("rfc_1034", "example.com.", False, True, False),
        ("rfc_1034", "example.com", True, True, True),
        ("rfc_2782", "_sip._tcp.example.com", False, True, False),
        ("rfc_2782", "example.com", True, True, True),
    ],
)
def test_host_option(auth, option, host, when_false, when_true, by_default):
    value = f"http://{auth}{host}"
    check(value, by_default)
    check(value, when_false, **{option: False})
    check(value, when_true, **{option: True})


@with_and_without_auth
@cases(
    "host, valid",
    [
        ("", False),
        ("example..com", False),
        ("b\u00fccher.de", True),
        ("192.0.2.255", True),
        ("192.0.2.256", False),
        ("example.com:", False),
        ("example.com:0", False),
        ("example.com:1", True),
        ("example.com:2", True),
        ("example.com:65534", True),
        ("example.com:65535", True),
        ("example.com:65536", False),
        # Zero, one, two and three colons inside brackets.
        ("[v1.com]", False),
        ("[v1.com:80]", False),
        ("[::1]", True),
        ("[1::2:3]", True),
        ("[::1]:65535", True),
        ("[::1]:65536", False),
        ("[::1]:", False),
        ("[::1]]", False),
        ("[::g]", False),
        # IPv6 needs brackets.
        ("::1", False),
        ("2001:db8::1", False),
    ],
)
def test_host(auth, host, valid):
    check(f"http://{auth}{host}", valid)


def test_bracket_colon_in_credentials_leaves_host_bracketed():
    check("http://u]:p@[::1]", False)
    check("http://u]:p@[::1]:80", True)


# Credentials


@cases(
    "auth, valid",
    [
        # Zero, one, two and three at-signs.
        ("", True),
        ("@", True),
        ("a@b@", False),
        ("a@b@c@", False),
        # No colon: the username is not decoded.
        ("user@", True),
        ('u"@', False),
        ("u%22@", True),
        # One colon: only the undecoded username must match.
        (":@", True),
        ("user:@", True),
        (":pass@", True),
        ('u":p@', False),
        ('u:p"@', True),
        ("u%22:p@", True),
        ("u:p%22@", True),
        # More colons: everything is a decoded username.
        ("a:b:c@", True),
        ("a:b:c:d@", True),
        ("a%41:b:c@", True),
        ("a%22:b:c@", False),
        ('a:b:c"@', False),
        ("a:b:c:%22@", False),
        # Username alphabet.
        ("First.Last+tag@", True),
        ("a..b@", True),
        ("a(b),c;<d>@", True),
        ("a\\.b@", True),
        ("a\\b@", False),
        ("a:b:%5C%09@", True),
        ("\u00fe@", False),
        ("\u0100@", True),
        ("\u017f@", True),
        ("\u0180@", True),
        ("\u024f@", True),
        ("\u0250@", False),
        ('\u0100"@', True),
        ("a\u0100@", False),
        # Matches U+0178 only because case is ignored.
        ("\u00ff@", True),
    ],
)
def test_credentials(auth, valid):
    check(f"http://{auth}example.com", valid)


@cases("code", range(128))
def test_decoded_username_ascii(code):
    check(f"http://a:b:%{code:02X}z@example.com", chr(code) not in '\0\t\n\r "\\')


@cases("char", "/?#@")
def test_password_delimiters(char):
    # url() splits on these first, so only the helper can be handed one.
    assert url_module._validate_auth_segment(f"user:a{char}b") is False
    assert url_module._validate_auth_segment("user:aXb") is True


# Path and fragment

URL_CHARS = string.ascii_letters + string.digits + "/-._~!$&'()*+,;=:@%"


@cases("code", [code for code in range(128) if chr(code) not in "?#"])
def test_path_ascii(code):
    check(f"{BASE}/a{chr(code)}b", chr(code) in URL_CHARS)


@cases("code", [0xA1, 0xD7FF, 0xF900, 0xFDCF, 0xFDF0, 0xFFEF, 0x1F300, 0x1F5FF, 0x1F600, 0x1F64F])
def test_path_inside_unicode_ranges(code):
    check(f"{BASE}/{chr(code)}", True)


@cases("code", [0x9F, 0xD800, 0xF8FF, 0xFDD0, 0xFDEF, 0xFFF0, 0x1F2FF, 0x1F650])
def test_path_outside_unicode_ranges(code):
    check(f"{BASE}/{chr(code)}", False)


@cases("code", [*range(128), 0xE9])
def test_fragment_alphabet(code):
    check(f"{BASE}#a{chr(code)}b", chr(code) in URL_CHARS + "?#")


@cases("path, path_ok", [("", True), ("/", True), ("/<", False)])
@cases("query", ["", "?", "?a=1", "?a="])
@cases("fragment, fragment_ok", [("", True), ("#", True), ("#a", True), ("#<", False)])
def test_optional_components_combine(path, path_ok, query, fragment, fragment_ok):
    check(BASE + path + query + fragment, path_ok and fragment_ok)


# Query


@cases("query", ["a=1", "a=1&b=2", "a=1;b=2", "a=&b=", "=1", "a=<", "a;b=", "a=1&b=2;c="])
def test_well_formed_query(query):
    check(f"{BASE}?{query}", True)
    check(f"{BASE}?{query}", True, strict_query=False)


@cases("query, field", [("a", "a"), ("a=1&b", "b"), ("a=1;b", "b"), ("a=1&", ""), ("a=1;", "")])
def test_malformed_query(query, field):
    value = f"{BASE}?{query}"
    reason = f"bad query field: {field!r}"
    assert_error(url(value), value, reason=reason)
    assert_error(url(value, strict_query=True), value, reason=reason, strict_query=True)
    check(value, True, strict_query=False)


def test_parse_qs_without_separator_support(monkeypatch):
    def legacy(query, strict_parsing=False):
        return parse_qs(query, strict_parsing=strict_parsing)

    monkeypatch.setattr(url_module, "parse_qs", legacy)
    check(BASE, True)
    check(BASE + "?a=1", True)
    check(BASE + "?a=", True)
    check(BASE + "/<?a=1", False)
    check(BASE + "?a=1#<", False)
    check(BASE + "?a", True, strict_query=False)
    assert_error(url(BASE + "?a"), BASE + "?a", reason="bad query field: 'a'")


# Errors


@cases("value", [123, b"http://example.com"])
def test_non_string(value):
    # The wording depends on the Python version.
    with pytest.raises(TypeError) as expected:
        re.search("x", value)
    assert_error(url(value), value, reason=str(expected.value))


def test_options_are_keyword_only():
    assert_error(url(BASE, True), BASE, reason="url() takes 1 positional argument but 2 were given")


def test_value_is_positional_only():
    reason = "url() got some positional-only arguments passed as keyword arguments: 'value'"
    assert_error(url(value=BASE), BASE, reason=reason)


def test_error_repr():
    assert repr(url("nope")) == "ValidationError(func=url, args={'value': 'nope'})"


def test_raise_on_request():
    assert url(BASE, r_ve=True) is True
    with pytest.raises(ValidationError) as caught:
        url("nope", r_ve=True)
    assert_error(caught.value, "nope")


def test_raise_by_environment(monkeypatch):
    monkeypatch.setenv("RAISE_VALIDATION_ERROR", "True")
    assert url(BASE) is True
    with pytest.raises(ValidationError) as caught:
        url("nope")
    assert_error(caught.value, "nope")


def test_raised_query_error_keeps_cause():
    with pytest.raises(ValidationError) as caught:
        url(BASE + "?a", r_ve=True)
    assert_error(caught.value, BASE + "?a", reason="bad query field: 'a'")
    assert type(caught.value.__cause__) is ValueError


def test_unexpected_callback_error_propagates():
    def validate(_):
        raise RuntimeError("boom")

    with pytest.raises(RuntimeError, match=r"^boom$"):
        url(BASE, validate_scheme=validate)
