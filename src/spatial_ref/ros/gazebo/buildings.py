"""Models that are no one thing: a house with its walls and furniture, or a group of furniture."""

from typing import Any

from spatial_ref.lexicon.nouns import is_room, noun, noun_fit
from spatial_ref.lexicon.vocabulary import known_name
from spatial_ref.scene.model import SceneObject

_THICKEST_WALL = 1.0  # metres; a thicker box is round a corner or a whole room
_ROOM = 4.0  # metres each way, which nothing inside a room is


def _is_thing(name: str) -> bool:
    """Does a name say what one thing this is? A room's does not."""
    return bool(known_name(noun(name).name.split(" ")[-1])) and not is_room(name)


def _is_wall(name: str) -> bool:
    return noun_fit("wall", name) > 0


def is_group(model: Any) -> bool:
    """Are this gz.msgs.Model's links and nested models things of their own?"""
    if _is_thing(model.name) and not _is_wall(model.name):
        return False
    return (len(model.link) > 1 and any(_is_wall(link.name) for link in model.link)) or any(
        noun_fit("furniture", each.name) or is_group(each) for each in model.model
    )


def is_shell(item: SceneObject) -> bool:
    """Is this all the walls of a room in one? Its box would have everything in it."""
    width = min(item.box.size[:2]) if item.box else 0.0
    return (
        width > _THICKEST_WALL
        if _is_wall(item.type)
        else width > _ROOM and not _is_thing(item.type)
    )
