"""The card beside a model file: what it was trained on, by which command, and its bias ranking."""

import hashlib
import re
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from spatial_ref.atomic import replacing
from spatial_ref.language.model import FORMAT_VERSION, PrepositionModel
from spatial_ref.lexicon.prepositions import FUNCTIONAL, GEOMETRIC, PREPOSITIONS

_MARKUP = re.compile(r"[\\`*_~|<>\[\]&$#]|^[-+]")
_CARD = """\
# Preposition model {name}

An LSTM that reads a target's and a landmark's type and predicts which of 14 prepositions a person
would write. It knows what is usual for two types, not what is true in a scene, and has the gaps and
leanings of its data. Format version {version}: NumPy arrays, read without pickle. {words:,} words,
width {width}.

## Data

| file | triplets | SHA-256 |
| --- | --: | --- |
{files}

{credit}

## Command

{command}

## Functional bias

Perplexity is that of a word in held-out triplets, under the language model LM1 of Dobnik,
Ghanimifard and Kelleher (2018); lower is more functional. Bias is the mean of the class from
experiments on people (functional 1, geometric 0, otherwise 0.5) and the log perplexity, scaled from
1 for the lowest to 0 for the highest.

| preposition | class | perplexity | bias | base rate |
| --- | --- | --: | --: | --: |
{ranking}
"""


def write_card(
    model: PrepositionModel, model_path: Path, sizes: Mapping[Path, int], command: str
) -> Path:
    """Write `NAME.card.md` beside `NAME.npz`; `sizes` gives each corpus's number of triplets."""
    ranking = [
        f"| {PREPOSITIONS[k]} | {bias_class(PREPOSITIONS[k])} | {model.perplexities[k]:.1f} "
        f"| {model.functional_bias[k]:.2f} | {model.base_rates[k]:.2%} |"
        for k in np.argsort(-model.functional_bias, kind="stable")
    ]
    text = _CARD.format(
        name=literal(model_path.name),
        version=FORMAT_VERSION,
        words=len(model.words) - 1,
        width=model.vectors.shape[1],
        files="\n".join(
            f"| {literal(corpus.name)} | {size:,} | {_digest(corpus)} |"
            for corpus, size in sizes.items()
        ),
        credit=literal(model.credit) or "No credit was given.",
        command=fenced(command),
        ranking="\n".join(ranking).replace("| nan |", "| unmeasured |"),
    )
    path = model_path.with_suffix(".card.md")
    with replacing(path) as file:
        file.write(text.encode())
    return path


def bias_class(relation: str) -> str:
    """Return the class that experiments on people have given a relation."""
    if relation in FUNCTIONAL:
        return "functional"
    return "geometric" if relation in GEOMETRIC else "unclassed"


def literal(text: str) -> str:
    """Keep a user's text on one line, and from being read as Markdown."""
    return _MARKUP.sub(r"\\\g<0>", " ".join(text.split()))


def fenced(command: str) -> str:
    """Return a block of code that no backquotes in the command can end."""
    fence = "`" * max([2, *map(len, re.findall("`+", command))]) + "`"
    return f"{fence}sh\n{command}\n{fence}"


def _digest(path: Path) -> str:
    digest = hashlib.sha256()
    with path.open("rb") as file:
        while block := file.read(1 << 20):
            digest.update(block)
    return digest.hexdigest()
