PYTHON ?= python3
PORT ?= 8000
STEPS ?= 20000
SEED ?= 1
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --require-hashes --requirement

.PHONY: run links test test-postgres wander check bench screenshots lock

run: .venv/run-installed
	@$(BIN)/python manage.py serve --port $(PORT) $(ARGS)

links: .venv/run-installed
	@$(BIN)/python manage.py links

test: .venv/dev-installed
	$(BIN)/python -m pytest --numprocesses 2 --dist worksteal $(ARGS)

test-postgres: .venv/dev-installed
	.ci/with-postgres $(BIN)/python -m pytest --numprocesses 2 --dist worksteal -m postgres $(ARGS)

wander: .venv/dev-installed
	@$(BIN)/python -m tests.wandering --steps $(STEPS) --seed $(SEED)

bench: .venv/dev-installed
	@$(BIN)/python -m benchmarks.serving $(ARGS)

check: export COMPANION_DATA_DIR := .venv/scratch
check: .venv/dev-installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run

screenshots: .venv/dev-installed
	$(BIN)/python -m tests.screenshots

# Needs uv.
lock:
	uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --generate-hashes --no-header -o requirements.lock
	uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --generate-hashes --no-header -o requirements-dev.lock \
		--group dev --extra postgres --constraints requirements.lock

.venv/made:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Village Council needs Python 3.11 or later. Name one with: make run PYTHON=python3.11")'
	@$(PYTHON) -m venv --clear .venv
	@touch $@

.venv/run-installed: requirements.lock .venv/made
	@echo "Installing the dependencies, once..."
	@$(INSTALL) $<
	@touch $@

.venv/dev-installed: requirements-dev.lock .venv/made
	@echo "Installing the development dependencies, once..."
	@$(INSTALL) $<
	@touch $@
