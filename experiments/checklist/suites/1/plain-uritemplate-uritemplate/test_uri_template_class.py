"""Behavioural tests for URITemplate."""

from unittest import mock

import pytest

from uritemplate.template import URITemplate
from uritemplate.variable import URIVariable


class TestParsing:
    def test_keeps_uri(self):
        assert URITemplate(uri=" /A{/b}/ ").uri == " /A{/b}/ "

    def test_one_variable_per_expression(self):
        variables = URITemplate("/{z}{?a,b*}{z}{/c:2}").variables
        assert isinstance(variables, list)
        assert all(isinstance(v, URIVariable) for v in variables)
        assert [v.original for v in variables] == ["z", "?a,b*", "z", "/c:2"]

    def test_names_are_bare_unique_and_ordered(self):
        names = URITemplate("{z}{?b,a*}{/z,m:2}{d=x}").variable_names
        assert list(names) == ["z", "b", "a", "m", "d"]
        assert len(names) == 5

    def test_names_behave_as_a_set(self):
        names = URITemplate("{a}{b}").variable_names
        assert list(names - {"a"}) == ["b"]

    def test_instances_are_independent(self):
        first, second = URITemplate("{a}"), URITemplate("{b}")
        assert list(first.variable_names) == ["a"]
        assert list(second.variable_names) == ["b"]

    @pytest.mark.parametrize("uri", ["", "/A b/%20/", "{}", "{a", "a}"])
    def test_no_expressions(self, uri):
        template = URITemplate(uri)
        assert template.variables == []
        assert list(template.variable_names) == []
        assert template.expand(a="x") == uri
        assert template.partial(a="x").uri == uri

    def test_non_numeric_prefix_is_rejected(self):
        with pytest.raises(ValueError):
            URITemplate("{a:x}")


class TestObjectProtocol:
    @pytest.mark.parametrize("uri", ["", "/plain", "/A{/b}{?c,d}"])
    def test_str_repr_and_hash(self, uri):
        template = URITemplate(uri)
        assert str(template) == uri
        assert repr(template) == 'URITemplate("' + uri + '")'
        assert hash(template) == hash(uri)

    def test_equal_by_value(self):
        first = URITemplate("/x/{a}")
        second = URITemplate("".join(["/x/", "{a}"]))
        assert (first == second) is True
        assert (first != second) is False

    @pytest.mark.parametrize("uri", ["/a/{a}", "/z/{a}", "/X/{a}", "/x/{b}"])
    def test_unequal(self, uri):
        assert (URITemplate("/x/{a}") == URITemplate(uri)) is False
        assert URITemplate("/x/{a}") != URITemplate(uri)

    @pytest.mark.parametrize("other", ["{a}", None, 1, mock.Mock(uri="{a}")])
    def test_other_types(self, other):
        template = URITemplate("{a}")
        assert template.__eq__(other) is NotImplemented
        assert template != other

    def test_equal_to_subclass(self):
        class Child(URITemplate):
            pass

        assert URITemplate("{a}").__eq__(Child("{a}")) is True
        assert Child("{a}").__eq__(URITemplate("{a}")) is True

    def test_usable_as_dict_key(self):
        table = {URITemplate("{a}"): 1, URITemplate("{b}"): 2}
        assert table[URITemplate("{a}")] == 1
        assert table[URITemplate("{b}")] == 2


@pytest.fixture(params=["expand", "partial"])
def render(request):
    """Render to a string, for behaviour that both methods share."""

    def _render(uri, *args, **kwargs):
        result = getattr(URITemplate(uri), request.param)(*args, **kwargs)
        return result.uri if request.param == "partial" else result

    return _render


