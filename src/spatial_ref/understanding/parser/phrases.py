"""The meaning of one parsed phrase."""

from collections.abc import Iterator
from dataclasses import replace

from spatial_ref.meaning.edges import CONVERSE
from spatial_ref.understanding.parser.nodes import (
    is_party,
    is_place,
    last_links,
    lifted,
    origin_among,
    party_of,
    ranked_scales,
    whole_of,
)
from spatial_ref.understanding.parser.syntax import Link, Negation, Node, Tail
from spatial_ref.understanding.parser.tree import (
    IT,
    LINED_UP,
    OPPOSITE,
    PART_OF_SCALE,
    PRONOUN,
    SIZES,
    THING,
    TOGETHER,
    Among,
    Constraint,
    Either,
    Not,
    Phrase,
    Position,
    Quality,
    Relation,
)
from spatial_ref.understanding.parser.word import ADJECTIVES

SILENT = "silent"  # a link that says nothing of which object is meant

_ALONE = Position("alone")
_TOWARDS_A_PARTY = {"in_front_of": "ahead", "behind": "astern", "away": "far"}
_TOWARDS_A_PARTY |= dict.fromkeys(("near", "next_to", "to", "at", "touching"), "near")
_SIDES = OPPOSITE.keys() - SIZES - {"far"}
_CLOSE = ("near", "next_to", "touching")
_HAVING = ("with", "holding")


def meaning(tail: Tail) -> Phrase:
    """Return the phrase for a node, or the predicate that a link or a negation makes."""
    node = tail if isinstance(tail, Node) else Node([], [tail])
    node.tails = list(lifted(node.tails))
    phrase = _head(node)
    phrase = phrase.with_constraints(*_positions(node))
    leading = len(phrase.constraints)
    whole = whole_of(node)
    if whole and phrase.empty and not phrase.plural and phrase.noun and whole.values("noun"):
        del node.tails[0]  # "one of the mugs" is "a mug"
        phrase = replace(meaning(whole), plural=False, count=None, indefinite=True)
        leading = len(phrase.constraints) - phrase.trailing
    for each in node.tails:
        if isinstance(each, Node):
            phrase = phrase.merged(meaning(each))
        elif isinstance(each, Negation):
            phrase = phrase.with_constraints(*_negated(each))
        elif each.name == "of" and node.values("group") and not phrase.named and each.objects:
            members = meaning(each.objects[0])  # "the group of five green blocks"
            count = 2 if "pair" in node.values("group") else members.count
            count = None if phrase.count else count  # "two sets of two"
            members, trailing = members.split(members.trailing)
            phrase = replace(members.merged(phrase), plural=True, count=count)
            leading = len(phrase.constraints)
            phrase = phrase.with_constraints(*trailing)
        else:
            phrase = phrase.with_constraints(*_linked(each))
    return replace(phrase, trailing=len(phrase.constraints) - leading)


def _head(node: Node) -> Phrase:
    """Read the words up to the noun, except for the scales."""
    nouns = [word for word in node.words if word.kind in ("noun", "id")]
    named = [word.value for word in nouns if word.kind == "noun" and word.value != THING]
    constraints: list[Constraint] = []
    for before, word in zip([None, *node.words], node.words, strict=False):
        if word.attribute:
            quality = Quality(word.attribute, word.value)
            negated = before is not None and before.value == "not"
            constraints.append(Not(Phrase(None, (quality,))) if negated else quality)
    constraints += (Relation(("of",), (Phrase(whole),)) for whole in named[:-1])  # "desk drawer"
    group = bool(node.values("group")) and not is_place(node)
    constraints += [LINED_UP] * (group and "row" in node.values("group")) + [TOGETHER] * group
    numbers = [number for number in map(int, node.values("number")) if number > 1]
    pronouns, determiners = node.values("pronoun"), node.values("determiner")
    plural = group or bool(numbers) or "them" in pronouns or any(word.plural for word in nouns)
    is_headed = nouns or pronouns or plural or node.values("other")
    return Phrase(
        noun=named[-1] if named else THING if is_headed else None,
        constraints=tuple(constraints),
        plural=plural or ("all" in determiners and bool(nouns)),
        count=numbers[-1] if numbers else None,
        other=bool(node.values("other")),
        refers_back=bool(pronouns) or "that" in determiners,
        indefinite="a" in determiners or "any" in determiners,
    )


