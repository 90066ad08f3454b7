"""Saying what is there: in answer to a question, or when what was asked for is not."""

from collections.abc import Sequence

from spatial_ref.dialogue.speech import (
    Setting,
    color_of,
    inventory,
    objects,
    say,
    there_is,
    with_article,
)
from spatial_ref.generation.realiser import number_word, words
from spatial_ref.lexicon.nouns import noun
from spatial_ref.relations.kinds import kind
from spatial_ref.understanding.parser.tree import (
    THING,
    Phrase,
    Position,
    Quality,
    Relation,
    Utterance,
)
from spatial_ref.understanding.places import place_asked, short_name, whereabouts


def stock(
    setting: Setting, act: str, ids: Sequence[str], wanted: Phrase, focus: Sequence[str]
) -> str:
    """Answer "what is on the table?", "how many chairs are there?" or "is there a pen?"."""
    items, place = objects(setting, ids), place_asked(setting, wanted, focus)
    is_narrowed = wanted.constraints != wanted.qualities
    things = inventory(items, counting=act == "count")
    if act == "count" and len({noun(item.type).name for item in items}) > 1:
        return say("count_in_all", count=number_word(len(ids)), things=things)
    if act == "exists" and not place:
        text = whereabouts(setting, ids, wanted.noun) if ids[1:] else setting.locate(ids[0]).text
    elif any(item.remembered for item in items):
        text = say("known", things=things)
    elif place:
        text = there_is(things, place)
    else:
        text = say("seen", things=things) if is_narrowed else there_is(things)
    verdict = "denied" if len(ids) < (wanted.count or 1) else "affirmed"
    return say(verdict, statement=text) if act == "exists" else text


def absence(
    setting: Setting, wanted: Phrase, focus: Sequence[str] = ()
) -> tuple[str, tuple[str, ...]]:
    """Say what is not there, and what is there instead. Return that, and the ids of the latter."""
    resolver = setting.resolver
    head = Phrase(wanted.noun, wanted.qualities, plural=wanted.plural)
    similar = () if head.empty else resolver.all_of(head)
    if similar or head.empty:
        if landmark := missing_landmark(setting, wanted, focus):
            return absence(setting, landmark)[0], ()
        place = place_asked(setting, wanted, focus)
        missing = f"{_said_back(head)} {place or say('like_that')}"
        if head.empty:
            return _nothing(setting, wanted, missing, focus), ()
    else:
        missing = _said_back(head)
        similar = resolver.all_of(Phrase(wanted.noun)) if wanted.named else ()
        unseen = objects(setting, similar) if wanted.named else setting.domain.scene.objects
        if wanted.colors and unseen and not any(map(color_of, unseen)):
            where = whereabouts(setting, similar, None) if similar else ""
            return f"{say('colorblind')} {where}".strip(), similar
    sentences = [say("missing", thing=missing)]
    if similar:
        sentences.append(whereabouts(setting, similar, wanted.noun))
    return " ".join(sentences), similar


def missing_landmark(setting: Setting, wanted: Phrase, focus: Sequence[str]) -> Phrase | None:
    """Return a landmark of a phrase that fits nothing in the scene."""
    for each in wanted.constraints:
        anchors = filter(None, (each.anchor, each.than) if isinstance(each, Position) else ())
        for landmark in each.landmarks if isinstance(each, Relation) else anchors:
            found = setting.resolver.interpret(Utterance(targets=(landmark,)), focus)
            if found.status == "no_match" and not kind(landmark.noun or "").structure:
                return landmark
    return None


def _nothing(setting: Setting, wanted: Phrase, missing: str, focus: Sequence[str]) -> str:
    """Where nothing is beside a thing, the closest is the next best answer."""
    text = say("missing", thing=missing if wanted.constraints else say("anything"))
    match wanted.constraints:
        case (Relation(("next_to" | "near" | "touching",), (landmark,)),):
            closest = Phrase(THING, (Position("near", 1, anchor=landmark),))
            there = setting.resolver.interpret(Utterance(targets=(landmark,)), focus).candidates
            if others := _apart_from(setting, there):
                found = setting.resolver.interpret(Utterance(targets=(closest,)), focus, others)
                for name in found.candidates[:1]:
                    return f"{text} {say('closest', name=short_name(setting, name))}"
    return text


def _apart_from(setting: Setting, there: Sequence[str]) -> list[str]:
    """Return the things with boxes that neither hold one object nor are held by it."""
    domain = setting.domain
    holder, boxed = domain.layout.holder, domain.layout.boxed
    if len(there) != 1 or not boxed[index := domain.index[there[0]]]:
        return []
    related = (index, holder[index])
    return [
        name
        for i, name in enumerate(domain.ids)
        if boxed[i] and i not in related and holder[i] != index
    ]


def _said_back(phrase: Phrase) -> str:
    """Say the person's own noun and adjectives back: "a green mug", "any keys", "anything red"."""
    adjectives = [_adjective(each) for each in phrase.qualities if each.attribute != "id"]
    if not phrase.named:
        return " ".join([say("anything"), *adjectives])
    found = noun(phrase.noun or "")
    if phrase.plural or found.plural_only or found.mass:
        return " ".join(["any", *adjectives, found.name if found.mass else found.plural])
    return with_article(found.name, adjectives)


def _adjective(quality: Quality) -> str:
    is_flag = quality.value.lower() in words()["affirmations"]
    return (quality.attribute if is_flag else quality.value).replace("_", " ")
