"""Styles: a group of speakers' habits, laid over costs that already work in a room.

A corpus of blocks says nothing of drawers, corners or negation, so its costs alone would leave
much of a room without a description. A style changes only the price of what its speakers say.
"""

import json
import textwrap
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

import yaml

from spatial_ref.atomic import replacing
from spatial_ref.generation.costs import Costs
from spatial_ref.generation.speakers.restyling import FAMILIAR, USUAL, restyled
from spatial_ref.generation.speakers.trials import Trial


def slot_shares(trials: Sequence[Trial]) -> dict[str, float]:
    """Return, for each slot that the scenes had, the share of those trials that filled it."""
    chances = Counter(name for trial in trials for name in sorted(trial.context.available))
    filled = Counter(name for trial in trials for name in trial.pattern)
    return {name: filled[name] / count for name, count in chances.items()}


def learn_style(trials: Sequence[Trial], base: Costs) -> Costs:
    """Return costs that volunteer what these speakers usually say and prefer what they often do."""
    shares = slot_shares(trials)
    usual = frozenset(name for name, share in shares.items() if share > USUAL)
    familiar = frozenset(name for name, share in shares.items() if share >= FAMILIAR) - usual
    return restyled(base, usual, familiar, frozenset(shares))


def write_style(path: Path, costs: Costs, comment: str) -> None:
    """Write a cost file atomically: JSON if its name ends in .json, else YAML with a comment."""
    text = json.dumps(costs.to_dict(), indent=2, ensure_ascii=False) + "\n"
    if path.suffix.lower() != ".json":
        printable = "".join(each if each.isprintable() else " " for each in comment)
        heading = "".join(f"# {line}\n" for line in textwrap.wrap(printable, 98))
        # By way of JSON, since numbers that were read from a file are a subclass of float.
        text = heading + yaml.safe_dump(json.loads(text), sort_keys=False)
    with replacing(path) as file:
        file.write(text.encode())
