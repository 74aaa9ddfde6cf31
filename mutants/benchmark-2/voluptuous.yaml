# Model-written faults and witnesses. docs/benchmark.md says how they were admitted.
format: 1
generated:
  by: folder faults/{target}
  asked: b26f2db25021f877
  code:
  - voluptuous/validators.py::Coerce
  - voluptuous/validators.py::Number
  - voluptuous/validators.py::Range
  - voluptuous/schema_builder.py::validate
  seed: 1
  exclude:
  - logging
  - messages
  left_out:
    voluptuous/validators.py::Coerce: 0
    voluptuous/validators.py::Number: 0
    voluptuous/validators.py::Range: 0
    voluptuous/schema_builder.py::validate: 0
  targets:
    voluptuous/validators.py::Coerce:
      voluptuous/validators.py: 9c62755ffbb7697f
    voluptuous/validators.py::Number:
      voluptuous/validators.py: c83cec8cd000c13a
    voluptuous/validators.py::Range:
      voluptuous/validators.py: 483be4a4d5d0ffbd
    voluptuous/schema_builder.py::validate:
      voluptuous/schema_builder.py: b773d82dd0305e87
  skipped: []
mutants:
- id: reused-decorator-cad86c3760
  file: voluptuous/schema_builder.py
  line: 1352
  column: 27
  find: "_merge_args_with_kwargs(schema_args_dict, kw)"
  replace: "_merge_args_with_kwargs(schema_args_dict, kw) if a else kw"
  operator: writer
  anchor: 15adebbd6a2a
  source: writer
  why: A keyword-only decorator object loses its return schema when applied to a second function.
  witness: |
    import pytest
    import voluptuous as v
    from voluptuous.schema_builder import validate


    def test_it():
        deco = validate(__return__=int)
        deco(lambda: 1)
        f = deco(lambda: 'x')
        with pytest.raises(v.Invalid):
            f()
  held: e489638deb
- id: schema-precedence-e6ae68d23b
  file: voluptuous/schema_builder.py
  line: 1352
  column: 27
  find: "_merge_args_with_kwargs(schema_args_dict, kw)"
  replace: "_merge_args_with_kwargs(kw, schema_args_dict)"
  operator: writer
  anchor: 15adebbd6a2a
  source: writer
  why: A positional schema overrides the keyword schema for the same argument.
  witness: |
    import pytest
    import voluptuous as v
    from voluptuous.schema_builder import validate


    def test_it():
        f = validate(object, x=int)(lambda x: x)
        with pytest.raises(v.Invalid):
            f('x')
  held: cb044b01b9
- id: var-keyword-unchecked-31614417ce
  file: voluptuous/schema_builder.py
  line: 1360
  column: 12
  find: "Schema(schema_arguments, extra=ALLOW_EXTRA)"
  replace: "Schema(\n                {k: s for k, s in schema_arguments.items() if k in func.__code__.co_varnames},\n                extra=ALLOW_EXTRA,\n            )"
  operator: writer
  anchor: '723864010307'
  source: writer
  why: Schemas for arguments that arrive through **kwargs are ignored.
  witness: |
    import pytest
    import voluptuous as v
    from voluptuous.schema_builder import validate


    def test_it():
        f = validate(x=int)(lambda **opts: opts)
        with pytest.raises(v.Invalid):
            f(x='a')
  held: eb447c6a75
- id: falsy-schemas-skipped-8e7b5f135c
  file: voluptuous/schema_builder.py
  line: 1361
  column: 15
  find: "len(schema_arguments) != 0"
  replace: "any(schema_arguments.values())"
  operator: writer
  anchor: d3bc1931a915
  source: writer
  why: Arguments are not validated when all their schemas are falsy literals.
  witness: |
    import pytest
    import voluptuous as v
    from voluptuous.schema_builder import validate


    def test_it():
        f = validate(x=None)(lambda x: x)
        with pytest.raises(v.Invalid):
            f(1)
  held: d16daf511d
