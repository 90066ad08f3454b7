"""Referring expressions for robots: describe, locate and resolve the objects of a scene."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from spatial_ref.errors import SpatialRefError
from spatial_ref.generation.speakers.profiles import SpeakerProfiles
from spatial_ref.language.ranking import rank_prepositions
from spatial_ref.scene.files import load_scene
from spatial_ref.scene.model import Scene
from spatial_ref.situation import Situation

if TYPE_CHECKING:
    from spatial_ref.dialogue.conversation import Dialogue
    from spatial_ref.perception.camera import Camera
    from spatial_ref.world.world import World

# Imported when first asked for, so that describing does not wait for them.
_MODULES = {
    "Camera": "perception.camera",
    "Dialogue": "dialogue.conversation",
    "World": "world.world",
}

__all__ = [
    "Camera",
    "Dialogue",
    "Scene",
    "Situation",
    "SpatialRefError",
    "SpeakerProfiles",
    "World",
    "load_scene",
    "rank_prepositions",
]


def __getattr__(name: str) -> Any:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)
