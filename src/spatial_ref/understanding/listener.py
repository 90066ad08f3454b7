"""The listener for one scene: from text to readings, and from an entity to its objects."""

import cmath
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

import numpy as np

from spatial_ref.errors import SpatialRefError
from spatial_ref.lexicon.user_words import UserWords
from spatial_ref.meaning.bits import members
from spatial_ref.meaning.comparisons.words import COMPARISON_WORDS
from spatial_ref.meaning.edges import CONVERSE, NEGATION
from spatial_ref.meaning.evaluator import Evaluator, View
from spatial_ref.meaning.form import PERSON, ROBOT, Clause, Entity, Relation, Utterance
from spatial_ref.meaning.graph import DomainGraph
from spatial_ref.meaning.relation_words import RELATION_WORDS
from spatial_ref.meaning.truth import Truth
from spatial_ref.relations.kinds import kind
from spatial_ref.scene.model import Viewpoint
from spatial_ref.understanding.clauses import ClauseReader
from spatial_ref.understanding.discourse import traced
from spatial_ref.understanding.ledger import SCORE, Ledger
from spatial_ref.understanding.localising import Localiser
from spatial_ref.understanding.matching import Hypothesis, Match, matched
from spatial_ref.understanding.model import ListenerModel
from spatial_ref.understanding.names import Names
from spatial_ref.understanding.parsing import trees
from spatial_ref.understanding.salience import OTHER, TAKEN, Salience
from spatial_ref.understanding.scene_words import SceneWords
from spatial_ref.understanding.weighing import Weigher, has
from spatial_ref.understanding.words import as_typed, split

MAX_CHARACTERS = 1000
MAX_WORDS = 100
TOO_LONG = "too_long"
CLOSE_CALL = -2.5  # the log probability above which a second reading counts in full

_NOISE = re.compile(r"[(\[*][^()\[\]*]*[)\]*]")  # "(clock ticking)", as recognisers write it
_BY_REACH = ("distance", "order")
_READING = "-less likely reading"
_STANDING_BACK = 3.0  # m from what someone says that they face


