"""spatial-ref experiment wording"""

from dataclasses import asdict
from pathlib import Path

import click

from spatial_ref.cli.output import echo_json, json_option
from spatial_ref.evaluation.experiments.room_talk import descriptions
from spatial_ref.evaluation.experiments.wording import likeness


@click.command()
@click.argument("alfred", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--every", default=1, type=click.IntRange(1), help="Use only every Nth scene.")
@json_option
def command(alfred: Path, every: int, as_json: bool) -> None:
    """Compare the robot's choice of facts with people's, in ALFRED's held-out rooms."""
    found = likeness(descriptions(alfred, held_out=True, every=every))
    if as_json:
        echo_json(asdict(found))
        return
    click.echo(f"{found.descriptions} descriptions, {found.with_rival} beside a look-alike\n")
    click.echo("| system | Accuracy | Dice | Accuracy beside a look-alike | Dice there |")
    click.echo("| --- | --: | --: | --: | --: |")
    for name, scores in found.systems.items():
        cells = (f"{each.accuracy:.1f} | {each.dice:.1f}" for each in scores)
        click.echo(f"| {name} | {' | '.join(cells)} |")
