"""From several phrases and sentences to the one object that the speaker is after."""

from dataclasses import dataclass, field, replace

from spatial_ref.english.parser.nodes import is_place, last_links
from spatial_ref.english.parser.phrases import SILENT, meaning
from spatial_ref.english.parser.syntax import Link, Negation, Node, Piece, pieces
from spatial_ref.english.parser.tagging import tag
from spatial_ref.english.parser.tree import (
    PERSON,
    ROBOT,
    TOGETHER,
    Among,
    Constraint,
    Not,
    Phrase,
    Position,
    Relation,
    Utterance,
)
from spatial_ref.english.parser.vocabulary import Vocabulary, Word, in_own_words
from spatial_ref.lexicon.colors import color_fit
from spatial_ref.lexicon.nouns import noun_fit

# The longest instruction in the corpora has 330 characters and 12 prepositions.
MAX_CHARACTERS = 1000
MAX_JOINTS = 40  # prepositions and clauses, which bound how deeply phrases nest

_VIEWS = {"person_view": PERSON, "robot_view": ROBOT}
_ROLES = ("take", "move", "look", "forbid", "absent")
_DESTINATIONS = ("on", "in", "to", "over", "under", "next_to", "near", "at", "behind")
_EXCLUSIVE = ("on", "in", "at", "to", "from")
_COURTESIES = ("thanks", "greeting", "yes")


def parse(text: str, vocabulary: Vocabulary) -> Utterance:
    """Return what a text means. Any text at all has a result."""
    if len(text) > MAX_CHARACTERS:
        return Utterance("too_long")
    spans = vocabulary.spans(text)
    tagged = tag(spans)
    if sum(word.kind in ("link", "joint", "noun") for word in tagged.words) > 2 * MAX_JOINTS:
        return Utterance("too_long")
    reader = _Reader()
    for piece in pieces(tagged.words):
        reader.read(piece)
    reader.end_sentence()
    targets, excluded = _targets(reader)
    act = reader.act if not (targets and reader.act in _COURTESIES) else None
    if not targets and any(mention.role == "forbid" for mention in reader.mentions):
        act = "forbid"
    owners = {word.value for word in tagged.words if word.kind == "owner"} & {PERSON, ROBOT}
    has_sides = any(word.value in ("left", "right") for word in tagged.words)
    view = reader.view or (owners.pop() if len(owners) == 1 and has_sides else None)
    return Utterance(
        act=act,
        targets=targets,
        excluded=excluded,
        denies=reader.denies,
        view=view,
        unknown=tuple(tagged.unknown),
        unclear=reader.unclear,
        slips=tagged.slips,
        in_own_words=in_own_words(spans),
    )


@dataclass
class _Mention:
    phrase: Phrase
    role: str | None  # the mark before it, or "not"
    coordinated: bool = False  # joined to the one before by "and" or "or"
    is_landmark: bool = False  # a later phrase was placed by it: "the one behind them"


@dataclass
class _Reader:
    """Collects the objects that are mentioned, each with all that is said of it."""

    mentions: list[_Mention] = field(default_factory=list)
    act: str | None = None
    view: str | None = None
    denies: bool = False
    unclear: int = 0
    _role: str | None = None  # of the phrase to come
    _joint: str | None = None  # what stands between the last phrase and the next
    _open: _Mention | None = None  # what a predicate would be about
    _waiting: Phrase = field(default_factory=Phrase)  # "On your left, there is ..."

    def read(self, piece: Piece) -> None:
        if isinstance(piece, Word):
            self._mark(piece)
            return
        if isinstance(piece, Negation) and piece.negated is None:
            self.unclear += 1
            self._role, self.denies = "forbid", True
            return
        if self._role == "move" and isinstance(piece, Node):
            _drop_destination(piece)
        second = _take_second_object(piece) if isinstance(piece, Node) else None
        phrase = self._bound(meaning(piece))
        if self._joint == "repair" and self.mentions and self._role != "forbid":
            self._repair(phrase)
        elif isinstance(piece, Link | Negation) or phrase.noun is None and not phrase.qualities:
            self._predicate(phrase)
        elif self._joint == "be" and self._open and not self._open.phrase.plural:
            self._open.phrase = self._open.phrase.merged(phrase)
        else:
            self._mention(phrase)
        self._joint = None
        if second:
            self._joint = "plus"
            self.read(second)

    def end_sentence(self) -> None:
        if self._waiting.constraints and self._role != "look":
            if self.mentions and self._role != "forbid":
                self.mentions[-1].phrase = self.mentions[-1].phrase.merged(self._waiting)
            else:
                self._mention(Phrase())
        elif self._role == "forbid":  # "the knife? don't"
            self._mention(Phrase(refers_back=True))
        self._open, self._role, self._waiting = None, None, Phrase()

    def _mark(self, word: Word) -> None:
        if word.kind == "act":
            in_passing = word.value == "what" and self.mentions  # "the mug is what I want"
            if self.act in (None, *_COURTESIES) and not in_passing:
                self.act = word.value
        elif word.value == "stop":
            self.end_sentence()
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
            self._joint, self._role = "repair", None
        elif word.value in ("be", "plus") and self._joint != "repair":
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
            self._open = _Mention(phrase, role, coordinated)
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
        self.unclear += has_landmark and not _alike(old, phrase, by_color=False)
        last.phrase = phrase if phrase.named else replace(phrase, noun=old.noun or phrase.noun)
        last.role = self._role or (None if last.role == "forbid" else last.role)
        self._role = None

    def _antecedent(self, phrase: Phrase) -> _Mention | None:
        """Return the latest mention that "it", "them" or "those orange blocks" can stand for."""
        for mention in reversed(self.mentions):
            same_number = mention.phrase.plural == phrase.plural
            if same_number and mention.role != "absent" and _alike(mention.phrase, phrase):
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
        the_group = not phrase.named and phrase.constraints == (TOGETHER,)
        earlier = self._antecedent(phrase) if phrase.refers_back or the_group else None
        # Only one step back is followed, or a few sentences could nest without end.
        if earlier is None or earlier.is_landmark or sum(x.is_landmark for x in self.mentions) > 1:
            return phrase
        earlier.is_landmark = True
        return earlier.phrase


