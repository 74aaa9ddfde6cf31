"""URITemplate parsing, identity, expansion and partial expansion."""
from unittest.mock import ANY

import pytest

from uritemplate.orderedset import OrderedSet
from uritemplate.template import URITemplate
from uritemplate.variable import URIVariable

VALUES = {
    "var": "value",
    "hello": "Hello World!",
    "path": "/foo/bar",
    "empty": "",
    "undef": None,
    "x": 1024,
    "y": 768,
    "zero": 0,
    "list": ["red", "green"],
    "nothing": [],
    "keys": {"semi": ";", "dot": "."},
    "pairs": [("z", 1), ("a", 2)],
    "text": "é",
}


@pytest.fixture(params=["expand", "partial"])
def render(request):
    """Behaviour that both public methods share."""

    def render(source, *args, **kwargs):
        result = getattr(URITemplate(source), request.param)(*args, **kwargs)
        assert type(result) is (str if request.param == "expand" else URITemplate)
        return str(result)

    return render


@pytest.mark.parametrize(
    "uri, expressions, names",
    [
        ("", [], []),
        ("/plain{}", [], []),
        ("{a}", ["a"], ["a"]),
        ("{z}{/b,a}{?z,c}{z}", ["z", "/b,a", "?z,c", "z"], ["z", "b", "a", "c"]),
        ("{+a:3,B*,c=d}", ["+a:3,B*,c=d"], ["a", "B", "c"]),
        ("{a}/{b", ["a"], ["a"]),
        ("{{a}}", ["{a"], ["{a"]),
    ],
)
def test_parsing(uri, expressions, names):
    template = URITemplate(uri=uri)
    assert template.uri == uri
    assert isinstance(template.variables, list)
    assert all(isinstance(v, URIVariable) for v in template.variables)
    assert [v.original for v in template.variables] == expressions
    assert isinstance(template.variable_names, OrderedSet)
    assert list(template.variable_names) == names


@pytest.mark.parametrize("uri, error", [(None, TypeError), (b"{a}", TypeError), ("{a:x}", ValueError)])
def test_invalid_template(uri, error):
    with pytest.raises(error):
        URITemplate(uri)


@pytest.mark.parametrize("uri", ["", " /A{/b} ", '%s"é\\'])
def test_str_repr_hash(uri):
    template = URITemplate(uri)
    assert str(template) == uri
    assert repr(template) == 'URITemplate("' + uri + '")'
    assert hash(template) == hash(uri)


def test_equal_templates():
    class Child(URITemplate):
        pass

    first, second = URITemplate("/{a}"), URITemplate("".join(["/", "{a}"]))
    assert first == second
    assert not first != second
    assert {first: 1}[second] == 1
    assert first.__eq__(Child("/{a}")) is True
    assert Child("/{a}").__eq__(first) is True
    assert type(Child("/{a}").partial()) is URITemplate


@pytest.mark.parametrize("other", ["/a{a}", "/z{a}", "/M{a}", "/m{b}", "/m{a}/"])
def test_unequal_templates(other):
    assert (URITemplate("/m{a}") == URITemplate(other)) is False


@pytest.mark.parametrize("other", ["{a}", None, 1, type("Duck", (), {"uri": "{a}"})()])
def test_foreign_comparison(other):
    assert URITemplate("{a}").__eq__(other) is NotImplemented
    assert URITemplate("{a}") != other


def test_comparison_defers_to_other_operand():
    assert URITemplate("{a}") == ANY


@pytest.mark.parametrize(
    "uri, expected",
    [
        ("{var}", "value"),
        ("{hello}", "Hello%20World%21"),
        ("{text}", "%C3%A9"),
        ("{zero}", "0"),
        ("{var:3}-{var}-{var:3}", "val-value-val"),
        ("{path}|{+path}", "%2Ffoo%2Fbar|/foo/bar"),
        ("{#hello}", "#Hello%20World!"),
        ("X{.x,y}", "X.1024.768"),
        ("{/var,x}/here", "/value/1024/here"),
        ("{;x,empty}", ";x=1024;empty"),
        ("{?x,empty}{&y}", "?x=1024&empty=&y=768"),
        ("{?x,undef,missing,y}", "?x=1024&y=768"),
        ("{/empty}", "/"),
        ("{list}{/list*}", "red,green/red/green"),
        ("{?list*}", "?list=red&list=green"),
        ("{keys}", "dot,.,semi,%3B"),
        ("{?keys*}", "?dot=.&semi=%3B"),
        ("{?pairs*}", "?z=1&a=2"),
        ("{var=other}/{missing=other}", "value/other"),
        ("{}{var}{", "{}value{"),
    ],
)
def test_expansion(render, uri, expected):
    assert render(uri, VALUES) == expected
    assert render(uri, **VALUES) == expected


@pytest.mark.parametrize("uri", ["", " /A b/é ", "{}", "{a", "a}"])
def test_literals_are_untouched(render, uri):
    assert render(uri) == render(uri, a="1") == uri


@pytest.mark.parametrize("args", [(), (None,), ({},)])
def test_no_dictionary(render, args):
    assert render("{a}", *args, a="1") == "1"
    assert render("{a=default}", *args) == "default"


def test_keywords_override_without_mutating(render):
    values = {"a": "1", "b": "2"}
    assert render("{a}{b}{c}", var_dict=values, b="3", c="4") == "134"
    assert values == {"a": "1", "b": "2"}


def test_none_keyword_unsets(render):
    assert render("{a,b}", {"a": "1", "b": "2"}, a=None) == "2"


def test_names_matching_internal_parameters(render):
    assert render("{replace}{uri}{self}", {"self": "3"}, replace="1", uri="2") == "123"


def test_values_are_not_reinterpreted(render):
    assert render("{a}{b}", a="{b}", b="x") == "%7Bb%7Dx"
    assert render("{+a}", a=r"%20\1") == r"%20\1"


@pytest.mark.parametrize(
    "expression",
    ["{missing}", "{undef}", "{empty}", "{/nothing*}", "{?missing,undef}", "{#missing:2}", "{Var}"],
)
def test_empty_expansions_are_dropped_by_expand_and_kept_by_partial(expression):
    template = URITemplate("{x}/" + expression + "/{y}")
    assert template.expand(VALUES) == "1024//768"
    assert template.partial(VALUES).uri == "1024/" + expression + "/768"


def test_without_values():
    template = URITemplate("/a{/b}{?c}")
    assert template.expand() == "/a"
    assert template.partial() == template
    assert template.partial() is not template


def test_chained_partials():
    step = URITemplate("{/a}{/b}{?c}").partial(b="x y")
    assert step.uri == "{/a}/x%20y{?c}"
    assert list(step.variable_names) == ["a", "c"]
    assert step.partial(a="1").expand(b="ignored", c="3") == "/1/x%20y?c=3"


def test_template_is_reusable():
    template = URITemplate("{a}/{b}")
    assert template.expand(a="1", b="2") == "1/2"
    assert template.partial(a="3").uri == "3/{b}"
    assert template.expand(b="4") == "/4"
    assert template.uri == "{a}/{b}"
    assert list(template.variable_names) == ["a", "b"]


def test_expansion_uses_public_variables_list():
    template = URITemplate("{a}/{b}")
    template.variables.pop()
    assert template.expand(a="1", b="2") == "1/"
    assert template.partial(a="1", b="2").uri == "1/{b}"
    template.variables.pop()
    assert template.expand(a="1", b="2") == "{a}/{b}"
