import pytest

from spatial_ref import Scene, Situation

PERSON = {"position": [-2, 0, 1.6], "yaw": 0}  # looks along +x, so their left is +y


@pytest.fixture
def room():
    """Build a situation from rows of (id, position, size[, fields]); "mug_2" is a mug."""

    def build(*rows, **viewpoints):
        objects = [
            {"id": name, "type": name.rstrip("_0123456789"), "position": position, "size": size}
            | dict(*fields)
            for name, position, size, *fields in rows
        ]
        viewers = {who: view for who, view in ({"person": PERSON} | viewpoints).items() if view}
        return Situation(Scene.from_dict({"objects": objects, **viewers}))

    return build
