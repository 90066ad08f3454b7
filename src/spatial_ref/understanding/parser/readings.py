"""The other ways in which a phrase may have been meant to hang together."""

from collections.abc import Iterator
from dataclasses import replace

from spatial_ref.understanding.parser.tree import (
    PRONOUN,
    Among,
    Constraint,
    Phrase,
    Position,
    Quality,
    Relation,
)


def reattached(phrase: Phrase) -> Iterator[Phrase]:
    """Yield the readings in which what follows a landmark is said of the target instead."""
    for place, each in enumerate(phrase.constraints):
        landmark = _last_landmark(each)
        if landmark is None or landmark.trailing <= 0:
            continue
        for count in sorted({1, landmark.trailing}):
            shorter, moved = landmark.split(count)
            constraints = list(phrase.constraints)
            constraints[place : place + 1] = (_with_landmark(each, shorter), *moved)
            yield replace(phrase, constraints=tuple(constraints))


def _last_landmark(constraint: Constraint) -> Phrase | None:
    match constraint:
        case Relation(_, (*_, landmark)) | Position(anchor=Phrase() as landmark) | Among(landmark):
            return landmark
    return None


def _with_landmark(constraint: Constraint, landmark: Phrase) -> Constraint:
    match constraint:
        case Relation(names, landmarks):
            return Relation(names, (*landmarks[:-1], landmark))
        case Position():
            return replace(constraint, anchor=landmark)
    return Among(landmark)


def subject_and_claim(phrase: Phrase) -> tuple[Phrase, Phrase]:
    """Part what follows "is" in "is the mug on the table?"."""
    last = phrase.constraints[-1] if phrase.constraints else None
    landmark = _last_landmark(last) if last else None
    if last is None or (isinstance(last, Quality) and phrase.trailing < 1):
        return PRONOUN, phrase
    if landmark and landmark.trailing > 0 and isinstance(landmark.constraints[-1], Quality):
        phrase = next(reattached(phrase))  # "is the mug on the table red?"
    subject, claimed = phrase.split(1)
    return subject, Phrase(None, claimed)
