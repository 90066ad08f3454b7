"""Knowing the robot's own voice when a microphone brings it back."""

import re
from collections import deque
from difflib import SequenceMatcher

from spatial_ref.understanding.words import spoken_words

_REMEMBERED = 3  # replies
_LIKENESS = 0.8  # of the words, as a recogniser gets a few wrong
_SHORTEST_PART = 3  # words of one sentence of a reply


class Echoes:
    """The robot's last replies."""

    def __init__(self) -> None:
        self._said: deque[list[list[str]]] = deque(maxlen=_REMEMBERED)

    def add(self, text: str) -> None:
        """Remember a reply, whole and sentence by sentence."""
        sentences = map(_words, re.split(r"(?<=[.?]) ", text))
        self._said.append([_words(text), *(x for x in sentences if len(x) >= _SHORTEST_PART)])

    def is_echo(self, text: str, may_answer: bool) -> bool:
        """Tell whether some words are the robot's own. `may_answer`: a "no" would matter."""
        heard = _words(text[:2000])
        if len(heard) < _SHORTEST_PART:  # a person says "OK" and "no" too
            is_last = bool(self._said) and heard == self._said[-1][0] != []
            return is_last and not (may_answer and heard == ["no"])
        return any(_is_like(heard, said) for reply in self._said for said in reply)


def _is_like(heard: list[str], said: list[str]) -> bool:
    """A person may repeat an order nearly as the robot did, but not with its "I will"."""
    opens_alike = len({*heard[:3]} & {*said[:3]} - {"the", "a"}) >= min(
        2, len({*said[:3]} - {"the", "a"})
    )
    return opens_alike and SequenceMatcher(None, heard, said).ratio() >= _LIKENESS


def _words(text: str) -> list[str]:
    return [word.replace("okay", "ok") for word in spoken_words(text)]
