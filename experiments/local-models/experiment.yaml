format: 1
name: local-models
hypothesis:
  statement: The larger model's suites catch more mutants than the smaller one's.
  expect: difference
subject:
  package: toolz==1.0.0
targets:
  raises:
    code: [toolz/utils.py::raises]
    baseline: [toolz/tests/test_utils.py]
task: Write two short pytest tests for the function raises. Import it; do not copy it.
factors:
  model:
    135M:
      writer:
        chat:
          model: HuggingFaceTB/SmolLM2-135M-Instruct
          base_url: http://127.0.0.1:8765/v1
          max_tokens: 256
          temperature: 0.5
    360M:
      writer:
        chat:
          model: HuggingFaceTB/SmolLM2-360M-Instruct
          base_url: http://127.0.0.1:8765/v1
          max_tokens: 256
          temperature: 0.5
replicates: 3
repair: {rounds: 2, then: count-as-missed}
