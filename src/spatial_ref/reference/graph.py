"""The domain graph: what can be said of each object, and what a listener takes it to mean."""

from collections.abc import Iterable
from functools import cached_property

from spatial_ref.lexicon.prepositions import PREPOSITIONS
from spatial_ref.reference.edges import Edge, Selector
from spatial_ref.reference.landmarks import Landmarks
from spatial_ref.reference.meanings import Meanings
from spatial_ref.reference.selectors.readings import Readings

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

    def edges(self, index: int, kind: str) -> list[Edge]:
        """Return an object's relation edges of one of the `EDGE_KINDS`, best first."""
        given = self.given.get(index, []) if kind == "relation" else []
        if self.scene.objects[index].box is None:
            return given
        if kind == "between":
            return self.landmarks.betweens(index)
        if kind == "negation":
            return self.landmarks.negations(index)
        if kind == "place":
            return self.landmarks.places[index]
        if kind == "converse":
            return self.landmarks.converses[index]
        stated = {edge.landmarks for edge in given}
        return given + [e for e in self.landmarks.relations[index] if e.landmarks not in stated]

    def prepositions(self, target: int, landmark: int) -> list[str]:
        """Return the prepositions that can be said of a pair: the given ones, then best first."""
        names = [edge.value for edge in self.given.get(target, []) if edge.landmarks == (landmark,)]
        if (pair := self.layout.pair(target, landmark)) is not None:
            scores = dict(zip(PREPOSITIONS, self.sayable[:, pair].tolist(), strict=True))
            names += sorted(filter(scores.get, scores), key=lambda name: -scores[name])
        return list(dict.fromkeys(names))

    def container(self, index: int) -> Edge | None:
        """Return the edge to the closed container that hides an object, if one does."""
        hidden_in = int(self.layout.hidden_in[index])
        return Edge("relation", "in", (hidden_in,)) if hidden_in >= 0 else None

    def select(self, selectors: Iterable[Selector], candidates: int) -> int:
        """Return the candidates that one noun's selectors fit, given in any order."""
        for selector in sorted(selectors, key=lambda selector: selector.stage):
            candidates = self.readings.heard(selector, candidates)
        return candidates
