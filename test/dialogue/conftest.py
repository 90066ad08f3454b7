"""The scenes that the dialogue tests talk about."""

import pytest

from spatial_ref import Dialogue, Scene, Situation, load_scene
from spatial_ref.resources import CONFIG_DIR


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
