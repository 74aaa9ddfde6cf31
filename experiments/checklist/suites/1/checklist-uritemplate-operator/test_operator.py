import string

import pytest

from uritemplate.variable import Operator

RESERVED = ":/?#[]@!$&'()*+,;="
UNRESERVED = string.ascii_letters + string.digits + "-._~"

# name, symbol, variable prefix, separator, reserved characters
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
STRICT = [name for name in NAMES if name not in LENIENT]


class Printable:
    def __str__(self):
        return "a/b c"


def column(index):
    return [(row[0], row[index]) for row in TABLE]


def test_members():
    assert [(op.name, op.value) for op in Operator] == column(1)


@pytest.mark.parametrize("name, symbol", column(1))
def test_from_string(name, symbol):
    assert Operator.from_string(symbol) is Operator[name]


@pytest.mark.parametrize("text", ["a", "*", "$", " ", "++", "+a", "reserved"])
def test_from_string_falls_back_to_default(text):
    assert Operator.from_string(text) is Operator.default


def test_from_string_is_callable_on_a_member():
    assert Operator.fragment.from_string("+") is Operator.reserved


def test_constructor_rejects_unknown_symbol():
    with pytest.raises(ValueError):
        Operator("*")


@pytest.mark.parametrize("name, expected", column(2))
def test_variable_prefix(name, expected):
    assert Operator[name].variable_prefix() == expected


@pytest.mark.parametrize("name, expected", column(3))
def test_expansion_separator(name, expected):
    assert Operator[name].expansion_separator() == expected


@pytest.mark.parametrize("name, expected", column(4))
def test_reserved_characters(name, expected):
    assert Operator[name].reserved_characters() == expected


@pytest.mark.parametrize("name", NAMES)
def test_quote_each_ascii_character(name):
    safe = UNRESERVED + (RESERVED if name in LENIENT else "")
    chars = [chr(code) for code in range(128)]
    expected = [c if c in safe else f"%{ord(c):02X}" for c in chars]
    assert [Operator[name].quote(c) for c in chars] == expected


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(
    "value, strict, lenient",
    [
        # Text
        ("", "", ""),
        (" A/b! ", "%20A%2Fb%21%20", "%20A/b!%20"),
        ("caf\u00e9/", "caf%C3%A9%2F", "caf%C3%A9/"),
        # Just short of, exactly, and just past a complete escape
        ("%", "%25", "%25"),
        ("%2", "%252", "%252"),
        ("%20", "%2520", "%20"),
        ("%200", "%25200", "%200"),
        # Valid and invalid hex digits
        ("%2F", "%252F", "%2F"),
        ("%2f", "%252f", "%2f"),
        ("%2G", "%252G", "%252G"),
        ("%FF", "%25FF", "%FF"),
        # Decoded form sorts after, and before, the original
        ("%41", "%2541", "%41"),
        ("%21", "%2521", "%21"),
        # One escape makes + and # leave the whole value alone
        ("a b%20c", "a%20b%2520c", "a b%20c"),
        # A plus sign is not an escape
        ("a+b c", "a%2Bb%20c", "a+b%20c"),
        # Bytes
        (b"", "", ""),
        (b"a/b c", "a%2Fb%20c", "a/b%20c"),
        (b"caf\xc3\xa9", "caf%C3%A9", "caf%C3%A9"),
        (b"a%20b", "a%2520b", "a%20b"),
        # Everything else goes through str()
        (0, "0", "0"),
        (-1.5, "-1.5", "-1.5"),
        (None, "None", "None"),
        (False, "False", "False"),
        (1 + 2j, "%281%2B2j%29", "(1+2j)"),
        ([1, 2], "%5B1%2C%202%5D", "[1,%202]"),
        (Printable(), "a%2Fb%20c", "a/b%20c"),
    ],
)
def test_quote(name, value, strict, lenient):
    expected = strict if name in STRICT else lenient
    assert Operator[name].quote(value) == expected


@pytest.mark.parametrize("name", NAMES)
def test_quote_rejects_invalid_utf8(name):
    with pytest.raises(UnicodeDecodeError) as excinfo:
        Operator[name].quote(b"a\xff")
    assert (excinfo.value.encoding, excinfo.value.start) == ("utf-8", 1)


@pytest.mark.parametrize("name", NAMES)
def test_quote_rejects_lone_surrogate(name):
    with pytest.raises(UnicodeEncodeError) as excinfo:
        Operator[name].quote("a\ud800")
    assert (excinfo.value.encoding, excinfo.value.start) == ("utf-8", 1)
