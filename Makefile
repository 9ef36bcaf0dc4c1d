PYTHON ?= python3
BIN := .venv/bin
# NVIDIA's Triton wheel is for Linux alone.
TRITON := $(if $(filter Linux,$(shell uname)),.venv-triton/installed)

.PHONY: install serve test triton tools proto check-image gpu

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

# Programs that PyPI doesn't have. Their tests are skipped while they are neither here nor on PATH.
tools: .venv-tools/installed

.venv-tools/installed:
	micromamba create -y -q -p $(CURDIR)/.venv-tools -c conda-forge buf=1.66.0 docker-compose=5.5.1 grpcurl=1.9.3
	touch $@

proto: install
	scripts/generate_proto

check-image: install
	$(BIN)/python scripts/check_image.py

# No install step: rented GPU machines bring their own torch and CuPy. Without PYTHON=, an existing .venv is used.
gpu:
	PYTHONPATH=service $(if $(filter file,$(origin PYTHON)),$(or $(wildcard $(BIN)/python),$(PYTHON)),$(PYTHON)) scripts/gpu
