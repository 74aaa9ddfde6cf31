# Model-written faults and witnesses: one assignment, which asked for 45. All were admitted.
format: 1
generated:
  by: folder faults/{target}
  asked: b26f2db25021f877
  code:
  - toolz/functoolz.py::curry
  seed: 1
  targets:
    toolz/functoolz.py::curry:
      toolz/functoolz.py: 93d3304b2105c842
  skipped: []
mutants:
- id: unpack-without-keywords-5bd70636f7
  file: toolz/functoolz.py
  line: 207
  column: 0
  find: "            and hasattr(func, 'keywords')\n            and isinstance(func.args, tuple)\n        ):\n            _kwargs = {}\n            if func.keywords:\n"
  replace: "            and isinstance(func.args, tuple)\n        ):\n            _kwargs = {}\n            if getattr(func, 'keywords', None):\n"
  operator: writer
  anchor: bc2ef47fb5d2
  source: writer
  why: A callable with func and args but no keywords is mistaken for a partial, so its own __call__ is bypassed.
  witness: |
    from toolz.functoolz import curry


    class P:
        func, args = abs, ()
        def __call__(self, x): return 2 * self.func(x)


    def test_unpack_without_keywords():
        assert curry(P())(-3) == 6
  held: a0b5cf1797
- id: duck-partial-716c45e950
  file: toolz/functoolz.py
  line: 208
  column: 16
  find: "isinstance(func.args, tuple)"
  replace: "isinstance(func, (curry, partial))"
  operator: writer
  anchor: cb19005d49bb
  source: writer
  why: Partial-like objects that are neither curry nor functools.partial are no longer unpacked and merged.
  witness: |
    from toolz.functoolz import curry


    def f(x, y, z=0):
        return x, y, z
    class P:
        func, args, keywords = staticmethod(f), (1,), None
        def __call__(self, *a): return f(1, *a)


    def test_duck_partial():
        assert curry(P(), 2).args == (1, 2)
  held: 5d65fa9d12
- id: parent-keywords-aliased-3c9cbcf52b
  file: toolz/functoolz.py
  line: 212
  column: 16
  find: "_kwargs.update(func.keywords)"
  replace: "_kwargs = func.keywords"
  operator: writer
  anchor: 4401a0e5945b
  source: writer
  why: Binding more keywords onto a curry or partial that already has some changes the parent.
  witness: |
    from toolz.functoolz import curry


    def f(x, y, z=0):
        return x, y, z


    def test_parent_keywords_aliased():
        p = curry(f, z=1)
        p.bind(z=2)
        assert p(1, 2) == (1, 2, 1)
  held: ca7b946166
- id: none-does-not-override-c5ce46fcd8
  file: toolz/functoolz.py
  line: 213
  column: 12
  find: "_kwargs.update(kwargs)"
  replace: "_kwargs.update((k, v) for k, v in kwargs.items()\n                           if v is not None or k not in _kwargs)"
  operator: writer
  anchor: 3e08fa1e492d
  source: writer
  why: Rebinding an already bound keyword to None keeps the old value.
  witness: |
    from toolz.functoolz import curry


    def f(x, y, z=0):
        return x, y, z


    def test_none_does_not_override():
        assert curry(f, z=1)(z=None)(1, 2) == (1, 2, None)
  held: 5688c77cda
- id: keyword-order-e6328faf67
  file: toolz/functoolz.py
  line: 214
  column: 12
  find: "kwargs = _kwargs\n"
  replace: "kwargs = {**kwargs, **_kwargs}\n"
  operator: writer
  anchor: 3af11b636bf0
  source: writer
  why: Keywords bound in separate steps reach a **kwargs function newest first.
  witness: |
    from toolz.functoolz import curry


    def f(x, **kw):
        return list(kw)


    def test_keyword_order():
        assert curry(f)(a=1)(b=2)(0) == ['a', 'b']
  held: ed353619eb
