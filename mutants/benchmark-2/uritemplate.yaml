# Model-written faults and witnesses. docs/benchmark.md says how they were admitted.
format: 1
generated:
  by: folder faults/{target}
  asked: b26f2db25021f877
  code:
  - uritemplate/variable.py::Operator
  - uritemplate/template.py::URITemplate
  seed: 1
  exclude:
  - logging
  - messages
  left_out:
    uritemplate/variable.py::Operator: 0
    uritemplate/template.py::URITemplate: 0
  targets:
    uritemplate/variable.py::Operator:
      uritemplate/variable.py: daa1bdfa25a5b173
    uritemplate/template.py::URITemplate:
      uritemplate/template.py: a9ef44c4072731c2
  skipped: []
mutants:
- id: names-sorted-in-expression-c6aaa26b50
  file: uritemplate/template.py
  line: 82
  column: 21
  find: "in var.variable_names:"
  replace: "in sorted(set(var.variable_names)):"
  operator: writer
  anchor: 0f5e08de2647
  source: writer
  why: Names within one expression are listed alphabetically instead of in order of appearance.
  witness: |
    from uritemplate.template import URITemplate


    def test_names_sorted_in_expression():
        assert list(URITemplate('{?z,a}').variable_names) == ['z', 'a']
  held: 337930145f
- id: eq-not-reflected-20d46e0e62
  file: uritemplate/template.py
  line: 93
  column: 12
  find: "return NotImplemented"
  replace: "return False"
  operator: writer
  anchor: 8bf186243c67
  source: writer
  why: Comparing with a foreign object no longer defers to that object's __eq__.
  witness: |
    from unittest.mock import ANY
    from uritemplate.template import URITemplate


    def test_eq_not_reflected():
        assert URITemplate('{a}') == ANY
  held: ac0bea761c
- id: subclass-hash-differs-0c2e494da2
  file: uritemplate/template.py
  line: 97
  column: 15
  find: "hash(self.uri)"
  replace: "hash((type(self), self.uri))"
  operator: writer
  anchor: d6996d5b601c
  source: writer
  why: A subclass instance equals a plain template but hashes differently, so dictionary look-ups miss.
  witness: |
    from uritemplate.template import URITemplate


    def test_subclass_hash_differs():
        class Sub(URITemplate):
            pass
        assert {URITemplate('{a}'): 1}.get(Sub('{a}')) == 1
  held: eda7bfb3d6
- id: partial-skips-defaults-b76010306f
  file: uritemplate/template.py
  line: 102
  column: 8
  find: "if not self.variables:"
  replace: "if not self.variables or (replace and not var_dict):"
  operator: writer
  anchor: 83b3f36f6473
  source: writer
  why: partial() with no values returns early and does not apply the template's inline defaults.
  witness: |
    from uritemplate.template import URITemplate


    def test_partial_skips_defaults():
        assert str(URITemplate('{a=x}{/b}').partial()) == 'x{/b}'
  held: add6e062f2
- id: zero-dropped-013b89368c
  file: uritemplate/template.py
  line: 105
  column: 8
  find: "expansion = var_dict"
  replace: "expansion = {k: v for k, v in var_dict.items() if v or v == \"\"}"
  operator: writer
  anchor: 165009d9de51
  source: writer
  why: A numeric zero is treated as undefined.
  witness: |
    from uritemplate.template import URITemplate


    def test_zero_dropped():
        assert URITemplate('/items{/n}').expand(n=0) == '/items/0'
  held: d6525d87fd
- id: partial-loses-explode-f71881b019
  file: uritemplate/template.py
  line: 115
  column: 18
  find: "\"{%s}\" % match_group"
  replace: "\"{%s}\" % match_group.rstrip(\"*\")"
  operator: writer
  anchor: 9198b61e6bdf
  source: writer
  why: An unfilled expression loses its trailing explode modifier in partial().
  witness: |
    from uritemplate.template import URITemplate


    def test_partial_loses_explode():
        t = URITemplate('{a}{/b*}').partial(a='x')
        assert t.expand(b=['p', 'q']) == 'x/p/q'
  held: f051ab832b
