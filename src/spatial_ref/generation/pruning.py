"""What is not worth adding to a description: because it cannot help, or would be misheard."""

from collections.abc import Iterator

from spatial_ref.generation.subgraph import SecondEdge, Subgraph
from spatial_ref.lexicon.prepositions import VIEW_DEPENDENT
from spatial_ref.meaning.bits import members
from spatial_ref.meaning.comparisons.group import Reading
from spatial_ref.meaning.edges import (
    CONVERSE,
    LAST_STAGE,
    NEGATION,
    PERSONS_SIDES,
    ROBOTS_SIDES,
    SELECTORS,
    Edge,
)
from spatial_ref.meaning.relation_words import RELATION_WORDS

# These follow the noun, so after "the chair at the table" they would be heard as the table's.
_NEEDS_BARE_NOUN = frozenset(
    (*SELECTORS["proximity"], *ROBOTS_SIDES, *PERSONS_SIDES, "nearest_me", "farthest_me")
)
_COUNTING = frozenset((*SELECTORS["ordinal"], "counted_from"))
_SIDES = frozenset((*SELECTORS["side"], "from_left", "from_right", "left_of", "right_of"))
# With both parties in the scene, "you" means one of them when said and the other when heard.
_PERSONAL = frozenset(("nearest", "farthest", *PERSONS_SIDES))
# Nobody can tell just which things these fit, and so nobody can pick the leftmost of them.
_VAGUE = frozenset(
    ("near", *VIEW_DEPENDENT, *(name for name, word in RELATION_WORDS.items() if word.spoken))
)


def must_stay_short(subgraph: Subgraph, node: int) -> bool:
    """More words after these landmarks would garble "with the X on it" or "between X and Y"."""
    if not node:
        return False
    _, link, children = subgraph.join_of(node)
    return len(children) > 1 or link[0].startswith((CONVERSE, NEGATION))


def matters(subgraph: Subgraph, node: int) -> bool:
    """Tell whether saying more about a node could rule out a distractor."""
    if subgraph.sets[node] == 1 << subgraph.objects[node]:
        return False
    if not node or (node == 1 and subgraph.starts_with_container):
        return True
    parent, link, _ = subgraph.join_of(node)
    at_best = subgraph.graph.related_to(link, subgraph.objects[node])
    return bool(subgraph.sets[parent] & ~at_best) and matters(subgraph, parent)


def can_help(subgraph: Subgraph, node: int, edge: Edge | SecondEdge, is_free: bool) -> bool:
    """Tell whether an edge can belong to a cheapest description.

    Free properties and given relations always can, which keeps the search exact. Of the many
    relations that boxes yield, one may be volunteered; any other must rule something out.
    """
    graph, candidates = subgraph.graph, subgraph.sets[node]
    if isinstance(edge, SecondEdge):
        parent, link, _ = subgraph.join_of(node)
        return any(
            subgraph.sets[parent]
            & graph.related_to(link, index)
            & ~graph.related_to((edge.label,), index)
            for index in members(candidates)
        )
    if not edge.landmarks:
        return is_free or bool(candidates & ~graph.having(edge.attribute, edge.value))
    if edge.landmarks[0] in subgraph.objects or edge.landmarks[-1] in subgraph.objects:
        return False
    if edge.given or (is_free and not subgraph.joins):
        return True
    if _repeats(subgraph, node, edge) or not matters(subgraph, node):
        return False
    return len(edge.landmarks) > 1 or bool(
        candidates & ~graph.related_to((edge.value,), edge.landmarks[0])
    )


def _repeats(subgraph: Subgraph, node: int, edge: Edge) -> bool:
    """In "the chair at a desk and behind a desk", nobody hears two desks."""
    properties = subgraph.graph.properties
    own_type = properties[edge.landmarks[0]][0]
    return any(
        parent == node and properties[subgraph.objects[children[0]]][0] == own_type
        for parent, _, children in subgraph.joins
    )


