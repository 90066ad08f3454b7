"""`spatial-ref train listener`: a listener from the public data, or on top of another."""

import sys
from dataclasses import replace
from pathlib import Path

import click

from spatial_ref.cli.output import echo_json, json_option
from spatial_ref.cli.training_options import command_line, device_option, seed_option
from spatial_ref.errors import SpatialRefError
from spatial_ref.language.devices import choose_device
from spatial_ref.understanding.model import load_listener, save_listener
from spatial_ref.understanding.training.card import write_card
from spatial_ref.understanding.training.corpora import checked_trials
from spatial_ref.understanding.training.talk import read_talk

_FILE = click.Path(dir_okay=False, path_type=Path)


@click.command()
@click.argument(
    "data", type=click.Path(exists=True, file_okay=False, path_type=Path), required=False
)
@click.option("--out", type=_FILE, required=True, help="The model to write, NAME.npz.")
@click.option("--talk", type=_FILE, multiple=True, help="Your own labelled sentences.")
@click.option("--said", type=_FILE, multiple=True, help="JSON lines of scene, text and target.")
@click.option("--base", type=_FILE, help="Adapt this model, not the shipped one.")
@click.option(
    "--wordnet",
    type=click.Path(path_type=Path),
    default="/usr/share/wordnet",
    show_default=True,
    help="The folder with WordNet's data.noun.",
)
@click.option(
    "--encoder",
    default="sentence-transformers/all-MiniLM-L6-v2",
    show_default=True,
    help="The name or folder of the model to start from.",
)
@click.option("--sentences", type=click.IntRange(1), help="How many variations to learn from.")
@click.option("--credit", default="", help="Whose sentences they are, for the model's card.")
@seed_option
@device_option
@json_option
def command(
    data: Path | None,
    out: Path,
    talk: tuple[Path, ...],
    said: tuple[Path, ...],
    base: Path | None,
    wordnet: Path,
    encoder: str,
    sentences: int | None,
    credit: str,
    seed: int,
    device: str,
    as_json: bool,
) -> None:
    """Train the listener on the public sets in the folder DATA, or adapt it to your own talk.

    Without DATA, the shipped listener learns from --talk and --said.
    """
    if out.suffix != ".npz":
        raise SpatialRefError(f"--out {out}: a model's name ends in .npz.")
    if data and base:
        raise SpatialRefError("Give DATA to train from scratch, or --base to adapt; not both.")
    labelled = [each for path in talk for each in read_talk(path)]
    trials = [each for path in said for each in checked_trials(path)]
    if not (data or labelled or trials):
        raise SpatialRefError("Nothing to learn from: give DATA, or sentences by --talk or --said.")
    out.parent.mkdir(parents=True, exist_ok=True)  # fails now rather than after the training

    from spatial_ref.language.training.loop import Run
    from spatial_ref.understanding.training import run as training

    run = Run(seed, choose_device(device), sys.stderr.isatty())
    if data:
        model = training.trained(data, wordnet, encoder, sentences or training.SENTENCES, run)
    else:
        model = load_listener(base)
    own_sentences = (not data and sentences) or training.ADAPTING_SENTENCES
    model = training.adapted(model, labelled, trials, own_sentences, run)
    model = replace(model, credit=f"{model.credit} {credit}".strip())
    save_listener(model, out)
    card = write_card(model, out, command_line("listener"))
    if as_json:
        echo_json({"model": str(out), "card": str(card)})
    else:
        click.echo(f"Wrote {out} and {card}.")
