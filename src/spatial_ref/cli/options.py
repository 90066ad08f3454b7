"""The arguments that every subcommand about a scene takes."""

from pathlib import Path

import click

from spatial_ref.language.ranking import load_scorer
from spatial_ref.scene.files import load_scene
from spatial_ref.situation import Situation

scene_argument = click.argument("scene", type=click.Path(path_type=Path))
model_option = click.option(
    "--model",
    type=click.Path(path_type=Path),
    help="A preposition model other than the shipped one.",
)


def open_situation(scene: Path, model: Path | None = None, costs: str = "rooms") -> Situation:
    """Return the situation that those arguments name."""
    return Situation(load_scene(scene), scorer=load_scorer(model), costs=costs)
