"""Where on a top a thing stands: at a corner, in the middle, at an edge, or in one half."""

import numpy as np

from spatial_ref.relations.boxes import Doubles
from spatial_ref.relations.grading import Band, Floats, all_of, clear_if

# Shares of the way from a top's centre to its rim: (to say, to accept).
RIM, CENTRE = (0.7, 0.4), (0.25, 0.55)
INTO_HALF = Band(0.3, 0.05)  # the same shares, for a half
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
) -> dict[str, Floats]:
    """Return how well each place fits each of the `rim_shares`."""
    inner, outer = shares.min(axis=0).astype(np.float32), shares.max(axis=0).astype(np.float32)
    edge = Band((1 + rim[0]) / 2, centre[1]).grade(outer)
    return {
        "corner_of": all_of(Band(*rim).grade(inner)),
        "middle_of": all_of(Band(*centre).grade(outer)),
        "edge_of": all_of(edge, clear_if(inner < rim[0])),
    }


def half_fit(half: str, offsets: Doubles, yaw: Doubles, sides: Doubles, sight: Doubles) -> Floats:
    """Return how well a half of a top fits some points. The top is halved along its own axes.

    `sight` leads from the viewer to the top's centre.
    """
    ahead, right = HALVES[half]
    towards = np.arctan2(sight[1], sight[0]) + np.arctan2(-right, ahead)
    quarters = np.round((towards - yaw) / (np.pi / 2))
    axis = yaw + quarters * np.pi / 2
    along = offsets[0] * np.cos(axis) + offsets[1] * np.sin(axis)
    # From aslant, the half along the line of sight must agree.
    seen = offsets[0] * np.cos(towards) + offsets[1] * np.sin(towards)
    reach = np.maximum(np.where(quarters % 2, sides[1], sides[0]) / 2, 1e-6)
    return all_of(INTO_HALF.grade((np.minimum(along, 2 * seen) / reach).astype(np.float32)))
