"""spatial-ref experiment tracking"""

from dataclasses import asdict
from pathlib import Path

import click

from spatial_ref.cli.output import echo_json, json_option
from spatial_ref.evaluation.experiments.tracking import Noise, steadiness


def _number(name: str, default: float, low: float, high: float, text: str) -> click.Option:
    kind = click.FloatRange(low, high)
    return click.Option([name], type=kind, default=default, show_default=True, help=text)


@click.command(
    params=[
        _number("--rate", Noise.rate, 1, 100, "Messages a second."),
        _number("--jitter", Noise.jitter, 0, 1, "Metres of noise on each coordinate and side."),
        _number("--dropped", Noise.dropped, 0, 0.9, "The share of detections that are missing."),
        _number("--seconds", 20, 2, 3600, "How long each room stands still."),
    ]
)
@click.argument("scenes", nargs=-1, required=True, type=click.Path(path_type=Path))
@json_option
def command(scenes: tuple[Path, ...], seconds: float, as_json: bool, **noise: float) -> None:
    """Track these scene files through a noisy detector, and measure how steady the words are."""
    found = steadiness(scenes, Noise(**noise), seconds)
    if as_json:
        echo_json(asdict(found))
        return
    click.echo(
        f"{found.frames} frames of {found.rooms} rooms\n"
        f"frames that change an expression: {found.changed:.2%} "
        f"(after the first second: {found.changed_once_settled:.2%}; "
        f"worst room: {found.changed_in_worst_room:.2%}; "
        f"untracked: {found.changed_untracked:.0%})\n"
        f"rooms with every object once: {found.rooms_with_every_object_once}\n"
        f"relations stated: {found.relations_stated}, true: {_figure(found.relations_true)}\n"
        f"moves: {found.moves}, "
        f"shown within 0.5 s: {_figure(found.moves_shown_in_half_a_second)}, "
        f"median {_figure(found.median_move_seconds, '{:.2f} s')}"
    )


def _figure(value: float | None, form: str = "{:.1%}") -> str:
    return "none" if value is None else form.format(value)
