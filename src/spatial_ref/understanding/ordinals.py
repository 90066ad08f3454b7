"""Counts and ordinals, and which comparison each belongs to."""

import re
from collections.abc import Sequence

from spatial_ref.generation.realiser import words as robots_words
from spatial_ref.meaning.form import Comparison, Entity
from spatial_ref.understanding import tags
from spatial_ref.understanding.parsing import Node

ANCHORED_AS = {"nearest": "closest_to", "farthest": "farthest_from"}
_COUNTED = {
    **dict.fromkeys(("top", "upper", "highest"), "from_top"),
    **dict.fromkeys(("bottom", "lower", "lowest"), "from_bottom"),
    **{side: f"from_{side}" for side in ("left", "right", "front", "back")},
    **{"own_left": "from_left", "own_right": "from_right", "closest_to": "counted_from"},
}
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_COUNTS = {"both": 2, "couple": 2, "pair": 2, "single": 1, "next": 2, "forth": 4}
_UNCOUNTED = ("large", "small", "tall", "short", "middle", "alone", "together", "edge", "corner")


def number(word: str) -> int:
    """Return the value of a count or an ordinal, or 0."""
    if digits := re.match(r"\d{1,4}", word):
        return int(digits[0])
    for spelt in (robots_words()["numbers"], _ORDINALS):
        if word in spelt:
            return int(spelt.index(word)) + 1
    return _COUNTS.get(word, 0)


def with_ordinals(
    compared: list[tuple[int, Comparison]], parts: Sequence[Node], entity: Entity
) -> tuple[Comparison, ...]:
    """Give an ordinal to the comparison that it counts along, and an anchor to its superlative."""
    places, found = [x for x, _ in compared], [x for _, x in compared]
    start = next((x for x in found if x.name == "counted_from"), None)
    for place, each in enumerate(found):  # "the closest block to the bowl"
        if start and each.name in ANCHORED_AS and not each.view:
            found[place] = each._replace(name=ANCHORED_AS[each.name], anchor=start.anchor)
            del places[found.index(start)], found[found.index(start)]
            break
    for place, each in enumerate(found[:-1]):  # "the closest block to you"
        if each.name in ANCHORED_AS and not each.view and found[place + 1].name == "nearest":
            found[place] = each._replace(view=found.pop(place + 1).view)
            del places[place + 1]
            break
    words = [y for x in parts for y in (x, *(x.children if x.tag in tags.COMPARISONS else ()))]
    for word in (x for x in words if x.tag in ("nth", "steps")):
        rank = (number(word.text) or 1) + (word.tag == "steps")
        free = [
            n
            for n, x in enumerate(found)
            if not (x.rank or x.measured) and x.name not in _UNCOUNTED
        ]
        counting = [n for n in free if "from" in found[n].name and found[n].name != "farthest_from"]
        if chosen := counting or [n for n in free if places[n] > word.place] or free:
            each = found[chosen[0]]
            name = _COUNTED.get(each.name, each.name) if rank > 1 else each.name
            found[chosen[0]] = each._replace(name=name, rank=rank)
        elif word.tag == "nth":
            found.append(Comparison("first", rank))
            places.append(word.place)
    many = entity.count if entity.count > 1 else 0
    if many:  # "two blocks that are together" are a group of two
        found = [x._replace(name="group") if x.name == "together" else x for x in found]
    return tuple(x._replace(count=many) if many and not x.rank else x for x in found)
