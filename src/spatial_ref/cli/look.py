"""spatial-ref look"""

import logging
from importlib.util import find_spec
from pathlib import Path

import click

from spatial_ref.cli.options import model_option
from spatial_ref.cli.output import echo_json, json_option
from spatial_ref.errors import SpatialRefError
from spatial_ref.extras import require
from spatial_ref.language.ranking import load_scorer
from spatial_ref.perception.depth.recorded import load_frame
from spatial_ref.situation import Situation
from spatial_ref.world.world import World


def silence_log() -> None:
    """Keep a World from logging what it leaves out, until the running command ends."""
    log = logging.getLogger("spatial_ref")
    level = log.level
    click.get_current_context().call_on_close(lambda: log.setLevel(level))
    log.setLevel(logging.ERROR)


@click.command()
@click.argument("folders", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Draw the boxes and descriptions on the last frame, as a .png, .svg or .pdf.",
)
@model_option
@json_option
def command(
    folders: tuple[Path, ...], output: Path | None, model: Path | None, as_json: bool
) -> None:
    """Describe what RGB-D frames show. Several FOLDERS are views of one place, in order.

    Each has depth.png in millimetres, perhaps color.png or color.jpg, and a frame.json with the
    camera and the 2D detections.
    """
    if output or not find_spec("PIL"):
        require("matplotlib", "Reading and drawing frames")  # it brings Pillow
    silence_log()  # every problem is printed below
    world = World()
    for time, folder in enumerate(folders):
        frame = load_frame(folder)
        try:
            world.see(frame.detections(masks=True), time, frame.camera, frame.depth, frame.image)
        except SpatialRefError as error:
            raise SpatialRefError(f"{folder}: {error}") from None
        for problem in world.problems:
            click.echo(f"{folder}: {problem}", err=True)
    view = frame.camera.placement.viewpoint()
    scene = world.scene(time, person=view, robot=view)
    descriptions = Situation(scene, scorer=load_scorer(model)).describe_all()
    texts = {each.id: each.text for each in descriptions}
    if output:
        from spatial_ref.drawing.overlay import save_overlay

        save_overlay(frame, scene, texts, output)
    if as_json:
        echo_json({"scene": scene.to_dict(), "expressions": texts})
        return
    for name, text in texts.items():
        click.echo(f"{name}: {text}")
