"""Readable ids for objects that come without one."""

from collections.abc import Container

from spatial_ref.lexicon.labels import CACHED_LABELS, label_words
from spatial_ref.scene.limits import MAX_TEXT_LENGTH

_LONGEST_STEM = MAX_TEXT_LENGTH - 12  # leaves room for the number


class Names:
    """Numbers each label's objects from 1, and does not hand a forgotten object's id to another."""

    def __init__(self) -> None:
        self._counts: dict[str, int] = {}

    def new(self, label: str, taken: Container[str]) -> str:
        """Return the next id for this label, such as coffee_table_2."""
        stem = label_words(label).replace(" ", "_")[:_LONGEST_STEM]
        count = self._counts.pop(stem, 0) + 1
        while f"{stem}_{count}" in taken:
            count += 1
        self._counts[stem] = count
        if len(self._counts) > CACHED_LABELS:  # an open vocabulary never runs out of labels
            del self._counts[next(iter(self._counts))]
        return f"{stem}_{count}"
