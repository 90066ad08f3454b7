"""How long describing and locating take, from one object to twenty rooms."""

import json
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np

from spatial_ref.evaluation.benchmark.rooms import furnished_room, side_by_side, symbolic_scene
from spatial_ref.evaluation.benchmark.textbook import Textbook
from spatial_ref.evaluation.benchmark.timing import (
    Row,
    command_row,
    median_milliseconds,
    milliseconds_each,
    python_output,
)
from spatial_ref.scene.model import Scene
from spatial_ref.situation import Situation

COSTS = {"type": 0.0, "color": 0.0, "size": 1.0, "relation": 1.0}
_SEEDS = range(101, 111)
_PEAK_MEMORY = """
import re, sys, spatial_ref
spatial_ref.Situation(spatial_ref.load_scene(sys.argv[1])).describe_all()
print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
"""


def run() -> Iterator[Row]:
    """Describe symbolic scenes and generated rooms, in Python and as a command."""
    yield from (_symbolic(count) for count in (20, 200))
    for count in (25, 100):
        rooms = [furnished_room(count, seed) for seed in _SEEDS]
        yield from rows_for(rooms, f"rooms of {count} objects")
    rooms = [furnished_room(45, seed) for seed in range(201, 221)]
    building = side_by_side(rooms)
    pairs = [side_by_side(rooms[start : start + 2]) for start in range(0, len(rooms), 2)]
    two = float(np.mean([_whole(pair) for pair in pairs]))
    given = f"20 rooms, {len(building.objects)} objects"
    yield Row("boxes to all descriptions", "Python", given, _whole(building), "ms", "2 rooms", two)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "scene.json")
        for scene in (furnished_room(25, _SEEDS[0]), furnished_room(100, _SEEDS[0]), building):
            path.write_text(json.dumps(scene.to_dict()))
            size = f"{len(scene.objects)} objects"
            yield command_row("describe", size, "describe", path)
            yield command_row("locate", size, "locate", path, scene.objects[9].id)
        peak = int(python_output("-c", _PEAK_MEMORY, path)) / 1024
        yield Row("peak memory of describing", "Python", given, peak, "MB")


def rows_for(rooms: list[Scene], given: str) -> Iterator[Row]:
    """Time each description on its first call, with whatever part of the graph it has to build."""
    whole = [_whole(room) for room in rooms]
    yield Row("boxes to all descriptions, median", "Python", given, float(np.median(whole)))
    yield Row("boxes to all descriptions, slowest", "Python", given, max(whole))
    for feature, method in (("describe", Situation.describe), ("locate", Situation.locate)):
        times = []
        for room in rooms:
            situation = Situation(room)
            times += milliseconds_each(partial(method, situation), situation.domain.ids)
        yield Row(f"{feature}, median", "Python", given, float(np.median(times)))
        yield Row(f"{feature}, 99th percentile", "Python", given, float(np.percentile(times, 99)))


def _whole(scene: Scene) -> float:
    return median_milliseconds(lambda: Situation(scene).describe_all(), 3)


def _symbolic(count: int) -> Row:
    scene = symbolic_scene(count, _SEEDS[0])
    situation, textbook = Situation(scene), Textbook(scene, COSTS, max_length=4)
    ids = situation.domain.ids
    ours = np.mean(milliseconds_each(partial(situation.describe, costs=COSTS, max_length=4), ids))
    theirs = np.mean(milliseconds_each(textbook.describe, ids))
    given, baseline = f"{count} symbolic objects, 4 facts", "a pruned search on networkx's matcher"
    return Row("describe, mean", "Python", given, float(ours), "ms", baseline, float(theirs))
