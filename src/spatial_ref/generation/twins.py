"""Seeing at once that no description can work, because another object is just the same."""

from spatial_ref.generation.subgraph import Subgraph
from spatial_ref.meaning.bits import members
from spatial_ref.meaning.graph import DomainGraph


def has_twin(start: Subgraph, distractors: int) -> bool:
    """Tell whether swapping the target with a distractor leaves a symbolic scene as it was."""
    graph, target = start.graph, start.objects[0]
    if not graph.given or graph.scene.objects[target].box:
        return False
    distractors &= graph.fitting(graph.properties[target])
    return any(_swaps_cleanly(graph, target, other) for other in members(distractors))


def _swaps_cleanly(graph: DomainGraph, one: int, other: int) -> bool:
    swap = {one: other, other: one}

    def survives(index: int) -> bool:
        counterparts = graph.given.get(swap.get(index, index), [])
        return all(
            edge._replace(landmarks=tuple(swap.get(end, end) for end in edge.landmarks))
            in counterparts
            for edge in graph.given.get(index, [])
        )

    same_properties = set(graph.properties[one]) == set(graph.properties[other])
    return same_properties and survives(one) and all(map(survives, graph.given))