- id: doc-cleaned-ae2fe7dea3
  file: toolz/functoolz.py
  line: 223
  column: 23
  find: "getattr(func, '__doc__', None)"
  replace: "inspect.getdoc(func)"
  operator: writer
  anchor: 7dc0b4bc1792
  source: writer
  why: Multi-line docstrings are dedented and missing ones inherited instead of being copied.
  witness: |
    from toolz.functoolz import curry


    def f(x, y):
        """One.

        Two.
        """


    def test_doc_cleaned():
        assert curry(f).__doc__ == f.__doc__
  held: c8477acfa5
- id: module-fallback-cc170a7ca1
  file: toolz/functoolz.py
  line: 225
  column: 8
  find: "self.__module__ = getattr(func, '__module__', None)"
  replace: "self.__module__ = getattr(func, '__module__', self.__module__)"
  operator: writer
  anchor: 3c58523baa98
  source: writer
  why: A callable with no __module__, such as a method descriptor, is reported as coming from toolz.functoolz.
  witness: |
    from toolz.functoolz import curry


    def test_module_fallback():
        assert curry(str.split).__module__ is None
  held: 9e90a7270e
- id: qualname-is-name-08cd5eb004
  file: toolz/functoolz.py
  line: 226
  column: 8
  find: "self.__qualname__ = getattr(func, '__qualname__', None)"
  replace: "self.__qualname__ = getattr(func, '__name__', None)"
  operator: writer
  anchor: 11bc78e77dee
  source: writer
  why: Methods and nested functions lose the enclosing scope in __qualname__.
  witness: |
    from toolz.functoolz import curry


    class A:
        def m(self, x, y):
            return x, y


    def test_qualname_is_name():
        assert curry(A.m).__qualname__ == 'A.m'
  held: bfe14ad9fb
- id: sig-not-following-wrapped-3d44982d45
  file: toolz/functoolz.py
  line: 236
  column: 14
  find: "inspect.signature(self.func)"
  replace: "inspect.signature(self.func, follow_wrapped=False)"
  operator: writer
  anchor: 82b9b440203e
  source: writer
  why: The signature of a curried functools.wraps wrapper is the wrapper's (*args, **kwargs).
  witness: |
    import functools
    import inspect
    from toolz.functoolz import curry


    def f(x, y, z=0):
        return x, y, z
    @functools.wraps(f)
    def w(*a, **k):
        return f(*a, **k)


    def test_sig_not_following_wrapped():
        assert list(inspect.signature(curry(w, 1)).parameters) == ['y', 'z']
  held: 26ce926217
- id: sig-bad-keywords-94c439c6e5
  file: toolz/functoolz.py
  line: 239
  column: 11
  find: "is_partial_args(self.func, args, keywords, sig)"
  replace: "is_partial_args(self.func, args, {}, sig)"
  operator: writer
  anchor: d51dd0a7c861
  source: writer
  why: A curry bound to an unknown keyword reports a signature instead of raising TypeError.
  witness: |
    import inspect
    import pytest
    from toolz.functoolz import curry


    def f(x, y, z=0):
        return x, y, z


    def test_sig_bad_keywords():
        with pytest.raises(TypeError):
            inspect.signature(curry(f, nope=1))
  held: b012f19029
- id: sig-skips-varargs-f023364b5b
  file: toolz/functoolz.py
  line: 245
  column: 12
  find: "if param.kind == param.VAR_POSITIONAL:"
  replace: "if param.kind == param.KEYWORD_ONLY:"
  operator: writer
  anchor: 7767263115bc
  source: writer
  why: '*args disappears from the signature once bound positionals spill into it.'
  witness: |
    import inspect
    from toolz.functoolz import curry


    def f(x, *rest):
        pass


    def test_sig_skips_varargs():
        assert list(inspect.signature(curry(f, 1, 2)).parameters) == ['rest']
  held: 30e9d0ced5
- id: sig-positional-only-6e61d4013d
  file: toolz/functoolz.py
  line: 252
  column: 12
  find: "kind = param.kind\n"
  replace: "kind = max(param.kind, param.POSITIONAL_OR_KEYWORD)\n"
  operator: writer
  anchor: 71c22e5321a1
  source: writer
  why: Positional-only parameters are advertised as accepting keywords.
  witness: |
    import inspect
    from toolz.functoolz import curry


    def f(x, y, /):
        pass


    def test_sig_positional_only():
        p = inspect.signature(curry(f, 1)).parameters['y']
        assert p.kind == p.POSITIONAL_ONLY
  held: 6f83a9e850
