"""Saying briefly where things are."""

from collections import defaultdict
from collections.abc import Sequence

from spatial_ref.dialogue.speech import (
    BY_TYPE,
    Things,
    inventory,
    objects,
    say,
    that_one,
    there_is,
    with_article,
)
from spatial_ref.generation.realiser import listing
from spatial_ref.lexicon.nouns import noun
from spatial_ref.meaning.bits import members
from spatial_ref.meaning.edges import ROOM
from spatial_ref.meaning.form import Entity
from spatial_ref.meaning.relation_words import RELATION_WORDS, wording
from spatial_ref.placement.wishes import holding_word
from spatial_ref.relations.kinds import kind
from spatial_ref.situation import Situation

_MOST_PLACES = 4
_MOST_PLACED = 12  # objects
_LONGEST_NAME = 5  # words


def whereabouts(situation: Situation, ids: Sequence[str], said: str) -> str:
    """Say "There is a red one on the table, and a blue one in the sink".

    `said`: the noun that the person used, for which "one" can stand.
    """
    items = objects(situation, ids)
    groups = defaultdict(list)
    for item in items[:_MOST_PLACED]:
        groups[_place(situation, item.id)].append(item)
    if len(items) > _MOST_PLACED or len(groups) > _MOST_PLACES or "" in groups:
        things = inventory(items)
    else:
        as_ones = all(noun(item.type).plural == noun(said).plural for item in items)
        counted = [inventory(group, as_ones) for group in groups.values()]
        parts = [f"{each.text} {place}" for each, place in zip(counted, groups, strict=True)]
        if any(len({(x.type, x.color) for x in group}) > 1 for group in list(groups.values())[:-1]):
            parts[-2] += ","
        things = Things(listing(parts), counted[0].starts_with_one)
    is_past = any(item.remembered for item in items)
    return say("last_seen", things=things.text) if is_past else there_is(things)


def is_recalled(situation: Situation, ids: Sequence[str], said: Entity) -> bool:
    """Tell whether an answer rests on anything that may have moved since it was last seen."""
    graph, listener = situation.domain, situation.listener
    landmarks = (x for each in listener.localised(said).landmarks for x in each.entities())
    involved = [graph.index[name] for name in ids]
    involved += [index for each in landmarks for index in members(listener.truth(each).listed)]
    items = (graph.scene.objects[index] for index in involved)
    return any(item.remembered and not kind(item.type).fixed for item in items)


def place_asked(situation: Situation, wanted: Entity) -> str:
    """Say "in the fridge" back, if that is all that an entity says of the place."""
    listener = situation.listener
    wanted = listener.localised(wanted)
    rooms = [f"in the {x.value}" for x in wanted.properties if x.attribute == ROOM and not x.denied]
    match wanted.relations:
        case () if not wanted.comparisons:
            return " or ".join(rooms)
        case (only,) if (
            not wanted.comparisons
            and not only.link[1:]
            and (only.link[0] in RELATION_WORDS or only.landmarks[1:])
        ):
            found = [members(listener.truth(each).listed) for each in only.landmarks]
            if all(len(each) == 1 for each in found):
                names = [short_name(situation, listener.graph.ids[x], known=True) for (x,) in found]
                label = only.link[0]
                if label == "from":
                    label = holding_word(situation.layout, found[0][0])
                return f"{wording(label)} {listing(names)}"
    return ""


def short_name(situation: Situation, name: str, known: bool = False) -> str:
    """Name a landmark in a few words, or else as "a shelf", or if `known` as "that shelf"."""
    for costs in (BY_TYPE, situation.costs.terse):
        said = situation.describe(name, costs=costs)
        if said.distinguishing and len(said.text.split()) <= _LONGEST_NAME:
            return said.text
    (item,) = objects(situation, [name])
    return that_one(item) if known else with_article(item.type)


def _place(situation: Situation, name: str) -> str:
    for subject, relation, landmark in situation.locate(name).facts:
        is_relation = relation in RELATION_WORDS and landmark in situation.domain.index
        if subject == name and is_relation and isinstance(landmark, str):
            return f"{wording(relation)} {short_name(situation, landmark)}"
    return ""
