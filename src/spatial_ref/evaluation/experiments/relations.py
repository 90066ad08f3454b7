"""The relations and the preposition filter, against people's and simulators' judgements.

Each set's scenes are split in two. Set thresholds on the development half, and let the
reported half say how well they carry over. Rochester's statements of left, right, in front and
behind have set nothing, in either half.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import numpy as np

from spatial_ref.errors import SpatialRefError, suggestion
from spatial_ref.language.filter import sayable
from spatial_ref.language.scores import Scorer
from spatial_ref.lexicon.prepositions import BETWEEN, PREPOSITIONS, VIEW_DEPENDENT
from spatial_ref.relations.grading import Floats
from spatial_ref.relations.layout import ROW, Layout
from spatial_ref.scene.files import load_scene
from spatial_ref.scene.model import Scene, Viewpoint

HALVES = ("development", "reported")
_ROCHESTER = ("on", "in", "above", "below", "under", "over", "near", "next_to", BETWEEN)
_ROCHESTER_SIDES = {name: name for name in VIEW_DEPENDENT} | {
    "to_the_left_of": "left_of",
    "to_the_right_of": "right_of",
}
_ROCHESTER_UNSCORED = (
    *("at", "beside", "besides", "facing"),
    *("in_between", "on_top_of", "supported_by", "touching"),
)
_EYE_HEIGHT = 1.6  # m
_LEEDS = ("in", "on", "against", "over", "above", "under", "below")
_LEEDS_UNSCORED = ("inside", "on_top_of", "none")


@dataclass(frozen=True)
class Judgement:
    """One statement of a data set, and whether we and each named baseline agree with it."""

    measure: str
    statement: str
    agreed: bool
    baselines: Mapping[str, bool] = field(default_factory=dict)


@dataclass(frozen=True)
class Result:
    """How many of one measure's statements we agree with, and how many each baseline does."""

    measure: str
    agreed: int
    total: int
    baselines: Mapping[str, int] = field(default_factory=dict)

    def __str__(self) -> str:
        others = (f"; {name}: {count / self.total:.1%}" for name, count in self.baselines.items())
        ours = f"{self.agreed / self.total:7.1%}  {self.agreed} of {self.total}"
        return f"{self.measure:<60}{ours}{''.join(others)}"


class Room:
    """A scene's layout, with objects named by id."""

    def __init__(self, name: str, scene: Scene) -> None:
        self.name, self.layout = name, Layout(scene)
        self.index = {thing.id: place for place, thing in enumerate(scene.objects)}

    @cached_property
    def from_the_open_side(self) -> "Room":
        """A Rochester room, seen from the middle of the south wall that it lacks."""
        floor, north = (self.layout.centres[self.index[name]] for name in ("Floor", "North Wall"))
        x, y, _ = (2 * floor - north).tolist()
        return Room(self.name, replace(self.layout.scene, person=Viewpoint((x, y, _EYE_HEIGHT))))

    def is_to_that_side(self, target: str, relation: str, landmark: str) -> bool:
        """The baseline: compare the two centres, along or across the way from viewer to floor."""
        assert self.layout.scene.person
        floor, first, second = (
            complex(*self.layout.centres[self.index[name], :2])
            for name in ("Floor", target, landmark)
        )
        offset = (first - second) / (floor - complex(*self.layout.scene.person.position[:2]))
        ahead, left = offset.real, offset.imag
        return (left, -left, -ahead, ahead)[VIEW_DEPENDENT.index(relation)] > 0

    def holds(self, target: str, relation: str, landmarks: Sequence[str]) -> bool:
        layout, (first, *others) = self.layout, (self.index[name] for name in landmarks)
        if relation == BETWEEN:
            fit = layout.between(np.array([self.index[target]]), first, others[0])[0]
        else:
            fit = layout.fit(self.index[target], relation, first)
        return bool(fit >= layout.settings.listen)

    def is_clear(self, target: str, relation: str, landmark: str) -> bool:
        """Tell whether a relation fits well enough to be said."""
        fit = self.layout.fit(self.index[target], relation, self.index[landmark])
        return fit >= self.layout.settings.speak

    def first_choice(self, scores: Floats, target: str, landmark: str, among: Sequence[str]) -> str:
        place = self.layout.pair(self.index[target], self.index[landmark])
        said = {} if place is None else {name: scores[ROW[name], place] for name in among}
        return max(said, key=said.__getitem__) if any(said.values()) else "nothing"

    def ablations(self, scorer: Scorer) -> dict[str, Floats]:
        return {
            "geometry alone": sayable(self.layout, None),
            "plus the LSTM": sayable(self.layout, scorer, use_bias=False),
            "plus bias": sayable(self.layout, scorer),
        }


