"""Every selector's meaning in any set of objects, worked out once for each set."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property, reduce
from operator import or_

import numpy as np

from spatial_ref.meaning.bits import members
from spatial_ref.meaning.comparisons import ordinal, position, size
from spatial_ref.meaning.comparisons.group import Group, Item, Reading
from spatial_ref.meaning.comparisons.proximity import proximity
from spatial_ref.meaning.edges import Selector
from spatial_ref.meaning.landmarks import Landmarks
from spatial_ref.meaning.meanings import Meanings
from spatial_ref.relations.kinds import kind

_FAMILIES = {
    "size": size.size,
    "height": position.height,
    "side": position.side,
    "distance": position.distance,
    "ordinal": ordinal.ordinal,
}
_IN_A_STACK = frozenset(("top", "bottom", "middle", "from_top", "from_bottom"))


class Readings:
    """The selectors of one scene, for the speaker and for the listener."""

    def __init__(self, meanings: Meanings, landmarks: Landmarks) -> None:
        self._meanings = meanings
        self._landmarks = landmarks
        self._layout = meanings.layout
        self._boxed = meanings.boxed
        self._unranked = ~self._boxed | landmarks.floors
        self._groups: dict[int, Group] = {}
        self._readings: dict[tuple[str, int], list[Reading]] = {}
        self._telling: dict[tuple[str, int], list[Reading]] = {}
        self._known: dict[int, dict[str, int]] = defaultdict(dict)
        self._comparable: dict[int, bool] = {}
        self._stacks: dict[str, list[int]] = {}

    def said(self, attribute: str, candidates: int, index: int) -> list[Reading]:
        """Return the selectors of one kind that the robot would say of one of the candidates."""
        if (telling := self._telling.get((attribute, candidates))) is None:
            # Where the scene states a size, comparing boxes could give "the small big painting".
            stated = sum(self._meanings.values.get(attribute, {}).values())
            is_open = self.is_comparable(candidates) and not candidates & stated
            is_open &= attribute != "ordinal" or candidates.bit_count() > 2
            readings = self._all(attribute, candidates) if is_open else []
            telling = [each for each in readings if each.said and each.heard != candidates]
            self._telling[attribute, candidates] = telling
            self._known[candidates][attribute] = reduce(or_, [each.said for each in telling], 0)
        return [
            reading
            for reading in telling
            if reading.said >> index & 1
            and (
                reading.selector.name not in _IN_A_STACK or self._has_whole_stack(candidates, index)
            )
        ]

    def known(self, candidates: int) -> dict[str, int]:
        """Return, for each kind worked out so far, the candidates that it says anything of."""
        return self._known[candidates]

    def reading(self, selector: Selector, candidates: int) -> Reading | None:
        """Return what a selector without a landmark means among candidates that have boxes."""
        readings = self._all(selector.attribute, candidates)
        return next((each for each in readings if each.selector == selector), None)

    def is_comparable(self, candidates: int) -> bool:
        """Tell whether a person could take in these objects together and compare them."""
        if (answer := self._comparable.get(candidates)) is None:
            margins = self._meanings.margins
            answer = (
                1 < candidates.bit_count() <= margins.largest_group
                and not candidates & self._unranked
            )
            if answer:
                answer = self.group(candidates).extent <= margins.widest_group
                if self._layout.scene.rooms:
                    answer = answer and len(set(self._layout.room[members(candidates)])) == 1
            self._comparable[candidates] = answer
        return answer

    def _all(self, attribute: str, candidates: int) -> list[Reading]:
        if (readings := self._readings.get((attribute, candidates))) is None:
            group = self.group(candidates)
            found = (
                _FAMILIES[attribute](group) if attribute in _FAMILIES else self._near(candidates)
            )
            readings = self._readings[attribute, candidates] = list(found)
        return readings

    def _near(self, candidates: int) -> Iterable[Reading]:
        indices, holder = members(candidates), self._layout.holder
        anchors = self._landmarks.anchors
        # Not one of the candidates, nor what holds them, nor what they hold.
        involved = np.zeros(len(holder) + 1, dtype=bool)
        involved[indices] = True
        in_reach = np.zeros(len(holder), dtype=bool)  # and so not beyond a wall
        in_reach[self._layout.landmarks[involved[self._layout.targets]]] = True
        apart = in_reach[anchors] & ~involved[anchors] & ~involved[holder[anchors]]
        involved[holder[indices]] = True
        anchors = anchors[apart & ~involved[anchors]]
        own_kind = self._meanings.fitting(self._meanings.properties[indices[0]][:1])
        anchors = anchors[[not own_kind >> each & 1 for each in anchors.tolist()]]
        smallness = self._landmarks.smallness(indices[0], anchors)
        return proximity(self.group(candidates), self._layout, anchors, smallness)

    def group(self, candidates: int) -> Group:
        """Return objects that have boxes as a group, seen by the graph's viewer."""
        if (group := self._groups.get(candidates)) is None:
            scene, items = self._layout.scene, [self._items[i] for i in members(candidates)]
            group = Group(
                items, self._meanings.margins, self._meanings.viewer, scene.robot, self._layout
            )
            self._groups[candidates] = group
        return group

    def _has_whole_stack(self, candidates: int, index: int) -> bool:
        """The top of half a stack is not "the top drawer"."""
        stacks = self.group(candidates).stacks
        if not any(item.bit >> index == 1 for stack in stacks for item in stack):
            return True
        return not self._stack_of(index) & ~candidates

    def _stack_of(self, index: int) -> int:
        label = self._meanings.properties[index][0].value
        if label not in self._stacks:
            group = self.group(self._meanings.having("type", label, strict=True) & self._boxed)
            self._stacks[label] = [sum(item.bit for item in stack) for stack in group.stacks]
        return next((stack for stack in self._stacks[label] if stack >> index & 1), 0)

    @cached_property
    def _items(self) -> list[Item]:
        layout = self._layout
        rows = np.column_stack([layout.centres, layout.sizes, layout.yaws]).tolist()
        kinds = [kind(item.type) for item in layout.scene.objects]
        holders = layout.holder.tolist()

        def rack(index: int) -> int:
            while (index := holders[index]) >= 0 and not kinds[index].shelves:
                pass
            return int(index)

        return [
            Item._make((1 << index, *row, each.part or each.fixed or each.hung, rack(index)))
            for index, (row, each) in enumerate(zip(rows, kinds, strict=True))
        ]
