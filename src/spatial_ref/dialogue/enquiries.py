"""Answering a question, once the things that it is about have been settled."""

from typing import NamedTuple

from spatial_ref.dialogue.answers import about, changes, last_seen, verdict
from spatial_ref.dialogue.context import ABOUT_ONE
from spatial_ref.dialogue.listings import (
    absence,
    cannot_tell,
    listed,
    missing_landmark,
    set_aside,
    stock,
    unsure_kinds,
)
from spatial_ref.dialogue.speech import BY_TYPE, briefly, inventory, objects, say, that_one
from spatial_ref.dialogue.whereabouts import is_recalled, whereabouts
from spatial_ref.generation.realiser import listing
from spatial_ref.meaning.form import ONE, Clause, Entity, Utterance
from spatial_ref.situation import Situation
from spatial_ref.understanding.discourse import DESCRIBING


class Told(NamedTuple):
    """An answer, and the objects that it puts in focus."""

    text: str
    focus: tuple[str, ...] = ()
    is_about_it: bool = False  # the one object in focus is the referent


def to_settle(situation: Situation, clause: Clause) -> list[Entity]:
    """Return the entities that must each be one object before a clause can be answered."""
    listener, subjects = situation.listener, list(clause.objects)
    if clause.act in (*ABOUT_ONE, *DESCRIBING) or (clause.act == "what" and subjects[1:]):
        is_general = clause.act != "whether" and clause.act not in DESCRIBING
        return [
            x
            for x in subjects
            if not (x.quantifier in ("a", "any") and (is_general or clause.act == "whether"))
        ]
    # "What is on the table?" may need a question. A room needs none.
    landmarks = [x for each in subjects for x in each.landmarks]
    return [
        each
        for each in landmarks
        if each.quantifier in ("the", "this") and not each.is_several
        if not listener.names.rooms(each.name) and (not each.name or listener.truth(each).possible)
    ]


def told(situation: Situation, clause: Clause, heard: Utterance, focus: tuple[str, ...]) -> Told:
    """Answer a question whose entities `to_settle` have their ids in `among`."""
    if clause.act == "changed":
        return Told(changes(situation))
    if clause.unknown:  # any answer could be untrue
        return Told(cannot_tell(clause))
    if not clause.objects:
        everything = clause._replace(objects=(Entity(plural=True),))
        return (
            _listing(situation, everything, heard)
            if clause.act == "what"
            else Told(say("no_topic"))
        )
    first = clause.objects[0]
    if clause.act in ("more", "fewer"):
        return _more(situation, clause, heard)
    if clause.act == "what" and (clause.claim or _names_one(first)):
        return _identified(situation, clause, heard, focus)
    if clause.act == "whether" and first.among is None:  # "is anything in the fridge?"
        claim = clause.claim or Entity()
        clause = Clause("exists", objects=tuple(each.joined(claim) for each in clause.objects))
    if clause.act not in ABOUT_ONE:
        return _listing(situation, clause, heard)
    ids = tuple(x for each in clause.objects for x in listed(situation, each, heard)[0])
    if not ids:
        return Told(*absence(situation, first))
    if clause.act == "whether":
        text = verdict(situation, ids, clause.claim or Entity(), heard)
    else:
        text = about(situation, clause.act, ids, first.name, ids == focus)
    return Told(text, ids, len(ids) == 1)


def acknowledged(
    situation: Situation, ids: tuple[str, ...], wording: str, speaker: str | None, is_salient: bool
) -> str:
    """Name what the person has singled out. What was just talked about is brief."""
    if ids[1:]:
        return say(wording, name=situation.describe_set(ids).text)
    (item,) = objects(situation, ids)
    if item.remembered:
        looks = situation.describe(item.id, costs=BY_TYPE | {"color": 0}, among=ids).text
        return f"{say(wording, name=looks)} {last_seen(situation, item)}"
    if is_salient:
        return say(wording, name=situation.describe(item.id, costs=BY_TYPE, among=ids).text)
    said = briefly(situation, item.id, speaker)
    return say(
        wording, name=said.text if said.distinguishing or wording == "chosen" else that_one(item)
    )


