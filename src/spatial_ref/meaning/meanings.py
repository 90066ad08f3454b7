"""What each word means to a listener, as the set of objects that it fits."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from copy import copy
from functools import cached_property, reduce
from operator import and_, or_
from typing import TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from spatial_ref.language.filter import APT
from spatial_ref.lexicon.attributes import value_fit
from spatial_ref.lexicon.colors import color_fit, color_word, names_near
from spatial_ref.lexicon.labels import label_text
from spatial_ref.lexicon.nouns import LabelIndex, label_properties, noun, noun_fit
from spatial_ref.lexicon.prepositions import VIEW_DEPENDENT
from spatial_ref.meaning.bits import bits_of, members
from spatial_ref.meaning.edges import CONVERSE, NEGATION, ROOM, Edge, Link, converse_of
from spatial_ref.meaning.margins import Margins
from spatial_ref.meaning.relation_words import RELATION_WORDS
from spatial_ref.relations.grading import Floats, Indices
from spatial_ref.relations.kinds import kind
from spatial_ref.relations.layout import ROW, Layout
from spatial_ref.scene.model import Viewpoint

_WORD_FITS: dict[str, Callable[[str, str], float]] = {"type": noun_fit, "color": color_fit}
_Self = TypeVar("_Self", bound="Meanings")
# A scene that states one of these of a pair may as well have stated the others.
_SAID_ALIKE = {"near": ("next_to", "against"), "next_to": ("near", "against")}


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
        self.boxed = as_bits(layout.boxed[None])[0]
        self.held = bits_of(index for index, item in enumerate(scene.objects) if item.held)
        self.has_boxes = bool(self.boxed)
        self.properties: list[list[Edge]] = []
        self.values: dict[str, dict[str, int]] = defaultdict(lambda: defaultdict(int))
        self._unseen_colors = 0
        self._close_colors: dict[str, int] = {}  # that an object's measured colour borders on
        for index, item in enumerate(scene.objects):
            edges, labelled = [Edge("type", label_text(item.type))], label_properties(item.type)
            stated = {**dict(labelled), **item.attributes} if labelled else item.attributes
            if color := color_word(item.color or stated.get("color", "")):
                edges.append(Edge("color", color))
                for other in names_near(item.rgb)[1:] if item.rgb else ():
                    self._close_colors[other] = self._close_colors.get(other, 0) | 1 << index
            elif item.box:
                self._unseen_colors |= 1 << index
            edges += [Edge(x, value, given=True) for x, value in stated.items() if x != "color"]
            if scene.rooms and (room := layout.room[index]) >= 0:
                edges.append(Edge(ROOM, noun(scene.rooms[room].type).name, given=True))
            for edge in edges:
                self.values[edge.attribute][edge.value] |= 1 << index
            if color in edges[0].value and color in noun(item.type).name.split():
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
        self.viewer = scene.person  # whose left and right
        self._views: dict[Viewpoint | None, Meanings] = {}
        self._view_fits: dict[Viewpoint | None, Floats] = {}
        self._all_fits: dict[tuple[str, Viewpoint | None], Floats] = {}

    def having(self, attribute: str, value: str, strict: bool = False) -> int:
        """Return the objects that a property fits. A box of unknown colour may have any."""
        key = (attribute, value, strict)
        if (bits := self._having.get(key)) is None:
            values = self.values.get(attribute, {})
            fit, least = _WORD_FITS.get(attribute, value_fit), 0.99 if strict else 0.0
            words = self._types.candidates(value) if attribute == "type" else values
            bits = sum([values[own] for own in words if own == value or fit(value, own) > least])
            if attribute == "color" and not strict:
                bits |= self._unseen_colors | self._close_colors.get(value, 0)
            elif attribute == "type" and not strict and (plain := values.get(value, 0)) != bits:
                # A bookcase passes for "the shelf" only until its shelves are objects too.
                holders = bits_of(h for h in self.layout.holder[members(plain)].tolist() if h >= 0)
                bits &= ~(holders & self._racks) | plain
            self._having[key] = bits
        return bits

    def looks(self, index: int) -> list[Edge]:
        """Return an object's type, and its colour if it has one."""
        return [edge for edge in self.properties[index] if not edge.given]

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
            denied = converse_of(link[0].removeprefix(NEGATION))
            return self.everything & ~self.related(denied, target, strict=True)
        bits = self.everything
        for label in link:
            bits &= self.related(converse_of(label), target)
        return bits

    def between(self, firsts: int, seconds: int, among: int = -1) -> int:
        """Return those `among` between one of the first landmarks and one of the second."""
        if (bits := self._between.get((firsts, seconds))) is not None:
            return bits & among
        bits = 0
        for pair, targets in self._given_between.items():
            if pair & firsts and pair & seconds and not pair & ~(firsts | seconds):
                bits |= targets
        ones, others = members(firsts & self.boxed), members(seconds & self.boxed)
        if len(ones) * len(others) > (rest := among & self.boxed).bit_count():
            return bits & among | bits_of(self.layout.between_any(members(rest), ones, others))
        for one in ones:
            for other in others:
                bits |= self._seen_between(one, other) if one != other else 0
        self._between[firsts, seconds] = bits
        return bits & among

    def fits(self, label: str, pairs: Indices, viewer: Viewpoint | None) -> Floats:
        """Return how well a relation, or its converse, fits some of the layout's pairs."""
        if label.startswith(CONVERSE):
            label, pairs = label.removeprefix(CONVERSE), self.layout.converses[pairs]
        return RELATION_WORDS[label].fit(self, pairs, viewer)

    def view_fits(self, viewer: Viewpoint | None) -> Floats:
        """Return the fits of `VIEW_DEPENDENT` from someone's place; all 0 from nobody's."""
        if viewer not in self._view_fits:
            layout = self.layout
            own = layout.fits[[ROW[name] for name in VIEW_DEPENDENT]]
            if viewer is None or viewer == self.scene.person:
                self._view_fits[viewer] = own * bool(viewer)
            else:
                self._view_fits[viewer] = layout.view_fits(viewer)
        return self._view_fits[viewer]

    def all_fits(self, name: str, viewer: Viewpoint | None) -> Floats:
        """Return `fits` for every pair."""
        key = (name, viewer if RELATION_WORDS[name].needs_view else None)
        if key not in self._all_fits:
            self._all_fits[key] = self.fits(name, np.arange(len(self.layout.targets)), viewer)
        return self._all_fits[key]

    def seen_from(self: _Self, viewer: Viewpoint | None) -> _Self:
        """Return the same meanings, with left and right as someone else sees them."""
        if viewer == self.viewer:
            return self
        self._views[self.viewer] = self
        if viewer not in self._views:
            other = self._views[viewer] = copy(self)
            other.viewer, other._related, other._columns = viewer, {}, {}
            vars(other).pop("readings", None)
        return cast(_Self, self._views[viewer])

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
            self._between[key] = as_bits((fits >= self.layout.settings.listen)[None])[0]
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
        word, settings = RELATION_WORDS[relation], layout.settings
        if strict and relation in ROW and self.viewer == self.scene.person:
            holds = self.sayable[ROW[relation]] > 0
        else:
            least = settings.speak if strict else settings.listen
            holds = self.all_fits(relation, self.viewer) >= least
        table = np.zeros((len(self.ids), len(self.ids)), dtype=bool)
        by_landmark = table if label == relation else table.T
        if word.beyond_reach >= (settings.speak if strict else settings.listen):
            table |= np.outer(layout.boxed, layout.boxed) & ~np.eye(len(table), dtype=bool)
            by_landmark[layout.landmarks, layout.targets] = False
        pairs = np.flatnonzero(holds)
        by_landmark[layout.landmarks[pairs], layout.targets[pairs]] = True
        names = (relation,) if strict else (relation, *_SAID_ALIKE.get(relation, ()))
        for target, edges in self.given.items():
            for edge in edges:
                if edge.value in names:
                    by_landmark[edge.landmarks[0], target] = True
        return as_bits(table)


def as_bits(table: NDArray[np.bool_]) -> list[int]:
    packed = np.packbits(table, axis=1, bitorder="little")
    data, width = packed.tobytes(), packed.shape[1]
    return [
        int.from_bytes(data[row * width : (row + 1) * width], "little") for row in range(len(table))
    ]
