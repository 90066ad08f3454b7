"""Reading a running Gazebo world, and the `make sim` demonstration."""
