"""spatial-ref resolve"""

from dataclasses import asdict
from pathlib import Path

import click

from spatial_ref.cli.options import (
    listener_option,
    model_option,
    open_situation,
    scene_argument,
    words_option,
)
from spatial_ref.cli.output import echo_json, json_option


@click.command()
@scene_argument
@click.argument("text", nargs=-1, required=True)
@model_option
@words_option
@listener_option
@json_option
def command(
    scene: Path,
    text: tuple[str, ...],
    model: Path | None,
    words: Path | None,
    listener: Path | None,
    as_json: bool,
) -> None:
    """Find the object of SCENE that TEXT means, and print the candidates, likeliest first.

    --json adds the steps of an order. They are settled only if "steps_status" is "unique".
    """
    situation, said = open_situation(scene, model, words=words, listener=listener), " ".join(text)
    resolution = situation.resolve(said)
    if as_json:
        order = situation.interpret(said)
        steps = {
            "steps": [asdict(step) for step in order.steps],
            "steps_status": order.status,
            "steps_confidence": order.confidence,
        }
        echo_json(asdict(resolution) | steps)
        return
    click.echo(f"{resolution.status}: {' '.join(resolution.candidates)}".removesuffix(": "))
    if resolution.unknown_words:
        click.echo(f"not understood: {' '.join(resolution.unknown_words)}")
