"""Collecting the objects that an utterance mentions, each with all that is said of it."""

from dataclasses import dataclass, field, replace

from spatial_ref.lexicon.colors import color_fit
from spatial_ref.lexicon.nouns import noun_fit
from spatial_ref.relations.kinds import kind
from spatial_ref.understanding.parser.nodes import is_place, last_links, scales_within
from spatial_ref.understanding.parser.phrases import SILENT, meaning
from spatial_ref.understanding.parser.syntax import Link, Negation, Node, Piece
from spatial_ref.understanding.parser.tree import (
    PERSON,
    ROBOT,
    Among,
    Constraint,
    Not,
    Phrase,
    Position,
    Relation,
)
from spatial_ref.understanding.parser.word import Word

COURTESIES = ("thanks", "greeting", "yes", "bye")

_VIEWS = {"person_view": PERSON, "robot_view": ROBOT}
_ROLES = ("take", "move", "go", "look", "forbid", "absent")
_DESTINATIONS = ("on", "in", "to", "over", "under", "next_to", "near", "at", "behind")
_EXCLUSIVE = ("on", "in", "at", "to", "from")


@dataclass
class Mention:
    """One object that is spoken of."""

    phrase: Phrase
    role: str | None  # the mark before it, or "not"
    coordinated: bool = False  # joined to the one before by "and" or "or"
    is_landmark: bool = False  # a later phrase was placed by it: "the one behind them"


@dataclass
class Reader:
    """Takes the pieces of an utterance in turn."""

    mentions: list[Mention] = field(default_factory=list)
    act: str | None = None
    view: str | None = None
    denies: bool = False
    unclear: int = 0
    _begun: bool = False  # some phrase has been read
    _role: str | None = None  # of the phrase to come
    _works: bool = False  # its verb may take a tool
    _joint: str | None = None  # what stands between the last phrase and the next
    _open: Mention | None = None  # what a predicate would be about
    _waiting: Phrase = field(default_factory=Phrase)  # "On your left, there is ..."

    def read(self, piece: Piece) -> None:
        """Take the next piece."""
        if isinstance(piece, Word):
            self._mark(piece)
            return
        self._begun = True
        if isinstance(piece, Negation) and piece.negated is None:
            self.unclear += 1
            self._role, self.denies = "forbid", True
            return
        if self._role == "go" and isinstance(piece, Link) and piece.objects:
            piece = piece if is_place(piece.objects[0]) else piece.objects[0]  # "sit on the chair"
        if self._role in ("move", "take") and isinstance(piece, Node):
            _drop_destination(piece, self._role)
        if self._works and isinstance(piece, Node):
            _drop_tool(piece)
        self._works = False
        second = _take_second_object(piece) if isinstance(piece, Node) else None
        phrase = self._bound(meaning(piece))
        if self._open and _denies_the_open(phrase):
            self._open.role = "forbid"
        elif self._joint in ("repair", "no") and self.mentions and self._role != "forbid":
            self._repair(phrase)
        elif isinstance(piece, Link | Negation) or (phrase.noun is None and not phrase.qualities):
            self._predicate(phrase)
        elif self._joint == "be" and self._open and not self._open.phrase.plural:
            self._open.phrase = self._open.phrase.merged(phrase)
        else:
            self._mention(phrase)
        self._joint = None
        if second:
            self._joint = "plus"
            self.read(second)

    def finish(self) -> None:
        """Take the end of the utterance."""
        self._end_sentence()
        if self._joint == "no" and self.mentions:  # "the knife? no thanks"
            self.mentions[-1].role = "forbid"

    def _end_sentence(self) -> None:
        if self._waiting.constraints and self._role not in ("look", "go"):
            if self.mentions and self._role != "forbid":
                self.mentions[-1].phrase = self.mentions[-1].phrase.merged(self._waiting)
            else:
                self._mention(Phrase())
        elif self._role == "forbid":  # "the knife? don't"
            self._mention(Phrase(refers_back=True))
        self._open, self._role, self._waiting = None, None, Phrase()

    def _mark(self, word: Word) -> None:
        if word.kind == "act":
            # "The mug is what I want" and "take what is on the table" ask no question.
            in_passing = word.value in ("what", "beyond") and (
                self.mentions or self._role == "take"
            )
            if self.act in (None, *COURTESIES) and not in_passing:
                self.act = word.value
            if word.value == "cancel":  # "get the book, actually never mind"
                self._joint = None
                for mention in self.mentions:
                    mention.role = "forbid"
        elif word.value == "work":
            self._works = True
        elif word.value == "stop":
            self._end_sentence()
        elif word.value in _VIEWS:
            self.view = _VIEWS[word.value]
        elif word.value in _ROLES:
            if self._role:  # "raise your left hand and take ..."
                self._waiting = Phrase()
            if self._role != "forbid":
                self._role = word.value
            self._open = None
        elif word.value in ("no", "repair"):
            self.denies |= not self.mentions and word.value == "no"
            self._joint, self._role = word.value, None
        elif word.value == "be" and not (self._begun or self._role):
            self.act = "whether" if self.act in (None, *COURTESIES) else self.act
        elif word.value in ("be", "plus") and self._joint not in ("repair", "no"):
            self._joint = word.value

    def _predicate(self, phrase: Phrase) -> None:
        if self._open:
            self._open.phrase = self._open.phrase.merged(phrase)
        else:
            self._waiting = self._waiting.merged(phrase)

    def _mention(self, phrase: Phrase) -> None:
        role, before = self._role, self._open
        coordinated = self._joint == "plus" and before is not None
        if coordinated and before:
            role = before.role
            if before.phrase.noun is None:  # "the red or the blue mug"
                before.phrase = replace(before.phrase, noun=phrase.noun)
        phrase = phrase.with_constraints(*self._waiting.constraints)
        earlier = self._antecedent(phrase) if phrase.refers_back else None
        if earlier and (role == "forbid" or earlier.role != "forbid"):
            if role != "move":
                earlier.phrase = earlier.phrase.merged(phrase)
            earlier.role = role if role in ("take", "forbid") else earlier.role
            self._open = earlier
        else:
            self._open = Mention(phrase, role, coordinated)
            self.mentions.append(self._open)
        self._role, self._waiting = None, Phrase()

    def _repair(self, phrase: Phrase) -> None:
        """ "The red mug, no, the blue one"; "the mug on the left, I mean on the right"."""
        self._open = last = self.mentions[-1]
        old = last.phrase
        if phrase.noun is None and not phrase.qualities:
            denial = all(isinstance(each, Not) for each in phrase.constraints)
            kept = old.constraints if denial else old.qualities
            last.phrase = replace(old, constraints=kept).merged(phrase)
            return
        has_landmark = any(isinstance(each, Relation) for each in old.constraints)
        self.unclear += has_landmark and not alike(old, phrase, by_color=False)
        last.phrase = phrase if phrase.named else replace(phrase, noun=old.noun or phrase.noun)
        last.role = self._role or (None if last.role == "forbid" else last.role)
        self._role = None

    def _antecedent(self, phrase: Phrase) -> Mention | None:
        """Return the latest mention that "it", "them" or "those orange blocks" can stand for."""
        for mention in reversed(self.mentions):
            same_number = mention.phrase.plural == phrase.plural
            if same_number and mention.role != "absent" and alike(mention.phrase, phrase):
                return mention
        return None

    def _bound(self, phrase: Phrase) -> Phrase:
        """Put earlier mentions in the place of landmarks that refer back to them."""
        if not self.mentions:
            return phrase
        return replace(phrase, constraints=tuple(map(self._bound_constraint, phrase.constraints)))

    def _bound_constraint(self, constraint: Constraint) -> Constraint:
        match constraint:
            case Relation(_, landmarks):
                return replace(constraint, landmarks=tuple(map(self._landmark, landmarks)))
            case Position(anchor=Phrase() as anchor):
                return replace(constraint, anchor=self._landmark(anchor))
            case Among(members):
                return Among(self._landmark(members))
        return constraint

    def _landmark(self, phrase: Phrase) -> Phrase:
        the_group = not phrase.named and phrase.is_bare_group
        earlier = self._antecedent(phrase) if phrase.refers_back or the_group else None
        # Only one step back is followed, or a few sentences could nest without end.
        if earlier is None or earlier.is_landmark or sum(x.is_landmark for x in self.mentions) > 1:
            return phrase
        earlier.is_landmark = True
        return earlier.phrase


