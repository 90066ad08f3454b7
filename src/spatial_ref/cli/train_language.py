"""`spatial-ref train language`: a preposition model from scratch, or on top of another."""

import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click

from spatial_ref.cli.output import echo_json, json_option
from spatial_ref.cli.training_options import (
    command_line,
    cut_off_option,
    device_option,
    read_triplets,
    seed_option,
)
from spatial_ref.errors import SpatialRefError
from spatial_ref.language.card import write_card
from spatial_ref.language.corpus import Triplet
from spatial_ref.language.devices import choose_device
from spatial_ref.language.model import SHIPPED_MODEL, load_model, save_model
from spatial_ref.language.preparation import normalise
from spatial_ref.lexicon.prepositions import PREPOSITIONS

_FILE = click.Path(dir_okay=False, path_type=Path)
_MOST_TRIPLETS_LISTED = 3
_MOST_WORDS_LISTED = 20


@click.command()
@click.argument("corpora", type=_FILE, nargs=-1, required=True)
@click.option("--out", type=_FILE, required=True, help="The model to write, NAME.npz.")
@click.option("--adapt", is_flag=True, help="Train on top of the shipped model.")
@click.option("--base", type=_FILE, help="Train on top of this model.")
@click.option("--word-vectors", help="A sentence-transformers model's name or folder.")
@click.option("--width", type=click.IntRange(1, 1024), help="Of word vectors and LSTM memory.")
@click.option("--epochs", type=click.IntRange(1), help="At most; training stops early.")
@cut_off_option
@click.option("--credit", default="", help="Whose data it is, for the model's card.")
@seed_option
@device_option
@json_option
def command(
    corpora: tuple[Path, ...],
    out: Path,
    adapt: bool,
    base: Path | None,
    word_vectors: str | None,
    width: int | None,
    epochs: int | None,
    cut_off: int | None,
    credit: str,
    seed: int,
    device: str,
    as_json: bool,
) -> None:
    """Train the preposition model on CORPORA.

    A corpus is Visual Genome's relationships.json, a table of target, relation, landmark and
    perhaps a count, or lines such as "wrench in toolbox"; plain, gzipped or zipped. Early stopping
    and the bias ranking use held-out triplets of the first.
    """
    if out.suffix != ".npz":
        raise SpatialRefError(f"--out {out}: a model's name ends in .npz.")
    earlier = load_model(base or SHIPPED_MODEL) if adapt or base else None
    if earlier and (word_vectors or width or cut_off):
        raise SpatialRefError(
            "--word-vectors, --width and --cut-off are for training from scratch."
        )
    counts = [read_triplets(path) for path in corpora]
    out.parent.mkdir(parents=True, exist_ok=True)  # fails now rather than after the training

    from spatial_ref.language.training import adaptation
    from spatial_ref.language.training.loop import Run
    from spatial_ref.language.training.preposition_model import ModelSettings, train_model

    run = Run(seed, choose_device(device), sys.stderr.isatty(), epochs)
    if earlier:
        _report_unused(counts)
        model = adaptation.adapt(earlier, counts, run)
        _report_new(model.words[len(earlier.words) :])
    else:
        settings = ModelSettings(word_vectors, cut_off, width or ModelSettings.width)
        model = train_model(counts, settings, run)
    model = replace(model, credit=f"{model.credit} {credit}".strip())
    save_model(model, out)
    sizes = {path: corpus.total() for path, corpus in zip(corpora, counts, strict=True)}
    card = write_card(model, out, sizes, command_line("language"))
    if as_json:
        echo_json({"model": str(out), "card": str(card), "words": len(model.words) - 1})
    else:
        click.echo(f"Wrote {out}, with {len(model.words) - 1} words, and {card}.")


def _report_unused(corpora: Sequence[Counter[Triplet]]) -> None:
    """Name the triplets that teach the model nothing."""
    unused = [
        " ".join(triplet)
        for corpus in corpora
        for triplet in corpus
        if not any(relation in PREPOSITIONS for _, relation, _ in normalise({triplet: 1}))
    ]
    if unused:
        examples = ", ".join(map(repr, unused[:_MOST_TRIPLETS_LISTED]))
        click.echo(
            f"Left out {len(unused)} not of the form 'noun preposition noun', such as {examples}. "
            f"The prepositions are {', '.join(PREPOSITIONS)}.",
            err=True,
        )


def _report_new(words: Sequence[str]) -> None:
    """Name the added words, among which a slip such as "wrench lies" stands out."""
    if words:
        more = ", ..." if len(words) > _MOST_WORDS_LISTED else ""
        click.echo(f"New words: {', '.join(map(repr, words[:_MOST_WORDS_LISTED]))}{more}", err=True)
