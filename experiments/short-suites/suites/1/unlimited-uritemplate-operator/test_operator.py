import string

import pytest

from uritemplate.variable import Operator

RESERVED = ":/?#[]@!$&'()*+,;="
UNRESERVED = string.ascii_letters + string.digits + "~-_."

# name, symbol, prefix, separator, reserved characters
TABLE = [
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
]
NAMES = [row[0] for row in TABLE]
LENIENT = ["reserved", "fragment"]


@pytest.fixture(params=NAMES)
def op(request):
    return Operator[request.param]


def test_members():
    assert [member.name for member in Operator] == NAMES


@pytest.mark.parametrize("name, symbol, prefix, separator, reserved", TABLE)
def test_properties(name, symbol, prefix, separator, reserved):
    op = Operator[name]
    assert op.value == symbol
    assert Operator.from_string(symbol) is op
    assert op.variable_prefix() == prefix
    assert op.expansion_separator() == separator
    assert op.reserved_characters() == reserved


@pytest.mark.parametrize("symbol", ["a", "*", "++", " +", "+x", "reserved", None])
def test_unknown_symbol(symbol):
    assert Operator.from_string(symbol) is Operator.default
    with pytest.raises(ValueError):
        Operator(symbol)


def test_from_string_is_static():
    assert Operator.fragment.from_string("+") is Operator.reserved


def test_quote_every_ascii_character(op):
    safe = UNRESERVED + (RESERVED if op.name in LENIENT else "")
    for code in range(128):
        char = chr(code)
        assert op.quote(char) == (char if char in safe else f"%{code:02X}")


@pytest.mark.parametrize(
    "value, strict, lenient",
    [
        ("", "", ""),
        (b"", "", ""),
        (" Hi there!", "%20Hi%20there%21", "%20Hi%20there!"),
        ("é/€", "%C3%A9%2F%E2%82%AC", "%C3%A9/%E2%82%AC"),
        ("é/".encode(), "%C3%A9%2F", "%C3%A9/"),
        # Malformed escapes are quoted.
        ("50%", "50%25", "50%25"),
        ("%zz/%2", "%25zz%2F%252", "%25zz/%252"),
        ("a+b c", "a%2Bb%20c", "a+b%20c"),
        # One valid escape makes + and # leave the whole value alone.
        ("a%20b", "a%2520b", "a%20b"),
        ("%2f é%", "%252f%20%C3%A9%25", "%2f é%"),
        ("%FF", "%25FF", "%FF"),
        (b"%41 b", "%2541%20b", "%41 b"),
        (0, "0", "0"),
        (-1.5, "-1.5", "-1.5"),
        (None, "None", "None"),
        (False, "False", "False"),
        (1 + 2j, "%281%2B2j%29", "(1+2j)"),
        ([1, 2], "%5B1%2C%202%5D", "[1,%202]"),
    ],
)
def test_quote(op, value, strict, lenient):
    assert op.quote(value) == (lenient if op.name in LENIENT else strict)


def test_quote_uses_str(op):
    class Thing:
        def __str__(self):
            return "a b"

    assert op.quote(Thing()) == "a%20b"


def test_quote_invalid_unicode(op):
    with pytest.raises(UnicodeDecodeError):
        op.quote(b"\xff")
    with pytest.raises(UnicodeEncodeError):
        op.quote("\ud800")