def _denies_the_open(phrase: Phrase) -> bool:
    """Whether it is like the end of "the mug is not the one"."""
    match phrase:
        case Phrase(None, (Not(denied),)):
            return denied.empty and not denied.other
    return False


def _drop_destination(node: Node, role: str) -> None:
    """In "put the mug on the table" or "bring it to me", the end says nothing of which mug."""
    links = [x for x in last_links(node, denied=False) if x.name in _DESTINATIONS and x.objects]
    if role == "take":
        measures = any(scale in ("near", "far") for scale in scales_within(node))
        links = [x for x in links if x.name == "to" and not (measures or is_place(x.objects[0]))]
    if links:
        links[-1].name = SILENT


def _drop_tool(node: Node) -> None:
    """In "cut the apple with the knife", the knife need not be near. "With a leaf on it" stays."""
    links = list(last_links(node, denied=False))
    if links and links[-1].name == "with":
        links[-1].name = SILENT


def _take_second_object(node: Node) -> Node | None:
    """In "the mug on the table and the plate", the plate is wanted too: no mug is on both."""
    is_plural = any(word.plural for word in node.words)
    for link in last_links(node):
        if link.name in ("between", "surrounded"):
            break
        if is_plural and len(link.objects) > 1 and all(map(_is_a_holder, link.objects)):
            break  # "the mugs on the table and the counter"
        if len(link.objects) > 1 and (link.name in _EXCLUSIVE or is_place(link.objects[0])):
            return link.objects.pop()
    return None


def _is_a_holder(node: Node) -> bool:
    return any(kind(name).surface or kind(name).closed for name in node.values("noun"))


def alike(first: Phrase, second: Phrase, by_color: bool = True) -> bool:
    """Tell whether two phrases can be about the same things."""
    a, b = first.noun or "", second.noun or ""
    if first.named and second.named and not (noun_fit(a, b) or noun_fit(b, a)):
        return False
    colors = first.colors, second.colors
    return not (by_color and all(colors)) or color_fit(colors[0][-1], colors[1][-1]) == 1
