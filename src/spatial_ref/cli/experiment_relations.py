"""`spatial-ref experiment relations`"""

from dataclasses import asdict
from pathlib import Path

import click

from spatial_ref.cli.output import echo_json, json_option
from spatial_ref.evaluation.experiments.relations import HALVES, judge, summarise
from spatial_ref.language.ranking import load_scorer


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--half", type=click.Choice((*HALVES, "both")), default="reported", show_default=True)
@click.option("--misses", is_flag=True, help="List the statements that we disagree with instead.")
@json_option
def command(data: Path, half: str, misses: bool, as_json: bool) -> None:
    """Compare relations and chosen prepositions with public judgements.

    DATA holds the folders rochester-rooms, ai2thor, virtualhome and leeds-prepositions.
    """
    halves = HALVES if half == "both" else (half,)
    judgements = [each for part in halves for each in judge(data, part, load_scorer())]
    missed = [judgement for judgement in judgements if not judgement.agreed]
    results = summarise(judgements)
    if as_json:
        echo_json([asdict(row) for row in (missed if misses else results)])
    elif misses:
        for judgement in missed:
            click.echo(f"{judgement.measure} | {judgement.statement}")
    else:
        click.echo("\n".join(map(str, results)))
