# Does a model write better tests when it may run them?
#
# The twelve suites are model-written and unedited. One model wrote them in December 2026, each in
# a fresh context that held toolz without its tests. Effort was not recorded.
format: 1
name: curry
hypothesis:
  statement: Suites written without running them catch as many mutants as suites that were run.
  factor: mode
  expect: no-difference
subject:
  package: toolz==1.0.0
targets:
  curry:
    code: [toolz/functoolz.py::curry]
    baseline: [../../baselines/toolz-1.0.0.yaml]
mutants:
  file: ../../mutants/toolz-1.0.0-curry.yaml
  sources: [operators, writer]          # A model's faults are frozen beside the operators' mutants.
  writer: {folder: "faults/{target}"}
task: >-
  Write a pytest suite for {scope}. Put it in test_suite.py. Treat the implementation as correct.
  {mode} Reply with a short report.
factors:
  mode:
    oneshot: {text: Do not run any Python code or tests.}
    iterate: {text: "You may run the suite with `python3 -m pytest`, and nothing else."}
  scope:
    class: {text: the class `curry` in toolz/functoolz.py}
    module: {text: toolz/functoolz.py}
writer:
  folder: suites/{mode}-{scope}-{replicate}
replicates: 3
