"""What one entity of an order or a question stands for: objects, a room, a person or nothing."""

from collections.abc import Mapping
from typing import NamedTuple

from spatial_ref.lexicon.nouns import is_room
from spatial_ref.meaning.form import PERSON, ROBOT, SOMEONE, Entity, Relation, Utterance
from spatial_ref.relations.kinds import kind
from spatial_ref.understanding.listener import Listener
from spatial_ref.understanding.resolving import names_something, several
from spatial_ref.understanding.salience import HOLDER
from spatial_ref.understanding.settling import Status, left_out, matched

SPEAKER = "speaker"

_UNFOUND = -6.0  # the fit of words for which nothing is there


class Slot(NamedTuple):
    """An entity's likeliest meaning, and what else it may be."""

    status: Status
    ids: tuple[str, ...] = ()
    candidates: tuple[str, ...] = ()  # to choose one from, while it is "ambiguous"
    confidence: float = 1.0
    fit: float = 0.0  # how well the words fit, as a score up to 0


# What a conversation has already made of some entities.
Answers = Mapping[Entity, Slot]


def filled(listener: Listener, entity: Entity, role: str, utterance: Utterance) -> Slot:
    """Return the objects that an entity stands for."""
    ids = listener.graph.ids
    if not names_something(listener, entity):
        return Slot("not_understood", confidence=0.0, fit=_UNFOUND)
    found = matched(listener, entity, role, utterance)
    candidates = tuple(ids[index] for index in found.candidates)
    if found.status == "no_match":
        return Slot("no_match", confidence=0.0, fit=_UNFOUND)
    everyone = [ids[index] for index in several(listener, entity, utterance)]
    is_sure = not (listener.truth(entity, utterance).unknown or left_out(listener, entity))
    if everyone[1:] or (everyone and entity.count > 1):
        if 0 < entity.count < len(everyone):  # the likeliest first
            everyone.sort(key=lambda x: candidates.index(x) if x in candidates else len(ids))
        is_free = entity.quantifier in ("a", "any") or not entity.text.lower().startswith(
            ("the", "both")
        )
        wanted = everyone[: entity.count] if entity.count and is_free else everyone
        is_whole = (
            is_sure
            and entity.count in (0, len(wanted))
            and (entity.count or entity.quantifier != "a")
        )
        return Slot(
            "unique" if is_whole else "ambiguous",
            tuple(wanted),
            tuple(everyone),
            1.0 if is_whole else 0.5,
            found.fit,
        )
    fitting = listener.truth(entity, utterance).listed if entity.quantifier == "any" else 0
    if chosen := [name for name in candidates if fitting >> listener.graph.index[name] & 1]:
        return Slot("unique", tuple(chosen[:1]), tuple(chosen), 1.0, found.fit)
    return Slot(found.status, candidates[:1], candidates, found.confidence, found.fit)


def filled_place(listener: Listener, entity: Entity, role: str, utterance: Utterance) -> Slot:
    """Return what a destination's landmark stands for. It may be somewhere that is not known."""
    if entity.pronoun in (PERSON, ROBOT):
        return Slot("unique", (SPEAKER,) * (entity.pronoun == PERSON))
    rooms = listener.names.rooms(entity.name) if entity.name else ()
    if rooms and not listener.names.is_plain(entity.name):
        return Slot("ambiguous" if rooms[1:] else "unique", rooms[:1], rooms, 1 / len(rooms))
    if entity.pronoun == SOMEONE or is_room(entity.name):
        if not listener.truth(Entity(entity.noun, pronoun=entity.pronoun)).possible:
            return Slot("unique")
        if entity.pronoun and not listener.truth(entity, utterance).possible:
            return Slot("unique")
    slot = filled(listener, entity, role, utterance)
    return _whole_for_part(listener, entity, slot, utterance) if role == HOLDER else slot


def _whole_for_part(listener: Listener, part: Entity, slot: Slot, utterance: Utterance) -> Slot:
    """A fridge's shelves and a table's lower one seldom have boxes of their own."""
    whole = next((x.landmarks[0] for x in part.relations if x.link in (("of",), ("in",))), None)
    is_part = kind(part.name).inset or not (slot.ids and kind(part.name).known)
    if not (whole and is_part):
        return slot
    if listener.truth(Entity(part.noun, relations=(Relation(("of",), (whole,)),))).accepted:
        return slot
    own = filled(listener, whole, HOLDER, utterance)
    return own._replace(fit=own.fit + _UNFOUND / 3) if own.ids else slot
