"""The listener as a check on the robot's own descriptions."""

from spatial_ref.meaning.edges import PERSONS_SIDES, ROBOTS_SIDES
from spatial_ref.meaning.form import PERSON, ROBOT, Entity
from spatial_ref.understanding.listener import Listener
from spatial_ref.understanding.settling import matched

# The robot says "my" and "your". The listener's words name the party instead.
_OWN_SIDES = ("own_left", "own_right", "own_ahead", "own_behind")
_AS_HEARD = {
    **{said: (own, ROBOT) for said, own in zip(ROBOTS_SIDES, _OWN_SIDES, strict=True)},
    **{said: (own, PERSON) for said, own in zip(PERSONS_SIDES, _OWN_SIDES, strict=True)},
    "nearest_me": ("nearest", ROBOT),
    "farthest_me": ("farthest", ROBOT),
}


def sureness(listener: Listener, entity: Entity) -> float:
    """Return how likely the listener is to take a description for its referent."""
    found = matched(listener, _as_heard(entity))
    return found.confidence if found.candidates[:1] == (entity.referent,) else 0.0


def _as_heard(entity: Entity) -> Entity:
    comparisons = (
        each._replace(name=name, view=view)
        for each in entity.comparisons
        for name, view in [_AS_HEARD.get(each.name, (each.name, each.view))]
    )
    return entity._replace(comparisons=tuple(comparisons)).with_landmarks(_as_heard)
