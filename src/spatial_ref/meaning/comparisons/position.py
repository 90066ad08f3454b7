"""Where a thing lies among its like: top and bottom, left and right, near and far."""

import cmath
import math
from collections.abc import Iterator

from spatial_ref.meaning.comparisons.group import Group, Reading, View, alone
from spatial_ref.meaning.edges import Selector
from spatial_ref.scene.model import Viewpoint

_GLANCE = 0.7  # rad that the eye takes in without a turn of the head
_SIDEWAYS = 0.8  # a side suffers less than a distance from things being scattered


def height(group: Group) -> Iterator[Reading]:
    """Say "top" in a stack, "upper" for one of two levels, and otherwise "highest"."""
    levels, slack = group.levels, group.level_slack
    lowest_item = min(item.height for item in group.items)
    if max(levels) - min(levels) < slack:
        return  # all on one level
    for name, end, sign in (("top", 0, 1), ("bottom", -1, -1)):
        ends = [stack[end] for stack in group.stacks]
        said = sum(item.bit for item in ends)
        inner = sum(item.bit for stack in group.stacks for item in stack) - said
        # A listener also thinks of any lone member that is as high as the top of a stack.
        reach = max(sign * z for z in levels) - min(
            (sign * item.z for item in ends), default=math.inf
        )
        heard = said | group.leaders(levels, max(reach, 0) + slack, sign) & ~inner
        yield Reading(Selector(name), said, heard, group.scatter / 2)
    margin = max(group.margins.level_step, 0.75 * lowest_item)
    yield from group.halves(("upper", "lower"), levels, margin, awkwardness=0.1 + group.scatter / 2)
    for name, sign in (("highest", 1), ("lowest", -1)):
        heard = group.leaders(levels, margin, sign)
        yield Reading(
            Selector(name), alone(heard) if len(levels) > 2 else 0, heard, 0.4 + group.scatter / 2
        )


def side(group: Group) -> Iterator[Reading]:
    """Say left and right as the person sees them, or failing that as the robot's own sides."""
    view = group.view
    if view is None:
        yield from own_sides(group, group.robot, ("ahead_me", "my_left", "behind_me", "my_right"))
        return
    if not view.in_one_glance:
        names = ("ahead_you", "your_left", "behind_you", "your_right")
        yield from own_sides(group, group.person, names)
    is_pair = len(group.items) == 2
    for plain, superlative, sign in (("left", "leftmost", 1), ("right", "rightmost", -1)):
        heard = _outermost(group, view, sign)
        said = alone(heard) if view.in_one_glance and not group.is_screened else 0
        effort = max(group.scatter * _SIDEWAYS, _askance(view, sign)) if said else 0.0
        yield Reading(Selector(plain), said if is_pair else 0, heard, effort)
        yield Reading(Selector(superlative), 0 if is_pair else said, heard, effort)


def distance(group: Group) -> Iterator[Reading]:
    """Say which is nearest to the person or, with no person, to the robot."""
    if group.person:
        eye, names = group.person.position, ("nearest", "farthest")
    elif group.robot:
        eye, names = group.robot.position, ("nearest_me", "farthest_me")
    else:
        return
    flat = group.distances
    # To the near side of each thing, which for furniture can rank otherwise than its centre.
    clear = [far - item.across / 2 for far, item in zip(flat, group.items, strict=True)]
    direct = [math.hypot(far, item.z - eye[2]) for far, item in zip(flat, group.items, strict=True)]
    ends = []
    for name, sign, far in zip(names, (-1, 1), (min(flat), max(flat)), strict=True):
        margin = max(group.step, group.margins.distance_share * far)
        heard = group.leaders(flat, margin, sign)
        heard |= group.leaders(clear, margin / 2, sign) | group.leaders(direct, margin / 2, sign)
        said = 0 if group.is_screened else alone(heard)
        yield Reading(Selector(name), said, heard, group.scatter)
        ends.append(heard)
    if rows := group.tiers or (ends if _is_file(group) and all(map(alone, ends)) else []):
        yield Reading(Selector("front"), rows[0], rows[0], group.scatter)
        yield Reading(Selector("back"), rows[-1], rows[-1], group.scatter)


def _askance(view: View, sign: int) -> float:
    """Return the awkwardness of "left" for a thing that is rather far, or takes a turn to see."""
    places = sorted(zip(view.bearings, view.offsets, view.depths, strict=True))[::-sign]
    (bearing, offset, depth), (_, next_offset, next_depth) = places[:2]
    slant = math.atan2(abs(depth - next_depth), abs(offset - next_offset))
    return max(0.0, 2 * (slant - math.pi / 4), abs(bearing - places[-1][0]) - _GLANCE)


def _outermost(group: Group, view: View, sign: int) -> int:
    """Return the leftmost member (the rightmost, for sign -1), and any too close to it to call."""
    margins = group.margins
    seen = zip(view.bearings, view.offsets, view.depths, strict=True)
    places = [(sign * bearing, sign * offset, depth) for bearing, offset, depth in seen]
    best_bearing, best_offset, best_depth = max(places)
    rivals = sum(
        item.bit
        for item, (bearing, offset, depth) in zip(group.items, places, strict=True)
        # Direction and sideways offset are two readings of "left", and both must agree.
        if best_bearing - bearing < margins.least_angle
        or best_offset - offset < max(view.step, margins.distance_share * abs(depth - best_depth))
    )
    if alone(rivals) or not group.line:
        return rivals
    return group.items[group.line[0 if sign > 0 else -1]].bit


def _is_file(group: Group) -> bool:
    """Tell whether the members stand one behind another, on one level, as the person sees them."""
    view = group.view
    if not (view and view.in_one_glance and group.is_level):
        return False
    breadth, depth = (max(values) - min(values) for values in (view.offsets, view.depths))
    return breadth <= group.margins.grid_slant * depth


def own_sides(group: Group, viewer: Viewpoint | None, names: tuple[str, ...]) -> Iterator[Reading]:
    """Yield the viewer's own front, left, back and right, if it is known which way they face."""
    if viewer is None or viewer.yaw is None:
        return
    eye = complex(*viewer.position[:2])
    for quarter, name in enumerate(names):
        turn, said, heard = cmath.rect(1, -viewer.yaw - quarter * math.pi / 2), 0, 0
        for item in group.items:
            ray = (complex(item.x, item.y) - eye) * turn
            margin = max(group.step, group.margins.side_angle * abs(ray))
            # Things that the robot faces are on its left as soon as they are off its axis.
            is_faced = name.startswith("my_") and ray.imag * (2 - quarter) < 0
            said |= item.bit * (ray.real >= margin and (is_faced or ray.real >= abs(ray.imag)))
            heard |= item.bit * (ray.real > (-margin / 2 if is_faced else abs(ray.imag) / 4))
        yield Reading(Selector(name), said, heard, group.scatter * _SIDEWAYS)
