"""Behaviour of the URL validator."""

import pytest

from validators.url import url
from validators.utils import ValidationError

SCHEMES = "file ftp ftps git http https irc rtmp rtmps rtsp sftp ssh telnet".split()
BASE = "http://example.com"

with_and_without_auth = pytest.mark.parametrize("auth", ["", "user@", "user:pass@"])


@pytest.fixture(autouse=True)
def default_environment(monkeypatch):
    monkeypatch.delenv("RAISE_VALIDATION_ERROR", raising=False)


def check(value, valid, **options):
    result = url(value, **options)
    if valid:
        assert result is True
    else:
        assert isinstance(result, ValidationError)
        assert result.value == value


@pytest.mark.parametrize("scheme", SCHEMES)
def test_supported_schemes(scheme):
    check(f"{scheme}://example.com", True)
    check(f"{scheme.upper()}://example.com", True)


@pytest.mark.parametrize("prefix", ["", "//", "://", "htt://", "httpx://", "ws://", "http:/"])
def test_missing_or_unsupported_scheme(prefix):
    check(prefix + "example.com", False)


def test_custom_scheme_validator_replaces_default():
    seen = []

    def only_foo(scheme):
        seen.append(scheme)
        return scheme == "foo"

    check("FOO://example.com", True, validate_scheme=only_foo)
    check(BASE, False, validate_scheme=only_foo)
    assert seen == ["foo", "http"]


@pytest.mark.parametrize(
    "value, valid",
    [
        ("//example.com", True),
        ("foo://-example.com", False),
        ("foo:///path", False),
        ("foo://example.com/<", False),
        ("", False),
    ],
)
def test_custom_scheme_validator_keeps_other_checks(value, valid):
    check(value, valid, validate_scheme=lambda _: True)


@pytest.mark.parametrize("space", [" ", "\t", "\n", "\r", "\u00a0", "\u2003"])
@pytest.mark.parametrize("template", ["{}" + BASE, BASE + "/a{}b", BASE + "?a=b{}"])
def test_whitespace(template, space):
    check(template.format(space), False)


@pytest.mark.parametrize("value", ["", None, "http://", "http://[::1", "http://::1]"])
def test_empty_or_unparsable_fails_without_reason(value):
    check(value, False)
    assert not hasattr(url(value), "reason")


@pytest.mark.parametrize("value", [123, b"http://example.com", [BASE]])
def test_non_string_fails_with_reason(value):
    check(value, False)
    assert url(value).reason


@pytest.mark.parametrize(
    "value, valid",
    [
        ("file:///tmp/a.txt", True),
        ("file:/tmp/a.txt", True),
        ("file:///C:/a.txt", True),
        ("file://", True),
        ("FILE://localhost/a", True),
        ("file://localhost/a", True),
        ("file://example.com/a", True),
        ("file://LOCALHOST/a", False),
        ("file://localhost:80/a", False),
        ("file://user@localhost/a", False),
        ("file://server/a", False),
        ("file:///a<b", False),
        ("file:///a?b", False),
        ("file:///a#<", False),
        ("http:///a", False),
        ("ftp:///a", False),
        ("http://localhost/a", False),
    ],
)
def test_local_files(value, valid):
    check(value, valid)


def test_local_file_needs_accepted_scheme():
    check("file:///a", False, validate_scheme=lambda _: False)


@with_and_without_auth
@pytest.mark.parametrize(
    "host",
    [
        "example.com",
        "A.B-c.Example.COM",
        "пример.рф",
        "example.com:1",
        "example.com:65535",
        "10.0.0.1",
        "8.8.8.8:53",
        "[::1]",
        "[::1]:8080",
        "[1::]",
        "[2001:db8:0:0:0:0:0:1]",
        "[::ffff:192.0.2.1]:80",
    ],
)
def test_valid_hosts(auth, host):
    check(f"http://{auth}{host}/", True)


@with_and_without_auth
@pytest.mark.parametrize(
    "host",
    [
        "",
        ":80",
        ".example.com",
        "-example.com",
        "example-.com",
        "example..com",
        "example.com:",
        "example.com:0",
        "example.com:65536",
        "example.com:abc",
        "256.1.1.1",
        "1.2.3",
        "::1",
        "2001:db8::1",
        "[::g]",
        "[::1]]",
        "[[::1]]",
        "[::1]:",
        "[::1]:65536",
        "[example.com]",
        "[1.2.3.4]",
        "[v1.example.com]",
    ],
)
def test_invalid_hosts(auth, host):
    check(f"http://{auth}{host}/", False)


