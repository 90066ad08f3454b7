"""Descriptions of a large scene that has changed a little, at the cost of what has changed.

Going through a thousand objects takes several frames. Meanwhile the descriptions of an earlier
scene are patched, with a situation of only the changed objects and their surroundings. One that
the change cannot have touched is kept. Another is searched for there, and checked against the rest.
If its uniqueness cannot be shown, only "a red mug" is said, and marked as not distinguishing.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence, Set
from dataclasses import replace
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from spatial_ref.generation.describer import Description
from spatial_ref.lexicon.nouns import indefinite_article, noun, noun_fit
from spatial_ref.lexicon.prepositions import PREPOSITIONS, VIEW_DEPENDENT
from spatial_ref.meaning.bits import members
from spatial_ref.meaning.edges import CONVERSE
from spatial_ref.perception.known import members as ids_in
from spatial_ref.scene.model import Box, Fact, Scene, SceneObject
from spatial_ref.situation import Situation

_SURROUNDINGS = 1.0  # metres between two boxes' spheres, beyond which neither places the other
_ANY = ""  # in place of a noun that is left out
_fits = lru_cache(maxsize=16384)(noun_fit)


class _Claim:
    """A description's facts: the plain ones, which hold of an object whatever else there is."""

    def __init__(self, description: Description, objects: Mapping[str, SceneObject]) -> None:
        self.description = description
        facts = description.facts
        self.nouns = {name: str(value) for name, key, value in facts if key == "type"}
        self.ids = {description.id, *(fact[0] for fact in facts)}
        self.links = [(a, key, str(b)) for a, key, b in facts if key in PREPOSITIONS]
        self.properties = [
            (name, key, str(value))
            for name, key, value in facts
            if key in ("type", "color") or key in objects[name].attributes
        ]
        others = [fact for fact in facts if fact not in self.links and fact not in self.properties]
        named: set[str] = {name for fact in others for name in ids_in(fact)} & self.ids
        # The nouns whose other instances count too, as for "the leftmost mug".
        self.compared = {self.nouns.get(name, _ANY) for name in named}
        self.needs_view = bool(others) or any(key in VIEW_DEPENDENT for _, key, _ in self.links)

    def matches(self, situation: Situation) -> set[str]:
        """Return the objects that the plain facts fit."""
        graph = situation.domain
        sets = dict.fromkeys(self.ids, graph.everything)
        for name, key, value in self.properties:
            sets[name] &= graph.having(key, value)
        for target, key, landmark in (*reversed(self.links), *self.links):
            if not all(sets.values()):
                return set()
            sets[target] &= graph.related((key,), sets[landmark])
            sets[landmark] &= graph.related((CONVERSE + key,), sets[target])
        return {graph.ids[index] for index in members(sets[self.description.id])}


