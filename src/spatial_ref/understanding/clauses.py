"""From the trees of a sentence to its clauses, each with its act and its roles."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from spatial_ref.lexicon.nouns import is_room
from spatial_ref.meaning.form import (
    IT,
    ONE,
    PERSON,
    ROBOT,
    SOMEONE,
    Clause,
    Entity,
    Relation,
    Utterance,
)
from spatial_ref.relations.kinds import kind
from spatial_ref.understanding import tags
from spatial_ref.understanding.entities import PARTS, EntityReader, is_entity
from spatial_ref.understanding.model import ListenerModel
from spatial_ref.understanding.network import PLAIN
from spatial_ref.understanding.parsing import Node
from spatial_ref.understanding.words import PUNCTUATION

MOVING = ("put", "bring", "go")  # their relations say where to, not which

_JOINING = ("and", "or", "plus", "also", "nor", ",")
_PARTICLES = ("up", "down", "away", "out", "off", "on", "back")
_OWN_SUBJECT = ("its", "thats", "theyre")  # "it's the red one"
_VIEWED = frozenset((*tags.ACTS, *tags.NOUNS))  # a view that is said of these holds throughout
_PART_OF = {side: part for part, side in PARTS.items()}
# The least probabilities with which a verb is acted on unasked: of any order, and of its own act.
_SURE_ORDER, _SURE_ACT = 0.8, 0.5


class ClauseReader:
    """Reads one sentence. `words` are those that were said, in the person's own spelling."""

    def __init__(self, words: Sequence[str], model: ListenerModel) -> None:
        self._words, self._model = words, model
        self._entities = EntityReader(self._said, self._is_strange, self._is_telling)
        self._is_strict = False

    def utterance(self, roots: list[Node], log_probability: float) -> Utterance:
        """Return a tree's clauses as they stand, before pronouns are traced."""
        self._texts = {x.place: x.text for root in roots for x in root.descendants()}
        clauses = list(self._clauses(roots))
        wholes = [x for root in roots for x in root.descendants() if x.tag in _VIEWED]
        marks = [x.tag for each in wholes for x in each.tagged("my", "your")]
        marks += [x.tag for x in roots if x.tag in ("my", "your")]
        view = {"my": PERSON, "your": ROBOT}[marks[0]] if marks else ""
        facing = next((x.objects[0] for x in clauses if x.act == "facing" and x.objects), None)
        kept = tuple(each for each in clauses if each.act != "facing")
        opening = (self._texts[0], self._texts.get(1))
        follows = opening[0] == "and" or opening[1] == "about"
        return Utterance(kept, view, facing, follows, log_probability)

    def _clauses(self, roots: list[Node]) -> Iterator[Clause]:
        loose: list[Node] = []
        for root in (*roots, None):
            if root and root.tag not in tags.ACTS:
                loose.append(root)
                continue
            if any(x.tag or self._is_strange(x) for x in loose):
                yield self._clause(Node(-1, loose[0].unit._replace(text=""), "", 1.0, loose))
            loose = []
            if root:
                yield from map(self._clause, _with_verb_repeated(root))

    def _clause(self, verb: Node) -> Clause:
        act, read = verb.tag, self._entities
        self._is_strict = act in ("whether", "exists", "count", "more", "fewer")
        heads = [x for x in verb.children if is_entity(x)]
        rest = [x for x in verb.children if x not in heads and x.tag not in ("my", "your")]
        excluded = [read.entity(x) for x in heads if _is_denied(x) and act != "whether"]
        heads = [x for x in heads if not _is_denied(x) or act == "whether"]
        particles = [
            x.text for x in rest if x.text in _PARTICLES and x.place > verb.place and not x.tag
        ]
        unknown = tuple(x.text for x in rest if self._is_strange(x))
        rest = [x for x in rest if x.tag]
        clause = Clause(
            act,
            " ".join([verb.text, *particles[: act in tags.ORDERS]]),
            excluded=tuple(excluded),
            either=any(x.tagged("or") for x in heads) or bool(verb.tagged("or")),
            unknown=(*(unknown if self._is_strict or not act else ()), *self._made_up(verb)),
            is_unsure=act in tags.ORDERS
            and (verb.as_order < _SURE_ORDER or verb.sureness < _SURE_ACT),
        )
        if act in tags.ORDERS:
            return self._order(clause, heads, rest)
        objects = [x for x in map(read.entity, heads) if x.pronoun not in (PERSON, ROBOT)]
        if act == "whether" or (act == "is" and (objects[1:] or verb.text in _OWN_SUBJECT)):
            return self._statement(clause, objects, heads, rest)
        if act == "what" and objects[1:] and rest:  # "which is bigger, the book or the laptop?"
            return clause._replace(objects=tuple(objects), claim=read.described(Entity(), rest))
        if not act and objects[1:] and not self._are_joined(heads):  # "the mug, the red one"
            is_again = objects[1].name in ("", objects[0].name)
            objects = (
                [objects[0].joined(objects[1])] if not objects[1].name else [objects[is_again]]
            )
        if rest and not objects and act not in (*tags.RESPONSES, "remark"):
            objects = [
                Entity(pronoun=IT) if act in ("is", "forbid") else Entity("" if act else ONE)
            ]
        described = (read.described(each, rest) if rest else each for each in objects)
        return clause._replace(objects=tuple(each for each in described if rest or heads))

    def _statement(
        self, clause: Clause, objects: list[Entity], heads: list[Node], rest: list[Node]
    ) -> Clause:
        """Split "is the mug the red one on the table" into a subject and what is said of it."""
        if not objects or (clause.act == "is" and clause.verb in _OWN_SUBJECT):
            objects = [Entity(pronoun=IT), *objects]
        several = 2 if len(heads) > 1 and rest and self._are_joined(heads[:2]) else 1
        subjects, named = objects[:several], objects[several:]
        claim = self._entities.described(named[0] if named else Entity(), rest)
        if clause.act == "is" and not (named and self._are_joined(heads)):
            return clause._replace(objects=tuple(each.joined(claim) for each in subjects))
        if clause.act == "is":
            return clause._replace(objects=tuple(objects))
        if any(x.tag == "not" for x in rest) or (named and _is_denied(heads[-1])):
            claim = Entity(excluded=(claim,))
        return clause._replace(objects=tuple(subjects), claim=claim, either=bool(named[1:]))

    def _order(self, clause: Clause, heads: list[Node], rest: list[Node]) -> Clause:
        read, act = self._entities, clause.act
        entities = [x for x in map(read.entity, heads) if x.pronoun != ROBOT]
        people = [x for x in entities if x.pronoun in (PERSON, SOMEONE)]
        objects = [x for x in entities if x not in people]
        if not objects and act not in MOVING and people and people[0].pronoun == SOMEONE:
            objects, people = people, []  # "find Alex"
        relations = read.relations(rest)
        using = [x for each in (*heads, *rest) for x in each.descendants() if x.tag == "using"]
        tool = next(
            (x.landmarks[0] for _, x in read.relations(using[:1]) if x.landmarks[0].name), None
        )
        is_two_roles = len(objects) == len(heads) == 2 and not self._are_joined(heads)
        if act == "go":
            people, objects = people or objects[:1], []
        elif is_two_roles and not objects[1].name:
            objects = [objects[0].joined(objects[1])]
        elif is_two_roles and act == "bring":  # "give the dog the ball"
            people, objects = objects[:1], objects[1:]
        elif is_two_roles and act == "find":  # "search the bedroom for the keys"
            objects = [objects[1].joined(Entity(relations=(Relation(("from",), (objects[0],)),)))]
        goals = [(node, x) for node, x in relations if _is_goal(x, act)]
        destination = [x for _, x in goals]
        if people and act in ("pick", *MOVING) and not destination:
            destination = [Relation(("to",), (people[0],))]
        used = {id(node) for node, _ in goals}
        describing = [x for x in rest if id(x) not in used and not (destination and _is_shared(x))]
        if destination and act in MOVING:
            compared = [x for x in describing if x.tag in tags.COMPARISONS]
            describing = [x for x in describing if x not in compared]
            destination = self._narrowed(destination, compared, act)
        if not (objects or destination or act in MOVING):  # "look in the drawer"
            objects = [x.landmarks[0] for _, x in relations[:1] if x.landmarks[0].name and not tool]
        else:
            objects = [read.described(each, describing) for each in objects]
        if act == "put" and not destination and clause.verb.endswith((" away", " out", " back")):
            act = "do"
        elif destination and destination[0].link == ("to",):
            goal = destination[0].landmarks[0]
            act = (
                "bring"
                if act == "pick"
                or (act == "put" and (goal.pronoun not in ("", IT) or is_room(goal.name)))
                else act
            )
        return clause._replace(
            act=act, objects=tuple(objects), destination=tuple(destination), tool=tool
        )

    def _narrowed(
        self, destination: list[Relation], compared: list[Node], act: str
    ) -> list[Relation]:
        """ "On the left" after a destination is a part of it to put on, or else tells which."""
        destination.sort(key=lambda each: each.link != ("to",))
        first, *more = destination
        if act == "put":
            parts = (
                Relation((_PART_OF[x.tag],), first.landmarks) for x in compared if x.tag in _PART_OF
            )
            return [*destination, *parts]
        if first.link == ("to",):
            more = [each for each in more if each.link != ("to",)]
            first = [each for each in destination if each.link == ("to",)][-1]
        ground = self._entities.described(first.landmarks[0], compared)
        ground = ground.joined(
            Entity(relations=tuple(x for x in more if not x.landmarks[0].pronoun))
        )
        return [first._replace(landmarks=(ground, *first.landmarks[1:]))]

    def _are_joined(self, heads: Sequence[Node]) -> bool:
        """Tell whether "and" or "or" stands before the last of several noun phrases."""
        start = min(x.place for x in heads[-1].descendants())
        around = (self._texts.get(start - 1), self._texts[start])
        return any(word in _JOINING[:-1] for word in around) or len(heads) > 2

    def _said(self, head: Node) -> str:
        spans = [x.unit.span for x in head.descendants() if x.text not in _JOINING or x is head]
        words = self._words[min(spans)[0] : max(spans)[1]]
        return " ".join(word for word in words if word not in PUNCTUATION)

    def _made_up(self, verb: Node) -> list[str]:
        """Return the words that nobody has heard of, whatever part the network has given them."""
        model = self._model
        names = (
            ("who", "n", "mod", "adj") if verb.tag in tags.QUESTIONS else ("who",) * bool(verb.tag)
        )
        return [
            x.text
            for x in verb.descendants()
            if x.tag not in (tags.IDLE, *names) and x.unit.token.mark == PLAIN
            if x.text.isalpha() and not (x.text in model.talk_words or x.text in model.called)
            if not (model.is_english(x.text) or kind(x.text).known)
        ]

    def _is_telling(self, node: Node) -> bool:
        """An untagged word may have meant something, unless it is known to mean nothing."""
        return not (node.tag or node.text in PUNCTUATION or node.text in self._model.idle_words)

    def _is_strange(self, node: Node) -> bool:
        """Outside questions, people's talk is full of English words that can be passed over."""
        return self._is_telling(node) and (self._is_strict or not self._model.is_english(node.text))


