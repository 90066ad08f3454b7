"""spatial-ref resolve"""

from dataclasses import asdict
from pathlib import Path

import click

from spatial_ref.cli.options import model_option, open_situation, scene_argument
from spatial_ref.cli.output import echo_json, json_option


@click.command()
@scene_argument
@click.argument("text", nargs=-1, required=True)
@model_option
@json_option
def command(scene: Path, text: tuple[str, ...], model: Path | None, as_json: bool) -> None:
    """Find the object of SCENE that TEXT means, and print the candidates, likeliest first."""
    resolution = open_situation(scene, model).resolve(" ".join(text))
    if as_json:
        echo_json(asdict(resolution))
        return
    click.echo(f"{resolution.status}: {' '.join(resolution.candidates)}".removesuffix(": "))
    if resolution.unknown_words:
        click.echo(f"not understood: {' '.join(resolution.unknown_words)}")
