"""What adapting to a speaker adds to a description, and what their profiles cost to keep."""

import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from spatial_ref.evaluation.benchmark.rooms import furnished_room
from spatial_ref.evaluation.benchmark.timing import (
    Row,
    command_row,
    median_milliseconds,
    milliseconds_each,
)
from spatial_ref.generation.speakers.profiles import MAX_SPEAKERS, SpeakerProfiles
from spatial_ref.resources import CONFIG_DIR
from spatial_ref.scene.files import load_scene
from spatial_ref.scene.model import Scene
from spatial_ref.situation import Situation

_KITCHEN = CONFIG_DIR / "scenes" / "kitchen.yaml"
_REPEATS = 9
# What each speaker has said in the kitchen.
_HEARD = {
    "terse": ("the laptop", "the kettle", "the blue mug", "the mug on the counter", "the book"),
    "wordy": (
        "the silver laptop on the brown table",
        "the silver kettle on the beige counter",
        "the blue mug on the table",
        "the red mug on the beige counter",
        "the green book on the brown table",
    ),
}


def run() -> Iterator[Row]:
    """Yield the rows. Each time of a description is the mean over a scene's objects."""
    kitchen = Situation(load_scene(_KITCHEN))
    for scene in kitchen.scene, furnished_room(200):
        for speaker in _HEARD:
            yield from _describing(kitchen, scene, speaker)
    yield from _keeping(kitchen)
    detailed = ("describe", _KITCHEN, "--costs", "detailed")
    yield command_row("describe every object in the detailed style", "the kitchen", *detailed)


def _describing(kitchen: Situation, scene: Scene, speaker: str) -> Iterator[Row]:
    kitchen.profiles = profiles = SpeakerProfiles()

    def each(name: str | None) -> float:
        situation = Situation(scene, profiles=profiles)
        describe = partial(situation.describe, speaker=name)
        return float(np.mean(milliseconds_each(describe, situation.domain.ids)))

    times = []
    for _ in range(_REPEATS):
        for text in _HEARD[speaker]:
            kitchen.resolve(text, speaker)
        times.append((each(speaker), each(speaker), each(None)))
    heard, later, plain = np.median(times, axis=0).tolist()
    size = f"a new scene of {len(scene.objects)} objects"
    for when, value in ("just heard", heard), ("heard before", later):
        feature = f"describe to a {speaker} speaker, {when}"
        yield Row(feature, "Python", size, value, "ms", "with no speaker", plain)


def _keeping(kitchen: Situation) -> Iterator[Row]:
    profiles, domain = SpeakerProfiles(), kitchen.domain
    said = [("target", "type"), ("target", "color")]
    start = time.perf_counter()
    for number in range(MAX_SPEAKERS):
        for target in range(len(domain.ids)):
            profiles.observe(f"speaker {number}", domain, target, said)
    each = (time.perf_counter() - start) * 1e3 / MAX_SPEAKERS / len(domain.ids)
    size = f"{MAX_SPEAKERS} speakers"
    yield Row("count a heard description", "Python", size, each)
    with TemporaryDirectory() as folder:
        path = Path(folder) / "profiles.json"
        for feature, call in ("save", profiles.save), ("load", SpeakerProfiles.load):
            took = median_milliseconds(partial(call, path))
            yield Row(f"{feature} the profiles", "Python", size, took)
