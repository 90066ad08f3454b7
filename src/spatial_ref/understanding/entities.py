"""From the tree of a noun phrase to its logical form."""

import re
from collections.abc import Callable, Sequence

from spatial_ref.generation.realiser import words as robots_words
from spatial_ref.lexicon.attributes import adjective
from spatial_ref.lexicon.nouns import noun
from spatial_ref.meaning.comparisons.words import COMPARISON_WORDS
from spatial_ref.meaning.edges import CONVERSE, NEGATION
from spatial_ref.meaning.form import (
    IT,
    ONE,
    PERSON,
    ROBOT,
    SOMEONE,
    Comparison,
    Entity,
    Property,
    Relation,
)
from spatial_ref.understanding import tags
from spatial_ref.understanding.parsing import Node

PARTIES = (PERSON, ROBOT)
# A place within something, and the comparison that it is within a set of things.
PARTS = {f"{side}_part": side for side in ("left", "right", "front", "back", "top", "bottom")}
PARTS |= {"middle_of": "middle", "edge_of": "edge", "corner_of": "corner"}

_PRONOUNS = {"it": IT, "me": PERSON, "you": ROBOT, "who": SOMEONE}
_VIEWS = {"my": PERSON, "your": ROBOT}
_STATES = {"off": f"{NEGATION}on", "outside": f"{NEGATION}in"}
_SETS = ("of", "in", "from", "among", *PARTS)
_PLURALS = ("ones", "things", "objects", "items", "them", "they", "those", "these", "others")
_BY_PARTY = {
    **{"left_of": "own_left", "right_of": "own_right", "left": "own_left", "right": "own_right"},
    **{"in_front_of": "own_ahead", "behind": "own_behind"},
    **dict.fromkeys(("far_from", "across_from"), "farthest"),
}
_ANCHORED = {"nearest": "closest_to", "farthest": "farthest_from"}
_COUNTED = {
    **dict.fromkeys(("top", "upper", "highest"), "from_top"),
    **dict.fromkeys(("bottom", "lower", "lowest"), "from_bottom"),
    **{side: f"from_{side}" for side in ("left", "right", "front", "back")},
    **{"own_left": "from_left", "own_right": "from_right", "closest_to": "counted_from"},
}
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")
_COUNTS = {"both": 2, "couple": 2, "pair": 2, "single": 1, "next": 2, "forth": 4}


def is_entity(node: Node) -> bool:
    """Tell whether a word heads a noun phrase, with a noun or as in "the second"."""
    has_article = any(
        child.text in ("the", "a", "an") and child.place < node.place for child in node.children
    )
    if node.tag in tags.COMPARISONS or node.tag == "adj":
        first = min(node.children, key=lambda child: child.place, default=node)
        return has_article and first.text in ("the", "a", "an")
    return node.tag in tags.NOUNS or node.tag in (*tags.QUANTIFIERS, "other", "num", "nth", "mod")


def number(word: str) -> int:
    """Return the value of a count or an ordinal, or 0."""
    if digits := re.match(r"\d{1,4}", word):
        return int(digits[0])
    for spelt in (robots_words()["numbers"], _ORDINALS):
        if word in spelt:
            return int(spelt.index(word)) + 1
    return _COUNTS.get(word, 0)


