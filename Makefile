PYTHON ?= python$(shell cat .python-version)
VENV ?= .venv
BIN := $(VENV)/bin
INSTALLED := $(VENV)/.installed

.PHONY: install demo test lint format wheel-check constraints

install: $(INSTALLED)
	$(BIN)/ideasum models

demo: install
	$(BIN)/ideasum demo

test: install
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 -ra

lint: $(INSTALLED)
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

format: $(INSTALLED)
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format

# The demo must run from the wheel alone: in an environment of its own, outside the checkout.
wheel-check: $(INSTALLED)
	scratch=$$(mktemp -d) && trap 'rm -rf "$$scratch"' EXIT && \
	$(BIN)/python -m build --wheel --outdir "$$scratch" && \
	$(PYTHON) -m venv "$$scratch/venv" && \
	"$$scratch/venv/bin/pip" install --quiet --no-compile --constraint constraints.txt "$$scratch"/*.whl && \
	cd "$$scratch" && venv/bin/ideasum demo

# Pins the newest versions that pyproject.toml allows.
constraints:
	scratch=$$(mktemp -d) && trap 'rm -rf "$$scratch"' EXIT && \
	$(PYTHON) -m venv "$$scratch" && "$$scratch/bin/pip" install --quiet --no-compile '.[dev,dask]' && \
	"$$scratch/bin/pip" freeze --exclude ideasum > constraints.txt

$(INSTALLED): pyproject.toml constraints.txt .python-version
	$(PYTHON) -m venv --clear $(VENV)
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev,dask]'
	touch $@
