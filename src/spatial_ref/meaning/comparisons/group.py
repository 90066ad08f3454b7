"""The objects that a selector picks from, and the ways of comparing them."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from spatial_ref.meaning.edges import Selector
from spatial_ref.meaning.margins import Margins
from spatial_ref.relations.layout import Layout
from spatial_ref.scene.model import Viewpoint


class Item(NamedTuple):
    """An object's upright box, as plain numbers: groups are too small for NumPy to pay."""

    bit: int
    x: float
    y: float
    z: float
    length: float
    width: float
    height: float
    yaw: float
    is_fixture: bool  # built in or hung, so that it can be in a stack without touching the next
    rack: int  # the shelving that it stands in, which does as much for it; else -1

    @property
    def index(self) -> int:  # type: ignore[override]
        """Its place in the scene."""
        return self.bit.bit_length() - 1

    @property
    def across(self) -> float:
        """A typical horizontal size."""
        return (self.length + self.width) / 2

    def extent(self, direction: complex) -> float:
        """Return the size of the footprint along a horizontal unit vector."""
        turned = direction * complex(math.cos(self.yaw), -math.sin(self.yaw))
        return abs(turned.real) * self.length + abs(turned.imag) * self.width


class Reading(NamedTuple):
    """What one selector means in one group."""

    selector: Selector
    said: int  # the objects that the robot would say it of
    heard: int  # the objects that a listener might take it for; includes `said`
    awkwardness: float = 0.0


class View(NamedTuple):
    """Where each member of a group lies for someone who looks at the group."""

    bearings: list[float]  # rad, positive to the left
    offsets: list[float]  # m to the left of the line of sight
    depths: list[float]  # m along the line of sight
    step: float  # m; the least sideways offset that shows
    in_one_glance: bool


