"""spatial-ref experiment depth"""

from dataclasses import asdict
from pathlib import Path

import click
import numpy as np

from spatial_ref.cli.look import silence_log
from spatial_ref.cli.output import echo_json, json_option
from spatial_ref.evaluation.experiments.depth.roughening import roughened
from spatial_ref.evaluation.experiments.depth.scoring import (
    METHODS,
    score_frames,
    score_room,
    watch,
)
from spatial_ref.perception.depth.recorded import load_frame


@click.command()
@click.argument("folders", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--room", is_flag=True, help="The frames are views of one room, in order.")
@click.option(
    "--rough",
    type=click.IntRange(1, 1000),
    metavar="RUNS",
    help="With --room: add a real sensor's and detector's faults, with this many seeds.",
)
@json_option
def command(folders: tuple[Path, ...], room: bool, rough: int | None, as_json: bool) -> None:
    """Score the boxes that depth gives for these frames' 2D boxes, beside the usual lifting."""
    if rough and not room:
        raise click.UsageError("--rough needs --room.")
    silence_log()  # what is left out shows in the scores
    frames = [load_frame(folder) for folder in folders]
    has_masks = not rough and any(frame.labels is not None for frame in frames)
    runs: dict[str, list[dict[str, float]]] = {n: [] for n in METHODS if has_masks or n != "masks"}
    for seed in range(rough or 1):
        rng = np.random.default_rng(seed)
        given = [roughened(frame, rng) for frame in frames] if rough else frames
        for name, scores in runs.items():
            method = METHODS[name]
            found = (
                score_room(watch(given, method), frames) if room else score_frames(given, method)
            )
            scores.append(asdict(found))
    means = {
        name: {key: float(np.mean([each[key] for each in scores])) for key in scores[0]}
        for name, scores in runs.items()
    }
    if as_json:
        echo_json(means)
        return
    click.echo(f"| measure | {' | '.join(means)} |\n" + "| --- " * (1 + len(means)) + "|")
    for key in means["boxes"]:
        figures = " | ".join(f"{each[key]:.3g}" for each in means.values())
        click.echo(f"| {key.replace('_', ' ')} | {figures} |")
