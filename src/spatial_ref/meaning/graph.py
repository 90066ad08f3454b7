"""The domain graph: what can be said of each object, and what a listener takes it to mean."""

from collections.abc import Iterable
from functools import cached_property

from spatial_ref.lexicon.prepositions import PREPOSITIONS
from spatial_ref.meaning.comparisons.readings import Readings
from spatial_ref.meaning.edges import SUPPORTS, Edge, Selector
from spatial_ref.meaning.landmarks import Landmarks
from spatial_ref.meaning.meanings import Meanings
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
        return containers

    def edges(self, index: int, edge_kind: str) -> list[Edge]:
        """Return an object's relation edges of one of the `EDGE_KINDS`, best first."""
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

    def prepositions(self, target: int, landmark: int) -> list[str]:
        """Return the prepositions that can be said of a pair: the given ones, then best first."""
        names = [edge.value for edge in self.given.get(target, []) if edge.landmarks == (landmark,)]
        if (pair := self.layout.pair(target, landmark)) is not None:
            scores = dict(zip(PREPOSITIONS, self.scores[:, pair].tolist(), strict=True))
            names += sorted(filter(scores.get, scores), key=lambda name: -scores[name])
        return list(dict.fromkeys(names))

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
        edges = self.edges(index, "relation")
        return next((edge for edge in edges if edge.value in SUPPORTS), None)

    def select(self, selectors: Iterable[Selector], candidates: int) -> int:
        """Return the candidates that one noun's selectors fit, given in any order."""
        for selector in sorted(selectors, key=lambda selector: selector.stage):
            candidates = self.readings.heard(selector, candidates)
        return candidates
