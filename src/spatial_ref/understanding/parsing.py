"""From the network's scores to a few trees of words, the likeliest first."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache

import numpy as np
from numpy.typing import NDArray

from spatial_ref.understanding import tags
from spatial_ref.understanding.network import Floats
from spatial_ref.understanding.scene_words import Unit
from spatial_ref.understanding.tags import TAGS

MOST_TREES = 5
_LEAST_TAG = -4.0  # log probability of a second tag that is worth a tree, against the first
_LEAST_HEAD = -9.0  # the same for an attachment, which the network cannot know without the scene
_NEVER = -1e4
_JOINING = ("or", "nor", "and", ",")  # these name no thing and no property


@dataclass(eq=False)
class Node:
    """A word, and the words that belong to it."""

    place: int
    unit: Unit
    tag: str
    sureness: float  # the probability of its tag
    children: list["Node"] = field(default_factory=list)
    as_order: float = 0.0  # the probability of all the orders' tags together

    @property
    def text(self) -> str:
        """What the word stands for."""
        return self.unit.text

    def tagged(self, *wanted: str) -> list["Node"]:
        """Return the children that have one of these tags."""
        return [child for child in self.children if child.tag in wanted]

    def descendants(self) -> list["Node"]:
        """Return this word and all below it."""
        found = [self]
        for child in self.children:
            found += child.descendants() if child.children else (child,)
        return found


def trees(
    units: Sequence[Unit], tagging: Floats, heads: Floats
) -> Iterator[tuple[list[Node], float]]:
    """Yield each tree's roots, with its log probability against the first's.

    The later trees differ from the first in one choice. All have the same acts: what a person is
    doing is decided before any object is looked at.
    """
    places = np.arange(len(units))
    is_joining = np.array([unit.text in _JOINING for unit in units])
    tagging = tagging.copy()
    tagging[np.outer(is_joining, _marked(("adj", *tags.NOUNS)))] = _NEVER
    best = tagging.argmax(axis=1)
    allowed = _allowed(best, heads)
    chosen = _attached(allowed)
    yield _built(units, tagging, best, chosen), 0.0

    is_act = _marked(tags.ACTS)
    rivals = tagging - tagging[places, best, None] + _NEVER * (is_act | is_act[best, None])
    rivals[places, best] = _NEVER
    losses = zip(rivals.max(axis=1).tolist(), rivals.argmax(axis=1).tolist(), strict=True)
    changes = [(loss, True, n, tag) for n, (loss, tag) in enumerate(losses) if loss > _LEAST_TAG]
    others = allowed - allowed[places, chosen, None]
    others[places, chosen] = _NEVER
    for place in np.flatnonzero(_marked((*tags.RELATIONS, *tags.COMPARISONS))[best]).tolist():
        for head in np.argsort(-others[place])[:2].tolist():
            if others[place, head] > _LEAST_HEAD:
                changes.append((others[place, head], False, place, head))
    for loss, is_tag, place, choice in sorted(changes, reverse=True)[: MOST_TREES - 1]:
        changed, scores = best.copy(), allowed.copy()
        if is_tag:
            changed[place] = choice
            scores = _allowed(changed, heads)
        else:
            scores[place, choice] = 1
        yield _built(units, tagging, changed, _attached(scores)), min(float(loss), 0.0)


def _allowed(chosen: NDArray[np.intp], heads: Floats) -> Floats:
    """Rule out the heads that a word with its tag cannot have."""
    scores: Floats = heads.copy()
    scores[:, 1:] += _NEVER * ~_may_belong()[chosen[:, None], chosen]
    np.fill_diagonal(scores[:, 1:], _NEVER)
    return scores


def _attached(scores: Floats) -> list[int]:
    """Give each word its best head that makes no circle, the surest word first. 0 is the root."""
    heads = [0] * len(scores)
    ranked = np.argsort(-scores, axis=1).tolist()
    for place in np.argsort(-scores.max(axis=1)).tolist():
        for head in ranked[place]:
            above = head
            while above and above != place + 1:
                above = heads[above - 1]
            if not above:
                heads[place] = head
                break
    return heads


def _built(
    units: Sequence[Unit], tagging: Floats, chosen: NDArray[np.intp], heads: list[int]
) -> list[Node]:
    sureness = np.exp(tagging[np.arange(len(units)), chosen]).tolist()
    as_order = np.exp(tagging[:, 1 : 1 + len(tags.ORDERS)]).sum(axis=1).tolist()
    nodes = [
        Node(place, unit, TAGS[tag], sureness[place], [], as_order[place])
        for place, (unit, tag) in enumerate(zip(units, chosen.tolist(), strict=True))
    ]
    roots: list[Node] = []
    for node, head in zip(nodes, heads, strict=True):
        (nodes[head - 1].children if head else roots).append(node)
    return roots


@cache
def _marked(some: tuple[str, ...]) -> NDArray[np.bool_]:
    return np.isin(TAGS, some)


@cache
def _may_belong() -> NDArray[np.bool_]:
    """For each tag, the tags of the words that it can belong to."""
    table = np.ones((len(TAGS), len(TAGS)), bool)
    table[:, _marked((tags.IDLE, *tags.OPERATORS))] = False
    table[_marked(tags.ACTS)] = False
    table[np.ix_(_marked(tags.RELATIONS), _marked(tags.RELATIONS))] = False
    return table
