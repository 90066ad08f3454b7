# Each target sets up what it needs in .venv: with the ROS 2 that is sourced, or else with wheels.
PYTHON ?= python3
VENV := .venv
PIP_INSTALL := $(VENV)/bin/python -m pip install -qq

# Starts a command that talks ROS: on loopback only, and able to find the built interfaces.
# Bytecode is kept, or each of the many processes would compile the package again.
RUN := env ROS_AUTOMATIC_DISCOVERY_RANGE=LOCALHOST PYTHONDONTWRITEBYTECODE= \
	LD_LIBRARY_PATH="$(CURDIR)/$(VENV)/lib$${LD_LIBRARY_PATH:+:$$LD_LIBRARY_PATH}"

# Many tests only wait for a node, so each core runs two files at a time. -s needs a single process.
WORKERS ?= $(shell echo $$((2 * $$(nproc))))
PARALLEL = --numprocesses $(WORKERS) --maxprocesses 8 --dist loadfile --no-loadscope-reorder

# One stamp for each step of the set-up. Sourcing another ROS starts again from the first.
EMPTY_VENV := $(VENV)/.for-$(or $(ROS_DISTRO),wheels)
PACKAGE := $(VENV)/.package
TOOLS := $(VENV)/.tools
ROS := $(VENV)/.ros

.PHONY: help venv demo test check clean
.NOTPARALLEL:
MAKEFLAGS += --no-print-directory

help: ## list these targets
	@sed -n 's/^\([a-z]*\):.*## /make \1\t/p' $(MAKEFILE_LIST) | expand -t 14

venv: $(TOOLS) $(ROS) ## install the package, its extras, the tools and ROS in .venv

demo: $(ROS) ## describe every object through the ROS nodes; SCENE=file for your own
	@$(RUN) $(VENV)/bin/python -m spatial_ref.ros.demo $${SCENE:+"$$SCENE"}

test: venv ## run the tests; ARGS="..." goes to pytest
	$(RUN) $(VENV)/bin/python -m pytest $(if $(filter -s --pdb,$(ARGS)),,$(PARALLEL)) $(ARGS)

check: $(TOOLS) ## lint, and check formatting, types and the direction of imports
	$(VENV)/bin/ruff check .
	$(VENV)/bin/ruff format --check .
	$(VENV)/bin/mypy
	$(VENV)/bin/lint-imports --no-cache

clean: ## remove .venv and what builds leave
	rm -rf $(VENV) build dist install log src/*.egg-info

$(EMPTY_VENV):
	@echo "Creating $(VENV)" >&2
	@$(PYTHON) -m venv --clear $(if $(ROS_DISTRO),--system-site-packages) $(VENV)
	@touch $@

$(PACKAGE): $(EMPTY_VENV) setup.py
	@echo "Installing spatial_ref" >&2
	@$(PIP_INSTALL) --editable . >&2
	@touch $@

$(TOOLS): $(PACKAGE) dev/requirements.txt
	@echo "Installing the extras and tools" >&2
	@$(PIP_INSTALL) --requirement dev/requirements.txt --editable ".[train,plot,replay,meshes,test]" >&2
	@touch $@

$(ROS): $(EMPTY_VENV) dev/install-ros.sh dev/ros-wheels.txt $(wildcard interfaces/*/* dev/vision_msgs/*/*) | $(PACKAGE)
	@echo "Setting up ROS 2 ($(or $(ROS_DISTRO),wheels)) and building the messages" >&2
	@bash dev/install-ros.sh >&2
	@touch $@

include $(wildcard dev/*.mk)