def scenes_of(folder: Path, half: str) -> list[Path]:
    """Return one half of a set's scenes: every other one of those whose names differ by number."""
    families = defaultdict(list)
    for path in sorted((folder / "scenes").glob("*.json")):
        families[re.sub(r"\d", "", path.stem)].append(path)
    if not families:
        raise SpatialRefError(f"{folder / 'scenes'}: no scene files. See docs/data.md.")
    return [path for paths in families.values() for path in paths[HALVES.index(half) :: 2]]


def judge(data: Path, half: str, scorer: Scorer) -> Iterator[Judgement]:
    """Compare every statement of one half of the four sets with ours."""
    sets = (
        ("rochester-rooms", "labels.jsonl", judge_rochester),
        ("ai2thor", "labels.jsonl", partial(_simulator, "AI2-THOR", scorer)),
        ("virtualhome", "labels.jsonl", partial(_simulator, "VirtualHome", scorer)),
        ("leeds-prepositions", "selections.jsonl", partial(_leeds, scorer)),
    )
    for folder, file, compare in sets:
        for room, rows in labelled_rooms(data / folder, file, half):
            with naming_the_row(data / folder / file, room):
                yield from compare(room, rows)


@contextmanager
def naming_the_row(file: Path, room: Room) -> Iterator[None]:
    """Turn what a wrong row raises into a message that says where it is."""
    try:
        yield
    except (SpatialRefError, TypeError, ValueError, AttributeError) as error:
        raise SpatialRefError(f"{file}: a row of scene {room.name!r}: {error}") from None
    except KeyError as missing:
        raise SpatialRefError(
            f"{file}: a row of scene {room.name!r} needs {missing}, "
            "which is neither one of its fields nor an object of the scene."
        ) from None


def summarise(judgements: Sequence[Judgement]) -> list[Result]:
    """Count the agreements of each measure."""
    groups = defaultdict(list)
    for judgement in sorted(judgements, key=lambda each: each.measure.split(":")[0]):
        groups[judgement.measure].append(judgement)
    return [
        Result(
            measure,
            sum(each.agreed for each in group),
            len(group),
            {name: sum(each.baselines[name] for each in group) for name in group[0].baselines},
        )
        for measure, group in groups.items()
    ]


def labelled_rooms(folder: Path, file: str, half: str) -> Iterator[tuple[Room, list[Any]]]:
    """Return each room of one half of a set, with its rows of this file."""
    scenes, rows = scenes_of(folder, half), defaultdict(list)
    names = [path.stem for path in (folder / "scenes").glob("*.json")]
    for number, line in enumerate((folder / file).read_bytes().splitlines(), 1):
        try:
            if line.strip():
                row = json.loads(line)
                rows[row["scene"]].append(row)
        except (ValueError, KeyError, TypeError) as error:
            raise SpatialRefError(
                f"{folder / file}, line {number}: not a JSON object with a scene ({error})."
            ) from error
    for name in rows.keys() - names:
        raise SpatialRefError(f"{folder / file}: no scene {name!r}. {suggestion(name, names)}")
    return ((Room(path.stem, load_scene(path)), rows[path.stem]) for path in scenes)


