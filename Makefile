PYTHON ?= python3
BIN := .venv/bin
# NVIDIA's Triton wheel is for Linux alone.
TRITON := $(if $(filter Linux,$(shell uname)),.venv-triton/installed)

.PHONY: install serve test triton tools viewer proto check-install check-image gpu

install: .venv/installed

.venv/installed: pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -c constraints.txt -e ".[dev]"
	touch $@

.venv-triton/installed: scripts/triton_server/install scripts/triton_server/model.py constraints.txt
	PYTHON=$(PYTHON) scripts/triton_server/install
	touch $@

serve: install
	$(BIN)/handvox serve

triton: install .venv-triton/installed
	scripts/triton_server/run

test: install $(TRITON)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest
	$(if $(shell command -v nvcc),$(MAKE) gpu PYTHON=$(BIN)/python)

# What PyPI doesn't have. The tests that need it, or Chromium on PATH, are skipped without it.
tools: .venv-tools/installed node_modules/installed

node_modules/installed: package-lock.json
	npm ci --no-audit --no-fund
	touch $@

viewer: node_modules/installed
	npm run bundle

.venv-tools/installed:
	micromamba create -y -q -p $(CURDIR)/.venv-tools -c conda-forge buf=1.66.0 docker-compose=5.5.1 grpcurl=1.9.3
	touch $@

proto: install
	scripts/generate_proto

check-install: install
	$(BIN)/python scripts/check_install.py

check-image: install
	$(BIN)/python scripts/check_image.py

# No install step: rented GPU machines bring their own torch and CuPy. Without PYTHON=, an existing .venv is used.
gpu:
	PYTHONPATH=service $(if $(filter file,$(origin PYTHON)),$(or $(wildcard $(BIN)/python),$(PYTHON)),$(PYTHON)) scripts/gpu
