"""What adapting to a speaker adds to a description, and what their profiles cost to keep."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from spatial_ref.evaluation.benchmark.rooms import furnished_room
from spatial_ref.evaluation.benchmark.timing import (
    Row,
    milliseconds_each,
    stored_rows,
    timed,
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


def run(seed: int) -> Iterator[Row]:
    """Yield the rows. Each time of a description is the mean over a scene's objects."""
    kitchen = Situation(load_scene(_KITCHEN))
    for scene in furnished_room(30, seed), furnished_room(200, seed):
        for speaker in _HEARD:
            yield _describing(kitchen, scene, speaker)
    yield from _keeping(kitchen)


def _describing(kitchen: Situation, scene: Scene, speaker: str) -> Row:
    kitchen.profiles = profiles = SpeakerProfiles()

    def each(name: str | None) -> float:
        situation = Situation(scene, profiles=profiles)
        describe = partial(situation.describe, speaker=name)
        return float(np.mean(milliseconds_each(describe, situation.domain.ids)))

    times = []
    for _ in range(_REPEATS):
        for text in _HEARD[speaker]:
            kitchen.resolve(text, speaker)
        times.append((each(speaker), each(None)))
    heard, plain = np.median(times, axis=0).tolist()
    feature = f"describe to a {speaker} speaker, mean"
    size = f"a new scene of {len(scene.objects)} objects"
    return Row(feature, "Python", size, heard, "ms", "with no speaker", plain)


def _keeping(kitchen: Situation) -> Iterator[Row]:
    profiles, domain = SpeakerProfiles(), kitchen.domain
    said = [("target", "type"), ("target", "color")]
    times = [
        timed(partial(profiles.observe, f"speaker {number}", domain, target, said))[1]
        for number in range(MAX_SPEAKERS)
        for target in range(len(domain.ids))
    ]
    size, first = f"{MAX_SPEAKERS} speakers", float(np.median(times[: len(domain.ids)]))
    usual = float(np.median(times))
    yield Row("count a heard description", "Python", size, usual, "ms", "one speaker", first)
    yield from stored_rows("the profiles", size, profiles.save, SpeakerProfiles.load)