def _positions(node: Node) -> Iterator[Constraint]:
    """Read the scales of a node, and take from its tails the link that completes them."""
    scales = ranked_scales(node)
    if "not" in node.values("degree") and scales:
        yield Not(Phrase(None, tuple(Position(*each) for each in scales.items())))
        return
    if len(scales) == 1 and (compared := _compared(node, *scales)):
        yield compared
        return
    measured = next((scale for scale in scales if scale in ("near", "far", "")), None)
    if measured is not None and (origin := origin_among(node.tails, counted=not measured)):
        if origin.name != "in_front_of":
            node.tails.remove(origin)
        yield from _measured(measured, scales.pop(measured), origin)
    elif "far" in scales:
        # "The far back" and "the farthest left" are one place; "the farthest top shelf" is two.
        ends = ("left", "right") if scales["far"] and node.values("noun") else _SIDES
        if sides := [scale for scale in scales if scale in ends]:
            scales.update(dict.fromkeys(sides, scales.pop("far") or 1))
    party = party_of(node) if is_place(node) else None
    parts = tuple(PART_OF_SCALE[scale] for scale in scales if scale in PART_OF_SCALE)
    whole = whole_of(node) if is_place(node) else None
    if whole:
        del node.tails[0]
    if whole and (is_party(whole) or whole.values("scene")):
        party = party_of(whole) or party
    elif parts and (whole or (IT in node.values("owner") and is_place(node))):
        yield from _to_landmark(parts, meaning(whole) if whole else PRONOUN)
        scales = {scale: rank for scale, rank in scales.items() if rank}
    yield from (Position(scale, rank, party) for scale, rank in scales.items())


def _compared(node: Node, scale: str) -> Position | None:
    """Read "bigger than the laptop". "Bigger than the others" is left to mean "biggest"."""
    match node.tails:
        case [Link("than", [bar]), *rest]:
            party = None
        case [Link("to" | "from", [origin]), Link("than", [bar]), *rest] if is_party(origin):
            party = party_of(origin)
        case _:
            return None
    if scale not in OPPOSITE or bar.values("other", "group") or is_party(bar) or is_place(bar):
        return None
    node.tails = rest
    return Position(scale, party=party, than=meaning(bar))


def _measured(distance: str, rank: int, origin: Link) -> Iterator[Constraint]:
    """Yield "closest to you", "second from the left" or "farthest from the window"."""
    node = origin.objects[0]
    ends = [scale for scale in node.values("scale") if scale not in SIZES]
    if ends == ["edge"] and party_of(node):  # "your edge of the table"
        ends = []
    if is_place(node) and ends:
        whole = whole_of(node)
        party = party_of(node) or (party_of(whole) if whole and is_party(whole) else None)
        for end in [end for end in ends if end != "far"] or ["back"]:
            away = distance == "far" and origin.name != "to"
            yield Position(OPPOSITE.get(end, end) if away else end, max(rank, 1), party)
    elif is_party(node) or is_place(node):  # also "my end of the table"
        yield Position(distance or "near", rank, party_of(node))
    elif _is_the_rest(anchor := meaning(node)) and distance == "far":
        yield _ALONE
    else:
        yield Position(distance or "near", rank, anchor=anchor)


def _is_the_rest(phrase: Phrase) -> bool:
    return (phrase.other or (phrase.indefinite and phrase.empty)) and not phrase.qualities


def _negated(negation: Negation) -> Iterator[Constraint]:
    if negation.negated is None:
        return
    phrase = meaning(negation.negated)
    match phrase.constraints:
        case (Relation((name,), (rest,)),) if name.endswith(_CLOSE) and _is_the_rest(rest):
            yield _ALONE
        case (Among(group),) if group.constraints == (TOGETHER,):  # "not in the cluster"
            yield _ALONE
        case _:
            yield Not(phrase)