class Listener:
    """Understands talk about one scene."""

    def __init__(
        self,
        graph: DomainGraph,
        words: UserWords,
        model: ListenerModel,
        ledger: Ledger | None = None,
    ) -> None:
        self.graph, self._model = graph, model
        self._ledger = ledger = ledger or _ledger_of(model)
        self.salience = Salience(graph, ledger)
        self._setting = "shared view" if self.salience.is_shared else "apart"
        self.names = Names(graph, words, model, ledger, self._setting)
        self.evaluator = Evaluator(graph, self.names.truth)
        self.localised = lru_cache(256)(Localiser(self.evaluator, self.names).localised)
        self._weigher = Weigher(self.evaluator, self.names, self.salience, ledger)
        self._words = SceneWords(graph, words, model)

    def readings(self, text: str) -> Iterator[Utterance]:
        """Yield what a text may mean, the likeliest first. There is always one."""
        if not isinstance(text, str):
            raise SpatialRefError(f"an utterance must be text, not {type(text).__name__}")
        if len(text) > MAX_CHARACTERS or len(words := split(text)) > MAX_WORDS:
            yield Utterance((Clause(TOO_LONG),))
            return
        if is_noise(text) or not (units := self._words.units(words)):
            yield Utterance()
            return
        reader, seen = ClauseReader(as_typed(text, words), self._model), set()
        scores = self._model.network.score([unit.token for unit in units])
        for roots, log_probability in trees(units, *scores):
            utterance = traced(reader.utterance(roots, log_probability))
            if (
                clauses := tuple(x.with_entities(_wordless) for x in utterance.clauses)
            ) not in seen:
                seen.add(clauses)
                yield utterance

    def reading_score(self, utterance: Utterance) -> float:
        """Return what it counts against a reading that the network finds it less likely."""
        return -float(self._ledger.row(_READING)[SCORE]) * utterance.log_probability

    def truth(self, entity: Entity, utterance: Utterance = Utterance()) -> Truth:  # noqa: B008
        """Return what an entity is true of by logic alone, from the utterance's view."""
        return self.evaluator.truth(self.localised(entity), self.view(utterance) or PERSON)

    def match(self, entity: Entity, role: str = OTHER, utterance: Utterance = Utterance()) -> Match:  # noqa: B008
        """Return the objects that an entity may mean."""
        return self.pooled(self.hypotheses(entity, role, utterance))

    def pooled(self, hypotheses: Sequence[Hypothesis]) -> Match:
        """Return the objects that several hypotheses together favour."""
        return matched(hypotheses, self.salience)

    def hypotheses(self, entity: Entity, role: str, utterance: Utterance) -> list[Hypothesis]:
        """Weigh an entity from each view that the speaker may have taken."""
        ledger, scene = self._ledger, self.graph.scene
        views: list[View] = [self.view(utterance) or PERSON]
        if utterance.facing and any(map(view_family, entity.entities())):
            hint = Relation(("from",), (utterance.facing,), is_hint=True)
            entity = entity._replace(relations=(*entity.relations, hint))
        entity = self.localised(entity)
        has_two_views = scene.person and scene.robot and not self.salience.is_shared
        family = next(filter(None, map(view_family, entity.entities())), "")
        if has_two_views and family and not self.view(utterance):
            views.append(ROBOT)
        # In an order, people often take the robot's view. So they do for "nearest".
        is_either_view = bool(views[1:]) and (family in _BY_REACH or role == TAKEN)
        view_clue = "the robot's view" if is_either_view else "-the robot's view"
        is_named = bool(self.names.truth(entity).possible) or self.names.is_mentioned(entity.name)
        # In "the month to the right of the laptop", the noun is surely misheard.
        is_garbled = not (is_named or kind(entity.name).known or entity.is_bare)
        reading, found = ledger.row(_READING) * -utterance.log_probability, []
        for view in views:
            indices, words, salience = self._weigher.weigh(entity, role, view)
            truth = self.evaluator.truth(entity, view)
            checked = truth.possible & ~truth.unknown
            is_true, is_plain = has(checked, indices), has(truth.plain, indices)
            by_name = truth.plain & self.names.labelled(entity.name)
            only = next((x for x in (checked, truth.plain, by_name) if x.bit_count() == 1), 0)
            is_literal = 0 < truth.plain == checked == only
            is_literal &= not (self.salience.is_shared or is_either_view)
            logic = {
                "-not the only one by name": ~has(only, indices),
                "-not true": ~is_true,
                "-not plainly true": ~is_plain,
                "-not the only true one": ~is_true | (checked.bit_count() > 1),
                "-not the only plain one": ~is_plain | (truth.plain.bit_count() > 1),
                "-untrue while true of another": ~has(truth.possible, indices) & bool(checked),
            }
            context = reading + ledger.row(view_clue, family=family) * (view is not views[0])
            absence = context + ledger.row("absent", family=self._setting)
            absence += ledger.row("-absent while true of something") * bool(truth.accepted)
            context = salience + context + ledger.amounts(logic, self._setting)
            found.append(
                Hypothesis(
                    indices,
                    words,
                    context,
                    absence,
                    truth.possible,
                    truth.plain,
                    only,
                    view,
                    is_literal,
                    is_named,
                    is_garbled,
                    utterance.log_probability < CLOSE_CALL,
                )
            )
        return found

    def view(self, utterance: Utterance) -> View:
        """Return the view that an utterance states, if any."""
        if utterance.facing is None:
            return utterance.view
        layout, scene = self.graph.layout, self.graph.scene
        faced = members(self.truth(utterance.facing).possible & self.graph.boxed)
        if not faced:
            return utterance.view
        places = layout.centres[:, :2] @ [1, 1j]
        viewer = scene.person or scene.robot
        start = complex(*viewer.position[:2]) if viewer else np.nanmean(places)
        index = min(faced, key=lambda each: abs(places[each] - start))
        # Square on to its broad side, on the side where the room is.
        way = cmath.rect(1, layout.yaws[index]) * (
            1j if layout.sizes[index, 0] > layout.sizes[index, 1] else 1
        )
        way *= 1 if ((places[index] - start) / way).real >= 0 else -1
        eye = places[index] - _STANDING_BACK * way
        return Viewpoint(
            (eye.real, eye.imag, viewer.position[2] if viewer else 1.6), cmath.phase(way)
        )


def is_noise(text: str) -> bool:
    """Tell whether a text is only a recogniser's note of a sound."""
    return (
        len(text) <= MAX_CHARACTERS
        and bool(_NOISE.search(text))
        and not any(map(str.isalnum, _NOISE.sub("", text)))
    )


def view_family(entity: Entity) -> str:
    """Return the family of an entity's first left, front or nearest that is nobody's, if any."""
    labels = (x for each in entity.relations if not each.view for x in each.link)
    names = (label.removeprefix(NEGATION).removeprefix(CONVERSE) for label in labels)
    comparisons = (COMPARISON_WORDS.get(each.name) for each in entity.comparisons if not each.view)
    words = (*comparisons, *map(RELATION_WORDS.get, names))
    return next((word.family for word in words if word and word.needs_view), "")


def _wordless(entity: Entity) -> Entity:
    relations = tuple(each._replace(text="") for each in entity.relations)
    return entity._replace(text="", relations=relations).with_landmarks(_wordless)


@lru_cache(4)
def _ledger_of(model: ListenerModel) -> Ledger:
    return Ledger(model.weights)
