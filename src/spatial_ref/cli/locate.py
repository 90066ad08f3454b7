"""spatial-ref locate"""

from dataclasses import asdict
from pathlib import Path

import click

from spatial_ref.cli.options import model_option, open_situation, scene_argument
from spatial_ref.cli.output import echo_json, json_option


@click.command()
@scene_argument
@click.argument("id")
@model_option
@json_option
def command(scene: Path, id: str, model: Path | None, as_json: bool) -> None:
    """Say where the object ID of SCENE is."""
    location = open_situation(scene, model).locate(id)
    if as_json:
        echo_json(asdict(location))
    else:
        click.echo(location.text)
