"""A small corpus of our own, and the kitchen to talk about."""

import random

import pytest
import yaml
from click.testing import CliRunner

import spatial_ref
from spatial_ref.cli.main import main
from spatial_ref.resources import CONFIG_DIR

COLORS = ("red", "blue", "green", "yellow")
HABITS = ("tg_type", "tg_col tg_type", "tg_col tg_type rel lm_col lm_type")


@pytest.fixture(scope="session")
def kitchen():
    return spatial_ref.load_scene(CONFIG_DIR / "scenes" / "kitchen.yaml")


@pytest.fixture(scope="session")
def cli():
    return lambda *arguments: CliRunner().invoke(main, list(map(str, arguments)))


@pytest.fixture
def own_corpus(tmp_path):
    """Twelve speakers of three habits, each of whom strays now and then, in six scenes."""
    folder, chance = tmp_path / "own", random.Random(0)
    (folder / "scenes").mkdir(parents=True)
    for number in range(6):
        objects = [
            {"id": "mug", "type": "mug", "color": COLORS[number % 4]},
            {"id": "box", "type": "box", "color": COLORS[(number + 1) % 4]},
            {"id": "other", "type": "book", "color": COLORS[number // 2]},
        ]
        scene = {"objects": objects, "relations": [["mug", "on", "box"]]}
        (folder / "scenes" / f"s{number}.yaml").write_text(yaml.safe_dump(scene))
    rows = ["speaker,scene,target,pattern"]
    for speaker in range(12):
        for number in range(6):
            pattern = chance.choice(HABITS) if chance.random() < 0.1 else HABITS[speaker % 3]
            rows.append(f"p{speaker},s{number},mug,{pattern}")
    (folder / "descriptions.csv").write_text("\n".join(rows) + "\n")
    return folder
