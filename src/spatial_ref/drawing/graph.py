"""A readable part of the domain graph, as a picture."""

import itertools
from collections import defaultdict
from collections.abc import Iterator, Mapping

import networkx as nx
import numpy as np
from matplotlib.axes import Axes
from matplotlib.patches import FancyArrowPatch
from matplotlib.text import Text

from spatial_ref.drawing.labels import literal
from spatial_ref.drawing.roles import INK, TARGET, Role
from spatial_ref.generation.describer import Description
from spatial_ref.lexicon.nouns import noun, noun_fit
from spatial_ref.meaning.edges import SELECTORS
from spatial_ref.situation import Situation

FEW = 10  # objects, of which all are drawn
_MOST_SOURCES = 30
_MOST_RIVALS = 4
_MOST_PROPERTIES = 5
_BEND = 0.14  # so that the edges to and from a landmark lie apart
_FAINT = "#8a9099"

Pair = tuple[str, str]


def draw_graph(
    axes: Axes, situation: Situation, roles: Mapping[int, Role], description: Description | None
) -> None:
    """Draw some objects, each with its cheapest relations, and mark those of the description."""
    objects = situation.scene.objects
    role_of = {objects[index].id: role for index, role in roles.items()}
    said = _said_edges(description)
    sources = _sources(situation, description)
    edges = {}
    for source in sources:
        edges.update(_cheapest_edges(situation, source, most=2 if len(sources) <= FEW else 1))
    edges.update(said)
    shape: nx.Graph[str] = nx.Graph()
    shape.add_nodes_from(sources)
    shape.add_edges_from(edges)
    places = _places(shape)

    margin = 0.45 * axes.figure.dpi / axes.bbox.height  # room for half a node
    axes.set(xlim=(-0.1, 1.1), ylim=(-margin, 1 + margin))
    nodes = {
        name: _draw_node(axes, at, _node_text(situation, name, description), role_of.get(name))
        for name, at in places.items()
    }
    for (start, end), words in edges.items():
        bend = _BEND if (end, start) in edges else 0
        _draw_edge(axes, nodes[start], nodes[end], words, bend, (start, end) in said)
    shown = f"{len(shape)} of {len(objects)} objects"
    axes.set_title(f"Domain graph: {shown}, with their cheapest relations", size=10)


def _draw_node(axes: Axes, at: tuple[float, float], text: str, role: Role | None) -> Text:
    outline = role.outline if role else {"edgecolor": _FAINT}
    frame = {**outline, "boxstyle": "round,pad=0.4", "facecolor": "white", "fill": True}
    return axes.text(*at, text, ha="center", va="center", size=8, color=INK, bbox=frame, zorder=4)


def _draw_edge(axes: Axes, start: Text, end: Text, words: str, bend: float, said: bool) -> None:
    ends = [start.get_position(), end.get_position()]
    arrow = FancyArrowPatch(
        ends[0],
        ends[1],
        patchA=start.get_bbox_patch(),
        patchB=end.get_bbox_patch(),
        connectionstyle=f"arc3,rad={bend}",
        arrowstyle="-|>",
        mutation_scale=11,
        color=TARGET.color if said else _FAINT,
        linewidth=2 if said else 0.9,
        zorder=5,  # after the nodes, whose frames get their size as they are drawn
    )
    axes.add_patch(arrow)
    first, last = axes.transData.transform(ends)
    across, up = last - first
    x, y = axes.transData.inverted().transform((first + last + bend * np.array([up, -across])) / 2)
    color, backing = TARGET.color if said else INK, {"facecolor": "white", "lw": 0, "pad": 1}
    text = literal(words.replace("_", " "))
    axes.text(x, y, text, ha="center", va="center", size=8, color=color, bbox=backing, zorder=6)


def _sources(situation: Situation, description: Description | None) -> list[str]:
    """Choose all of a few objects; else the target and its rivals; else a few of each type."""
    objects = situation.scene.objects
    if len(objects) <= FEW:
        return [item.id for item in objects]
    if description:
        word = objects[situation.domain.index[description.id]].type
        rivals = [*description.distractors, *(o.id for o in objects if noun_fit(word, o.type))]
        return list(dict.fromkeys([description.id, *rivals]))[: 1 + _MOST_RIVALS]
    turns: defaultdict[str, Iterator[int]] = defaultdict(itertools.count)
    in_turn = sorted(objects, key=lambda item: next(turns[item.type]))
    return [item.id for item in in_turn[:_MOST_SOURCES]]


def _said_edges(description: Description | None) -> dict[Pair, str]:
    facts = description.facts if description else ()
    mentioned = {subject for subject, _, _ in facts}
    return {
        (subject, end): name
        for subject, name, value in facts
        for end in ([value] if isinstance(value, str) else value)
        if end in mentioned - {subject} and name != "type"
    }


def _cheapest_edges(situation: Situation, source: str, most: int) -> dict[Pair, str]:
    """Return the cheapest edge to each of an object's best landmarks."""
    edges: dict[Pair, str] = {}
    outgoing = situation.graph.out_edges(source, data=True)
    for _, end, data in sorted(outgoing, key=lambda edge: edge[2]["cost"]):
        if data["attribute"] == "relation" and "other" not in data and len(edges) < most:
            edges.setdefault((source, end), data["value"])
    return edges


def _node_text(situation: Situation, name: str, description: Description | None) -> str:
    """Return the id, and the loops: the properties, and the selectors that were used."""
    item = situation.scene.objects[situation.domain.index[name]]
    values = [noun(item.type).name, item.color, *item.attributes.values()][:_MOST_PROPERTIES]
    values += [
        value.replace("_", " ")
        for subject, attribute, value in (description.facts if description else ())
        if subject == name and attribute in SELECTORS and isinstance(value, str)
        if value not in situation.domain.index
    ]
    properties = ", ".join(dict.fromkeys(filter(None, values)))
    return f"{literal(name)}\n{literal(properties, longest=44)}"


def _places(shape: "nx.Graph[str]") -> dict[str, tuple[float, float]]:
    """Lay the nodes out in the unit square, with unconnected parts just beyond each other."""
    if len(shape) < 2:
        return dict.fromkeys(shape, (0.5, 0.5))
    lengths = dict(nx.shortest_path_length(shape))
    beyond = 2.4 if len(shape) <= 2 * FEW else 3.5
    apart = {a: {b: min(lengths[a].get(b, beyond), 4) for b in shape} for a in shape}
    points = np.array(list(nx.kamada_kawai_layout(shape, dist=apart).values()))
    points -= points.mean(axis=0)
    points = points @ np.linalg.svd(points)[2].T  # the longest extent goes across the page
    points = 0.5 + (points - (points.max(axis=0) + points.min(axis=0)) / 2) / np.maximum(
        np.ptp(points, axis=0), 0.01
    )
    return {name: (x, y) for name, (x, y) in zip(shape, points, strict=True)}
