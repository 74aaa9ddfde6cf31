# Frozen by `harness mutants`. Commit it, so that every count uses the same mutants.
format: 1
generated:
  operators: mutmut 3.8.1
  code:
  - toolz/utils.py::raises
  seed: 1
  sources:
    toolz/utils.py: 24b957b7cc7f26a4957af98b64f9ede5b649b1d28c0498096f923095c7ce9ec7
  skipped: []
mutants:
- {id: utils-4-a2be9361, file: toolz/utils.py, line: 4, column: 15, find: "False", replace: "True", operator: name}
- {id: utils-6-40307496, file: toolz/utils.py, line: 6, column: 15, find: "True", replace: "False", operator: name}
