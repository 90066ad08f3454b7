"""What reference_node and dialogue_node share: the Situation of the newest scene."""

import gc
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from spatial_ref_msgs import msg
from std_msgs.msg import Header

from spatial_ref.errors import SpatialRefError
from spatial_ref.generation.costs import load_costs
from spatial_ref.perception.settings import setting
from spatial_ref.relations.settings import RelationSettings
from spatial_ref.ros.messages import scene_with
from spatial_ref.ros.profiles import SharedProfiles
from spatial_ref.ros.qos import LATCHED
from spatial_ref.ros.remote_scorer import LanguageAwayError, RemoteScorer
from spatial_ref.ros.running import BaseNode
from spatial_ref.ros.splicing import SceneSplitter
from spatial_ref.scene.model import Scene
from spatial_ref.scene.words import load_words
from spatial_ref.situation import Situation
from spatial_ref.understanding.model import load_listener

_POLL_PERIOD = 0.25  # seconds between checks on language_node


@dataclass(frozen=True)
class SpeakingParameters:
    """Give both nodes the same, so that what one says the other understands."""

    costs: str = setting("rooms", "A style (rooms, brief, detailed) or the path of a cost file.")
    profiles: str = setting("", "The file that keeps each speaker's style; empty: none is kept.")
    words: str = setting("", "A file of your own kinds, synonyms and robot names.")
    listener: str = setting("", "A file from `spatial-ref train listener`; empty: the shipped one.")
    speak: float = setting(
        RelationSettings.speak, "The fit from which the robot says a relation.", (0.0, 1.0)
    )
    listen: float = setting(
        RelationSettings.listen, "The fit from which it accepts one. At most `speak`.", (0.0, 1.0)
    )
    language_timeout: float = setting(
        2.0, "Seconds without an answer after which language_node counts as away.", (0.05, 60.0)
    )


@dataclass(frozen=True)
class Snapshot:
    """One scene, as every answer about it sees it."""

    header: Header
    situation: Situation
    model: object  # tells one language model from another; None where geometry alone chose


class SceneFollower:
    """Subscribes to `scene`, and does no work on it until it is asked for."""

    def __init__(
        self,
        node: BaseNode,
        parameters: SpeakingParameters,
        on_change: Callable[[], None] = lambda: None,
    ) -> None:
        self._node = node
        self._on_change = on_change
        words, listener = parameters.words, parameters.listener
        self.words = load_words(Path(words).expanduser() if words else None)
        self._situation = partial(
            Situation,
            costs=load_costs(parameters.costs),
            settings=RelationSettings(speak=parameters.speak, listen=parameters.listen),
            words=self.words,
            listener=load_listener(Path(listener).expanduser() if listener else None),
        )
        # The listener's words load on first use, which should not be while someone waits.
        self._situation(Scene(()), scorer=None).resolve("the mug")
        self.speakers = SharedProfiles(node, parameters.profiles)
        self._scorer = RemoteScorer(node, parameters.language_timeout)
        self._serialised: bytes | None = None
        self._splitter = SceneSplitter()
        self._read: tuple[bytes, Scene, Header] | None = None
        self._snapshot: Snapshot | None = None
        subscription = node.create_subscription(msg.Scene, "scene", self._take, LATCHED, raw=True)
        self._topic = subscription.topic_name
        node.every(_POLL_PERIOD, self._poll_language)

    @property
    def has_scene(self) -> bool:
        """Whether any scene has arrived."""
        return self._serialised is not None

    @property
    def model(self) -> object:
        """What tells the present language model from another."""
        return self._scorer.model

    def newest(self) -> tuple[Scene, Header]:
        """Return the newest scene, of which only the objects that have changed are read."""
        if self._serialised is None:
            raise SpatialRefError(f"No scene has arrived on {self._topic}. Is scene_node running?")
        if self._read is None or self._read[0] is not self._serialised:
            message, objects = self._splitter.read(self._serialised)
            self._read = self._serialised, scene_with(objects, message), message.header
        return self._read[1:]

    def snapshot(self, or_empty: bool = False) -> Snapshot:
        """Return the newest scene. Before the first, raise SpatialRefError or give an empty one."""
        if or_empty and not self.has_scene:
            return self.situate(Scene(), Header())
        if self._snapshot is None:
            self._snapshot = self.situate(*self.newest())
        self._snapshot.situation.profiles = self.speakers.profiles  # the other node's, if newer
        return self._snapshot

    def check(self) -> Mapping[str, object]:
        """Report what is missing, and return figures for /diagnostics."""
        if self._node.count_publishers(self._topic):
            self._node.health.clear("scene")
        else:
            self._node.health.report("scene", f"Nothing publishes {self._topic}: start scene_node.")
        if self._scorer.model is None:
            self._node.health.report(
                "language",
                f"language_node is away ({self._scorer.service} does not answer), "
                "so geometry alone chooses the prepositions.",
            )
        return {"language model": self._scorer.model is not None}

    def situate(self, scene: Scene, header: Header) -> Snapshot:
        """Return a situation of any scene, made like those of `snapshot`."""
        if self._scorer.model is not None:
            with suppress(LanguageAwayError):
                situation = self._situation(scene, scorer=self._scorer)
                return Snapshot(header, situation, self._scorer.model)
        return Snapshot(header, self._situation(scene, scorer=None), None)

    def _take(self, serialised: bytes) -> None:
        self._serialised = serialised
        self._renew()

    def _poll_language(self) -> None:
        before = self._scorer.model
        self._scorer.poll()
        if self._scorer.model is not None:
            self._node.health.clear("language")
        if self._scorer.model != before and self._serialised is not None:
            self._renew()

    def _renew(self) -> None:
        was_built, self._snapshot = self._snapshot is not None, None
        self._on_change()
        if was_built:  # a Situation has cycles: left to pile up, they take 40 MB and a long pause
            gc.collect()
