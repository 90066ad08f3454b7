"""Scoring what a World makes of frames: one at a time, or all as views of one room."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.optimize import linear_sum_assignment

from spatial_ref.errors import SpatialRefError
from spatial_ref.evaluation.experiments.depth.truth import iou, plainly_lifted, true_box
from spatial_ref.perception.depth.recorded import Frame
from spatial_ref.perception.depth.shapes import shape_of
from spatial_ref.perception.depth.sighting import FLOOR, SURFACE
from spatial_ref.scene.model import Box, Scene, SceneObject
from spatial_ref.situation import Situation
from spatial_ref.world.world import World

Method = Callable[[World, Frame, float], None]

METHODS: dict[str, Method] = {
    "boxes": lambda w, f, time: w.see(f.detections(), time, f.camera, f.depth, f.image),
    "masks": lambda w, f, time: w.see(f.detections(masks=True), time, f.camera, f.depth, f.image),
    "baseline": lambda w, f, time: w.see(plainly_lifted(f), time, f.camera, f.depth, f.image),
}


@dataclass(frozen=True)
class FrameScores:
    """Over the things that have a true box. One that gets no box counts as wholly wrong."""

    things: int
    median_centre_error: float  # metres
    mean_iou: float
    on_table: int  # things that are
    on_table_said: int  # of those: `locate` says so
    in_another_said: int  # the robot would say "in"


@dataclass(frozen=True)
class RoomScores:
    """The scene after the last view, against everything that some view shows."""

    things: int
    found: int
    doubles: int  # further boxes that overlap a thing of their kind
    invented: int  # any other boxes, apart from the floor and surfaces without a name
    tables: int
    furniture_iou: float  # means, over all true things
    others_iou: float
    colored: int  # true things of one colour
    colors_right: int
    colors_wrong: int


def score_frames(frames: Iterable[Frame], method: Method) -> FrameScores:
    """Show each frame to a new World."""
    errors, overlaps, on_table, inside = [], [], [], 0
    for frame in frames:
        objects = [{**each, "id": f"thing_{at}"} for at, each in enumerate(frame.objects)]
        world = World()
        method(world, Frame(**{**vars(frame), "objects": objects}), 0.0)
        scene = world.scene(0.0)
        situation, boxes = Situation(scene), {each.id: each.box for each in scene.objects}
        tables = [each.id for each in scene.objects if shape_of(each.type).top]
        for entry in (each for each in objects if "box3d" in each):
            name, truth = entry["id"], true_box(entry)
            box = boxes.get(name)
            errors.append(math.dist(box.position, truth.position) if box else math.inf)
            overlaps.append(iou(box, truth) if box else 0.0)
            others = [other for other in boxes if other != name] if box else []
            inside += any("in" in situation.prepositions(name, other) for other in others)
            if entry.get("on") in (each["label"] for each in objects):
                facts = situation.locate(name).facts if box else ()
                on_table.append(any((name, "on", table) in facts for table in tables))
    if not errors:
        raise SpatialRefError("no object of those frames has a box3d")
    median, mean = float(np.median(errors)), float(np.mean(overlaps))
    return FrameScores(len(errors), median, mean, len(on_table), sum(on_table), inside)


def watch(frames: Iterable[Frame], method: Method, interval: float = 1.0) -> Scene:
    """Show frames to one World, and return its scene."""
    world, time = World(), 0.0
    for frame in frames:
        method(world, frame, time := time + interval)
    return world.scene(time)


def score_room(scene: Scene, frames: Sequence[Frame]) -> RoomScores:
    """Compare a scene with the truth of its frames, in which a thing keeps its `name`."""
    entries = {e["name"]: e for f in frames for e in f.objects if "name" in e and "box3d" in e}
    if not entries:
        raise SpatialRefError("no object of those frames has a name and a box3d")
    truths = list(entries.values())
    seen = [each for each in scene.objects if each.type not in (FLOOR, SURFACE)]
    table = np.array([[_overlap(each, true_box(e)) for each in seen] for e in truths])
    rows, columns = linear_sum_assignment(table, maximize=True)
    found = {row: column for row, column in zip(rows, columns, strict=True) if table[row, column]}
    rest = [column for column in range(len(seen)) if column not in found.values()]
    doubles = sum(
        any(table[row, at] and entry["label"] == seen[at].type for row, entry in enumerate(truths))
        for at in rest
    )
    overlaps = np.array(
        [table[row, found[row]] if row in found else 0 for row in range(len(table))]
    )
    is_furniture = np.array([shape_of(entry["label"]).standing for entry in truths])
    colors = [
        (entry["color"], seen[found[row]].color if row in found else None)
        for row, entry in enumerate(truths)
        if entry.get("color")
    ]
    return RoomScores(
        things=len(truths),
        found=len(found),
        doubles=doubles,
        invented=len(rest) - doubles,
        tables=sum(each.type.endswith("table") for each in seen),
        furniture_iou=float(overlaps[is_furniture].sum() / max(1, is_furniture.sum())),
        others_iou=float(overlaps[~is_furniture].sum() / max(1, (~is_furniture).sum())),
        colored=len(colors),
        colors_right=sum(true == said for true, said in colors),
        colors_wrong=sum(said not in (None, true) for true, said in colors),
    )


def _overlap(item: SceneObject, truth: Box) -> float:
    return iou(item.box, truth) if item.box else 0.0
