"""The words that a speech recogniser should expect here."""

from std_msgs.msg import String

from spatial_ref.lexicon.labels import label_words
from spatial_ref.lexicon.nouns import label_names, label_properties
from spatial_ref.lexicon.user_words import UserWords
from spatial_ref.ros.following import SceneFollower
from spatial_ref.ros.qos import LATCHED
from spatial_ref.ros.running import BaseNode
from spatial_ref.scene.model import Scene

_PERIOD = 0.5  # seconds between looks at the scene


def hints_for(scene: Scene, words: UserWords) -> list[str]:
    """Return the user's words, then the scene's names, then its properties, each sorted."""
    labels = {each.type for each in scene.objects} | {each.type for each in scene.rooms}
    properties = {value for label in labels for _, value in label_properties(label)}
    for item in scene.objects:
        properties.update(filter(None, (item.color, *item.attributes.values())))
    groups = (
        {*words.robot_names, *words.phrases()},
        {name for label in labels for name in label_names(label)},
        set(map(label_words, properties)) - {"true", "false"},
    )
    spoken = (" ".join(word.split()) for group in groups for word in sorted(group))
    return [word for word in dict.fromkeys(spoken) if any(map(str.isalpha, word))]


class Hints:
    """Publishes `hints`, one phrase a line, whenever they change."""

    def __init__(self, node: BaseNode, scenes: SceneFollower) -> None:
        self._scenes = scenes
        self._publisher = node.create_publisher(String, "hints", LATCHED)
        self._scene = Scene()
        self._text = ""
        self._publish()
        node.every(_PERIOD, self._look)

    def _look(self) -> None:
        if self._scenes.has_scene and (scene := self._scenes.newest()[0]) is not self._scene:
            self._scene = scene
            self._publish()

    def _publish(self) -> None:
        if (text := "\n".join(hints_for(self._scene, self._scenes.words))) != self._text:
            self._text = text
            self._publisher.publish(String(data=text))
