PYTHON ?= python3
BIN := .venv/bin
OUT ?= runs/quickstart

.PHONY: quickstart test test-fast lint

quickstart: .venv/installed
	$(BIN)/cbm run --out "$(OUT)"

test: lint
	$(BIN)/pytest

test-fast: .venv/installed-test
	$(BIN)/pytest -m "not slow"

lint: .venv/installed-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -c constraints.txt -e .
	touch $@

# After the rest, because DeepSpeed's build looks for torch.
.venv/installed-test: .venv/installed
	$(BIN)/python -m pip install --quiet -c constraints.txt -e ".[test]"
	touch $@
