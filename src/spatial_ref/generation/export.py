"""The domain graph as a networkx graph, for drawing, export and other people's algorithms."""

from typing import Any

import networkx as nx

from spatial_ref.generation.costs import TARGET, Costs
from spatial_ref.meaning.edges import SELECTORS, Edge
from spatial_ref.meaning.graph import EDGE_KINDS, DomainGraph


def to_networkx(graph: DomainGraph, costs: Costs) -> "nx.MultiDiGraph[str]":
    """Return the objects as nodes, and as edges everything that these costs let the robot say.

    An edge has `attribute`, `value` and `cost`, and its key is its value. Properties are loops.
    Selectors are those that hold among all objects of the type. `between` is two edges, each
    with the other landmark as `other`.
    """
    ids = graph.ids
    result: nx.MultiDiGraph[str] = nx.MultiDiGraph()
    for name, properties in zip(ids, graph.properties, strict=True):
        result.add_nodes_from([(name, {edge.attribute: edge.value for edge in properties})])
    for index, name in enumerate(ids):
        for edge in _edges(graph, index):
            is_loop = not edge.landmarks
            priced_as = (
                edge.value.rstrip("0123456789").rstrip("_")
                if edge.attribute in SELECTORS
                else edge.value
            )
            price = costs.price(TARGET, edge.attribute, priced_as, other=edge.given and is_loop)
            if price is None and edge.attribute != "type":
                continue
            cost = (price[0] if price else 0.0) + costs.awkwardness * edge.awkwardness
            data: dict[str, Any] = {"attribute": edge.attribute, "value": edge.value, "cost": cost}
            for end in edge.landmarks or (index,):
                rest = [ids[other] for other in edge.landmarks if other != end]
                others = {"other": rest[0]} if rest else {}
                key = edge.value if not result.has_edge(name, ids[end], edge.value) else None
                result.add_edge(name, ids[end], key, **data, **others)
    return result


def _edges(graph: DomainGraph, index: int) -> list[Edge]:
    edges = list(graph.properties[index])
    for kind in EDGE_KINDS:
        edges += graph.edges(index, kind)
    alike = graph.having("type", edges[0].value)
    for attribute in SELECTORS:
        for selector, _, _, awkwardness in graph.readings.said(attribute, alike, index):
            anchors = () if selector.anchor is None else (selector.anchor,)
            edges.append(Edge(attribute, selector.label, anchors, awkwardness))
    return edges
