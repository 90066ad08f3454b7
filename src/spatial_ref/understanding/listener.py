"""The listener for one scene: from text to readings, and from an entity to its objects."""

import cmath
import re
from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from spatial_ref.errors import SpatialRefError
from spatial_ref.lexicon.user_words import UserWords
from spatial_ref.meaning.bits import bits_of, members
from spatial_ref.meaning.comparisons.words import COMPARISON_WORDS
from spatial_ref.meaning.edges import CONVERSE, NEGATION
from spatial_ref.meaning.evaluator import Evaluator, View
from spatial_ref.meaning.form import PERSON, ROBOT, Clause, Entity, Relation, Utterance
from spatial_ref.meaning.graph import DomainGraph
from spatial_ref.meaning.relation_words import RELATION_WORDS
from spatial_ref.meaning.truth import Truth
from spatial_ref.relations.kinds import kind
from spatial_ref.scene.model import Viewpoint
from spatial_ref.understanding.degrees import AXES
from spatial_ref.understanding.ledger import DOUBT, SCORE, Ledger, Rows
from spatial_ref.understanding.localising import Localiser
from spatial_ref.understanding.matching import Hypothesis
from spatial_ref.understanding.model import ListenerModel
from spatial_ref.understanding.names import Names
from spatial_ref.understanding.reading import readings_of
from spatial_ref.understanding.salience import TAKEN, Salience
from spatial_ref.understanding.scene_words import SceneWords
from spatial_ref.understanding.weighing import Weigher, has
from spatial_ref.understanding.words import split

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
        elif is_noise(text):
            yield Utterance()
        else:
            yield from readings_of(text, words, self._words, self._model)

    def reading_score(self, utterance: Utterance) -> float:
        """Return what it counts against a reading that the network finds it less likely."""
        return -float(self._ledger.row(_READING)[SCORE]) * utterance.log_probability

    def truth(self, entity: Entity, utterance: Utterance = Utterance()) -> Truth:  # noqa: B008
        """Return what an entity is true of by logic alone, from the utterance's view."""
        return self.evaluator.truth(self.localised(entity), self.view(utterance) or PERSON)

    def hypotheses(self, entity: Entity, role: str, utterance: Utterance) -> list[Hypothesis]:
        """Weigh an entity from each view that the speaker may have taken."""
        ledger, scene, stated = self._ledger, self.graph.scene, self.view(utterance)
        if utterance.facing and any(map(view_family, entity.entities())):
            hint = Relation(("from",), (utterance.facing,), is_hint=True)
            entity = entity._replace(relations=(*entity.relations, hint))
        entity = self.localised(entity)
        reading = ledger.row(_READING) * -utterance.log_probability
        has_two_views = scene.person and scene.robot and not (stated or self.salience.is_shared)
        families = map(self._view_family, entity.entities() if has_two_views else ())
        if not (family := next(filter(None, families), "")):
            return [self._hypothesis(entity, role, stated or PERSON, reading)]
        # In an order, people often take the robot's view. So they do for "nearest".
        is_either = family in _BY_REACH or role == TAKEN
        robots = ledger.row("the robot's view" if is_either else "-the robot's view", family=family)
        priors, taken = {PERSON: reading, ROBOT: reading + robots}, _stated_views(entity)
        for view in priors.keys() - taken if len(taken) == 1 else ():
            priors[view] = priors[view] + ledger.row("-not the view of its other words")
        found = [self._hypothesis(entity, role, view, prior) for view, prior in priors.items()]
        return [each._replace(literal=0) for each in found] if is_either else found

    def _hypothesis(self, entity: Entity, role: str, view: View, prior: Rows) -> Hypothesis:
        """Add to the weights of the words what logic says of them as a whole."""
        ledger, truth = self._ledger, self.evaluator.truth(entity, view)
        indices, words, salience = self._weigher.weigh(entity, role, view)
        checked, is_doubted = truth.possible & ~truth.unknown, words[:, DOUBT] > 0
        by_name = truth.plain & self.names.labelled(entity.name)
        sound = checked & bits_of(indices[~is_doubted].tolist())
        only = next((x for x in (checked, truth.plain, by_name, sound) if x.bit_count() == 1), 0)
        is_true, is_plain = has(checked, indices), has(truth.plain, indices)
        logic = {
            "-not the only one by name": ~has(only, indices),
            "-some word does not fit": is_doubted,
            "-not true": ~is_true,
            "-not plainly true": ~is_plain,
            "-not the only true one": ~is_true | (checked.bit_count() > 1),
            "-not the only plain one": ~is_plain | (truth.plain.bit_count() > 1),
            "-untrue while true of another": ~has(truth.possible, indices) & bool(checked),
        }
        absence = prior + ledger.row("absent", family=self._setting)
        absence += ledger.row("-absent while true of something") * bool(truth.accepted)
        context = salience + prior + ledger.amounts(logic, self._setting)
        literal = only if truth.plain == checked == only and not self.salience.is_shared else 0
        return Hypothesis(
            indices, words, context, absence, truth.possible, truth.plain, only, literal, view
        )

    def _view_family(self, entity: Entity) -> str:
        """Among things on one level, "top" and "above" are as in a picture, and so take a view."""
        if family := view_family(entity):
            return family
        names = [x.name for x in entity.comparisons if not x.view]
        words = [COMPARISON_WORDS[x].family for x in names if x in COMPARISON_WORDS]
        is_vertical = any(
            x in AXES for each in entity.relations if not each.view for x in each.link
        )
        if not (is_vertical or "height" in words):
            return ""
        alike = self.names.truth(entity).possible & self.graph.boxed
        is_level = alike.bit_count() > 1 and self.graph.readings.group(alike).is_level
        is_loose = not any(kind(self.graph.scene.objects[x].type).furniture for x in members(alike))
        return "picture" if is_level and is_loose else ""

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


def _stated_views(entity: Entity) -> set[str]:
    related = {x.view for each in entity.entities() for x in each.relations}
    return related.union(x.view for each in entity.entities() for x in each.comparisons) - {""}


@lru_cache(4)
def _ledger_of(model: ListenerModel) -> Ledger:
    return Ledger(model.weights)
