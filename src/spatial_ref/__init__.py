"""Referring expressions for robots: describe, locate and resolve the objects of a scene."""

from spatial_ref.dialogue.conversation import Dialogue
from spatial_ref.errors import SpatialRefError
from spatial_ref.generation.speakers.profiles import SpeakerProfiles
from spatial_ref.language.ranking import rank_prepositions
from spatial_ref.perception.camera import Camera
from spatial_ref.scene.files import load_scene
from spatial_ref.scene.model import Scene
from spatial_ref.situation import Situation
from spatial_ref.world.world import World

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
