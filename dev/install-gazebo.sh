#!/usr/bin/env bash
# Make `gz` and its Python modules usable from .venv. The Makefile runs this.
set -euo pipefail

venv="$PWD/.venv"
python="$venv/bin/python"
gazebo="$PWD/.gazebo"

if command -v gz >/dev/null &&
  "$python" -c 'from spatial_ref.ros.gazebo.client import Client; Client()' 2>/dev/null; then
  exit 0
fi

version=$("$python" -c 'import sysconfig; print(sysconfig.get_python_version())')
modules="$gazebo/lib/python$version/site-packages"
if [[ ! -f $gazebo/COLCON_IGNORE || ! -d $modules/gz ]]; then
  conda=$(command -v micromamba mamba conda | head -n 1) || true
  if [[ -z $conda ]]; then
    echo "Gazebo is missing. Install Harmonic or Ionic with its Python modules, or micromamba."
    exit 1
  fi
  echo "Installing Gazebo Ionic from conda-forge into .gazebo (3 GB)"
  rm -rf "$gazebo"
  "$conda" create --quiet --yes --prefix "$gazebo" --override-channels --channel conda-forge \
    "python=$version" gz-sim9 gz-transport14-python gz-msgs11-python >/dev/null
  touch "$gazebo/COLCON_IGNORE" # last, so that it also marks the install as complete
fi

echo "$modules" >"$venv/lib/python$version/site-packages/gazebo.pth"
# The modules need a newer C++ library than the system's, which rclpy or torch would load first.
ln -sf "$gazebo/lib/libstdc++.so.6" "$venv/lib/"

cat >"$venv/bin/gz" <<'END'
#!/usr/bin/env bash
# Runs conda-forge's Gazebo apart from any ROS that is sourced.
gazebo=$(realpath "$(dirname "$0")/../../.gazebo")
unset LD_LIBRARY_PATH GZ_CONFIG_PATH
export PATH="$gazebo/bin:$PATH" OGRE2_RESOURCE_PATH="$gazebo/lib/OGRE-Next"
exec "$gazebo/bin/gz" "$@"
END
chmod +x "$venv/bin/gz"
