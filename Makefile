PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready

.PHONY: demo incidents quick test acceptance lint bench exactness hardness scale libraries standard local-models

demo: $(READY)  ## Twelve real suites on toolz.
	$(BIN)/harness run experiments/curry/experiment.yaml

incidents: $(READY)  ## The constructed walk-through of the three checks.
	rm -rf experiments/three-incidents/runs
	$(BIN)/python experiments/three-incidents/walk.py

quick: $(READY)  ## `make test`, less the tests that take seconds.
	$(BIN)/pytest -n auto --dist worksteal --ignore tests/end_to_end -m 'not slow'

test: $(READY)  ## Every package.
	$(BIN)/pytest -n auto --dist worksteal --ignore tests/end_to_end

acceptance: $(READY)  ## The long runs: installs, killed runs, real agent CLIs and a browser.
	$(BIN)/pytest -n auto --dist worksteal tests/end_to_end

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

bench: $(READY)  ## Speed beside a loop of pytest, and tuned mutmut.
	$(BIN)/python benchmarks/small_suites.py --benchmark 1
	$(BIN)/python benchmarks/small_suites.py --benchmark 2
	$(BIN)/python benchmarks/speed.py

exactness: $(READY)  ## Cells of six libraries against plain pytest.
	$(BIN)/python benchmarks/exactness.py

hardness: $(READY)  ## Whether benchmark 2 tells good suites from weakened ones.
	$(BIN)/python benchmarks/hardness.py

scale: $(READY)  ## Ten times the suites or mutants, and a million cells.
	$(BIN)/python benchmarks/scale.py

libraries: $(READY)  ## Real projects, from harness init to scored human tests.
	$(BIN)/python benchmarks/libraries.py

standard: $(READY)  ## The standard benchmark: its baselines, and a killed run against a mock model.
	$(BIN)/python benchmarks/standard.py baselines
	$(BIN)/python benchmarks/standard.py resume

local-models: $(READY)  ## Two small local models through the chat writer.
	experiments/local-models/run.sh

$(READY): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet uv
	$(BIN)/uv pip install --quiet --python $(BIN)/python --compile-bytecode --editable '.[dev]'
	touch $@