- id: return-extra-allowed-0f63abd5fe
  file: voluptuous/schema_builder.py
  line: 1364
  column: 24
  find: "Schema(returns)"
  replace: "Schema(returns, extra=ALLOW_EXTRA)"
  operator: writer
  anchor: 7e108e945709
  source: writer
  why: A returned dict may carry keys that its schema does not list.
  witness: |
    import pytest
    import voluptuous as v
    from voluptuous.schema_builder import validate


    def test_it():
        f = validate(__return__={'a': int})(lambda: {'a': 1, 'b': 2})
        with pytest.raises(v.Invalid):
            f()
  held: d310e2f3fd
- id: return-none-schema-cb870dddbe
  file: voluptuous/schema_builder.py
  line: 1364
  column: 40
  find: "if returns_defined else"
  replace: "if returns is not None else"
  operator: writer
  anchor: 7e108e945709
  source: writer
  why: __return__=None no longer requires the function to return None.
  witness: |
    import pytest
    import voluptuous as v
    from voluptuous.schema_builder import validate


    def test_it():
        f = validate(__return__=None)(lambda: 1)
        with pytest.raises(v.Invalid):
            f()
  held: fc71634174
- id: none-argument-unchecked-ccef1b6ac0
  file: voluptuous/schema_builder.py
  line: 1370
  column: 34
  find: "input_schema(arguments)"
  replace: "{\n                **arguments,\n                **input_schema({k: x for k, x in arguments.items() if x is not None}),\n            }"
  operator: writer
  anchor: a7d10fd4b424
  source: writer
  why: An explicit None argument is treated as omitted and bypasses its schema.
  witness: |
    import pytest
    import voluptuous as v
    from voluptuous.schema_builder import validate


    def test_it():
        f = validate(x=int)(lambda x: x)
        with pytest.raises(v.Invalid):
            f(None)
  held: aadfa1ebf1
- id: keyword-coercion-lost-64054d337a
  file: voluptuous/schema_builder.py
  line: 1371
  column: 21
  find: "func(**validated_arguments)"
  replace: "func(**{**validated_arguments, **kwargs})"
  operator: writer
  anchor: cf47b7be7d51
  source: writer
  why: Arguments passed by keyword reach the function without their conversion.
  witness: |
    import voluptuous as v
    from voluptuous.schema_builder import validate


    def test_it():
        f = validate(x=v.Coerce(int))(lambda x: x)
        assert f(x='1') == 1
  held: d649b2d527
- id: none-output-unchecked-281cd00e4f
  file: voluptuous/schema_builder.py
  line: 1372
  column: 12
  find: "return output_schema(output)"
  replace: "return output_schema(output) if output is not None else None"
  operator: writer
  anchor: 80b8945789fb
  source: writer
  why: A None result bypasses the return schema.
  witness: |
    import pytest
    import voluptuous as v
    from voluptuous.schema_builder import validate


    def test_it():
        f = validate(__return__=int)(lambda: None)
        with pytest.raises(v.Invalid):
            f()
  held: d6f18e2759
- id: falsy-converted-return-c29a8e3c99
  file: voluptuous/schema_builder.py
  line: 1372
  column: 12
  find: "return output_schema(output)"
  replace: "return output_schema(output) or output"
  operator: writer
  anchor: 80b8945789fb
  source: writer
  why: When the return schema converts to a falsy value, the raw result is returned.
  witness: |
    import voluptuous as v
    from voluptuous.schema_builder import validate


    def test_it():
        f = validate(__return__=v.Coerce(int))(lambda: '0')
        assert f() == 0
  held: 9bf334faa6
- id: subclass-not-converted-8a0544d3fb
  file: voluptuous/validators.py
  line: 152
  column: 12
  find: "return self.type(v)"
  replace: "if self.type in (int, float, str) and isinstance(v, self.type):\n                return v\n            return self.type(v)"
  operator: writer
  anchor: 855d02c6c427
  source: writer
  why: An instance of a subclass of a scalar type, such as a bool for int, is returned unconverted.
  witness: |
    from voluptuous.validators import Coerce


    def test_witness():
        assert type(Coerce(int)(True)) is int
  held: 1491ba1b1f
