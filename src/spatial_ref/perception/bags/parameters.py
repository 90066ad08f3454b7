"""The tracker's settings from a ROS parameter file, such as a detector's preset."""

from collections.abc import Iterator
from dataclasses import fields
from pathlib import Path
from typing import Any

from spatial_ref.errors import SpatialRefError, suggestion
from spatial_ref.perception.settings import TrackerSettings
from spatial_ref.resources import CONFIG_DIR
from spatial_ref.scene.documents import read_document


def tracker_parameters(name: str) -> dict[str, Any]:
    """Return those of scene_node's parameters that are TrackerSettings, from a preset or file."""
    presets = {path.stem: path for path in sorted((CONFIG_DIR / "detectors").glob("*.yaml"))}
    path = presets.get(name, Path(name))
    if not path.exists():
        raise SpatialRefError(f"{name!r} is no preset and no file. {suggestion(name, presets)}")
    if not (sections := list(_sections(read_document(path), ""))):
        raise SpatialRefError(f"{path}: there are no ros__parameters for scene_node or /**.")
    names = {each.name for each in fields(TrackerSettings)}
    parameters: dict[str, Any] = {
        key: tuple(map(str, value)) if isinstance(value, list) else value
        for section in sections
        for key, value in section.items()
        if key in names
    }
    try:
        TrackerSettings(**parameters)
    except SpatialRefError as error:
        raise SpatialRefError(f"{path}: {error}") from error
    return parameters


def _sections(document: Any, node: str) -> Iterator[dict[str, Any]]:
    for key, value in document.items() if isinstance(document, dict) else ():
        if key != "ros__parameters":
            yield from _sections(value, str(key))
        elif node.endswith(("scene_node", "*")) and isinstance(value, dict):
            yield value
