"""How well an entity's words fit each object: the speaker's predicates, with learnt weights.

A landmark is weighed like any entity, and each candidate takes the landmark that suits it best.
A clue that cannot be checked is set aside at a price; one that is contradicted raises a doubt.
"""

from collections.abc import Iterable
from functools import reduce

import numpy as np

from spatial_ref.lexicon.nouns import is_room
from spatial_ref.lexicon.prepositions import BETWEEN
from spatial_ref.meaning.bits import bits_of
from spatial_ref.meaning.comparisons.fitting import HEARD, Standing, standings
from spatial_ref.meaning.comparisons.words import COMPARISON_WORDS
from spatial_ref.meaning.edges import CONVERSE, NEGATION, converse_of
from spatial_ref.meaning.evaluator import Evaluator, View, alternatives, in_stages
from spatial_ref.meaning.form import Comparison, Entity, Property, Relation
from spatial_ref.meaning.graph import DomainGraph
from spatial_ref.meaning.properties import property_truth
from spatial_ref.meaning.relation_words import RELATION_WORDS
from spatial_ref.meaning.truth import Truth
from spatial_ref.relations.grading import Flags, Floats, Indices
from spatial_ref.relations.kinds import kind
from spatial_ref.relations.pairs import best_of_each
from spatial_ref.understanding.degrees import AXES, lags, off_axis, outdone, tightest
from spatial_ref.understanding.entities import PARTS
from spatial_ref.understanding.ledger import ASIDE, DOUBT, FIRST_CLUE, SCORE, Ledger, Rows
from spatial_ref.understanding.names import Names
from spatial_ref.understanding.salience import LANDMARK, Salience

_COMPARED = 3.0  # a candidate is compared with those whose score is within this of the best
_ANCHORING = 1.5  # the same, for the things that "closest to" is measured from
_USED = 1000.0  # puts a landmark's score below all the others
# These rule a candidate out where they fail, as does being on or in something else.
_DECISIVE = ("color", "attribute", "standard", "stated relation")
_VERY = {"middle": "central", "edge": "corner"}  # the comparisons that go by the whole top
_UNCOMPARED = Standing(0.15, 0.6)


def has(objects: int, indices: Indices) -> Flags:
    """Tell which of some objects are in a set."""
    return np.array([objects >> index & 1 for index in indices.tolist()], bool)


