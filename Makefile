# Every target sets up what it needs in .venv; only Python 3.11+ and make are assumed.
# The system's Python comes first: its optimised build runs Casus a fifth faster than one from pyenv.
PYTHON ?= $(shell for each in /usr/bin/python3.11 python3.11; do $$each -c 'import ensurepip' 2>/dev/null && echo $$each && exit; done; echo python3)
BIN := .venv/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check --editable

# Without bytecode, every process that a test starts would compile the program anew.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play quick test lint check bench pictures clean

play: .venv/has-game
	@$(BIN)/casus practice

# A few files of each part, chosen to take under a minute on two cores.
QUICK := engine/core engine/prelude engine/test_table.py \
	engine/ww2/test_turn.py engine/ww2/test_reactions.py engine/ww2/total_war/test_air.py \
	engine/maria/test_movement.py engine/maria/test_combat.py \
	engine/maria/advanced/test_bidding.py engine/maria/road_to_war/test_history.py \
	engine/bots/ww2/test_prelude.py engine/bots/maria/test_marching.py \
	saves/test_format.py saves/test_store.py saves/test_settings.py saves/test_stored_home.py \
	cli/test_step.py public/test_surface.py plain/test_talk.py lessons/test_progress.py \
	tui/test_prelude_table.py tui/test_menus.py tui/maria/test_moving.py ssh/test_lobby.py \
	safety/test_keys_at_home.py safety/test_files_undo.py faults/test_reports.py \
	fuzz/test_frames.py docs/test_pages.py

quick: .venv/has-test
	$(BIN)/python -m pytest -q -n auto --dist worksteal $(addprefix tests/,$(QUICK))

test: .venv/has-test
	$(BIN)/python -m pytest -q -n auto --dist worksteal

lint: .venv/has-lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# One install serves both, and lint uses the core that the tests leave idle as they start.
check: .venv/has-lint,test
	@touch .venv/has-lint .venv/has-test
	@$(MAKE) --no-print-directory --jobs 2 lint test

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
