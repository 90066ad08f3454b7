"""Saying what is there: in answer to a question, or when what was asked for is not."""

from collections.abc import Sequence
from dataclasses import replace

from spatial_ref.dialogue.speech import Things, inventory, objects, say, there_is
from spatial_ref.dialogue.whereabouts import is_recalled, place_asked, short_name, whereabouts
from spatial_ref.generation.realiser import Realiser, listing, number_word
from spatial_ref.lexicon.nouns import noun
from spatial_ref.meaning.bits import members
from spatial_ref.meaning.edges import HELD
from spatial_ref.meaning.evaluator import alternatives
from spatial_ref.meaning.form import Clause, Comparison, Entity, Property, Utterance
from spatial_ref.meaning.properties import property_truth
from spatial_ref.relations.kinds import kind
from spatial_ref.situation import Situation
from spatial_ref.understanding.settling import has_no_choice, left_out, matched

_LONGEST_QUOTE = 30  # characters of a word that are said back
_BESIDE = (("next_to",), ("near",), ("against",))


def listed(situation: Situation, wanted: Entity, heard: Utterance) -> tuple[tuple[str, ...], bool]:
    """Return all that an entity fits, and whether others may fit too, for all that can be told."""
    ids, truth = (
        situation.domain.ids,
        situation.listener.truth(wanted._replace(count=0, quantifier="all"), heard),
    )
    return tuple(ids[index] for index in members(truth.listed)), bool(truth.unknown)


def stock(situation: Situation, act: str, ids: Sequence[str], wanted: Entity) -> str:
    """Answer "what is on the table?", "how many chairs are there?" or "is there a pen?"."""
    items, place = objects(situation, ids), place_asked(situation, wanted)
    is_counted = act == "count" or bool(wanted.count)
    things = inventory(items, counting=is_counted)
    if is_counted and len({noun(item.type).name for item in items}) > 1:
        things = Things(say("in_all", count=number_word(len(ids)), things=things.text), False)
    if _is_held(wanted):
        return say("holding", things=things.text)
    if act == "exists" and not (place or wanted.count):
        return (
            whereabouts(situation, ids, wanted.noun) if ids[1:] else situation.locate(ids[0]).text
        )
    if is_recalled(situation, ids, wanted):
        return say("last_seen", things=f"{things.text} {place}".strip())
    if place or not (wanted.relations or wanted.comparisons):
        return there_is(things, place)
    return say("seen", things=things.text)


def unsure_kinds(situation: Situation, wanted: Entity) -> str:
    """Say which things may be of the kind that was asked about: "... whether the cheezit is"."""
    ids = [situation.domain.ids[index] for index in left_out(situation.listener, wanted)]
    if not ids:
        return ""
    names = dict.fromkeys(f"the {noun(item.type).name}" for item in objects(situation, ids))
    return say(
        "unsure_kind",
        things=listing(list(names)[:3], "or"),
        kind=said_back(
            situation,
            Entity(
                noun(wanted.name).kinds[0]
                if noun(wanted.name).plural_only and noun(wanted.name).kinds
                else wanted.name
            ),
            "a",
        ),
    )


def absence(situation: Situation, wanted: Entity) -> tuple[str, tuple[str, ...]]:
    """Say what is not there, and what is there instead. Return that, and the ids of the latter."""
    wanted = situation.listener.localised(wanted)
    head = Entity(wanted.name, wanted.properties, plural=wanted.is_several, uses=wanted.uses)
    similar = () if head.is_empty else listed(situation, head, Utterance())[0]
    if _is_held(wanted) and not similar:
        return _not_held(situation, head), ()
    if similar or head.is_empty:
        if landmark := missing_landmark(situation, wanted):
            return absence(situation, landmark)[0], ()
        if wanted.excluded and wanted._replace(excluded=(), properties=()).is_bare:
            return say("no_other" if wanted.name else "nothing_else"), ()
        missing = (
            f"{said_back(situation, head)} {place_asked(situation, wanted) or say('like_that')}"
        )
        if head.is_empty:
            return (
                say("nothing_else") if wanted.excluded else _nothing(situation, wanted, missing)
            ), ()
    else:
        missing = said_back(situation, head)
        similar = listed(situation, Entity(wanted.name), Utterance())[0] if wanted.name else ()
    sentences = [say("missing", thing=missing)]
    if similar:
        sentences.append(whereabouts(situation, similar, wanted.name))
    return " ".join(sentences), similar


def missing_landmark(situation: Situation, wanted: Entity) -> Entity | None:
    """Return a landmark of an entity that fits nothing in the scene."""
    for landmark in situation.listener.localised(wanted).landmarks:
        is_named = landmark.name and not kind(landmark.name).floor
        if is_named and not situation.listener.truth(landmark).possible:
            return missing_landmark(situation, landmark) or landmark
        if within := missing_landmark(situation, landmark):
            return within
    return None


