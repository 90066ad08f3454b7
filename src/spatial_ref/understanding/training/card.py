"""The card beside a listener's file: what it is, what it learnt from, and by which command."""

from pathlib import Path

from spatial_ref.atomic import replacing
from spatial_ref.language.card import fenced, literal
from spatial_ref.understanding.model import FORMAT_VERSION, ListenerModel

_CARD = """\
# Listener {name}

It reads English talk about the objects in a room. A network tags each word and attaches it to
another; a thesaurus and counts of what people called things say what a noun can mean; {clues}
fitted weights say how much each clue counts. It has the gaps and leanings of its data, which is
mostly typed talk about homes and table tops. Format version {version}: NumPy arrays and JSON, read
without pickle. {parameters:,} numbers in the network, {nouns:,} nouns in the thesaurus.

## Data

{credit}

## Command

{command}
"""


def write_card(model: ListenerModel, model_path: Path, command: str) -> Path:
    """Write `NAME.card.md` beside `NAME.npz`."""
    text = _CARD.format(
        name=literal(model_path.name),
        clues=len(model.weights),
        version=FORMAT_VERSION,
        parameters=sum(each.size for each in model.network.weights.values()),
        nouns=len(model.thesaurus.rows),
        credit=literal(model.credit) or "No credit was given.",
        command=fenced(command),
    )
    path = model_path.with_suffix(".card.md")
    with replacing(path) as file:
        file.write(text.encode())
    return path
