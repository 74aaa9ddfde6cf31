"""Behavioural tests for uritemplate.variable.Operator."""

import string

import pytest

from uritemplate.variable import Operator

UNRESERVED = string.ascii_letters + string.digits + "-._~"
RESERVED = ":/?#[]@!$&'()*+,;="

# name: (symbol, prefix, separator)
OPERATORS = {
    "default": ("", "", ","),
    "reserved": ("+", "", ","),
    "fragment": ("#", "#", ","),
    "label_with_dot_prefix": (".", ".", "."),
    "path_segment": ("/", "/", "/"),
    "path_style_parameter": (";", ";", ";"),
    "form_style_query": ("?", "?", "&"),
    "form_style_query_continuation": ("&", "&", "&"),
    "reserved_eq": ("=", "=", ","),
    "reserved_comma": (",", ",", ","),
    "reserved_bang": ("!", "!", ","),
    "reserved_at": ("@", "@", ","),
    "reserved_pipe": ("|", "|", ","),
}
LENIENT = ["reserved", "fragment"]
STRICT = [name for name in OPERATORS if name not in LENIENT]


def percent_encode_except(text, safe):
    return "".join(c if c in safe else f"%{ord(c):02X}" for c in text)


def test_members_and_symbols():
    assert {op.name: op.value for op in Operator} == {
        name: row[0] for name, row in OPERATORS.items()
    }


@pytest.mark.parametrize("text", ["a", " ", "*", "$", "++", " +", "?x", "reserved"])
def test_from_string_falls_back_to_default(text):
    assert Operator.from_string(text) is Operator.default


def test_from_string_is_callable_on_a_member():
    assert Operator.fragment.from_string("/") is Operator.path_segment


def test_reserved_characters_of_reserved_include_percent():
    assert Operator.reserved.reserved_characters() == RESERVED + "%"


def test_reserved_characters_of_fragment_exclude_percent():
    assert Operator.fragment.reserved_characters() == RESERVED


@pytest.mark.parametrize("name", OPERATORS)
class TestEveryOperator:
    def test_from_string(self, name):
        assert Operator.from_string(OPERATORS[name][0]) is Operator[name]

    def test_variable_prefix(self, name):
        assert Operator[name].variable_prefix() == OPERATORS[name][1]

    def test_expansion_separator(self, name):
        assert Operator[name].expansion_separator() == OPERATORS[name][2]

    @pytest.mark.parametrize(
        "value, expected",
        [
            ("", ""),
            (UNRESERVED, UNRESERVED),
            (" a b ", "%20a%20b%20"),
            ("caf\u00e9", "caf%C3%A9"),
            ("\U0001f600", "%F0%9F%98%80"),
            ("50%", "50%25"),
            ("%2", "%252"),
            ("%zz", "%25zz"),
            (b"", ""),
            (b"a b", "a%20b"),
            (b"caf\xc3\xa9", "caf%C3%A9"),
            (0, "0"),
            (-1.5, "-1.5"),
            (None, "None"),
            (False, "False"),
        ],
    )
    def test_quote(self, name, value, expected):
        assert Operator[name].quote(value) == expected

    def test_quote_uses_str_of_other_objects(self, name):
        class Value:
            def __str__(self):
                return "my value"

        assert Operator[name].quote(Value()) == "my%20value"

    def test_quote_rejects_invalid_utf8(self, name):
        with pytest.raises(UnicodeDecodeError):
            Operator[name].quote(b"\xff")


@pytest.mark.parametrize("name", STRICT)
class TestStrictOperators:
    def test_no_reserved_characters(self, name):
        assert Operator[name].reserved_characters() == ""

    def test_only_unreserved_ascii_is_kept(self, name):
        text = "".join(map(chr, range(128)))
        assert Operator[name].quote(text) == percent_encode_except(
            text, UNRESERVED
        )

    @pytest.mark.parametrize(
        "value, expected",
        [
            ("a%20b", "a%2520b"),
            (b"/a%2Fb", "%2Fa%252Fb"),
            (1 + 2j, "%281%2B2j%29"),
        ],
    )
    def test_always_quotes(self, name, value, expected):
        assert Operator[name].quote(value) == expected


@pytest.mark.parametrize("name", LENIENT)
class TestLenientOperators:
    def test_reserved_and_unreserved_ascii_are_kept(self, name):
        text = "".join(map(chr, range(128)))
        assert Operator[name].quote(text) == percent_encode_except(
            text, UNRESERVED + RESERVED
        )

    @pytest.mark.parametrize(
        "value", ["a%20b", "%2f", "%7E", "%FF", "a b%20c", "\u00e9%20 50%"]
    )
    def test_value_containing_an_escape_is_untouched(self, name, value):
        assert Operator[name].quote(value) == value

    @pytest.mark.parametrize(
        "value, expected",
        [
            ("a+b c", "a+b%20c"),
            (b"/a b", "/a%20b"),
            (b"/a%2Fb", "/a%2Fb"),
            (b"\xc3\xa9%20", "\u00e9%20"),
            (1 + 2j, "(1+2j)"),
        ],
    )
    def test_quote(self, name, value, expected):
        assert Operator[name].quote(value) == expected
