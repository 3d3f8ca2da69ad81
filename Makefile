PYTHON ?= python3
PORT ?= 8000
VENV := .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

.PHONY: serve site runtime test lint check

serve: runtime
	$(BIN)/rplib serve --port $(PORT)

site: runtime
	$(BIN)/rplib build

runtime: $(VENV)/.installed
	$(BIN)/rplib fetch --browser || echo "Going on without it: only the analyse page needs it."

check: $(VENV)/.installed
	$(BIN)/rplib check

test: $(VENV)/.installed-dev runtime
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist loadfile --durations 20

lint: $(VENV)/.installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

$(VENV)/pyvenv.cfg:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml constraints.txt | $(VENV)/pyvenv.cfg
	$(BIN)/python -m pip install -c constraints.txt -e .
	touch $@

$(VENV)/.installed-dev: pyproject.toml constraints.txt | $(VENV)/pyvenv.cfg
	$(BIN)/python -m pip install -c constraints.txt -e ".[dev]"
	touch $@ $(VENV)/.installed
