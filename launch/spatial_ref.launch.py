"""The four nodes, beside a detector. `ros2 launch -s` lists the arguments."""

from pathlib import Path

from ament_index_python.packages import get_package_share_directory, get_packages_with_prefixes
from launch.actions import DeclareLaunchArgument, OpaqueFunction
from launch.conditions import IfCondition
from launch.substitutions import LaunchConfiguration
from launch_ros.actions import Node
from launch_ros.parameter_descriptions import ParameterValue

from launch import LaunchDescription

CONFIG = Path(get_package_share_directory("spatial_ref"), "config")

# Arguments that, where given, set the parameter of their name: its type, and a description.
PARAMETERS = {
    "fixed_frame": (str, "The frame that the scene is kept in; map by default."),
    "person_frame": (str, "The TF frame of the person's head."),
    "robot_frame": (str, "The TF frame of the robot's head."),
    "furniture": (str, "A scene file of rooms, and of things that no detector reports."),
    "memory": (str, "The file that keeps the world between runs."),
    "costs": (str, "A style (rooms, plain, brief, detailed) or a cost file."),
    "profiles": (str, "The file that keeps each speaker's style."),
    "words": (str, "A file of your own kinds, synonyms and robot names."),
    "listener": (str, "A listener's model other than the shipped one."),
    "language_model": (str, "A preposition model other than the shipped one."),
    "hri": (bool, "true to use the faces and voices of REP 155. Needs hri_msgs."),
    "use_sim_time": (bool, "true to follow /clock."),
}
# Arguments that, where given, remap the topic of their name.
TOPICS = {
    "detections": "The detector's topic, such as /camera/detections.",
    "detections_2d": "A 2D detector's topic, to lift with depth.",
    "depth": "A depth image topic, aligned to the colour image.",
    "label_info": "The topic with the names of its class numbers.",
    "image": "A colour image topic, to name colours from.",
    "camera_info": "The calibration of the detector's camera, to see that things have gone.",
    "pointing": "A geometry_msgs/PoseStamped topic whose x axis is where the person points.",
    "speaking": "A std_msgs/Bool topic that is true while the robot's voice plays.",
    "heard": "The speech recogniser's std_msgs/String topic.",
    "say": "The speech synthesiser's std_msgs/String topic.",
}
# The parameters with which a preset may have moved those topics.
TOPIC_PARAMETERS = {
    "detections_2d": "detection_2d_topic",
    "depth": "depth_topic",
    "image": "image_topic",
    "camera_info": "camera_info_topic",
}


def nodes(context):
    """Later settings win: the defaults, the detector's preset, `params_file`, the arguments."""
    if "spatial_ref_msgs" not in get_packages_with_prefixes():
        raise RuntimeError(
            "spatial_ref_msgs is not built: colcon does not look inside a package. "
            "Link spatial_ref/interfaces into your workspace's src, and build again."
        )
    given = {name: value for name, value in context.launch_configurations.items() if value}
    files = [CONFIG / "spatial_ref.yaml"]
    if given["detector"] != "none":
        files.append(CONFIG / "detectors" / f"{given['detector']}.yaml")
    if given["camera"] != "none":
        files.append(CONFIG / "cameras" / f"{given['camera']}.yaml")
    if "params_file" in given:
        files.append(Path(given["params_file"]).expanduser().resolve(strict=True))
    overrides = {
        name: ParameterValue(LaunchConfiguration(name), value_type=kind)
        for name, (kind, _) in PARAMETERS.items()
        if name in given
    }
    if "detections" in given:
        overrides["detection_topics"] = ["detections"]
    overrides.update({name: topic for topic, name in TOPIC_PARAMETERS.items() if topic in given})

    def node(name, **options):
        return Node(
            package="spatial_ref",
            executable=name,
            name=name,
            namespace=LaunchConfiguration("namespace"),
            parameters=[*files, overrides],
            remappings=[(topic, given[topic]) for topic in TOPICS if topic in given],
            output="screen",
            respawn=IfCondition(LaunchConfiguration("respawn")).evaluate(context),
            respawn_delay=1.0,
            **options,
        )

    return [
        node("scene_node"),
        node("language_node", condition=IfCondition(LaunchConfiguration("language"))),
        node("reference_node"),
        node("dialogue_node"),
        Node(
            package="rviz2",
            executable="rviz2",
            namespace=LaunchConfiguration("namespace"),
            arguments=[
                "-d",
                str(CONFIG / "spatial_ref.rviz"),
                "-f",
                given.get("fixed_frame", "map"),
            ],
            condition=IfCondition(LaunchConfiguration("rviz")),
        ),
    ]


def generate_launch_description():
    def argument(name, default, description, **options):
        return DeclareLaunchArgument(
            name, default_value=default, description=description, **options
        )

    presets = sorted(path.stem for path in (CONFIG / "detectors").glob("*.yaml"))
    cameras = sorted(path.stem for path in (CONFIG / "cameras").glob("*.yaml"))
    return LaunchDescription(
        [
            argument("detector", "none", "A detector's preset.", choices=["none", *presets]),
            argument("camera", "none", "A depth camera's topics.", choices=["none", *cameras]),
            argument("namespace", "spatial_ref", "Where the nodes and their topics are."),
            argument("params_file", "", "Your own parameters, as in config/spatial_ref.yaml."),
            argument("language", "true", "false where language_node runs on another computer."),
            argument("respawn", "false", "true to start a node again when it dies."),
            argument("rviz", "false", "true to open RViz."),
            *(argument(name, "", description) for name, description in TOPICS.items()),
            *(argument(name, "", description) for name, (_, description) in PARAMETERS.items()),
            OpaqueFunction(function=nodes),
        ]
    )
