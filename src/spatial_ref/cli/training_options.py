"""What the commands that read triplets or train on them share."""

import shlex
import sys
from collections import Counter
from pathlib import Path

import click
from click.core import ParameterSource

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


def command_line(name: str) -> str:
    """Return the running `train` command as it was given, with one option a line."""
    context, lines = click.get_current_context(), [f"spatial-ref train {name}"]
    for parameter in context.command.params:
        value = context.params[str(parameter.name)]
        values = [str(each) for each in value] if isinstance(value, tuple) else [str(value)]
        if context.get_parameter_source(str(parameter.name)) is ParameterSource.DEFAULT:
            continue
        if isinstance(parameter, click.Argument):
            lines[0] += f" {shlex.join(values)}"
        else:
            option = parameter.opts[0]
            lines += [option] if value is True else [shlex.join([option, x]) for x in values]
    return " \\\n  ".join(lines)