- id: memo-ignores-mode-d9bd0f8a38
  file: uritemplate/template.py
  line: 120
  column: 8
  find: "return template_re.sub(replace_func, self.uri)"
  replace: "results = vars(self).setdefault(\"_results\", {})\n        key = tuple(expanded.items())\n        if key not in results:\n            results[key] = template_re.sub(replace_func, self.uri)\n        return results[key]"
  operator: writer
  anchor: de4c62941a8f
  source: writer
  why: Results are memoised without the mode, so partial() and expand() with the same incomplete values on one template return each other's result.
  witness: |
    from uritemplate.template import URITemplate


    def test_memo_ignores_mode():
        t = URITemplate('{a}{/b}')
        assert t.expand(a='x') == 'x'
        assert str(t.partial(a='x')) == 'x{/b}'
  held: 7572412e42
- id: expand-mutates-dict-8841e4f58c
  file: uritemplate/template.py
  line: 147
  column: 8
  find: "return self._expand(_merge(var_dict, kwargs), False)"
  replace: "values = var_dict or {}\n        if kwargs:\n            values.update(kwargs)\n        return self._expand(values, False)"
  operator: writer
  anchor: da71d6dc92db
  source: writer
  why: expand() with both a dictionary and keywords writes the keywords into the caller's dictionary.
  witness: |
    from uritemplate.template import URITemplate


    def test_expand_mutates_dict():
        values = {'a': 'x'}
        URITemplate('{a}{/b}').expand(values, b='y')
        assert values == {'a': 'x'}
  held: 0708795cfe
- id: none-does-not-override-e2bebdf2fd
  file: uritemplate/template.py
  line: 147
  column: 8
  find: "return self._expand(_merge(var_dict, kwargs), False)"
  replace: "given = {k: v for k, v in kwargs.items() if v is not None}\n        return self._expand(_merge(var_dict, given), False)"
  operator: writer
  anchor: da71d6dc92db
  source: writer
  why: A None keyword no longer unsets a value from the dictionary in expand().
  witness: |
    from uritemplate.template import URITemplate


    def test_none_does_not_override():
        assert URITemplate('/x{?a}').expand({'a': '1'}, a=None) == '/x'
  held: 8c73cc0f2f
- id: partial-precedence-1d85967f35
  file: uritemplate/template.py
  line: 169
  column: 40
  find: "_merge(var_dict, kwargs), True"
  replace: "_merge(kwargs, var_dict or {}), True"
  operator: writer
  anchor: 078cc5632bd2
  source: writer
  why: In partial(), the dictionary wins over a keyword argument of the same name.
  witness: |
    from uritemplate.template import URITemplate


    def test_partial_precedence():
        assert str(URITemplate('{a}{/b}').partial({'a': 'old'}, a='new')) == 'new{/b}'
  held: 4fdb588ee9
- id: alnum-fast-path-739071f999
  file: uritemplate/variable.py
  line: 150
  column: 8
  find: "return quote(value, \"\")"
  replace: "return value if value.isalnum() else quote(value, \"\")"
  operator: writer
  anchor: 03e86bb84acf
  source: writer
  why: Non-ASCII values made only of letters and digits are not encoded.
  witness: |
    from uritemplate.variable import Operator


    def test_alnum_fast_path():
        assert Operator.default.quote("caf\u00e9") == "caf%C3%A9"
  held: 1b72c519a3
- id: uppercase-escapes-only-fbf052efec
  file: uritemplate/variable.py
  line: 153
  column: 11
  find: "urllib.parse.unquote(value) == value"
  replace: "not any(f\"%{i:02X}\" in value for i in range(256))"
  operator: writer
  anchor: 87a6b6bf3d19
  source: writer
  why: 'Lower-case percent escapes are double-encoded under + and #.'
  witness: |
    from uritemplate.variable import Operator


    def test_uppercase_escapes_only():
        assert Operator.reserved.quote("a%2fb") == "a%2fb"
  held: 41f7420ab8
- id: plus-seen-as-escape-6017e61a43
  file: uritemplate/variable.py
  line: 153
  column: 18
  find: "parse.unquote(value)"
  replace: "parse.unquote_plus(value)"
  operator: writer
  anchor: 87a6b6bf3d19
  source: writer
  why: 'Under + and #, a value containing a plus is taken as already encoded and its unsafe characters are left raw.'
  witness: |
    from uritemplate.variable import Operator


    def test_plus_seen_as_escape():
        assert Operator.reserved.quote("a+b c") == "a+b%20c"
  held: d4461f038b