- id: same-type-not-copied-93de1f8735
  file: voluptuous/validators.py
  line: 152
  column: 12
  find: "return self.type(v)"
  replace: "return v if type(v) is self.type else self.type(v)"
  operator: writer
  anchor: 855d02c6c427
  source: writer
  why: A container already of the target type is returned itself, so the result aliases the input.
  witness: |
    from voluptuous.validators import Coerce


    def test_witness():
        given = [1]
        Coerce(list)(given).append(2)
        assert given == [1]
  held: ddd9487beb
- id: equal-numbers-share-cache-64cffcdcf4
  file: voluptuous/validators.py
  line: 152
  column: 12
  find: "return self.type(v)"
  replace: "if isinstance(v, (int, float)):\n                cache = vars(self).setdefault('_cache', {})\n                if v not in cache:\n                    cache[v] = self.type(v)\n                return cache[v]\n            return self.type(v)"
  operator: writer
  anchor: 855d02c6c427
  source: writer
  why: Memoised numbers collide when equal, so 1.0 after 1 gets the earlier result.
  witness: |
    from voluptuous.validators import Coerce


    def test_witness():
        coerce = Coerce(str)
        assert [coerce(1), coerce(1.0)] == ['1', '1.0']
  held: fdc436a5c2
- id: text-stripped-064d1e7eb8
  file: voluptuous/validators.py
  line: 152
  column: 12
  find: "return self.type(v)"
  replace: "return self.type(v.strip() if isinstance(v, str) else v)"
  operator: writer
  anchor: 855d02c6c427
  source: writer
  why: Surrounding whitespace is lost for targets where it matters.
  witness: |
    from voluptuous.validators import Coerce


    def test_witness():
        assert Coerce(str)(' a ') == ' a '
  held: 40ec4219da
- id: decimal-via-str-ddf7fc8be0
  file: voluptuous/validators.py
  line: 152
  column: 12
  find: "return self.type(v)"
  replace: "if self.type is Decimal and isinstance(v, float):\n                v = str(v)\n            return self.type(v)"
  operator: writer
  anchor: 855d02c6c427
  source: writer
  why: An inexact float coerced to Decimal is rounded and differs from its input.
  witness: |
    from decimal import Decimal
    from voluptuous.validators import Coerce


    def test_witness():
        assert Coerce(Decimal)(0.1) == Decimal(0.1)
  held: 205535eed4
- id: enum-name-precedence-d35a5c8030
  file: voluptuous/validators.py
  line: 152
  column: 12
  find: "return self.type(v)"
  replace: "if isinstance(v, str) and v in getattr(self.type, '__members__', ()):\n                return self.type[v]\n            return self.type(v)"
  operator: writer
  anchor: 855d02c6c427
  source: writer
  why: Enum names are accepted and win over values, picking the wrong member when they overlap.
  witness: |
    import enum
    from voluptuous.validators import Coerce


    def test_witness():
        Swap = enum.Enum('Swap', {'a': 'b', 'b': 'a'})
        assert Coerce(Swap)('a') is Swap.b
  held: 55ebf1090c
- id: converter-invalid-swallowed-54c5f23459
  file: voluptuous/validators.py
  line: 153
  column: 39
  find: "InvalidOperation)"
  replace: "InvalidOperation, Invalid)"
  operator: writer
  anchor: 5fece9d152e0
  source: writer
  why: An Invalid raised by the constructor is replaced, losing its class and path.
  witness: |
    import pytest
    import voluptuous as vol
    from voluptuous.validators import Coerce


    def test_witness():
        class Point:
            def __init__(self, data):
                vol.Schema({'x': int})(data)
        with pytest.raises(vol.Invalid) as info:
            vol.Schema({'p': Coerce(Point)})({'p': {'x': 'no'}})
        assert info.value.path == ['p', 'x']
  held: 0f96e63d11
