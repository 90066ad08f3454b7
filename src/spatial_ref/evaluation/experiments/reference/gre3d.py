"""The scenes of the GRE3D corpora, which ship with the package in a compact form."""

from functools import cache

from spatial_ref.resources import shipped_yaml
from spatial_ref.scene.model import Fact, Scene, SceneObject

# What one contact says of the first object, and of the second.
_CONTACTS = {
    "on": (("on", "under"),),
    "in_front_of": (("in_front_of", "behind"),),
    "left_of": (("left_of", "right_of"), ("next_to", "next_to")),
}


def gre3d_scenes(file_name: str) -> dict[str, tuple[Scene, str]]:
    """Return each scene with its target, if this is the name of a GRE3D corpus file."""
    lines = next((v for name, v in _shipped().items() if file_name.lower().startswith(name)), {})
    return {number: _scene(line) for number, line in lines.items()}


@cache
def _shipped() -> dict[str, dict[str, str]]:
    return dict(shipped_yaml("evaluation/experiments/reference/gre3d.yaml"))


def _scene(line: str) -> tuple[Scene, str]:
    things, contacts = (part.split(", ") for part in line.split("; "))
    objects = []
    for number, thing in enumerate(things, start=1):
        size, color, shape, location = thing.removeprefix("*").split()
        attributes = {"size": size, "location": location}
        objects.append(SceneObject(f"o{number}", shape, color=color, attributes=attributes))
    relations: list[Fact] = []
    for first, contact, second in map(str.split, contacts):
        for forth, back in _CONTACTS[contact]:
            relations += [(f"o{first}", forth, f"o{second}"), (f"o{second}", back, f"o{first}")]
    target = next(item.id for item, thing in zip(objects, things, strict=True) if "*" in thing)
    return Scene(tuple(objects), tuple(relations)), target
