"""The end of `make sim`: an order, a question, and the mug moved to the spot that was offered."""

import math
from collections.abc import Iterator

from spatial_ref_msgs import msg
from spatial_ref_msgs.srv import Locate
from std_msgs.msg import String

from spatial_ref.errors import SpatialRefError
from spatial_ref.perception.poses import Pose
from spatial_ref.ros.gazebo.server import Server
from spatial_ref.ros.processes import System
from spatial_ref.ros.qos import LATCHED
from spatial_ref.scene.model import Vector

TALK = ("Put the red mug next to the laptop.", "The one on the sofa.")
_SPEAKER = "guest"  # who has not yet talked of a mug, and so must say which
_ARRIVED = 0.02  # metres from the spot


def carry_out_an_order(
    gazebo: Server, system: System, mug: str, pose: Pose
) -> Iterator[tuple[str, str]]:
    """Yield each line, as a heading and a text. The model `mug` is on the sofa, at `pose`."""
    replies, orders = system.listen(msg.Reply, "reply"), system.listen(msg.Order, "order")
    scenes = system.listen(msg.Scene, "scene", LATCHED)
    mouth = system.publisher(msg.Utterance, "utterances")
    system.be_found(String, "hints")
    for words in TALK:
        replies.clear()
        mouth.publish(msg.Utterance(speaker=_SPEAKER, text=words))
        yield "person", words
        yield "robot", system.wait_for(lambda: replies, "the robot's reply")[-1].text
    step = system.wait_for(lambda: orders, "the order")[-1].steps[-1]
    item, place = step.objects[0], step.destination
    if item.id != mug or not place.has_position:
        raise SpatialRefError(f"The order gives no spot for {mug}.")
    x, y, z = spot = place.position.x, place.position.y, place.position.z
    where = f"{place.relation} {' '.join(place.grounds)}, on {place.support}"
    yield "order", f"{step.act} {item.id} {where} at ({x:.2f}, {y:.2f}, {z:.2f})"

    # The spot is for the centre of the box, which the handle draws off the model's origin.
    x, y, z = (a + b - c for a, b, c in zip(pose.position, spot, _centre(item), strict=True))
    gazebo.move(mug, Pose((x, y, z), pose.orientation))

    def location() -> str | None:
        found = system.call(Locate, "locate", id=mug)
        scene = next((each for each in scenes if each.header == found.header), msg.Scene())
        places = [_centre(each) for each in scene.objects if each.id == mug]
        return found.text if places and math.dist(places[0], spot) < _ARRIVED else None

    yield "done", system.wait_for(location, "the mug at its spot")


def _centre(item: msg.SceneObject) -> Vector:
    return Pose.from_message(item.pose).position
