# `make run` and `make test` work from a fresh clone. They need Python 3.11 to 3.13 and a C++ compiler.

HOST = 127.0.0.1
PORT ?= 8000
TORCH_INDEX ?= https://download.pytorch.org/whl/cpu
PYTHON ?= $(shell for python in python3 python3.13 python3.12 python3.11; do \
	$$python -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 14))' 2>/dev/null \
	&& echo $$python && break; done)

VENV = .venv
BIN = $(VENV)/bin
INSTALL = $(BIN)/python -m pip install --disable-pip-version-check
TORCH = $(shell grep -o '^torch==[0-9.]*' requirements/run.txt)
LOCK = $(BIN)/uv pip compile pyproject.toml --quiet --universal --python-version 3.11 \
	--no-header --no-annotate --constraints requirements/constraints.txt \
	--excludes requirements/cuda.txt

QUICK = tests/text tests/review tests/checks tests/test_pipeline.py tests/editor/test_kinds.py \
	tests/editor/test_saving.py tests/formats/test_every_format.py

.PHONY: run test quick install lint lock

run: $(VENV)/run.installed
	@exec $(BIN)/simplifier serve --host $(HOST) --port $(PORT)

test: $(VENV)/dev.installed
	$(BIN)/python -m pytest --numprocesses 2 --dist loadfile $(ARGS)

quick: $(VENV)/dev.installed
	$(BIN)/python -m pytest --numprocesses 2 --dist loadfile --quiet $(QUICK)

install: $(VENV)/run.installed

lint: $(VENV)/dev.installed
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/mypy

lock: $(BIN)/pip
	$(INSTALL) --quiet uv
	$(LOCK) --extra dev --output-file requirements/dev.txt
	$(LOCK) --constraints requirements/dev.txt --output-file requirements/run.txt

$(BIN)/pip:
	$(if $(PYTHON),,$(error Simplifier needs Python 3.11, 3.12 or 3.13. Install one, or set PYTHON to its path))
	$(PYTHON) -m venv $(VENV)

# On Linux, PyPI's PyTorch brings 3 GB of CUDA that Simplifier never uses. So look first for a wheel
# that pip has at hand, then for the CPU build. If both fail, PyPI's comes with the rest.
$(VENV)/torch.installed: requirements/run.txt | $(BIN)/pip
	@$(INSTALL) --no-deps --no-index $(TORCH) 2>/dev/null \
		|| $(INSTALL) --no-deps --index-url $(TORCH_INDEX) --retries 0 --timeout 10 $(TORCH) \
		|| echo "PyTorch's CPU index did not answer. Taking the larger build from PyPI."
	@touch $@

$(VENV)/run.installed: pyproject.toml $(VENV)/torch.installed
	$(INSTALL) --requirement requirements/run.txt --editable .
	@touch $@

$(VENV)/dev.installed: requirements/dev.txt $(VENV)/run.installed
	$(INSTALL) --requirement requirements/dev.txt --editable ".[dev]"
	@touch $@
