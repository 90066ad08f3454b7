"""How many objects of a set of rooms get a distinguishing description, and how long it is."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from spatial_ref.errors import SpatialRefError
from spatial_ref.evaluation.experiments.oddities import KINDS, oddities
from spatial_ref.generation.costs import CostsLike
from spatial_ref.lexicon.prepositions import RELATIONS
from spatial_ref.relations.kinds import kind
from spatial_ref.scene.files import load_scene
from spatial_ref.situation import Situation


@dataclass(frozen=True)
class Coverage:
    """Figures over all objects but floors."""

    rooms: int
    objects: int
    distinguished: float  # share of the objects
    by_label_alone: float  # share whose label no other object of the room has
    mean_words: float
    words_95th_percentile: float
    look_alikes: int  # objects whose label another one of the room has
    odd: float  # share of those whose description has an oddity
    oddities: dict[str, float]  # the same for each kind
    relations_stated: int
    relations_rejected: int  # by `holds`


def coverage(scene_files: Iterable[Path], costs: CostsLike = "rooms") -> Coverage:
    """Describe every object of each room."""
    rooms, distinguished, by_label, lengths, accepted = 0, [], [], [], []
    odd: list[set[str]] = []
    for path in scene_files:
        rooms += 1
        situation = Situation(load_scene(path), costs=costs)
        labels = [item.type for item in situation.scene.objects]
        for label, description in zip(labels, situation.describe_all(), strict=True):
            if kind(label).floor:
                continue
            distinguished.append(description.distinguishing)
            by_label.append(labels.count(label) == 1)
            if not by_label[-1]:
                odd.append(set(oddities(situation, description)))
            lengths.append(len(description.text.split()))
            accepted += [
                situation.holds(*fact) for fact in description.facts if fact[1] in RELATIONS
            ]
    if not lengths:
        raise SpatialRefError("those scene files have no objects to describe")
    return Coverage(
        rooms=rooms,
        objects=len(lengths),
        distinguished=float(np.mean(distinguished)),
        by_label_alone=float(np.mean(by_label)),
        mean_words=float(np.mean(lengths)),
        words_95th_percentile=float(np.percentile(lengths, 95)),
        look_alikes=len(odd),
        odd=sum(map(bool, odd)) / max(len(odd), 1),
        oddities={name: sum(name in x for x in odd) / max(len(odd), 1) for name in KINDS},
        relations_stated=len(accepted),
        relations_rejected=accepted.count(False),
    )
