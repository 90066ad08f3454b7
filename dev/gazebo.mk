# Gazebo: the one that is installed if .venv can import its Python modules, or else conda-forge's.
GAZEBO := $(VENV)/.gazebo

.PHONY: sim gazebo-if-possible

sim: $(ROS) $(GAZEBO) ## move a mug in Gazebo, and talk about it through the ROS nodes; DEPTH=1: by camera
	@$(RUN) $(VENV)/bin/python -m spatial_ref.ros.gazebo.$(if $(DEPTH),depth_demo,demo)

test: gazebo-if-possible

gazebo-if-possible: $(PACKAGE)
	@$(MAKE) --silent $(GAZEBO) || echo "Going on without Gazebo: its tests will be skipped." >&2

$(GAZEBO): $(EMPTY_VENV) dev/install-gazebo.sh | $(PACKAGE)
	@bash dev/install-gazebo.sh >&2
	@touch $@
