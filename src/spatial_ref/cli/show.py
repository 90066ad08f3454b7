"""spatial-ref show"""

from dataclasses import asdict
from pathlib import Path

import click

from spatial_ref.cli.options import model_option, open_situation, scene_argument
from spatial_ref.cli.output import echo_json, json_option
from spatial_ref.extras import require

_PARTS = ("room", "graph")


@click.command()
@scene_argument
@click.argument("id", required=False)
@click.option("--target", metavar="ID", help="The same as the argument ID.")
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="A .png, .svg or .pdf picture, or the whole graph as .graphml.  [default: SCENE.show.png]",
)
@click.option("--only", type=click.Choice(_PARTS), help="Draw just this part.")
@click.option("--costs", default="rooms", show_default=True, help="A style's name or a cost file.")
@model_option
@json_option
def command(
    scene: Path,
    id: str | None,
    target: str | None,
    output: Path | None,
    only: str | None,
    costs: str,
    model: Path | None,
    as_json: bool,
) -> None:
    """Draw SCENE and its domain graph, with the description of the object ID."""
    if id and target and id != target:
        raise click.UsageError("Give one target, as ID or with --target.")
    require("matplotlib", "Drawing")
    from spatial_ref.drawing.figure import save_drawing

    situation = open_situation(scene, model, costs)
    chosen = id or target
    description = situation.describe(chosen) if chosen else None
    output = output or Path(f"{scene.stem}.show.png")
    save_drawing(situation, output, description, [only] if only else _PARTS)
    if as_json:
        echo_json({"file": str(output), "description": description and asdict(description)})
        return
    if description:
        click.echo(f"{description.id}: {description.text}")
    click.echo(f"Wrote {output}")