class TestSubstitution:
    @pytest.mark.parametrize(
        "uri, expected",
        [
            ("{var}", "value"),
            ("{var:3}", "val"),
            ("{hello}", "Hello%20World%21"),
            ("{path}", "%2Ffoo%2Fbar"),
            ("{+path}/here", "/foo/bar/here"),
            ("{#hello}", "#Hello%20World!"),
            ("X{.var}", "X.value"),
            ("{/var,n}", "/value/12"),
            ("{;n,empty}", ";n=12;empty"),
            ("{?n,empty}", "?n=12&empty="),
            ("?a=b{&n}", "?a=b&n=12"),
            ("{items}", "red,green"),
            ("{/items*}", "/red/green"),
            ("{?keys*}", "?a=1&b=2"),
            ("{?pairs*}", "?b=2&a=1"),
            ("{zero}", "0"),
            ("{accent}", "%C3%A9"),
            ("{braces}", "%7Bvar%7D"),
            ("{missing=fallback}", "fallback"),
            ("{var=fallback}", "value"),
            ("{?missing,n}", "?n=12"),
            ("/A b/{var}/{var}{/var}{?n}", "/A b/value/value/value?n=12"),
        ],
    )
    def test_expressions(self, render, uri, expected):
        values = {
            "var": "value",
            "hello": "Hello World!",
            "path": "/foo/bar",
            "n": 12,
            "zero": 0,
            "empty": "",
            "items": ["red", "green"],
            "keys": {"b": "2", "a": "1"},
            "pairs": [("b", "2"), ("a", "1")],
            "accent": "\u00e9",
            "braces": "{var}",
        }
        assert render(uri, values) == expected

    @pytest.mark.parametrize("args", [(), (None,), ({},)])
    def test_keywords(self, render, args):
        assert render("{a}", *args, a="1", unused="2") == "1"

    def test_var_dict_by_keyword(self, render):
        assert render("{a}", var_dict={"a": "1"}) == "1"

    def test_keywords_override_dict(self, render):
        values = {"a": "1", "b": "old"}
        assert render("{a}/{b}/{c}", values, b="2", c="3") == "1/2/3"

    @pytest.mark.parametrize("values", [{}, {"a": "old"}])
    def test_dict_is_not_modified(self, render, values):
        before = dict(values)
        render("{a}{b}", values, a="1", b="2")
        assert values == before

    def test_default_without_arguments(self, render):
        assert render("/{a=x}") == "/x"


class TestExpand:
    @pytest.mark.parametrize("op", ["", "+", "#", ".", "/", ";", "?", "&"])
    def test_undefined_expression_is_removed(self, op):
        template = URITemplate("x{" + op + "a}y")
        assert template.expand() == "xy"
        assert template.expand(b="1") == "xy"
        assert template.expand({"a": "1"}, a=None) == "xy"

    @pytest.mark.parametrize("value", ["", [], {}])
    def test_empty_value(self, value):
        assert URITemplate("x{a}y").expand(a=value) == "xy"

    def test_calls_are_independent(self):
        template = URITemplate("{a}/{b}")
        assert template.expand(a="1") == "1/"
        assert template.expand(b="2") == "/2"
        assert template.uri == "{a}/{b}"


class TestPartial:
    @pytest.mark.parametrize("uri", ["/plain", "{a}{/b*}{?c,d:2}"])
    def test_no_arguments_gives_equal_new_template(self, uri):
        template = URITemplate(uri)
        result = template.partial()
        assert isinstance(result, URITemplate)
        assert result is not template
        assert result.uri == uri

    def test_keeps_unresolved_expressions(self):
        template = URITemplate("/{a}{/b}{?c}")
        result = template.partial(b="2")
        assert result.uri == "/{a}/2{?c}"
        assert list(result.variable_names) == ["a", "c"]
        assert template.uri == "/{a}{/b}{?c}"
        assert list(template.variable_names) == ["a", "b", "c"]

    @pytest.mark.parametrize("value", [None, "", [], {}])
    def test_empty_expansion_keeps_expression(self, value):
        assert URITemplate("x{a}y").partial(a=value).uri == "x{a}y"

    def test_chaining(self):
        template = URITemplate("/{a}{/b}{?c}")
        assert template.partial(a="1").partial(c="3").expand(b="2") == "/1/2?c=3"
