"""From the adjectives of a noun phrase to its properties, with their "not" and "or"."""

from collections.abc import Sequence

from spatial_ref.lexicon.attributes import adjective, attribute_of
from spatial_ref.meaning.form import Property
from spatial_ref.understanding.parsing import Node


def read_properties(parts: Sequence[Node], is_several: bool = False) -> list[Property]:
    """Return the properties that some words state, of one thing or of several."""
    found: list[Property] = []
    is_or = False
    for part in parts:
        is_or = (
            is_or
            or (part.tag == "or" and bool(found))
            or (part.tag == "adj" and bool(part.tagged("or")))
        )
        if part.tag != "adj":
            continue
        attribute = " ".join(x.text for x in part.tagged("attr"))
        if is_or and (start := _denied_list(found)) is not None:  # "not red, blue or green"
            found[start:] = [each._replace(denied=True) for each in found[start:]]
        denied = bool(part.tagged("not", "but")) or (is_or and bool(found) and found[-1].denied)
        facing = any(x.text == "facing" for x in part.children)
        for word in sorted([part, *part.tagged("adj")], key=lambda each: each.place):
            # "Dark" and "blue" make one colour.
            both = adjective(f"{found[-1].value} {word.text}") if found and not is_or else None
            if both and both[0] == "color":
                found[-1] = found[-1]._replace(attribute="color", value=both[1])
                continue
            known, value = adjective(word.text) or ("", word.text)
            name = "orientation" if facing else attribute or "color" * (known == "color")
            found.append(Property(name, value, denied, is_or and not denied))
        is_or = False
    return _with_lists(found, is_several and any(x.text == "and" for x in parts))


def _with_lists(found: list[Property], is_joined: bool) -> list[Property]:
    """In "blue, green or yellow", and in "the red and blue mugs", each value is an alternative."""
    for place in range(len(found) - 1, 0, -1):
        own, before = found[place], found[place - 1]
        is_listed = any(x.otherwise and _sort(x) == _sort(own) for x in found[place + 1 :][:1])
        is_alike = _sort(own) and _sort(own) == _sort(before) and not (own.denied or before.denied)
        if is_alike and (is_listed or (is_joined and own.attribute == "color")):
            found[place] = own._replace(otherwise=True)
    return found


def _sort(said: Property) -> str | None:
    return said.attribute or attribute_of(said.value)


def _denied_list(found: list[Property]) -> int | None:
    """Return where a denial starts that the values after it, all of one attribute, share."""
    start = max((place for place, each in enumerate(found) if each.denied), default=None)
    return start if len({each.attribute for each in found[start:]}) == 1 else None
