# Frozen by `harness mutants`. Commit it, so that every count uses the same mutants.
format: 1
generated:
  operators: mutmut 3.8.1
  code:
  - uritemplate/variable.py::Operator
  - uritemplate/template.py::URITemplate
  sample: 25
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
  skipped:
  - {file: uritemplate/template.py, line: 70, why: annotation, anchor: 39e958b96a25}
  - {file: uritemplate/template.py, line: 72, why: annotation, anchor: 1ba9025695ab}
  - {file: uritemplate/template.py, line: 75, why: annotation, anchor: bff339cc6aa9}
  - {file: uritemplate/template.py, line: 85, why: annotation, anchor: 9f020569c0b9}
  - {file: uritemplate/template.py, line: 88, why: annotation, anchor: d32aa06d977c}
  - {file: uritemplate/template.py, line: 91, why: annotation, anchor: 4df0b30131a0}
  - {file: uritemplate/template.py, line: 92, why: call of isinstance, anchor: 988906e269a3}
  - {file: uritemplate/template.py, line: 96, why: annotation, anchor: 02fe4f5d5a73}
  - {file: uritemplate/template.py, line: 100, why: annotation, anchor: 0e62de177c4d}
  - {file: uritemplate/template.py, line: 101, why: annotation, anchor: ffe90d88d2ce}
  - {file: uritemplate/template.py, line: 106, why: annotation, anchor: ba2fd6356d96}
  - {file: uritemplate/template.py, line: 110, why: annotation, anchor: 87d41b19b49c}
  - {file: uritemplate/template.py, line: 113, why: annotation, anchor: 4b1367cf5c4b}
  - {file: uritemplate/template.py, line: 124, why: annotation, anchor: 56b3b0db5ce4}
  - {file: uritemplate/template.py, line: 125, why: annotation, anchor: 83f0d9747184}
  - {file: uritemplate/template.py, line: 126, why: annotation, anchor: f1562083a2d9}
  - {file: uritemplate/template.py, line: 151, why: annotation, anchor: 2a9a25a75f08}
  - {file: uritemplate/template.py, line: 152, why: annotation, anchor: 3065e968dded}
  - {file: uritemplate/template.py, line: 153, why: annotation, anchor: 34c7c7509178}
  - {file: uritemplate/variable.py, line: 71, why: annotation, anchor: e3718f49fa75}
  - {file: uritemplate/variable.py, line: 87, why: annotation, anchor: dc39d0ea436a}
  - {file: uritemplate/variable.py, line: 139, why: annotation, anchor: daf7101276eb}
  - {file: uritemplate/variable.py, line: 149, why: annotation, anchor: 2f0ac2bd59d2}
  - {file: uritemplate/variable.py, line: 152, why: annotation, anchor: 7498be3d1f0d}
  - {file: uritemplate/variable.py, line: 157, why: annotation, anchor: 46b193d3c08f}
  - {file: uritemplate/variable.py, line: 158, why: call of isinstance, anchor: d28e35d90812}
  - {file: uritemplate/variable.py, line: 160, why: call of isinstance, anchor: 6f043e311f65}
  - {file: uritemplate/variable.py, line: 167, why: decorator, anchor: 45859724f39f}
  - {file: uritemplate/variable.py, line: 168, why: annotation, anchor: d4d3241ea8d3}
