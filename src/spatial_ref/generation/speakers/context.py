"""What a scene offers someone who describes one object, with no trace of the objects themselves."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from spatial_ref.generation.costs import LANDMARK, TARGET
from spatial_ref.generation.speakers.slots import (
    COLOR,
    LANDMARK_COLOR,
    LANDMARK_TYPE,
    POSITION,
    RELATION,
    SIZE,
    TYPE,
    Pattern,
    slot,
)
from spatial_ref.meaning.edges import Edge
from spatial_ref.meaning.graph import DomainGraph

# Whether boxes differ enough in these is for the search to find out; it is too slow to ask here.
_SEEN_IN_BOXES = frozenset((SIZE, POSITION))
# So is whether a box has a landmark, which is looked up only if the target's own looks fall short.
_RELATED = frozenset((RELATION, LANDMARK_TYPE, LANDMARK_COLOR))
_LOOKS = frozenset((COLOR, SIZE))


class Context(NamedTuple):
    """Two scenes with the same context are the same to a speaker's habits."""

    available: Pattern  # the slots that can be filled
    assumed: Pattern  # those of them that the boxes may or may not bear out
    contrasts: frozenset[Pattern]  # for the distractors of the target's type: what rules each out
    cues: frozenset[str]  # how the target compares with its distractors and its landmark

    def is_distinguished_by(self, pattern: Pattern) -> bool:
        """Tell whether a description with this pattern rules every distractor out."""
        return TYPE in pattern and not any(map(pattern.isdisjoint, self.contrasts))

    @property
    def has_lookalike(self) -> bool:
        """Whether some distractor has all the target's own properties."""
        own = self.chances(frozenset()) - self.assumed - {RELATION}
        return any(map(own.isdisjoint, self.contrasts))

    def chances(self, pattern: Pattern) -> Pattern:
        """Return the slots that were open to a description: the landmark's only by a relation."""
        if RELATION in pattern:
            return self.available
        return frozenset([each for each in self.available if not each.startswith(LANDMARK)])


def context_of(domain: DomainGraph, target: int) -> Context:
    """Return the context of a target, with its best relation standing for them all."""
    own = 1 << target
    properties = domain.properties[target]
    rivals = domain.having("type", properties[0].value) & ~own
    cues, lookalikes = [], rivals
    spared = []  # for each slot, the distractors of the target's type that fit it too
    for attribute, value, *_ in properties[1:]:
        fitting = domain.having(attribute, value)
        spared.append((slot(TARGET, attribute), fitting & rivals))
        lookalikes &= fitting
        if fitting == own:
            cues.append(f"{spared[-1][0]}:unique")
        if attribute == "size":
            cues.append(f"size={value}")
    assumed: Pattern = frozenset()
    if domain.scene.objects[target].box is not None:
        assumed = _SEEN_IN_BOXES if rivals else assumed
        assumed = assumed if lookalikes else assumed | _RELATED
    for edge in () if RELATION in assumed else domain.edges(target, "relation"):
        if len(edge.landmarks) == 1:
            spared += _relation_slots(domain, edge, rivals)
            cues += _relation_cues(domain, edge, properties)
            break

    groups = {0: rivals} if rivals else {}  # the rivals, by the slots that rule them out
    for place, (_, bits) in enumerate(spared):
        for ruling, group in list(groups.items()):
            if others := group & ~bits:
                groups[ruling | 1 << place] = others
                if others == group:
                    del groups[ruling]
                else:
                    groups[ruling] = group & bits
    slots = tuple([name for name, _ in spared])
    return _context(slots, frozenset(groups), tuple(cues), assumed)


def _relation_slots(domain: DomainGraph, edge: Edge, rivals: int) -> list[tuple[str, int]]:
    link = (edge.value,)
    own_type, *others = domain.properties[edge.landmarks[0]]
    if not rivals:
        return [(RELATION, 0), *[(slot(LANDMARK, each[0]), 0) for each in (own_type, *others)]]
    alike = domain.having("type", own_type.value)
    related = domain.related(link, alike) & rivals
    spared = [(RELATION, rivals), (LANDMARK_TYPE, related)]
    for attribute, value, *_ in others:
        fitting = related and domain.related(link, alike & domain.having(attribute, value))
        spared.append((slot(LANDMARK, attribute), fitting & rivals))
    return spared


def _relation_cues(domain: DomainGraph, edge: Edge, properties: list[Edge]) -> Iterator[str]:
    yield f"relation={edge.value}"
    landmark = edge.landmarks[0]
    described = domain.properties[landmark]
    alike = domain.having("type", described[0].value)
    for each in described:
        if each in properties:
            yield f"{slot(LANDMARK, each.attribute)}:shared"
        if alike & domain.having(each.attribute, each.value) == 1 << landmark:
            yield f"{slot(LANDMARK, each.attribute)}:unique"


@lru_cache(maxsize=4096)
def _context(
    slots: tuple[str, ...], rulings: frozenset[int], cues: tuple[str, ...], assumed: Pattern
) -> Context:
    """Name the bit masks. Most targets of a room share a few contexts, so this is done once."""
    contrasts = {
        frozenset(name for place, name in enumerate(slots) if ruling >> place & 1)
        for ruling in rulings
    }
    need = "".join(sorted(f"({'|'.join(sorted(each))})" for each in _least(contrasts, _LOOKS)))
    more = {f"need={need}"}
    for name in (name for name in slots if name.startswith(TARGET)):
        if ruled_out := sum(name in contrast for contrast in contrasts):
            more.add(f"{name}:{'suffices' if ruled_out == len(contrasts) else 'helps'}")
    assumed = assumed.difference(slots)
    available = assumed | {TYPE, *slots}
    least = _least({contrast | assumed for contrast in contrasts}, available)
    return Context(available, assumed, least, frozenset(more.union(cues)))


def _least(contrasts: set[Pattern], slots: Pattern) -> frozenset[Pattern]:
    """Keep the hardest distractors: what rules them out rules out the others too."""
    within = {contrast & slots for contrast in contrasts}
    return frozenset(each for each in within if not any(other < each for other in within))