@dataclass
class Group:
    """Two or more objects with boxes, and who looks at them."""

    items: list[Item]
    margins: Margins
    person: Viewpoint | None
    robot: Viewpoint | None
    layout: Layout

    @cached_property
    def step(self) -> float:
        """The least horizontal offset between two members that a person sees, in metres."""
        return self._step_for(min(item.across for item in self.items))

    @cached_property
    def extent(self) -> float:
        """How far the members' centres spread on the floor plan, in metres."""
        xs, ys = [item.x for item in self.items], [item.y for item in self.items]
        return max(max(xs) - min(xs), max(ys) - min(ys))

    @cached_property
    def scatter(self) -> float:
        """From 0 for things side by side to 1 for things that must be sought all over a room."""
        close, apart = self.margins.together
        return min(max(self.extent - close, 0) / (apart - close), 1)

    @cached_property
    def is_screened(self) -> bool:
        """Whether a wall hides a member from the person, or else from the robot."""
        viewer = self.person or self.robot
        hidden = self.layout.screened(viewer) if viewer else ()
        return bool(hidden) and any(item.index in hidden for item in self.items)

    @cached_property
    def levels(self) -> list[float]:
        """The heights of the members' centres."""
        return [item.z for item in self.items]

    @cached_property
    def level_slack(self) -> float:
        """The least difference of levels that a person sees, in metres."""
        lowest_item = min(item.height for item in self.items)
        return max(0.004, min(lowest_item / 2, self.margins.level_step))

    @cached_property
    def faces(self) -> list[float]:
        """The logarithm of each member's size, going by its broadest face, as the eye does."""
        sides = (sorted((item.length, item.width, item.height)) for item in self.items)
        return [math.log(max(middle * longest, 1e-8)) / 2 for _, middle, longest in sides]

    @cached_property
    def distances(self) -> list[float]:
        """Each member's distance on the floor plan from the person, or else from the robot."""
        if (viewer := self.person or self.robot) is None:
            return []
        x, y, _ = viewer.position
        return [math.hypot(item.x - x, item.y - y) for item in self.items]

    @cached_property
    def view(self) -> View | None:
        """The group as the person sees it."""
        if self.person is None:
            return None
        eye_x, eye_y, _ = self.person.position
        rays = [complex(item.x - eye_x, item.y - eye_y) for item in self.items]
        sight = sum(ray / (abs(ray) or 1) for ray in rays) or 1
        turned = [ray * abs(sight) / sight for ray in rays]
        bearings = [math.atan2(ray.imag, ray.real) for ray in turned]
        in_one_glance = max(bearings) - min(bearings) <= self.margins.field_of_view
        step = self._step_for(min(item.extent(1j * sight / abs(sight)) for item in self.items))
        return View(
            bearings, [r.imag for r in turned], [r.real for r in turned], step, in_one_glance
        )

    @cached_property
    def stacks(self) -> list[list[Item]]:
        """The members that stand one above another, each stack from its top down."""
        stacks: list[list[Item]] = []
        for item in sorted(self.items, key=lambda item: -item.z):
            for stack in stacks:
                if _is_stacked(stack[-1], item):
                    stack.append(item)
                    break
            else:
                stacks.append([item])
        return [stack for stack in stacks if len(stack) > 1]

    @cached_property
    def row(self) -> list[int]:
        """The members' places in `items` from one end to the other, if they make a level row."""
        items = self.items
        if not self.is_level:
            return []
        points = [complex(item.x, item.y) for item in items]
        start = max(points, key=lambda point: abs(point - points[0]))
        span = max(points, key=lambda point: abs(point - start)) - start
        if not span:
            return []
        along = [(point - start) * abs(span) / span for point in points]
        size = max(item.across for item in items)
        if max(abs(point.imag) for point in along) > self.margins.step_share * size:
            return []
        order = sorted(range(len(items)), key=lambda place: along[place].real)
        steps = [along[b].real - along[a].real for a, b in pairwise(order)]
        step = self._step_for(min(item.extent(span / abs(span)) for item in items))
        return order if min(steps) >= step and self.belong_together(steps) else []

    @cached_property
    def tiers(self) -> list[int]:
        """The rows that stand one behind another, from the front, if there plainly are several."""
        items, view, margins = self.items, self.view, self.margins
        if len(items) < 4 or not (view and view.in_one_glance):
            return []
        floors = [item.z - item.height / 2 for item in items]
        if max(floors) - min(floors) > margins.least_step:
            return []
        points = [complex(*point) for point in zip(view.depths, view.offsets, strict=True)]
        spacings = [
            min(abs(a - b) for b in points[:n] + points[n + 1 :]) for n, a in enumerate(points)
        ]
        if not min(spacings) or not self.belong_together(spacings):
            return []
        # Rows run across the line of sight, or along the grid if that is not turned too far.
        along = min((point - points[0] for point in points[1:]), key=abs)
        grid = max((along / abs(along) * 1j**turn for turn in range(4)), key=lambda way: way.real)
        for ahead in (1, grid) if abs(grid.imag) <= margins.grid_slant else (1,):
            depths = sorted(
                ((p / ahead).real, item.bit) for p, item in zip(points, items, strict=True)
            )
            if rows := _cut_into_rows(depths, 1.5 * self.step):
                return rows
        return []

    @cached_property
    def is_level(self) -> bool:
        """Whether one horizontal plane passes through every member."""
        lowest_top = min(item.z + item.height / 2 for item in self.items)
        highest_bottom = max(item.z - item.height / 2 for item in self.items)
        return highest_bottom <= lowest_top + self.margins.least_step

    def belong_together(self, steps: Sequence[float]) -> bool:
        """Tell whether members this far from their neighbours are seen as one arrangement."""
        is_even = len(steps) > 1 and max(steps) <= 1.5 * min(steps)
        sizes = self.margins.even_spacing if is_even else self.margins.row_spacing
        return max(steps) <= sizes * max(item.across for item in self.items)

    @cached_property
    def line(self) -> list[int]:
        """The `row` from left to right, if the person sees its length, or else each of its members.

        Books on a far shelf are then counted too: their order is the same from closer by.
        """
        view, row = self.view, self.row
        if not (view and row and view.in_one_glance):
            return []
        line = sorted(row, key=lambda place: -view.bearings[place])
        if row not in (line, line[::-1]):
            return []
        left, right = line[0], line[-1]
        across = view.offsets[left] - view.offsets[right]
        slant = across / math.hypot(across, view.depths[left] - view.depths[right])
        apart = min(view.bearings[a] - view.bearings[b] for a, b in pairwise(line))
        is_spread = len(line) > 2 and apart >= self.margins.least_angle
        return line if slant >= self.margins.row_slant or is_spread else []

    def leaders(self, values: Sequence[float], margin: float, sign: int = 1) -> int:
        """Return the members within a margin of the highest value (the lowest, for sign -1)."""
        cut, bits = (max(values) if sign > 0 else -min(values)) - margin, 0
        for place, item in enumerate(self.items):
            if sign * values[place] > cut:
                bits |= item.bit
        return bits

    def halves(
        self, names: tuple[str, str], values: Sequence[float], margin: float, awkwardness: float = 0
    ) -> Iterator[Reading]:
        """Yield a pair such as "upper" and "lower", said only if the values make two classes."""
        ranked = sorted(values)
        low, high = max(pairwise(ranked), key=lambda pair: pair[1] - pair[0])
        clear = high - low >= max(margin, 1.5 * (low - ranked[0]), 1.5 * (ranked[-1] - high))
        if clear:
            upper = self.leaders(values, ranked[-1] - (low + high) / 2)
            lower = sum(item.bit for item in self.items) - upper
        else:
            reach = max((ranked[-1] - ranked[0]) / 2, margin)
            upper, lower = self.leaders(values, reach), self.leaders(values, reach, -1)
        for name, heard in zip(names, (upper, lower), strict=True):
            yield Reading(Selector(name), heard if clear else 0, heard, awkwardness)

    def _step_for(self, size: float) -> float:
        return max(self.margins.least_step, self.margins.step_share * min(size, 0.4))


def alone(bits: int) -> int:
    """Return a set of one object as it is, and nothing for a larger one."""
    return 0 if bits & (bits - 1) else bits


def _cut_into_rows(depths: list[tuple[float, int]], least_gap: float) -> list[int]:
    """Cut at every clear gap. Each row needs two members, and to be much thinner than the gaps."""
    rows, gaps = [depths[:1]], []
    for (nearer, _), member in pairwise(depths):
        if member[0] - nearer >= least_gap:
            rows.append([])
            gaps.append(member[0] - nearer)
        rows[-1].append(member)
    if gaps and all(len(row) > 1 and 1.5 * (row[-1][0] - row[0][0]) <= min(gaps) for row in rows):
        return [sum(bit for _, bit in row) for row in rows]
    return []


def _is_stacked(upper: Item, lower: Item) -> bool:
    drop = upper.z - lower.z
    gap = drop - (upper.height + lower.height) / 2
    if drop < max(0.004, min(upper.height, lower.height) / 2):
        return False
    reach = max(upper.length, upper.width, upper.height) if upper.is_fixture else 0.04
    if gap > reach and not upper.rack == lower.rack >= 0:
        return False
    east, north = lower.x - upper.x, lower.y - upper.y
    cos, sin = math.cos(upper.yaw), math.sin(upper.yaw)
    slack = 0.1 * upper.across  # thin things such as doors and pictures are never quite in line
    return (
        abs(east * cos + north * sin) < 0.4 * upper.length + slack
        and abs(north * cos - east * sin) < 0.4 * upper.width + slack
    )
