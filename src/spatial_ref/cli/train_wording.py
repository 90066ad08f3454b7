"""spatial-ref train wording"""

from pathlib import Path

import click

from spatial_ref.cli.output import echo_json, json_option
from spatial_ref.evaluation.experiments.room_talk import descriptions
from spatial_ref.generation.costs import load_costs
from spatial_ref.generation.speakers.room_costs import learn_room_costs, shares
from spatial_ref.generation.speakers.styles import write_style


@click.command()
@click.argument("alfred", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option(
    "--out",
    required=True,
    type=click.Path(path_type=Path, dir_okay=False),
    help="The cost file to write.",
)
@click.option("--base", default="plain", show_default=True, help="For what ALFRED does not tell.")
@click.option("--every", default=1, type=click.IntRange(1), help="Use only every Nth scene.")
@json_option
def command(alfred: Path, out: Path, base: str, every: int, as_json: bool) -> None:
    """Learn costs for rooms from what people say in ALFRED's development rooms."""
    start = load_costs(base)
    choices = [each.choice for each in descriptions(alfred, held_out=False, every=every)]
    source = f"Learnt from {len(choices)} descriptions in ALFRED (Shridhar et al. 2020)."
    write_style(out, learn_room_costs(choices, start), f"Costs for furnished rooms. {source}")
    unasked, needed = shares(choices, has_rival=False), shares(choices, has_rival=True)
    if as_json:
        echo_json({"descriptions": len(choices), "unasked": unasked, "needed": needed})
        return
    click.echo(f"{out}: {source}\n\n{'fact':22} unasked  beside a look-alike")
    for key in needed | unasked:
        cells = (f"{each[key]:7.1%}" if key in each else " " * 7 for each in (unasked, needed))
        click.echo(f"{key:22} {'  '.join(cells)}")
