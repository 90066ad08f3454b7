"""A Scene as the plain mapping of a scene file. See docs/scene-format.md."""

from dataclasses import asdict
from typing import Any

from spatial_ref.scene.files import FORMAT_VERSION
from spatial_ref.scene.model import Scene, SceneObject


def write_scene(scene: Scene) -> dict[str, Any]:
    """Return the plain mapping that `read_scene` turns back into this scene."""
    written = {
        "version": FORMAT_VERSION,
        "time": scene.time,
        "person": scene.person and asdict(scene.person),
        "robot": scene.robot and asdict(scene.robot),
        "objects": (),
        "relations": scene.relations or None,
        "rooms": [asdict(room) for room in scene.rooms] or None,
        "pointing": scene.pointing and asdict(scene.pointing),
        "changes": [asdict(change) for change in scene.changes] or None,
    }
    return {**_plain(written), "objects": [write_object(item) for item in scene.objects]}


def write_object(item: SceneObject) -> dict[str, Any]:
    """Return an object as an entry of `objects`."""
    written = {
        "id": item.id,
        "type": item.type,
        "color": item.color,
        "rgb": item.rgb,
        **({key: list(map(float, at)) for key, at in vars(item.box).items()} if item.box else {}),
        **({} if item.box and any(item.box.size_error) else {"size_error": None}),
        "attributes": dict(item.attributes) or None,
        "remembered": item.remembered or None,
        "last_seen": None if item.last_seen is None else float(item.last_seen),
        "held": item.held or None,
        "may_be": item.may_be,
    }
    return {key: value for key, value in written.items() if value is not None}


def _plain(value: Any) -> Any:
    """Make lists of tuples and floats of NumPy's numbers, and leave out what is not set."""
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items() if item is not None}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return value if isinstance(value, str | int) else float(value)
