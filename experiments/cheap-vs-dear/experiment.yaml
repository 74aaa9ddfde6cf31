format: 1
name: cheap-vs-dear
hypothesis:
  statement: The cheap model's suites catch as many mutants as the dear one's.
  expect: no-difference
subject:
  package: toolz==1.0.0
targets:
  curry:
    code: [toolz/functoolz.py::curry]
    baseline: [toolz/tests/test_functoolz.py]
  dicts:
    code: [toolz/dicttoolz.py]
    baseline: [toolz/tests/test_dicttoolz.py]
  memoize:
    code: [toolz/functoolz.py::memoize]
    baseline: [toolz/tests/test_functoolz.py]
  compose:
    code: [toolz/functoolz.py::Compose]
    baseline: [toolz/tests/test_functoolz.py]
  join:
    code: [toolz/itertoolz.py::join]
    baseline: [toolz/tests/test_itertoolz.py]
  windows:
    code: [toolz/itertoolz.py::sliding_window, toolz/itertoolz.py::partition_all]
    baseline: [toolz/tests/test_itertoolz.py]
task: Write thorough pytest tests for {code}. Treat the implementation as correct.
amendments:
  - >-
    Go through each branch and each default argument, and include a test that would fail if it
    behaved differently.
factors:
  model:
    cheap: {writer: {chat: {model: "anthropic:claude-haiku-5-5", max_tokens: 32000}}}
    dear: {writer: {chat: {model: "anthropic:claude-opus-5-5", max_tokens: 32000}}}
replicates: 8
repair: {rounds: 3, then: ask}
budget: {dollars: 40}
margin: 0.10
