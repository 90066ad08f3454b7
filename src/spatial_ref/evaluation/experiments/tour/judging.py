"""Judging what the robot says by the true flat."""

import random
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace

from spatial_ref.evaluation.experiments.tour.household import Household
from spatial_ref.generation.search import search
from spatial_ref.lexicon.nouns import noun_fit
from spatial_ref.lexicon.prepositions import RELATIONS
from spatial_ref.meaning.bits import members
from spatial_ref.meaning.form import Entity
from spatial_ref.perception.poses import Pose
from spatial_ref.scene.model import Fact, Scene, SceneObject, Viewpoint
from spatial_ref.situation import Situation

_ASKED = 24  # objects at each check: half of them in view, as far as there are any
# The listener's names for the comparisons that the robot makes from its own place.
_HEARD_AS = {
    "nearest_me": "nearest",
    "farthest_me": "farthest",
    "my_left": "own_left",
    "my_right": "own_right",
    "ahead_me": "own_ahead",
    "behind_me": "own_behind",
}


class Judge:
    """Counts statements and claims of uniqueness, and those that are false, in `counts`.

    What is said of a remembered thing is judged as of when it was last seen, since that is how it
    is said. All else, and every claim of uniqueness, is judged by the flat as it is now. Claims
    are also counted apart from what has happened unseen, with each thing where it was last seen.
    """

    def __init__(self, household: Household, rng: random.Random) -> None:
        self._household, self._rng = household, rng
        self.counts: Counter[str] = Counter()

    def check(
        self,
        scene: Scene,
        truths: Mapping[str, str | None],
        known: tuple[Iterable[SceneObject], Iterable[SceneObject]],
        robot: Viewpoint,
        error: Pose,
    ) -> None:
        """Ask about some objects.

        Args:
            truths: the true id of each.
            known: the true things that the robot has seen: as they are, and as it last saw them.
            error: that of the map.
        """
        household, scene = self._household, replace(scene, rooms=(), robot=error.view(robot))
        belief = Situation(scene)
        moves = belief.moves(belief.costs)
        in_view = {truths.get(each.id) for each in scene.objects if not each.remembered}

        def flat_of(things: Iterable[SceneObject]) -> Situation:
            objects = tuple(replace(each, remembered=each.id not in in_view) for each in things)
            return Situation(Scene(objects, robot=robot))

        flats = [flat_of(things) for things in known]
        states: dict[int, Situation] = {}
        for item in self._asked(scene):
            then = item.last_seen if item.remembered and item.last_seen is not None else scene.time
            if (number := household.at(then or 0.0)) not in states:
                things = tuple(household.state(number).values())
                states[number] = Situation(Scene(things, robot=robot), scorer=None)
            index = belief.domain.index[item.id]
            found = search(moves, index)
            entity = found.subgraph.entity()
            for facts in (entity.facts(belief.domain.ids), belief.locate(item.id).facts):
                is_false = not all(_holds(fact, truths, states[number]) for fact in facts)
                self._count("statements", is_false)
                if not item.remembered:
                    self._count("statements in view", is_false)
            if not found.matches & ~(1 << index):
                is_false, was_false = (
                    fits_another(entity, truths.get(item.id), flat) for flat in flats
                )
                self._count("claims", is_false)
                self._count("claims as last seen", was_false)
                if all(name != "size" for _, name, _ in entity.facts(belief.domain.ids)):
                    self._count("claims without sizes", is_false)

    def _asked(self, scene: Scene) -> list[SceneObject]:
        objects = self._rng.sample(scene.objects, len(scene.objects))
        in_view = [each for each in objects if not each.remembered][: _ASKED // 2]
        return [*in_view, *(each for each in objects if each.remembered)][:_ASKED]

    def _count(self, what: str, is_false: bool) -> None:
        self.counts.update({what: 1, f"false {what}": int(is_false)})


def _holds(fact: Fact, truths: Mapping[str, str | None], truth: Situation) -> bool:
    """Is each object real, of its type, and so related? Comparisons are judged as claims."""
    target, name, value = fact
    grounds = ([value] if isinstance(value, str) else value) if name in RELATIONS else ()
    ids = [truths.get(each) or "" for each in (target, *grounds)]
    if not all(each in truth.domain.index for each in ids):
        return False
    if name == "type":
        return noun_fit(str(value), truth.scene.objects[truth.domain.index[ids[0]]].type) > 0
    return not grounds or truth.holds(ids[0], name, ids[1:])


def fits_another(entity: Entity, true_id: str | None, flat: Situation) -> bool:
    """Are the words true of another thing than the one that is meant?"""
    fitting = flat.listener.truth(_as_heard(entity)).accepted
    return any(flat.domain.ids[index] != true_id for index in members(fitting))


def _as_heard(entity: Entity) -> Entity:
    heard = (each._replace(name=_HEARD_AS.get(each.name, each.name)) for each in entity.comparisons)
    return entity._replace(comparisons=tuple(heard)).with_landmarks(_as_heard)
