"""`spatial-ref experiment bias`: the functional-bias paper, repeated."""

import math
import sys
from pathlib import Path

import click

from spatial_ref.cli.output import echo_json, json_option
from spatial_ref.cli.training_options import (
    cut_off_option,
    device_option,
    read_triplets,
    seed_option,
)
from spatial_ref.errors import SpatialRefError
from spatial_ref.extras import require
from spatial_ref.language.devices import choose_device
from spatial_ref.language.preparation import prepare


@click.command()
@click.argument("data", type=click.Path(path_type=Path))
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    required=True,
    help="The folder for the tables and figures.",
)
@click.option("--folds", type=click.IntRange(2, 100), default=10, show_default=True)
@cut_off_option
@seed_option
@device_option
@json_option
def command(
    data: Path, out: Path, folds: int, cut_off: int | None, seed: int, device: str, as_json: bool
) -> None:
    """Repeat Dobnik, Ghanimifard and Kelleher (2018) on DATA.

    DATA is a corpus, or a folder with one named train.* or relationships.json*.
    """
    require("matplotlib", "Drawing the figures")
    from spatial_ref.evaluation.experiments.bias import cross_validate
    from spatial_ref.evaluation.experiments.bias_report import relation_rows, summary, write_report
    from spatial_ref.language.training.loop import Run

    if data.is_dir():
        if not (corpora := [*data.glob("train.*"), *data.glob("relationships.json*")]):
            raise SpatialRefError(
                f"{data}: has no train.* or relationships.json*. Name the corpus."
            )
        data = min(corpora)
    triplets = prepare(read_triplets(data), cut_off)
    out.mkdir(parents=True, exist_ok=True)  # fails now rather than after the training
    run = Run(seed, choose_device(device), sys.stderr.isatty())
    findings = cross_validate(triplets, folds, run)
    write_report(findings, out)
    tables = {"measures": summary(findings), "relations": relation_rows(findings)}
    if as_json:
        echo_json(
            {
                name: [{key: _or_null(value) for key, value in row.items()} for row in rows]
                for name, rows in tables.items()
            }
        )
        return
    click.echo(f"{triplets.counts.sum()} triplets, {len(findings.relations)} spatial relations")
    click.echo(f"{'measure':22}  AUC     p  rho with frequency (the paper's ten)")
    for row in tables["measures"]:
        click.echo("{:22} {:.2f} {:.3f} {:5.2f} ({:.2f})".format(*row.values()))
    click.echo(f"Tables and figures are in {out}.")


def _or_null(value: object) -> object:
    return None if isinstance(value, float) and math.isnan(value) else value
