"""`make demo`: a scene file goes to the nodes as a detector's messages, and comes back as words."""

from dataclasses import replace
from pathlib import Path

import click
from spatial_ref_msgs import msg
from std_msgs.msg import Header
from vision_msgs.msg import Detection3DArray

from spatial_ref.perception.known import members
from spatial_ref.perception.problems import Problems
from spatial_ref.perception.readers.detections import DetectionReader
from spatial_ref.perception.settings import TrackerSettings
from spatial_ref.resources import CONFIG_DIR
from spatial_ref.ros.demo_command import ending_cleanly
from spatial_ref.ros.detector import detections_message
from spatial_ref.ros.messages import scene_from_message, scene_to_message
from spatial_ref.ros.processes import PATIENCE, QUIET, System, private_system
from spatial_ref.ros.qos import LATCHED
from spatial_ref.scene.files import load_scene
from spatial_ref.scene.limits import MAX_OBJECTS
from spatial_ref.scene.model import Scene


def describe_over_ros(system: System, scene: Scene) -> list[msg.Expression]:
    """Start the nodes, publish a scene, and return the expressions made with the language model."""
    system.start("scene_node", *QUIET, max_detections=MAX_OBJECTS, silence_time=PATIENCE)
    system.start("language_node", *QUIET)
    scenes = system.listen(msg.Scene, "scene", LATCHED)
    answers = system.listen(msg.ExpressionArray, "expressions", LATCHED)
    detections, objects = _as_published(scene)
    detector = system.publisher(Detection3DArray, "detections")
    knowledge = system.publisher(msg.Scene, "objects")

    def publish() -> None:  # again and again, since the nodes subscribe with best effort
        detector.publish(detections)
        knowledge.publish(objects)

    def is_whole() -> bool:
        return bool(scenes) and _outline(scene_from_message(scenes[-1])) == _outline(scene)

    system.wait_for(is_whole, "the whole scene", publish)
    system.start("reference_node", *QUIET)  # only now, so that its first answer is its last
    system.wait_for(
        lambda: answers and answers[-1].used_language_model, "the language model's expressions"
    )
    by_id = {each.id: each for each in answers[-1].expressions}
    return [by_id[each.id] for each in scene.objects]


def _outline(scene: Scene) -> object:
    """What shows that the messages of both topics have arrived."""
    objects = {
        each.id: (each.box is None, each.remembered, each.color, dict(each.attributes))
        for each in scene.objects
    }
    present = {each.id for each in scene.objects if not each.remembered}
    relations = {fact for fact in scene.relations if members(fact) <= present}
    return objects, relations, scene.person is None, scene.robot is None


def _as_published(scene: Scene) -> tuple[Detection3DArray, msg.Scene]:
    """Split a scene: boxes are detections, and what vision_msgs cannot carry goes on `objects`."""
    detections = detections_message((e for e in scene.objects if not e.remembered), Header())
    # A few boxes, such as one of no size at the origin, would pass for a detector's mistake.
    readings = DetectionReader(TrackerSettings(), Problems()).read(detections, {})
    detected = {detection.id for _, detection in readings}
    detections.detections = [each for each in detections.detections if each.id in detected]
    rest = [replace(each, box=None) if each.id in detected else each for each in scene.objects]
    return detections, scene_to_message(replace(scene, objects=tuple(rest)), Header())


@click.command()
@click.argument("scene", type=Path, default=CONFIG_DIR / "scenes" / "kitchen.yaml")
def main(scene: Path) -> None:
    """Print an expression for each object of SCENE, as the ROS nodes give it."""
    with ending_cleanly():
        content = load_scene(scene)
        with private_system() as system:
            expressions = describe_over_ros(system, content)
    for expression in expressions:
        click.echo(f"{expression.id}: {expression.text}")
    summary = f"{len(expressions)} expressions over ROS, with language_node's scores."
    click.echo(summary, err=True)


if __name__ == "__main__":
    main()