def set_aside(situation: Situation, wanted: Entity, ids: Sequence[str]) -> str:
    """Say which of an entity's clues cannot be checked for some objects; nothing if all can."""
    listener, graph = situation.listener, situation.domain
    if has_no_choice(listener, wanted):
        return say("only_one", noun=wanted.name)
    if landmark := missing_landmark(situation, wanted):
        return say("unseen", thing=said_back(situation, landmark._replace(relations=())))
    wanted, own = listener.localised(wanted), [graph.index[x] for x in ids if x in graph.index]
    for each in wanted.entities():
        for word in each.unknown:
            is_english = listener.names.is_a_word(word)
            return (
                say("unchecked_place") if is_english else say("unknown", word=word[:_LONGEST_QUOTE])
            )
        for said in each.properties:
            unknown = property_truth(graph, said).unknown
            if (
                any(unknown >> index & 1 for index in own)
                if each is wanted
                else not listener.truth(each).accepted
            ):
                return _unchecked(said)
    if any(listener.truth(wanted).unknown >> index & 1 for index in own):
        return say("unchecked_place")
    return unsure_kinds(situation, wanted)


def other_name(situation: Situation, wanted: Entity, ids: Sequence[str]) -> str:
    """Say that nothing goes by the person's noun, before other things are offered for it."""
    names, name = situation.listener.names, situation.listener.localised(wanted).name
    if not name or wanted.pronoun or names.is_plain(name):
        return ""
    thing = said_back(situation, Entity(name))
    if not names.truth(Entity(name)).possible:
        return say("unseen", thing=thing)
    if not kind(name).known:
        return ""
    plain = [replace(item, color=None) for item in objects(situation, ids)]
    return say("seen_instead", thing=thing, things=inventory(plain).text)


def cannot_tell(asked: Entity | Clause) -> str:
    """Say so, with the word that was not understood if there is one."""
    parts = asked.entities() if isinstance(asked, Entity) else [asked]
    words = [say("unknown", word=word[:_LONGEST_QUOTE]) for each in parts for word in each.unknown]
    return " ".join([*words[:1], say("cannot_tell")])


def said_back(situation: Situation, entity: Entity, article: str = "") -> str:
    """Say the person's own noun and adjectives back: "a green mug", "any keys", "anything red"."""
    stated = tuple(each for each in entity.properties if not each.denied)
    if not entity.name:
        adjectives = [
            _as_one_property(x).value for x in alternatives(stated) if x[0].attribute != "room"
        ]
        return " ".join([say("anything"), *adjectives, *[say("like_that")] * bool(entity.uses)])
    realiser, found = Realiser(situation.scene), noun(entity.name)
    plain = Entity(entity.name, tuple(map(_as_one_property, alternatives(stated))))
    if not article and (entity.is_several or found.plural_only or found.mass):
        return f"any {realiser.nominal(plain, plural=not (found.mass or found.plural_only))}"
    return realiser.indefinite(plain)


def _is_held(wanted: Entity) -> bool:
    return any(each.value == HELD and not each.denied for each in wanted.properties)


def _not_held(situation: Situation, head: Entity) -> str:
    """Say "I'm not holding a mug", and what the robot holds instead."""
    looks = tuple(each for each in head.properties if each.value != HELD)
    text = say("not_holding", thing=said_back(situation, head._replace(properties=looks)))
    held = [item for item in situation.scene.objects if item.held]
    return f"{text} {say('holding', things=inventory(held).text)}" if held else text


def _as_one_property(either: list[Property]) -> Property:
    return either[0]._replace(value=listing([each.value for each in either], "or"))


def _unchecked(said: Property) -> str:
    return (
        say("colorblind")
        if said.attribute == "color"
        else say("unchecked", word=said.value[:_LONGEST_QUOTE])
    )


def _nothing(situation: Situation, wanted: Entity, missing: str) -> str:
    """Where nothing is beside a thing, the closest is the next best answer."""
    text = say("missing", thing=say("anything") if wanted.is_bare else missing)
    graph, listener = situation.domain, situation.listener
    if len(wanted.relations) != 1 or wanted.relations[0].link not in _BESIDE:
        return text
    landmark = wanted.relations[0].landmarks[0]
    there = members(listener.truth(landmark).listed & graph.boxed)
    if len(there) != 1:
        return text
    others = (
        name
        for index, name in enumerate(graph.ids)
        if index != there[0]
        and not (graph.carriers(index) >> there[0] | graph.carriers(there[0]) >> index) & 1
        if not kind(graph.scene.objects[index].type).structure
        and not graph.scene.objects[index].remembered
    )
    closest = Entity(comparisons=(Comparison("closest_to", 0, landmark),), among=tuple(others))
    for index in matched(listener, closest).candidates[:1]:
        return f"{text} {say('closest', name=short_name(situation, graph.ids[index]))}"
    return text