- id: custom-message-gets-choices-d79a9abacd
  file: voluptuous/validators.py
  line: 155
  column: 15
  find: "not self.msg and Enum and"
  replace: "Enum and isinstance(self.type, type) and"
  operator: writer
  anchor: 9232c63a355c
  source: writer
  why: With an Enum target a custom message is no longer used verbatim.
  witness: |
    import enum
    import pytest
    import voluptuous as vol
    from voluptuous.validators import Coerce


    def test_witness():
        Color = enum.Enum('Color', 'red green')
        with pytest.raises(vol.Invalid) as info:
            Coerce(Color, msg='pick a color')(9)
        assert info.value.msg == 'pick a color'
  held: 4713cb2a63
- id: error-reused-53656c7906
  file: voluptuous/validators.py
  line: 157
  column: 12
  find: "raise CoerceInvalid(msg)"
  replace: "raise vars(self).setdefault('_error', CoerceInvalid(msg))"
  operator: writer
  anchor: a413be89eb82
  source: writer
  why: One error object is reused, so paths pile up over repeated failures.
  witness: |
    import pytest
    import voluptuous as vol
    from voluptuous.validators import Coerce


    def test_witness():
        schema = vol.Schema({'a': Coerce(int)})
        for attempt in range(2):
            with pytest.raises(vol.Invalid) as info:
                schema({'a': 'x'})
        assert info.value.path == ['a']
  held: fc375de42f
- id: custom-message-wrong-class-56f46f36ad
  file: voluptuous/validators.py
  line: 157
  column: 12
  find: "raise CoerceInvalid(msg)"
  replace: "raise Invalid(msg) if self.msg else CoerceInvalid(msg)"
  operator: writer
  anchor: a413be89eb82
  source: writer
  why: With a custom message the reported error is a plain Invalid, not a CoerceInvalid.
  witness: |
    import pytest
    import voluptuous as vol
    from voluptuous.validators import Coerce


    def test_witness():
        with pytest.raises(vol.MultipleInvalid) as info:
            vol.Schema(Coerce(int, 'moo'))('x')
        assert isinstance(info.value.errors[0], vol.CoerceInvalid)
  held: 0688dfbe43
- id: bounds-swapped-3c82ea720c
  file: voluptuous/validators.py
  line: 667
  column: 0
  find: "        self.min = min\n"
  replace: "        if isinstance(min, (int, float)) and isinstance(max, (int, float)) and min > max:\n            min, max = max, min\n        self.min = min\n"
  operator: writer
  anchor: 77ea24a972fc
  source: writer
  why: Reversed numeric bounds are swapped, so an empty range accepts values.
  witness: |
    import pytest
    from voluptuous import Invalid
    from voluptuous.validators import Range


    def test_bounds_swapped():
        with pytest.raises(Invalid):
            Range(min=10, max=1)(5)
  held: 1ea80e28ac
- id: open-interval-max-97b5858929
  file: voluptuous/validators.py
  line: 670
  column: 8
  find: "self.max_included = max_included"
  replace: "self.max_included = max_included or (min is not None and not min_included)"
  operator: writer
  anchor: 99e16a9872fa
  source: writer
  why: When both ends are excluded, the maximum is still accepted.
  witness: |
    import pytest
    from voluptuous import Invalid
    from voluptuous.validators import Range


    def test_open_interval_max():
        with pytest.raises(Invalid):
            Range(1, 10, min_included=False, max_included=False)(10)
  held: e2cff20d0b
