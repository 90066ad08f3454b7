"""How long scenes take to read, to grade for relations, and to draw."""

import json
import tempfile
from collections.abc import Iterator
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import yaml

from spatial_ref.evaluation.benchmark.rooms import furnished_room, side_by_side
from spatial_ref.evaluation.benchmark.timing import Row, command_row, median_milliseconds
from spatial_ref.language.filter import sayable
from spatial_ref.language.ranking import load_scorer
from spatial_ref.relations.layout import Layout
from spatial_ref.scene.files import load_scene
from spatial_ref.scene.model import Scene
from spatial_ref.situation import Situation


def run() -> Iterator[Row]:
    """Read a room and a building in each form, grade their relations, and draw them."""
    rooms = [furnished_room(45, seed) for seed in range(20)]
    room, building = furnished_room(100), side_by_side(rooms)
    small, large = "a room of 100 objects", f"20 rooms, {len(building.objects)} objects"
    feature, two = "grade and filter all relations", _grading(side_by_side(rooms[:2]))
    yield Row(feature, "Python", small, _grading(room))
    yield Row(feature, "Python", large, _grading(building), "ms", "2 rooms", two)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for scene, given in ((building, large), (room, small)):
            yield from _reading(scene, folder, given)
        if find_spec("matplotlib"):
            picture, target = folder / "scene.png", room.objects[-1].id
            yield command_row("show", small, "show", folder / "scene.json", target, "-o", picture)
            yield Row("draw a scene", "Python", small, _drawing(room, picture))
            yield Row("draw a scene", "Python", large, _drawing(building, picture))


def _grading(scene: Scene) -> float:
    scorer = load_scorer()
    return median_milliseconds(lambda: sayable(Layout(scene), scorer))


def _reading(scene: Scene, folder: Path, given: str) -> Iterator[Row]:
    document, as_json, as_yaml = scene.to_dict(), folder / "scene.json", folder / "scene.yaml"
    as_json.write_text(json.dumps(document))
    as_yaml.write_text(yaml.dump(document, Dumper=yaml.CSafeDumper, default_flow_style=None))
    from_mapping = median_milliseconds(partial(Scene.from_dict, document))
    from_json, from_yaml = (median_milliseconds(partial(load_scene, p)) for p in (as_json, as_yaml))
    unchecked = median_milliseconds(lambda: yaml.load(as_yaml.read_bytes(), yaml.CSafeLoader))
    yield Row("read a mapping", "Python", given, from_mapping)
    yield Row("read a JSON scene", "Python", given, from_json)
    baseline = "PyYAML's C loader, without any checks"
    yield Row("read a YAML scene", "Python", given, from_yaml, "ms", baseline, unchecked)


def _drawing(scene: Scene, picture: Path) -> float:
    from spatial_ref.drawing.figure import save_drawing

    situation = Situation(scene)
    description = situation.describe(scene.objects[0].id)
    return median_milliseconds(partial(save_drawing, situation, picture, description), repeats=3)
