PYTHON ?= python3
BIN := .venv/bin

# Many tests start the game afresh, and would each compile it again.
unexport PYTHONDONTWRITEBYTECODE

EXAMPLES := example-late example-middle example-early
SNAPSHOTS := snapshots-en snapshots-ru

.PHONY: play test lint suite retune messages recordings examples snapshots tools clean $(EXAMPLES) $(SNAPSHOTS)

play: .venv/.play
	@$(BIN)/slackwater --saves saves

# The checks use one core, so they run beside the tests.
test: .venv/.dev
	@$(MAKE) --no-print-directory -j2 lint suite

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

suite: .venv/.dev
	$(BIN)/pytest -q -n auto --dist worksteal

# Renews all that is made from the content. Each part can be made alone.
retune: .venv/.dev
	@$(MAKE) --no-print-directory messages
	@$(MAKE) --no-print-directory -j2 examples recordings snapshots

messages: .venv/.dev
	$(BIN)/python -m tools.messages update

recordings: .venv/.dev
	$(BIN)/python -m tools.rules_recording

examples: $(EXAMPLES)
$(EXAMPLES): example-%: .venv/.play
	@rm -f saves/examples/$*.toml
	$(BIN)/python -m game run saves/examples/$*.script --save saves/examples/$*.toml > /dev/null

snapshots: $(SNAPSHOTS)
$(SNAPSHOTS): snapshots-%: .venv/.dev
	$(BIN)/python -m tests.ui.tour $*

tools: .venv/.dev
	$(BIN)/pip install -q -e '.[tools]'

clean:
	rm -rf .venv

# Without the venv package, Python leaves half an environment behind, which has no pip.
$(BIN)/pip:
	$(PYTHON) -m venv --clear .venv

.venv/.play: pyproject.toml $(BIN)/pip
	$(BIN)/pip install -q -e .
	@touch $@

.venv/.dev: pyproject.toml $(BIN)/pip
	$(BIN)/pip install -q --no-compile -e '.[dev]'
	@touch $@ .venv/.play
