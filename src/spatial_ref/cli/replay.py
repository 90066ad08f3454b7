"""spatial-ref replay"""

from dataclasses import asdict
from pathlib import Path

import click

from spatial_ref.cli.options import model_option
from spatial_ref.cli.output import echo_json, json_option
from spatial_ref.errors import SpatialRefError
from spatial_ref.language.ranking import load_scorer
from spatial_ref.perception.bags.bag import open_bag
from spatial_ref.perception.bags.parameters import tracker_parameters
from spatial_ref.perception.bags.topics import Selection, detector_topics
from spatial_ref.perception.bags.trees import keep_one_robot, root_frame
from spatial_ref.perception.settings import TrackerSettings
from spatial_ref.scene.files import load_scene
from spatial_ref.situation import Situation
from spatial_ref.world.replay import Replay


@click.command()
@click.argument("bag", type=click.Path(exists=True, path_type=Path))
@click.option("--detector", help="A detector's preset, or a parameter file of scene_node.")
@click.option("--topic", "topics", multiple=True, help="Use only this detector; may be repeated.")
@click.option("--image", default="", help="An image topic to name colours from.")
@click.option("--depth", default="", help="The aligned depth image that lifts 2D detections.")
@click.option("--camera-info", default="", help="The detector's camera, if the bag has several.")
@click.option("--fixed-frame", help="By default, the root of the detections' TF tree.")
@click.option("--tf", default="", help="The robot's TF topic, if the bag has several robots.")
@click.option("--person-frame", default="", help="The TF frame of the person's head.")
@click.option("--robot-frame", default="", help="The TF frame of the robot's head.")
@click.option("--furniture", type=Path, help="A scene file of things that no detector reports.")
@model_option
@json_option
def command(
    bag: Path,
    detector: str | None,
    topics: tuple[str, ...],
    image: str,
    depth: str,
    camera_info: str,
    fixed_frame: str | None,
    tf: str,
    person_frame: str,
    robot_frame: str,
    furniture: Path | None,
    model: Path | None,
    as_json: bool,
) -> None:
    """Track the detections recorded in BAG, and print each expression as it changes."""
    parameters = tracker_parameters(detector) if detector else {}
    scorer = load_scorer(model)
    moments: list[object] = []
    last: dict[str, str] = {}
    found_any = False
    with open_bag(bag) as recording:
        keep_one_robot(recording, detector_topics(recording, topics), tf)
        frame = fixed_frame or parameters.get("fixed_frame")
        if frame := frame or root_frame(recording, detector_topics(recording, topics)):
            parameters["fixed_frame"] = frame
        replay = Replay(
            recording,
            Selection(topics, image, person_frame, robot_frame, camera_info, depth),
            TrackerSettings(**parameters),
            load_scene(furniture) if furniture else None,
        )
        for time, scene in replay.scenes():
            descriptions = Situation(scene, scorer=scorer).describe_all()
            remembered = [each.id for each in scene.objects if each.remembered]
            texts = {each.id: each.text for each in descriptions}
            texts.update((name, f"{texts[name]} (out of view)") for name in remembered)
            if texts != last and as_json:
                expressions = [asdict(each) for each in descriptions]
                moment = {"time": round(time, 3), "expressions": expressions}
                moments.append({**moment, "remembered": remembered})
            elif texts != last:
                _echo_changes(time, last, texts)
            last, found_any = texts, found_any or bool(texts)
    if not found_any:
        raise SpatialRefError(" ".join([f"{bag}: no objects.", *replay.warnings()]))
    for problem in replay.warnings():
        click.echo(f"Warning: {problem}", err=True)
    if as_json:
        echo_json(moments)


def _echo_changes(time: float, before: dict[str, str], after: dict[str, str]) -> None:
    click.echo(f"[{time:.1f} s]")
    for name, text in {**dict.fromkeys(before, "(forgotten)"), **after}.items():
        if text != before.get(name):
            click.echo(f"{name}: {text}")
