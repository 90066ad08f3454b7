"""`make sim DEPTH=1`: the robot knows only a moving camera's depth and 2D boxes."""

import math
from collections.abc import Callable, Iterator
from xml.etree import ElementTree

import click
from spatial_ref_msgs import msg
from std_msgs.msg import Header, String

from spatial_ref.lexicon.nouns import noun
from spatial_ref.ros.demo_command import ending_cleanly
from spatial_ref.ros.gazebo.rgbd import RenderedCamera, add_camera, rendering
from spatial_ref.ros.gazebo.server import KITCHEN
from spatial_ref.ros.processes import NODES, QUIET, System, private_system
from spatial_ref.ros.qos import LATCHED
from spatial_ref.ros.rgbd_messages import TOPICS, rgbd_messages

_RATE = 4  # frames in a second of simulated time
_TURN = 0.5  # radians a second
_TIMEOUT = 300.0  # seconds: the frames are rendered in software


def demonstrate(camera: RenderedCamera, names: list[str], system: System) -> Iterator[str]:
    """Go round the table, say what is there, and answer two questions."""
    publishers = {topic: system.publisher(kind, topic) for topic, kind in TOPICS.items()}
    answers = system.listen(msg.ExpressionArray, "expressions", LATCHED)
    said, heard = system.listen(String, "say"), system.publisher(String, "heard")
    stamps: list[float] = []

    def relay() -> None:
        if frame := camera.newest():
            header = Header(stamp=system.node.get_clock().now().to_msg(), frame_id="map")
            boxes = [(noun(names[label]).name, box) for label, box in frame.boxes if label]
            messages = rgbd_messages(frame.camera, frame.depth, frame.image, boxes, header)
            for topic, message in messages.items():
                publishers[topic].publish(message)
            stamps.append(frame.stamp)

    def wait(ready: Callable[[], object], what: str) -> None:
        system.wait_for(ready, what, relay, _TIMEOUT)

    wait(lambda: stamps and (stamps[-1] - stamps[0]) * _TURN > math.tau, "the camera's tour")
    wait(lambda: answers and answers[-1].used_language_model, "the expressions")
    for expression in answers[-1].expressions:
        yield f"{expression.id}: {expression.text}"
    for words in ("Where is the blue mug?", "Where is the book?"):
        said.clear()
        heard.publish(String(data=words))
        yield f"person: {words}"
        wait(lambda: said, "the robot's reply")
        yield f"robot: {said[-1].data}"


@click.command()
def main() -> None:
    """Run the kitchen in Gazebo with a rendered depth camera, and the nodes beside it."""
    sdf = ElementTree.parse(KITCHEN).getroot()
    names = add_camera(sdf, _RATE, _TURN)
    with ending_cleanly(), private_system() as system:
        for node in NODES:
            system.start(node, *QUIET)
        with rendering(sdf) as (_, camera):
            for line in demonstrate(camera, names, system):
                click.echo(line)


if __name__ == "__main__":
    main()
