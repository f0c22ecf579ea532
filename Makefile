# Every target sets up what it needs in .venv; only Python 3.11+ and make are assumed.
PYTHON ?= $(shell command -v python3.11 >/dev/null 2>&1 && python3.11 -c '' 2>/dev/null && echo python3.11 || echo python3)
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --editable

.PHONY: play test lint bench pictures clean

play: .venv/has-game
	@$(BIN)/casus practice

test: .venv/has-test
	$(BIN)/python -m pytest -q -n auto --dist worksteal

lint: .venv/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Some of them: make bench ARGS="start keys"
bench: .venv/has-bench
	$(BIN)/python -m tools.benchmarks $(ARGS)

pictures: .venv/has-bench
	$(BIN)/python -m tools.benchmarks.pictures

clean:
	rm -rf .venv

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Casus needs Python 3.11 or later; name one with: make PYTHON=...")'
	$(PYTHON) -m venv .venv

.venv/has-game: pyproject.toml | $(BIN)/pip
	@echo "Installing Casus into .venv (first time only)..."
	@$(INSTALL) .
	@touch $@

.venv/has-%: pyproject.toml | $(BIN)/pip
	$(INSTALL) '.[$*]'
	@touch $@ .venv/has-game