class Weigher:
    """Weighs entities in one scene."""

    def __init__(
        self, evaluator: Evaluator, names: Names, salience: Salience, ledger: Ledger
    ) -> None:
        self._evaluator, self._names = evaluator, names
        self._salience, self._ledger = salience, ledger
        self._layout = evaluator.graph.layout

    def weigh(self, entity: Entity, role: str, view: View) -> tuple[Indices, Rows, Rows]:
        """Return the candidates, the rows of what is said of them, and those of their salience."""
        graph, ledger = self._evaluator.graph, self._ledger
        indices, rows = self._names.weighed(entity)
        if entity.among is not None or entity.excluded:
            is_allowed = has(self._evaluator.allowed(entity, view), indices)
            indices, rows = indices[is_allowed], rows[is_allowed]
        if not len(indices):
            return indices, rows, rows
        for properties in alternatives(entity.properties):
            rows += self._property(properties, indices)
        for relations in alternatives(entity.relations):
            rows += _best(self._relation(each, indices, view) for each in relations)
        is_needed = role != LANDMARK or (entity.comparisons and self._salience.is_shared)
        salience = self._salience.rows(indices, role) if is_needed else np.zeros_like(rows)
        if role != LANDMARK and graph.scene.pointing:
            salience[:, SCORE] += self._salience.pointed_at(indices, entity.quantifier == "this")
        if entity.comparisons:
            compared = self._compared(entity, view, indices, rows + salience)
            for each in entity.comparisons if entity.comparisons[1:] else ():
                rows += self._leaning(each, indices, compared, view)
            for each in in_stages(entity.comparisons):
                if compared.sum() < max(each.rank, each.count):
                    compared = rows[:, SCORE] >= rows[:, SCORE].max() - _COMPARED
                clue = self._comparison(each, indices, compared, view)
                rows += clue
                compared = left if (left := compared & (clue[:, DOUBT] == 0)).any() else compared
        if entity.unknown:
            rows += ledger.row("-unknown word", "aside")
        return indices, rows, salience

    def _leaning(
        self, comparison: Comparison, indices: Indices, compared: Flags, view: View
    ) -> Rows:
        """ "At the back on the right" also suits what is fairly far back and fairly far right."""
        behind = np.zeros(len(indices), np.float32)
        is_plain = not (comparison.rank > 1 or comparison.denied or comparison.measured)
        if not (is_plain and comparison.name in COMPARISON_WORDS):
            return np.zeros((len(indices), self._ledger.width), np.float32)
        graph = self._evaluator.seen_by(comparison.view or view)
        behind[compared] = lags(graph, comparison.name, indices[compared])
        return self._ledger.amounts({"-lag on one of several": behind})

    def _compared(self, entity: Entity, view: View, indices: Indices, rows: Rows) -> Flags:
        """Tell which candidates "the leftmost" picks from: those that the other words are true of.

        Where they are true of none, or the speaker sees only a part of the room, it is the likely.
        """
        likely = rows[:, SCORE] >= rows[:, SCORE].max() - _COMPARED
        truth = self._evaluator.truth(entity._replace(comparisons=()), view)
        true = has(truth.accepted, indices) & (likely | (not self._salience.is_shared))
        sound = likely & (rows[:, DOUBT] == 0)
        if true.any() and not self._salience.is_shared:
            return np.asarray(true)
        return np.asarray(sound if sound.any() else likely)

    def _property(self, properties: list[Property], indices: Indices) -> Rows:
        graph = self._evaluator.graph
        truth = reduce(Truth.either, (property_truth(graph, each) for each in properties))
        return self._of_truth(
            truth, indices, "color" if properties[0].attribute == "color" else "attribute"
        )

    def _of_truth(self, truth: Truth, indices: Indices, clue: str) -> Rows:
        """Weigh a clue that holds, roughly holds, fails or cannot be checked."""
        possible, accepted, unknown = (
            has(each, indices) for each in (truth.possible, truth.accepted, truth.unknown)
        )
        return self._ledger.amounts(
            {
                f"-{clue} rough": ~accepted & ~unknown,
                f"-{clue} fails": ~possible,
                f"-{clue} unchecked": unknown,
                f"-{clue} unchecked while known of another": unknown & accepted.any(),
                "doubt": ~accepted & ~unknown,
                "aside": unknown,
                "refuted": ~possible & (clue in _DECISIVE),
            }
        )

    def _relation(self, relation: Relation, indices: Indices, view: View) -> Rows:
        graph, label = self._evaluator.seen_by(relation.view or view), relation.link[0]
        if graph.has_boxes and label != BETWEEN and not label.startswith(NEGATION):
            rows = self._between_pairs(graph, relation, indices, view)
            if not graph.given and self._layout.boxed[indices].all():
                return rows
        truth = self._evaluator.relation(relation, view, bits_of(indices.tolist()))
        # People seldom deny a relation, and then mean it as strictly as a material or a state.
        clue = (
            "attribute" if NEGATION in label else label if label == BETWEEN else "stated relation"
        )
        logical = self._of_truth(truth, indices, clue)
        if not graph.has_boxes:
            return logical
        if label == BETWEEN:
            for landmark in relation.landmarks:
                logical += self._nearness(graph, landmark, indices, view, BETWEEN)
        elif label.startswith(NEGATION):  # what could pass for "on the table" is never settled on
            affirmed = relation._replace(link=(label.removeprefix(NEGATION),))
            if affirmed.link[0] != "against":  # but "next to" does not pass for touching
                faults = self._relation(affirmed, indices, view)[:, DOUBT : ASIDE + 1]
                logical[:, DOUBT] += ~faults.any(axis=1)
        else:
            is_seen = self._layout.boxed[indices] & ~has(truth.accepted, indices)
            logical[is_seen] = rows[is_seen]
        return logical

    def _between_pairs(
        self, graph: DomainGraph, relation: Relation, indices: Indices, view: View, family: str = ""
    ) -> Rows:
        """Weigh a relation for each candidate and each landmark, and keep each candidate's best."""
        layout, ledger, link = self._layout, self._ledger, relation.link
        name, landmark = link[-1].removeprefix(CONVERSE), relation.landmarks[0]
        word, is_turned = RELATION_WORDS[name], name != link[-1]
        family = family or ("whole" if is_turned and word.family == "support" else word.family)
        is_held = (layout.holder[indices] >= 0) & (family == "support")
        aside = ledger.amounts(
            {
                "-unchecked": np.ones(len(indices)),
                "-unchecked but held": is_held,
                "aside": np.ones(len(indices)),
            },
            family,
        )
        ends, end_rows, _ = self._landmarks(landmark, view)
        if not len(ends):
            return self._unseen_landmark(relation, indices, view, aside)
        if word.needs_view and not graph.viewer:  # whichever side it is, it is near
            return aside + self._nearness(graph, landmark, indices, view, "no view")

        ranks = np.full((2, len(layout.holder)), -1)
        ranks[0, indices], ranks[1, ends] = np.arange(len(indices)), np.arange(len(ends))
        own, other = ranks[0, layout.targets], ranks[1, layout.landmarks]
        pairs = np.flatnonzero((own >= 0) & (other >= 0))
        loosely = [converse_of(x)[0] if is_turned else x for x in word.loosely]
        fits = reduce(np.minimum, (graph.fits(label, pairs, graph.viewer) for label in link))
        loose = reduce(np.maximum, (graph.fits(x, pairs, graph.viewer) for x in loosely), fits)

        # Each candidate may also go by the best landmark of all, however far off that is.
        ranked = np.argsort(-end_rows[:, SCORE], kind="stable")
        farthest = np.where(ends[ranked[0]] == indices, ranked[min(1, len(ends) - 1)], ranked[0])
        is_paired = np.zeros(len(indices), bool)
        is_paired[own[pairs][other[pairs] == farthest[own[pairs]]]] = True
        unpaired = np.flatnonzero(~is_paired)
        beyond = word.beyond_reach * (ends[farthest[unpaired]] != indices[unpaired])
        own, other = np.append(own[pairs], unpaired), np.append(other[pairs], farthest[unpaired])
        fits, loose = np.append(fits, beyond), np.append(loose, beyond)
        gaps = np.append(layout.gaps[pairs], np.full(len(unpaired), layout.settings.reach))

        rows = self._pair_rows(fits, loose, gaps, indices[own], family) + end_rows[other]
        if link[0] in AXES and not link[1:]:
            turns = off_axis(graph, link[0], indices[own], ends[other])
            rows += ledger.amounts({"-off the axis": turns}, family)
        elif link[-1] in PARTS:  # of two things in the middle, the one nearer to the very middle
            side = _VERY.get(PARTS[link[-1]], PARTS[link[-1]])
            rows += ledger.amounts({"-lag within a part": lags(graph, side, indices)[own]}, side)
        best: Rows = rows[places := best_of_each(own, rows[:, SCORE])]
        if landmark.count > 1:  # "behind the two mugs" must suit a second one too
            rows[places, SCORE] -= _USED
            seconds = best_of_each(own, rows[:, SCORE])
            rows[places] = best
            best = (best + rows[seconds]) / 2
        if not landmark.name or self._names.is_plain(landmark.name):
            return best
        first, second = end_rows[ranked[0]], end_rows[ranked[1 % len(ends)]]
        if (len(ends) == 1 and not first[DOUBT]) or first[SCORE] > second[SCORE] + 1:
            # What is absent is never replaced by its landmark.
            aside[indices == ends[ranked[0]]] += ledger.row("-is its own landmark", "doubt")
        return _best([best, aside])

    def _nearness(
        self, graph: DomainGraph, landmark: Entity, indices: Indices, view: View, family: str
    ) -> Rows:
        """Weigh being near a landmark, as a clue that is never in doubt."""
        rows = self._between_pairs(graph, Relation(("near",), (landmark,)), indices, view, family)
        rows[:, DOUBT:FIRST_CLUE] = 0
        return rows

    def _pair_rows(
        self, fits: Floats, loose: Floats, gaps: Floats, own: Indices, family: str
    ) -> Rows:
        layout, listen = self._layout, self._layout.settings.listen
        fails, size = loose < listen, layout.sizes[own].max(axis=1)
        is_far = family == "far"
        return self._ledger.amounts(
            {
                "-short of a full fit": 1 - fits,
                "-short of a clear fit": np.maximum(layout.settings.speak - fits, 0),
                "-only loosely": fits < listen,
                "-fails": fails,
                "-fails and is held": fails & (layout.holder[own] >= 0),
                "-gap for its size": gaps / (gaps + size + 0.01) * (not is_far),
                "-gap": np.minimum(gaps, 2) * (not is_far),
                "doubt": fails,
                "refuted": fails & (layout.holder[own] >= 0) & (family == "support"),
            },
            family,
        )

    def _landmarks(self, landmark: Entity, view: View) -> tuple[Indices, Rows, Rows]:
        """The box of a thing that is labelled as a room is not that room's outline."""
        ends, rows, salience = self.weigh(landmark, LANDMARK, view)
        is_unseen_floor = kind(landmark.name).floor and not self._names.is_plain(landmark.name)
        is_kept = self._layout.boxed[ends] & (not (is_room(landmark.name) or is_unseen_floor))
        return ends[is_kept], rows[is_kept], salience

    def _unseen_landmark(
        self, relation: Relation, indices: Indices, view: View, aside: Rows
    ) -> Rows:
        """A thing on a shelf by the bed is by the bed. Logic may still know, as of a floor."""
        for further in relation.landmarks[0].landmarks:
            aside = aside + self._nearness(
                self._evaluator.seen_by(view), further, indices, view, "passed on"
            )
        truth = self._evaluator.relation(relation, view, bits_of(indices.tolist()))
        if is_room(relation.landmarks[0].name) or truth.unknown.bit_count() == len(indices):
            return aside
        return self._of_truth(truth, indices, "stated relation")

    def _comparison(
        self, comparison: Comparison, indices: Indices, compared: Flags, view: View
    ) -> Rows:
        evaluator, ledger = self._evaluator, self._ledger
        graph, boxed = evaluator.seen_by(comparison.view or view), self._layout.boxed[indices]
        if comparison.measured or comparison.denied:
            among = indices if comparison.measured else indices[compared]
            truth = evaluator.comparison(comparison, view, bits_of(among.tolist()))
            return self._of_truth(truth, indices, "standard")
        anchors, anchor_row = 0, np.zeros(ledger.width, np.float32)
        if comparison.anchor:
            ends, rows, _ = self._landmarks(comparison.anchor, view)
            if len(ends) and (anchor_row := rows[rows[:, SCORE].argmax()])[DOUBT] == 0:
                anchors = bits_of(ends[rows[:, SCORE] >= anchor_row[SCORE] - _ANCHORING].tolist())
        found: dict[int, Standing] = {}
        for among in (
            (boxed, compared & boxed)[bool(compared.all()) :]
            if anchors or not comparison.anchor
            else ()
        ):
            for part in evaluator.rooms_of(comparison, bits_of(indices[among].tolist())):
                found |= (part and standings(graph, comparison, part, anchors)) or {}
        if not found:
            return np.tile(ledger.row("-comparison unchecked", "aside"), (len(indices), 1))
        fits, behind = np.array([found.get(index, _UNCOMPARED) for index in indices.tolist()]).T
        close = np.flatnonzero((fits >= HEARD) & compared & boxed)
        fits[close[outdone(graph, comparison, indices[close])]] = _UNCOMPARED.fit
        if comparison.name == "group" and comparison.count and not len(close):
            fits[np.isin(indices, tightest(graph, indices[compared & boxed], comparison.count))] = (
                HEARD
            )
        word = COMPARISON_WORDS.get(comparison.name)
        family = word.family if word else "anchored" if anchors else "arrangement"
        clues = {
            "-not clearly first": 1 - fits,
            "-not first": fits < HEARD,
            "-lag": behind,
            "doubt": fits < HEARD,
        }
        return ledger.amounts(clues, "ordinal" if comparison.rank > 1 else family) + anchor_row


def _best(options: Iterable[Rows]) -> Rows:
    return reduce(lambda a, b: np.where((a[:, SCORE] >= b[:, SCORE])[:, None], a, b), options)
