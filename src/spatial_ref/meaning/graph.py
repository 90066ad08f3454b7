"""The domain graph: what can be said of each object, and what a listener takes it to mean."""

from functools import cached_property

import numpy as np

from spatial_ref.lexicon.prepositions import PREPOSITIONS
from spatial_ref.meaning.bits import members
from spatial_ref.meaning.comparisons.readings import Readings
from spatial_ref.meaning.edges import ROOM, SUPPORTS, Edge
from spatial_ref.meaning.form import Comparison, Entity, Property, Relation
from spatial_ref.meaning.landmarks import Landmarks
from spatial_ref.meaning.meanings import Meanings, as_bits
from spatial_ref.relations.kinds import kind

# The kinds of relation edge, each with the attribute that prices it. They are found on demand.
EDGE_KINDS = {
    "relation": "relation",
    "converse": "converse",
    "between": "relation",
    "place": "place",
    "negation": "negation",
}


class DomainGraph(Meanings):
    """Objects are its nodes, properties its loops and relations its other edges.

    An edge is there only if the robot would say it. Testing it on other objects is generous.
    """

    @cached_property
    def landmarks(self) -> Landmarks:
        """The landmark rules, applied to this scene."""
        return Landmarks(self)

    @cached_property
    def readings(self) -> Readings:
        """The superlatives, ordinals and sizes of this scene."""
        return Readings(self, self.landmarks)

    @cached_property
    def containers(self) -> list[int]:
        """For each object, the closed container that hides it, or -1."""
        containers: list[int] = self.layout.hidden_in.tolist()
        for index, edges in self.given.items():
            for edge in edges:
                if edge.value == "in" and kind(self.scene.objects[edge.landmarks[0]].type).closed:
                    containers[index] = edge.landmarks[0]
        for index in members(self.held):
            containers[index] = -1
        return containers

    @cached_property
    def grounded(self) -> int:
        """The objects that stand as low as anything does, and so on the floor if there is one."""
        layout = self.layout
        lowest = layout.bottoms[layout.boxed].min(initial=np.inf)
        is_low = layout.bottoms <= lowest + layout.settings.floor_contact.clear
        return as_bits((is_low & (layout.holder < 0))[None])[0]

    @cached_property
    def disputed(self) -> int:
        """The objects that the person and the robot see from such sides that their lefts differ."""
        person, robot = self.scene.person, self.scene.robot
        if not (person and robot):
            return 0
        places = self.layout.centres[:, :2] @ [1, 1j]
        rays = [places - complex(*each.position[:2]) for each in (person, robot)]
        apart = np.abs(np.angle(rays[0] * rays[1].conj())) > self.margins.same_view
        return as_bits(apart[None])[0]

    def carriers(self, index: int) -> int:
        """Return what holds an object, what holds that, and so on down."""
        bits = 0
        while (index := int(self.layout.holder[index])) >= 0:
            bits |= 1 << index
        return bits

    def edges(self, index: int, edge_kind: str) -> list[Edge]:
        """Return an object's relation edges of one of the `EDGE_KINDS`, best first."""
        if self.held >> index & 1:
            return []
        given = self.given.get(index, []) if edge_kind == "relation" else []
        if self.scene.objects[index].box is None:
            return given
        if edge_kind == "between":
            return self.landmarks.betweens(index)
        if edge_kind == "negation":
            return self.landmarks.negations(index)
        if edge_kind == "place":
            return self.landmarks.places[index]
        if edge_kind == "converse":
            return self.landmarks.converses[index]
        stated = {edge.landmarks for edge in given}
        return given + [e for e in self.landmarks.relations[index] if e.landmarks not in stated]

    def holders(self, index: int) -> list[Edge]:
        """Return an object's edges to what it is on or in, best first."""
        return [edge for edge in self.edges(index, "relation") if edge.value in SUPPORTS]

    def rooms(self, index: int) -> list[Edge]:
        """Return an object's loop for the room that it is in, if it has one."""
        return [edge for edge in self.properties[index] if edge.attribute == ROOM]

    def prepositions(self, target: int, landmark: int) -> list[str]:
        """Return the prepositions that can be said of a pair: the given ones, then best first."""
        names = [edge.value for edge in self.given.get(target, []) if edge.landmarks == (landmark,)]
        if (pair := self.layout.pair(target, landmark)) is not None:
            scores = dict(zip(PREPOSITIONS, self.scores[:, pair].tolist(), strict=True))
            names += sorted(filter(scores.get, scores), key=lambda name: -scores[name])
        return list(dict.fromkeys(names))

    def entity(
        self,
        index: int,
        loops: list[Edge],
        relations: tuple[Relation, ...] = (),
        comparisons: tuple[Comparison, ...] = (),
        definite: bool = True,
    ) -> Entity:
        """Return the logical form of what is said of an object."""
        label, properties = "", []
        for edge in loops:
            if edge.attribute == "type":
                label = edge.value
            else:
                properties.append(Property(edge.attribute, edge.value))
        quantifier, remembered = "the" if definite else "a", self.scene.objects[index].remembered
        return Entity(
            label, tuple(properties), relations, comparisons, quantifier, index, remembered
        )

    def container(self, index: int) -> Edge | None:
        """Return the edge to the closed container that hides an object, if one does."""
        return (
            Edge("relation", "in", (self.containers[index],))
            if self.containers[index] >= 0
            else None
        )

    def last_place(self, index: int) -> Edge | None:
        """Return what held an object that is now out of view: "that I last saw on the table"."""
        item = self.scene.objects[index]
        if not item.remembered or (traits := kind(item.type)).fixed or traits.part or traits.hung:
            return None  # what cannot have moved is still there
        edge = next(iter(self.holders(index)), None)
        is_standing = edge and traits.sitter and self.landmarks.floors >> edge.landmarks[0] & 1
        return None if is_standing else edge
