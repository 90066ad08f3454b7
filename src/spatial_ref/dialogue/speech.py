"""What a conversation needs of the facade, and the words that it adds."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, Protocol

from spatial_ref.english.realiser import listing, number_word
from spatial_ref.lexicon.colors import color_word
from spatial_ref.lexicon.nouns import indefinite_article, noun
from spatial_ref.resources import shipped_yaml

if TYPE_CHECKING:
    from spatial_ref.dialogue.resolver import Resolver
    from spatial_ref.english.describer import Description, Location, SetDescription
    from spatial_ref.reference.graph import DomainGraph
    from spatial_ref.reference.speakers.profiles import SpeakerProfiles
    from spatial_ref.scene.model import SceneObject

_MOST_KINDS_LISTED = 8


class Setting(Protocol):
    """The part of `Situation` that a conversation uses."""

    domain: DomainGraph
    profiles: SpeakerProfiles | None

    @property
    def resolver(self) -> Resolver: ...

    def describe(
        self,
        id: str,
        *,
        speaker: str | None = None,
        among: Iterable[str] | None = None,
        as_one: bool = False,
    ) -> Description: ...

    def describe_set(
        self, ids: Iterable[str], *, among: Iterable[str] | None = None, as_one: bool = False
    ) -> SetDescription: ...

    def locate(self, id: str) -> Location: ...


@cache
def replies() -> dict[str, Any]:
    """Return the contents of replies.yaml."""
    return dict(shipped_yaml("dialogue/replies.yaml"))


def say(reply: str, /, **parts: str) -> str:
    """Fill in one of the replies."""
    return str(replies()[reply]).format(**parts)


def objects(setting: Setting, ids: Iterable[str]) -> list[SceneObject]:
    """Return the objects with these ids."""
    return [setting.domain.scene.objects[setting.domain.index[name]] for name in ids]


def color_of(item: SceneObject) -> str:
    """Return an object's colour word, or nothing."""
    return color_word(item.color or "")


def with_article(label: str, adjectives: Sequence[str] = ()) -> str:
    """Say "a green mug", "an apple" or "some scissors"."""
    found = noun(label)
    words = " ".join([*filter(None, adjectives), found.name])
    return f"{'some' if found.plural_only or found.mass else indefinite_article(words)} {words}"


def inventory(items: Iterable[SceneObject]) -> str:
    """Say "two mugs, a red book and a laptop"."""
    by_name = defaultdict(list)
    for item in items:
        by_name[noun(item.type).name].append(item)
    kinds = list(by_name.values())
    shown = kinds if len(kinds) <= _MOST_KINDS_LISTED + 1 else kinds[:_MOST_KINDS_LISTED]
    parts = [_counted(each) for each in shown]
    if rest := sum(map(len, kinds[len(shown) :])):
        parts.append(say("others", count=number_word(rest)))
    return listing(parts)


def _counted(items: list[SceneObject]) -> str:
    colors, found = {color_of(item) for item in items}, noun(items[0].type)
    color = [colors.pop()] if len(colors) == 1 else []
    if len(items) == 1:
        return with_article(items[0].type, color)
    unit = f"{found.units} of" if found.plural_only and found.units else ""
    return " ".join(filter(None, [number_word(len(items)), unit, *color, found.plural]))
