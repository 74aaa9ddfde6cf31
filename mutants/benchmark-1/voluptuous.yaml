# Frozen by `harness mutants`. Commit it, so that every count uses the same mutants.
format: 1
generated:
  operators: mutmut 3.8.1
  code:
  - voluptuous/validators.py::Coerce
  - voluptuous/validators.py::Number
  - voluptuous/validators.py::Range
  - voluptuous/schema_builder.py::validate
  sample: 25
  seed: 1
  exclude:
  - logging
  - messages
  left_out:
    voluptuous/validators.py::Coerce: 1
    voluptuous/validators.py::Number: 4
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
  skipped:
  - {file: voluptuous/schema_builder.py, line: 1329, why: annotation, anchor: be087994ef65}
  - {file: voluptuous/schema_builder.py, line: 1361, why: call of len, anchor: d3bc1931a915}
  - {file: voluptuous/schema_builder.py, line: 1366, why: decorator, anchor: a288d9441f1d}
  - {file: voluptuous/validators.py, line: 143, why: annotation, anchor: b9be75cb7cf4}
  - {file: voluptuous/validators.py, line: 144, why: annotation, anchor: fb02e1cde0f1}
  - {file: voluptuous/validators.py, line: 145, why: annotation, anchor: aed08b967a3b}
  - {file: voluptuous/validators.py, line: 661, why: annotation, anchor: 4956f21e687a}
  - {file: voluptuous/validators.py, line: 662, why: annotation, anchor: c9bbe48fbeb2}
  - {file: voluptuous/validators.py, line: 663, why: annotation, anchor: 2bc20c801b6f}
  - {file: voluptuous/validators.py, line: 664, why: annotation, anchor: '146236852799'}
  - {file: voluptuous/validators.py, line: 665, why: annotation, anchor: 49f0b46ac5a9}
  - {file: voluptuous/validators.py, line: 666, why: annotation, anchor: 1a94b76770a0}
  - {file: voluptuous/validators.py, line: 1133, why: annotation, anchor: 8efdada88753}
  - {file: voluptuous/validators.py, line: 1134, why: annotation, anchor: 3f61e8a4b86e}
  - {file: voluptuous/validators.py, line: 1135, why: annotation, anchor: 0782ce680fb6}
  - {file: voluptuous/validators.py, line: 1136, why: annotation, anchor: 67e81ce89877}
  - {file: voluptuous/validators.py, line: 1137, why: annotation, anchor: fa8667053870}
  - {file: voluptuous/validators.py, line: 1182, why: annotation, anchor: 0e5acd26c15f}
  - {file: voluptuous/validators.py, line: 1193, why: call of isinstance, anchor: 64ba31d2e960}
  - {file: voluptuous/validators.py, line: 1194, why: call of len, anchor: 8feceb00b51a}
