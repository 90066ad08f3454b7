"""What people said of scenes: the public corpora, their held-out parts, and a user's own rows."""

import csv
import json
import lzma
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from spatial_ref.errors import SpatialRefError
from spatial_ref.resources import CONFIG_DIR
from spatial_ref.scene.files import load_scene
from spatial_ref.scene.model import Scene

# Chosen before any of their sentences was read. Nothing is trained or tuned on these.
HELD_OUT_CMU = ("config_02", "config_09", "config_14")
_HELD_OUT_ROOMS = 5  # of ALFRED: those whose number is a multiple of this
_LAST_DEVELOPMENT_ROW = {"arkitscenerefer": 812, "huric": 160, "gpsr": 240, "misheard": 53}
_KITCHEN = CONFIG_DIR / "scenes" / "kitchen.yaml"  # of the rows that name no scene


@dataclass(frozen=True)
class Trial:
    """What someone said of a scene, and the id of the object that they meant."""

    name: str  # of the scene
    scene: Callable[[], Scene]
    text: str
    target: str | None  # None where the thing is not there
    is_held_out: bool = False
    row: Mapping[str, Any] = field(default_factory=dict)  # all else that the corpus gives


def json_rows(path: Path, *keys: str) -> list[dict[str, Any]]:
    """Read a file of one JSON object a line, each with these keys as text."""
    data = path.read_bytes()
    rows = []
    for number, line in enumerate(
        (lzma.decompress(data) if path.suffix == ".xz" else data).splitlines(), 1
    ):
        try:
            if line.strip():
                rows.append(row := json.loads(line))
                if not all(isinstance(row[key], str) for key in keys):
                    raise TypeError
        except (ValueError, KeyError, TypeError):
            raise SpatialRefError(
                f"{path}, line {number}: expected a JSON object with {', '.join(keys)}"
            ) from None
    return rows


def corpus(data: Path, name: str) -> list[Trial]:
    """Read one of the corpora under a data folder. Its scenes are read when they are asked for."""
    folder = data / name
    if name.startswith("gre3d"):
        return list(_gre3d(folder))
    packed = (folder / "scenes.jsonl.xz").exists()
    rows = json_rows(folder / f"utterances.jsonl{'.xz' * packed}", "text")
    # A scene stays a line of text until it is needed: ALFRED's 5,720 would take seconds.
    lines = (
        lzma.decompress((folder / "scenes.jsonl.xz").read_bytes()).splitlines() if packed else []
    )
    scenes = {line.split(b'"', 4)[3].decode(): line for line in lines}

    def scene(scene_name: str) -> Scene:
        if packed:
            return Scene.from_dict(json.loads(scenes[scene_name])["scene"])
        return load_scene(folder / "scenes" / f"{scene_name}.json" if scene_name else _KITCHEN)

    return [
        Trial(
            own,
            partial(scene, own),
            row["text"],
            row.get("target"),
            _is_held_out(name, own, number),
            row,
        )
        for number, row in enumerate(rows)
        for own in [row.get("scene", "")]
    ]


def own_trials(path: Path, folder: Path | None = None) -> list[Trial]:
    """Read rows of `scene`, `text` and `target`. A scene's path starts from the file's folder."""
    return [
        Trial(
            row["scene"],
            partial(load_scene, (folder or path.parent) / row["scene"]),
            row["text"],
            row.get("target"),
            row=row,
        )
        for row in json_rows(path, "scene", "text")
    ]


def checked_trials(path: Path) -> list[Trial]:
    """Read a user's rows, and refuse a target that is not in its scene."""
    trials = own_trials(path)
    scenes = {each.name: each.scene for each in trials}
    ids = {name: {item.id for item in scene().objects} for name, scene in scenes.items()}
    for each in trials:
        if "target" not in each.row or each.target not in (None, *ids[each.name]):
            raise SpatialRefError(
                f"{path}: the target of {each.text!r:.60} must be an id in {each.name}, "
                "or null where the thing is absent"
            )
    return [replace(each, name=str(path.parent / each.name), row={}) for each in trials]


def alfred_room(scene_name: str) -> int:
    """Return the room of a scene such as "fp12_..."."""
    return int(scene_name[2:].partition("_")[0])


def _is_held_out(name: str, scene_name: str, number: int) -> bool:
    if name == "alfred":
        return alfred_room(scene_name) % _HELD_OUT_ROOMS == 0
    return scene_name in HELD_OUT_CMU or number >= _LAST_DEVELOPMENT_ROW.get(name, number + 1)


def _gre3d(folder: Path) -> Iterator[Trial]:
    """The even-numbered scenes are held out."""

    def rows(path: Path) -> list[dict[str, str]]:
        with path.open(newline="", encoding="latin-1") as file:
            return list(csv.DictReader(file))

    targets = {row["scene"]: row["target"] for row in rows(folder / "targets.csv")}
    for row in (row for path in sorted(folder.glob("*descriptions.csv")) for row in rows(path)):
        number, path = row["sceneid"], folder / "boxes" / f"{row['sceneid'].zfill(2)}.yaml"
        yield Trial(
            str(path), partial(load_scene, path), row["desc"], targets[number], int(number) % 2 == 0
        )
