"""What the preposition filter needs from a language model, whether local or in another node."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class Scores:
    """A model's view of some (target, landmark) types. Columns follow `PREPOSITIONS`."""

    probabilities: NDArray[np.float32]  # (pairs, 14); each row sums to 1
    known: NDArray[np.bool_]  # (pairs,); False where a word is unknown and the row is a fallback
    base_rates: NDArray[np.float32]  # (14,); each preposition's share of the corpus
    functional_bias: NDArray[np.float32]  # (14,); from 0, most geometric, to 1, most functional


class Scorer(Protocol):
    """Anything that scores prepositions for pairs of object types."""

    def score(self, pairs: Sequence[tuple[str, str]]) -> Scores:
        """Score each (target type, landmark type). Any label will do."""
