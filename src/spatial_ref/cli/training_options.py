"""What the commands that read triplets or train on them share."""

import sys
from collections import Counter
from pathlib import Path

import click

from spatial_ref.language.corpus import Triplet, read_corpus

_MOST_PLACES_LISTED = 5

seed_option = click.option("--seed", type=click.IntRange(0, 2**32), default=0, show_default=True)
device_option = click.option(
    "--device", default="auto", show_default=True, help="cpu, cuda, cuda:N, or auto for the best."
)
cut_off_option = click.option(
    "--cut-off",
    type=click.IntRange(1),
    help="The paper's model drops triplets with a rarer word.  [default: the paper's 100 for the "
    "whole of Visual Genome, and in proportion for less]",
)


def read_triplets(path: Path) -> Counter[Triplet]:
    """Read a corpus, and report the rows that were left out."""
    corpus = read_corpus(path, progress=sys.stderr.isatty())
    if corpus.skipped:
        more = "; ..." if len(corpus.skipped) > _MOST_PLACES_LISTED else ""
        places = "; ".join(corpus.skipped[:_MOST_PLACES_LISTED]) + more
        rows = "1 row" if len(corpus.skipped) == 1 else f"{len(corpus.skipped)} rows"
        click.echo(f"{path}: left out {rows} with an empty field ({places})", err=True)
    return corpus.counts
