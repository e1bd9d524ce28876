PYTHON ?= python3
PORT ?= 8000
STEPS ?= 20000
SEED ?= 1
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --require-hashes --requirement
DJHTML := $(BIN)/djhtml --tabwidth 2
PRETTIER := node_modules/.bin/prettier --log-level warn "{static,tests}/**/*.{css,js}" .ci/*.mjs

# Or each of the tests' many servers and commands would compile the project again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run dev links test test-long test-postgres test-lowest test-nginx test-browsers wander check format bench screenshots lock

run:
	@$(PYTHON) start.py serve --port $(PORT) $(ARGS)

dev: .venv/dev-installed
	@$(BIN)/python -m companion.development --port $(PORT)

links:
	@$(PYTHON) start.py links

# Three processes keep two cores busy, since a test in a browser spends much of its time waiting.
test: .venv/dev-installed
	$(BIN)/python -m pytest --numprocesses 3 --dist worksteal $(ARGS)

test-long: export FULL_SWEEPS := 1
test-long: test

test-postgres: .venv/dev-installed
	.ci/with-postgres $(BIN)/python -m pytest --numprocesses 2 --dist worksteal -m postgres $(ARGS)

# Needs uv.
test-lowest:
	.ci/lowest $(ARGS)

test-nginx: .venv/dev-installed
	$(BIN)/python -m pytest tests/elsewhere/test_nginx.py $(ARGS)

test-browsers: .venv/dev-installed
	xvfb-run --auto-servernum $(BIN)/python -m pytest tests/elsewhere/test_browsers.py $(ARGS)

wander: .venv/dev-installed
	@$(BIN)/python -m tests.wandering --steps $(STEPS) --seed $(SEED)

bench: .venv/dev-installed
	@$(BIN)/python -m benchmarks.serving $(ARGS)

check: export COMPANION_DATA_DIR := .venv/scratch
check: .venv/dev-installed node_modules/installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(DJHTML) --check templates
	$(BIN)/python .ci/line_lengths.py
	$(PRETTIER) --check
	node .ci/oldest-browsers.mjs
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run

format: .venv/dev-installed node_modules/installed
	$(BIN)/ruff format .
	$(DJHTML) templates
	$(PRETTIER) --write

screenshots: .venv/dev-installed
	$(BIN)/python -m tests.screenshots

# Needs uv.
lock:
	uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --generate-hashes --no-header -o requirements.lock
	uv pip compile pyproject.toml --quiet --universal --python-version 3.11 --generate-hashes --no-header -o requirements-dev.lock \
		--group dev --extra postgres --constraints requirements.lock
	.ci/wheels

# Needs Node, which only `check` and `format` use.
node_modules/installed: package-lock.json
	@npm ci --silent --no-audit --no-fund
	@touch $@

.venv/made:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Village Council needs Python 3.11 or later. Name one with: make test PYTHON=python3.11")'
	@$(PYTHON) -m venv --clear .venv
	@touch $@

.venv/dev-installed: requirements-dev.lock .venv/made
	@echo "Installing the development dependencies, once..."
	@$(INSTALL) $<
	@touch $@
