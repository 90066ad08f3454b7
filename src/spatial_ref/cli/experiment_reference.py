"""spatial-ref experiment reference"""

from dataclasses import asdict
from pathlib import Path

import click

from spatial_ref.cli.output import echo_json, json_option
from spatial_ref.evaluation.experiments.reference.corpus import read_corpus
from spatial_ref.evaluation.experiments.reference.run import run_experiment


@click.command()
@click.argument("corpus", type=click.Path(path_type=Path))
@click.option(
    "--out",
    required=True,
    type=click.Path(path_type=Path, file_okay=False),
    help="The folder for the tables, the plot and predictions.jsonl.",
)
@click.option("--seed", default=0, show_default=True, help="Decides the folds.")
@json_option
def command(corpus: Path, out: Path, seed: int, as_json: bool) -> None:
    """Compare GBA, LongestFirst and the speaker-adaptive systems with people's descriptions.

    CORPUS is the folder of GRE3D3, GRE3D7 or TUNA furniture as distributed, or of your own.
    """
    tables = run_experiment(read_corpus(corpus), out, seed)
    if as_json:
        echo_json([asdict(table) for table in tables])
    else:
        click.echo("\n".join(table.markdown() for table in tables), nl=False)
