"""How long each everyday command takes as a whole process, with its start-up."""

import json
import random
import tempfile
from collections.abc import Iterator
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from spatial_ref.evaluation.benchmark.rooms import building, furnished_room
from spatial_ref.evaluation.benchmark.timing import Row, median_milliseconds, python_output
from spatial_ref.evaluation.experiments.depth.dining import ROOM, around
from spatial_ref.evaluation.experiments.depth.rendering import render
from spatial_ref.evaluation.experiments.tracking import Noise
from spatial_ref.perception.depth.recorded import save_frame
from spatial_ref.scene.model import Scene

_INTERFACE = "command line"
_BAG_SECONDS = 10
_VIEWS = 10
_TALK = "bring me the mug\nnever mind\nwhat is on the table?\n"

_Call = tuple[str, str, list[object]]  # a command, its input in words, and its arguments


def run(seed: int) -> Iterator[Row]:
    """Run each command on a small and a large input, beside a process that only imports NumPy."""
    least = median_milliseconds(lambda: python_output("-c", "import numpy"))
    with tempfile.TemporaryDirectory() as folder:
        for command, given, arguments in _calls(Path(folder), seed):
            spent = _milliseconds(command, *arguments)
            yield Row(command, _INTERFACE, given, spent, "ms", "Python importing NumPy", least)
        for count in (10, 100) if find_spec("rosbags") else ():
            yield _replay(Path(folder, f"bag_{count}"), furnished_room(count, seed))


def _calls(folder: Path, seed: int) -> Iterator[_Call]:
    yield "--help", "", []
    yield "prepositions", "1 pair", ["WineGlass", "dining table"]
    can_draw, path = find_spec("matplotlib"), folder / "scene.json"
    for scene in furnished_room(25, seed), furnished_room(100, seed), building(seed):
        path.write_text(json.dumps(scene.to_dict()))
        given, last = f"{len(scene.objects)} objects", scene.objects[-1]
        yield "describe", given, [path]
        yield "locate", given, [path, last.id]
        yield "resolve", given, [path, f"the {last.type} on the table"]
        yield "chat", f"{given}, three turns", [path]
        if can_draw:
            yield "show", given, [path, last.id, "-o", folder / "scene.png"]
    if can_draw:
        views: list[object] = []
        for number in range(_VIEWS):
            save_frame(render(ROOM, around(number / _VIEWS)), view := folder / f"view_{number}")
            views.append(view)
        yield "look", "1 view", views[:1]
        yield "look", f"{_VIEWS} views", views


def _replay(bag: Path, room: Scene) -> Row:
    from spatial_ref.evaluation.benchmark.bags import write_bag

    noise, rng = Noise(), random.Random(0)
    frames = [noise.detect(room.objects, rng) for _ in range(round(_BAG_SECONDS * noise.rate))]
    write_bag(bag, frames, noise.rate)
    given = f"{len(room.objects)} objects at {noise.rate:g} Hz"
    spent = _milliseconds("replay", bag)
    return Row("replay", _INTERFACE, given, spent, "ms", "the bag's length", _BAG_SECONDS * 1e3)


def _milliseconds(*arguments: object) -> float:
    call = partial(python_output, "-m", "spatial_ref", *arguments, typed=_TALK)
    return median_milliseconds(call, repeats=3)
