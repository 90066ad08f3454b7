"""A description under construction: a subgraph around the target, and what it matches."""

from dataclasses import dataclass
from typing import NamedTuple

from spatial_ref.meaning.comparisons.group import Reading
from spatial_ref.meaning.edges import NEGATION, Edge, Selector, converse_of
from spatial_ref.meaning.form import Comparison, Entity, Relation
from spatial_ref.meaning.graph import DomainGraph
from spatial_ref.meaning.matching import Join, distinct_matches, matches_any, reach


class SecondEdge(NamedTuple):
    """One more edge between a landmark and its parent: "next to and behind the cube"."""

    label: str


@dataclass(slots=True)
class Subgraph:
    """Node 0 is the target. Adding to a subgraph gives a new one, at the price of a few ANDs."""

    graph: DomainGraph
    objects: tuple[int, ...]  # the object that each node stands for
    sets: list[int]  # the objects that each node could be, going by it and the nodes below it
    joins: tuple[Join, ...] = ()
    properties: tuple[tuple[int, Edge], ...] = ()
    selectors: tuple[tuple[int, Reading], ...] = ()

    @property
    def starts_with_container(self) -> bool:
        """Whether node 1 is the closed container that hides the target."""
        return len(self.objects) > 1 and self.graph.containers[self.objects[0]] == self.objects[1]

    def matches(self) -> int:
        """Return the objects that a listener could take the description for."""
        return distinct_matches(self.graph, self.sets, self.joins)

    def matches_any(self, objects: int) -> bool:
        """Tell whether any of these objects is among the `matches`, without finding them all."""
        return matches_any(self.graph, self.sets, self.joins, objects)

    def join_of(self, node: int) -> Join:
        """Return the join that brought a landmark in."""
        for join in self.joins:
            if node <= join.children[-1]:
                return join
        raise IndexError(node)

    def with_property(self, node: int, edge: Edge) -> "Subgraph":
        """Add a loop."""
        sets = self._narrowed(node, self.graph.having(edge.attribute, edge.value))
        return Subgraph(
            self.graph, self.objects, sets, self.joins, (*self.properties, (node, edge))
        )

    def with_selector(self, node: int, reading: Reading) -> "Subgraph":
        """Add a selector. Only more selectors may follow it."""
        sets, selectors = self._narrowed(node, reading.heard), (*self.selectors, (node, reading))
        return Subgraph(self.graph, self.objects, sets, self.joins, self.properties, selectors)

    def with_relation(self, node: int, edge: Edge, typed: bool) -> "Subgraph":
        """Add a relation to landmarks not yet mentioned, with their types if `typed`."""
        graph, count = self.graph, len(self.objects)
        join = Join(node, (edge.value,), tuple(range(count, count + len(edge.landmarks))))
        sets, properties = self.sets.copy(), self.properties
        for landmark in edge.landmarks:
            own_type = graph.properties[landmark][0]
            if typed:
                properties += ((len(sets), own_type),)
            sets.append(graph.having("type", own_type.value) if typed else graph.everything)
        grown = Subgraph(
            graph, self.objects + edge.landmarks, sets, (*self.joins, join), properties
        )
        grown.sets = grown._narrowed(node, reach(graph, join, sets))
        return grown

    def with_second_edge(self, node: int, edge: SecondEdge) -> "Subgraph":
        """Add another edge between a landmark and the node that it hangs from."""
        join = self.join_of(node)
        closer = join._replace(link=(*join.link, edge.label))
        joins = tuple(closer if each is join else each for each in self.joins)
        grown = Subgraph(self.graph, self.objects, self.sets, joins, self.properties)
        grown.sets = grown._narrowed(join.parent, reach(self.graph, closer, self.sets))
        return grown

    def plainly_fitting(self, node: int) -> int:
        """Return the objects that a node's words fit beyond doubt: those that can be counted."""
        bits = self.sets[node]
        for owner, edge in self.properties:
            if owner == node:
                bits &= self.graph.having(edge.attribute, edge.value, strict=True)
        for parent, link, children in self.joins:
            if parent == node and len(children) == 1:
                bits &= self.graph.related(link, self.plainly_fitting(children[0]), strict=True)
        for owner, reading in self.selectors:
            if owner == node:
                bits &= reading.said
        return bits

    def is_definite(self, landmark: int) -> bool:
        """Tell whether a landmark takes "the": its parent can be so related to only one such."""
        options = self.sets[landmark]
        # Nobody can see which drawer holds the fork, so its own words must single it out.
        if landmark > 1 or not self.starts_with_container:
            parent, link, children = self.join_of(landmark)
            if len(children) == 1 and not link[0].startswith(NEGATION):
                options &= self.graph.related(converse_of(link[0]), self.sets[parent])
            elif len(children) == 2 and self.sets[children[0]] == self.sets[children[1]]:
                return options.bit_count() == 2  # "between the two desks"
        return options.bit_count() <= 1

    def entity(self, node: int = 0) -> Entity:
        """Return the description as a logical form."""
        index = self.objects[node]
        return self.graph.entity(
            index,
            [edge for owner, edge in self.properties if owner == node],
            tuple(
                [
                    Relation(link, tuple(map(self.entity, children)))
                    for parent, link, children in self.joins
                    if parent == node
                ]
            ),
            tuple([self._comparison(x.selector) for owner, x in self.selectors if owner == node]),
            not node or self.is_definite(node),
        )

    def _comparison(self, selector: Selector) -> Comparison:
        name, rank, anchor = selector
        if anchor is None:
            return Comparison(name, rank)
        return Comparison(name, rank, self.graph.entity(anchor, self.graph.landmarks.name(anchor)))

    def _narrowed(self, node: int, bits: int) -> list[int]:
        sets = self.sets.copy()
        sets[node] &= bits
        for join in reversed(self.joins):
            if node in join.children:
                node = join.parent
                sets[node] &= reach(self.graph, join, sets)
        return sets
