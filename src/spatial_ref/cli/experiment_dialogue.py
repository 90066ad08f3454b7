"""spatial-ref experiment dialogue"""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, astuple
from functools import partial
from pathlib import Path

import click

from spatial_ref.cli.options import listener_option
from spatial_ref.cli.output import echo_json, json_option
from spatial_ref.errors import SpatialRefError
from spatial_ref.evaluation.experiments.dialogue import Conversations, conversation_results
from spatial_ref.evaluation.experiments.orders import order_results
from spatial_ref.evaluation.experiments.understanding import sets, understanding
from spatial_ref.situation import Situation
from spatial_ref.understanding.model import load_listener

_HEADINGS = {
    "understanding": (
        *("utterances", "count", "first right", "settled", "of those, right"),
        *("calibration error", "a guess by the first label", "other people"),
    ),
    "orders": (
        "orders",
        "count",
        "right",
        "without a question",
        "wrong orders",
        "a guess by the labels",
    ),
    "conversations": (
        *("scenes", "own descriptions", "first right", "settled", "settled on another"),
        *("agreed with", 'changed by "please"', "objects reached", "questions, where any"),
    ),
}


@click.command()
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option(
    "--part",
    type=click.Choice(["held-out", "development"]),
    default="held-out",
    show_default=True,
    help="The shipped listener was trained and tuned on the development part.",
)
@listener_option
@json_option
def command(data: Path, part: str, listener: Path | None, as_json: bool) -> None:
    """Measure resolving, orders and clarifying on the public data sets in the folder DATA."""
    situate, held_out = partial(Situation, listener=load_listener(listener)), part == "held-out"
    heard = [understanding(*each, situate) for each in sets(data, held_out).items()]
    ordered = list(order_results(data, held_out, situate))
    talked = list(conversation_results(data, situate))
    if not (heard or ordered or talked):
        raise SpatialRefError(f"{data}: expected folders such as cmu-tabletop, gre3d7 or ai2thor")
    if as_json:
        tables = [*map(asdict, heard)], [*map(asdict, ordered)], [*map(asdict, talked)]
        echo_json(dict(zip(_HEADINGS, tables, strict=True)))
        return
    rows = map(astuple, heard), map(astuple, ordered), map(_conversation_row, talked)
    click.echo("\n\n".join(map(_table, _HEADINGS.values(), rows)))


def _table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [headings, ["---"] * len(headings), *([*map(_cell, row)] for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _cell(value: object) -> str:
    return f"{value:.1%}" if isinstance(value, float) else "" if value is None else str(value)


def _conversation_row(row: Conversations) -> tuple[object, ...]:
    said = max(row.descriptions, 1)
    return (
        *(row.name, row.descriptions, row.first_right, row.settled / said),
        *(row.settled_elsewhere, row.agreed, row.changed_by_please),
        f"{row.reached / max(row.objects, 1):.1%} of {row.objects}",
        f"{row.questions / row.asked_about:.2f}" if row.asked_about else None,
    )
