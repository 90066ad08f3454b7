"""Where on a top a thing stands: at a corner, in the middle, at an edge, or in one half."""

import numpy as np

from spatial_ref.relations.boxes import Doubles
from spatial_ref.relations.grading import Flags

# Shares of the way from a top's centre to its rim: (to say, to accept).
RIM, CENTRE = (0.7, 0.4), (0.25, 0.55)
# Each half's direction, as parts of the way ahead and of the way to the right.
HALVES = {"left_part": (0, -1), "right_part": (0, 1), "front_part": (-1, 0), "back_part": (1, 0)}


def rim_shares(offsets: Doubles, yaw: Doubles, sides: Doubles, own: Doubles) -> Doubles:
    """Return how far out things are along a top's two axes: 0 at its centre, 1 at its rim.

    `offsets` from the top's centre and its `sides` have two rows; `own` is a thing's mean side.
    """
    (east, north), cos, sin = offsets, np.cos(yaw), np.sin(yaw)
    turned = np.abs([east * cos + north * sin, north * cos - east * sin])
    shares: Doubles = turned / np.maximum((sides - own) / 2, 1e-6)
    return shares


def places_on_top(
    shares: Doubles, rim: tuple[float, float] = RIM, centre: tuple[float, float] = CENTRE
) -> dict[str, tuple[Flags, Flags]]:
    """Tell for each place which of the `rim_shares` are plainly there, and which roughly."""
    inner, outer = shares.min(axis=0), shares.max(axis=0)
    return {
        "corner_of": (inner >= rim[0], inner >= rim[1]),
        "middle_of": (outer <= centre[0], outer <= centre[1]),
        "edge_of": ((outer >= (1 + rim[0]) / 2) & (inner < rim[0]), outer >= centre[1]),
    }


def into_half(half: str, offsets: Doubles, yaw: float, sides: Doubles, sight: Doubles) -> Doubles:
    """Return how far points are into a half of a top: 0 on the dividing line, 1 at the far rim.

    `sight` leads from the viewer to the top's centre. The top is halved along its own axes.
    """
    ahead, right = HALVES[half]
    towards = np.arctan2(sight[1], sight[0]) + np.arctan2(-right, ahead)
    quarters = round(float(towards - yaw) / (np.pi / 2))
    axis = yaw + quarters * np.pi / 2
    along = offsets[0] * np.cos(axis) + offsets[1] * np.sin(axis)
    # From aslant, the half along the line of sight must agree.
    seen = offsets[0] * np.cos(towards) + offsets[1] * np.sin(towards)
    depth: Doubles = np.minimum(along, 2 * seen) / max(sides[quarters % 2] / 2, 1e-6)
    return depth
