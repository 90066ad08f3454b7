"""One RGB-D frame on disk: a folder with `frame.json`, `depth.png` and a colour image."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from spatial_ref.errors import SpatialRefError
from spatial_ref.extras import require
from spatial_ref.perception.camera import Camera
from spatial_ref.perception.depth.cloud import Floats

_MILLIMETRE = 0.001
_INTRINSICS = ("fx", "fy", "cx", "cy", "width", "height")


@dataclass(frozen=True, eq=False)
class Frame:
    """An RGB-D frame, with the `objects` of its `frame.json`."""

    name: str
    camera: Camera
    depth: Floats  # metres
    image: NDArray[np.uint8] | None
    objects: list[Mapping[str, Any]]
    labels: NDArray[np.integer] | None = None  # `mask.png`: each pixel's object

    def detections(self, masks: bool = False) -> list[dict[str, Any]]:
        """Return what a detector would give of the objects, for `World.see`."""
        found = []
        for each in self.objects:
            found.append({"type": each["label"], "box2d": each["box2d"]})
            found[-1].update({key: each[key] for key in ("id", "score") if key in each})
            if masks and self.labels is not None and "mask" in each:
                found[-1]["mask"] = self.labels == each["mask"]
        return found


def load_frame(folder: Path) -> Frame:
    """Read a frame's folder."""
    path = folder / "frame.json"
    try:
        facts = json.loads(path.read_text(encoding="utf-8"))
        lens = facts["intrinsics"]
        camera = Camera(pose=facts["camera_to_world"], **{key: lens[key] for key in _INTRINSICS})
        objects = [{**e, "label": e["label"], "box2d": e["box2d"]} for e in facts["objects"]]
    except KeyError as error:
        raise SpatialRefError(f"{path}: the key {error} is missing.") from error
    except (OSError, TypeError, ValueError, SpatialRefError) as error:
        raise SpatialRefError(f"{path}: {error}") from error
    depth = _picture(folder / "depth.png")
    if depth.ndim != 2 or depth.dtype.itemsize < 2:
        raise SpatialRefError(
            f"{folder / 'depth.png'} must have one 16-bit channel of millimetres."
        )
    colors = [path for kind in ("png", "jpg") if (path := folder / f"color.{kind}").exists()]
    return Frame(
        folder.resolve().name,
        camera,
        depth.astype(np.float32) * _MILLIMETRE,
        _picture(colors[0], "RGB") if colors else None,
        list(objects),
        _picture(path) if (path := folder / "mask.png").exists() else None,
    )


def save_frame(frame: Frame, folder: Path) -> None:
    """Write a frame's folder."""
    pictures, camera = require("PIL.Image", "Writing frames"), frame.camera
    folder.mkdir(parents=True, exist_ok=True)
    known = np.where(np.isfinite(frame.depth), frame.depth, 0)
    pictures.fromarray(np.rint(known / _MILLIMETRE).astype(np.uint16)).save(folder / "depth.png")
    if frame.image is not None:
        pictures.fromarray(frame.image).save(folder / "color.png")
    facts = {
        "intrinsics": {key: getattr(camera, key) for key in _INTRINSICS},
        "camera_to_world": np.asarray(camera.pose).tolist(),
        "objects": frame.objects,
    }
    (folder / "frame.json").write_text(json.dumps(facts, indent=1), encoding="utf-8")


def _picture(path: Path, mode: str | None = None) -> NDArray[Any]:
    try:
        with require("PIL.Image", "Reading frames").open(path) as picture:
            return np.asarray(picture.convert(mode) if mode else picture)
    except (OSError, ValueError) as error:
        raise SpatialRefError(f"{path}: {error}") from error
