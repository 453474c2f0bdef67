PYTHON ?= python3
BIN := .venv/bin

# Many tests start the game afresh, and would each compile it again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: play test lint suite examples tools clean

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

examples: .venv/.play
	for script in saves/examples/*.script; do \
		$(BIN)/slackwater run $$script --save $${script%.script}.toml > /dev/null || exit 1; \
	done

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
