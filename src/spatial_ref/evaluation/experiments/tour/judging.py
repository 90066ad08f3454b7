"""Judging what the robot says by the true flat."""

import random
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import replace

from spatial_ref.evaluation.experiments.tour.household import Household
from spatial_ref.generation.describer import Description
from spatial_ref.lexicon.nouns import noun_fit
from spatial_ref.lexicon.prepositions import RELATIONS
from spatial_ref.perception.poses import Pose
from spatial_ref.scene.model import Fact, Scene, SceneObject, Viewpoint
from spatial_ref.situation import Situation

_ASKED = 24  # objects at each check: half of them in view, as far as there are any


class Judge:
    """Counts statements and claims of uniqueness, and those that are false, in `counts`.

    What is said of a remembered thing is judged as of when it was last seen, since that is how it
    is said. All else, and every claim of uniqueness, is judged by the flat as it is now.
    """

    def __init__(self, household: Household, rng: random.Random) -> None:
        self._household, self._rng = household, rng
        self.counts: Counter[str] = Counter()

    def check(
        self,
        scene: Scene,
        truths: Mapping[str, str | None],
        seen: Collection[str],
        robot: Viewpoint,
        error: Pose,
    ) -> None:
        """Ask about some objects. `truths` has the true id of each; `error` is that of the map."""
        household, scene = self._household, replace(scene, rooms=(), robot=error.view(robot))
        belief = Situation(scene)
        prices = {key: cost for key, cost in belief.costs.costs.items() if key != "size"}
        sizeless = replace(belief.costs, costs=prices)
        in_view = {truths.get(each.id) for each in scene.objects if not each.remembered}
        known = (
            replace(each, remembered=each.id not in in_view)
            for each in household.things.values()
            if each.id in seen
        )
        listener = Situation(Scene(tuple(known), robot=robot))
        states: dict[int, Situation] = {}
        for item in self._asked(scene):
            then = item.last_seen if item.remembered and item.last_seen is not None else scene.time
            if (number := household.at(then or 0.0)) not in states:
                things = tuple(household.state(number).values())
                states[number] = Situation(Scene(things, robot=robot), scorer=None)
            description = belief.describe(item.id)
            for facts in (description.facts, belief.locate(item.id).facts):
                is_false = not all(_holds(fact, truths, states[number]) for fact in facts)
                self._count("statements", is_false)
                if not item.remembered:
                    self._count("statements in view", is_false)
            if description.distinguishing:
                self._count("claims", _fits_another(description, truths.get(item.id), listener))
            if (description := belief.describe(item.id, costs=sizeless)).distinguishing:
                is_false = _fits_another(description, truths.get(item.id), listener)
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


def _fits_another(description: Description, true_id: str | None, listener: Situation) -> bool:
    """Would someone who knows the flat take the words for another thing that the robot has seen?"""
    resolution = listener.resolve(description.text)
    taken = resolution.candidates[: 1 if resolution.status == "unique" else None]
    return resolution.status in ("unique", "ambiguous") and any(each != true_id for each in taken)
