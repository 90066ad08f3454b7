"""The words that a conversation adds to the realiser's."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple

from spatial_ref.generation.describer import Description
from spatial_ref.generation.realiser import capitalised, listing, number_word
from spatial_ref.lexicon.colors import color_word
from spatial_ref.lexicon.nouns import Noun, indefinite_article, noun
from spatial_ref.resources import shipped_yaml
from spatial_ref.scene.model import SceneObject
from spatial_ref.situation import Situation

BY_TYPE = {"type": 0}  # the costs of a description by the noun alone

_MOST_KINDS_LISTED = 8


class Things(NamedTuple):
    """Some things in words, and whether the first of them takes "is"."""

    text: str
    starts_with_one: bool


class Option(NamedTuple):
    """An answer that the robot offers."""

    text: str
    ids: tuple[str, ...]
    takes_view: bool = False  # it has a left or a front, which is the person's


@cache
def replies() -> dict[str, Any]:
    """Return the contents of replies.yaml."""
    return dict(shipped_yaml("dialogue/replies.yaml"))


def say(reply: str, /, key: str | None = None, **parts: str) -> str:
    """Fill in one of the replies, or look `key` up in one of the tables."""
    return str(replies()[reply].get(key, "") if key else replies()[reply].format(**parts))


def objects(situation: Situation, ids: Iterable[str]) -> list[SceneObject]:
    """Return the objects with these ids."""
    return [situation.domain.scene.objects[situation.domain.index[name]] for name in ids]


def briefly(situation: Situation, name: str, speaker: str | None = None) -> Description:
    """Describe an object as in a conversation, where its holder is named only if that helps."""
    return situation.describe(name, costs=situation.costs.terse, speaker=speaker)


def color_of(item: SceneObject) -> str:
    """Return an object's colour word, or nothing."""
    return color_word(item.color or "")


def plural_of(found: Noun) -> str:
    """Say "mugs" or "pairs of scissors", as after a number."""
    return f"{found.units} of {found.name}" if found.units else found.plural


def with_article(label: str, adjectives: Sequence[str] = ()) -> str:
    """Say "a green mug", "an apple", "some bread" or "a pair of scissors"."""
    found = noun(label)
    words = " ".join([*filter(None, adjectives), found.name])
    if found.plural_only and found.unit:
        words = f"{found.unit} of {words}"
    return f"{'some' if found.mass else indefinite_article(words)} {words}"


def that_one(item: SceneObject) -> str:
    """Say "that shelf" of an object that the person has just picked out."""
    found = noun(item.type)
    return say("those" if found.plural_only else "that_one", noun=found.name)


def there_is(things: Things, place: str = "") -> str:
    """Say "There are two mugs" or "On the table there is a mug and a book"."""
    be = "is" if things.starts_with_one else "are"
    return capitalised(say("there_is", place=place, be=be, things=things.text).strip())


def inventory(
    items: Iterable[SceneObject],
    as_ones: bool = False,
    by_color: bool = False,
    counting: bool = False,
) -> Things:
    """Say "two mugs, a red book and a laptop".

    Args:
        as_ones: say "a red one and two blue ones".
        by_color: count each colour of a kind by itself.
        counting: say "one book" for "a book".
    """
    groups = defaultdict(list)
    for item in items:
        groups[noun(item.type).name, color_of(item) if by_color or as_ones else ""].append(item)
    kinds = list(groups.values())
    if len(kinds) > _MOST_KINDS_LISTED + 1:
        kinds.sort(key=lambda each: -max(each[0].box.size) if each[0].box else 0)
    shown = kinds if len(kinds) <= _MOST_KINDS_LISTED + 1 else kinds[:_MOST_KINDS_LISTED]
    parts = [_counted(each, as_ones, counting and len(kinds) == 1) for each in shown]
    if rest := sum(map(len, kinds[len(shown) :])):
        parts.append(say("others", count=number_word(rest)))
    return Things(listing(parts), len(shown[0]) == 1)


def _counted(items: list[SceneObject], as_ones: bool, counting: bool) -> str:
    colors, found = {color_of(item) for item in items}, noun(items[0].type)
    color, number = colors.pop() if len(colors) == 1 else "", number_word(len(items))
    if as_ones and not found.unit:
        if not color:
            return number
        return (
            f"{number} {color} ones"
            if len(items) > 1
            else f"{indefinite_article(color)} {color} one"
        )
    if len(items) == 1 and not counting:
        return with_article(items[0].type, [color])
    unit = found.units if len(items) > 1 else found.unit
    name = found.plural if len(items) > 1 and not unit else found.name
    return " ".join(filter(None, [number, unit and f"{unit} of", color, name]))
