"""`spatial-ref experiment language`: the model's quality, and the speed of training."""

import sys
from dataclasses import asdict
from pathlib import Path

import click

from spatial_ref.cli.options import model_option
from spatial_ref.cli.output import echo_json, json_option
from spatial_ref.cli.training_options import (
    cut_off_option,
    device_option,
    read_triplets,
    seed_option,
)
from spatial_ref.errors import SpatialRefError
from spatial_ref.evaluation.experiments.language import compare_quality
from spatial_ref.language.devices import choose_device
from spatial_ref.language.preparation import encode, normalise, prepare
from spatial_ref.language.ranking import load_scorer

_FILE = click.Path(path_type=Path)


@click.group()
def command() -> None:
    """Measure the preposition model's quality, or the speed of training."""


@command.command()
@click.argument("development", type=_FILE)
@click.argument("training", type=_FILE, nargs=-1)
@model_option
@json_option
def quality(
    development: Path, training: tuple[Path, ...], model: Path | None, as_json: bool
) -> None:
    """Predict the prepositions in DEVELOPMENT, beside count models of the TRAINING files.

    "unseen" is the cases with a noun that no TRAINING file has.
    """
    scorer = load_scorer(model)
    names_differ = len({path.name for path in training}) == len(training)
    corpora = {path.name if names_differ else str(path): read_triplets(path) for path in training}
    results = compare_quality(scorer, corpora, read_triplets(development))
    if as_json:
        echo_json({part: {n: asdict(q) for n, q in rows.items()} for part, rows in results.items()})
        return
    for part, rows in results.items():
        click.echo(f"{part}: {rows['LSTM'].cases} cases")
        for name, result in rows.items():
            click.echo(f"  top-1 {result.top1:.2%}  log loss {result.log_loss:.4f}  {name}")


@command.command()
@click.argument("development", type=_FILE)
@click.argument("training", type=_FILE)
@click.option("--epochs", type=click.IntRange(1), default=20, show_default=True, help="Plain ones.")
@cut_off_option
@seed_option
@device_option
@json_option
def speed(
    development: Path,
    training: Path,
    epochs: int,
    cut_off: int | None,
    seed: int,
    device: str,
    as_json: bool,
) -> None:
    """Train the paper's model on TRAINING by a plain loop, then on prefixes until it is as good."""
    from spatial_ref.evaluation.experiments.language_speed import race
    from spatial_ref.language.training.loop import Run

    run = Run(seed, choose_device(device), sys.stderr.isatty())
    triplets = prepare(read_triplets(training), cut_off)
    held_out = encode(normalise(read_triplets(development)), triplets.vocabulary)
    if not held_out.counts.size:
        raise SpatialRefError(f"{development}: no triplet has only words that {training} keeps.")
    result = race(triplets, held_out, epochs, run)
    if as_json:
        echo_json({**asdict(result), "reached": result.reached})
        return
    plain, prefixes = result.plain[-1], result.prefixes[-1]
    for name, epoch in ("plain loop", plain), ("prefixes", prefixes):
        click.echo(
            f"{name}: loss {epoch.loss:.4f} after epoch {epoch.number}, "
            f"{epoch.wall_seconds:.1f} s, {epoch.cpu_seconds:.1f} s of CPU"
        )
    click.echo(
        f"{plain.wall_seconds / prefixes.wall_seconds:.1f} times sooner; "
        f"{plain.cpu_seconds / prefixes.cpu_seconds:.1f} times in CPU time"
        if result.reached
        else "Training on prefixes did not reach the plain loop's loss."
    )
