"""Adding up clues. The same sums give a score when listening, and the features when training.

Each candidate has a row: its score; how many clues do not fit it, were set aside, or rule it out;
and in training the amount of each clue. A clue's name starts with "-" if it can only count against
a candidate, and with "+" if only for it.
"""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

Rows = NDArray[np.float32]

SCORE, DOUBT, ASIDE, REFUTED = range(4)
FIRST_CLUE = 4
MOST_CLUES = 400

_COUNTERS = {"doubt": DOUBT, "aside": ASIDE, "refuted": REFUTED}


class Ledger:
    """Turns the names of clues into rows. With `traced`, the names are appended to that list."""

    def __init__(self, weights: Mapping[str, float], traced: list[str] | None = None) -> None:
        self._weights, self._traced = weights, traced
        self.width = FIRST_CLUE + (0 if traced is None else MOST_CLUES)
        self._known: dict[tuple[tuple[str, ...], str], Rows] = {}

    def rows(self, names: tuple[str, ...], family: str = "") -> Rows:
        """Return a row for one unit of each clue. A `family` has weights of its own on top."""
        if (rows := self._known.get((names, family))) is None:
            rows = self._known[names, family] = np.zeros((len(names), self.width), np.float32)
            for row, name in zip(rows, names, strict=True):
                if name in _COUNTERS:
                    row[_COUNTERS[name]] = 1
                    continue
                for each in (name, f"{name}: {family}")[: 1 + bool(family)]:
                    row[SCORE] += self._weights.get(each, 0.0)
                    if self._traced is not None:
                        self._traced += [each] * (each not in self._traced)
                        row[FIRST_CLUE + self._traced.index(each)] = 1
        return rows

    def row(self, *names: str, family: str = "") -> Rows:
        """Return the row of some clues together."""
        total: Rows = self.rows(names, family).sum(axis=0)
        return total

    def amounts(self, clues: Mapping[str, NDArray[np.generic]], family: str = "") -> Rows:
        """Return a row for each candidate, given how much of each clue it has."""
        total: Rows = np.array(list(clues.values()), np.float32).T @ self.rows(tuple(clues), family)
        return total
