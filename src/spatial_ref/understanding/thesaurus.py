"""Which nouns are akin: by WordNet's senses of things, and by a vector for each noun."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from spatial_ref.lexicon.labels import CACHED_LABELS

_STEPS_UP = 3  # from a thing to the most general word that still names it


class Meaning(NamedTuple):
    """A noun's place among the others."""

    senses: frozenset[int]
    parents: frozenset[int]
    ancestors: frozenset[int]
    vector: NDArray[np.float32]  # of length 1, or 0 for an unknown noun


class Thesaurus:
    """`arrays` has each noun's `senses` and `vectors`, and each sense's `parents`; -1 is none."""

    def __init__(self, nouns: Sequence[str], arrays: Mapping[str, NDArray[Any]]) -> None:
        self.rows = dict(zip(nouns, range(len(nouns)), strict=True))
        self.arrays = {name: arrays[name] for name in ("senses", "parents", "vectors")}
        if not len(nouns) == len(arrays["senses"]) == len(arrays["vectors"]):
            raise ValueError("its thesaurus has lists of different lengths")
        self.meaning = lru_cache(CACHED_LABELS)(self._meaning)

    def __contains__(self, word: str) -> bool:
        return word in self.rows

    def _meaning(self, name: str) -> Meaning:
        """An unlisted name is taken for its longest listed ending."""
        words, vectors = name.lower().partition(" of ")[0].split(), self.arrays["vectors"]
        endings = (" ".join(words[start:]) for start in range(len(words)))
        forms = (x for end in endings for x in (end, end.removesuffix("s"), end.removesuffix("es")))
        if (row := next((self.rows[x] for x in forms if x in self.rows), None)) is None:
            return Meaning(frozenset(), frozenset(), frozenset(), np.zeros(vectors.shape[1], "f4"))
        levels = [self.arrays["senses"][row]]
        for _ in range(_STEPS_UP):
            levels.append(self.arrays["parents"][levels[-1][levels[-1] >= 0]])
        senses, parents, *further = (frozenset(each.tolist()) - {-1} for each in levels)
        vector = vectors[row].astype(np.float32)
        return Meaning(senses, parents, parents.union(*further), vector / np.linalg.norm(vector))
