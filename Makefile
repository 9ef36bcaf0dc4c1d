BIN := .venv/bin
UV := $(BIN)/uv
INSTALL := $(UV) pip install --python $(BIN)/python --constraints constraints.txt

.PHONY: install serve test lint triton tools viewer proto pins check-install check-client check-image check-robot-hand gpu

serve: .venv/serving
	$(BIN)/handvox serve

install: .venv/installed

# PYTHON=python3.15 chooses the interpreter. Without it, the first one that is new enough is taken.
$(UV):
	"$$(scripts/find_python $(PYTHON))" -m venv --clear .venv
	$(BIN)/pip install --quiet --no-compile --constraint constraints.txt uv

.venv/serving: pyproject.toml constraints.txt | $(UV)
	$(INSTALL) --editable .
	touch $@

.venv/installed: pyproject.toml constraints.txt | $(UV)
	$(INSTALL) --editable ".[dev]"
	touch $@ .venv/serving

.venv-triton/installed: scripts/triton_server/install scripts/triton_server/model.py | $(UV)
	scripts/triton_server/install

# NETWORKS=paper, or a folder from `handvox train`, serves those in place of the compact ones.
triton: install .venv-triton/installed
ifdef NETWORKS
	rm -rf build/triton
	$(BIN)/handvox export $(NETWORKS) --repository build/triton
endif
	scripts/triton_server/run $(if $(NETWORKS),8001 build/triton)

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy
ifneq ($(shell command -v npm),)
	$(MAKE) node_modules/installed
	npm run check
else
	@echo "The viewer's source is not checked, because npm is missing."
endif

# One process compiles the kernels first, because Numba's cache is not safe for two that write to it at once.
test: lint .venv-triton/installed
	$(BIN)/python -c "import handvox; handvox.Pipeline(device='cpu').warm_up()"
	$(BIN)/pytest --numprocesses 2 --dist loadfile

# What PyPI doesn't have. The tests that need one of these programs are skipped without it.
tools: .venv-tools/installed node_modules/installed

.venv-tools/installed: Makefile
	micromamba create -y -q -p $(CURDIR)/.venv-tools -c conda-forge \
		buf=1.66.0 docker-compose=5.5.1 grpcurl=1.9.3 nginx=1.31.1 python=3.10
	touch $@

node_modules/installed: package-lock.json
	npm ci --no-audit --no-fund
	touch $@

viewer: node_modules/installed
	npm run bundle

proto: install
	scripts/generate_proto

# The latest releases that pyproject.toml allows, for every system and supported Python.
pins: | $(UV)
	$(UV) pip compile pyproject.toml --extra dev --universal --python-version 3.14 --upgrade --quiet \
		--no-annotate --custom-compile-command "make pins" --output-file constraints.txt

check-install: install
	$(BIN)/python scripts/check_install.py "$$(scripts/find_python $(or $(PYTHON),$(BIN)/python))"

check-client: install .venv-tools/installed
	$(BIN)/python scripts/check_client.py .venv-tools/bin/python3.10 "$$(scripts/find_python $(or $(PYTHON),$(BIN)/python))"

check-image: install
	$(BIN)/python scripts/check_image.py

# dex-retargeting needs an older Python, as Triton does.
check-robot-hand: install .venv-triton/installed
	$(BIN)/python scripts/check_robot_hand.py .venv-triton/bin/python

# No install step: rented GPU machines bring their own torch and CuPy. Without PYTHON=, an existing .venv is used.
gpu:
	PYTHONPATH=service $(or $(PYTHON),$(wildcard $(BIN)/python),python3) scripts/gpu
