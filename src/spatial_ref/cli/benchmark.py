"""spatial-ref benchmark"""

import importlib
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from pathlib import Path

import click

from spatial_ref.cli.output import echo_json, json_option
from spatial_ref.evaluation.benchmark.timing import Row
from spatial_ref.scene.files import load_scene

# Each area's module, and the heading of its table.
AREAS = {
    "describing": "Describing",
    "dialogue": "Listening and dialogue",
    "speakers": "Adapting to a speaker",
    "language": "The preposition model",
    "files": "Scene files and pictures",
    "tracking": "Tracking",
    "world": "A large memory",
    "depth": "Depth frames",
    "commands": "Commands",
    "ros": "Over ROS",
    "world_ros": "A large memory over ROS",
}
ON_REQUEST = {"devices": "Devices"}  # needs torch, and says little without CUDA


@click.command()
@click.argument("areas", nargs=-1, type=click.Choice([*AREAS, *ON_REQUEST]))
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
@click.option(
    "--seed", type=click.IntRange(0), default=5000, show_default=True, help="Of the inputs."
)
@json_option
def command(
    areas: tuple[str, ...], scenes: Path | None, soak: float | None, seed: int, as_json: bool
) -> None:
    """Time the features of these areas, or of all, on generated inputs and beside baselines.

    It prints a Markdown table for each area. "devices" compares CUDA with the CPU, and runs only
    when it is named.
    """
    tables = _tables(areas or (() if scenes or soak else tuple(AREAS)), scenes, soak, seed)
    if as_json:
        echo_json([asdict(row) for _, rows in tables for row in rows])
        return
    for heading, rows in tables:
        click.echo(f"\n## {heading}\n\n| feature | interface | input | measured | baseline |")
        click.echo("| --- | --- | --- | --: | --- |")
        for row in rows:
            beside = ""
            if row.baseline_value is not None:
                beside = f"{_figure(row.baseline_value, row.unit)}: {row.baseline}"
            cells = (row.feature, row.interface, row.input, _figure(row.value, row.unit), beside)
            click.echo(f"| {' | '.join(cells)} |")


def _tables(
    areas: tuple[str, ...], scenes: Path | None, soak: float | None, seed: int
) -> Iterator[tuple[str, Iterable[Row]]]:
    if scenes:
        yield "Your scenes", _scene_rows(scenes)
    soaked = ([area for area in areas if area.endswith("ros")] or ["ros"]) if soak else []
    for area in dict.fromkeys((*areas, *soaked)):
        try:
            module = importlib.import_module(f"spatial_ref.evaluation.benchmark.{area}")
        except ModuleNotFoundError as error:
            click.echo(f"Leaving out {area}, which needs {error.name}.", err=True)
            continue
        heading = (AREAS | ON_REQUEST)[area]
        if area in areas:
            yield heading, module.run(seed)
        if area in soaked:
            yield f"{heading}: a long run", module.soak(soak, seed)


def _scene_rows(folder: Path) -> Iterator[Row]:
    from spatial_ref.evaluation.benchmark.describing import rows_for  # slow for `--help`

    paths = sorted(path for kind in ("json", "yaml", "yml") for path in folder.glob(f"*.{kind}"))
    rooms = [room for room in map(load_scene, paths) if room.objects]
    if not rooms:
        raise click.BadParameter("it holds no scene file with objects", param_hint="--scenes")
    return rows_for(rooms, f"{len(rooms)} scene files")


def _figure(value: float, unit: str) -> str:
    return f"{value:,.0f} {unit}" if value >= 100 else f"{value:.3g} {unit}"
