"""spatial-ref experiment rooms"""

from dataclasses import asdict
from pathlib import Path

import click

from spatial_ref.cli.output import echo_json, json_option
from spatial_ref.evaluation.experiments.rooms import coverage


@click.command()
@click.argument("scenes", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--costs", default="rooms", show_default=True, help="A style or a cost file.")
@json_option
def command(scenes: tuple[Path, ...], costs: str, as_json: bool) -> None:
    """Measure how many objects of these scene files can be singled out, and in how many words."""
    found = coverage(scenes, costs)
    if as_json:
        echo_json(asdict(found))
        return
    kinds = ", ".join(f"{name} {share:.1%}" for name, share in found.oddities.items())
    click.echo(
        f"{found.objects} objects in {found.rooms} rooms, floors aside\n"
        f"distinguished: {found.distinguished:.1%} (by label alone: {found.by_label_alone:.1%})\n"
        f"words: mean {found.mean_words:.1f}, 95th percentile {found.words_95th_percentile:.0f}\n"
        f"odd, of {found.look_alikes} look-alikes: {found.odd:.1%} ({kinds})\n"
        f"relations stated: {found.relations_stated}, rejected by holds: {found.relations_rejected}"
    )
