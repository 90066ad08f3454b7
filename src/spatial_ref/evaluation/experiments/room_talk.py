"""Which facts people state of things in rooms: ALFRED's commands, as the listener parses them.

A pick describes a small thing, and a put describes the furniture that it goes to.
"""

from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import numpy as np

from spatial_ref.errors import SpatialRefError
from spatial_ref.generation.speakers.room_costs import Choice, choice
from spatial_ref.meaning.bits import bits_of, members
from spatial_ref.meaning.form import Entity
from spatial_ref.situation import Situation
from spatial_ref.understanding.training.corpora import Trial, corpus


class Mentioning(NamedTuple):
    """One person's description of one object."""

    situation: Situation
    target: int
    in_view: int  # the objects that the person saw
    choice: Choice


def descriptions(alfred: Path, held_out: bool, every: int = 1) -> Iterator[Mentioning]:
    """Yield the descriptions of the held-out rooms or of the others, from every so many scenes."""
    if (folder := alfred.resolve()).name != "alfred":
        raise SpatialRefError(f"{alfred}: expected the public data's folder named alfred")
    trials = [each for each in corpus(folder.parent, folder.name) if each.is_held_out == held_out]
    trials.sort(key=lambda each: each.name)
    scenes = [list(group) for _, group in groupby(trials, lambda each: each.name)]
    for group in scenes[::every]:
        yield from _of_scene(Situation(group[0].scene()), group)


def _of_scene(situation: Situation, trials: Iterable[Trial]) -> Iterator[Mentioning]:
    graph = situation.domain
    for trial in trials:
        is_pick = trial.row["act"] == "pick"
        target = graph.index.get(trial.row["target" if is_pick else "destination"])
        clauses = next(situation.listener.readings(trial.text)).clauses
        picked = (x for each in clauses if each.act == "pick" for x in each.objects)
        places = (x for each in clauses if each.act == "put" for x in each.destination)
        entity = next(picked if is_pick else (each.landmarks[0] for each in places), None)
        if entity is None or target is None:
            continue
        if situation.listener.names.truth(entity).possible >> target & 1:
            in_view = bits_of(graph.index[x] for x in trial.row["in_view"] if x in graph.index)
            chosen = choice(graph, _grounded(situation, entity, target), in_view)
            yield Mentioning(situation, target, in_view, chosen)


def _grounded(situation: Situation, entity: Entity, index: int) -> Entity:
    """Give each landmark the nearest object that its noun can mean, if there is one."""
    layout = situation.layout

    def nearest(landmark: Entity) -> Entity:
        named = situation.listener.names.truth(landmark).possible if landmark.name else 0
        options = np.array(members(named & ~(1 << index)), np.intp)
        if index < 0 or not len(options):
            return landmark
        gaps = layout.gaps_between(np.array([index]), options)
        return _grounded(situation, landmark, int(options[gaps.argmin()]))

    return entity._replace(referent=index).with_landmarks(nearest)
