"""What geometry, the LSTM and the bias each add, where boxes or labels are poor.

The rooms and their halves are those of the relations experiment. A label is missed if the robot's
first choice for its pair is another word or none. A relation that the robot would describe by is
false if a listener who has the exact scene rejects it, and no label gives it.
"""

import zlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from spatial_ref.evaluation.experiments import degrading
from spatial_ref.evaluation.experiments.relations import HALVES, labelled_rooms, naming_the_row
from spatial_ref.language.filter import APT, sayable
from spatial_ref.language.scores import Scorer
from spatial_ref.relations.grading import Floats
from spatial_ref.relations.layout import HELD, ROW, Layout
from spatial_ref.relations.settings import RelationSettings
from spatial_ref.scene.model import Scene

FACE_VALUE = RelationSettings(probable=np.inf, improbable=0)  # no doubt changes what is said
_SETS = {"AI2-THOR": "ai2thor", "VirtualHome": "virtualhome"}

Label = tuple[int, int, int]  # target, the relation's row, landmark


@dataclass(frozen=True)
class Tally:
    """One stage's faults under one condition, over a set's rooms."""

    data: str
    condition: str
    stage: str
    labels: int
    wrong: int
    missing: int
    said_on_or_in: int
    false_on_or_in: int
    said_others: int
    false_others: int


def ablate(data: Path, half: str, scorer: Scorer) -> list[Tally]:
    """Count the faults of every stage under every condition, on one half of the rooms."""
    totals: dict[tuple[str, str, str], NDArray[np.int64]] = defaultdict(lambda: np.zeros(7, int))
    scorer = degrading.Unmasking(scorer)
    for name, folder in _SETS.items():
        for room, rows in labelled_rooms(data / folder, "labels.jsonl", half):
            with naming_the_row(data / folder / "labels.jsonl", room):
                labels = [_label(row, room.index) for row in rows]
            truth = _truth(room.layout, labels)
            for condition, scene in _conditions(room.layout.scene, room.name, half):
                for stage, layout, scores in _stages(scene, scorer):
                    totals[name, condition, stage] += _faults(layout, scores, labels, truth)
    return [Tally(*key, *counts.tolist()) for key, counts in totals.items()]


def _label(row: Any, index: dict[str, int]) -> Label:
    (ground,) = row["grounds"]
    return index[row["figure"]], ROW[row["relation"]], index[ground]


def _conditions(scene: Scene, name: str, half: str) -> Iterator[tuple[str, Scene]]:
    yield "exact", scene
    for flaw in degrading.noisy, degrading.partial:
        for stated, remark in (True, ""), (False, ", errors not stated"):
            rng = np.random.default_rng(zlib.crc32(name.encode()))
            spoilt = degrading.with_flaw(scene, flaw, rng, stated=stated)
            yield f"{flaw.__name__} boxes{remark}", spoilt
    yield "unlisted labels", degrading.with_unlisted_labels(scene, HALVES.index(half))
    yield "kinds withheld", degrading.with_kinds_withheld(scene)


def _stages(scene: Scene, scorer: Scorer) -> Iterator[tuple[str, Layout, Floats]]:
    plain, layout = Layout(scene, FACE_VALUE), Layout(scene)
    yield "geometry alone", plain, sayable(plain, None)
    yield "plus doubts", layout, sayable(layout, None)
    yield "plus the LSTM", layout, sayable(layout, scorer, use_bias=False)
    yield "plus bias", layout, sayable(layout, scorer)


def _truth(exact: Layout, labels: list[Label]) -> NDArray[np.bool_]:
    """Return what is so, by relation, target and landmark."""
    count = len(exact.scene.objects)
    truth = np.zeros((len(ROW), count, count), bool)
    truth[:, exact.targets, exact.landmarks] = exact.fits >= exact.settings.listen
    for target, row, landmark in labels:
        truth[row, target, landmark] = True
    return truth


def _faults(
    layout: Layout, scores: Floats, labels: list[Label], truth: NDArray[np.bool_]
) -> list[int]:
    wrong = missing = 0
    for target, row, landmark in labels:
        place = layout.pair(target, landmark)
        if place is None or not scores[:, place].any():
            missing += 1
        else:
            wrong += int(scores[:, place].argmax() != row)
    said = scores >= APT
    false = said & ~truth[:, layout.targets, layout.landmarks]
    support = np.isin(range(len(ROW)), HELD)
    counts = [int(each[rows].sum()) for rows in (support, ~support) for each in (said, false)]
    return [len(labels), wrong, missing, *counts]