@with_and_without_auth
@pytest.mark.parametrize(
    "host, option, setting, by_default, with_option",
    [
        ("[::1]", "skip_ipv6_addr", True, True, False),
        ("[::1]:80", "skip_ipv6_addr", True, True, False),
        ("8.8.8.8", "skip_ipv6_addr", True, True, True),
        ("8.8.8.8", "skip_ipv4_addr", True, True, False),
        ("8.8.8.8:80", "skip_ipv4_addr", True, True, False),
        ("[::1]", "skip_ipv4_addr", True, True, True),
        ("example.com:80", "may_have_port", False, True, False),
        ("[::1]:80", "may_have_port", False, True, False),
        ("example.com", "may_have_port", False, True, True),
        ("[::1]", "may_have_port", False, True, True),
        ("localhost", "simple_host", True, False, True),
        ("my-pc:80", "simple_host", True, False, True),
        ("-pc", "simple_host", True, False, False),
        ("example.notarealtld", "consider_tld", True, True, False),
        ("example.com", "consider_tld", True, True, True),
        ("10.0.0.1", "private", True, True, True),
        ("10.0.0.1", "private", False, True, False),
        ("8.8.8.8", "private", True, True, False),
        ("8.8.8.8", "private", False, True, True),
        ("example.com", "private", True, True, True),
        ("example.com.", "rfc_1034", True, False, True),
        ("_sip._tcp.example.com", "rfc_1034", True, False, False),
        ("_sip._tcp.example.com", "rfc_2782", True, False, True),
        ("example.com.", "rfc_2782", True, False, False),
    ],
)
def test_host_options(auth, host, option, setting, by_default, with_option):
    value = f"http://{auth}{host}/"
    check(value, by_default)
    check(value, with_option, **{option: setting})


@pytest.mark.parametrize(
    "auth, valid",
    [
        ("", True),
        (":", True),
        ("user:", True),
        (":pass", True),
        ("First.Last", True),
        ("a..b(c)", True),
        ("a\\.b", True),
        ("a\x01\x7f", True),
        ("\u0100é", True),
        ("\u017f\"", True),
        ("\u0180é", True),
        ("\u024fé", True),
        ("\u0250", False),
        ("é", False),
        ("a\u0100", False),
        ('a"b', False),
        ("a\\b", False),
        ('a"b:pass', False),
        ('user:pa"ss', True),
        ("user:XXé", True),
        ("a@b", False),
        ("user:p@ss", False),
        ("\u0100@b", False),
        # With several colons, everything is a percent-decoded username.
        ("a:b:c", True),
        ("a:b:c:d", True),
        ("a:b:%41", True),
        ('a:b:c"', False),
        ("a:b:%22", False),
        ("a%20:b:c", False),
        ("a%22", True),
        ("a%22:b%22", True),
    ],
)
def test_credentials(auth, valid):
    check(f"http://{auth}@example.com", valid)


@pytest.mark.parametrize(
    "char",
    "azAZ09/-._~!$&'()*+,;=:@%é文\u00a1\ud7ff\uf900\ufdcf\ufdf0\uffef"
    "\U0001f300\U0001f5ff\U0001f600\U0001f64f",
)
def test_valid_path_characters(char):
    check(f"{BASE}/a{char}b", True)


@pytest.mark.parametrize(
    "char", '"<>[]\\^`{|}\x7f\x9f\ue000\uf8ff\ufdd0\ufdef\ufff0\U0001f2ff\U0001f650'
)
def test_invalid_path_characters(char):
    check(f"{BASE}/a{char}", False)


@pytest.mark.parametrize("query", ["", "a=", "a=1", "a=1&b=2", "a=1;b=2", "a=<b>", "a=&b="])
def test_well_formed_queries(query):
    check(f"{BASE}/?{query}", True)
    check(f"{BASE}/?{query}", True, strict_query=False)


@pytest.mark.parametrize("query", ["a", "a=1&b", "a=1;b", "a&b=1", "a=1&&b=2"])
def test_malformed_queries_fail_only_when_strict(query):
    value = f"{BASE}/?{query}"
    check(value, False)
    assert "bad query field" in url(value).reason
    check(value, True, strict_query=False)


@pytest.mark.parametrize("fragment", ["", "azAZ09", "?/:@-._~%!$&'()*+,;=#"])
def test_valid_fragments(fragment):
    check(f"{BASE}/#{fragment}", True)


@pytest.mark.parametrize("char", '"<>[]\\^`{|}é')
def test_invalid_fragments(char):
    check(f"{BASE}/#a{char}", False)


@pytest.mark.parametrize(
    "suffix, valid",
    [
        ("/p?a=1#f", True),
        ("?a=1#f", True),
        ("/<?a=1", False),
        ("/<#f", False),
        ("/<?a=1#f", False),
        ("/p?a#f", False),
        ("/p?a=1#<", False),
    ],
)
def test_every_segment_must_be_valid(suffix, valid):
    check(BASE + suffix, valid)


def test_raises_on_request():
    assert url(BASE, r_ve=True) is True
    with pytest.raises(ValidationError):
        url("nope", r_ve=True)


def test_failure_describes_call():
    result = url("nope", simple_host=True)
    assert not result
    assert result.func.__name__ == "url"
    assert result.value == "nope"
    assert result.simple_host is True
