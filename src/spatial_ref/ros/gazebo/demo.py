"""`make sim`: a mug moves in Gazebo, its expression follows, and the robot asks which one."""

from collections.abc import Iterator

import click
from spatial_ref_msgs import msg
from std_msgs.msg import String

from spatial_ref.perception.poses import Pose
from spatial_ref.ros.demo_command import ending_cleanly
from spatial_ref.ros.gazebo.order_demo import carry_out_an_order
from spatial_ref.ros.gazebo.server import Server, running_gazebo
from spatial_ref.ros.processes import NODES, QUIET, System, private_system
from spatial_ref.ros.qos import LATCHED

MUG = "mug_1"
ON_THE_SOFA = Pose((-0.3, 2.0, 0.47))


def demonstrate(gazebo: Server, system: System) -> Iterator[tuple[str, str]]:
    """Yield each line of the demonstration, as a heading and a text."""
    scenes = system.listen(msg.Scene, "scene", LATCHED)
    answers = system.listen(msg.ExpressionArray, "expressions", LATCHED)
    said = system.listen(String, "say")
    referents = system.listen(msg.Referent, "referent")

    def expression(moved: bool) -> str | None:
        if not (scenes and answers and answers[-1].header == scenes[-1].header):
            return None
        places = [each.pose.position for each in scenes[-1].objects if each.id == MUG]
        if not places or (abs(places[0].y - ON_THE_SOFA.position[1]) < 0.1) != moved:
            return None
        texts = [each.text for each in answers[-1].expressions if each.id == MUG]
        return texts[0] if answers[-1].used_language_model else None

    yield "before", system.wait_for(lambda: expression(moved=False), "the mug's expression")
    gazebo.move(MUG, ON_THE_SOFA)
    yield "after", system.wait_for(lambda: expression(moved=True), "the mug's new expression")

    heard = system.publisher(String, "heard")
    hints = system.listen(String, "hints", LATCHED)
    system.wait_for(lambda: hints and hints[-1].data, "dialogue_node to have the scene")
    for words in ("Bring me the red mug.", "The one on the sofa."):
        said.clear()
        heard.publish(String(data=words))
        yield "person", words
        yield "robot", system.wait_for(lambda: said, "the robot's reply")[-1].data
    referent = system.wait_for(lambda: referents, "the referent")[-1].object
    at = referent.pose.position
    yield "referent", f"{referent.id} at ({at.x:.2f}, {at.y:.2f}, {at.z:.2f})"
    yield from carry_out_an_order(gazebo, system, MUG, ON_THE_SOFA)


@click.command()
def main() -> None:
    """Run the kitchen in Gazebo, without a window, and the nodes beside it."""
    with ending_cleanly(), running_gazebo() as gazebo, private_system() as system:
        for node in ("gazebo_node", *NODES):
            system.start(node, *QUIET)
        for heading, text in demonstrate(gazebo, system):
            click.echo(f"{heading}: {text}")


if __name__ == "__main__":
    main()
