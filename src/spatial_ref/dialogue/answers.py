"""Answers about things that are settled: where they are, what they are like, and yes or no."""

from collections.abc import Sequence

from spatial_ref.dialogue.listings import absence, cannot_tell, missing_landmark
from spatial_ref.dialogue.speech import color_of, inventory, objects, say, there_is, with_article
from spatial_ref.dialogue.whereabouts import is_recalled, whereabouts
from spatial_ref.generation.realiser import listing, number_word
from spatial_ref.lexicon.nouns import noun
from spatial_ref.meaning.comparisons.words import COMPARISON_WORDS
from spatial_ref.meaning.edges import CONVERSE, NEGATION
from spatial_ref.meaning.form import ONE, Comparison, Entity, Utterance
from spatial_ref.relations.kinds import kind
from spatial_ref.scene.model import SceneObject
from spatial_ref.situation import Situation

_LEAST_KNOWN_SIDE = 0.001  # m; anything less is a flat thing or an unknown size
_UNITS = (("day", 86400), ("hour", 3600), ("minute", 60), ("second", 1))
_MOST_CHANGES = 4


def about(situation: Situation, act: str, ids: Sequence[str], said: str, is_salient: bool) -> str:
    """Answer where, what colour, how big, which room or when. `said`: the person's noun."""
    items = objects(situation, ids)
    if act == "color":
        return _colors(items)
    if act == "size":
        return _size(items[0]) if len(items) == 1 else say("one_at_a_time")
    if act == "room" and (rooms := _rooms(situation, items)):
        return rooms
    if act == "when":
        return _when(situation, min(items, key=lambda item: item.last_seen or 0))
    if items[1:]:
        return whereabouts(situation, ids, said)
    there = (is_salient and _it_is_there(situation, items[0])) or situation.locate(ids[0]).text
    return " ".join([there, *_doubts(situation, items[0])])


def verdict(situation: Situation, ids: Sequence[str], claim: Entity, heard: Utterance) -> str:
    """Answer "is it on the table?", and where it is not, say what is so."""
    items, graph = objects(situation, ids), situation.domain
    denial = claim.excluded[0] if claim.excluded and claim._replace(excluded=()).is_empty else None
    asked = denial or claim
    names = situation.listener.names
    is_no_thing = asked.name and not (kind(asked.name).known or names.truth(asked).possible)
    if asked.is_empty or is_no_thing:
        return say("cannot_tell")
    if landmark := missing_landmark(situation, asked):
        return absence(situation, landmark)[0]
    if len(items) == 1 and (measure := _lacking_comparison(situation, items[0], asked)):
        return _size(items[0]) if measure == "size" else say("cannot_tell")
    holds = []
    for item in items:
        is_of_its_type = asked.noun == ONE or (asked.comparisons and not asked.text)
        own_type = graph.properties[graph.index[item.id]][0].value if is_of_its_type else ""
        whole = asked if asked.name else asked._replace(noun=own_type)
        if whole.is_bare or not whole.comparisons:
            whole = whole._replace(among=(item.id,)) if whole.among is None else whole
        truth = situation.listener.truth(whole, heard)
        if truth.unknown >> graph.index[item.id] & 1:
            return (
                _colors([item]) if _asks_color(asked) and not color_of(item) else cannot_tell(whole)
            )
        holds.append(bool(truth.accepted >> graph.index[item.id] & 1) != bool(denial))
    instead = _what_is_so(situation, items, asked, heard)
    is_either = any(x.otherwise for x in asked.properties) or any(
        x.otherwise for x in asked.relations
    )
    is_exceeded = any(each.measured == "as" for each in asked.comparisons)
    if (is_either or (is_exceeded and all(holds))) and instead:
        return instead
    is_denied = (
        denial
        or any(x.denied for x in asked.properties)
        or any(x.link[0].startswith(NEGATION) for x in asked.relations)
    )
    reply = "affirmed" if all(holds) else "not_all" if any(holds) else "denied"
    if (asked.landmarks or asked.comparisons) and is_recalled(situation, ids, asked):
        reply = f"{reply}_then"
    return say(reply, statement=instead * bool(not all(holds) or is_denied)).strip()


def changes(situation: Situation) -> str:
    """Answer "what has changed?", the latest change first."""
    scene, parts = situation.scene, []
    for change in list({each.id: each for each in scene.changes}.values())[::-1][:_MOST_CHANGES]:
        name = " ".join(filter(None, ["the", change.color, noun(change.type).name]))
        if change.kind == "appeared":
            name = with_article(change.type, [change.color or ""])
        is_known = change.id in situation.domain.index and change.kind != "gone"
        place = situation.locate(change.id).place.partition(",")[0] if is_known else ""
        have = "have" if noun(change.type).plural_only and change.kind != "appeared" else "has"
        key = "gone_since" if change.kind == "gone" else change.kind + "_only" * (not place)
        parts.append(say(key, name=name, have=have, place=place))
    return say("changes", changes=listing(parts)) if parts else say("no_changes")


def last_seen(situation: Situation, item: SceneObject) -> str:
    """Say that an object is out of view, and where it was."""
    it, place = "them" if noun(item.type).plural_only else "it", situation.locate(item.id).place
    return say("was_seen", it=it, place=place) if place else say("out_of_view", it=it)


