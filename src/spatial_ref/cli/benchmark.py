"""spatial-ref benchmark"""

import importlib
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import click

from spatial_ref.cli.output import echo_json, json_option
from spatial_ref.evaluation.benchmark.describing import rows_for
from spatial_ref.evaluation.benchmark.timing import Row
from spatial_ref.scene.files import load_scene

AREAS = (
    "describing",
    "files",
    "language",
    "speakers",
    "dialogue",
    "tracking",
    "world",
    "ros",
    "world_ros",
)
ON_REQUEST = ("devices",)  # needs torch, and says little without CUDA


@click.command()
@click.argument("areas", nargs=-1, type=click.Choice(AREAS + ON_REQUEST))
@click.option(
    "--scenes",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Time describing on the scene files of this folder.",
)
@click.option(
    "--soak",
    type=click.FloatRange(0, 1440, min_open=True),
    metavar="MINUTES",
    help="Watch the nodes' memory for this long.",
)
@json_option
def command(areas: tuple[str, ...], scenes: Path | None, soak: float | None, as_json: bool) -> None:
    """Time the features of these areas, or of all, on generated inputs and beside baselines.

    "devices" compares CUDA with the CPU, and runs only when it is named.
    """
    rows = _measure(areas or (() if scenes or soak else AREAS), scenes, soak)
    if as_json:
        echo_json([asdict(row) for row in rows])
        return
    click.echo("| feature | interface | input | measured | baseline |\n" + "| --- " * 5 + "|")
    for row in rows:
        beside = ""
        if row.baseline_value is not None:
            beside = f"{_figure(row.baseline_value, row.unit)}: {row.baseline}"
        cells = (row.feature, row.interface, row.input, _figure(row.value, row.unit), beside)
        click.echo(f"| {' | '.join(cells)} |")


def _measure(areas: tuple[str, ...], scenes: Path | None, soak: float | None) -> Iterator[Row]:
    if scenes:
        paths = sorted(
            path for kind in ("json", "yaml", "yml") for path in scenes.glob(f"*.{kind}")
        )
        rooms = [room for room in map(load_scene, paths) if room.objects]
        if not rooms:
            raise click.BadParameter("it holds no scene file with objects", param_hint="--scenes")
        yield from rows_for(rooms, f"{len(rooms)} scene files")
    soaked = ([area for area in areas if area.endswith("ros")] or ["ros"]) if soak else []
    for area in dict.fromkeys((*areas, *soaked)):
        try:
            module = importlib.import_module(f"spatial_ref.evaluation.benchmark.{area}")
        except ModuleNotFoundError as error:
            click.echo(f"Leaving out {area}, which needs {error.name}.", err=True)
            continue
        if area in areas:
            yield from module.run()
        if soak and area in soaked:
            yield from module.soak(soak)


def _figure(value: float, unit: str) -> str:
    return f"{value:,.0f} {unit}" if value >= 100 else f"{value:.3g} {unit}"