class PatchedDescriptions:
    """The descriptions of one situation, to be patched for later scenes."""

    def __init__(
        self,
        situation: Situation,
        descriptions: Sequence[Description],
        earlier: "PatchedDescriptions | None" = None,
    ) -> None:
        self._situation = situation
        self._objects = {each.id: each for each in situation.scene.objects}
        kept = {id(each.description): each for each in earlier._claims.values()} if earlier else {}
        self._claims: dict[str, _Claim] = {
            d.id: kept.get(id(d)) or _Claim(d, self._objects) for d in descriptions
        }
        self._by_noun: dict[str, set[str]] = defaultdict(set)
        for name, claim in self._claims.items():
            for word in claim.nouns.values():
                self._by_noun[word].add(name)
            if claim.ids - claim.nouns.keys():
                self._by_noun[_ANY].add(name)
        self._boxed = [each for each in situation.scene.objects if each.box]
        self._spheres = _spheres(each.box for each in self._boxed if each.box)
        self._matches: dict[tuple[Fact, ...], set[str]] = {}
        self._vague: dict[tuple[object, ...], Description] = {}

    def for_scene(self, scene: Scene, situate: Callable[[Scene], Situation]) -> list[Description]:
        """Return a true description of each object. `situate` is given the part that changed."""
        before, earlier = self._objects, self._situation.scene
        objects = {each.id: each for each in scene.objects}
        arrived = [
            o for name, o in objects.items() if (old := before.get(name)) is not o and old != o
        ]
        changed = {each.id for each in arrived} | (before.keys() - objects.keys())
        changed.update(*map(ids_in, set(scene.relations) ^ set(earlier.relations)))
        changed &= before.keys() | objects.keys()
        states = [table[name] for table in (before, objects) for name in changed if name in table]
        labels = {each.type for each in states}
        words = {
            word
            for word in self._by_noun
            if any(word == _ANY or _fits(word, label) for label in labels)
        }
        suspects = changed.union(*(self._by_noun[word] for word in words)) & objects.keys()
        has_turned = (scene.person, scene.robot, scene.rooms) != (
            earlier.person,
            earlier.robot,
            earlier.rooms,
        )
        if has_turned:
            suspects.update(
                n for n, claim in self._claims.items() if claim.needs_view and n in objects
            )
        patches = {}
        if suspects:
            near = (self._around(states) | changed) & objects.keys()
            relations = tuple(fact for fact in scene.relations if near >= ids_in(fact))
            part = tuple(each for each in scene.objects if each.id in near)
            local = situate(replace(scene, objects=part, relations=relations))
            for name in suspects:
                claim = self._claims.get(name)
                is_stale = (
                    claim is None or (has_turned and claim.needs_view) or claim.compared & words
                )
                if is_stale or not (claim and self._still_holds(claim, local, changed, objects)):
                    patches[name] = self._described_anew(objects[name], local, changed)
        return [patches.get(name) or self._claims[name].description for name in objects]

    def _around(self, states: Sequence[SceneObject]) -> set[str]:
        """Return the unchanged objects that are near enough to relate to a changed one."""
        from scipy.spatial.distance import cdist

        spheres = _spheres(each.box for each in states if each.box)
        gaps = cdist(self._spheres[:, :3], spheres[:, :3]) - self._spheres[:, 3:] - spheres[:, 3]
        return {self._boxed[at].id for at in np.flatnonzero((gaps <= _SURROUNDINGS).any(axis=1))}

    def _still_holds(
        self, claim: _Claim, local: Situation, changed: Set[str], objects: dict[str, SceneObject]
    ) -> bool:
        description, near = claim.description, local.domain.index.keys()
        fitting = {description.id, *description.distractors}
        if not changed.isdisjoint(description.distractors):
            return False
        if claim.compared:  # it holds only if no candidate is anywhere near the change
            was_near = not near.isdisjoint(self._earlier_matches(claim))
            return changed.isdisjoint(claim.ids) and not was_near and not claim.matches(local)
        if changed.isdisjoint(claim.ids):
            return claim.matches(local) <= fitting
        if not near >= claim.ids:
            return False
        is_as_before = all(
            replace(objects[name], box=None) == replace(self._objects[name], box=None)
            for name in claim.ids
        )
        is_sayable = all(key in local.prepositions(a, b) for a, key, b in claim.links)
        return is_as_before and is_sayable and claim.matches(local) <= fitting

    def _described_anew(
        self, item: SceneObject, local: Situation, changed: Set[str]
    ) -> Description:
        near, graph = local.domain.index.keys(), self._situation.domain
        if item.id in near:
            claim = _Claim(local.describe(item.id), {each.id: each for each in local.scene.objects})
            rivals = self._earlier_matches(claim).union(
                *(
                    {
                        graph.ids[at]
                        for at in members(graph.having("type", w) if w else graph.everything)
                    }
                    for w in claim.compared
                )
            )
            # At the rim of the surroundings, a rival's own landmark may have been left out.
            is_alone = rivals - changed <= (near if claim.compared else {item.id})
            if is_alone and claim.description.distinguishing:
                return claim.description
        return self._vaguely(item, local, changed)

    def _vaguely(self, item: SceneObject, local: Situation, changed: Set[str]) -> Description:
        word = noun(item.type)
        facts: tuple[Fact, ...] = ((item.id, "type", word.name),)
        facts += ((item.id, "color", item.color),) if item.color else ()
        claim = _Claim(Description(item.id, "", False, (), facts, 0.0), {})
        others = ((self._earlier_matches(claim) - changed) | claim.matches(local)) - {item.id}
        if (key := (facts, frozenset(others))) not in self._vague:
            text = f"{item.color} {word.name}" if item.color else word.name
            article = ("some" if word.unit else indefinite_article(text)) if others else "the"
            said = f"{article} {text}", not others, tuple(sorted(others))
            self._vague[key] = Description(item.id, *said, facts, 0.0)
        return self._vague[key]

    def _earlier_matches(self, claim: _Claim) -> set[str]:
        if (facts := claim.description.facts) not in self._matches:
            self._matches[facts] = claim.matches(self._situation)
        return self._matches[facts]


def _spheres(boxes: Iterable[Box]) -> NDArray[np.float64]:
    return np.array([(*box.position, math.hypot(*box.size) / 2) for box in boxes]).reshape(-1, 4)
