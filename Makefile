PYTHON ?= python3
BIN := .venv/bin
# The folder that `make bench` reads. Without one it uses the bundled samples.
CORPUS ?=

.PHONY: demo run test sweep bench

demo: .venv/.demo
	@$(BIN)/gridproof demo $(ARGS)

run: .venv/.run
	@$(BIN)/gridproof run

test: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -q -n auto

sweep: .venv/.dev
	$(BIN)/pytest -q -n auto -m sweep

bench: .venv/.bench
	$(BIN)/python -m benchmarks $(CORPUS) $(ARGS)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.run: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -c constraints.txt -e .
	@touch $@

.venv/.%: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -c constraints.txt -e '.[$*]'
	@touch $@
