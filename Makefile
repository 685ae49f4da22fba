PYTHON ?= python3
BIN := .venv/bin
LOCK := uv pip compile --quiet --universal --python-version 3.11 --generate-hashes --no-header --no-annotate

.PHONY: book test quick lint lab lock

book: .venv/installed
	$(BIN)/estimand build

test: .venv/installed
	$(BIN)/python -m pytest -n 2 --dist loadgroup

quick: lint
	$(BIN)/python -m pytest -n 2 -m "not slow" --quiet

lint: .venv/linters
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/python .ci/lint_pages.py
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	DENO_NO_UPDATE_CHECK=1 $(BIN)/deno lint src

lab: .venv/installed
	$(BIN)/estimand notebooks notebooks
	$(BIN)/jupyter lab --notebook-dir notebooks

# For maintainers, after changing a dependency. Needs uv.
lock:
	$(LOCK) pyproject.toml --all-extras --group dev -o requirements.lock
	$(LOCK) --group lint --constraint requirements.lock -o .ci/requirements.lock

.venv/linters: .venv/installed .ci/requirements.lock
	$(BIN)/python -m pip install --quiet --require-hashes --no-deps -r .ci/requirements.lock
	touch $@

.venv/installed: requirements.lock pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Estimand needs Python 3.11 or later. Name one with: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --require-hashes --no-deps -r requirements.lock
	$(BIN)/python -m pip install --quiet --no-deps --no-build-isolation --editable .
	touch $@
