# Every target builds the environment it needs; only Python 3.11 to 3.14 and make are required.
# `thorough`, `lint`, `format` and `vendor` also need Node.js 20 or later.
PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# `lint` and `thorough` need the extra `semantic`, which would make `run` download a model.
# So they have an environment of their own.
DEV_VENV ?= $(VENV)-dev
DEV_BIN := $(DEV_VENV)/bin
PARALLEL := --numprocesses auto --maxprocesses 4
ARGS ?=

.PHONY: run demo semantic postgres test thorough model crashes fuzz load snapshot docs walkthrough example lint format vendor bench pins bundle

run: $(VENV)/.installed  ## Serve your durable store
	$(BIN)/python server.py $(ARGS)

demo: $(VENV)/.installed  ## Serve temporary stores, one for each visitor
	$(BIN)/python server.py --demo $(ARGS)

semantic: $(VENV)/.semantic-installed  ## Let recall search by meaning; `run` then downloads a model

postgres: $(VENV)/.installed  ## Run a local PostgreSQL server until Ctrl-C, and print its URL
	$(BIN)/python -m bench.postgres .postgres $(ARGS)

test: $(VENV)/.installed  ## The quick check of the whole product; tests/tiers.py says what it leaves
	$(BIN)/python -m pytest -q $(PARALLEL) --dist worksteal -m "not thorough" $(ARGS)

thorough: $(DEV_VENV)/.dev-installed node_modules/.installed  ## Every test that `test` leaves; it downloads a small model
	$(DEV_BIN)/python -m pytest -q $(PARALLEL) --dist loadfile -m thorough $(ARGS)

model: $(VENV)/.installed  ## Many long random histories against the model, and many plans against brute force
	WALKS=20 STEPS=500 $(BIN)/python -m pytest -q --numprocesses auto tests/walks $(ARGS)
	MNEMO_SEEDS=250 $(BIN)/python -m pytest -q --numprocesses auto tests/planner/test_*brute_force.py

snapshot: $(VENV)/.installed  ## Add new tools, commands and arguments to what is promised
	$(BIN)/python -m tests.promises.surface

docs: $(VENV)/.installed  ## Write docs/tools.md again from the server's tools
	$(BIN)/python -m tests.docs.tool_reference

walkthrough: $(VENV)/.installed  ## Record the README's walkthrough and screenshot again; it needs Chromium
	$(BIN)/python -m bench.walkthrough

SEED ?= $(shell date +%s)
SCALE ?= 100

fuzz: $(VENV)/.installed  ## The fuzzers, SCALE times as long as in `thorough`, with a new SEED
	FUZZ_SEED=$(SEED) FUZZ_SCALE=$(SCALE) $(BIN)/python -m pytest -q tests/fuzz $(ARGS)

KILLS ?= 500

crashes: $(VENV)/.installed  ## KILLS kills at random points, then as many flipped bits, with a new SEED
	KILLS=$(KILLS) SEED=$(SEED) $(BIN)/python -m tests.e2e.crashes
	DAMAGES=$(KILLS) SEED=$(SEED) $(BIN)/python -m pytest -q tests/e2e/crashes $(ARGS)

CLIENTS ?= 200
DURATION ?= 600
VISITORS ?= 2000

load: $(VENV)/.installed  ## CLIENTS at one store for DURATION seconds, then VISITORS at the demo
	$(BIN)/python -m bench.load --clients $(CLIENTS) --seconds $(DURATION) --visitors $(VISITORS) $(ARGS)

example: $(VENV)/.installed  ## Tell the story of a shrinking room against a real server
	$(BIN)/python examples/stale_plan.py

lint: $(DEV_VENV)/.dev-installed node_modules/.installed
	$(DEV_BIN)/ruff check .
	$(DEV_BIN)/ruff format --check .
	$(DEV_BIN)/mypy
	$(DEV_BIN)/lint-imports --no-logo
	npm run --silent lint

format: $(DEV_VENV)/.dev-installed node_modules/.installed
	$(DEV_BIN)/ruff check --fix-only .
	$(DEV_BIN)/ruff format .
	npm run --silent format

vendor: node_modules/.installed  ## Copy the page's pinned libraries into ui/vendor
	npm run --silent vendor

bench: $(VENV)/.installed  ## Every speed target in one table; ARGS=--write puts it in docs/
	$(BIN)/python -m pip install --quiet --constraint requirements.txt --editable '.[bench]'
	$(BIN)/python -m bench $(ARGS)

bundle: $(VENV)/.installed  ## A .mcpb file for Claude Desktop, in dist/
	rm -f dist/*.whl
	$(BIN)/python -m pip wheel --quiet --no-deps --wheel-dir dist .
	$(BIN)/python bundle/build.py dist/*.whl

PIN := $(BIN)/uv pip compile pyproject.toml --quiet --universal --python-version 3.11 \
	--no-annotate --custom-compile-command "make pins"

pins: $(VENV)/.installed  ## Regenerate the pins from pyproject.toml; ARGS=--upgrade moves them
	$(BIN)/python -m pip install --quiet uv
	$(PIN) --extra test --extra postgres --output-file requirements.txt $(ARGS)
	$(PIN) --extra semantic --constraint requirements.txt --output-file requirements-semantic.txt $(ARGS)
	$(PIN) --extra lint --constraint requirements.txt --output-file requirements-lint.txt $(ARGS)

$(VENV)/.installed $(DEV_VENV)/.installed: requirements.txt
	@$(PYTHON) -c 'import sys; sys.exit(None if (3, 11) <= sys.version_info < (3, 15) else \
		"Mnemo needs Python 3.11 to 3.14, for which its solver is built; name one with PYTHON=python3.12")'
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/python -m pip install --quiet --requirement requirements.txt
	$(@D)/bin/python -m pip install --quiet --no-deps --editable .
	@touch $@

node_modules/.installed: package-lock.json
	npm ci --no-audit --no-fund
	@touch $@

$(VENV)/.semantic-installed: requirements-semantic.txt $(VENV)/.installed
	$(BIN)/python -m pip install --quiet --requirement requirements-semantic.txt
	@touch $@

$(DEV_VENV)/.dev-installed: requirements-semantic.txt requirements-lint.txt $(DEV_VENV)/.installed
	$(DEV_BIN)/python -m pip install --quiet \
		--requirement requirements-semantic.txt --requirement requirements-lint.txt
	@touch $@
