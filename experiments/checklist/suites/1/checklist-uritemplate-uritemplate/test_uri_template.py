"""Behavioural tests for URITemplate."""

from unittest import mock

import pytest

from uritemplate.orderedset import OrderedSet
from uritemplate.template import URITemplate
from uritemplate.variable import URIVariable


class SubTemplate(URITemplate):
    pass


@pytest.fixture(params=["expand", "partial"])
def render(request):
    """Call expand() or partial() and return the resulting text."""

    def call(template, *args, **kwargs):
        if request.param == "expand":
            result = template.expand(*args, **kwargs)
            assert type(result) is str
            return result
        result = template.partial(*args, **kwargs)
        assert type(result) is URITemplate
        return result.uri

    return call


class TestConstruction:
    @pytest.mark.parametrize(
        "uri, expressions, names",
        [
            ("", [], []),
            (" /Plain/ ", [], []),
            ("{}", [], []),
            ("{a}", ["a"], ["a"]),
            ("{ab}", ["ab"], ["ab"]),
            ("{a", [], []),
            ("a}", [], []),
            ("{{a}}", ["{a"], ["{a"]),
            ("{z}{a}", ["z", "a"], ["z", "a"]),
            ("{a}/{a}", ["a", "a"], ["a"]),
            ("{b,a}{?a,c,b}", ["b,a", "?a,c,b"], ["b", "a", "c"]),
            ("{/a*,b:2,c=d}", ["/a*,b:2,c=d"], ["a", "b", "c"]),
        ],
    )
    def test_parsing(self, uri, expressions, names):
        template = URITemplate(uri)
        assert template.uri == uri
        assert type(template.variables) is list
        assert [(type(v), v.original) for v in template.variables] == [
            (URIVariable, e) for e in expressions
        ]
        assert type(template.variable_names) is OrderedSet
        assert list(template.variable_names) == names

    def test_instances_do_not_share_state(self):
        first, second = URITemplate(uri="{a}"), URITemplate(uri="{b}")
        assert list(first.variable_names) == ["a"]
        assert list(second.variable_names) == ["b"]

    @pytest.mark.parametrize("uri", [None, 1, b"{a}"])
    def test_non_string_uri(self, uri):
        with pytest.raises(TypeError):
            URITemplate(uri)

    @pytest.mark.parametrize("uri", ["{a:}", "{a:x}"])
    def test_invalid_prefix(self, uri):
        with pytest.raises(ValueError):
            URITemplate(uri)


class TestText:
    @pytest.mark.parametrize(
        "uri, expected",
        [
            ("", 'URITemplate("")'),
            ("/Users{/id}", 'URITemplate("/Users{/id}")'),
            ('%s"x', 'URITemplate("%s"x")'),
        ],
    )
    def test_str_and_repr(self, uri, expected):
        template = URITemplate(uri)
        assert str(template) == uri
        assert repr(template) == expected


class TestEqualityAndHash:
    @pytest.mark.parametrize(
        "other, equal",
        [
            ("/b{x}", True),
            ("/a{x}", False),
            ("/c{x}", False),
            ("/B{x}", False),
            ("/b", False),
            ("/b{x}/", False),
        ],
    )
    def test_compares_by_uri(self, other, equal):
        left, right = URITemplate("/b{x}"), URITemplate(other)
        assert (left == right) is equal
        assert (left != right) is (not equal)

    def test_equal_but_distinct_strings(self):
        built = "".join(["/b", "{x}"])
        assert (URITemplate(built) == URITemplate("/b{x}")) is True

    def test_subclass(self):
        assert URITemplate("{a}").__eq__(SubTemplate("{a}")) is True
        assert SubTemplate("{a}").__eq__(URITemplate("{a}")) is True
        assert URITemplate("{a}").__eq__(SubTemplate("{b}")) is False

    @pytest.mark.parametrize("other", ["{a}", None, 1, mock.Mock(uri="{a}")])
    def test_other_types(self, other):
        template = URITemplate("{a}")
        assert template.__eq__(other) is NotImplemented
        assert (template == other) is False

    def test_defers_to_other_operand(self):
        assert (URITemplate("{a}") == mock.ANY) is True

    @pytest.mark.parametrize("uri", ["", "/Plain", "/x{/a}"])
    def test_hash(self, uri):
        assert hash(URITemplate(uri)) == hash(uri)

    def test_dictionary_key(self):
        table = {URITemplate("{a}"): 1, URITemplate("{b}"): 2}
        assert table[URITemplate("{a}")] == 1
        assert table[URITemplate("{b}")] == 2


