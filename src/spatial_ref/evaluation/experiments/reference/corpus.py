"""Reading a corpus of descriptions: GRE3D3, GRE3D7 or TUNA as distributed, or a user's own.

A user's corpus is laid out like GRE3D: one table of descriptions, beside the scene files that it
names. See docs/styles.md.
"""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from spatial_ref.errors import SpatialRefError, suggestion
from spatial_ref.evaluation.experiments.reference.gre3d import gre3d_scenes
from spatial_ref.evaluation.experiments.reference.rows import Row, csv_rows, xml_root, xml_rows
from spatial_ref.generation.costs import LANDMARK, TARGET
from spatial_ref.generation.speakers.slots import Mention
from spatial_ref.generation.speakers.trials import Trial
from spatial_ref.meaning.edges import SELECTORS
from spatial_ref.scene.fields import key_word, read_text, shown
from spatial_ref.scene.files import load_scene
from spatial_ref.scene.model import Scene
from spatial_ref.situation import Situation
from spatial_ref.understanding.mentions import mentioned
from spatial_ref.understanding.resolving import resolved

_TARGETS = "targets.csv"
_SCENE_FOLDERS = ("", "scenes", "symbolic")
_ROLES = {"tg": TARGET, "lm": LANDMARK}
_ATTRIBUTES = {"col": "color", "loc": "location"}
_RELATION = (TARGET, "relation")
_TUNA_NAME = re.compile(r"s(\d{1,9})t(\d{1,9})")


@dataclass(frozen=True)
class Corpus:
    """Trials, each speaker's together and in their order, and the corpus's name for a mention."""

    name: str
    trials: tuple[Trial, ...]
    tag: Callable[[Mention], str]


def read_corpus(path: Path) -> Corpus:
    """Read a corpus from its folder, or from its table of descriptions."""
    if not path.exists():
        raise SpatialRefError(f"{path}: there is no such folder or file")
    files = sorted(path.iterdir()) if path.is_dir() else [path]
    tag = _gre3d_tag
    if tuna := [
        file for file in files if _TUNA_NAME.fullmatch(file.stem) and file.suffix == ".xml"
    ]:
        trials, tag = list(map(_tuna_trial, tuna)), _tuna_tag
    else:
        trials = _Table(_table_among(files, path) if path.is_dir() else path).trials()
    if not trials:
        raise SpatialRefError(f"{path}: the corpus has no descriptions")
    # Sorting by length first puts numbered speakers in their numeric order.
    trials.sort(key=lambda trial: (len(trial.speaker), trial.speaker, trial.order))
    return Corpus(path.resolve().name, tuple(trials), tag)


def _table_among(files: list[Path], folder: Path) -> Path:
    for suffixes in ((".csv", ".tsv"), (".xml",)):
        tables = [
            file
            for file in files
            if file.suffix.lower() in suffixes and file.name != _TARGETS and file.name[0] != "."
        ]
        if len(tables) > 1:
            raise SpatialRefError(
                f"{folder}: both {tables[0].name} and {tables[1].name} could hold the "
                "descriptions. Give the path of the one that does."
            )
        if tables:
            return tables[0]
    raise SpatialRefError(
        f"{folder}: no corpus is here. Expected a CSV or XML file of descriptions, "
        "or TUNA's files such as s1t1.xml."
    )


