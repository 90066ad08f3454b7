"""Whether the robot understands its own words, and how well its questions find an object."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from spatial_ref.dialogue.conversation import Dialogue
from spatial_ref.evaluation.experiments.understanding import Situate
from spatial_ref.lexicon.nouns import noun
from spatial_ref.relations.kinds import kind
from spatial_ref.scene.files import load_scene
from spatial_ref.scene.model import Scene, Viewpoint
from spatial_ref.situation import Situation

SCENE_FOLDERS = (
    "ai2thor/scenes",
    "virtualhome/scenes",
    "rochester-rooms/scenes",
    "leeds-prepositions/scenes",
    "cmu-tabletop/scenes",
    "gre3d3/boxes",
    "gre3d7/boxes",
    "gre3d3/symbolic",
    "gre3d7/symbolic",
)
_MOST_QUESTIONS = 8


@dataclass
class Conversations:
    """Counts over the objects of a set of scenes."""

    name: str
    descriptions: int = 0  # that are distinguishing
    first_right: int = 0  # said back, their own object is the likeliest
    settled: int = 0  # on their own object
    settled_elsewhere: int = 0
    agreed: int = 0  # "is it <description>?" gets a yes
    changed_by_please: int = 0
    objects: int = 0  # floors aside
    reached: int = 0  # from "the <type>", answering truthfully
    asked_about: int = 0
    questions: int = 0


def with_robot_opposite(scene: Scene) -> Scene:
    """Stand the robot across the objects' middle from the person, facing them."""
    boxes = [item.box for item in scene.objects if item.box]
    if not (scene.person and boxes):
        return scene
    x, y, _ = scene.person.position
    middle_x, middle_y = (sum(box.position[axis] for box in boxes) / len(boxes) for axis in (0, 1))
    yaw = math.atan2(y - middle_y, x - middle_x)
    return replace(scene, robot=Viewpoint((2 * middle_x - x, 2 * middle_y - y, 1.2), yaw))


def truthful_exchange(situation: Situation, target: str) -> tuple[str | None, int]:
    """Ask for "the <type>" and answer truthfully. Return the referent and the questions asked."""
    dialogue = Dialogue(situation)
    label = situation.scene.objects[situation.domain.index[target]].type
    reply, questions = dialogue.hear(f"the {noun(label).name}"), 0
    while reply.options and questions < _MOST_QUESTIONS:
        fitting = (option for option, ids in reply.options.items() if target in ids)
        reply, questions = dialogue.hear(next(fitting, "none of those")), questions + 1
    return reply.referent, questions


def agrees(situation: Situation, name: str, description: str) -> bool:
    """Tell whether the robot says yes to a description of an object that is being talked about."""
    dialogue = Dialogue(situation)
    dialogue.turn_to(name)
    return dialogue.hear(f"is it {description}?").text.startswith("Yes.")


def conversations(
    name: str, scenes: Iterable[Scene], situate: Situate = Situation
) -> Conversations:
    """Say every description back to the robot, and ask it for every object by its type alone."""
    counts = Conversations(name)
    for situation in map(situate, scenes):
        for item, said in zip(situation.scene.objects, situation.describe_all(), strict=True):
            if said.distinguishing:
                found = situation.resolve(said.text)
                is_right, is_settled = found.candidates[:1] == (item.id,), found.status == "unique"
                counts.descriptions += 1
                counts.first_right += is_right
                counts.settled += is_settled and is_right
                counts.settled_elsewhere += is_settled and not is_right
                counts.agreed += agrees(situation, item.id, said.text)
                counts.changed_by_please += situation.resolve(f"{said.text}, please") != found
            if not kind(item.type).floor:
                referent, questions = truthful_exchange(situation, item.id)
                counts.objects += 1
                counts.reached += referent == item.id
                counts.asked_about += questions > 0
                counts.questions += questions
    return counts


def conversation_results(data: Path, situate: Situate = Situation) -> Iterator[Conversations]:
    """Yield the figures of the scenes in a data folder, as they are and with a robot opposite."""
    for name in SCENE_FOLDERS:
        files = sorted(x for x in (data / name).glob("*") if x.suffix in (".json", ".yaml"))
        if scenes := list(map(load_scene, files)):
            yield conversations(title := name.removesuffix("/scenes"), scenes, situate)
            if scenes[0].person and not scenes[0].robot:
                yield conversations(
                    f"{title}, robot opposite", map(with_robot_opposite, scenes), situate
                )