class TestExpandAndPartial:
    @pytest.mark.parametrize("uri", ["", "/a b", "{}", "{a", "a}"])
    def test_no_variables(self, render, uri):
        assert render(URITemplate(uri)) == uri
        assert render(URITemplate(uri), a="1") == uri

    @pytest.mark.parametrize(
        "uri, values, expected",
        [
            ("{a}", {"a": "x y/z"}, "x%20y%2Fz"),
            ("{+a}", {"a": "x y/z"}, "x%20y/z"),
            ("{#a}", {"a": "x/z"}, "#x/z"),
            ("{.a,b}", {"a": "x", "b": "y"}, ".x.y"),
            ("{/a*}", {"a": ["x", "y"]}, "/x/y"),
            ("{;a,b}", {"a": "x", "b": ""}, ";a=x;b"),
            ("{?a*}", {"a": {"k": "1", "j": "2"}}, "?j=2&k=1"),
            ("{&a}", {"a": ["x", "y"]}, "&a=x,y"),
            ("{?a}", {"a": ""}, "?a="),
            ("{a}", {"a": 0}, "0"),
            ("{a}", {"a": "\u00e9"}, "%C3%A9"),
            ("{a:2}/{a:3}/{a:4}", {"a": "xyz"}, "xy/xyz/xyz"),
            ("{a=d}", {}, "d"),
            ("{a=d}", {"a": "x"}, "x"),
            ("<{a}|{b}|{a}>", {"a": "1", "b": "2", "c": "3"}, "<1|2|1>"),
            ("{?a,b}", {"b": "2"}, "?b=2"),
            ("{+a}", {"a": "%20\\1{b}"}, "%20\\1{b}"),
        ],
    )
    def test_expansion(self, render, uri, values, expected):
        assert render(URITemplate(uri), values) == expected
        assert render(URITemplate(uri), var_dict=values) == expected
        assert render(URITemplate(uri), **values) == expected

    @pytest.mark.parametrize("var_dict", [None, {}])
    def test_keywords_with_empty_dict(self, render, var_dict):
        assert render(URITemplate("{a}"), var_dict, a="1") == "1"

    def test_keywords_override_without_mutating_dict(self, render):
        values = {"a": "1", "b": "2"}
        assert render(URITemplate("{a}{b}{c}"), values, b="3", c="4") == "134"
        assert values == {"a": "1", "b": "2"}

    def test_template_is_unchanged(self, render):
        template = URITemplate("{a}")
        assert render(template, a="1") == "1"
        assert render(template, a="2") == "2"
        assert template.uri == "{a}"
        assert template.expand() == ""

    def test_non_mapping_var_dict(self, render):
        with pytest.raises(AttributeError):
            render(URITemplate("{a}"), "text")

    def test_prefix_of_number(self, render):
        with pytest.raises(TypeError):
            render(URITemplate("{a:1}"), a=12)


class TestUnresolvedExpressions:
    @pytest.mark.parametrize("args", [(), (None,), ({},), ({"z": "1"},)])
    def test_no_values(self, args):
        template = URITemplate("/x{a}{/b*}{?c,d:2}")
        assert template.expand(*args) == "/x"
        assert template.partial(*args).uri == "/x{a}{/b*}{?c,d:2}"

    @pytest.mark.parametrize("value", [None, "", [], {}])
    def test_empty_value_overrides_dict(self, value):
        template = URITemplate("<{a}>")
        assert template.expand({"a": "1"}, a=value) == "<>"
        assert template.partial({"a": "1"}, a=value).uri == "<{a}>"

    def test_partial_in_stages(self):
        template = URITemplate("/x{/a}{/b}{?c}")
        assert template.expand(b="2") == "/x/2"
        partial = template.partial(b="2")
        assert partial.uri == "/x{/a}/2{?c}"
        assert list(partial.variable_names) == ["a", "c"]
        assert partial.partial(a="1").uri == "/x/1/2{?c}"
        assert partial.expand(a="1", c="3") == "/x/1/2?c=3"

    @pytest.mark.parametrize("uri", ["/plain", "{a}"])
    def test_partial_returns_new_base_template(self, uri):
        template = URITemplate(uri)
        assert template.partial() is not template
        assert template.partial().uri == uri
        assert type(SubTemplate(uri).partial()) is URITemplate

    def test_expression_added_after_parsing(self):
        template = URITemplate("{a}")
        template.uri = "{a}/{b}"
        assert template.expand(a="1", b="2") == "1/"
        assert template.partial(a="1", b="2").uri == "1/{b}"

    def test_uri_is_verbatim_when_no_variables_were_parsed(self, render):
        template = URITemplate("/plain")
        template.uri = "/{a}"
        assert render(template, a="1") == "/{a}"
