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
budget: {dollars: 20}
margin: 0.10