class EntityReader:
    """Reads the noun phrases of one sentence.

    Args:
        said: the person's own words for a word and all below it.
        is_strange: whether an untagged word may have meant something.
    """

    def __init__(self, said: Callable[[Node], str], is_strange: Callable[[Node], bool]) -> None:
        self._said, self._is_strange = said, is_strange

    def entity(self, head: Node) -> Entity:
        """Return the form of a noun phrase."""
        own = Node(head.place, head.unit, head.tag, head.sureness)
        if head.tag in tags.COMPARISONS:  # "the leftmost": what only a comparison takes stays its
            own.children = [
                x for x in head.children if x.tag in (*tags.STANDARDS, *_VIEWS, "least")
            ]
        parts = sorted([own, *(x for x in head.children if x not in own.children)], key=_place)
        lone = [
            x for x in parts if x.tag == "n" and abs(x.place - head.place) == 1 and not x.children
        ]
        naming = [
            x for x in parts if x.tag == "mod" or x in lone or (x is own and x.tag in ("n", "who"))
        ]
        name = " ".join(x.text for x in naming)
        found = Entity(name or ("" if head.tag in ("thing", *_PRONOUNS) else ONE))
        if head.tag == "one" and name:  # "the window one"
            found = Entity(ONE, relations=(Relation(("around",), (Entity(name),)),))
        counts = [(number(x.text), x.place) for x in parts if x.tag in ("num", "all")]
        count, place = max(counts, default=(0, 0))
        if head.tag == "n" and place > head.place and count:  # "mug three"
            found, count = found._replace(noun=f"{name} {count}"), 0
        stated = [x.tag for x in parts if x.tag in tags.QUANTIFIERS]
        quantifier = next((x for x in ("none", "any", "all") if x in stated), [*stated, "the"][0])
        if head.text in ("this", "that", "these", "those"):
            quantifier = "this"
        elif head.tag == "thing" and quantifier == "the":
            starts = {"some": "a", "any": "any", "every": "all", "no": "none"}
            quantifier = starts.get(head.text.removesuffix("thing"), quantifier)
        is_one = _has(parts, "a") or _has(parts, "an")  # "a pringles"
        is_plural = head.tag == "n" and noun(name).plural_only and not is_one
        found = found._replace(
            quantifier="a" if quantifier == "the" and _has(parts, "another") else quantifier,
            count=count,
            exactly=any(x.tag == "only" for x in parts),
            plural=is_plural or head.text in _PLURALS or head.tag in ("group", "row"),
            other=any(x.tag == "other" for x in parts),
            pronoun=_PRONOUNS.get(head.tag, ""),
            among=(head.unit.id,) if head.unit.id else None,
            text=self._said(head),
        )
        if head.tag in ("group", "row"):
            found = found._replace(
                comparisons=(Comparison(head.tag, count=count or number(head.text)),)
            )
        return self.described(found, parts, skipped=own if head.tag in tags.NOUNS else None)

    def described(
        self, entity: Entity, parts: Sequence[Node], skipped: Node | None = None
    ) -> Entity:
        """Return an entity with all that some words say of it."""
        relations = self.relations(parts)
        compared = [(x.place, self._comparison(x)) for x in parts if x.tag in tags.COMPARISONS]
        entity = entity.joined(
            Entity(
                properties=tuple(_properties(parts)),
                uses=tuple(y.text for x in parts for y in (x, *x.children) if y.tag == "use"),
                unknown=tuple(self._unknown(parts)),
            )
        )
        sets = []
        for node, relation in relations:
            landmark, name = relation.landmarks[0], relation.link[0]
            if name == "but":
                entity = entity._replace(excluded=entity.excluded + relation.landmarks)
            elif landmark.pronoun in PARTIES and name != "between":
                is_denied, name = name.startswith(NEGATION), name.removeprefix(NEGATION)
                by_party = Comparison(_BY_PARTY.get(name, "nearest"), 0, None, landmark.pronoun)
                compared.append((node.place, by_party._replace(denied=is_denied)))
            elif name.removeprefix(NEGATION) in _SETS and _is_set_of(entity, landmark, name):
                sets.append(relation)
                compared += [(node.place, Comparison(PARTS[name]))] if name in PARTS else []
            elif name.removeprefix(NEGATION) not in ("via", "using", "unk"):
                entity = entity._replace(relations=(*entity.relations, relation))
        entity = entity._replace(comparisons=entity.comparisons + _ranked(compared, parts, entity))
        for relation in sets:
            entity = one_of(entity, relation.landmarks[0], relation.link[0].startswith(NEGATION))
        for part in parts:  # a second noun that the network has hung on the first
            if part is not skipped and part.tag in ("n", "one") and part.children:
                entity = entity.joined(self.entity(part))
        return entity

    def relations(self, parts: Sequence[Node]) -> list[tuple[Node, Relation]]:
        """Return the relations among some words. One with no landmark shares its neighbour's."""
        nodes = [x for x in parts if x.tag in tags.RELATIONS]
        owned = [[x for x in node.children if is_entity(x)] for node in nodes]
        found: dict[int, tuple[Node, Relation]] = {}
        for place, node in enumerate(nodes):
            order = (*range(place, len(nodes)), *range(place, -1, -1))
            owner = next((x for x in order if owned[x] and abs(x - place) < 4), place)
            if owner < place and owned[owner][0].place > nodes[owner].place:
                owner = (
                    place  # "on the table and below": only "with the ball on and by it" looks back
                )
            landmarks = tuple(map(self.entity, owned[owner])) or (Entity(pronoun=IT),)
            label = node.unit.relation or _STATES.get(node.tag, node.tag)
            is_turned = bool(owned[owner]) and owned[owner][0].place < node.place
            if is_turned and node.tag not in (
                "between",
                "but",
                "to",
                "via",
                "using",
                "unk",
                *_STATES,
            ):
                label = "from" if label == "with" else CONVERSE + label
            if landmarks[0].quantifier == "none":
                landmarks = (landmarks[0]._replace(quantifier="a"),)
                label = _denied(label)
            label = _denied(label) if node.tagged("not") and node.tag != "but" else label
            views = [_VIEWS[x.tag] for x in node.tagged(*_VIEWS)]
            relation = Relation(
                (label,), landmarks, [*views, ""][0], bool(node.tagged("or")), text=self._said(node)
            )
            earlier = found.get(owner, (node, None))[1]
            if (
                earlier
                and {label, *earlier.link}.isdisjoint(_UNSHARED)
                and NEGATION not in label + earlier.link[0]
                and not relation.otherwise
            ):
                found[owner] = (node, earlier._replace(link=(*earlier.link, label)))
            else:
                found[owner if earlier is None else -1 - place] = (node, relation)
        return [
            (node, each)
            for node, whole in found.values()
            for each in _apart(node, whole, owned[nodes.index(node)])
        ]

    def _comparison(self, node: Node) -> Comparison:
        name, views = node.tag, [_VIEWS[x.tag] for x in node.tagged(*_VIEWS)]
        if node.tagged("least") and name in COMPARISON_WORDS:
            name = COMPARISON_WORDS[name].opposite
        anchor = next(map(self.entity, node.tagged(*tags.NOUNS)), None)
        if anchor and anchor.pronoun in PARTIES:
            views, anchor = [anchor.pronoun], None
        elif anchor:
            name = _ANCHORED.get(name, name)
        if name == "counted_from" and not anchor:
            name = "nearest"
        elif views and node.text in ("left", "right"):
            name = _BY_PARTY.get(name, name)
        anchor = anchor if name in (*_ANCHORED.values(), "counted_from") else None
        found = Comparison(name, 0, anchor, [*views, ""][0], bool(node.tagged("not")))
        for word in node.tagged(*tags.STANDARDS):
            standard = next(map(self.entity, filter(is_entity, word.children)), None)
            measured = "than_to" if standard and standard.pronoun in PARTIES else word.tag
            if measured == "than_to" and name in _ANCHORED:
                name = _ANCHORED[name]
            view = standard.pronoun if standard and standard.pronoun in PARTIES else found.view
            found = found._replace(name=name, standard=standard, measured=measured, view=view)
        return found

    def _unknown(self, parts: Sequence[Node]) -> list[str]:
        conditions = [x for x in parts if x.tag in (*tags.RELATIONS, *tags.COMPARISONS, "adj")]
        words = [*parts, *(child for x in conditions for child in x.children)]
        stray = [x for x in parts if x.tag in tags.STANDARDS]
        return [x.text for x in words if x.tag == "unk" or x in stray or self._is_strange(x)]


