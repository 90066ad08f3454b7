#!/usr/bin/env bash
# Make rclpy, spatial_ref_msgs and vision_msgs importable in .venv. The Makefile runs this.
set -euo pipefail

venv="$PWD/.venv"
python="$venv/bin/python"

install_wheels() {
  "$python" -m pip install -qq --requirement dev/ros-wheels.txt

  # The wheels ask for lark under its former name, and that old release overwrites ours.
  "$python" -m pip uninstall -qq --yes lark-parser lark
  "$python" -m pip install -qq lark

  # Their CMake files name the include folders of the machine that built them.
  local includes
  includes=$("$python" -c 'import numpy, sysconfig
print(sysconfig.get_path("include"), numpy.get_include(), sep=";")')
  sed -i "s|\(INTERFACE_INCLUDE_DIRECTORIES\) \"/opt/python/.*\"|\1 \"$includes\"|" \
    "$venv"/share/*/cmake/export_*__rosidl_generator_pyExport.cmake
}

build_interfaces() {
  local build="$venv/build/${1##*/}"
  rm -rf "$build" && mkdir -p "$build"
  {
    cmake -S "$1" -B "$build" -DCMAKE_BUILD_TYPE=Release -DBUILD_TESTING=OFF \
      -DCMAKE_INSTALL_PREFIX="$venv" -DPython3_EXECUTABLE="$python" -DPYTHON_EXECUTABLE="$python" &&
      cmake --build "$build" --parallel "$(nproc)" --target install
  } >"$build.log" 2>&1 || { tail -n 40 "$build.log"; return 1; }
  rm -rf "$build"
}

if [[ -z ${ROS_DISTRO:-} ]]; then
  install_wheels
  export PATH="$venv/bin:$PATH" AMENT_PREFIX_PATH="$venv" CMAKE_PREFIX_PATH="$venv"
fi
build_interfaces interfaces
# The stand-in must never shadow the real package.
"$python" -c 'from vision_msgs.msg import Detection2DArray' 2>/dev/null || build_interfaces dev/vision_msgs
