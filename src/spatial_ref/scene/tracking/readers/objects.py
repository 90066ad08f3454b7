"""spatial_ref_msgs/Scene and its parts."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from spatial_ref.errors import SpatialRefError
from spatial_ref.lexicon.colors import color_word
from spatial_ref.scene.fields import key_word, shown, tidy_text
from spatial_ref.scene.model import Fact, Scene, SceneObject, Viewpoint, box_fault
from spatial_ref.scene.tracking.detection import Detection
from spatial_ref.scene.tracking.inbox import Batch
from spatial_ref.scene.tracking.known import members
from spatial_ref.scene.tracking.poses import read_box, read_stamp, read_vector
from spatial_ref.scene.tracking.problems import Problem, Problems
from spatial_ref.scene.tracking.settings import TrackerSettings


def read_object(message: Any) -> SceneObject:
    """Read a SceneObject, with its colour and attributes spelt as a scene file's would be."""
    attributes = {
        name: value
        for each in message.attributes
        if (name := key_word(tidy_text(each.name))) not in ("", "type")
        and (value := tidy_text(each.value).lower())
    }
    color_attribute = attributes.pop("color", "")
    return SceneObject(
        tidy_text(message.id),
        tidy_text(message.type),
        None if message.symbolic else read_box(message.pose, message.size),
        color_word(tidy_text(message.color) or color_attribute) or None,
        attributes,
        message.remembered,
    )


def read_fact(message: Any) -> Fact:
    """Read a Fact."""
    values = [tidy_text(value) for value in message.values]
    value = (values[0], values[1]) if len(values) == 2 else ", ".join(values)
    return tidy_text(message.id), message.name, value


def read_viewpoint(messages: Any) -> Viewpoint | None:
    """Read a list of at most one Viewpoint."""
    for message in messages:
        return Viewpoint(read_vector(message.position), message.yaw if message.has_yaw else None)
    return None


def read_batch(message: Any, settings: TrackerSettings, problems: Problems) -> Batch:
    """Read whatever is sound in a Scene, and note what is not."""
    detections, known = [], []
    for each in map(read_object, message.objects):
        label = each.type or settings.default_label
        if each.box and (fault := box_fault(each.box)):
            problems.note(Problem.BAD_VALUE, f"{shown(each.id or label)}: {fault}")
        elif each.box and not each.remembered:
            detections.append(Detection(label, each.box, each.id, 1, each.color, each.attributes))
        elif each.id:
            known.append(replace(each, type=label))
        else:
            problems.note(Problem.BAD_VALUE, f"{shown(label)} is not in view and has no id")
    frame = message.header.frame_id
    views = {who: read_viewpoint(getattr(message, who)) for who in ("person", "robot")}
    return Batch(
        read_stamp(message.header),
        frame,
        {frame: detections},
        tuple(known),
        tuple(_sound_relations(message.relations, problems)),
        {who: view for who, view in views.items() if view},
    )


def _sound_relations(messages: Any, problems: Problems) -> Iterator[Fact]:
    for fact in map(read_fact, messages):
        try:  # a scene checks its relations
            Scene(tuple(SceneObject(name, "") for name in members(fact)), (fact,))
        except SpatialRefError as error:
            problems.note(Problem.BAD_VALUE, str(error))
        else:
            yield fact
