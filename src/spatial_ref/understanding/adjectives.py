"""From the adjectives of a noun phrase to its properties, with their "not" and "or"."""

from collections.abc import Sequence

from spatial_ref.lexicon.attributes import adjective
from spatial_ref.meaning.form import (
    Property,
)
from spatial_ref.understanding.parsing import Node


def read_properties(parts: Sequence[Node]) -> list[Property]:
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
    return found


def _denied_list(found: list[Property]) -> int | None:
    """Return where a denial starts that the values after it, all of one attribute, share."""
    start = max((place for place, each in enumerate(found) if each.denied), default=None)
    return start if len({each.attribute for each in found[start:]}) == 1 else None
