import pytest

from validators import ValidationError
from validators.url import url

SITE = "http://example.com"
SCHEMES = "file ftp ftps git http HTTPS irc rtmp rtmps rtsp sftp ssh telnet".split()

@pytest.mark.parametrize("value", [
    *[f"{scheme}://example.com" for scheme in SCHEMES], "file:///a", "file://localhost/a",
    *[f"http://{auth}@example.com" for auth in ("", "u", "u:p", "u:p:q", "ā")],
    *[SITE + tail for tail in ("/A%20b/é😀", "/?a=1&b=2", "#Top/?#")]])
def test_valid(value):
    assert url(value) is True

@pytest.mark.parametrize("value", [
    "", None, "example.com", "//example.com", "http:///a", "http://[2001:db8::1", "file://host/a",
    "file:///<", *[f"http://{auth}@example.com" for auth in ("a@b", 'a"', 'a":p', "%22:p:q")],
    *[SITE + tail for tail in ("\n", "/\ta", "?a=b c", "/<", "#<", ":0", ":65536")]])
def test_invalid(value):
    result = url(value)
    assert isinstance(result, ValidationError) and not result
    assert vars(result) == {"func": url.__wrapped__, "value": value}  # no exception as "reason"

@pytest.mark.parametrize("auth", ["", "user:pass@"])
@pytest.mark.parametrize("rest, option, valid_by_default", [
    ("[2001:db8::1]", {"skip_ipv6_addr": True}, True),
    ("[2001:db8::1]:80", {"skip_ipv6_addr": True}, True),
    ("192.0.2.1", {"skip_ipv4_addr": True}, True),
    ("example.com:65535", {"may_have_port": False}, True),
    ("example.invalid", {"consider_tld": True}, True),
    ("10.0.0.1", {"private": False}, True), ("192.0.2.1", {"private": True}, True),
    ("localhost", {"simple_host": True}, False), ("example.com.", {"rfc_1034": True}, False),
    ("_sip._tcp.example.com", {"rfc_2782": True}, False),
    ("example.com?flag", {"strict_query": False}, False),
    ("example.com?a=1;flag", {"strict_query": False}, False)])
def test_each_option_flips_only_its_own_verdict(auth, rest, option, valid_by_default):
    assert bool(url(f"http://{auth}{rest}")) is valid_by_default
    assert bool(url(f"http://{auth}{rest}", **option)) is not valid_by_default
    assert url(f"http://{auth}example.com", **option) is True

def test_custom_scheme_check_replaces_the_default():
    only_foo = {"validate_scheme": lambda scheme: scheme == "foo"}
    assert not url("foo://example.com")
    assert url("foo://example.com", **only_foo) is True
    assert not url(SITE, **only_foo) and not url("file:///a", **only_foo)
    assert not url("", validate_scheme=lambda scheme: True)

def test_raising_mode():
    assert url(SITE, r_ve=True) is True
    with pytest.raises(ValidationError):
        url("example.com", r_ve=True)
