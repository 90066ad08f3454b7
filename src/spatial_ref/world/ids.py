"""Ids: readable ones for objects that come without, and never one that has named another."""

from collections.abc import Container, Iterable, Mapping

from spatial_ref.lexicon.labels import CACHED_LABELS, label_words
from spatial_ref.scene.limits import MAX_OBJECTS, MAX_TEXT_LENGTH

_LONGEST_STEM = MAX_TEXT_LENGTH - 12  # leaves room for the number
RESERVE = 100  # ids that may be given out after a save, and so are skipped by a load


class Names:
    """Numbers each label's objects from 1, and does not hand a forgotten object's id to another."""

    def __init__(self) -> None:
        self.counts: dict[str, int] = {}
        self.floor = 0  # no label that is missing from `counts` has had a higher number
        self.adopted: dict[str, None] = {}  # the latest ids that detectors gave
        self.personal: set[str] = set()  # those of them that are of people, and never stored
        self.given = 0  # in this run
        self._earlier: frozenset[str] | None = None  # adopted before a restart

    def resume(self, counts: Mapping[str, int], floor: int, adopted: Iterable[str]) -> None:
        """Go on from a saved state, beyond whatever the run may have named after saving it."""
        self.counts = {stem: count + RESERVE for stem, count in counts.items()}
        self.floor = floor + RESERVE
        self.adopted = dict.fromkeys(adopted)
        self._earlier = frozenset(self.adopted)

    def new(self, label: str, taken: Container[str]) -> str:
        """Return the next id for this label, such as coffee_table_2."""
        stem = label_words(label).replace(" ", "_")[:_LONGEST_STEM]
        count = self.counts.pop(stem, self.floor) + 1
        while (name := f"{stem}_{count}") in taken or name in self.adopted:
            count += 1
        self.counts[stem] = count
        if len(self.counts) > CACHED_LABELS:  # an open vocabulary never runs out of labels
            self.floor = max(self.floor, self.counts.pop(next(iter(self.counts))))
        self.given += 1
        return name

    def adopt(self, name: str, taken: Container[str]) -> bool:
        """Take a detector's id for a new object, unless it may have meant another."""
        stem, _, number = name.rpartition("_")
        if name in taken or (number.isdecimal() and int(number) <= self.counts.get(stem, -1)):
            return False
        # A detector that counts begins again when it is restarted.
        if name.isdecimal() and (name in self.adopted or self._earlier is not None):
            return False
        if name in (self._earlier or ()):
            return False
        self.adopted[name] = None
        if len(self.adopted) > MAX_OBJECTS:
            del self.adopted[oldest := next(iter(self.adopted))]
            self.personal.discard(oldest)
        self.given += 1
        return True