- id: sig-varkw-dropped-fc4dde5472
  file: toolz/functoolz.py
  line: 254
  column: 12
  find: "if kind == param.VAR_KEYWORD:\n                pass\n            elif kind == param.VAR_POSITIONAL:"
  replace: "if kind in (param.VAR_POSITIONAL, param.VAR_KEYWORD):"
  operator: writer
  anchor: ca40a33e3b80
  source: writer
  why: '**kwargs vanishes from the signature once a named parameter is bound by keyword.'
  witness: |
    import inspect
    from toolz.functoolz import curry


    def f(x, y, **kw):
        pass


    def test_sig_varkw_dropped():
        assert 'kw' in inspect.signature(curry(f, y=1)).parameters
  held: a573892edf
- id: sig-varargs-dropped-8ea2fa9ac6
  file: toolz/functoolz.py
  line: 257
  column: 16
  find: "if kwonly:\n                    continue"
  replace: "if kwonly or keywords:\n                    continue"
  operator: writer
  anchor: ae0fe47bbc5b
  source: writer
  why: '*args is dropped from the signature when only a keyword-only parameter is bound.'
  witness: |
    import inspect
    from toolz.functoolz import curry


    def f(x, *rest, k=0):
        pass


    def test_sig_varargs_dropped():
        assert 'rest' in inspect.signature(curry(f, k=1)).parameters
  held: e1631729c8
- id: sig-none-keyword-9a86083c2b
  file: toolz/functoolz.py
  line: 259
  column: 12
  find: "elif param.name in keywords:"
  replace: "elif keywords.get(param.name) is not None:"
  operator: writer
  anchor: 057363f0a500
  source: writer
  why: A keyword bound to None is shown as unbound in the signature.
  witness: |
    import inspect
    from toolz.functoolz import curry


    def f(x, y, z=0):
        return x, y, z


    def test_sig_none_keyword():
        assert inspect.signature(curry(f, z=None)).parameters['z'].default is None
  held: 121c073364
- id: sig-bound-annotation-a8a900aca0
  file: toolz/functoolz.py
  line: 260
  column: 16
  find: "default = keywords[param.name]"
  replace: "default = keywords[param.name]\n                param = inspect.Parameter(param.name, param.KEYWORD_ONLY)"
  operator: writer
  anchor: ecb920022ade
  source: writer
  why: A parameter bound by keyword loses its annotation in the signature.
  witness: |
    import inspect
    from toolz.functoolz import curry


    def f(x, y: int):
        pass


    def test_sig_bound_annotation():
        assert inspect.signature(curry(f, y=1)).parameters['y'].annotation is int
  held: 4290069a0c
- id: sig-none-default-322a759fe2
  file: toolz/functoolz.py
  line: 266
  column: 16
  find: "if default is param.empty:"
  replace: "if default is param.empty or default is None:"
  operator: writer
  anchor: 1fb72b3b8c79
  source: writer
  why: A default of None is shown as no_default in the signature.
  witness: |
    import inspect
    from toolz.functoolz import curry


    def f(x, y=None):
        pass


    def test_sig_none_default():
        assert inspect.signature(curry(f)).parameters['y'].default is None
  held: eada2f27f6
- id: sig-required-kwonly-63d7517df1
  file: toolz/functoolz.py
  line: 266
  column: 16
  find: "if default is param.empty:"
  replace: "if default is param.empty and param.kind != param.KEYWORD_ONLY:"
  operator: writer
  anchor: 1fb72b3b8c79
  source: writer
  why: A required keyword-only parameter is shown as mandatory although the curry can be called without it.
  witness: |
    import inspect
    from toolz.functoolz import curry


    def f(x, *, k):
        pass


    def test_sig_required_kwonly():
        p = inspect.signature(curry(f)).parameters
        assert p['k'].default == p['x'].default
  held: 3d4ff619fb
