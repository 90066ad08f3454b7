"""What is there without being detected: a scene file's furniture, or a planner's world."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from itertools import islice

from spatial_ref.lexicon.nouns import noun_fit
from spatial_ref.perception.poses import holds
from spatial_ref.scene.limits import MAX_OBJECTS
from spatial_ref.scene.model import Fact, SceneObject

Objects = tuple[SceneObject, ...]

_MARGIN = 0.03  # metres around a known box: a camera sees the surface, and puts the centre there


def members(relation: Fact) -> set[str]:
    """Return the ids that a relation joins."""
    target, _, landmark = relation
    return {target, landmark} if isinstance(landmark, str) else {target, *landmark}


def same_thing(tracked: SceneObject, known: SceneObject) -> bool:
    """Is a tracked object of a known one's type, and in its place?"""
    if tracked.box is None or known.box is None:
        return False
    if not (noun_fit(tracked.type, known.type) or noun_fit(known.type, tracked.type)):
        return False
    return holds(known.box, tracked.box.position, _MARGIN)


def _without_lost_doubts(objects: Mapping[str, SceneObject]) -> Objects:
    """Return as many objects as a scene holds, none of which `may_be` one that is left out."""
    kept = dict(islice(objects.items(), MAX_OBJECTS))
    return tuple(
        replace(each, may_be=None) if each.may_be and each.may_be not in kept else each
        for each in kept.values()
    )


class Known:
    """Known objects and relations by source, and their union with the tracked objects."""

    def __init__(self) -> None:
        self._by_source: dict[str, tuple[tuple[SceneObject, ...], tuple[Fact, ...]]] = {}
        self._objects: dict[str, SceneObject] = {}
        self._relations: list[Fact] = []
        self._merges: dict[str, tuple[SceneObject, SceneObject | None]] = {}
        self._union: tuple[Objects, Objects, tuple[Fact, ...]] | None = None  # with its input

    def set(self, source: str, objects: Iterable[SceneObject], relations: Iterable[Fact]) -> None:
        """Replace what one source knows."""
        stated = (tuple(objects), tuple(relations))
        if stated != self._by_source.get(source):
            self._by_source[source] = stated
            sources = self._by_source.values()
            self._objects = {each.id: each for objects, _ in sources for each in objects}
            self._relations = [fact for _, facts in sources for fact in facts]
            self._merges, self._union = {}, None

    def ids(self) -> Collection[str]:
        """Return the known objects' ids."""
        return self._objects.keys()

    def objects(self) -> Iterable[SceneObject]:
        """Return the known objects."""
        return self._objects.values()

    def get(self, name: str) -> SceneObject | None:
        """Return the known object with an id, if there is one."""
        return self._objects.get(name)

    def covers(self, tracked: SceneObject) -> bool:
        """Is a tracked object only a sighting of a known one with another id?"""
        return bool(self._objects) and self._merged(tracked)[1] is None

    def with_tracked(self, tracked: Objects) -> tuple[Objects, tuple[Fact, ...]]:
        """Return all objects, each once, and the relations whose objects are all present.

        A tracked object with a known one's id stands in for it, and keeps its colour and
        attributes. One with another id, but of its type and in its place, is left out.
        """
        if self._union is None or self._union[0] is not tracked:
            kept = tracked
            if self._objects:
                self._merges = {each.id: self._merged(each) for each in tracked}
                merged = {each.id: each for _, each in self._merges.values() if each}
                kept = _without_lost_doubts({**self._objects, **merged})
            self._union = tracked, kept, self._relations_among(kept)
        return self._union[1:]

    def _relations_among(self, objects: Objects) -> tuple[Fact, ...]:
        if not self._relations:
            return ()
        present = {each.id for each in objects if not each.remembered}
        return tuple(fact for fact in self._relations if present >= members(fact))

    def _merged(self, tracked: SceneObject) -> tuple[SceneObject, SceneObject | None]:
        """Return a tracked object with what it adds to the known ones, if anything."""
        earlier = self._merges.get(tracked.id)
        if earlier and earlier[0] is tracked:
            return earlier
        if known := self._objects.get(tracked.id):
            attributes = {**known.attributes, **tracked.attributes}
            color = known.color or tracked.color
            return tracked, replace(tracked, color=color, attributes=attributes)
        seen_again = any(same_thing(tracked, known) for known in self._objects.values())
        return tracked, None if seen_again else tracked
