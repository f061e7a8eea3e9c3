# Each target sets up what it needs in .venv. The README gives the same commands without make.

PYTHON ?= python3
PINS ?= --constraint constraints.txt
LABS ?= my-labs
BIN := .venv/bin
TOOL := $(BIN)/python -m regularization.site
# One more worker than two cores, since a browser test spends part of its time waiting.
PYTEST := $(BIN)/pytest --numprocesses 3
# In a container the only user may be root, whom Jupyter turns away unless told.
AS_ROOT = $(if $(filter 0,$(shell id -u)),--allow-root)
# Quarto lists every file under the project on each render, but follows no link. So .venv is a link
# to this folder, which takes seconds off every edit under `make preview`.
ENVIRONMENT = $(or $(XDG_CACHE_HOME),$(HOME)/.cache)/regularization/venv-$(firstword $(shell pwd | cksum))

.PHONY: site page lesson preview labs test check quick-tests test-wide test-long test-pytorch lint bench refresh
MAKEFLAGS += --no-print-directory

site: .venv/site.installed
	$(TOOL).build
	@echo "The site is in _site/. To read it: make preview"

page: .venv/site.installed
	$(TOOL).quarto render "$(or $(PAGE),$(error Name the page: make page PAGE=lessons/lasso.qmd))"

lesson: .venv/site.installed
	$(TOOL).new_lesson "$(NAME)" "$(AFTER)"

preview: .venv/site.installed
	$(TOOL).quarto preview --render html --host 127.0.0.1

labs: .venv/labs.installed
	$(BIN)/regularization labs "$(LABS)"
	$(BIN)/jupyter lab --ip 127.0.0.1 $(AS_ROOT) "$(LABS)"

test: .venv/test.installed
	@$(MAKE) --jobs 2 lint site
	$(PYTEST)

check: .venv/test.installed
	@$(MAKE) --jobs 2 lint quick-tests

quick-tests: .venv/test.installed
	$(BIN)/pytest --numprocesses 2 -m "not site and not slow and not long"

# After `make test`, on the site that it built.
test-wide: .venv/test.installed
	$(PYTEST) -m "long and site"

test-long: .venv/test.installed .venv/long.installed site
	$(PYTEST) -m long

# The course does not depend on PyTorch, XGBoost or LightGBM, so they get an environment of their own.
test-pytorch:
	$(PYTHON) -m venv "$(ENVIRONMENT)-pytorch"
	"$(ENVIRONMENT)-pytorch/bin/python" -m pip install $(PINS) --requirement tests/pytorch/requirements.txt --editable .
	OMP_NUM_THREADS=1 "$(ENVIRONMENT)-pytorch/bin/pytest" -o addopts= --confcutdir tests/pytorch tests/pytorch

lint: .venv/test.installed
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(TOOL).deno lint
	$(TOOL).deno fmt --check
	$(BIN)/mypy

bench: .venv/test.installed site
	$(BIN)/python -m bench

refresh: .venv/site.installed
	$(TOOL).refresh

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11))' || \
	  { echo "Python 3.11 or newer is needed. Name one: make PYTHON=python3.12 $(MAKECMDGOALS)"; exit 1; }
	@if [ -L .venv ]; then rm .venv; fi
	@if [ ! -e .venv ]; then rm -rf "$(ENVIRONMENT)" && mkdir -p "$(ENVIRONMENT)" && ln -s "$(ENVIRONMENT)" .venv; fi
	@$(PYTHON) -m venv "$$(cd .venv && pwd -P)" || \
	  { echo "Python could not make .venv. On Debian or Ubuntu, install python3-venv."; exit 1; }

.venv/test.installed: | .venv/site.installed
.venv/long.installed: | .venv/test.installed

.venv/%.installed: pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing the $* tools into .venv"
	@$(BIN)/python -m pip install --prefer-binary $(PINS) --editable ".[$*]" || \
	  { echo "pip could not install the $* tools, for the reason above. If it is the connection, run"; \
	    echo "this again. If a pinned version does not suit this machine: make PINS= $(MAKECMDGOALS)"; exit 1; }
	@touch $@
