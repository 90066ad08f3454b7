"""spatial-ref describe"""

from dataclasses import asdict
from pathlib import Path

import click

from spatial_ref.cli.options import model_option, open_situation, scene_argument
from spatial_ref.cli.output import echo_json, json_option
from spatial_ref.generation.search import ALGORITHMS


@click.command()
@scene_argument
@click.argument("ids", nargs=-1)
@click.option(
    "--algorithm", type=click.Choice(ALGORITHMS), default=ALGORITHMS[0], show_default=True
)
@click.option("--costs", default="rooms", show_default=True, help="A style's name or a cost file.")
@click.option("--max-length", type=int, help="The most facts, unless nothing within it will do.")
@click.option("--together", is_flag=True, help='Name the objects as a set: "the two red mugs".')
@model_option
@json_option
def command(
    scene: Path,
    ids: tuple[str, ...],
    algorithm: str,
    costs: str,
    max_length: int | None,
    together: bool,
    model: Path | None,
    as_json: bool,
) -> None:
    """Name the objects of SCENE with these IDS, or all of them."""
    situation = open_situation(scene, model, costs)
    names = ids or situation.domain.ids
    if together:
        group = situation.describe_set(names)
        echo_json(asdict(group)) if as_json else click.echo(group.text)
        return
    descriptions = [situation.describe(name, algorithm, max_length=max_length) for name in names]
    if as_json:
        echo_json([asdict(each) for each in descriptions])
    elif descriptions:
        click.echo("\n".join(f"{each.id}: {each.text}" for each in descriptions))
    else:
        click.echo(f"{scene} has no objects.", err=True)
