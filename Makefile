PYTHON ?= python3
BIN := .venv/bin

.PHONY: install serve test gpu

install: .venv/installed

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -c constraints.txt -e ".[dev]"
	touch $@

serve: install
	$(BIN)/handvox serve

test: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest
	$(if $(shell command -v nvcc),$(MAKE) gpu PYTHON=$(BIN)/python)

# No install step: rented GPU machines bring their own torch and CuPy. Without PYTHON=, an existing .venv is used.
gpu:
	PYTHONPATH=service $(if $(filter file,$(origin PYTHON)),$(or $(wildcard $(BIN)/python),$(PYTHON)),$(PYTHON)) scripts/gpu
