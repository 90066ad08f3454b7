"""A small dining room for the ray caster, which the benchmark and the tests look at."""

import math

from spatial_ref.evaluation.experiments.depth.rendering import Solid, looking
from spatial_ref.perception.camera import Camera

TOP = 0.74
TABLE = Solid("table", (0, 0, 0), (0.9, 1.5, TOP))
CHAIRS = [
    Solid("chair", (0.62, y, 0), (0.44, 0.44, 0.9), math.pi, (40, 150, 60)) for y in (-0.35, 0.35)
]
THINGS = [
    Solid("cup", (-0.2, 0.3, TOP), (0.08, 0.08, 0.1), paint=(200, 30, 30)),
    Solid("cup", (0.1, -0.45, TOP), (0.08, 0.08, 0.1), paint=(30, 70, 200)),
    Solid("bottle", (0.2, 0.1, TOP), (0.08, 0.08, 0.26), paint=(40, 150, 60)),
    Solid("book", (-0.2, -0.2, TOP), (0.24, 0.17, 0.04), 0.4, (120, 50, 170)),
    Solid("box", (0.15, 0.5, TOP), (0.2, 0.1, 0.15), 1.0, (235, 215, 40)),
    Solid("box", (-0.25, -0.55, TOP), (0.1, 0.1, 0.08), 0.2, (235, 235, 235)),
    Solid("box", (-0.3, 0.55, TOP), (0.12, 0.07, 0.06), 2.0, (20, 20, 20)),
]
ROOM = [TABLE, *CHAIRS, *THINGS]


def around(turns: float, radius: float = 1.7) -> Camera:
    """Return a camera that has gone this far round the table, from the side without chairs."""
    angle = math.tau * turns
    return looking((-radius * math.cos(angle), -radius * math.sin(angle), 1.45), (0, 0, 0.65))