mutants:
- {id: validators-__init__-46cd8e8f51, file: voluptuous/validators.py, line: 146, column: 20, find: "type", replace: "None", operator: assignment, anchor: 4d689529a58e}
- {id: validators-__init__-bc1882c181, file: voluptuous/validators.py, line: 147, column: 19, find: "msg", replace: "None", operator: assignment, anchor: ecc3fbb8310f}
- {id: validators-__init__-098b47039e, file: voluptuous/validators.py, line: 148, column: 25, find: "type.__name__", replace: "None", operator: assignment, anchor: 1ee37dd2e389}
- {id: validators-__call__-43e2e7b33b, file: voluptuous/validators.py, line: 152, column: 29, find: "v", replace: "None", operator: arg-removal, anchor: 855d02c6c427}
- {id: validators-__call__-3c882d65cf, file: voluptuous/validators.py, line: 154, column: 18, find: "self.msg or ('expected %s' % self.type_name)", replace: "None", operator: assignment, anchor: 187fa128c916}
- {id: validators-__call__-e43f9d3a54, file: voluptuous/validators.py, line: 154, column: 27, find: "or", replace: "and", operator: swap-op, anchor: 187fa128c916}
- {id: validators-__call__-955729419d, file: voluptuous/validators.py, line: 154, column: 31, find: "'expected %s'", replace: "'XXexpected %sXX'", operator: string, anchor: 187fa128c916}
- {id: validators-__call__-889e612cc6, file: voluptuous/validators.py, line: 154, column: 31, find: "'expected %s'", replace: "'EXPECTED %S'", operator: string, anchor: 187fa128c916}
- {id: validators-__call__-ba3ec2dc4d, file: voluptuous/validators.py, line: 154, column: 45, find: "%", replace: "/", operator: swap-op, anchor: 187fa128c916}
- {id: validators-__call__-1bf146be64, file: voluptuous/validators.py, line: 155, column: 15, find: "not ", replace: "", operator: remove-unary-ops, anchor: 9232c63a355c}
- {id: validators-__call__-2239993a3d, file: voluptuous/validators.py, line: 155, column: 28, find: "and", replace: "or", operator: swap-op, anchor: 9232c63a355c}
- {id: validators-__call__-d6363b32ea, file: voluptuous/validators.py, line: 155, column: 37, find: "and", replace: "or", operator: swap-op, anchor: 9232c63a355c}
- {id: validators-__call__-0c4d382769, file: voluptuous/validators.py, line: 155, column: 52, find: "self.type", replace: "None", operator: arg-removal, anchor: 9232c63a355c}
- {id: validators-__call__-2692afff66, file: voluptuous/validators.py, line: 155, column: 52, find: "self.type, ", replace: "", operator: arg-removal, anchor: 9232c63a355c}
- {id: validators-__call__-2534e7360f, file: voluptuous/validators.py, line: 155, column: 63, find: "Enum", replace: "None", operator: arg-removal, anchor: 9232c63a355c}
- {id: validators-__call__-0966947717, file: voluptuous/validators.py, line: 155, column: 63, find: "Enum", replace: "", operator: arg-removal, anchor: 9232c63a355c}
- {id: validators-__call__-3a59619069, file: voluptuous/validators.py, line: 156, column: 23, find: "\" or one of %s\"", replace: "\" OR ONE OF %S\"", operator: string, anchor: 076df2fa92c1}
- {id: validators-__call__-b9f426cd41, file: voluptuous/validators.py, line: 156, column: 39, find: "%", replace: "/", operator: swap-op, anchor: 076df2fa92c1}
- {id: validators-__call__-7090166e93, file: voluptuous/validators.py, line: 156, column: 45, find: "[e.value for e in self.type]", replace: "None", operator: arg-removal, anchor: 076df2fa92c1}
- {id: validators-__call__-7efe930ec4, file: voluptuous/validators.py, line: 156, column: 75, find: "1", replace: "2", operator: number, anchor: 076df2fa92c1}
- {id: validators-__call__-4b6137e701, file: voluptuous/validators.py, line: 156, column: 77, find: "-", replace: "+", operator: swap-op, anchor: 076df2fa92c1}
- {id: validators-__call__-c6be9a2679, file: voluptuous/validators.py, line: 156, column: 78, find: "1", replace: "2", operator: number, anchor: 076df2fa92c1}
- {id: validators-__call__-b94fb71f19, file: voluptuous/validators.py, line: 157, column: 32, find: "msg", replace: "None", operator: arg-removal, anchor: a413be89eb82}
- {id: validators-__repr__-fab68c908a, file: voluptuous/validators.py, line: 160, column: 15, find: "'Coerce(%s, msg=%r)'", replace: "'XXCoerce(%s, msg=%r)XX'", operator: string, anchor: f887bf9dd183}
- {id: validators-__repr__-37fc602e97, file: voluptuous/validators.py, line: 160, column: 15, find: "'Coerce(%s, msg=%r)'", replace: "'COERCE(%S, MSG=%R)'", operator: string, anchor: f887bf9dd183}
- {id: validators-__init__-315db22587, file: voluptuous/validators.py, line: 664, column: 29, find: "True", replace: "False", operator: name, anchor: '146236852799'}
- {id: validators-__init__-94dbaf91bc, file: voluptuous/validators.py, line: 670, column: 28, find: "max_included", replace: "None", operator: assignment, anchor: 99e16a9872fa}
- {id: validators-__call__-5cbe6e872a, file: voluptuous/validators.py, line: 676, column: 31, find: "not ", replace: "", operator: keywords, anchor: a9eef680a399}
- {id: validators-__call__-8d1508ab57, file: voluptuous/validators.py, line: 676, column: 44, find: "not ", replace: "", operator: remove-unary-ops, anchor: a9eef680a399}
- {id: validators-__call__-81495bdafe, file: voluptuous/validators.py, line: 676, column: 50, find: ">=", replace: ">", operator: swap-op, anchor: a9eef680a399}
- {id: validators-__call__-3a6a01c910, file: voluptuous/validators.py, line: 678, column: 64, find: "%", replace: "/", operator: swap-op, anchor: 6f07e0643ddb}
- {id: validators-__call__-273ba4ee57, file: voluptuous/validators.py, line: 681, column: 50, find: ">", replace: ">=", operator: swap-op, anchor: 7dfaf01a53a8}
- {id: validators-__call__-5e19f4e13e, file: voluptuous/validators.py, line: 683, column: 24, find: "self.msg or 'value must be higher than %s' % self.min", replace: "None", operator: arg-removal, anchor: 8eae5744e12a}
- {id: validators-__call__-a865e486c8, file: voluptuous/validators.py, line: 683, column: 33, find: "or", replace: "and", operator: swap-op, anchor: 8eae5744e12a}
- {id: validators-__call__-99d60181eb, file: voluptuous/validators.py, line: 683, column: 36, find: "'value must be higher than %s'", replace: "'XXvalue must be higher than %sXX'", operator: string, anchor: 8eae5744e12a}
- {id: validators-__call__-19982a98b0, file: voluptuous/validators.py, line: 686, column: 44, find: "not ", replace: "", operator: remove-unary-ops, anchor: 20ee15055c7f}
- {id: validators-__call__-0728f3d8f4, file: voluptuous/validators.py, line: 686, column: 50, find: "<=", replace: "<", operator: swap-op, anchor: 20ee15055c7f}
- {id: validators-__call__-1758db59c7, file: voluptuous/validators.py, line: 688, column: 24, find: "self.msg or 'value must be at most %s' % self.max", replace: "None", operator: arg-removal, anchor: 352da88f8b32}
- {id: validators-__call__-00b8191baf, file: voluptuous/validators.py, line: 688, column: 33, find: "or", replace: "and", operator: swap-op, anchor: 352da88f8b32}
- {id: validators-__call__-da2428e47e, file: voluptuous/validators.py, line: 688, column: 36, find: "'value must be at most %s'", replace: "'VALUE MUST BE AT MOST %S'", operator: string, anchor: 352da88f8b32}
- {id: validators-__call__-f222fe56ab, file: voluptuous/validators.py, line: 691, column: 31, find: "not ", replace: "", operator: keywords, anchor: 5f15613d49b9}
- {id: validators-__call__-1ade993896, file: voluptuous/validators.py, line: 691, column: 44, find: "not ", replace: "", operator: remove-unary-ops, anchor: 5f15613d49b9}
- {id: validators-__call__-9707599f55, file: voluptuous/validators.py, line: 693, column: 33, find: "or", replace: "and", operator: swap-op, anchor: 71e7993b49ab}
- {id: validators-__call__-ba39da98c8, file: voluptuous/validators.py, line: 693, column: 36, find: "'value must be lower than %s'", replace: "'XXvalue must be lower than %sXX'", operator: string, anchor: 71e7993b49ab}
- {id: validators-__call__-44789fe245, file: voluptuous/validators.py, line: 701, column: 16, find: "self.msg or 'invalid value or type (must have a partial ordering)'", replace: "None", operator: arg-removal, anchor: 6ca93d9b340b}
- {id: validators-__call__-4e31159b77, file: voluptuous/validators.py, line: 701, column: 25, find: "or", replace: "and", operator: swap-op, anchor: 6ca93d9b340b}
- {id: validators-__call__-2f605c3bf3, file: voluptuous/validators.py, line: 701, column: 28, find: "'invalid value or type (must have a partial ordering)'", replace: "'XXinvalid value or type (must have a partial ordering)XX'", operator: string, anchor: 6ca93d9b340b}
- {id: validators-__repr__-36b9d647fb, file: voluptuous/validators.py, line: 705, column: 15, find: "'Range(min=%r, max=%r, min_included=%r, max_included=%r, msg=%r)'", replace: "'XXRange(min=%r, max=%r, min_included=%r, max_included=%r, msg=%r)XX'", operator: string, anchor: 835b8f22e0ab}
- {id: validators-__repr__-c015291f19, file: voluptuous/validators.py, line: 705, column: 15, find: "'Range(min=%r, max=%r, min_included=%r, max_included=%r, msg=%r)'", replace: "'range(min=%r, max=%r, min_included=%r, max_included=%r, msg=%r)'", operator: string, anchor: 835b8f22e0ab}
- {id: validators-__repr__-7d310747ef, file: voluptuous/validators.py, line: 705, column: 15, find: "'Range(min=%r, max=%r, min_included=%r, max_included=%r, msg=%r)'", replace: "'RANGE(MIN=%R, MAX=%R, MIN_INCLUDED=%R, MAX_INCLUDED=%R, MSG=%R)'", operator: string, anchor: 835b8f22e0ab}
- {id: validators-__init__-38673ed58f, file: voluptuous/validators.py, line: 1138, column: 25, find: "precision", replace: "None", operator: assignment, anchor: b12fef305cf9}
- {id: validators-__init__-522fb34646, file: voluptuous/validators.py, line: 1139, column: 21, find: "scale", replace: "None", operator: assignment, anchor: eca0157b3225}
- {id: validators-__call__-eb3de916cf, file: voluptuous/validators.py, line: 1151, column: 38, find: "\n            and", replace: " or", operator: swap-op, anchor: e7b274fe3c3d}
- {id: validators-__call__-844d249acb, file: voluptuous/validators.py, line: 1152, column: 38, find: "\n            and", replace: " or", operator: swap-op, anchor: aa6721fdc8ef}
- {id: validators-__call__-ebe833ef24, file: voluptuous/validators.py, line: 1154, column: 22, find: "!=", replace: "==", operator: swap-op, anchor: 518cf5e741a9}
- {id: validators-__call__-81ded840d2, file: voluptuous/validators.py, line: 1158, column: 19, find: "\"Precision must be equal to %s, and Scale must be equal to %s\"", replace: "\"XXPrecision must be equal to %s, and Scale must be equal to %sXX\"", operator: string, anchor: f91cb25e3bed}
- {id: validators-__call__-6896350bd6, file: voluptuous/validators.py, line: 1158, column: 19, find: "\"Precision must be equal to %s, and Scale must be equal to %s\"", replace: "\"precision must be equal to %s, and scale must be equal to %s\"", operator: string, anchor: f91cb25e3bed}
- {id: validators-__call__-0ec940dd05, file: voluptuous/validators.py, line: 1158, column: 81, find: "\n                %", replace: " /", operator: swap-op, anchor: f91cb25e3bed}
- {id: validators-__call__-c344daea91, file: voluptuous/validators.py, line: 1162, column: 33, find: "not ", replace: "", operator: keywords, anchor: 05955c0fe238}
- {id: validators-__call__-2b948d532c, file: voluptuous/validators.py, line: 1162, column: 42, find: "and", replace: "or", operator: swap-op, anchor: 05955c0fe238}
- {id: validators-__call__-57db45400c, file: voluptuous/validators.py, line: 1164, column: 20, find: "self.msg or \"Precision must be equal to %s\" % self.precision", replace: "None", operator: arg-removal, anchor: 851497424ac2}
- {id: validators-__call__-b2d388cfd3, file: voluptuous/validators.py, line: 1164, column: 29, find: "or", replace: "and", operator: swap-op, anchor: 851497424ac2}
- {id: validators-__call__-499da44e83, file: voluptuous/validators.py, line: 1164, column: 32, find: "\"Precision must be equal to %s\"", replace: "\"XXPrecision must be equal to %sXX\"", operator: string, anchor: 851497424ac2}
- {id: validators-__call__-c58047048e, file: voluptuous/validators.py, line: 1164, column: 32, find: "\"Precision must be equal to %s\"", replace: "\"precision must be equal to %s\"", operator: string, anchor: 851497424ac2}
- {id: validators-__call__-7639b82fbd, file: voluptuous/validators.py, line: 1164, column: 64, find: "%", replace: "/", operator: swap-op, anchor: 851497424ac2}
- {id: validators-__call__-bda0d361aa, file: voluptuous/validators.py, line: 1167, column: 29, find: "not ", replace: "", operator: keywords, anchor: 937c7a638073}
- {id: validators-__call__-c64e6a3299, file: voluptuous/validators.py, line: 1167, column: 38, find: "and", replace: "or", operator: swap-op, anchor: 937c7a638073}
- {id: validators-__call__-657fdb9d3a, file: voluptuous/validators.py, line: 1168, column: 30, find: "self.msg or \"Scale must be equal to %s\" % self.scale", replace: "None", operator: arg-removal, anchor: f1b4607dc8c6}
- {id: validators-__call__-72ff583b2d, file: voluptuous/validators.py, line: 1168, column: 42, find: "\"Scale must be equal to %s\"", replace: "\"SCALE MUST BE EQUAL TO %S\"", operator: string, anchor: f1b4607dc8c6}
- {id: validators-__repr__-98eef34486, file: voluptuous/validators.py, line: 1176, column: 56, find: "%", replace: "/", operator: swap-op, anchor: c01931bcf07f}
- {id: validators-_get_precision_scale-8630bff5f8, file: voluptuous/validators.py, line: 1188, column: 26, find: "Decimal(number)", replace: "None", operator: assignment, anchor: de783d3a037f}
- {id: validators-_get_precision_scale-3f92c7cdec, file: voluptuous/validators.py, line: 1190, column: 26, find: "self.msg or 'Value must be a number enclosed with string'", replace: "None", operator: arg-removal, anchor: 10a6830b347f}
- {id: validators-_get_precision_scale-83f74740c8, file: voluptuous/validators.py, line: 1190, column: 35, find: "or", replace: "and", operator: swap-op, anchor: 10a6830b347f}
- {id: validators-_get_precision_scale-a78f1d02e1, file: voluptuous/validators.py, line: 1190, column: 38, find: "'Value must be a number enclosed with string'", replace: "'value must be a number enclosed with string'", operator: string, anchor: 10a6830b347f}
- {id: validators-_get_precision_scale-63e9b62a26, file: voluptuous/validators.py, line: 1194, column: 56, find: "-", replace: "+", operator: swap-op, anchor: 8feceb00b51a}
- {id: schema_builder-validate-44d6db7abb, file: voluptuous/schema_builder.py, line: 1345, column: 18, find: "'__return__'", replace: "None", operator: assignment, anchor: 6754fb80cb46}
- {id: schema_builder-validate-70780a7326, file: voluptuous/schema_builder.py, line: 1345, column: 18, find: "'__return__'", replace: "'__RETURN__'", operator: string, anchor: 6754fb80cb46}
- {id: schema_builder-validate_schema_decorator-35359d37ce, file: voluptuous/schema_builder.py, line: 1349, column: 18, find: "None", replace: "\"\"", operator: assignment, anchor: b995a49cc815}
- {id: schema_builder-validate_schema_decorator-75faa351cd, file: voluptuous/schema_builder.py, line: 1351, column: 41, find: "func, ", replace: "", operator: arg-removal, anchor: 18678495acee}
- {id: schema_builder-validate_schema_decorator-e21c5798cf, file: voluptuous/schema_builder.py, line: 1351, column: 47, find: "a", replace: "None", operator: arg-removal, anchor: 18678495acee}
- {id: schema_builder-validate_schema_decorator-6323353d09, file: voluptuous/schema_builder.py, line: 1352, column: 69, find: "kw", replace: "None", operator: arg-removal, anchor: 15adebbd6a2a}
- {id: schema_builder-validate_schema_decorator-351b0e2d87, file: voluptuous/schema_builder.py, line: 1355, column: 30, find: "True", replace: "None", operator: assignment, anchor: 6c35c8cced7d}
- {id: schema_builder-validate_schema_decorator-ced8942ed5, file: voluptuous/schema_builder.py, line: 1359, column: 23, find: "(\n            Schema(schema_arguments, extra=ALLOW_EXTRA)\n            if len(schema_arguments) != 0\n            else lambda x: x\n        )", replace: "None", operator: assignment, anchor: ae22ee40b671}
- {id: schema_builder-validate_schema_decorator-54b86c524e, file: voluptuous/schema_builder.py, line: 1360, column: 19, find: "schema_arguments, ", replace: "", operator: arg-removal, anchor: '723864010307'}
- {id: schema_builder-validate_schema_decorator-e9ed4f31d2, file: voluptuous/schema_builder.py, line: 1360, column: 43, find: "ALLOW_EXTRA", replace: "None", operator: arg-removal, anchor: '723864010307'}
- {id: schema_builder-validate_schema_decorator-bd7309e9d6, file: voluptuous/schema_builder.py, line: 1361, column: 40, find: "0", replace: "1", operator: number, anchor: d3bc1931a915}
- {id: schema_builder-validate_schema_decorator-5cf2604dab, file: voluptuous/schema_builder.py, line: 1364, column: 24, find: "Schema(returns) if returns_defined else lambda x: x", replace: "None", operator: assignment, anchor: 7e108e945709}
- {id: schema_builder-validate_schema_decorator-d96fde7ae3, file: voluptuous/schema_builder.py, line: 1364, column: 31, find: "returns", replace: "None", operator: arg-removal, anchor: 7e108e945709}
- {id: schema_builder-validate_schema_decorator-626e9bc498, file: voluptuous/schema_builder.py, line: 1364, column: 43, find: "returns_defined", replace: "(returns_defined) and False", operator: if-exp, anchor: 7e108e945709}
- {id: schema_builder-validate_schema_decorator-c989ca8444, file: voluptuous/schema_builder.py, line: 1364, column: 43, find: "returns_defined", replace: "(returns_defined) or True", operator: if-exp, anchor: 7e108e945709}
- {id: schema_builder-validate_schema_decorator-7a2f0478d1, file: voluptuous/schema_builder.py, line: 1364, column: 74, find: "x", replace: "None", operator: lambda, anchor: 7e108e945709}
- {id: schema_builder-func_wrapper-dfe94067ce, file: voluptuous/schema_builder.py, line: 1368, column: 38, find: "func", replace: "None", operator: arg-removal, anchor: a2017d026f7c}
- {id: schema_builder-func_wrapper-56d23d038b, file: voluptuous/schema_builder.py, line: 1368, column: 44, find: "args", replace: "None", operator: arg-removal, anchor: a2017d026f7c}
- {id: schema_builder-func_wrapper-9e760f99b2, file: voluptuous/schema_builder.py, line: 1368, column: 44, find: "args", replace: "", operator: arg-removal, anchor: a2017d026f7c}
- {id: schema_builder-func_wrapper-e3361bb70c, file: voluptuous/schema_builder.py, line: 1369, column: 48, find: "args_dict", replace: "None", operator: arg-removal, anchor: ca6602000439}
- {id: schema_builder-func_wrapper-49b6137e72, file: voluptuous/schema_builder.py, line: 1369, column: 59, find: "kwargs", replace: "None", operator: arg-removal, anchor: ca6602000439}
- {id: schema_builder-func_wrapper-49bd38b158, file: voluptuous/schema_builder.py, line: 1369, column: 59, find: "kwargs", replace: "", operator: arg-removal, anchor: ca6602000439}
- {id: schema_builder-func_wrapper-3356ef31cb, file: voluptuous/schema_builder.py, line: 1370, column: 34, find: "input_schema(arguments)", replace: "None", operator: assignment, anchor: a7d10fd4b424}
- {id: schema_builder-func_wrapper-5962c656ac, file: voluptuous/schema_builder.py, line: 1370, column: 47, find: "arguments", replace: "None", operator: arg-removal, anchor: a7d10fd4b424}
- {id: schema_builder-func_wrapper-08279faf75, file: voluptuous/schema_builder.py, line: 1371, column: 21, find: "func(**validated_arguments)", replace: "None", operator: assignment, anchor: cf47b7be7d51}
