"""`spatial-ref experiment language`: the model's quality and worth, and the speed of training."""

import sys
from dataclasses import asdict
from itertools import groupby
from pathlib import Path

import click

from spatial_ref.atomic import replacing
from spatial_ref.cli.options import model_option
from spatial_ref.cli.output import echo_json, json_option
from spatial_ref.cli.training_options import (
    cut_off_option,
    device_option,
    read_triplets,
    seed_option,
)
from spatial_ref.errors import SpatialRefError
from spatial_ref.evaluation.experiments.ablation import ablate
from spatial_ref.evaluation.experiments.household import judge_puts, training_triplets
from spatial_ref.evaluation.experiments.language import compare_quality
from spatial_ref.evaluation.experiments.relations import HALVES
from spatial_ref.language.devices import choose_device
from spatial_ref.language.preparation import encode, normalise, prepare
from spatial_ref.language.ranking import load_scorer

_FILE = click.Path(path_type=Path)
_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
_rooms_option = click.option(
    "--rooms", type=click.Choice(HALVES), default="reported", show_default=True
)


@click.group()
def command() -> None:
    """Measure the preposition model's quality and worth, or the speed of training."""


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
@click.argument("alfred", type=_FOLDER)
@click.option("--out", type=click.Path(dir_okay=False, path_type=Path), required=True)
@_rooms_option
def triplets(alfred: Path, out: Path, rooms: str) -> None:
    """Write a table of the triplets in ALFRED's sentences, less those of held-out rooms."""
    counts = training_triplets(alfred, rooms)
    lines = ["\t".join((*triplet, f"{count}\n")) for triplet, count in sorted(counts.items())]
    with replacing(out) as file:
        file.write("".join(lines).encode())
    click.echo(f"Wrote {counts.total()} triplets to {out}.")


@command.command()
@click.argument("alfred", type=_FOLDER)
@_rooms_option
@model_option
@json_option
def puts(alfred: Path, rooms: str, model: Path | None, as_json: bool) -> None:
    """Choose in or on for the puts of ALFRED's held-out rooms, from the two types."""
    results = judge_puts(alfred, rooms, load_scorer(model))
    if as_json:
        echo_json([asdict(result) for result in results])
        return
    click.echo("\n".join(map(str, results)))


@command.command()
@click.argument("data", type=_FOLDER)
@_rooms_option
@model_option
@json_option
def ablation(data: Path, rooms: str, model: Path | None, as_json: bool) -> None:
    """Count what geometry, the LSTM and the bias each add, on poor boxes and unlisted labels.

    DATA holds the folders ai2thor and virtualhome.
    """
    tallies = ablate(data, rooms, load_scorer(model))
    if as_json:
        echo_json([asdict(tally) for tally in tallies])
        return
    for (name, condition), stages in groupby(tallies, lambda t: (t.data, t.condition)):
        click.echo(f"{name}, {condition}")
        for each in stages:
            click.echo(
                f"  {each.stage:<16} {each.wrong:4} wrong and {each.missing:4} missing of "
                f"{each.labels}; false: {each.false_on_or_in} of {each.said_on_or_in} on or in, "
                f"{each.false_others} of {each.said_others} others"
            )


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
