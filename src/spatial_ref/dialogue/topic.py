"""What was just talked about, and how it fills in what a person leaves unsaid."""

from dataclasses import dataclass, replace

from spatial_ref.understanding.parser.tree import (
    IT,
    PART_OF_SCALE,
    PRONOUN,
    THING,
    Not,
    Phrase,
    Position,
    Relation,
    Utterance,
)

LISTINGS = ("what", "count", "exists")  # questions about all that fits
ABOUT_ONE = ("where", "which", "identify", "color", "size", "whether")
_NOTHING = Phrase()


@dataclass
class Topic:
    """The request in hand, and the objects that pronouns stand for."""

    act: str | None = None
    wanted: Phrase = _NOTHING
    noun: str | None = None  # that "one" stands for
    claim: Phrase = _NOTHING  # what "is the mug ...?" asks about
    landmark: Phrase = _NOTHING  # of "what is on the table?", while the robot asks which table
    chosen_landmark: str | None = None  # the table that it turned out to be
    focus: tuple[str, ...] = ()  # what "it" or "them" stands for
    rivals: tuple[str, ...] = ()  # what the focus was chosen from
    shunned: bool = False  # the focus was spoken of only to rule it out

    def turn_to(self, ids: tuple[str, ...]) -> None:
        """Make some objects the focus."""
        self.focus, self.shunned = ids, False
        if not (len(ids) == 1 and ids[0] in self.rivals):
            self.rivals = ()

    def take_up(self, utterance: Utterance) -> None:
        """Make an utterance the request in hand."""
        self.act, self.wanted = utterance.act, utterance.targets[0]
        self.claim = utterance.claim or self.claim
        if not self.wanted.refers_back or self.wanted.named:
            self.noun = self.wanted.noun if self.wanted.named else None

    def completed(self, utterance: Utterance, was_asking: bool) -> Utterance:
        """Return an utterance with the object and the question that it takes for granted."""
        if not utterance.targets:
            return self._without_target(utterance)
        act, wanted = utterance.act, utterance.targets[0]
        if act in ABOUT_ONE and wanted.empty and not wanted.other:  # "which ones?"
            wanted = replace(PRONOUN, plural=wanted.plural or len(self.focus) > 1)
        elif (
            act == "what"
            and wanted.noun
            and not (wanted.plural or wanted.indefinite or wanted.other)
        ):
            act, wanted = _about_one_thing(utterance, wanted)
        elif act == "which":
            act = "identify"
        elif act is None and not utterance.commanded and (utterance.denies or was_asking):
            act = self.act if self.act not in LISTINGS else None
        if utterance.act is None and utterance.follows:
            act = self.act
            if act in LISTINGS and not self.wanted.named and self.wanted.landmarks:
                wanted = _varied(self.wanted, wanted)
        return replace(utterance, act=act, targets=(wanted, *utterance.targets[1:]))

    def preferred(self, candidates: tuple[str, ...], denies: bool) -> tuple[str, ...]:
        """Return the candidates that were just talked about, or all but those turned down."""
        wanted, focus = self.wanted, self.focus
        if wanted.indefinite:
            return candidates
        if self.shunned or (denies and len(focus) == 1):
            return tuple(name for name in candidates if name not in focus) or candidates
        if wanted.constraints != wanted.qualities:
            return candidates
        return tuple(name for name in candidates if name in focus) or candidates

    def _without_target(self, utterance: Utterance) -> Utterance:
        act = utterance.act
        if utterance.unknown or utterance.passed:
            return utterance
        if act in ABOUT_ONE or act == "count":
            return replace(utterance, targets=(replace(PRONOUN, plural=len(self.focus) > 1),))
        if act == "what":
            return replace(utterance, targets=(Phrase(THING, tuple(map(Not, utterance.excluded))),))
        is_correction = act != "forbid" and (utterance.denies or utterance.excluded)
        denied = tuple(Not(each) for each in utterance.excluded if not each.empty)
        if is_correction and denied and len(self.focus) > 1 and not self.shunned:  # of those listed
            return replace(utterance, targets=(Phrase(THING, denied),), elliptic=True)
        if is_correction and len(self.focus) == 1 and not self.shunned and self.act not in LISTINGS:
            wanted = Phrase(THING, denied, other=True)
            return replace(utterance, act=self.act, targets=(wanted,), denies=True)
        return utterance


def with_landmark(phrase: Phrase, old: Phrase | None, new: Phrase) -> Phrase:
    """Return a phrase with one landmark replaced, or with every one if `old` is None."""
    constraints = (
        replace(each, landmarks=tuple(new if old in (x, None) else x for x in each.landmarks))
        if isinstance(each, Relation)
        else each
        for each in phrase.constraints
    )
    return replace(phrase, constraints=tuple(constraints))


def _varied(asked: Phrase, variation: Phrase) -> Phrase:
    """After "what is on the table?": "and the shelf?", "and under it?", "and to the left?"."""
    landmark = asked.landmarks[0]
    if variation.named:
        return with_landmark(asked, None, variation)
    match variation.constraints:
        case (Position(scale, 0, None, None),) if scale in PART_OF_SCALE:
            return Phrase(None, (Relation((PART_OF_SCALE[scale],), (landmark,)),))
    return with_landmark(variation, PRONOUN, landmark)


def _about_one_thing(utterance: Utterance, wanted: Phrase) -> tuple[str, Phrase]:
    """ "What is the red thing?" asks for a name, and "what is the mug on?" for a place."""
    match wanted.constraints:
        case (*kept, Relation(_, (landmark,))) if landmark == PRONOUN:
            if IT not in utterance.meanings or wanted.refers_back:
                return "where", replace(wanted, constraints=tuple(kept), trailing=0)
    return "identify" if wanted.refers_back or "the" in utterance.meanings else "what", wanted