- id: sig-return-annotation-ce1ce0ddea
  file: toolz/functoolz.py
  line: 270
  column: 15
  find: "sig.replace(parameters=newparams)"
  replace: "inspect.Signature(newparams)"
  operator: writer
  anchor: 8397af1e5bb6
  source: writer
  why: The signature loses the return annotation.
  witness: |
    import inspect
    from toolz.functoolz import curry


    def f(x, y) -> int:
        pass


    def test_sig_return_annotation():
        assert inspect.signature(curry(f, 1)).return_annotation is int
  held: 564574270c
- id: func-name-stale-4ab008c00e
  file: toolz/functoolz.py
  line: 282
  column: 8
  find: "return self.__name__"
  replace: "return getattr(self.func, '__name__', '<curry>')"
  operator: writer
  anchor: dca42858bd4a
  source: writer
  why: func_name does not follow a reassigned __name__.
  witness: |
    from toolz.functoolz import curry


    def f(x, y, z=0):
        return x, y, z


    def test_func_name_stale():
        c = curry(f)
        c.__name__ = 'g'
        assert c.func_name == 'g'
  held: 87526b4c79
- id: str-is-repr-f50bd7ce94
  file: toolz/functoolz.py
  line: 285
  column: 8
  find: "return str(self.func)"
  replace: "return repr(self)"
  operator: writer
  anchor: 31bd1e375507
  source: writer
  why: str() ignores the __str__ of a callable object.
  witness: |
    from toolz.functoolz import curry


    class A:
        def __call__(self, x, y): pass
        def __str__(self): return 'adder'


    def test_str_is_repr():
        assert str(curry(A())) == 'adder'
  held: b767148391
- id: hash-func-id-d0e62abcd6
  file: toolz/functoolz.py
  line: 291
  column: 15
  find: "hash((self.func,"
  replace: "hash((id(self.func),"
  operator: writer
  anchor: 1cded1252685
  source: writer
  why: Equal curries of a bound method hash differently.
  witness: |
    from toolz.functoolz import curry


    class A:
        def m(self, x, y):
            return x, y


    def test_hash_func_id():
        a = A()
        p, q = curry(a.m), curry(a.m)
        assert hash(p) == hash(q)
  held: 90ea7677cc
- id: hash-type-aa7062db7c
  file: toolz/functoolz.py
  line: 291
  column: 15
  find: "hash((self.func,"
  replace: "hash((type(self), self.func,"
  operator: writer
  anchor: 1cded1252685
  source: writer
  why: A subclass instance hashes differently from the plain curry it equals.
  witness: |
    from toolz.functoolz import curry


    def f(x, y, z=0):
        return x, y, z


    class Sub(curry):
        pass


    def test_hash_type():
        assert Sub(f, 1) in {curry(f, 1)}
  held: '7089255863'
- id: hash-name-bc96ce9475
  file: toolz/functoolz.py
  line: 291
  column: 15
  find: "hash((self.func,"
  replace: "hash((self.__name__, self.func,"
  operator: writer
  anchor: 1cded1252685
  source: writer
  why: Renaming a curry changes its hash, so it is lost from sets and dicts.
  witness: |
    from toolz.functoolz import curry


    def f(x, y, z=0):
        return x, y, z


    def test_hash_name():
        c = curry(f, 1)
        s = {c}
        c.__name__ = 'g'
        assert curry(f, 1) in s and c in s
  held: 4a4d1b8cd6
- id: hash-keyword-order-9a0d531715
  file: toolz/functoolz.py
  line: 292
  column: 21
  find: "frozenset(self.keywords.items())"
  replace: "tuple(self.keywords.items())"
  operator: writer
  anchor: 6eb7d7ea75c3
  source: writer
  why: Equal curries hash differently when keywords were given in a different order.
  witness: |
    from toolz.functoolz import curry


    def f(x, y, z=0):
        return x, y, z


    def test_hash_keyword_order():
        assert hash(curry(f, y=1, z=2)) == hash(curry(f, z=2, y=1))
  held: 23402684da
