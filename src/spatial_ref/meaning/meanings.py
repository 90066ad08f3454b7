"""What each word means to a listener, as the set of objects that it fits."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property, reduce
from operator import and_, or_

import numpy as np
from numpy.typing import NDArray

from spatial_ref.language.filter import APT
from spatial_ref.lexicon.colors import color_fit, color_word
from spatial_ref.lexicon.labels import label_words
from spatial_ref.lexicon.nouns import LabelIndex, noun_fit
from spatial_ref.lexicon.prepositions import PREPOSITIONS
from spatial_ref.meaning.bits import bits_of, members
from spatial_ref.meaning.edges import CONVERSE, CONVERSE_OF, NEGATION, PLACES, Edge, Link
from spatial_ref.meaning.margins import Margins
from spatial_ref.meaning.places import places
from spatial_ref.relations.kinds import kind
from spatial_ref.relations.layout import Layout

_WORD_FITS: dict[str, Callable[[str, str], float]] = {"type": noun_fit, "color": color_fit}


class Meanings:
    """Generous by default; with `strict`, only the objects that a word plainly fits."""

    def __init__(self, layout: Layout, scores: NDArray[np.float32], margins: Margins) -> None:
        self.layout = layout
        self.scores = scores  # the filter's, with the awkward relations that describing leaves out
        self.sayable = scores * (scores >= APT)
        self.margins = margins
        self.scene = scene = layout.scene
        self.ids = [item.id for item in scene.objects]
        self.index = {name: index for index, name in enumerate(self.ids)}
        self.everything = (1 << len(self.ids)) - 1
        self.has_boxes = bool(layout.boxed.any())
        self.properties: list[list[Edge]] = []
        self.values: dict[str, dict[str, int]] = defaultdict(lambda: defaultdict(int))
        self._unseen_colors = 0
        for index, item in enumerate(scene.objects):
            edges = [Edge("type", label_words(item.type))]
            if color := color_word(item.color or ""):
                edges.append(Edge("color", color))
            elif item.box:
                self._unseen_colors |= 1 << index
            edges += [Edge(name, value, given=True) for name, value in item.attributes.items()]
            for edge in edges:
                self.values[edge.attribute][edge.value] |= 1 << index
            if color in edges[0].value.split():
                del edges[1]  # no "red red wine"
            self.properties.append(edges)
        self.given: dict[int, list[Edge]] = defaultdict(list)
        for target, relation, ground in dict.fromkeys(scene.relations):
            grounds = (ground,) if isinstance(ground, str) else ground
            landmarks = tuple(self.index[name] for name in grounds)
            self.given[self.index[target]].append(Edge("relation", relation, landmarks, given=True))
        self._having: dict[tuple[str, str, bool], int] = {}
        self._related: dict[tuple[Link, int, bool], int] = {}
        self._columns: dict[tuple[Link, bool], list[int]] = {}
        self._between: dict[tuple[int, int], int] = {}

    def having(self, attribute: str, value: str, strict: bool = False) -> int:
        """Return the objects that a property fits. A box of unknown colour may have any."""
        key = (attribute, value, strict)
        if (bits := self._having.get(key)) is None:
            values = self.values.get(attribute, {})
            if fit := _WORD_FITS.get(attribute):
                least = 0.99 if strict else 0.0
                words = self._types.candidates(value) if attribute == "type" else values
                bits = sum([values[own] for own in words if fit(value, own) > least])
            else:
                bits = values.get(value, 0)
            if attribute == "color" and not strict:
                bits |= self._unseen_colors
            elif attribute == "type" and not strict and (plain := values.get(value, 0)) != bits:
                # A bookcase passes for "the shelf" only until its shelves are objects too.
                holders = bits_of(h for h in self.layout.holder[members(plain)].tolist() if h >= 0)
                bits &= ~(holders & self._racks) | plain
            self._having[key] = bits
        return bits

    def fitting(self, properties: Iterable[Edge]) -> int:
        """Return the objects that all of these properties fit."""
        owners = (self.having(edge.attribute, edge.value) for edge in properties)
        return reduce(and_, owners, self.everything)

    def related(self, link: Link, landmarks: int, strict: bool = False) -> int:
        """Return the objects that have every label of a link to one of these landmarks."""
        key = (link, landmarks, strict)
        if (bits := self._related.get(key)) is None:
            if link[0].startswith(NEGATION):
                denied = (link[0].removeprefix(NEGATION),)
                bits = self.everything & ~self.related(denied, landmarks, not strict)
            else:
                column = self._column(link, strict)
                bits = reduce(or_, [column[landmark] for landmark in members(landmarks)], 0)
            self._related[key] = bits
        return bits

    def related_to(self, link: Link, landmark: int) -> int:
        """Return `related` for a single landmark, given by its index."""
        column = self._columns.get((link, False))
        return column[landmark] if column else self.related(link, 1 << landmark)

    def grounds(self, link: Link, target: int) -> int:
        """Return the landmarks that one object, given as a set, has every label of a link to."""
        if link[0].startswith(NEGATION):
            denied = CONVERSE_OF[link[0].removeprefix(NEGATION)]
            return self.everything & ~self.related(denied, target, strict=True)
        bits = self.everything
        for label in link:
            bits &= self.related(CONVERSE_OF[label], target)
        return bits

    def between(self, firsts: int, seconds: int) -> int:
        """Return the objects between one of the first landmarks and another of the second."""
        if (bits := self._between.get((firsts, seconds))) is None:
            bits = 0
            for pair, targets in self._given_between.items():
                if pair & firsts and pair & seconds and not pair & ~(firsts | seconds):
                    bits |= targets
            boxed = self.layout.boxed
            ones, others = ([i for i in members(ends) if boxed[i]] for ends in (firsts, seconds))
            for one in ones:
                for other in others:
                    bits |= self._seen_between(one, other) if one != other else 0
            self._between[firsts, seconds] = bits
        return bits

    @cached_property
    def places(self) -> dict[str, NDArray[np.bool_]]:
        """For each place on a top, the layout's pairs that are there: (plainly, roughly)."""
        return places(self.layout, self.sayable[PREPOSITIONS.index("on")] > 0, self.margins)

    @cached_property
    def _types(self) -> LabelIndex:
        return LabelIndex(self.values.get("type", ()))

    @cached_property
    def _racks(self) -> int:
        return bits_of(i for i, item in enumerate(self.scene.objects) if kind(item.type).shelves)

    @cached_property
    def _given_between(self) -> dict[int, int]:
        targets: dict[int, int] = defaultdict(int)
        for target, edges in self.given.items():
            for first, *rest in (edge.landmarks for edge in edges):
                if rest:
                    targets[1 << first | 1 << rest[0]] |= 1 << target
        return targets

    def _seen_between(self, one: int, other: int) -> int:
        key = (-1 - min(one, other), max(one, other))
        if key not in self._between:
            fits = self.layout.between(np.arange(len(self.ids)), one, other)
            self._between[key] = _as_bits((fits >= self.layout.settings.listen)[None])[0]
        return self._between[key]

    def _column(self, link: Link, strict: bool) -> list[int]:
        """Return, for each landmark, the objects that have every label of a link to it."""
        if (column := self._columns.get((link, strict))) is None:
            if len(link) == 1:
                column = self._having_label(link[0], strict)
            else:
                columns = [self._column((label,), strict) for label in link]
                column = [reduce(and_, each) for each in zip(*columns, strict=True)]
            self._columns[link, strict] = column
        return column

    def _having_label(self, label: str, strict: bool) -> list[int]:
        layout, relation = self.layout, label.removeprefix(CONVERSE)
        table = np.zeros((len(self.ids), len(self.ids)), dtype=bool)
        if relation in PLACES:
            holds = self.places[relation][0 if strict else 1]
        elif strict:
            holds = self.sayable[PREPOSITIONS.index(relation)] > 0
        else:
            holds = layout.fits[PREPOSITIONS.index(relation)] >= layout.settings.listen
        by_landmark = table if label == relation else table.T
        pairs = np.flatnonzero(holds)
        by_landmark[layout.landmarks[pairs], layout.targets[pairs]] = True
        for target, edges in self.given.items():
            for edge in edges:
                if edge.value == relation:
                    by_landmark[edge.landmarks[0], target] = True
        return _as_bits(table)


def _as_bits(table: NDArray[np.bool_]) -> list[int]:
    packed = np.packbits(table, axis=1, bitorder="little")
    data, width = packed.tobytes(), packed.shape[1]
    return [
        int.from_bytes(data[row * width : (row + 1) * width], "little") for row in range(len(table))
    ]
