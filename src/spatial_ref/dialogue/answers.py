"""What the robot says once it knows which objects a request or a question is about."""

from collections.abc import Sequence
from dataclasses import replace

from spatial_ref.dialogue.listings import absence, missing_landmark
from spatial_ref.dialogue.speech import (
    BY_TYPE,
    Setting,
    color_of,
    inventory,
    objects,
    say,
    that_one,
    there_is,
    with_article,
)
from spatial_ref.dialogue.topic import Topic
from spatial_ref.lexicon.nouns import noun
from spatial_ref.scene.model import SceneObject
from spatial_ref.understanding.parser.tree import SIZES, Phrase, Relation
from spatial_ref.understanding.places import whereabouts

_LEAST_KNOWN_SIDE = 0.001  # m; anything less is a flat thing or an unknown size


def about_one(setting: Setting, topic: Topic, name: str, wording: str, speaker: str | None) -> str:
    """Answer the question in hand, or name the object. What was just talked about is brief."""
    (item,), salient = objects(setting, [name]), topic.focus == (name,) and not topic.shunned
    match topic.act:
        case "where":
            return (salient and _it_is_there(setting, item)) or setting.locate(name).text
        case "color":
            return _color(item)
        case "size":
            return _size(item)
        case "whether":
            return _verdict(setting, [item], topic)
        case "which" | "identify":
            return say(topic.act, name=setting.describe(name, speaker=speaker).text)
        case _ if item.remembered:
            looks = setting.describe(name, costs=BY_TYPE | {"color": 0}, among=[name]).text
            return f"{say(wording, name=looks)} {_last_seen(setting, item)}"
        case _ if salient:
            return say(wording, name=setting.describe(name, costs=BY_TYPE, among=[name]).text)
    said = setting.describe(name, speaker=speaker)
    is_chosen = said.distinguishing or wording == "chosen"
    return say(wording, name=said.text if is_chosen else that_one(item))


def about_several(setting: Setting, topic: Topic, ids: Sequence[str]) -> str | None:
    """Answer "where are the mugs?"; None if the request needs them one at a time."""
    match topic.act:
        case "where" | "which" | "identify":
            return whereabouts(setting, ids, topic.noun)
        case "color":
            return _colors(objects(setting, ids))
        case "whether":
            return _verdict(setting, objects(setting, ids), topic)
    return None


def _last_seen(setting: Setting, item: SceneObject) -> str:
    it, place = "them" if noun(item.type).plural_only else "it", setting.locate(item.id).place
    return say("was_seen", it=it, place=place) if place else say("out_of_view", it=it)


def _color(item: SceneObject) -> str:
    return _it_is(item, color_of(item)) if color_of(item) else say("color_unknown")


def _colors(items: list[SceneObject]) -> str:
    if len(items) == 1:
        return _color(items[0])
    if len(colors := set(map(color_of, items))) > 1:
        return there_is(inventory(items, by_color=True))
    return say("they_are", what=color) if (color := colors.pop()) else say("colors_unknown")


def _size(item: SceneObject) -> str:
    if item.box is None or min(item.box.size) < _LEAST_KNOWN_SIDE:
        return say("size_unknown")
    *breadths, height = (max(1, round(100 * side)) for side in item.box.size)
    width, length = map(str, sorted(breadths))
    return _it_is(item, say("size", length=length, width=width, height=str(height)))


def _verdict(setting: Setting, items: list[SceneObject], topic: Topic) -> str:
    """Answer "is it on the table?", and where it is not, say what is so."""
    claim = topic.claim
    if claim.colors and not all(map(color_of, items)):
        return say("color_unknown" if len(items) == 1 else "colors_unknown")
    if landmark := missing_landmark(setting, claim, topic.focus):
        return absence(setting, landmark)[0]
    claims = (claim if claim.noun else replace(claim, noun=item.type) for item in items)
    if len(items) == 1 and _lacks_a_comparison(setting, items[0], claim):
        return _size(items[0]) if claim.positions[0].scale in SIZES else say("cannot_tell")
    holds = [
        setting.resolver.accepts(x.id, each, topic.focus)
        for x, each in zip(items, claims, strict=True)
    ]
    if None in holds:
        return say("cannot_tell")
    if all(holds) and not (claim.denials or any(item.remembered for item in items)):
        return say("affirmed", statement="").strip()
    reply = "affirmed" if all(holds) else "not_all" if any(holds) else "denied"
    if reply == "denied" and any(_leaves_open(item, claim) for item in items):
        reply = "not_known"
    return say(reply, statement=_what_is_so(setting, items, topic)).strip()


def _lacks_a_comparison(setting: Setting, item: SceneObject, claim: Phrase) -> bool:
    """The only egg is the biggest egg and the smallest, which answers nothing."""
    compares = any(not x.than and (x.rank or x.scale in SIZES) for x in claim.positions)
    is_stated = not SIZES.isdisjoint(item.attributes.values()) or item.box is None
    if not compares or claim.noun or is_stated:
        return False
    return len(setting.resolver.all_of(Phrase(item.type))) < 2


def _leaves_open(item: SceneObject, claim: Phrase) -> bool:
    """Tell whether the scene may simply not say."""
    unstated = any(x.attribute not in (*item.attributes, "color", "id") for x in claim.qualities)
    return unstated or (item.box is None and claim.constraints != claim.qualities)


def _what_is_so(setting: Setting, items: list[SceneObject], topic: Topic) -> str:
    claim, first = topic.claim, items[0]
    claim = claim.denials[0] if claim.denials else claim  # a bare "no" could be taken either way
    if claim.colors:
        return _colors(items)
    if claim.named and len(items) == 1:
        return _it_is(first, with_article(first.type))
    is_having = any(isinstance(x, Relation) and "holding" in x.names for x in claim.constraints)
    if not claim.landmarks or is_having or any(each.rank for each in claim.positions):
        return ""
    if len(items) > 1:
        return whereabouts(setting, [item.id for item in items], topic.noun)
    return setting.locate(first.id).text if first.remembered else _it_is_there(setting, first)


def _it_is_there(setting: Setting, item: SceneObject) -> str:
    place = setting.locate(item.id).place
    return _it_is(item, place) if place and not item.remembered else ""


def _it_is(item: SceneObject, what: str) -> str:
    return say("they_are" if noun(item.type).plural_only else "it_is", what=what)