mutants:
- {id: variable-Operator-8d2ccfbb18, file: uritemplate/variable.py, line: 52, column: 15, find: "\"+\"", replace: "None", operator: assignment, anchor: c948b85aa9d9}
- {id: variable-Operator-3a90a80fca, file: uritemplate/variable.py, line: 53, column: 15, find: "\"#\"", replace: "None", operator: assignment, anchor: 35880dd13a47}
- {id: variable-Operator-066893eab9, file: uritemplate/variable.py, line: 56, column: 28, find: "\".\"", replace: "\"XX.XX\"", operator: string, anchor: fe9739c24538}
- {id: variable-Operator-c2c1546c73, file: uritemplate/variable.py, line: 59, column: 8, find: "\";\"", replace: "\"XX;XX\"", operator: string, anchor: ccfc3ac2911a}
- {id: variable-Operator-d01cea41c0, file: uritemplate/variable.py, line: 61, column: 23, find: "\"?\"", replace: "\"XX?XX\"", operator: string, anchor: 0de76ceff823}
- {id: variable-Operator-784173b4ed, file: uritemplate/variable.py, line: 65, column: 18, find: "\"=\"", replace: "None", operator: assignment, anchor: 154e038c2c0e}
- {id: variable-Operator-75f2b751ba, file: uritemplate/variable.py, line: 65, column: 18, find: "\"=\"", replace: "\"XX=XX\"", operator: string, anchor: 154e038c2c0e}
- {id: variable-Operator-4e55bd467d, file: uritemplate/variable.py, line: 67, column: 20, find: "\"!\"", replace: "None", operator: assignment, anchor: 451296788a64}
- {id: variable-Operator-16f2691867, file: uritemplate/variable.py, line: 67, column: 20, find: "\"!\"", replace: "\"XX!XX\"", operator: string, anchor: 451296788a64}
- {id: variable-Operator-eb4bb567ef, file: uritemplate/variable.py, line: 69, column: 20, find: "\"|\"", replace: "\"XX|XX\"", operator: string, anchor: 436ee133a087}
- {id: variable-reserved_characters-9757683508, file: uritemplate/variable.py, line: 82, column: 40, find: "+", replace: "-", operator: swap-op, anchor: 0c3312929520}
- {id: variable-expansion_separator-34568877be, file: uritemplate/variable.py, line: 115, column: 17, find: "==", replace: "!=", operator: swap-op, anchor: 4bf7a9b4ee11}
- {id: variable-variable_prefix-4c01f2fbb1, file: uritemplate/variable.py, line: 141, column: 19, find: "\"\"", replace: "\"XXXX\"", operator: string, anchor: 723fb7de6375}
- {id: variable-_always_quote-005bca150b, file: uritemplate/variable.py, line: 150, column: 21, find: "value, ", replace: "", operator: arg-removal, anchor: 03e86bb84acf}
- {id: variable-_always_quote-d0b9bcea2d, file: uritemplate/variable.py, line: 150, column: 28, find: "\"\"", replace: "", operator: arg-removal, anchor: 03e86bb84acf}
- {id: variable-_only_quote_unquoted_characters-e20fea162d, file: uritemplate/variable.py, line: 153, column: 39, find: "==", replace: "!=", operator: swap-op, anchor: 87a6b6bf3d19}
- {id: variable-_only_quote_unquoted_characters-a5fb5cbcf4, file: uritemplate/variable.py, line: 154, column: 25, find: "value", replace: "None", operator: arg-removal, anchor: c20517e83170}
- {id: variable-_only_quote_unquoted_characters-7c9c3de75a, file: uritemplate/variable.py, line: 154, column: 32, find: "_RESERVED_CHARACTERS", replace: "None", operator: arg-removal, anchor: c20517e83170}
- {id: variable-quote-b8e07b4d92, file: uritemplate/variable.py, line: 159, column: 20, find: "str(value)", replace: "None", operator: assignment, anchor: 18a8029416b0}
- {id: variable-quote-757dd6ea40, file: uritemplate/variable.py, line: 159, column: 24, find: "value", replace: "None", operator: arg-removal, anchor: 18a8029416b0}
- {id: variable-quote-85c932b2d4, file: uritemplate/variable.py, line: 163, column: 37, find: "or", replace: "and", operator: swap-op, anchor: 5c5600c2607c}
- {id: variable-quote-5bfc506ac7, file: uritemplate/variable.py, line: 163, column: 45, find: "==", replace: "!=", operator: swap-op, anchor: 5c5600c2607c}
- {id: variable-quote-5a1926e446, file: uritemplate/variable.py, line: 165, column: 34, find: "value", replace: "None", operator: arg-removal, anchor: 06cd54dc5b55}
- {id: variable-from_string-0cfa562347, file: uritemplate/variable.py, line: 169, column: 30, find: "s", replace: "None", operator: arg-removal, anchor: b12e748485a4}
- {id: variable-from_string-b24d9d79e7, file: uritemplate/variable.py, line: 169, column: 33, find: "Operator.default", replace: "", operator: arg-removal, anchor: b12e748485a4}
- {id: template-__init__-cf99a7c783, file: uritemplate/template.py, line: 75, column: 55, find: "[\n            variable.URIVariable(m.groups()[0])\n            for m in template_re.finditer(self.uri)\n        ]", replace: "None", operator: assignment, anchor: bff339cc6aa9}
- {id: template-__init__-a6471e714e, file: uritemplate/template.py, line: 76, column: 33, find: "m.groups()[0]", replace: "None", operator: arg-removal, anchor: 113b94baf256}
- {id: template-__init__-e3cde9bae2, file: uritemplate/template.py, line: 76, column: 44, find: "0", replace: "1", operator: number, anchor: 113b94baf256}
- {id: template-__init__-75ab922823, file: uritemplate/template.py, line: 77, column: 42, find: "self.uri", replace: "None", operator: arg-removal, anchor: 914150bf1bd4}
- {id: template-__repr__-463c1e901e, file: uritemplate/template.py, line: 86, column: 15, find: "'URITemplate(\"%s\")'", replace: "'uritemplate(\"%s\")'", operator: string, anchor: dc338fe65742}
- {id: template-__repr__-e935d4c91e, file: uritemplate/template.py, line: 86, column: 15, find: "'URITemplate(\"%s\")'", replace: "'URITEMPLATE(\"%S\")'", operator: string, anchor: dc338fe65742}
- {id: template-__repr__-cfe693544c, file: uritemplate/template.py, line: 86, column: 35, find: "%", replace: "/", operator: swap-op, anchor: dc338fe65742}
- {id: template-__eq__-4bed7a413c, file: uritemplate/template.py, line: 92, column: 11, find: "not ", replace: "", operator: remove-unary-ops, anchor: 988906e269a3}
- {id: template-__hash__-c388b8117f, file: uritemplate/template.py, line: 97, column: 20, find: "self.uri", replace: "None", operator: arg-removal, anchor: d6996d5b601c}
- {id: template-_expand-12ad8f422d, file: uritemplate/template.py, line: 108, column: 37, find: "expansion", replace: "None", operator: arg-removal, anchor: ed3f08e81ad0}
- {id: template-replace_all-5aa2330eae, file: uritemplate/template.py, line: 111, column: 47, find: "0", replace: "1", operator: number, anchor: 34267a363c88}
- {id: template-replace_all-76264f9e2b, file: uritemplate/template.py, line: 111, column: 51, find: "\"\"", replace: "", operator: arg-removal, anchor: 34267a363c88}
- {id: template-replace_partial-c712ac5a54, file: uritemplate/template.py, line: 115, column: 25, find: "%", replace: "/", operator: swap-op, anchor: 9198b61e6bdf}
- {id: template-_expand-e15eec432c, file: uritemplate/template.py, line: 118, column: 42, find: "replace", replace: "(replace) or True", operator: if-exp, anchor: 72c26538df30}
- {id: template-expand-c61bcec68c, file: uritemplate/template.py, line: 147, column: 28, find: "_merge(var_dict, kwargs)", replace: "None", operator: arg-removal, anchor: da71d6dc92db}
- {id: template-expand-50ac9ce573, file: uritemplate/template.py, line: 147, column: 28, find: "_merge(var_dict, kwargs), ", replace: "", operator: arg-removal, anchor: da71d6dc92db}
- {id: template-expand-3ccc656c59, file: uritemplate/template.py, line: 147, column: 35, find: "var_dict, ", replace: "", operator: arg-removal, anchor: da71d6dc92db}
- {id: template-expand-9bd7ce89fe, file: uritemplate/template.py, line: 147, column: 45, find: "kwargs", replace: "", operator: arg-removal, anchor: da71d6dc92db}
- {id: template-expand-2aedbac789, file: uritemplate/template.py, line: 147, column: 54, find: "False", replace: "None", operator: arg-removal, anchor: da71d6dc92db}
- {id: template-expand-c7d77ef784, file: uritemplate/template.py, line: 147, column: 54, find: "False", replace: "True", operator: name, anchor: da71d6dc92db}
- {id: template-partial-ae83633cad, file: uritemplate/template.py, line: 169, column: 27, find: "self._expand(_merge(var_dict, kwargs), True)", replace: "None", operator: arg-removal, anchor: 078cc5632bd2}
- {id: template-partial-fa14f7e69e, file: uritemplate/template.py, line: 169, column: 40, find: "_merge(var_dict, kwargs)", replace: "None", operator: arg-removal, anchor: 078cc5632bd2}
- {id: template-partial-d871712981, file: uritemplate/template.py, line: 169, column: 40, find: "_merge(var_dict, kwargs), ", replace: "", operator: arg-removal, anchor: 078cc5632bd2}
- {id: template-partial-cff24195cf, file: uritemplate/template.py, line: 169, column: 57, find: "kwargs", replace: "", operator: arg-removal, anchor: 078cc5632bd2}
- {id: template-partial-43bfe61178, file: uritemplate/template.py, line: 169, column: 66, find: "True", replace: "", operator: arg-removal, anchor: 078cc5632bd2}