_UNSHARED = ("between", "but", "to", "via", "using", "unk")


def one_of(entity: Entity, whole: Entity, denied: bool = False) -> Entity:
    """Return "the middle one" of "the three green blocks", which is all that they are too."""
    if denied:
        return entity._replace(excluded=(*entity.excluded, whole))
    many = max(whole.count, 2)
    picks = [
        each
        if each.name in ("group", "row", "together") or each.rank
        else each._replace(count=many)
        for each in whole.comparisons
    ]
    if whole.count > 1 and not picks:
        picks = [Comparison("group")]
    picks = [
        x._replace(count=whole.count or x.count) if x.name in ("group", "row") else x for x in picks
    ]
    if entity.is_empty and not entity.is_several:  # "one of the top drawers" is a top drawer
        picks = [
            x._replace(count=0) if x.name not in ("group", "row") and not whole.count else x
            for x in picks
        ]
        entity = entity._replace(
            quantifier="a" if entity.quantifier == "the" else entity.quantifier
        )
    if entity.comparisons[:1] and entity.comparisons[0].name in ("group", "row") and entity.plural:
        own = entity.comparisons[0]._replace(count=whole.count or entity.comparisons[0].count)
        picks = [x for x in picks if x.name != "group"]
        entity = entity._replace(comparisons=(own, *entity.comparisons[1:]), count=whole.count)
    joined = entity.joined(whole._replace(comparisons=()))
    pronoun = whole.pronoun if whole.pronoun == IT else entity.pronoun
    return joined._replace(
        comparisons=(*picks, *entity.comparisons),
        pronoun=pronoun,
        other=entity.other or whole.other,
    )


