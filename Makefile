PYTHON ?= python3
BIN := .venv/bin
PYTEST := $(BIN)/pytest --numprocesses 2 --dist loadfile
OUT ?= runs/quickstart
DEVICE := cuda

.PHONY: quickstart test test-fast test-gpu lint

quickstart: .venv/installed
	$(BIN)/cbm run --out "$(OUT)"

test: lint
	$(PYTEST)

test-fast: .venv/installed-test
	$(PYTEST) tests/unit

# For a node with no network: it takes the environment as it finds it. DEVICE=cpu rehearses the checks with no GPU.
test-gpu:
	PYTHONPATH="$(CURDIR)/src" CBM_CHECK_DEVICE="$(DEVICE)" \
		CUDA_VISIBLE_DEVICES=$(if $(filter cpu,$(DEVICE)),,$${CUDA_VISIBLE_DEVICES-0,1}) \
		$(if $(wildcard $(BIN)/pytest),$(BIN)/python,$(PYTHON)) -m pytest -v tests/integration/test_gpu.py
	$(if $(filter cpu,$(DEVICE)),@echo "That was a rehearsal on the CPU. No GPU was checked.")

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
