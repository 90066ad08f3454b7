"""How long scenes take to read, to grade for relations, and to draw."""

import json
import tempfile
from collections.abc import Iterator
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import yaml

from spatial_ref.evaluation.benchmark.rooms import building, furnished_room
from spatial_ref.evaluation.benchmark.timing import Row, beside, median_milliseconds
from spatial_ref.language.filter import sayable
from spatial_ref.language.ranking import load_scorer
from spatial_ref.relations.layout import Layout
from spatial_ref.scene.files import load_scene
from spatial_ref.scene.model import Scene
from spatial_ref.situation import Situation


def run(seed: int) -> Iterator[Row]:
    """Read a room and a building in each form, grade their relations, and draw them."""
    scenes = building(seed), furnished_room(100, seed)
    names = f"20 rooms, {len(scenes[0].objects)} objects", "a room of 100 objects"
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for scene, given in zip(scenes, names, strict=True):
            yield from _reading(scene, folder, given)
        large, small = map(partial(_using, folder), scenes, names)
        yield from beside(large, small)


def _using(folder: Path, scene: Scene, given: str) -> Iterator[Row]:
    scorer = load_scorer()
    grading = median_milliseconds(lambda: sayable(Layout(scene), scorer))
    yield Row("grade and filter all relations", "Python", given, grading)
    if find_spec("matplotlib"):
        yield Row("draw a scene", "Python", given, _drawing(scene, folder / "scene.png"))


def _reading(scene: Scene, folder: Path, given: str) -> Iterator[Row]:
    document, as_json, as_yaml = scene.to_dict(), folder / "scene.json", folder / "scene.yaml"
    as_json.write_text(json.dumps(document))
    as_yaml.write_text(yaml.dump(document, Dumper=yaml.CSafeDumper, default_flow_style=None))
    from_json, from_yaml = (median_milliseconds(partial(load_scene, p)) for p in (as_json, as_yaml))
    unchecked = median_milliseconds(lambda: yaml.load(as_yaml.read_bytes(), yaml.CSafeLoader))
    parsed = median_milliseconds(lambda: json.loads(as_json.read_bytes()))
    yield Row("read a JSON scene", "Python", given, from_json, "ms", "parsing its JSON", parsed)
    baseline = "PyYAML's C loader, without any checks"
    yield Row("read a YAML scene", "Python", given, from_yaml, "ms", baseline, unchecked)


def _drawing(scene: Scene, picture: Path) -> float:
    from spatial_ref.drawing.figure import save_drawing

    situation = Situation(scene)
    description = situation.describe(scene.objects[0].id)
    return median_milliseconds(partial(save_drawing, situation, picture, description), repeats=3)