def _drop_destination(node: Node) -> None:
    """In "put the mug on the table", the table says nothing of which mug."""
    links = [link for link in last_links(node) if link.name in _DESTINATIONS]
    if links:
        links[-1].name = SILENT


def _take_second_object(node: Node) -> Node | None:
    """In "the mug on the table and the plate", the plate is wanted too: no mug is on both."""
    for link in last_links(node):
        if link.name in ("between", "surrounded"):
            break
        if len(link.objects) > 1 and (link.name in _EXCLUSIVE or is_place(link.objects[0])):
            return link.objects.pop()
    return None


def _alike(first: Phrase, second: Phrase, by_color: bool = True) -> bool:
    """Whether two phrases can be about the same things."""
    a, b = first.noun or "", second.noun or ""
    if first.named and second.named and not (noun_fit(a, b) or noun_fit(b, a)):
        return False
    colors = first.colors, second.colors
    return not (by_color and all(colors)) or color_fit(colors[0][-1], colors[1][-1]) == 1


def _targets(reader: _Reader) -> tuple[tuple[Phrase, ...], tuple[Phrase, ...]]:
    """Return what is asked for, with all that is said of it elsewhere, and what is ruled out."""
    excluded = tuple(each.phrase for each in reader.mentions if each.role == "forbid")
    wanted = [each for each in reader.mentions if each.role not in ("forbid", "absent")]
    if not wanted:
        return (), excluded

    def prominence(mention: _Mention) -> tuple[bool, ...]:
        phrase = mention.phrase
        asked = mention.role in ("take", "move")
        return not phrase.empty, not mention.is_landmark, asked, not phrase.plural

    chosen = max(reversed(wanted) if any(x.role for x in wanted) else wanted, key=prominence)
    place = wanted.index(chosen)
    while place and wanted[place].coordinated:
        place -= 1
    group = [wanted[place]]
    while place + len(group) < len(wanted) and wanted[place + len(group)].coordinated:
        group.append(wanted[place + len(group)])
    if len(group) > 1 and not (group[1].phrase.noun is None or group[0].phrase.empty):
        return tuple(each.phrase for each in group), ()

    target = chosen.phrase
    for mention in wanted:
        phrase = mention.phrase
        if mention is chosen or phrase.empty:
            continue
        if not _alike(target, phrase) or mention.is_landmark:
            reader.unclear += mention.role == chosen.role and not mention.is_landmark
            if mention.is_landmark and _alike(target, phrase) and not target.named:
                target = replace(target, noun=phrase.noun)
        elif phrase.plural and not target.plural:
            if phrase.named or phrase.qualities or not target.named:
                target = target.merged(Phrase(phrase.noun, (*phrase.qualities, Among(phrase))))
        elif target.other:
            target = target.merged(Phrase(phrase.noun, (Not(phrase),)))
        else:
            target = target.merged(phrase)
    denials = (Not(each) for each in excluded if each.constraints and _alike(target, each))
    return (target.with_constraints(*denials),), ()
