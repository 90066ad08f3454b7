"""Saying briefly where things are."""

from collections import defaultdict
from collections.abc import Sequence

from spatial_ref.dialogue.speech import (
    BY_TYPE,
    Setting,
    inventory,
    objects,
    say,
    that_one,
    there_is,
    with_article,
)
from spatial_ref.generation.realiser import listing, words
from spatial_ref.lexicon.nouns import noun
from spatial_ref.understanding.parser.tree import Phrase, Quality, Relation, Utterance

_MOST_PLACES = 4
_MOST_PLACED = 12  # objects
_LONGEST_NAME = 5  # words


def whereabouts(setting: Setting, ids: Sequence[str], said: str | None) -> str:
    """Say "There is a red one on the table, and a blue one in the sink".

    `said`: the noun that the person used, for which "one" can stand.
    """
    items = objects(setting, ids)
    groups = defaultdict(list)
    for item in items[:_MOST_PLACED]:
        groups[_place(setting, item.id)].append(item)
    if len(items) > _MOST_PLACED or len(groups) > _MOST_PLACES or "" in groups:
        return there_is(inventory(items))
    as_ones = all(noun(item.type).name == noun(said or "").name for item in items)
    parts = [f"{inventory(group, as_ones)} {place}" for place, group in groups.items()]
    if any(" and " in part for part in parts[:-1]):
        parts[-2] += ","
    if any(item.remembered for item in items):
        return say("last_seen", things=listing(parts))
    return there_is(listing(parts))


def place_asked(setting: Setting, wanted: Phrase, focus: Sequence[str]) -> str | None:
    """Say "in the fridge" back, if that is all that a phrase says of the place."""
    match [each for each in wanted.constraints if not isinstance(each, Quality)]:
        case [Relation((name,), landmarks)] if name in words()["relations"]:
            found = [setting.resolver.interpret(Utterance(targets=(x,)), focus) for x in landmarks]
            if all(each.status == "unique" for each in found):
                names = [short_name(setting, each.candidates[0], known=True) for each in found]
                return f"{words()['relations'][name]} {listing(names)}"
    return None


def short_name(setting: Setting, name: str, known: bool = False) -> str:
    """Name a landmark in a few words, or else as "a shelf", or if `known` as "that shelf"."""
    for costs in (BY_TYPE, None):
        said = setting.describe(name, costs=costs)
        if said.distinguishing and len(said.text.split()) <= _LONGEST_NAME:
            return said.text
    (item,) = objects(setting, [name])
    return that_one(item) if known else with_article(item.type)


def _place(setting: Setting, name: str) -> str:
    for subject, relation, landmark in setting.locate(name).facts:
        is_relation = relation in words()["relations"] and landmark in setting.domain.index
        if subject == name and is_relation and isinstance(landmark, str):
            return f"{words()['relations'][relation]} {short_name(setting, landmark)}"
    return ""
