"""Checking that a description still holds in a changed scene, which is cheaper than a search."""

from spatial_ref.generation.pruning import is_sensible, may_select, takes_selector
from spatial_ref.generation.search import Found
from spatial_ref.generation.subgraph import Subgraph
from spatial_ref.meaning.bits import members
from spatial_ref.meaning.graph import EDGE_KINDS, DomainGraph
from spatial_ref.meaning.matching import Join, reach


def recheck(earlier: Found, graph: DomainGraph) -> Found | None:
    """Rebuild a description on another graph, where objects are known again by their ids.

    Return None unless the robot could still say each fact, and the same objects fit them all.
    """
    old = earlier.subgraph
    new = _with_same_edges(old, graph)
    new = new and _with_same_selectors(old, new)
    if new is None or not is_sensible(new):
        return None
    matches = new.matches()
    if _ids(graph, matches) != _ids(old.graph, earlier.matches):
        return None
    if new.starts_with_container and _ids(graph, new.sets[1]) != _ids(old.graph, old.sets[1]):
        return None
    return earlier._replace(subgraph=new, matches=matches)


def _with_same_edges(old: Subgraph, graph: DomainGraph) -> Subgraph | None:
    objects = tuple(graph.index.get(old.graph.ids[index], -1) for index in old.objects)
    if -1 in objects or any(
        graph.properties[now] != old.graph.properties[then]
        or graph.scene.objects[now].remembered != old.graph.scene.objects[then].remembered
        or graph.scene.objects[now].held != old.graph.scene.objects[then].held
        for now, then in zip(objects, old.objects, strict=True)
    ):
        return None
    if graph.containers[objects[0]] != (objects[1] if old.starts_with_container else -1):
        return None
    if not all(_is_said(graph, objects, join) for join in old.joins[old.starts_with_container :]):
        return None
    sets = [graph.everything] * len(objects)
    for node, edge in old.properties:
        sets[node] &= graph.having(edge.attribute, edge.value)
    for join in reversed(old.joins):
        sets[join.parent] &= reach(graph, join, sets)
    return Subgraph(graph, objects, sets, old.joins, old.properties)


def _is_said(graph: DomainGraph, objects: tuple[int, ...], join: Join) -> bool:
    landmarks = tuple(objects[child] for child in join.children)
    return any(
        (edge.value,) == join.link and edge.landmarks == landmarks
        for kind in EDGE_KINDS
        for edge in graph.edges(objects[join.parent], kind)
    )


def _with_same_selectors(old: Subgraph, new: Subgraph) -> Subgraph | None:
    graph = new.graph
    for node, (selector, *_) in old.selectors:
        if not takes_selector(new, node):
            return None
        if selector.anchor is not None:
            selector = selector._replace(anchor=graph.index.get(old.graph.ids[selector.anchor], -1))
        true = graph.readings.said(selector.attribute, new.sets[node], new.objects[node])
        same = [each for each in true if each.selector == selector]
        if (reading := next(may_select(new, node, same, addressed=False), None)) is None:
            return None
        new = new.with_selector(node, reading)
    return new


def _ids(graph: DomainGraph, bits: int) -> set[str]:
    return {graph.ids[index] for index in members(bits)}
