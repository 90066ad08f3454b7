"""A few lines to build a scene and ask about it."""

import pytest

from spatial_ref.language.filter import APT, sayable
from spatial_ref.language.ranking import load_scorer
from spatial_ref.lexicon.prepositions import PREPOSITIONS
from spatial_ref.relations.layout import Layout
from spatial_ref.scene.model import Scene


class Room:
    """Objects given as `id=(x, y, bottom, length, width, height[, yaw])`; the id gives the type."""

    def __init__(self, person=(-3, 0, 1.6), **things):
        self.ids = list(things)
        objects = [
            {
                "id": name,
                "type": name.rstrip("0123456789"),
                "position": [x, y, bottom + height / 2],
                "size": [length, width, height],
                "yaw": yaw[0] if yaw else 0,
            }
            for name, (x, y, bottom, length, width, height, *yaw) in things.items()
        ]
        viewer = {"person": {"position": list(person)}} if person else {}
        self.layout = Layout(Scene.from_dict({"objects": objects, **viewer}))

    def says(self, target, landmark, model=True, least=APT):
        """The prepositions that the robot would describe by, best first."""
        place = self.layout.pair(self.ids.index(target), self.ids.index(landmark))
        if place is None:
            return []
        scores = sayable(self.layout, load_scorer() if model else None)[:, place]
        return [PREPOSITIONS[row] for row in (-scores).argsort() if scores[row] >= least]

    def holds(self, target, relation, landmark):
        fit = self.layout.fit(self.ids.index(target), relation, self.ids.index(landmark))
        return fit >= self.layout.settings.listen

    def between(self, target, first, second):
        target, first, second = map(self.ids.index, (target, first, second))
        return self.layout.between([target], first, second)[0]

    def holder(self, thing):
        return [*self.ids, None][self.layout.holder[self.ids.index(thing)]]

    def hidden_in(self, thing):
        return [*self.ids, None][self.layout.hidden_in[self.ids.index(thing)]]


@pytest.fixture
def room():
    return Room
