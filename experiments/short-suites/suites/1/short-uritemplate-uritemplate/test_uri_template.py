import pytest

from uritemplate.template import URITemplate


def test_parsing_keeps_expressions_and_unique_names_in_order():
    template = URITemplate("/x{/b,a*}{?c:2,b}{/b,a*}")
    assert [v.original for v in template.variables] == ["/b,a*", "?c:2,b", "/b,a*"]
    assert list(template.variable_names) == ["b", "a", "c"]
    assert URITemplate("/x").variables == list(URITemplate("/x").variable_names) == []


def test_text_forms():
    template = URITemplate(" /A{b} ")
    assert template.uri == str(template) == " /A{b} "
    assert repr(template) == 'URITemplate(" /A{b} ")'


def test_equality_and_hash():
    template, same = URITemplate("{b}"), URITemplate("{B}".lower())
    assert template == same and hash(template) == hash(same) == hash("{b}")
    assert URITemplate("{a}") != template != URITemplate("{c}")
    assert template != "{b}" and template.__eq__("{b}") is NotImplemented


@pytest.mark.parametrize("uri, values, full, partial", [
    ("", {}, "", ""),
    ("/a b/{}/{a", {"a": "1"}, "/a b/{}/{a", "/a b/{}/{a"),
    ("/x{/a}{?b}", {}, "/x", "/x{/a}{?b}"),
    ("{a}{/b}{?c}", {"b": 0, "c": None, "unused": 1}, "/0", "{a}/0{?c}"),
    ("{a}{?a}", {"a": ""}, "?a=", "{a}?a="),
    ("{?a,b}", {"b": 2}, "?b=2", "?b=2"),
    ("{a}-{a}-{+a}", {"a": "/ é"}, *["%2F%20%C3%A9-%2F%20%C3%A9-/%20%C3%A9"] * 2),
    ("{/a*}{.b:2}{?c*}", {"a": [1, 2], "b": "xyz", "c": {"k": "v"}}, *["/1/2.xy?k=v"] * 2),
    ("{a=default}", {}, "default", "default"),
])
def test_expand_and_partial(uri, values, full, partial):
    template = URITemplate(uri)
    assert template.expand(values) == template.expand(**values) == full
    assert template.partial(values) == template.partial(**values) == URITemplate(partial)
    assert template.uri == uri


def test_keywords_override_without_changing_the_mapping():
    template, values = URITemplate("{a}/{b}/{c}"), {"a": 1, "b": 2}
    assert template.expand(var_dict=values, b=3, c=4) == "1/3/4"
    assert template.partial(var_dict=values, b=3) == URITemplate("1/3/{c}")
    assert values == {"a": 1, "b": 2}
    assert template.expand() == "//"  # nothing remembered from earlier calls


def test_partial_gives_a_new_usable_template():
    template = URITemplate("{a}{/b}")
    assert template.partial() is not template
    assert list(template.partial(a=1).variable_names) == ["b"]
    assert template.partial(a=1).expand(a=9, b=2) == "1/2"