- id: min-shortcut-ccc69be9ea
  file: voluptuous/validators.py
  line: 675
  column: 0
  find: "            if self.min_included:\n"
  replace: "            if self.min_included:\n                if self.min is not None and v == self.min:\n                    return v\n"
  operator: writer
  anchor: 23e688c90941
  source: writer
  why: A value equal to the included minimum skips the maximum, so the empty range [a, a) accepts a.
  witness: |
    import pytest
    from voluptuous import Invalid
    from voluptuous.validators import Range


    def test_min_shortcut():
        with pytest.raises(Invalid):
            Range(min=5, max=5, max_included=False)(5)
  held: 003726d2d1
- id: incomparable-min-ecf64518fb
  file: voluptuous/validators.py
  line: 676
  column: 44
  find: "not v >= self.min"
  replace: "(v < self.min or v != v)"
  operator: writer
  anchor: a9eef680a399
  source: writer
  why: A partially ordered value, such as a set, that is incomparable to an inclusive minimum is accepted.
  witness: |
    import pytest
    from voluptuous import Invalid
    from voluptuous.validators import Range


    def test_incomparable_min():
        with pytest.raises(Invalid):
            Range(min=frozenset({1}))(frozenset({2}))
  held: 9b4816166e
- id: partial-order-exclusive-min-0e929f4658
  file: voluptuous/validators.py
  line: 681
  column: 44
  find: "not v > self.min"
  replace: "(not v >= self.min or v is self.min)"
  operator: writer
  anchor: 7dfaf01a53a8
  source: writer
  why: A value equal to an excluded minimum passes when it is not the same object.
  witness: |
    import pytest
    from voluptuous import Invalid
    from voluptuous.validators import Range


    def test_partial_order_exclusive_min():
        with pytest.raises(Invalid):
            Range(min=1, min_included=False)(1.0)
  held: 90c821ebc5
- id: float-tolerance-b044684331
  file: voluptuous/validators.py
  line: 686
  column: 44
  find: "not v <= self.max"
  replace: "not v <= self.max and not (\n                    isinstance(v, float) and isinstance(self.max, float) and v - self.max < sys.float_info.epsilon\n                )"
  operator: writer
  anchor: 20ee15055c7f
  source: writer
  why: A float just above an inclusive float maximum is accepted.
  witness: |
    import pytest
    from voluptuous import Invalid
    from voluptuous.validators import Range


    def test_float_tolerance():
        with pytest.raises(Invalid):
            Range(max=0.3)(0.1 + 0.2)
  held: a9df3fdc75
- id: zero-exclusive-max-4b7e7d76d1
  file: voluptuous/validators.py
  line: 691
  column: 19
  find: "self.max is not None and not v < self.max"
  replace: "self.max and not v < self.max"
  operator: writer
  anchor: 5f15613d49b9
  source: writer
  why: An exclusive maximum of zero is ignored.
  witness: |
    import pytest
    from voluptuous import Invalid
    from voluptuous.validators import Range


    def test_zero_exclusive_max():
        with pytest.raises(Invalid):
            Range(max=0, max_included=False)(1)
  held: 0350d39a4d
- id: nan-exclusive-max-4cadc08dff
  file: voluptuous/validators.py
  line: 691
  column: 44
  find: "not v < self.max"
  replace: "v >= self.max"
  operator: writer
  anchor: 5f15613d49b9
  source: writer
  why: NaN passes a range that has only an exclusive maximum.
  witness: |
    import pytest
    from voluptuous import Invalid
    from voluptuous.validators import Range


    def test_nan_exclusive_max():
        with pytest.raises(Invalid):
            Range(max=10, max_included=False)(float("nan"))
  held: 7012bf3ec6
- id: sticky-message-0869c518ff
  file: voluptuous/validators.py
  line: 699
  column: 8
  find: "except TypeError:\n            raise RangeInvalid(\n                self.msg or 'invalid value or type (must have a partial ordering)'\n            )"
  replace: "except TypeError:\n            self.msg = self.msg or 'invalid value or type (must have a partial ordering)'\n            raise RangeInvalid(self.msg)"
  operator: writer
  anchor: 3627093b1dee
  source: writer
  why: An unorderable value overwrites msg, so later out-of-range values are reported as type errors.
  witness: |
    import pytest
    from voluptuous import Invalid
    from voluptuous.validators import Range


    def test_sticky_message():
        r = Range(1, 10)
        with pytest.raises(Invalid) as before:
            r(20)
        with pytest.raises(Invalid):
            r("x")
        with pytest.raises(Invalid) as after:
            r(20)
        assert str(after.value) == str(before.value)
  held: 5b063c7a25
