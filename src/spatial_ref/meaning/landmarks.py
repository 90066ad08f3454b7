"""Which true relations are worth saying: a good landmark is large, visible, near and nameable."""

from collections import defaultdict
from functools import cached_property
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from spatial_ref.lexicon.nouns import noun
from spatial_ref.lexicon.prepositions import BETWEEN, PREPOSITIONS, VIEW_DEPENDENT
from spatial_ref.meaning.bits import bits_of
from spatial_ref.meaning.edges import CONVERSE, NEGATION, Edge
from spatial_ref.meaning.meanings import Meanings
from spatial_ref.meaning.relation_words import RELATION_WORDS
from spatial_ref.relations.kinds import kind

_ON, _IN, _UNDER = (PREPOSITIONS.index(name) for name in ("on", "in", "under"))
_VIEWS = np.array([PREPOSITIONS.index(name) for name in VIEW_DEPENDENT])
_OTHERS = np.array([row for row in range(len(PREPOSITIONS)) if row not in _VIEWS])
_SIDEWAYS = frozenset(("next_to", "near", "against", *VIEW_DEPENDENT))
_DENIABLE = frozenset(("on", "in", "at", "under"))

EdgeLists = dict[int, list[Edge]]
_FIXTURE = 0.4  # m; the least stature of furniture and fittings
_ONE_LOOK = 10.0  # s between the last sightings of two things that were seen together