def _is_set_of(entity: Entity, landmark: Entity, relation: str) -> bool:
    is_arranged = any(each.name in ("group", "row") for each in landmark.comparisons)
    if not entity.name:
        return (
            is_arranged
            or (
                relation in ("of", "among")
                and (landmark.is_several or (not entity.noun and entity.quantifier == "a"))
            )
            or (relation == "of" and entity.noun == ONE)
        )
    same = noun(landmark.name).plural == noun(entity.name).plural
    return landmark.is_several and (
        same or (not landmark.name and (is_arranged or relation == "of"))
    )


def _apart(node: Node, relation: Relation, heads: list[Node]) -> list[Relation]:
    """ "Next to the bowl and the cup" is two relations; "between" keeps its two landmarks."""
    if relation.link[0].removeprefix(NEGATION) in ("between", "but"):
        return [
            relation._replace(landmarks=relation.landmarks[: 2 if node.tag == "between" else None])
        ]
    is_or = any(x.tagged("or") for x in (node, *heads)) or relation.link[0] in ("on", "in", "from")
    return [
        relation._replace(
            landmarks=(each,), otherwise=is_or if place else relation.otherwise and not heads[1:]
        )
        for place, each in enumerate(relation.landmarks)
    ]


def _denied(label: str) -> str:
    return label.removeprefix(NEGATION) if label.startswith(NEGATION) else NEGATION + label


def _properties(parts: Sequence[Node]) -> list[Property]:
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
        denied = bool(part.tagged("not")) or (is_or and bool(found) and found[-1].denied)
        facing = any(x.text == "facing" for x in part.children)
        for word in sorted([part, *part.tagged("adj")], key=_place):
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


def _ranked(
    compared: list[tuple[int, Comparison]], parts: Sequence[Node], entity: Entity
) -> tuple[Comparison, ...]:
    """Give an ordinal to the comparison that it counts along, and an anchor to its superlative."""
    places, found = [x for x, _ in compared], [x for _, x in compared]
    start = next((x for x in found if x.name == "counted_from"), None)
    for place, each in enumerate(found):  # "the closest block to the bowl"
        if start and each.name in _ANCHORED and not each.view:
            found[place] = each._replace(name=_ANCHORED[each.name], anchor=start.anchor)
            del places[found.index(start)], found[found.index(start)]
            break
    for place, each in enumerate(found[:-1]):  # "the closest block to you"
        if each.name in _ANCHORED and not each.view and found[place + 1].name == "nearest":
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
    return tuple(
        x._replace(count=many) if many and not x.rank and x.name != "together" else x for x in found
    )


_UNCOUNTED = ("large", "small", "tall", "short", "middle", "alone", "together", "edge", "corner")


def _place(node: Node) -> int:
    return node.place


def _has(parts: Sequence[Node], word: str) -> bool:
    return any(part.text == word for part in parts)
