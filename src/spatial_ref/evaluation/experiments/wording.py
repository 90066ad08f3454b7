"""How close the robot's choice of facts comes to people's in rooms: Accuracy and Dice."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from spatial_ref.errors import SpatialRefError
from spatial_ref.evaluation.experiments.reference.scoring import Score, dice
from spatial_ref.evaluation.experiments.room_talk import Mentioning
from spatial_ref.generation.costs import TARGET, load_costs
from spatial_ref.generation.search import search
from spatial_ref.generation.speakers.room_costs import Stated, stated

_SYSTEMS = {
    "GBA, `plain` costs": ("gba", "plain"),
    "LongestFirst, `plain` costs": ("longest-first", "plain"),
    "GBA, learnt costs": ("gba", "rooms"),
    "LongestFirst, learnt costs": ("longest-first", "rooms"),
}


@dataclass(frozen=True)
class Likeness:
    """Each system's score on all descriptions, and on those made beside a look-alike."""

    descriptions: int
    with_rival: int
    systems: dict[str, tuple[Score, Score]]


def likeness(people: Iterable[Mentioning]) -> Likeness:
    """Let each system tell each target from the objects that its writer saw."""
    dices, has_rival = defaultdict(list), []
    for situation, target, in_view, choice in people:
        has_rival.append(choice.has_rival)
        dices["the type alone"].append(dice({Stated(TARGET, "type")}, choice.said))
        for name, (algorithm, costs) in _SYSTEMS.items():
            found = search(situation.moves(load_costs(costs)), target, algorithm, among=in_view)
            dices[name].append(dice(set(stated(found.subgraph.entity())), choice.said))
    if not any(has_rival):
        raise SpatialRefError("too few descriptions were understood to compare with")
    scores = {
        name: (Score.of(np.array(each)), Score.of(np.array(each)[has_rival]))
        for name, each in dices.items()
    }
    return Likeness(len(has_rival), sum(has_rival), scores)
