"""Fixtures that tests of every part share."""

import os
from pathlib import Path

import pytest

from spatial_ref import Dialogue, Scene, Situation, load_scene
from spatial_ref.resources import CONFIG_DIR
from spatial_ref.threads import limit_threads

ROOT = Path(__file__).parents[1]

limit_threads()


def pytest_collection_modifyitems(items):
    """Start with the long files that wait for other processes, so that no run ends on one alone."""
    items.sort(key=lambda item: item.path.parent.name not in ("gazebo", "ros"))


@pytest.fixture(scope="session")
def data_dir():
    """The public data sets. Tests that need them skip where they are absent, but never in CI."""
    path = Path(os.environ.get("SPATIAL_REF_DATA", ROOT.parent / "shared" / "data"))
    if not path.is_dir():
        missing = pytest.fail if os.environ.get("CI") else pytest.skip
        missing(f"the public data sets are not in {path}; set SPATIAL_REF_DATA")
    return path


@pytest.fixture(scope="session")
def kitchen_file():
    return CONFIG_DIR / "scenes" / "kitchen.yaml"


@pytest.fixture(scope="session")
def kitchen(kitchen_file):
    return Situation(load_scene(kitchen_file))


@pytest.fixture(scope="session")
def blocks():
    """Make a situation from a plan of coloured letters, seen by a person from below the text.

    A robot faces the person from above it. Ids count each colour in reading order: "red_1".
    """
    colors = {"r": "red", "g": "green", "b": "blue", "y": "yellow"}

    def make(*rows, robot=True):
        objects = []
        for row, letters in enumerate(rows):
            for column, letter in enumerate(letters):
                if color := colors.get(letter):
                    number = 1 + sum(each["color"] == color for each in objects)
                    objects.append(
                        {
                            "id": f"{color}_{number}",
                            "type": "block",
                            "color": color,
                            "position": [0.045 * (column - len(letters) / 2), -0.045 * row, 0.02],
                            "size": [0.04] * 3,
                        }
                    )
        parties = {"person": {"position": [0, -1, 0.5], "yaw": 1.57}}
        if robot:
            parties["robot"] = {"position": [0, 0.8, 0.5], "yaw": -1.57}
        return Situation(Scene.from_dict({**parties, "objects": objects}))

    return make


@pytest.fixture(scope="session")
def last_reply():
    """Hold a conversation whose turns are parted by " | ", and return how it ends."""

    def talk(situation, turns):
        dialogue = Dialogue(situation)
        return [dialogue.hear(text) for text in turns.split(" | ")][-1]

    return talk


@pytest.fixture(scope="session")
def kitchen_with(kitchen):
    """Make the kitchen with more objects, with some gone, or with other keys of a scene file."""

    def make(*objects, gone=(), words=None, **keys):
        fields = kitchen.scene.to_dict() | keys
        fields["objects"] = [*(x for x in fields["objects"] if x["id"] not in gone), *objects]
        return Situation(Scene.from_dict(fields), words=words)

    return make


@pytest.fixture(scope="session")
def arranged():
    """Make a situation from rows of (id, position, size[, fields]); "mug_2" is a mug.

    The person looks along +x, so their left is +y.
    """

    def make(*rows, words=None, **keys):
        objects = [
            {"id": name, "type": name.rstrip("_0123456789"), "position": position, "size": size}
            | dict(*fields)
            for name, position, size, *fields in rows
        ]
        keys = {"person": {"position": [-2, 0, 1.6], "yaw": 0}} | keys
        return Situation(Scene.from_dict({"objects": objects, **keys}), words=words)

    return make


@pytest.fixture(scope="session")
def own_lines():
    """Split a program's output. Fast DDS writes there too, when two processes race for a port."""
    return lambda text: [line for line in text.splitlines() if "RTPS_TRANSPORT_SHM" not in line]
