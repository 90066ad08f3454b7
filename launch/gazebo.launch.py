"""A Gazebo world, the bridge that reads it, and the four nodes of spatial_ref.launch.py."""

from pathlib import Path

from ament_index_python.packages import get_package_share_directory
from launch.actions import DeclareLaunchArgument, ExecuteProcess, IncludeLaunchDescription
from launch.conditions import IfCondition
from launch.substitutions import LaunchConfiguration
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue

from launch import LaunchDescription

SHARE = Path(get_package_share_directory("spatial_ref"))

# Each argument's default and description. Those of spatial_ref.launch.py can be given too.
ARGUMENTS = {
    "world": (str(SHARE / "config" / "worlds" / "kitchen.sdf"), "The SDF file to run."),
    "server": ("true", "false to read a Gazebo that is already running."),
    "gui": ("false", "true to open Gazebo's window."),
    "fixed_frame": ("map", "The TF frame that is Gazebo's world frame."),
    "person_model": ("person", "The model whose view says what is left and right."),
    "robot_model": ("robot", "The model that speaks."),
    "logical_camera": ("", "A logical camera's Gazebo topic, such as /robot/view."),
}


def generate_launch_description():
    def text(name):
        return ParameterValue(LaunchConfiguration(name), value_type=str)

    def gazebo(switch, *arguments):
        condition = IfCondition(LaunchConfiguration(switch))
        return ExecuteProcess(cmd=["gz", "sim", *arguments], condition=condition, output="screen")

    parameters = {name: text(name) for name in ("person_model", "robot_model", "logical_camera")}
    return LaunchDescription(
        [
            *(
                DeclareLaunchArgument(name, default_value=default, description=description)
                for name, (default, description) in ARGUMENTS.items()
            ),
            gazebo("server", "-s", "-r", LaunchConfiguration("world")),
            gazebo("gui", "-g"),
            IncludeLaunchDescription(str(SHARE / "launch" / "spatial_ref.launch.py")),
            Node(
                package="spatial_ref",
                executable="gazebo_node",
                namespace=LaunchConfiguration("namespace"),
                parameters=[{**parameters, "frame": text("fixed_frame")}],
                output="screen",
            ),
        ]
    )
