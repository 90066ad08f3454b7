"""Ways in which a true description can still be one that nobody would give.

They are judged on the words and the boxes alone, apart from the rules that the search follows.
"""

import re
from collections.abc import Iterator

import numpy as np

from spatial_ref.generation.describer import Description
from spatial_ref.situation import Situation

INDEFINITE, TWO_SIDES, TINY, REMOTE = KINDS = (
    "indefinite landmark",
    "two sides",
    "tiny landmark",
    "remote landmark",
)

_TINY = 0.15  # m along its longest side, for a landmark that is also smaller than what it places
_REMOTE = 1.5  # m between the boxes
_LATER_ARTICLE = re.compile(r" (an?|another|some|one of) ")
_SIDE = re.compile(r"\b(left|right)(most)?\b")


def oddities(situation: Situation, description: Description) -> Iterator[str]:
    """Yield the `KINDS` that a description has."""
    if _LATER_ARTICLE.search(description.text):
        yield INDEFINITE
    if len(_SIDE.findall(description.text)) > 1:
        yield TWO_SIDES
    layout, index = situation.layout, situation.domain.index
    named = [index[owner] for owner, attribute, _ in description.facts if attribute == "type"]
    # In "the table with the laptop on it" the fact is the landmark's, so go by order of mention.
    pairs = [
        sorted((index[owner], index[other]), key=named.index)
        for owner, attribute, value in description.facts
        for other in (value if isinstance(value, tuple) else [value])
        if attribute != "type" and other != owner and index.get(other) in named
    ]
    if pairs:
        placed, landmarks = np.array(pairs).T
        lengths = layout.sizes.max(axis=1)
        if (lengths[landmarks] < np.minimum(lengths[placed], _TINY)).any():
            yield TINY
        if (layout.gaps_between(placed, landmarks) > _REMOTE).any():
            yield REMOTE
