"""How long describing, locating and judging relations take, from one object to twenty rooms."""

import json
import random
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np

from spatial_ref.evaluation.benchmark.rooms import (
    bin_of_screws,
    building,
    furnished_room,
    symbolic_scene,
)
from spatial_ref.evaluation.benchmark.textbook import Textbook
from spatial_ref.evaluation.benchmark.timing import (
    Row,
    beside,
    median_milliseconds,
    milliseconds_each,
    python_output,
)
from spatial_ref.lexicon.prepositions import PREPOSITIONS
from spatial_ref.scene.model import Scene
from spatial_ref.situation import Situation

COSTS = {"type": 0.0, "color": 0.0, "size": 1.0, "relation": 1.0}
_ROOMS = 10  # of each size
_WHOLE = "boxes to all descriptions"
_PEAK_MEMORY = """
import re
print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
"""


def run(seed: int) -> Iterator[Row]:
    """Describe symbolic scenes, rooms, a building and a heap."""
    yield from (_symbolic(count, seed) for count in (20, 200))
    large, small = (
        rows_for(
            [furnished_room(count, seed + n) for n in range(_ROOMS)], f"rooms of {count} objects"
        )
        for count in (100, 25)
    )
    yield from beside(large, small)
    twenty = building(seed)
    two = float(np.mean([_whole(building(seed + start, 2)) for start in range(0, 20, 2)]))
    given = f"20 rooms, {len(twenty.objects)} objects"
    yield Row(_WHOLE, "Python", given, _whole(twenty), "ms", "2 rooms", two)
    many, few = (_whole(bin_of_screws(count, seed)) for count in (2000, 200))
    yield Row(_WHOLE, "Python", "2,000 screws in a bin", many, "ms", "200 screws", few)
    yield _memory(twenty, given)


def rows_for(rooms: list[Scene], given: str) -> Iterator[Row]:
    """Time each call the first time, with whatever part of the graph it has to build."""
    whole = [_whole(room) for room in rooms]
    yield Row(f"{_WHOLE}, median", "Python", given, float(np.median(whole)))
    yield Row(f"{_WHOLE}, slowest", "Python", given, max(whole))
    rng = random.Random(0)

    def pair(situation: Situation, name: str) -> tuple[str, str]:
        return name, rng.choice(situation.domain.ids)

    calls: dict[str, Callable[[Situation, str], object]] = {
        "describe": Situation.describe,
        "locate": Situation.locate,
        "describe_set of two": lambda s, name: s.describe_set(pair(s, name)),
        "holds": lambda s, name: s.holds(name, rng.choice(PREPOSITIONS), pair(s, name)[1]),
        "prepositions": lambda s, name: s.prepositions(*pair(s, name)),
    }
    for feature, call in calls.items():
        times = []
        for situation in map(Situation, rooms):
            times += milliseconds_each(partial(call, situation), situation.domain.ids)
        yield Row(f"{feature}, median", "Python", given, float(np.median(times)))
        yield Row(f"{feature}, 99th percentile", "Python", given, float(np.percentile(times, 99)))


def _memory(scene: Scene, given: str) -> Row:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "scene.json")
        path.write_text(json.dumps(scene.to_dict()))
        work = f"import spatial_ref as s; s.Situation(s.load_scene({str(path)!r})).describe_all()"
        ours, least = (
            int(python_output("-c", code + _PEAK_MEMORY)) / 1024 for code in (work, "import numpy")
        )
    return Row("peak memory", "Python", given, ours, "MB", "Python importing NumPy", least)


def _whole(scene: Scene) -> float:
    return median_milliseconds(lambda: Situation(scene).describe_all(), 3)


def _symbolic(count: int, seed: int) -> Row:
    scene = symbolic_scene(count, seed)
    situation, textbook = Situation(scene), Textbook(scene, COSTS, max_length=4)
    ids = situation.domain.ids
    ours = np.mean(milliseconds_each(partial(situation.describe, costs=COSTS, max_length=4), ids))
    theirs = np.mean(milliseconds_each(textbook.describe, ids))
    given, baseline = f"{count} symbolic objects, 4 facts", "a pruned search on networkx's matcher"
    return Row("describe, mean", "Python", given, float(ours), "ms", baseline, float(theirs))