def _names_one(entity: Entity) -> bool:
    is_singled = entity.name or entity.comparisons or entity.among or entity.text
    return (
        bool(is_singled)
        and entity.quantifier in ("the", "this")
        and not (entity.is_several or (entity.excluded and not entity.name))
    )


def _identified(
    situation: Situation, clause: Clause, heard: Utterance, focus: tuple[str, ...]
) -> Told:
    """Answer "which mug is by the kettle?" or "which is bigger, the book or the laptop?"."""
    wanted = clause.objects[0]
    if clause.claim:
        wanted = clause.claim._replace(
            among=tuple(x for each in clause.objects for x in each.among or ())
        )
    ids, is_unsure = listed(situation, wanted, heard)
    if is_unsure and (not ids or wanted.comparisons):
        return _unsure(situation, wanted)
    if not ids:
        return Told(*absence(situation, wanted))
    if ids[1:] and wanted.comparisons and len(ids) < 4:
        names = [briefly(situation, name).text for name in ids]
        return Told(say("tied", names=listing(names)), ids)
    if ids[1:]:
        return Told(whereabouts(situation, ids, wanted.name), ids)
    wording = "which" if ids == focus and wanted.is_bare else "identify"
    wording = "identify_then" if is_recalled(situation, ids, wanted) else wording
    text = say(wording, name=briefly(situation, ids[0]).text)
    return Told(f"{text} {unsure_kinds(situation, wanted)}".strip(), ids, True)


def _listing(situation: Situation, clause: Clause, heard: Utterance) -> Told:
    found = [listed(situation, each, heard) for each in clause.objects]
    for wanted, (own, is_unsure) in zip(clause.objects, found, strict=True):
        if not own and not (clause.either and any(ids for ids, _ in found)):
            if is_unsure:
                return _unsure(situation, wanted)
            text, similar = absence(
                situation, wanted._replace(plural=wanted.plural or clause.act == "count")
            )
            return Told(f"{text} {unsure_kinds(situation, wanted)}".strip(), similar)
    wanted, ids = clause.objects[0], tuple(dict.fromkeys(x for own, _ in found for x in own))
    text, may_be_more = (
        stock(situation, clause.act, ids, wanted),
        any(unsure for _, unsure in found),
    )
    if may_be_more and (clause.act == "count" or wanted.count):
        text = f"{text} {say('may_be_more')}"
    if (
        clause.act == "exists"
        and wanted.quantifier != "none"
        and not is_recalled(situation, ids, wanted)
    ):
        is_so = (
            len(ids) == wanted.count
            if wanted.exactly and wanted.count
            else len(ids) >= wanted.count
        )
        is_so = is_so and not (wanted.exactly and not wanted.count and ids[1:])
        is_open = may_be_more and (wanted.exactly == is_so)
        text = (
            text
            if is_open and wanted.count
            else say("affirmed" if is_so else "denied", statement=text)
        )
    return Told(f"{text} {unsure_kinds(situation, wanted)}".strip(), ids)


def _more(situation: Situation, clause: Clause, heard: Utterance) -> Told:
    """Answer "are there more kettles than mugs?"."""
    if len(clause.objects) != 2:
        return _listing(situation, clause._replace(act="count"), heard)
    first, second = clause.objects
    second = second._replace(noun=first.noun) if second.noun == ONE else second
    counts, parts = [], []
    for wanted in (first, second):
        ids, is_unsure = listed(situation, wanted, heard)
        if is_unsure:
            return _unsure(situation, wanted)
        counts.append(len(ids))
        parts.append(
            inventory(objects(situation, ids), counting=True).text if ids else f"no {wanted.name}"
        )
    reply = (
        "affirmed"
        if (counts[0] - counts[1]) * (1 if clause.act == "more" else -1) > 0
        else "denied"
    )
    return Told(say(reply, statement=say("known", things=listing(parts))))


def _unsure(situation: Situation, wanted: Entity) -> Told:
    """Say why the robot cannot tell, and where the things are that may fit."""
    if landmark := missing_landmark(situation, wanted):
        return Told(absence(situation, landmark)[0])
    alike = listed(situation, Entity(wanted.name), Utterance())[0] if wanted.name else ()
    reason = set_aside(situation, wanted, alike or situation.domain.ids) or say("cannot_tell")
    return Told(f"{reason} {whereabouts(situation, alike, '') if alike else ''}".strip(), alike)