def _linked(link: Link) -> Iterator[Constraint]:
    names = tuple(link.name.split("+"))
    if link.name in (SILENT, "than"):
        return
    if not link.objects:  # "the one above"
        if link.name not in ("to", "from", "of", "at", *_HAVING):
            yield TOGETHER if link.name == "touching" else Relation(names, (PRONOUN,))
    elif link.name in ("between", "surrounded"):
        yield from _enclosed(link)
    elif link.name in ("on", "in") and link.objects[1:] and not any(map(is_place, link.objects)):
        # "The mugs on the table and the counter" are each on one of the two.
        yield Either(tuple(Phrase(None, tuple(_related(names, x))) for x in link.objects))
    else:
        for node in link.objects:
            yield from _related(names, node)


def _enclosed(link: Link) -> Iterator[Constraint]:
    nodes = link.objects
    # In "between the mug on the desk and the lamp", the grammar gave the lamp to "on".
    inner = [each for each in last_links(nodes[0]) if len(each.objects) > 1]
    if len(nodes) == 1 and inner:
        nodes = [nodes[0], inner[-1].objects.pop()]
    grounds = [meaning(node) for node in nodes[:2] if not is_party(node)]
    if len(grounds) == 2 and grounds[0].noun is None:  # "the blue and yellow blocks"
        grounds = [replace(each, noun=grounds[1].noun, plural=False) for each in grounds]
    if grounds:
        yield Relation((link.name,), tuple(grounds))


def _related(names: tuple[str, ...], node: Node) -> Iterator[Constraint]:
    name = names[-1]
    if is_party(node):
        if name in _TOWARDS_A_PARTY:
            yield Position(_TOWARDS_A_PARTY[name], party=party_of(node))
        return
    was_place = is_place(node) or node.values("scale") in (["alone"], ["together"])
    was_place &= not node.values("noun", *ADJECTIVES)
    of_a_group = bool(node.values("group"))
    landmark = meaning(node)
    if was_place:
        match landmark.constraints:
            case _ if name in _HAVING:  # "with your left hand"
                pass
            case (Position(scale, 0, party, None),) if name == "from" and scale in _SIDES:
                yield Position(scale, 1, party)  # "from your left, take the third"
            case _ if name == "away":
                yield Not(landmark)
            case (Relation(parts, grounds), *rest):  # "next to and to the left of the cube"
                yield from (Relation((*names[:-1], *parts), grounds), *rest)
            case constraints:
                yield from constraints
    elif name in _HAVING and landmark.indefinite and landmark.noun is None and landmark.colors:
        yield from landmark.constraints  # "with a red colour"
    elif name == "away" and _is_the_rest(landmark):
        yield _ALONE
    elif landmark.plural and (name in ("of", "from") or (name == "in" and of_a_group)):
        yield Among(landmark)
    else:
        yield from _to_landmark(names, replace(landmark, noun=landmark.noun or THING))


def _to_landmark(names: tuple[str, ...], landmark: Phrase) -> Iterator[Constraint]:
    """Yield a relation. In "with the laptop on it", "it" is the noun before, as is all after."""
    having = names[-1] in _HAVING
    landmark, back, following = _without_it(landmark, deep=having)
    if back and having:
        names = ()
    yield Relation((*names, *(CONVERSE + name for name in back)), (landmark,))
    yield from following


def _without_it(
    phrase: Phrase, deep: bool
) -> tuple[Phrase, tuple[str, ...], tuple[Constraint, ...]]:
    """Cut a phrase at its relation to "it". Return the rest, that relation, and what follows."""
    for place, each in enumerate(phrase.constraints):
        if isinstance(each, Relation) and each.landmarks[0].refers_back and each.landmarks[0].empty:
            rest, (_, *following) = phrase.split(len(phrase.constraints) - place)
            return rest, each.names, tuple(following)
    last = phrase.constraints[-1] if phrase.constraints else None
    if deep and isinstance(last, Relation):
        inner, back, after = _without_it(last.landmarks[-1], deep)
        last = replace(last, landmarks=(*last.landmarks[:-1], inner))
        return replace(phrase, constraints=(*phrase.constraints[:-1], last)), back, after
    return phrase, (), ()