def is_sensible(subgraph: Subgraph) -> bool:
    """Tell whether a person could act on each word of a finished description."""
    for node, reading in subgraph.selectors:
        if reading.selector.rank and subgraph.sets[node].bit_count() > 1:
            return False  # "one of the second drawers from the top"
    # Nobody finds "the lamp next to a desk". A symbolic scene may have nothing better.
    landmarks = range(1 + subgraph.starts_with_container, len(subgraph.objects))
    return not subgraph.graph.has_boxes or all(map(subgraph.is_definite, landmarks))


def is_second_side(subgraph: Subgraph, name: str) -> bool:
    """Tell whether a word would give "the leftmost cup on the rightmost table"."""
    return name in _SIDES and _has_side(subgraph)


def _has_side(subgraph: Subgraph) -> bool:
    words = [each.selector.name for _, each in subgraph.selectors]
    return not _SIDES.isdisjoint(words + [link[0] for _, link, _ in subgraph.joins])


def standing(subgraph: Subgraph) -> tuple[int, int, int, bool]:
    """Return all that decides what more words about the target itself could achieve."""
    last = subgraph.selectors[-1] if subgraph.selectors else None
    stage = last[1].selector.stage if last and not last[0] else -1
    is_vague = any(link[0] in _VAGUE for _, link, _ in subgraph.joins)
    if is_vague or (stage < 0 and not all(map(subgraph.is_definite, range(1, len(subgraph.sets))))):
        stage = LAST_STAGE
    return (
        subgraph.sets[0],
        subgraph.sets[subgraph.starts_with_container],
        stage,
        _has_side(subgraph),
    )


def takes_selector(subgraph: Subgraph, node: int) -> bool:
    """Tell whether a superlative, ordinal or size could usefully be added to a node."""
    if not subgraph.graph.readings.is_comparable(subgraph.sets[node]):
        return False
    earlier = [reading.selector for owner, reading in subgraph.selectors if owner == node]
    if len(earlier) > 1 or (earlier and earlier[0].stage == LAST_STAGE):
        return False
    if any(parent >= node and link[0] in _VAGUE for parent, link, _ in subgraph.joins):
        return False
    # In "the top shelf with the box on it", "top" is heard as of all the shelves.
    if any(parent == node and link[0].startswith(CONVERSE) for parent, link, _ in subgraph.joins):
        return False
    if must_stay_short(subgraph, node) or not matters(subgraph, node):
        return False
    # "The highest mug below a shelf" and "the leftmost fork in a drawer" compare across places.
    own = (children[0] for parent, _, children in subgraph.joins if parent == node)
    return bool(earlier) or all(map(subgraph.is_definite, own))


def is_bare(subgraph: Subgraph, node: int) -> bool:
    """Tell whether no relation follows a node's noun."""
    return node not in [join.parent for join in subgraph.joins]


def may_select(
    subgraph: Subgraph, node: int, true: list[Reading], addressed: bool
) -> Iterator[Reading]:
    """Yield those of the true selectors that English can add to a node without confusion."""
    graph, candidates, index = subgraph.graph, subgraph.sets[node], subgraph.objects[node]
    earlier = next((each.selector for owner, each in subgraph.selectors if owner == node), None)
    nouns = [graph.properties[each][0] for each in subgraph.objects]
    # Nobody makes sense of "the rightmost chair next to the rightmost chair", and in "the chair
    # next to the chair closest to the door" either chair may be the closest.
    is_like_parent = node and nouns[node] == nouns[subgraph.join_of(node).parent]
    may_follow = is_bare(subgraph, node) and not is_like_parent
    taken = [each.selector for owner, each in subgraph.selectors if nouns[owner] == nouns[node]]
    for reading in true:
        name, _, anchor = selector = reading.selector
        if selector in taken or anchor in subgraph.objects:
            continue
        if name in _NEEDS_BARE_NOUN and not may_follow:
            continue
        if name in _PERSONAL and graph.scene.person and graph.scene.robot and not addressed:
            continue
        if (
            anchor is not None
            and name != "farthest_from"
            and graph.layout.pair(index, anchor) is None
        ):
            continue  # beyond a wall
        if earlier and selector.stage <= earlier.stage:
            continue
        if earlier and earlier.rank and name not in ("left", "right"):
            continue
        # A count is true only if there is no doubt about what is counted.
        if name not in _COUNTING or subgraph.plainly_fitting(node) == candidates:
            yield reading
