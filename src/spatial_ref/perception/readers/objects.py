"""spatial_ref_msgs/Scene and its parts."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from spatial_ref.errors import SpatialRefError
from spatial_ref.lexicon.colors import color_word
from spatial_ref.perception.detection import Detection
from spatial_ref.perception.inbox import Batch
from spatial_ref.perception.known import members
from spatial_ref.perception.poses import read_box, read_stamp, read_vector
from spatial_ref.perception.problems import Problem, Problems
from spatial_ref.perception.readers.notes import Notes, read_notes, take_notes, take_size_error
from spatial_ref.perception.settings import TrackerSettings
from spatial_ref.scene.fields import key_word, shown, tidy_text
from spatial_ref.scene.model import Fact, Scene, SceneObject, Viewpoint, box_fault


def read_object(message: Any) -> SceneObject:
    """Read a SceneObject."""
    attributes = {attribute.name: attribute.value for attribute in message.attributes}
    notes, error = take_notes(attributes), take_size_error(attributes)
    return SceneObject(
        message.id,
        message.type,
        None
        if message.symbolic
        else replace(read_box(message.pose, message.size), size_error=error),
        message.color or None,
        attributes,
        message.remembered,
        *notes,
    )


def read_fact(message: Any) -> Fact:
    """Read a Fact."""
    values = message.values
    value = (values[0], values[1]) if len(values) == 2 else ", ".join(values)
    return message.id, message.name, value


def read_relations(messages: Any) -> Iterator[Fact]:
    """Read those of a Scene's `relations` that are not notes."""
    return (read_fact(message) for message in messages if message.id)


def read_viewpoint(messages: Any) -> Viewpoint | None:
    """Read a list of at most one Viewpoint."""
    for message in messages:
        return Viewpoint(read_vector(message.position), message.yaw if message.has_yaw else None)
    return None


def read_batch(message: Any, settings: TrackerSettings, problems: Problems) -> Batch:
    """Read whatever is sound in a Scene, and note what is not."""
    detections, known = [], []
    for each in _sound_objects(message.objects, problems):
        label = each.type or settings.default_label
        if each.box and (fault := box_fault(each.box)):
            problems.note(Problem.BAD_VALUE, f"{shown(each.id or label)}: {fault}")
        elif each.box and not each.remembered:
            detections.append(
                Detection(label, each.box, each.id, 1, each.color, each.attributes, stated=True)
            )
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
        _sound_notes(message.relations, problems),
    )


def _sound_objects(messages: Any, problems: Problems) -> Iterator[SceneObject]:
    for message in messages:
        try:
            yield _tidy_object(read_object(message))
        except SpatialRefError as error:
            problems.note(Problem.BAD_VALUE, f"{shown(message.id)}: {error}")


def _sound_notes(facts: Any, problems: Problems) -> Notes:
    try:
        notes = read_notes(facts)
        Scene(rooms=notes.rooms, pointing=notes.pointing)  # a scene checks them
    except SpatialRefError as error:
        problems.note(Problem.BAD_VALUE, str(error))
        return Notes()
    return notes


def _tidy_object(item: SceneObject) -> SceneObject:
    """Spell an object's texts as those from a scene file are."""
    attributes = {
        name: value
        for key, text in item.attributes.items()
        if (name := key_word(tidy_text(key))) not in ("", "type")
        and (value := tidy_text(text).lower())
    }
    color_attribute = attributes.pop("color", "")
    color = color_word(tidy_text(item.color or color_attribute)) or None
    return SceneObject(
        tidy_text(item.id),
        tidy_text(item.type),
        item.box,
        color,
        attributes,
        item.remembered,
        item.last_seen,
    )


def _tidy_fact(fact: Fact) -> Fact:
    target, name, to = fact
    landmarks = tidy_text(to) if isinstance(to, str) else (tidy_text(to[0]), tidy_text(to[1]))
    return tidy_text(target), name, landmarks


def _sound_relations(messages: Any, problems: Problems) -> Iterator[Fact]:
    for fact in map(_tidy_fact, read_relations(messages)):
        try:  # a scene checks its relations
            Scene(tuple(SceneObject(name, "") for name in members(fact)), (fact,))
        except SpatialRefError as error:
            problems.note(Problem.BAD_VALUE, str(error))
        else:
            yield fact