- id: custom-msg-unorderable-ff0f04868b
  file: voluptuous/validators.py
  line: 701
  column: 16
  find: "self.msg or 'invalid value"
  replace: "'invalid value"
  operator: writer
  anchor: 6ca93d9b340b
  source: writer
  why: The custom msg is ignored for an unorderable value.
  witness: |
    import pytest
    from voluptuous import Invalid
    from voluptuous.validators import Range


    def test_custom_msg_unorderable():
        with pytest.raises(Invalid) as e:
            Range(1, 10, msg="bad size")("x")
        assert e.value.msg == "bad size"
  held: 8d247ba897
- id: equal-value-memo-ed0721eba0
  file: voluptuous/validators.py
  line: 1148
  column: 8
  find: "precision, scale, decimal_num = self._get_precision_scale(v)"
  replace: "parsed = self._get_precision_scale(v)\n        last = getattr(self, '_last', None)\n        if last is not None and last[2] == parsed[2] and last[1] == self.scale and self.precision in (None, last[0]):\n            parsed = last\n        self._last = parsed\n        precision, scale, decimal_num = parsed"
  operator: writer
  anchor: 70bab656c192
  source: writer
  why: After accepting a value, the validator accepts an equal one written with a different scale.
  witness: |
    import pytest
    from decimal import Decimal
    from voluptuous import Invalid
    from voluptuous.validators import Number


    def test_equal_value_memo():
        check = Number(scale=2)
        check('1.50')
        with pytest.raises(Invalid):
            check('1.5')
  held: 7e4c6bd720
- id: msg-lost-when-both-wrong-5a71c812e7
  file: voluptuous/validators.py
  line: 1157
  column: 16
  find: "self.msg\n                or \"Precision must be equal to %s, and"
  replace: "\"Precision must be equal to %s, and"
  operator: writer
  anchor: 72c301b00b20
  source: writer
  why: The custom msg is ignored when precision and scale are both wrong.
  witness: |
    import pytest
    from decimal import Decimal
    from voluptuous import Invalid
    from voluptuous.validators import Number


    def test_msg_lost_when_both_wrong():
        with pytest.raises(Invalid) as info:
            Number(6, 2, msg='bad amount')('1.5')
        assert info.value.msg == 'bad amount'
  held: 6bd8b2aa36
- id: zero-scale-unchecked-db1e1d2972
  file: voluptuous/validators.py
  line: 1167
  column: 12
  find: "if self.scale is not None and scale"
  replace: "if self.scale and scale"
  operator: writer
  anchor: 937c7a638073
  source: writer
  why: scale=0 is not enforced when the precision matches or is unset.
  witness: |
    import pytest
    from decimal import Decimal
    from voluptuous import Invalid
    from voluptuous.validators import Number


    def test_zero_scale_unchecked():
        with pytest.raises(Invalid):
            Number(precision=3, scale=0)('12.5')
  held: 1d4f61e259
- id: scale-sign-ignored-609b97c281
  file: voluptuous/validators.py
  line: 1167
  column: 12
  find: "if self.scale is not None and scale != self.scale"
  replace: "if self.scale is not None and self.scale not in (scale, abs(scale))"
  operator: writer
  anchor: 937c7a638073
  source: writer
  why: A positive exponent is accepted as that many decimal places.
  witness: |
    import pytest
    from decimal import Decimal
    from voluptuous import Invalid
    from voluptuous.validators import Number


    def test_scale_sign_ignored():
        with pytest.raises(Invalid):
            Number(scale=2)('1E+2')
  held: '4455348655'