class _Table:
    """A table of descriptions, with the scenes that it names."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._shipped = gre3d_scenes(path.name)
        self._targets = {name: target for name, (_, target) in self._shipped.items()}
        if (targets := path.with_name(_TARGETS)).exists():
            rows = csv_rows(targets, ("scene", "target"))
            self._targets |= {row.get("scene", ""): row.get("target", "") for _, row in rows}
        self._situations: dict[str, Situation] = {}

    def trials(self) -> list[Trial]:
        path = self._path
        trials: list[Trial] = []
        is_xml = path.suffix.lower() == ".xml"
        for place, row in xml_rows(path) if is_xml else csv_rows(path, ("speaker", "scene")):
            try:
                trials.append(self._trial(row, len(trials)))
            except SpatialRefError as error:
                raise SpatialRefError(f"{place}: {error}") from None
        return trials

    def _trial(self, row: Row, number: int) -> Trial:
        speaker, scene = (read_text(row.get(name, ""), name) for name in ("speaker", "scene"))
        if scene not in self._situations:
            self._situations[scene] = Situation(self._scene(scene))
        situation = self._situations[scene]
        domain = situation.domain
        if not (target := row.get("target") or self._targets.get(scene)):
            raise SpatialRefError(f"no target. Give its id in a column 'target', or in {_TARGETS}.")
        if target not in domain.index:
            raise SpatialRefError(
                f"scene {shown(scene)} has no object {shown(target)}. "
                f"{suggestion(target, domain.ids)}"
            )
        order = row.get("order", str(number)).removesuffix(".0")
        if not re.fullmatch(r"\d{1,15}", order):
            raise SpatialRefError(f"order must be a whole number, not {shown(order)}")
        if tags := (row.get("normalised") or row.get("pattern", "")).split():
            known = {*domain.values, *SELECTORS, *_ATTRIBUTES.values()}
            mentioned = frozenset(_mention(tag, known) for tag in tags)
        else:
            mentioned = _understood(row.get("description", ""), situation, target)
        return Trial(speaker, scene, int(order), domain, domain.index[target], mentioned)

    def _scene(self, name: str) -> Scene:
        for folder in _SCENE_FOLDERS:
            for stem in (name, name.zfill(2)):
                for suffix in ("", ".yaml", ".yml", ".json"):
                    if (file := self._path.parent / folder / (stem + suffix)).is_file():
                        return load_scene(file)
        if name in self._shipped:
            return self._shipped[name][0]
        raise SpatialRefError(f"no file for scene {shown(name)} is beside the table or in scenes/")


def _understood(text: str, situation: Situation, target: str) -> frozenset[Mention]:
    """Return what a description in plain English mentions, if it is plainly of the target."""
    if not text:
        raise SpatialRefError("the row has neither a description nor a pattern")
    found, entity = resolved(situation.listener, situation.listener.readings(text))
    if entity is None or entity.is_several or target not in found.candidates:
        raise SpatialRefError(
            f"{shown(text)} was not understood as {shown(target)}. "
            "Reword it, or give its tags in a column 'pattern'."
        )
    return frozenset(mentioned(entity, TARGET))


def _mention(tag: str, attributes: Iterable[str]) -> Mention:
    if tag.lower() == "rel":
        return _RELATION
    role, _, name = tag.lower().partition("_")
    name = key_word(name.removeprefix("tg_"))  # GRE3D3 has a few such as tg_tg_size
    mention = (_ROLES.get(role, ""), _ATTRIBUTES.get(name, name))
    valid = [_RELATION, *((role, name) for role in _ROLES.values() for name in sorted(attributes))]
    if mention not in valid:
        raise SpatialRefError(
            f"unknown tag {shown(tag)}. {suggestion(tag, map(_gre3d_tag, valid))}"
        )
    return mention


def _gre3d_tag(mention: Mention) -> str:
    short = {long: short for short, long in (_ROLES | _ATTRIBUTES).items()}
    return "rel" if mention == _RELATION else "_".join(short.get(part, part) for part in mention)


def _tuna_trial(path: Path) -> Trial:
    root = xml_root(path)
    entities = root.findall("DOMAIN/ENTITY")
    targets = [place for place, entity in enumerate(entities) if entity.get("TYPE") == "target"]
    names = [each.get("NAME", "") for each in root.iterfind("ATTRIBUTE-SET/ATTRIBUTE")]
    if len(targets) != 1 or not names:
        raise SpatialRefError(f"{path}: a TUNA trial needs one target and an ATTRIBUTE-SET")
    objects = []
    for place, entity in enumerate(entities):
        values = {each.get("NAME"): each.get("VALUE") for each in entity.iterfind("ATTRIBUTE")}
        objects.append({"id": place, "type": values.pop("type", None), "attributes": values})
    try:
        domain = Situation(Scene.from_dict({"objects": objects}), scorer=None).domain
    except SpatialRefError as error:
        raise SpatialRefError(f"{path}: {error}") from None
    speaker, order = path.stem[1:].split("t")
    mentioned = frozenset((TARGET, key_word(name)) for name in names)
    return Trial(speaker, path.stem, int(order), domain, targets[0], mentioned)


def _tuna_tag(mention: Mention) -> str:
    return mention[1].replace("color", "colour")
