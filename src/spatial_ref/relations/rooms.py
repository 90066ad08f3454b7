"""Which room each object is in. No relation holds between things in different rooms."""

from collections.abc import Sequence

import numpy as np

from spatial_ref.relations.boxes import Boxes, Doubles
from spatial_ref.relations.grading import Flags, Indices
from spatial_ref.relations.pairs import Pairs
from spatial_ref.relations.settings import RelationSettings
from spatial_ref.relations.support import in_contact, support_fits
from spatial_ref.scene.model import Room, Scene

_BORDER = 0.25  # m between an outline and a wall, door or window that bounds it
_INSET = 0.05  # m; what meets a room only with its end or its edge does not bound it


class Outlines:
    """The rooms' outlines, as one list of sides."""

    def __init__(self, rooms: Sequence[Room], origin: Doubles) -> None:
        corners = [np.array(room.outline, float).reshape(-1, 2) - origin[:2] for room in rooms]
        self._starts = np.concatenate(corners).T
        self._ends = np.concatenate([np.roll(each, -1, axis=0) for each in corners]).T
        owners = np.repeat(np.arange(len(rooms)), [len(each) for each in corners])
        self._sides = (owners[:, None] == np.arange(len(rooms))).astype(np.float32)
        (x0, y0), (x1, y1) = self._starts, self._ends
        self._areas = np.abs((x0 * y1 - x1 * y0) @ self._sides)

    def at(self, points: Doubles) -> Indices:
        """Return each point's room, or -1. Where outlines overlap it is the smaller."""
        (x0, y0), (x1, y1), x, y = self._starts, self._ends, points[:, :1], points[:, 1:2]
        to_the_right = ((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)) * (y1 - y0) > 0
        within = ((((y0 > y) != (y1 > y)) & to_the_right) @ self._sides) % 2 == 1
        smallest = np.where(within, self._areas, np.inf).argmin(axis=1)
        return np.where(within.any(axis=1), smallest, -1)

    def met_by(self, boxes: Boxes) -> Flags:
        """Tell, for each wall, opening or floor, which rooms have a side along or under it."""
        upright, lengthways = ~boxes.are("floor", "ceiling"), boxes.half_length > boxes.half_width
        long = boxes.half_length + np.where(upright & ~lengthways, _BORDER, -_INSET)
        wide = boxes.half_width + np.where(upright & lengthways, _BORDER, -_INSET)
        middle = ((self._starts + self._ends) / 2).astype(np.float32)[:, :, None]
        half = ((self._ends - self._starts) / 2).astype(np.float32)[:, :, None]
        x, y = boxes.own_axes(middle[0] - boxes.x, middle[1] - boxes.y)
        dx, dy = boxes.own_axes(half[0], half[1])
        meets = (np.abs(x) < long + np.abs(dx)) & (np.abs(y) < wide + np.abs(dy))
        meets &= np.abs(x * dy - y * dx) < long * np.abs(dy) + wide * np.abs(dx)
        met: Flags = meets.T @ self._sides > 0
        return met


def sort_into_rooms(
    outlines: Outlines,
    centres: Doubles,
    boxes: Boxes,
    targets: Indices,
    landmarks: Indices,
    settings: RelationSettings,
) -> tuple[Indices, Flags]:
    """Return each object's room, and which pairs share one. What is in none is parted from none."""
    room, bounds = outlines.at(centres), boxes.are("structure", "opening")
    astride = (room[targets] != room[landmarks]) & ~bounds[targets] & ~bounds[landmarks]
    if in_contact(Pairs.of(boxes, targets[astride], landmarks[astride]), settings).any():
        pairs = Pairs.of(boxes, targets, landmarks)
        support = support_fits(boxes, pairs[np.flatnonzero(in_contact(pairs, settings))], settings)
        own, passes_on = room, np.ones(len(room), bool)
        for holders in support[2].chains:
            # A floor, a wall or a rug may run through several rooms.
            passes_on &= (holders >= 0) & ~(bounds | boxes.are("covering"))[holders]
            room = np.where(passes_on & (own[holders] >= 0), own[holders], room)

    borders = np.flatnonzero(bounds)
    met = outlines.met_by(boxes[borders])
    member = room[:, None] == np.arange(met.shape[1])
    member[borders] |= met
    member[~member.any(axis=1)] = True
    together = room[targets] == room[landmarks]
    loose = member.sum(axis=1) > 1
    loose[borders] = True
    rest = np.flatnonzero(loose[targets] | loose[landmarks])
    together[rest] = (member[targets[rest]] & member[landmarks[rest]]).any(axis=1)
    return room, together


def follow_given_holders(scene: Scene, room: Indices, boxed: Flags) -> None:
    """Put each object without a box in the room of what it is said to be on or in."""
    if boxed.all():
        return
    index = {thing.id: place for place, thing in enumerate(scene.objects)}
    holders = {
        index[target]: index[landmark]
        for target, name, landmark in scene.relations
        if name in ("on", "in") and isinstance(landmark, str) and not boxed[index[target]]
    }
    for thing, holder in holders.items():
        below, seen = holder, {thing}
        while below in holders and below not in seen:
            seen.add(below)
            below = holders[below]
        room[thing] = room[below]
