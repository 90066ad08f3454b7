"""The arguments that every subcommand about a scene takes."""

from pathlib import Path

import click

from spatial_ref.language.ranking import load_scorer
from spatial_ref.scene.files import load_scene
from spatial_ref.situation import Situation
from spatial_ref.understanding.model import load_listener

scene_argument = click.argument("scene", type=click.Path(path_type=Path))
model_option = click.option(
    "--model",
    type=click.Path(path_type=Path),
    help="A preposition model other than the shipped one.",
)
words_option = click.option(
    "--words",
    type=click.Path(path_type=Path),
    help="A file of your own kinds, synonyms and robot names.",
)
listener_option = click.option(
    "--listener",
    type=click.Path(path_type=Path),
    help="A listener's model other than the shipped one.",
)


def open_situation(
    scene: Path,
    model: Path | None = None,
    costs: str = "rooms",
    words: Path | None = None,
    listener: Path | None = None,
) -> Situation:
    """Return the situation that those arguments name."""
    return Situation(
        load_scene(scene),
        scorer=load_scorer(model),
        costs=costs,
        words=words,
        listener=load_listener(listener) if listener else None,
    )
