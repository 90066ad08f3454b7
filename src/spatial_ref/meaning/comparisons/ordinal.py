"""Counting along a row or a stack that a person can see as one."""

from collections import defaultdict
from collections.abc import Iterator

from spatial_ref.meaning.comparisons.group import Group, Reading
from spatial_ref.meaning.edges import Selector


def ordinal(group: Group) -> Iterator[Reading]:
    """Say "second from the top" or "middle", counting from the nearer end."""
    said: dict[Selector, int] = defaultdict(int)
    heard: dict[Selector, int] = defaultdict(int)

    def count(line: list[int], ends: tuple[str, str], is_plain: bool) -> None:
        for before, bit in enumerate(line):
            after = len(line) - 1 - before
            for name, rank in zip(ends, (before + 1, after + 1), strict=True):
                heard[Selector(name, rank)] |= bit
            if before and after and abs(before - after) <= 1:
                heard[Selector("middle")] |= bit
            rank = min(before, after) + 1
            if is_plain and 1 < rank <= group.margins.highest_ordinal:
                counted = Selector(ends[before > after], rank)
                said[Selector("middle") if before == after == 1 else counted] |= bit

    for stack in group.stacks:
        count([item.bit for item in stack], ("from_top", "from_bottom"), is_plain=True)
    if (view := group.view) and len(group.tiers) != 3:
        order = sorted(range(len(group.items)), key=lambda place: -view.bearings[place])
        if group.line or not group.stacks:
            line = [group.items[place].bit for place in order]
            count(line, ("from_left", "from_right"), is_plain=bool(group.line))
    # The middle of a row is the same from every side. Three rows have a middle one too.
    for line in ([group.items[place].bit for place in group.row], group.tiers):
        if len(line) == 3:
            said[Selector("middle")] |= line[1]
            heard[Selector("middle")] |= line[1]
    for selector, bits in heard.items():
        effort = 0.1 * max(0, selector.rank - 1) + group.scatter / 2
        yield Reading(selector, said.get(selector, 0), bits, effort)