def _with_verb_repeated(verb: Node) -> list[Node]:
    """ "Put the mug on the desk and the book on the bed" is two clauses."""
    things = [x.place for x in verb.children if x.tag in ("n", "one", "it")]
    goals = [x.place for x in verb.children if x.tag in tags.RELATIONS and x.tag != "from"]
    cuts = [b for a, b in pairwise(things) if any(a < x < b for x in goals) and max(goals) > b]
    if verb.tag not in ("put", "bring") or not cuts:
        return [verb]
    spans = pairwise([-1, *cuts, math.inf])
    return [
        replace(verb, children=[x for x in verb.children if a <= x.place < b]) for a, b in spans
    ]


def _is_denied(head: Node) -> bool:
    return any(x.place < head.place for x in head.tagged("not")) and head.tag in (
        *tags.NOUNS,
        "nth",
        "other",
        *tags.COMPARISONS,
    )


def _is_goal(relation: Relation, act: str) -> bool:
    name = relation.link[0]
    if any(x.startswith(("has_", "not_")) for x in relation.link) or name in (
        "from",
        "of",
        "with",
        "but",
        "via",
        "using",
        "unk",
    ):
        return False
    return act in MOVING or name == "to" or (act == "do" and name in ("in", "on"))


def _is_shared(node: Node) -> bool:
    """Tell whether a word is a relation that has lent itself to its neighbour's landmark."""
    return node.tag in tags.RELATIONS and not any(map(is_entity, node.children))