- id: eq-subclass-cbaa715c92
  file: toolz/functoolz.py
  line: 296
  column: 16
  find: "isinstance(other, curry)"
  replace: "isinstance(other, type(self))"
  operator: writer
  anchor: 11d8a8c6e051
  source: writer
  why: A subclass instance no longer equals a plain curry with the same contents.
  witness: |
    from toolz.functoolz import curry


    def f(x, y, z=0):
        return x, y, z


    class Sub(curry):
        pass


    def test_eq_subclass():
        assert Sub(f, 1) == curry(f, 1)
  held: f65a207155
- id: eq-partial-e23e4ea508
  file: toolz/functoolz.py
  line: 296
  column: 16
  find: "isinstance(other, curry)"
  replace: "isinstance(other, (curry, partial))"
  operator: writer
  anchor: 11d8a8c6e051
  source: writer
  why: A curry equals a functools.partial with the same contents, though they behave and hash differently.
  witness: |
    import functools
    from toolz.functoolz import curry


    def f(x, y, z=0):
        return x, y, z


    def test_eq_partial():
        assert curry(f, 1) != functools.partial(f, 1)
  held: 253f5219c8
- id: eq-func-identity-774c71c014
  file: toolz/functoolz.py
  line: 296
  column: 45
  find: "self.func == other.func"
  replace: "self.func is other.func"
  operator: writer
  anchor: 11d8a8c6e051
  source: writer
  why: Curries of the same bound method compare unequal.
  witness: |
    from toolz.functoolz import curry


    class A:
        def m(self, x, y):
            return x, y


    def test_eq_func_identity():
        a = A()
        assert curry(a.m, 1) == curry(a.m, 1)
  held: b3634fbf0d
- id: eq-keyword-get-d439e3fb8a
  file: toolz/functoolz.py
  line: 297
  column: 44
  find: "self.keywords == other.keywords"
  replace: "all(self.keywords.get(k) == other.keywords.get(k)\n                    for k in {*self.keywords, *other.keywords})"
  operator: writer
  anchor: 0554ac65cf4b
  source: writer
  why: A keyword bound to None compares equal to that keyword being unbound.
  witness: |
    from toolz.functoolz import curry


    def f(x, y, z=0):
        return x, y, z


    def test_eq_keyword_get():
        assert curry(f, z=None) != curry(f)
  held: c422beac4c
- id: ne-ignores-override-554e16c1b1
  file: toolz/functoolz.py
  line: 300
  column: 19
  find: "self.__eq__(other)"
  replace: "curry.__eq__(self, other)"
  operator: writer
  anchor: 9de20d2dac6a
  source: writer
  why: '!= disagrees with == in a subclass that overrides __eq__.'
  witness: |
    from toolz.functoolz import curry


    def f(x, y, z=0):
        return x, y, z
    class Sub(curry):
        def __eq__(self, other): return self is other


    def test_ne_ignores_override():
        assert Sub(f) != Sub(f)
  held: c915838ed9
- id: except-too-wide-5f91f36285
  file: toolz/functoolz.py
  line: 305
  column: 8
  find: "except TypeError as exc:"
  replace: "except (TypeError, ValueError) as exc:"
  operator: writer
  anchor: f3b3a21b40a1
  source: writer
  why: A ValueError raised by a *args function is swallowed and a curry returned.
  witness: |
    import pytest
    from toolz.functoolz import curry


    def f(*a):
        raise ValueError


    def test_except_too_wide():
        with pytest.raises(ValueError):
            curry(f)(1)
  held: 8964b1c4ab
- id: call-bypasses-bind-5d65b193dd
  file: toolz/functoolz.py
  line: 307
  column: 16
  find: "return self.bind(*args, **kwargs)"
  replace: "return type(self)(self, *args, **kwargs)"
  operator: writer
  anchor: 60e04910cbda
  source: writer
  why: An incomplete call bypasses a subclass's bind override.
  witness: |
    from toolz.functoolz import curry


    def f(x, y, z=0):
        return x, y, z
    class Sub(curry):
        def bind(self, *a, **k): return curry.bind(self, *a, z=9, **k)


    def test_call_bypasses_bind():
        assert Sub(f)(1)(2) == (1, 2, 9)
  held: f10044563e
