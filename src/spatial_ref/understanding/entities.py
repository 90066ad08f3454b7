"""From the tree of a noun phrase to its logical form."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from spatial_ref.lexicon.nouns import noun, noun_fit
from spatial_ref.lexicon.prepositions import VIEW_DEPENDENT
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
    Relation,
)
from spatial_ref.understanding import tags
from spatial_ref.understanding.adjectives import read_properties
from spatial_ref.understanding.ordinals import ANCHORED_AS, number, with_ordinals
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
_UNSHARED = ("between", "but", "to", "via", "using", "unk")
_WAYS = (*VIEW_DEPENDENT, "above", "below", "over", "under", "next_to")
_DIRECTLY = ("directly", "immediately", "just", "right", "straight")
_BY_PARTY = {
    **{"left_of": "own_left", "right_of": "own_right", "left": "own_left", "right": "own_right"},
    **{"in_front_of": "own_ahead", "behind": "own_behind"},
    **dict.fromkeys(("far_from", "across_from"), "farthest"),
}


def is_entity(node: Node) -> bool:
    """Tell whether a word heads a noun phrase, with a noun or as in "the second"."""
    if node.tag in tags.COMPARISONS or node.tag == "adj":
        first = min(node.children, key=_place, default=node)
        return first.place < node.place and first.text in ("the", "a", "an")
    return node.tag in tags.NOUNS or node.tag in (*tags.QUANTIFIERS, "other", "num", "nth", "mod")


class EntityReader:
    """Reads the noun phrases of one sentence.

    Args:
        said: the person's own words for a word and all below it.
        is_strange: whether an untagged word may have meant something.
        is_telling: the same, where any word might turn the sense: "unlike blue".
    """

    def __init__(
        self,
        said: Callable[[Node], str],
        is_strange: Callable[[Node], bool],
        is_telling: Callable[[Node], bool],
    ) -> None:
        self._said, self._is_strange, self._is_telling = said, is_strange, is_telling

    def entity(self, head: Node) -> Entity:
        """Return the form of a noun phrase."""
        if head.tag == "who" and head.text in ("it", "them"):  # seldom a person, in a room
            head = replace(head, tag="it")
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
                properties=tuple(read_properties(parts, entity.is_several)),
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
                if entity.text and not (entity.is_several or compared):
                    compared += [(node.place, x) for x in _counted_along(node, relation, parts)]
        if comparisons := with_ordinals(compared, parts, entity):
            entity = entity._replace(comparisons=entity.comparisons + comparisons)
        for relation in sets:
            entity = one_of(entity, relation.landmarks[0], relation.link[0].startswith(NEGATION))
        for part in parts:  # a second noun that the network has hung on the first
            if part is not skipped and part.tag in ("n", "one", "who") and part.children:
                second = self.entity(part)
                is_other = entity.name and second.name and not noun_fit(second.name, entity.name)
                entity = entity.joined(Entity(unknown=(second.name,)) if is_other else second)
        return entity

    def relations(self, parts: Sequence[Node]) -> list[tuple[Node, Relation]]:
        """Return the relations among some words. One with no landmark shares its neighbour's."""
        if not (nodes := [x for x in parts if x.tag in tags.RELATIONS]):
            return []
        owned = [[x for x in node.children if is_entity(x)] for node in nodes]
        for node, own in zip(nodes, owned, strict=True):  # "two blocks behind the bowl"
            own[:] = [x for x in own if x.place > node.place or own[-1].place < node.place]
        found: dict[int, tuple[Node, Relation]] = {}
        for place, node in enumerate(nodes):
            order = (*range(place, len(nodes)), *range(place, -1, -1))
            owner = next((x for x in order if owned[x] and abs(x - place) < 4), place)
            if owner < place and owned[owner][0].place > nodes[owner].place:
                owner = place  # only "with the ball on and by it" looks back
            landmarks = tuple(map(self.entity, owned[owner])) or (Entity(pronoun=IT),)
            label = node.unit.relation or _STATES.get(node.tag, node.tag)
            is_turned = bool(owned[owner]) and owned[owner][0].place < node.place
            if is_turned and node.tag not in (*_UNSHARED, *_STATES):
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
            name = ANCHORED_AS.get(name, name)
        if name == "counted_from" and not anchor:
            name = "nearest"
        elif views and node.text in ("left", "right"):
            name = _BY_PARTY.get(name, name)
        anchor = anchor if name in (*ANCHORED_AS.values(), "counted_from") else None
        found = Comparison(name, 0, anchor, [*views, ""][0], bool(node.tagged("not")))
        for word in node.tagged(*tags.STANDARDS):
            standard = next(map(self.entity, filter(is_entity, word.children)), None)
            measured = "than_to" if standard and standard.pronoun in PARTIES else word.tag
            if measured == "than_to" and name in ANCHORED_AS:
                name = ANCHORED_AS[name]
            view = standard.pronoun if standard and standard.pronoun in PARTIES else found.view
            found = found._replace(name=name, standard=standard, measured=measured, view=view)
        return found

    def _unknown(self, parts: Sequence[Node]) -> list[str]:
        conditions = [x for x in parts if x.tag in (*tags.RELATIONS, *tags.COMPARISONS, "adj")]
        words = [*parts, *(child for x in conditions for child in x.children)]
        stray = [x for x in parts if x.tag in tags.STANDARDS]
        stray += [x for x in parts if x.tag == "via"]  # only going has a way
        stray += [y for x in parts if x.tag == "adj" for y in x.children if self._is_telling(y)]
        return [x.text for x in words if x.tag == "unk" or x in stray or self._is_strange(x)]


def one_of(entity: Entity, whole: Entity, denied: bool = False) -> Entity:
    """Return "the middle one" of "the three green blocks", which is all that they are too."""
    if denied:
        return entity._replace(excluded=(*entity.excluded, whole))
    start = next((x for x in whole.comparisons if x.name.startswith("from_")), None)
    if start and (nth := next((x for x in entity.comparisons if x.name == "first"), None)):
        # "The second in the row from the right" counts along the row.
        own_way = (start._replace(rank=nth.rank) if x is nth else x for x in entity.comparisons)
        entity = entity._replace(comparisons=tuple(own_way))
        whole = whole._replace(comparisons=tuple(x for x in whole.comparisons if x is not start))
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


def _counted_along(node: Node, relation: Relation, parts: Sequence[Node]) -> list[Comparison]:
    """ "Directly behind the bowl" is the first thing behind it, and "the second" counts from it."""
    if relation.link[0] not in _WAYS or relation.landmarks[0].pronoun or relation.otherwise:
        return []
    is_first = any(x.text in _DIRECTLY and x.place < node.place for x in node.tagged(tags.IDLE))
    is_counted = is_first or any(part.tag == "nth" for part in parts)
    return [Comparison("closest_to", 0, relation.landmarks[0])] * is_counted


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


def _place(node: Node) -> int:
    return node.place


def _has(parts: Sequence[Node], word: str) -> bool:
    return any(part.text == word for part in parts)