class Landmarks:
    """The relation edges of each object that its box gives it, best first."""

    def __init__(self, meanings: Meanings) -> None:
        self._meanings = meanings
        self._layout = layout = meanings.layout
        objects = layout.scene.objects
        kinds = [kind(item.type) for item in objects]
        sides = np.sort(np.nan_to_num(layout.sizes), axis=1)
        self.prominence = np.maximum(np.sqrt(sides[:, 1] * sides[:, 2]), 0.03)
        self._is_structure = np.array([each.structure for each in kinds], dtype=bool)
        self._is_floor = np.array([each.floor for each in kinds], dtype=bool)
        self.floors = bits_of(np.flatnonzero(self._is_floor).tolist())
        self.is_part = np.array([each.part for each in kinds], dtype=bool)
        self._is_furniture = np.array([each.surface or each.seat for each in kinds], dtype=bool)
        self._stands = self._is_furniture | np.array([each.furniture for each in kinds], bool)
        self._stays = np.array([each.fixed or each.furniture for each in kinds], dtype=bool)
        # The size to measure up to. A long thin thing counts by its length, and what stays in
        # its place is not found by a trinket.
        least = np.where(self._stays | self.is_part, _FIXTURE, 0)
        self._stature = np.maximum(self.prominence, 0.6 * sides[:, 2]).clip(least, 0.6)
        self._is_remembered = np.array([item.remembered for item in objects], dtype=bool)
        # What is out of view may have been moved, unless it is a part of the building.
        self._last_seen = np.array([item.last_seen for item in objects], dtype=float)
        self._may_be_gone = self._is_remembered & ~np.array([each.fixed for each in kinds], bool)
        self._may_be_gone |= np.array([item.held for item in objects], dtype=bool)
        self._names = [noun(item.type).name for item in objects]
        colors = [item.color for item in objects]
        looks: dict[tuple[str, str | None], int] = {}
        self._look = np.array(
            [looks.setdefault(look, len(looks)) for look in zip(self._names, colors, strict=True)],
            dtype=int,
        )
        self._commonness = 1 - 1 / np.bincount(self._look)[self._look]

    def name(self, index: int) -> list[Edge]:
        """Return the type, with the colour if need be, that fits this object alone; or nothing."""
        properties = self._meanings.looks(index)
        fitting = self._meanings.everything
        for count, edge in enumerate(properties, start=1):
            fitting &= self._meanings.having(edge.attribute, edge.value)
            if fitting == 1 << index:
                return properties[:count]
        return []

    @cached_property
    def anchors(self) -> NDArray[np.intp]:
        """The visible objects that a name alone finds, as "closest to" needs."""
        layout = self._layout
        usable = (
            layout.boxed & (layout.hidden_in < 0) & ~self._is_structure & (self._commonness == 0)
        )
        usable &= ~self._may_be_gone
        return np.array([i for i in np.flatnonzero(usable).tolist() if self.name(i)], dtype=np.intp)

    def smallness(
        self, target: NDArray[np.intp] | int, landmark: NDArray[np.intp]
    ) -> NDArray[np.float64]:
        """Return 0 for a landmark that dwarfs the target, 1 for the least usable, then infinity."""
        share = self.prominence[landmark] / self._stature[target]
        smallness = (
            np.clip(0.55 - 0.35 * np.log2(share), 0, 1) + 0.5 * self._is_remembered[landmark]
        )
        return np.where(share >= self._meanings.margins.landmark_share, smallness, np.inf)

    @cached_property
    def relations(self) -> EdgeLists:
        """For each pair, the best preposition, and the best of those that depend on the view."""
        layout, sayable = self._layout, self._meanings.sayable
        pairs, rows = self._best(_OTHERS)
        view_pairs, view_rows = self._best(_VIEWS)
        handicap = np.repeat([0.0, 0.15], [len(pairs), len(view_pairs)])
        pairs, rows = np.concatenate([pairs, view_pairs]), np.concatenate([rows, view_rows])
        target, landmark = layout.targets[pairs], layout.landmarks[pairs]

        reach = np.minimum(self.prominence[target] + self.prominence[landmark], 1.0)
        awkwardness = 0.45 * self.smallness(target, landmark) + 0.4 * layout.gaps[pairs] / reach
        awkwardness += 0.5 * self._commonness[landmark] + 0.3 * self.is_part[landmark]
        holds_it = (sayable[_ON, pairs] > 0) | (sayable[_IN, pairs] > 0)
        is_support = (rows == _ON) | (rows == _IN)
        direct = layout.footing[target] == landmark
        support = 0.1 * self._commonness[landmark] + 0.3 * ~direct + 0.2 * self._is_floor[landmark]
        # Nobody volunteers "the sink in the counter" or "the bed on the rug".
        support += 0.4 * (self._stays & ~self.is_part)[target]
        for pair in np.flatnonzero(is_support & self.is_part[target]).tolist():
            # "The closet drawer in the closet" is never worth volunteering.
            support[pair] += 0.4 * self._names[target[pair]].startswith(self._names[landmark[pair]])
        awkwardness = np.where(is_support, support, awkwardness)

        hidden = layout.hidden_in
        usable = (awkwardness <= 1) & (is_support | ~holds_it)
        usable &= (hidden[landmark] < 0) | (hidden[landmark] == hidden[target])
        usable &= (hidden[target] < 0) | is_support | (hidden[landmark] == hidden[target])
        usable &= (self._look[target] != self._look[landmark]) & ~self._is_floor[target]
        usable &= layout.holder[landmark] != target
        # "That I last saw" covers the landmarks seen with it. What holds a thing is there.
        seen_together = np.abs(self._last_seen[target] - self._last_seen[landmark]) <= _ONE_LOOK
        seen_together &= self._is_remembered[target]
        usable &= ~self._may_be_gone[landmark] | seen_together | (is_support & direct)
        # Furniture is always on the floor, and everything is near a wall or under the ceiling.
        usable &= ~(self._is_floor[landmark] & self._stands[target])
        usable &= (
            ~self._is_structure[landmark] | is_support | (rows == PREPOSITIONS.index("against"))
        )
        labels = [PREPOSITIONS[row] for row in rows[usable].tolist()]
        found = (target[usable], landmark[usable], awkwardness[usable], handicap[usable])
        return self._best_edges("relation", labels, *found, self._meanings.margins.landmarks_kept)

    @cached_property
    def converses(self) -> EdgeLists:
        """What visibly lies on, in or under each object: "the table with the laptop on it"."""
        layout = self._layout
        pairs, rows = self._best(np.array([_ON, _IN, _UNDER]))
        thing, holder = layout.targets[pairs], layout.landmarks[pairs]
        awkwardness = 0.6 * np.clip(
            1 - self.prominence[thing] / np.minimum(self.prominence[holder], 0.35), 0, 1
        )
        awkwardness += self.prominence[thing] < self._meanings.margins.trinket
        awkwardness += 0.25 * self._commonness[thing] + 0.3 * self._is_remembered[thing]
        usable = np.where(
            rows == _UNDER,
            self._is_furniture[holder] & (layout.tops[thing] > layout.bottoms[holder]),
            layout.holder[thing] == holder,
        )
        usable &= (layout.hidden_in[thing] < 0) & (self._look[thing] != self._look[holder])
        usable &= ~(self._is_floor[holder] | self._is_structure[thing] | self.is_part[thing])
        usable &= ~self._may_be_gone[thing] | self._may_be_gone[holder]
        labels = [CONVERSE + PREPOSITIONS[row] for row in rows[usable].tolist()]
        found = (holder[usable], thing[usable], awkwardness[usable], np.zeros(len(labels)))
        return self._best_edges(
            "converse", labels, *found, self._meanings.margins.landmarks_kept // 2
        )

    @cached_property
    def places(self) -> EdgeLists:
        """Where the words beyond the prepositions plainly fit: "in the corner of the desk"."""
        layout, edges = self._layout, defaultdict(list)
        for word in (each for each in RELATION_WORDS.values() if each.spoken):
            said = self._meanings.all_fits(word.name, layout.scene.person) >= layout.settings.speak
            pairs = zip(layout.targets[said].tolist(), layout.landmarks[said].tolist(), strict=True)
            for target, landmark in pairs:
                awkwardness = 0.2 * (word.name == "edge_of")
                edges[target].append(Edge("place", word.name, (landmark,), awkwardness))
        return edges

    def betweens(self, target: int) -> list[Edge]:
        """Return the best pair of neighbours that it is plainly between: "the two desks" too."""
        layout = self._layout
        neighbours = {
            edge.landmarks[0]: edge.awkwardness
            for edge in reversed(self.relations[target])
            if edge.value in _SIDEWAYS and self._alike(edge.landmarks[0]).bit_count() <= 2
        }
        rays = {index: (layout.centres[index] - layout.centres[target])[:2] for index in neighbours}
        for one, other in combinations(reversed(neighbours), 2):
            is_nameable = self._alike(one) | self._alike(other) == 1 << one | 1 << other
            if rays[one] @ rays[other] >= 0 or not is_nameable:
                continue
            if layout.between(np.array([target]), one, other)[0] >= layout.settings.speak:
                awkwardness = (neighbours[one] + neighbours[other]) / 2
                return [Edge("relation", BETWEEN, (one, other), awkwardness)]
        return []

    def negations(self, target: int) -> list[Edge]:
        """Return what is so of every other object of its kind, and plainly not of this one."""
        meanings = self._meanings
        others = meanings.fitting(meanings.properties[target][:2]) & ~(1 << target)
        if not others or not self._layout.boxed[target] or self._is_remembered[target]:
            return []
        edges = []
        for edge in self.relations[(others & -others).bit_length() - 1]:
            link, landmark = (edge.value,), edge.landmarks[0]
            if edge.value not in _DENIABLE or len(self.name(landmark)) != 1:
                continue
            rest = meanings.related(link, 1 << landmark, strict=True)
            if not others & ~rest and not meanings.related(link, 1 << landmark) >> target & 1:
                edges.append(Edge("negation", NEGATION + edge.value, (landmark,), edge.awkwardness))
        return edges

    def _alike(self, index: int) -> int:
        return self._meanings.fitting(self._meanings.looks(index))

    def _best(self, rows: NDArray[np.intp]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """Return the pairs that have one of these prepositions, and the best one of each."""
        scores = self._meanings.sayable[rows]
        pairs = np.flatnonzero(scores.max(axis=0))
        return pairs, rows[scores[:, pairs].argmax(axis=0)]

    @staticmethod
    def _best_edges(
        attribute: str,
        labels: list[str],
        target: NDArray[np.intp],
        landmark: NDArray[np.intp],
        awkwardness: NDArray[np.float64],
        handicap: NDArray[np.float64],
        kept: int,
    ) -> EdgeLists:
        order = np.lexsort((awkwardness + handicap, target))
        place = np.arange(len(order)) - np.searchsorted(target[order], target[order])
        order = order[place < kept]
        edges: EdgeLists = defaultdict(list)
        columns = (order, target[order], landmark[order], awkwardness[order].round(3))
        for row, owner, other, amount in zip(*(column.tolist() for column in columns), strict=True):
            edges[owner].append(Edge(attribute, labels[row], (other,), amount))
        return edges