- id: zero-not-yielded-4673d087bd
  file: voluptuous/validators.py
  line: 1170
  column: 8
  find: "if self.yield_decimal:"
  replace: "if self.yield_decimal and decimal_num:"
  operator: writer
  anchor: 253c1b0ea037
  source: writer
  why: With yield_decimal, a zero comes back as the original string.
  witness: |
    from decimal import Decimal
    from voluptuous import Invalid
    from voluptuous.validators import Number


    def test_zero_not_yielded():
        assert isinstance(Number(scale=2, yield_decimal=True)('0.00'), Decimal)
  held: f656fe5b1a
- id: yield-rounded-to-context-b5b8eadcbc
  file: voluptuous/validators.py
  line: 1171
  column: 12
  find: "return decimal_num\n"
  replace: "return +decimal_num\n"
  operator: writer
  anchor: f5e6e2fba3e5
  source: writer
  why: The yielded Decimal is rounded to the context precision when it has over 28 digits.
  witness: |
    from decimal import Decimal
    from voluptuous import Invalid
    from voluptuous.validators import Number


    def test_yield_rounded_to_context():
        v = '1234567890123456789012345678901.23'
        assert Number(scale=2, yield_decimal=True)(v) == Decimal(v)
  held: e9aad61b9e
- id: only-strings-converted-fcb2c6618e
  file: voluptuous/validators.py
  line: 1171
  column: 12
  find: "return decimal_num\n"
  replace: "return decimal_num if isinstance(v, str) else v\n"
  operator: writer
  anchor: f5e6e2fba3e5
  source: writer
  why: With yield_decimal, int and float input is returned unconverted.
  witness: |
    from decimal import Decimal
    from voluptuous import Invalid
    from voluptuous.validators import Number


    def test_only_strings_converted():
        assert isinstance(Number(precision=3, yield_decimal=True)(123), Decimal)
  held: 9f10387f5e
- id: yield-normalized-eac8ac71b9
  file: voluptuous/validators.py
  line: 1171
  column: 12
  find: "return decimal_num\n"
  replace: "return Decimal(format(decimal_num, \"f\").rstrip(\"0\")) if scale > 0 else decimal_num\n"
  operator: writer
  anchor: f5e6e2fba3e5
  source: writer
  why: The yielded Decimal loses trailing zeros, so it no longer has the validated scale.
  witness: |
    from decimal import Decimal
    from voluptuous import Invalid
    from voluptuous.validators import Number


    def test_yield_normalized():
        assert str(Number(4, 2, yield_decimal=True)('12.50')) == '12.50'
  held: c5fc8c1d00
- id: input-respelled-b706541aec
  file: voluptuous/validators.py
  line: 1173
  column: 0
  find: "            return v\n"
  replace: "            return str(decimal_num) if isinstance(v, str) else v\n"
  operator: writer
  anchor: 16c2578ef643
  source: writer
  why: Without yield_decimal, a string with a plus sign or leading zeros comes back respelled.
  witness: |
    from decimal import Decimal
    from voluptuous import Invalid
    from voluptuous.validators import Number


    def test_input_respelled():
        assert Number(3, 2)('+01.25') == '+01.25'
  held: a4507c2477
- id: commas-let-through-dbbbf9c0ad
  file: voluptuous/validators.py
  line: 1188
  column: 26
  find: "Decimal(number)"
  replace: "Decimal(number.replace(',', '') if isinstance(number, str) else number)"
  operator: writer
  anchor: de783d3a037f
  source: writer
  why: Strings with commas are accepted, and a decimal comma is read as a thousands separator.
  witness: |
    import pytest
    from decimal import Decimal
    from voluptuous import Invalid
    from voluptuous.validators import Number


    def test_commas_let_through():
        with pytest.raises(Invalid):
            Number(precision=3)('1,25')
  held: 5b296f68a4