- id: stray-percent-kept-3908f53bd5
  file: uritemplate/variable.py
  line: 154
  column: 19
  find: "quote(value, _RESERVED_CHARACTERS)"
  replace: "quote(value, self.reserved_characters())"
  operator: writer
  anchor: c20517e83170
  source: writer
  why: Under + only, a percent sign that starts no escape is left unencoded.
  witness: |
    from uritemplate.variable import Operator


    def test_stray_percent_kept():
        assert Operator.reserved.quote("50%") == "50%25"
  held: 51e4f77832
- id: numbers-unquoted-1f1c2c28f7
  file: uritemplate/variable.py
  line: 157
  column: 27
  find: "t.Any) -> str:\n        if not"
  replace: "t.Any) -> str:\n        if isinstance(value, (int, float)):\n            return str(value)\n        if not"
  operator: writer
  anchor: 46b193d3c08f
  source: writer
  why: Floats with a positive exponent keep a raw plus sign.
  witness: |
    from uritemplate.variable import Operator


    def test_numbers_unquoted():
        assert Operator.form_style_query.quote(1e20) == "1e%2B20"
  held: 6bab05f92d
- id: zero-is-empty-5a6e2dc977
  file: uritemplate/variable.py
  line: 159
  column: 12
  find: "value = str(value)\n        if isinstance"
  replace: "value = str(value or \"\")\n        if isinstance"
  operator: writer
  anchor: 18a8029416b0
  source: writer
  why: Zero and False are quoted as the empty string.
  witness: |
    from uritemplate.variable import Operator


    def test_zero_is_empty():
        assert Operator.default.quote(0) == "0"
  held: 21f6b446cf
- id: bytes-always-quoted-b775aa0466
  file: uritemplate/variable.py
  line: 161
  column: 12
  find: "value = value.decode()"
  replace: "return self._always_quote(value.decode())"
  operator: writer
  anchor: 3319e17b1ea1
  source: writer
  why: 'Bytes values have reserved characters encoded even under + and #.'
  witness: |
    from uritemplate.variable import Operator


    def test_bytes_always_quoted():
        assert Operator.reserved.quote(b"/a/b") == "/a/b"
  held: 7eb010a65b
- id: invalid-bytes-replaced-eff5917a34
  file: uritemplate/variable.py
  line: 161
  column: 20
  find: "value.decode()"
  replace: "value.decode(errors=\"replace\")"
  operator: writer
  anchor: 3319e17b1ea1
  source: writer
  why: Bytes that are not UTF-8 are silently corrupted rather than rejected.
  witness: |
    import pytest
    from uritemplate.variable import Operator


    def test_invalid_bytes_replaced():
        with pytest.raises(UnicodeDecodeError):
            Operator.default.quote(b"caf\xe9")
  held: e5f200032f
- id: reserved-by-name-2d2db47533
  file: uritemplate/variable.py
  line: 163
  column: 19
  find: "Operator.reserved or self == Operator.fragment:\n            return self._only"
  replace: "Operator.fragment or self.name.startswith(\"reserved\"):\n            return self._only"
  operator: writer
  anchor: 5c5600c2607c
  source: writer
  why: The operators = , ! @ | let reserved characters through as + does.
  witness: |
    from uritemplate.variable import Operator


    def test_reserved_by_name():
        assert Operator.reserved_pipe.quote("a/b") == "a%2Fb"
  held: f942aa6068
- id: edge-whitespace-lost-e3f9e8b7e0
  file: uritemplate/variable.py
  line: 164
  column: 19
  find: "self._only_quote_unquoted_characters(value)"
  replace: "self._only_quote_unquoted_characters(value.strip())"
  operator: writer
  anchor: 9d7cc9d39141
  source: writer
  why: 'Under + and #, leading and trailing whitespace is dropped rather than encoded.'
  witness: |
    from uritemplate.variable import Operator


    def test_edge_whitespace_lost():
        assert Operator.fragment.quote(" a ") == "%20a%20"
  held: b36b4b3ff8
