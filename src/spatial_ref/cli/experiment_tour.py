"""spatial-ref experiment tour"""

import math
import statistics

import click

from spatial_ref.cli.output import echo_json, json_option
from spatial_ref.evaluation.experiments.tour.run import SENSES, Outcome, Tour

# Each figure's words, and the counts that it is the quotient of.
_SHARES = {
    "false statements": ("false statements", "statements"),
    "false statements about things in view": ("false statements in view", "statements in view"),
    "false claims of uniqueness": ("false claims", "claims"),
    "the same, had nothing moved unseen": ("false claims as last seen", "claims as last seen"),
    "those that name no size": ("false claims without sizes", "claims without sizes"),
    "objects that are ghosts or doubles": ("ghosts", "objects"),
    "vacated places that keep a ghost once seen again": ("ghosts there", "places seen again"),
    "unmoved things that keep their id": ("kept ids", "unmoved"),
    "unmoved things that end with their first id": ("first ids", "unmoved"),
}


@click.command()
@click.argument("seeds", nargs=-1, required=True, type=click.IntRange(0))
@click.option(
    "--senses",
    type=click.Choice(SENSES),
    default="depth",
    show_default=True,
    help="A camera with depth, with rooms or alone; no camera; or only a 30 s timer.",
)
@click.option("--minutes", type=click.FloatRange(1, 1440), default=60, show_default=True)
@click.option(
    "--rate", type=click.FloatRange(1, 60), default=5, help="Frames a second.", show_default=True
)
@json_option
def command(
    seeds: tuple[int, ...], senses: str, minutes: float, rate: float, as_json: bool
) -> None:
    """Tour one simulated flat for each of SEEDS, and judge what the robot believes and says."""
    total = Outcome()
    for seed in seeds:
        outcome = Tour(seed, senses, rate).run(minutes)
        total.counts += outcome.counts
        total.delays += outcome.delays
    if as_json:
        delays = [round(each, 3) if math.isfinite(each) else None for each in total.delays]
        echo_json({"counts": total.counts, "removal_seconds": delays})
        return
    for words, keys in _SHARES.items():
        part, whole = (total.counts[key] for key in keys)
        click.echo(f"{words}: {part} of {whole}" + (f", {part / whole:.2%}" if whole else ""))
    if total.delays:
        click.echo(
            f"things removed in plain view: {sum(each <= 3 for each in total.delays)} of "
            f"{len(total.delays)} gone within 3 s, median {statistics.median(total.delays):.1f} s"
        )
