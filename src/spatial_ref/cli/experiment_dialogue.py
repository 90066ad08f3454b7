"""spatial-ref experiment dialogue"""

from dataclasses import asdict
from pathlib import Path

import click

from spatial_ref.cli.output import echo_json, json_option
from spatial_ref.errors import SpatialRefError
from spatial_ref.evaluation.experiments.dialogue import (
    Conversations,
    Understanding,
    conversation_results,
    understanding_results,
)


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@json_option
def command(data: Path, as_json: bool) -> None:
    """Measure resolving and clarifying on the public data sets in the folder DATA."""
    heard, talked = list(understanding_results(data)), list(conversation_results(data))
    if not (heard or talked):
        raise SpatialRefError(f"{data}: expected folders such as cmu-tabletop, gre3d7 or ai2thor")
    if as_json:
        echo_json({"understanding": [*map(asdict, heard)], "conversations": [*map(asdict, talked)]})
        return
    click.echo(
        "| instructions | count | first right | unique | of those, right "
        "| among the candidates | a guess | people |"
    )
    click.echo("\n".join(["| --- " * 8 + "|", *map(_understanding_row, heard), ""]))
    click.echo("| scenes | own descriptions understood | objects reached | questions, where any |")
    click.echo("\n".join(["| --- " * 4 + "|", *map(_conversation_row, talked)]))


def _understanding_row(row: Understanding) -> str:
    ours = (row.first_right, row.unique, row.unique_right, row.among_candidates)
    shares = (*ours, row.guess_right, row.people_right)
    cells = " | ".join("" if share is None else f"{share:.1%}" for share in shares)
    return f"| {row.name} | {row.instructions} | {cells} |"


def _conversation_row(row: Conversations) -> str:
    questions = f"{row.questions / row.asked_about:.2f}" if row.asked_about else ""
    reached = f"{row.reached / max(row.objects, 1):.1%} of {row.objects}"
    return f"| {row.name} | {row.understood} of {row.descriptions} | {reached} | {questions} |"
