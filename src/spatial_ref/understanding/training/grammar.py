"""Labelled sentences from grammar.yaml, which covers the robot's own way of speaking."""

import random
import re

from spatial_ref.resources import shipped_yaml
from spatial_ref.understanding.training.notation import Bracket, read_sentence

_SYMBOL = re.compile(r"<(\w+)>")
_DEEPEST = 9  # expansions; from here on each rule takes its first choice, which ends


class Grammar:
    """Expands `<sentence>` at random."""

    def __init__(self, draw: random.Random) -> None:
        self._draw = draw
        rules = shipped_yaml("understanding/training/grammar.yaml")
        self._rules = {
            name: [choice.strip() for choice in text.split("|")] for name, text in rules.items()
        }

    def sentence(self) -> Bracket:
        """Return a new sentence."""
        return read_sentence(self._expanded("sentence", 0))

    def _expanded(self, name: str, depth: int) -> str:
        choices = self._rules[name]
        text = self._draw.choice(choices) if depth < _DEEPEST else choices[0]
        return _SYMBOL.sub(lambda match: self._expanded(match[1], depth + 1), text)
