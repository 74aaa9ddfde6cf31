import pytest

from uritemplate.variable import Operator

RESERVED = ":/?#[]@!$&'()*+,;="
ESCAPED = "%3A%2F%3F%23%5B%5D%40%21%24%26%27%28%29%2A%2B%2C%3B%3D"


@pytest.mark.parametrize("name, symbol, prefix, separator, reserved", [
    ("default", "", "", ",", ""),
    ("reserved", "+", "", ",", RESERVED + "%"),
    ("fragment", "#", "#", ",", RESERVED),
    ("label_with_dot_prefix", ".", ".", ".", ""),
    ("path_segment", "/", "/", "/", ""),
    ("path_style_parameter", ";", ";", ";", ""),
    ("form_style_query", "?", "?", "&", ""),
    ("form_style_query_continuation", "&", "&", "&", ""),
    ("reserved_eq", "=", "=", ",", ""),
    ("reserved_comma", ",", ",", ",", ""),
    ("reserved_bang", "!", "!", ",", ""),
    ("reserved_at", "@", "@", ",", ""),
    ("reserved_pipe", "|", "|", ",", ""),
])
def test_operator_properties(name, symbol, prefix, separator, reserved):
    op = Operator[name]
    assert op.value == symbol
    assert Operator.from_string(symbol) is op
    assert op.variable_prefix() == prefix
    assert op.expansion_separator() == separator
    assert op.reserved_characters() == reserved


@pytest.mark.parametrize("text", ["x", "++", " +", "reserved"])
def test_unknown_symbol_is_default(text):
    assert Operator.from_string(text) is Operator.default


@pytest.mark.parametrize("value, strict, lenient", [
    ("", "", ""), ("aXZ09~-_.", "aXZ09~-_.", "aXZ09~-_."), (RESERVED, ESCAPED, RESERVED),
    ("a b/é", "a%20b%2F%C3%A9", "a%20b/%C3%A9"), ("é/".encode(), "%C3%A9%2F", "%C3%A9/"),
    ("50%", "50%25", "50%25"), ("%zz", "%25zz", "%25zz"),
    # One valid escape makes + and # leave the whole value alone.
    ("%2F b", "%252F%20b", "%2F b"), (b"%20", "%2520", "%20"),
    (0, "0", "0"), (-1.5, "-1.5", "-1.5"), (None, "None", "None"), ([1], "%5B1%5D", "[1]"),
])
def test_quote(value, strict, lenient):
    for op in Operator:
        assert op.quote(value) == (lenient if op.value in ("+", "#") else strict), op


def test_quote_rejects_invalid_utf8():
    with pytest.raises(UnicodeDecodeError):
        Operator.default.quote(b"\xff")