def _relation(word: str, known: Sequence[str]) -> str:
    """Return a row's relation by our name. A misspelt one must not drop out of the count."""
    name = "_".join(word.lower().split())
    if name not in known:
        raise SpatialRefError(f"unknown relation {word!r}. {suggestion(name, known)}")
    return name


def judge_rochester(room: Room, rows: list[Any]) -> Iterator[Judgement]:
    """Compare the true and false statements about one Rochester room with ours."""
    # The JonWorld rooms are variants of one another, with few false statements.
    rooms = "Rochester RW" if room.name.startswith("RW") else "Rochester JonWorld"
    for row in rows:
        relation = _relation(
            row["relation"], (*_ROCHESTER, *_ROCHESTER_SIDES, *_ROCHESTER_UNSCORED)
        )
        target, grounds, truth = row["figure"], row["grounds"], row["holds"]
        if not isinstance(truth, bool):
            raise SpatialRefError(f"holds is {truth!r}, and must be true or false.")
        if relation in _ROCHESTER_UNSCORED:
            continue
        if len(grounds) != 1 + (relation == BETWEEN):
            raise SpatialRefError(f"{relation} cannot have the grounds {grounds}.")
        statement = f"{room.name}: {target} {relation} {' and '.join(grounds)}"
        baselines = {"always yes": truth}
        parts = ["all statements", f"{'true' if truth else 'false'} statements"]
        if side := _ROCHESTER_SIDES.get(relation):
            name, viewed = f"{rooms}, sides", room.from_the_open_side
            agreed = viewed.holds(target, side, grounds) == truth
            if viewed.is_clear(target, side, *grounds):
                yield Judgement(f"{name}: true, of those that fit clearly", statement, truth)
            baselines["by centres"] = viewed.is_to_that_side(target, side, *grounds) == truth
            parts.append(side)
        else:
            name, agreed = rooms, room.holds(target, relation, grounds) == truth
        for part in parts:
            yield Judgement(f"{name}: holds, {part}", statement, agreed, baselines)


def _simulator(name: str, scorer: Scorer, room: Room, rows: list[Any]) -> Iterator[Judgement]:
    ablations = room.ablations(scorer)
    for row in rows:
        target, (landmark,) = row["figure"], row["grounds"]
        relation = _relation(row["relation"], PREPOSITIONS)
        statement = f"{room.name}: {target} {relation} {landmark}"
        yield Judgement(f"{name}: holds", statement, room.holds(target, relation, [landmark]))
        rejected = not room.holds(landmark, relation, [target])
        yield Judgement(f"{name}: rejected when reversed", statement, rejected)
        for stage, scores in ablations.items():
            choice = room.first_choice(scores, target, landmark, PREPOSITIONS)
            measure = f"{name}: first choice, {stage}"
            plain = {"always on": relation == "on"}
            yield Judgement(measure, f"{statement}; we say {choice}", choice == relation, plain)


def _leeds(scorer: Scorer, room: Room, rows: list[Any]) -> Iterator[Judgement]:
    ablations = room.ablations(scorer)
    for row in rows:
        words = _LEEDS + _LEEDS_UNSCORED
        ticks = {_relation(word, words): count for word, count in row["selected"].items()}
        ticked = [name for name in _LEEDS if 2 * ticks.get(name, 0) >= row["raters"]]
        if not ticked:
            continue  # no choice could be right
        statement = f"{room.name}: {row['figure']} {'/'.join(ticked)} {row['ground']}"
        for stage, scores in ablations.items():
            choice = room.first_choice(scores, row["figure"], row["ground"], _LEEDS)
            measure = f"Leeds: first choice, {stage}"
            plain = {"always on": "on" in ticked}
            yield Judgement(measure, f"{statement}; we say {choice}", choice in ticked, plain)
