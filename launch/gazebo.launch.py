"""A Gazebo world, the bridge that reads it, and the four nodes of spatial_ref.launch.py."""

from pathlib import Path

from ament_index_python.packages import get_package_share_directory
from launch.actions import (
    DeclareLaunchArgument,
    ExecuteProcess,
    IncludeLaunchDescription,
    OpaqueFunction,
)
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
    "person_model": ("", "The model whose view says what is left and right; person by default."),
    "robot_model": ("", "The model that speaks; robot by default."),
    "logical_camera": ("", "A logical camera's Gazebo topic, such as /robot/view."),
}
# The bridge's parameters that an argument sets, where given: the argument, and the type.
PARAMETERS = {
    "frame": ("fixed_frame", str),
    "person_model": ("person_model", str),
    "robot_model": ("robot_model", str),
    "logical_camera": ("logical_camera", str),
    "use_sim_time": ("use_sim_time", bool),
}


def bridge(context):
    """Like the other nodes, it takes `params_file` and then the arguments."""
    given = {name: value for name, value in context.launch_configurations.items() if value}
    files = [Path(given["params_file"]).expanduser().resolve()] if "params_file" in given else []
    overrides = {
        name: ParameterValue(LaunchConfiguration(argument), value_type=kind)
        for name, (argument, kind) in PARAMETERS.items()
        if argument in given
    }
    return [
        Node(
            package="spatial_ref",
            executable="gazebo_node",
            name="gazebo_node",
            namespace=LaunchConfiguration("namespace"),
            parameters=[*files, overrides],
            output="screen",
            respawn=IfCondition(LaunchConfiguration("respawn")).evaluate(context),
            respawn_delay=1.0,
        )
    ]


def generate_launch_description():
    def gazebo(switch, *arguments):
        condition = IfCondition(LaunchConfiguration(switch))
        return ExecuteProcess(cmd=["gz", "sim", *arguments], condition=condition, output="screen")

    return LaunchDescription(
        [
            *(
                DeclareLaunchArgument(name, default_value=default, description=description)
                for name, (default, description) in ARGUMENTS.items()
            ),
            gazebo("server", "-s", "-r", LaunchConfiguration("world")),
            gazebo("gui", "-g"),
            IncludeLaunchDescription(str(SHARE / "launch" / "spatial_ref.launch.py")),
            OpaqueFunction(function=bridge),
        ]
    )
