"""The facade: everything that can be said of one scene, and understood about it."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from spatial_ref.errors import SpatialRefError, suggestion
from spatial_ref.generation.costs import Costs, CostsLike, load_costs
from spatial_ref.generation.describer import Describer, Description, Location, SetDescription
from spatial_ref.generation.moves import Moves
from spatial_ref.generation.speakers.profiles import SpeakerProfiles
from spatial_ref.language.filter import sayable
from spatial_ref.language.model import SHIPPED_MODEL
from spatial_ref.language.ranking import load_scorer
from spatial_ref.language.scores import Scorer
from spatial_ref.lexicon.prepositions import BETWEEN, RELATIONS
from spatial_ref.meaning.bits import bits_of
from spatial_ref.meaning.edges import NEGATION
from spatial_ref.meaning.form import Entity
from spatial_ref.meaning.graph import DomainGraph
from spatial_ref.meaning.margins import Margins
from spatial_ref.meaning.relation_words import RELATION_WORDS
from spatial_ref.relations.layout import Layout
from spatial_ref.relations.settings import RelationSettings
from spatial_ref.scene.model import Scene
from spatial_ref.scene.viewers import with_detected_person
from spatial_ref.scene.words import WordsLike, load_words

if TYPE_CHECKING:
    import networkx as nx

    from spatial_ref.understanding.listener import Listener
    from spatial_ref.understanding.model import ListenerModel
    from spatial_ref.understanding.orders import Interpretation
    from spatial_ref.understanding.resolving import Resolution

_SETTINGS, _MARGINS = RelationSettings(), Margins()


class Situation:
    """One scene, ready to be talked about. It never changes: a new scene makes a new one.

    Args:
        scorer: the model that chooses prepositions, or its file; None for geometry alone.
        costs: a style's name, a cost file, or a mapping; the default of every description.
        profiles: what is known of each speaker's style.
        settings: the thresholds of the relations.
        margins: the thresholds of superlatives, ordinals, sizes and landmarks.
        words: a user's own kinds, synonyms and robot names: a file or its mapping.
        listener: the model that understands people, or its file; None for the shipped one.
    """

    def __init__(
        self,
        scene: Scene,
        *,
        scorer: Scorer | str | Path | None = SHIPPED_MODEL,
        costs: CostsLike = "rooms",
        profiles: SpeakerProfiles | None = None,
        settings: RelationSettings = _SETTINGS,
        margins: Margins = _MARGINS,
        words: WordsLike | None = None,
        listener: "ListenerModel | str | Path | None" = None,
    ) -> None:
        if not isinstance(scene, Scene):
            raise SpatialRefError("a Situation takes a Scene: use load_scene or Scene.from_dict")
        self.scene = scene
        self.costs = load_costs(costs)
        self.profiles = profiles
        self.words, self._listener_model = load_words(words), listener
        self.layout = Layout(with_detected_person(scene), settings)
        if isinstance(scorer, str | Path):
            scorer = load_scorer(scorer)
        self.domain = domain = DomainGraph(self.layout, sayable(self.layout, scorer), margins)
        self.describer = Describer(domain)
        self.moves = lru_cache(32)(lambda costs: Moves(domain, costs, sureness=self._sureness))

    def describe(
        self,
        id: str,
        algorithm: str = "longest-first",
        costs: CostsLike | None = None,
        max_length: int | None = None,
        *,
        speaker: str | None = None,
        among: Iterable[str] | None = None,
        as_one: bool = False,
    ) -> Description:
        """Name an object so that a person finds it.

        Args:
            algorithm: "longest-first", "gba" or "incremental".
            costs: a mapping allows only the attributes that it names.
            max_length: the most facts, unless nothing within it distinguishes.
            speaker: speak in this person's style, as far as `profiles` knows it.
            among: tell it only from these objects, as when they were just talked about.
            as_one: say "the red one" for "the red mug".
        """
        target = self._index(id)
        chosen = self._costs(costs) if among is None else self._costs(costs).terse
        if speaker and self.profiles is not None:
            chosen = self.profiles.costs_for(speaker, self.domain, target, chosen)
        return self.describer.describe(
            self.moves(chosen), target, algorithm, max_length, self._bits(among), as_one
        )

    def describe_all(self, *, speaker: str | None = None) -> list[Description]:
        """Describe every object, in the scene's order."""
        return [self.describe(name, speaker=speaker) for name in self.domain.ids]

    def describe_set(
        self, ids: Iterable[str], *, among: Iterable[str] | None = None, as_one: bool = False
    ) -> SetDescription:
        """Name several objects together: "the two red mugs"."""
        targets = sorted({self._index(name) for name in ([ids] if isinstance(ids, str) else ids)})
        if not targets:
            raise SpatialRefError("describe_set needs at least one id")
        return self.describer.describe_set(
            self.moves(self.costs.terse), targets, self._bits(among), as_one
        )

    def locate(self, id: str) -> Location:
        """Answer "where is it?" with the most useful one or two relations."""
        return self.describer.locate(self.moves(self.costs), self._index(id))

    def holds(self, target: str, relation: str, *grounds: str | Sequence[str]) -> bool:
        """Tell whether a listener would accept a relation. `between` takes two grounds."""
        label = "_".join(str(relation).lower().split())
        if label != BETWEEN and label.removeprefix(NEGATION) not in RELATION_WORDS:
            raise SpatialRefError(f"unknown relation {relation!r}. {suggestion(label, RELATIONS)}")
        names = [
            name
            for each in grounds
            for name in (each if isinstance(each, list | tuple) else [each])
        ]
        if len(names) != (needed := 2 if label == BETWEEN else 1):
            raise SpatialRefError(
                f"{label!r} takes {needed} ground{'s' * (needed - 1)}, not {len(names)}"
            )
        index, ends = self._index(target), [1 << self._index(name) for name in names]
        if label == BETWEEN:
            return bool(self.domain.between(*ends) >> index & 1)
        return bool(self.domain.related((label,), ends[0]) >> index & 1)

    def prepositions(self, target: str, landmark: str) -> list[str]:
        """Return the prepositions that the robot would say of a pair, best first."""
        return self.domain.prepositions(self._index(target), self._index(landmark))

    def resolve(self, text: str, speaker: str | None = None) -> "Resolution":
        """Find the object that a person's words mean. A `speaker`'s profile learns from them."""
        from spatial_ref.understanding.mentions import observe
        from spatial_ref.understanding.resolving import resolved

        resolution, entity = resolved(self.listener, self.listener.readings(text))
        if entity and resolution.status == "unique":
            observe(self.profiles, self.domain, speaker, entity, resolution.candidates[0])
        return resolution

    def interpret(self, text: str) -> "Interpretation":
        """Find what a person's words ask the robot to do, with which things, and where to."""
        from spatial_ref.understanding.orders import interpreted

        return interpreted(self.listener, self.listener.readings(text))

    @cached_property
    def listener(self) -> "Listener":
        """The listener for this scene. Describing loads its model only to settle a tie."""
        from spatial_ref.understanding.listener import Listener
        from spatial_ref.understanding.model import ListenerModel, load_listener

        model = self._listener_model
        model = model if isinstance(model, ListenerModel) else load_listener(model)
        return Listener(self.domain, self.words, model)

    @cached_property
    def graph(self) -> "nx.MultiDiGraph[str]":
        """The domain graph: objects as nodes, and what can be said of them as edges."""
        from spatial_ref.generation.export import to_networkx

        return to_networkx(self.domain, self.costs)

    def _sureness(self, entity: Entity) -> float:
        from spatial_ref.understanding.checking import sureness

        return sureness(self.listener, entity)

    def _costs(self, costs: CostsLike | None) -> Costs:
        return self.costs if costs is None else load_costs(costs)

    def _index(self, name: object) -> int:
        index = self.domain.index.get(str(name))
        if index is None:
            raise SpatialRefError(
                f"no object has the id {name!r}. {suggestion(name, self.domain.ids)}"
            )
        return index

    def _bits(self, ids: Iterable[str] | None) -> int | None:
        return None if ids is None else bits_of(map(self._index, ids))