- id: error-calls-twice-abaf31f50b
  file: toolz/functoolz.py
  line: 308
  column: 0
  find: "            raise\n"
  replace: "        return self.call(*args, **kwargs)\n"
  operator: writer
  anchor: 18f64b196bab
  source: writer
  why: A function that raises a genuine TypeError is run twice, repeating its side effects.
  witness: |
    import pytest
    from toolz.functoolz import curry


    def f(log, y):
        log.append(y)
        raise TypeError


    def test_error_calls_twice():
        log = []
        with pytest.raises(TypeError):
            curry(f)(log)(1)
        assert log == [1]
  held: 9792d7e28f
- id: error-subclass-lost-329df2d41d
  file: toolz/functoolz.py
  line: 308
  column: 0
  find: "            raise\n"
  replace: "            raise TypeError(*exc.args) from exc\n"
  operator: writer
  anchor: 18f64b196bab
  source: writer
  why: A TypeError subclass raised by the function reaches the caller as a plain TypeError.
  witness: |
    import pytest
    from toolz.functoolz import curry


    class E(TypeError): pass
    def f(x):
        raise E


    def test_error_subclass_lost():
        with pytest.raises(TypeError) as e:
            curry(f)(1)
        assert e.type is E
  held: 1113b6b476
- id: bound-keywords-not-merged-0baaa40c87
  file: toolz/functoolz.py
  line: 314
  column: 12
  find: "kwargs = dict(self.keywords, **kwargs)"
  replace: "kwargs = kwargs or self.keywords"
  operator: writer
  anchor: ff76e2a403cf
  source: writer
  why: With a required argument bound by keyword and another keyword passed at call time, a genuine TypeError is swallowed.
  witness: |
    import pytest
    from toolz.functoolz import curry


    def f(x, y):
        return x + y


    def test_bound_keywords_not_merged():
        with pytest.raises(TypeError):
            curry(f, x=1)(y='a')
  held: f8f5083613
- id: kwargs-count-as-unknown-7f5671a1e0
  file: toolz/functoolz.py
  line: 317
  column: 37
  find: "has_varargs(func, sigspec) is not False"
  replace: "(\n                has_varargs(func, sigspec) is not False\n                or any(p.kind == p.VAR_KEYWORD for p in\n                       getattr(sigspec, 'parameters', {}).values()))"
  operator: writer
  anchor: 2ca842b4753f
  source: writer
  why: A genuine TypeError from a function with **kwargs but no *args is swallowed.
  witness: |
    import pytest
    from toolz.functoolz import curry


    def f(x, y, **kw):
        return x + y


    def test_kwargs_count_as_unknown():
        with pytest.raises(TypeError):
            curry(f)(1, 'a')
  held: 57499e38ce
- id: varargs-before-validity-998d666eb8
  file: toolz/functoolz.py
  line: 321
  column: 8
  find: "if is_partial_args(func, args, kwargs, sigspec) is False:"
  replace: "if (not self._has_unknown_args\n                and is_partial_args(func, args, kwargs, sigspec) is False):"
  operator: writer
  anchor: ba099c7a1092
  source: writer
  why: A *args function given an unknown keyword is curried instead of raising.
  witness: |
    import pytest
    from toolz.functoolz import curry


    def f(x, *a):
        pass


    def test_varargs_before_validity():
        with pytest.raises(TypeError):
            curry(f)(1, nope=2)
  held: c5d5cba994
- id: no-positionals-curries-83479c03a9
  file: toolz/functoolz.py
  line: 329
  column: 8
  find: "elif not is_valid_args("
  replace: "elif not args or not is_valid_args("
  operator: writer
  anchor: 4131acd87227
  source: writer
  why: A genuine TypeError is swallowed when the complete call has no positional arguments.
  witness: |
    import pytest
    from toolz.functoolz import curry


    def f(x=None):
        return x + 1


    def test_no_positionals_curries():
        with pytest.raises(TypeError):
            curry(f)()
  held: bfa78e2ae4
