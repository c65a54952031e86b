PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal
COMMAND_ONLY := platformdirs rich tree-sitter tree-sitter-bicep tree-sitter-hcl typer
PIN := printf '%s\n' $(COMMAND_ONLY) | $(BIN)/uv pip compile pyproject.toml --excludes - \
	--quiet --universal --python-version 3.11 \
	--no-annotate --custom-compile-command "make requirements" --output-file

.PHONY: demo docs test test-slow lint wipers faults crowd fuzz limits histories mutants month bench bench-traffic requirements

demo: $(VENV)/.installed ## The tour; ARGS=ip-groups gives the other
	@$(BIN)/rulekeeper demo $(ARGS)

test: $(VENV)/.installed-dev ## Every test but the slow ones and the real wipers; ARGS goes to pytest
	$(PYTEST) -m "not slow" $(ARGS)

test-slow: $(VENV)/.installed-dev ## Chromium, Bicep, Terraform, the Functions worker, several processes
	$(PYTEST) -m slow $(ARGS)

lint: $(VENV)/.installed-dev ## Style, types, layers, and requirements.txt against pyproject.toml
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict
	$(BIN)/lint-imports
	cp requirements.txt $(VENV)/requirements.txt
	$(PIN) $(VENV)/requirements.txt
	diff requirements.txt $(VENV)/requirements.txt

wipers: $(VENV)/.installed-dev .tools/terraform.rc .tools/azure-cli/.installed ## The real Azure CLI and Terraform against the sandbox
	$(BIN)/pytest tests/wipers $(ARGS)

faults: $(VENV)/.installed-dev ## A death and a failed call at every step, reads of storage too
	RULEKEEPER_TEST_EVERY_STEP=1 $(BIN)/pytest --numprocesses auto tests/faults $(ARGS)

crowd: $(VENV)/.installed-dev ## Four worker processes meet 500 wipes; ARGS=--wipes=N
	$(BIN)/python -m benchmarks.crowd $(ARGS)

fuzz: $(VENV)/.installed-dev ## The parsers and the HTTP routes, with more examples than in CI
	RULEKEEPER_TEST_FUZZ=$${RULEKEEPER_TEST_FUZZ:-1000} $(BIN)/pytest --numprocesses auto tests/fuzz $(ARGS)

limits: $(VENV)/.installed-dev ## Each limit on input, under a cap on memory and time
	$(BIN)/python -m benchmarks.limits $(ARGS)

histories: $(VENV)/.installed-dev ## The long run that counts both errors; ARGS=--histories=N
	$(BIN)/python -m benchmarks.histories $(ARGS)

mutants: $(VENV)/.installed-dev ## Faults planted in planning/ and traffic/ that no test notices; ARGS=--faults=N
	$(BIN)/python -m benchmarks.mutants $(ARGS)

month: $(VENV)/.installed-dev ## The cards and orders that remain in an estate's month under one policy
	$(BIN)/python -m benchmarks.month $(ARGS)

bench: $(VENV)/.installed-dev .tools/custodian/.installed ## Speed, beside its targets; ARGS names parts
	$(BIN)/python -m benchmarks.speed $(ARGS)

bench-traffic: $(VENV)/.installed ## The effect of a change on traffic, beside json.loads
	$(BIN)/python -m benchmarks.traffic

docs: $(VENV)/.installed ## The reference and the schema of the policy, from the code
	$(BIN)/python -m docs.generate

requirements: ## Bring requirements.txt in line with pyproject.toml; ARGS=--upgrade moves the pins
	$(PIN) requirements.txt $(ARGS)

$(BIN)/python:
	$(PYTHON) -m venv $(VENV)

$(VENV)/.installed: pyproject.toml requirements.txt | $(BIN)/python
	$(INSTALL) --constraint requirements.txt --editable .
	@touch $@

$(VENV)/.installed-dev: pyproject.toml requirements.txt | $(BIN)/python
	$(INSTALL) --constraint requirements.txt --editable '.[dev]'
	@touch $@ $(VENV)/.installed

.tools/terraform.rc: .ci/install
	.ci/install terraform

# Each in an environment of its own, since it pins other versions of the SDKs, betas among them.
.tools/azure-cli/.installed: Makefile | $(VENV)/.installed-dev
	$(BIN)/uv venv --quiet --allow-existing --python $(BIN)/python $(@D)
	$(BIN)/uv pip install --quiet --python $(@D) --prerelease allow azure-cli==2.91.0
	@touch $@

.tools/custodian/.installed: Makefile | $(VENV)/.installed-dev
	$(BIN)/uv venv --quiet --allow-existing --python $(BIN)/python $(@D)
	$(BIN)/uv pip install --quiet --python $(@D) --prerelease allow c7n==0.9.53 c7n-azure==0.7.52
	@touch $@