def _doubts(situation: Situation, item: SceneObject) -> list[str]:
    """A like thing has appeared elsewhere, while this one's place has not been seen again."""
    newer = [each.id for each in situation.scene.objects if each.may_be == item.id]
    places = [situation.locate(name).place for name in newer[:1]]
    doubts = [say("may_have_moved", place=place) for place in places if place]
    if item.may_be in situation.domain.index and (place := situation.locate(item.may_be).place):
        doubts.append(say("may_be_another", place=place))
    return doubts


def _when(situation: Situation, item: SceneObject) -> str:
    it, now = "them" if noun(item.type).plural_only else "it", situation.scene.time
    if not item.remembered:
        return say("seen_now", it=it)
    if now is None or item.last_seen is None:
        return f"{say('when_unknown')} {last_seen(situation, item)}"
    seconds = max(now - item.last_seen, 1)
    unit, count = next((unit, round(seconds / size)) for unit, size in _UNITS if seconds >= size)
    ago = f"{number_word(count)} {unit}{'s' * (count > 1)}"
    return say("seen_ago", it=it, ago=ago, place=situation.locate(item.id).place).replace(" .", ".")


def _rooms(situation: Situation, items: list[SceneObject]) -> str:
    rooms, layout = situation.scene.rooms, situation.layout
    places = [layout.room[situation.domain.index[item.id]] for item in items]
    if min(places) < 0:
        return ""
    place = listing([f"in the {noun(rooms[each].type).name}" for each in dict.fromkeys(places)])
    is_plural = bool(items[1:]) or noun(items[0].type).plural_only
    if any(item.remembered for item in items):
        return say("was_seen", it="them" if is_plural else "it", place=place)
    return say("they_are" if is_plural else "it_is", what=place)


def _colors(items: list[SceneObject]) -> str:
    if len(colors := set(map(color_of, items))) > 1:
        return there_is(inventory(items, by_color=True))
    if len(items) == 1:
        return _it_is(items[0], color) if (color := colors.pop()) else say("color_unknown")
    return say("they_are", what=color) if (color := colors.pop()) else say("colors_unknown")


def _size(item: SceneObject) -> str:
    if item.box is None or min(item.box.size) < _LEAST_KNOWN_SIDE:
        return say("size_unknown")
    *breadths, height = (max(1, round(100 * side)) for side in item.box.size)
    width, length = map(str, sorted(breadths))
    return _it_is(item, say("size", length=length, width=width, height=str(height)))


def _asks_color(claim: Entity) -> bool:
    return any(each.attribute == "color" for each in claim.properties)


def _lacking_comparison(situation: Situation, item: SceneObject, claim: Entity) -> str:
    """The only egg is the biggest egg and the smallest, which answers nothing."""
    claim = situation.listener.localised(
        claim._replace(noun=claim.noun or item.type * (not claim.text))
    )
    ranking = [x for x in claim.comparisons if not (x.measured or x.name.startswith("own_"))]
    if (
        not ranking
        or claim.text
        or situation.listener.truth(Entity(item.type)).possible.bit_count() > 1
    ):
        return ""
    word = COMPARISON_WORDS.get(ranking[0].name)
    return word.family if word else "place"


def _what_is_so(
    situation: Situation, items: list[SceneObject], claim: Entity, heard: Utterance
) -> str:
    first, listener = items[0], situation.listener
    if (
        claim.name
        and len(items) == 1
        and not listener.truth(Entity(claim.noun, among=(first.id,))).accepted
    ):
        return _it_is(first, with_article(first.type))
    if (
        _asks_color(claim)
        and not listener.truth(Entity(properties=claim.properties, among=(first.id,))).accepted
    ) or (_asks_color(claim) and not claim.landmarks and not claim.comparisons):
        return _colors(items)
    if len(items) == 1 and (measured := [x for x in claim.comparisons if x.measured]):
        return _against_standard(situation, first, measured[0], heard)
    is_having = any(each.link[0].startswith((CONVERSE, "with")) for each in claim.relations)
    if (
        not (claim.relations or listener.localised(claim).properties != claim.properties)
        or is_having
        or claim.comparisons
    ):
        return ""
    if items[1:]:
        return whereabouts(situation, [item.id for item in items], "")
    return last_seen(situation, first) if first.remembered else _it_is_there(situation, first)


def _against_standard(
    situation: Situation, item: SceneObject, asked: Comparison, heard: Utterance
) -> str:
    """Say "It is taller.", where that is plainly so."""
    word = COMPARISON_WORDS.get(asked.name)
    for name in (asked.name, word.opposite) if word and asked.measured != "than_to" else ():
        than = asked._replace(name=name, measured="than", denied=False)
        is_so = situation.listener.truth(
            Entity(comparisons=(than,), among=(item.id,)), heard
        ).accepted
        if is_so and (comparative := say("comparatives", key=name)):
            return _it_is(item, comparative)
    return ""


def _it_is_there(situation: Situation, item: SceneObject) -> str:
    place = situation.locate(item.id).place
    return _it_is(item, place) if place and not item.remembered else ""


def _it_is(item: SceneObject, what: str) -> str:
    return say("they_are" if noun(item.type).plural_only else "it_is", what=what)