- id: call-keyword-precedence-be9a9db894
  file: toolz/functoolz.py
  line: 339
  column: 4
  find: "def call(self, *args, **kwargs):\n"
  replace: "def call(self, *args, **kwargs):\n        kwargs.update(self.keywords)\n"
  operator: writer
  anchor: 324540f588e2
  source: writer
  why: In call(), bound keywords win over those given at call time.
  witness: |
    from toolz.functoolz import curry


    def f(x, y, z=0):
        return x, y, z


    def test_call_keyword_precedence():
        assert curry(f, z=1).call(1, 2, z=3) == (1, 2, 3)
  held: 70e7b9a6f0
- id: get-falsy-instance-3fa1750099
  file: toolz/functoolz.py
  line: 343
  column: 8
  find: "if instance is None:"
  replace: "if not instance:"
  operator: writer
  anchor: 956a39f0a86e
  source: writer
  why: A curried method is not bound to a falsy instance, such as an empty container.
  witness: |
    from toolz.functoolz import curry


    class A(list):
        @curry
        def m(self, x): return x


    def test_get_falsy_instance():
        assert A().m(1) == 1
  held: de4d960fa9
- id: get-instance-first-2951047e93
  file: toolz/functoolz.py
  line: 345
  column: 8
  find: "return curry(self, instance)"
  replace: "return curry(self.func, instance, *self.args, **self.keywords)"
  operator: writer
  anchor: 1002309736f2
  source: writer
  why: A curry with bound positionals used as a method gets the instance before them.
  witness: |
    from toolz.functoolz import curry


    def f(x, y, z=0):
        return x, y, z
    class A:
        m = curry(f, 1)


    def test_get_instance_first():
        a = A()
        assert a.m(2) == (1, a, 2)
  held: dedb8b07a8
- id: reduce-same-name-f996ca3ee6
  file: toolz/functoolz.py
  line: 365
  column: 37
  find: " and obj.func is func"
  replace: ""
  operator: writer
  anchor: c736f964fe0f
  source: writer
  why: Copying a curry of a wrapper that shares the name of a decorated function restores that other function.
  witness: |
    import copy
    import functools
    from toolz.functoolz import curry


    @curry
    def f(x, y, z=0):
        return x, y, z


    def test_reduce_same_name():
        @functools.wraps(f.func)
        def w(x, y):
            return 'w'
        assert copy.copy(curry(w, 1))(2) == 'w'
  held: e9e129cb69
- id: pickle-keyword-only-binding-5c0dc26c1f
  file: toolz/functoolz.py
  line: 366
  column: 16
  find: "is_decorated = obj is self"
  replace: "is_decorated = obj.args == self.args"
  operator: writer
  anchor: 5748c80653ff
  source: writer
  why: Pickling a decorated function with only keywords bound restores the bare function.
  witness: |
    import pickle
    from toolz.functoolz import curry


    @curry
    def f(x, y, z=0):
        return x, y, z


    def test_pickle_keyword_only_binding():
        assert pickle.loads(pickle.dumps(f(z=5)))(1, 2) == (1, 2, 5)
  held: 0147e28f43
- id: pickle-private-attrs-6cc1557e36
  file: toolz/functoolz.py
  line: 372
  column: 25
  find: "if k not in ('_partial', '_sigspec')"
  replace: "if not k.startswith('_')"
  operator: writer
  anchor: f4b79345ac30
  source: writer
  why: A customised __name__ or __doc__ is lost on pickling.
  witness: |
    import pickle
    from toolz.functoolz import curry


    def f(x, y, z=0):
        return x, y, z


    def test_pickle_private_attrs():
        c = curry(f, 1)
        c.__doc__ = 'mine'
        assert pickle.loads(pickle.dumps(c)).__doc__ == 'mine'
  held: dcd66832b8
- id: pickle-subclass-a0b6142e00
  file: toolz/functoolz.py
  line: 373
  column: 8
  find: "state = (type(self),"
  replace: "state = (curry,"
  operator: writer
  anchor: ac994790b044
  source: writer
  why: A subclass instance is unpickled as a plain curry.
  witness: |
    import pickle
    from toolz.functoolz import curry


    def f(x, y, z=0):
        return x, y, z


    class Sub(curry):
        pass


    def test_pickle_subclass():
        assert type(pickle.loads(pickle.dumps(Sub(f, 1)))) is Sub
  held: 58cf5f903e
