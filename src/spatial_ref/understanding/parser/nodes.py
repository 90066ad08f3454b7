"""Questions about the shape of a parsed phrase."""

from collections.abc import Iterator

from spatial_ref.understanding.parser.syntax import Link, Negation, Node, Tail
from spatial_ref.understanding.parser.tree import PART_OF_SCALE, PERSON, ROBOT
from spatial_ref.understanding.parser.word import ADJECTIVES

_ORIGINS = ("to", "from", "away", "near")


def is_place(node: Node) -> bool:
    """Tell whether a node is like "your left" or "the back row", and no object."""
    if node.values("scene"):
        return True
    if node.values("noun", "id", "pronoun", "number", *ADJECTIVES):
        return False
    placed = any(scale in PART_OF_SCALE for scale in node.values("scale"))
    if node.values("group"):
        return (placed or bool(node.values("ordinal"))) and not whole_of(node)
    return placed or bool(node.values("zone"))


def party_of(node: Node) -> str | None:
    """Return the party in "me" or "your left"."""
    return next((x for x in node.values("pronoun", "owner") if x in (PERSON, ROBOT)), None)


def is_party(node: Node) -> bool:
    """Tell whether a node is "me" or "you"."""
    return bool(node.values("pronoun")) and party_of(node) is not None


def whole_of(node: Node) -> Node | None:
    """Return "the table" for "the left of the table"."""
    match node.tails:
        case [Link("of", [whole, *_]), *_]:
            return whole
    return None


def last_links(node: Node, denied: bool = True) -> Iterator[Link]:
    """Yield the link that ends a phrase, then the one that ends its object, and so on.

    `denied`: also one that follows "not".
    """
    last, is_wanted = node.tails[-1] if node.tails else None, True
    if isinstance(last, Negation):
        last, is_wanted = last.negated, denied
    if isinstance(last, Link):
        yield from [last] * is_wanted
        last = last.objects[-1] if last.objects else None
    if last:
        yield from last_links(last, denied)


def lifted(tails: list[Tail]) -> Iterator[Tail]:
    """Nothing is said about "you" or "the left": what follows them is about the noun before."""
    for tail in tails:
        link = tail.negated if isinstance(tail, Negation) else tail
        last = link.objects[-1] if isinstance(link, Link) and link.objects else None
        following: list[Tail] = []
        if last and last.values("pronoun"):
            following, last.tails = last.tails, []
        elif last and is_place(last):
            whole = whole_of(last)
            following, last.tails = last.tails[bool(whole) :], last.tails[: bool(whole)]
            if whole and whole.values("pronoun", "scene"):
                following, whole.tails = whole.tails + following, []
        elif last and last.values("group") and not last.values("ordinal", "scale"):
            following = _take_origin(whole_of(last) or last)
        yield tail
        yield from lifted(following)


def _take_origin(group: Node) -> list[Tail]:
    """In "the second in the row from the left", the counting starts at the left, not the row."""
    match group.tails:
        case [*_, Link("from", [origin])] if is_place(origin) and not group.values("ordinal"):
            return [group.tails.pop()]
    return []


def ranked_scales(node: Node) -> dict[str, int]:
    """Return a node's scales, each with its rank; an ordinal on no scale is under ""."""
    scales: dict[str, int] = {}
    ordinal = most = 0
    for word in node.words:
        if word.kind == "ordinal":
            ordinal = int(word.value)
        elif word.kind == "degree" and word.value == "most":
            most = 1
        elif word.kind == "scale":
            # "Second closest" is one thing; in "second large drawer from the top" there are two.
            counts = most or not origin_among(node.tails, counted=True)
            scales[word.value] = max(scales.get(word.value, 0), most, ordinal * bool(counts))
            ordinal, most = ordinal * (not counts), 0
    if most and scales:  # "left most"
        last = next(reversed(scales))
        scales[last] = max(scales[last], 1)
    return {**scales, "": ordinal} if ordinal else scales


def origin_among(tails: list[Tail], counted: bool) -> Link | None:
    """Return "to you" from "the closest block to you", or "from the top" from an ordinal."""
    for tail in tails:
        if isinstance(tail, Link) and tail.objects:
            origin = tail.objects[0]
            if is_party(origin) and tail.name in (*_ORIGINS, "in_front_of"):
                return tail
            if tail.name in (("from",) if counted else _ORIGINS[:3]):
                return tail
    return None


def scales_within(tail: Tail | None) -> Iterator[str]:
    """Yield the scales of a phrase and of all that hangs on it."""
    if isinstance(tail, Negation):
        yield from scales_within(tail.negated)
    elif tail:
        yield from tail.values("scale") if isinstance(tail, Node) else ()
        for each in tail.tails if isinstance(tail, Node) else tail.objects:
            yield from scales_within(each)
