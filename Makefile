# `make demo` and `make test` first do whatever is missing of `make setup`.

SHELL := bash
PYTHON ?= python3
# A sourced ROS install is used as it is. Without one, ROS 2 comes from wheels: jazzy or kilted.
WHEELS ?= jazzy
ROS := $(or $(ROS_DISTRO),$(WHEELS)-wheels)

export ROS_AUTOMATIC_DISCOVERY_RANGE := LOCALHOST
ifeq ($(ROS),humble)
export ROS_LOCALHOST_ONLY := 1
endif

REQUIREMENTS := $(foreach name,runtime build reproduce tools,requirements/$(name).txt)
# The one that comes with Python 3.10 cannot resolve these requirements.
PIP := pip==25.3
ACTIVATE := source .venv/bin/activate
ifeq ($(ROS_DISTRO),)
REQUIREMENTS += requirements/$(ROS).txt
BUILD_ENV := AMENT_PREFIX_PATH="$$VIRTUAL_ENV" CMAKE_PREFIX_PATH="$$VIRTUAL_ENV"
else
VENV_FLAGS := --system-site-packages
endif
COLCON := $(ACTIVATE) && $(BUILD_ENV) python -m colcon build --symlink-install
IN_WORKSPACE := $(ACTIVATE) && source install/local_setup.bash &&

.PHONY: demo test lint setup clean

demo: setup
	@$(IN_WORKSPACE) exec python -m blockworld_nlu.ros.demo $${WORLD:+--world "$$WORLD"} $${ARM:+--arm "$$ARM"}

test: setup
	$(IN_WORKSPACE) python -m pytest $(PYTEST_ARGS)

lint: .venv/.packages
	.venv/bin/ruff check .
	.venv/bin/ruff format --check .
	.venv/bin/mypy

setup: install/.nlu

# The wheels and an installed ROS cannot share a venv or a build.
.venv/.for-$(ROS):
	rm -rf build install
	$(PYTHON) -m venv --clear $(VENV_FLAGS) .venv
	.venv/bin/python -m pip install --quiet $(PIP)
	touch .venv/COLCON_IGNORE $@

.venv/.packages: .venv/.for-$(ROS) $(REQUIREMENTS) setup.py
	.venv/bin/python -m pip install --quiet $(addprefix -r ,$(REQUIREMENTS)) --editable .
ifeq ($(ROS_DISTRO),)
	.venv/bin/python tools/relocate_ros_wheels.py
endif
	touch $@

install/.msgs: .venv/.packages $(shell find blockworld_msgs -type f)
	$(COLCON) --packages-select blockworld_msgs
	touch $@

install/.nlu: install/.msgs package.xml setup.cfg $(wildcard config/*.* config/arms/* launch/*.py models/*.*)
	$(COLCON) --packages-select blockworld_nlu
	touch $@

clean:
	rm -rf .venv build install log *.egg-info
