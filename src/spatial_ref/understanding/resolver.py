"""Which object a person's words mean."""

import cmath
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

import numpy as np

from spatial_ref.dialogue.judging import accepted, plainly_fitting, related
from spatial_ref.errors import SpatialRefError
from spatial_ref.meaning.bits import bits_of
from spatial_ref.meaning.graph import DomainGraph
from spatial_ref.understanding.fitting import Fitting
from spatial_ref.understanding.heads import Heads
from spatial_ref.understanding.literal import literal_matches
from spatial_ref.understanding.parser.discourse import parse
from spatial_ref.understanding.parser.readings import reattached
from spatial_ref.understanding.parser.tree import (
    PERSON,
    ROBOT,
    Phrase,
    Position,
    Quality,
    Utterance,
)
from spatial_ref.understanding.parser.vocabulary import Vocabulary
from spatial_ref.understanding.ranks import Weights
from spatial_ref.understanding.relating import Relating
from spatial_ref.understanding.scales import Scales
from spatial_ref.understanding.settings import Listening

Status = Literal["unique", "ambiguous", "no_match", "not_understood"]
_DEFAULTS = Listening()
_MOST_READINGS = 4
_MOST_LAPSES = 6


@dataclass(frozen=True)
class Resolution:
    """The objects that some words may mean. A single one in doubt is "ambiguous" too."""

    status: Status
    candidates: tuple[str, ...] = ()  # likeliest first
    confidence: float = 0.0  # in the first candidate, from 0 to 1
    unknown_words: tuple[str, ...] = ()


class Resolver:
    """Resolves utterances in one scene."""

    def __init__(self, domain: DomainGraph, settings: Listening = _DEFAULTS) -> None:
        self._domain, self._settings = domain, settings
        self._vocabulary = Vocabulary(domain.scene)

    def parse(self, text: str) -> Utterance:
        """Return what a text means, in English with this scene's own words."""
        if not isinstance(text, str):
            raise SpatialRefError(f"an utterance must be text, not {type(text).__name__}")
        return parse(text, self._vocabulary)

    def interpret(
        self,
        utterance: Utterance,
        focus: Collection[str] = (),
        among: Collection[str] | None = None,
    ) -> Resolution:
        """Resolve a parsed utterance.

        Args:
            focus: the objects that "it" or "them" stands for.
            among: the only objects that it can mean, as when it answers a question.
        """
        found = [self._one(utterance, target, focus, among) for target in utterance.targets]
        if len(found) == 1:
            return found[0]
        candidates = tuple(dict.fromkeys(name for each in found for name in each.candidates))
        status: Status = "ambiguous" if candidates else "no_match" if found else "not_understood"
        return Resolution(status, candidates, 0.0, utterance.unknown)

    def all_of(self, phrase: Phrase, focus: Collection[str] = ()) -> tuple[str, ...]:
        """Return every object that a phrase plainly fits, as counting and listing need."""
        plain = plainly_fitting(self._domain, self._fitting(PERSON, focus), phrase)
        return tuple(self._domain.ids[index] for index in np.flatnonzero(plain))

    def accepts(self, name: str, phrase: Phrase, focus: Collection[str] = ()) -> bool | None:
        """Tell whether a listener would agree that a phrase fits; None if nobody could say."""
        fitting = accepted(self._domain, self._fitting(PERSON, focus), phrase)
        return None if fitting is None else bool(fitting[self._domain.index[name]])

    def _one(
        self,
        utterance: Utterance,
        target: Phrase,
        focus: Collection[str],
        among: Collection[str] | None,
    ) -> Resolution:
        settings, ids = self._settings, self._domain.ids
        unknown = utterance.unknown + utterance.passed
        if not _names_something(utterance, target, bool(focus), bool(among)):
            return Resolution("not_understood", unknown_words=unknown)
        trust = settings.unknown_word ** (len(utterance.unknown) + utterance.unclear)
        trust *= settings.slip ** (utterance.slips + len(utterance.passed))
        exact = None
        if among is None and (target.named or utterance.in_own_words):
            exact = literal_matches(self._domain, self._vocabulary, target, utterance.in_own_words)
        if exact and exact.bit_count() == 1 and self._is_beyond_dispute(utterance, target, exact):
            trust *= self._trust_in_color(target, index := exact.bit_length() - 1)
            status: Status = "unique" if trust >= settings.sure else "ambiguous"
            return Resolution(status, (ids[index],), trust, unknown)

        weights, in_doubt = self._weigh(utterance, target, focus, self._weights(among))
        best = float(weights.max(initial=0))
        clues = sum(not isinstance(each, Quality) for each in target.constraints)
        if best <= settings.lapse ** max(clues, 1) * 1.5:
            if utterance.meanings & {"move", "work"} and target.trailing > 0:
                # All of "in the sink by the kettle" may be where it is to be put, or washed.
                unsure = replace(utterance, unclear=1)
                return self._one(unsure, target.split(1)[0], focus, among)
            return Resolution("no_match", unknown_words=unknown)
        order = np.argsort(-weights, kind="stable")
        rivals = weights >= max(settings.rival * best, min(1.5 * settings.lapse, best / 3))
        candidates = tuple(ids[i] for i in order[rivals[order]])
        # However many objects the words miss, together they are only so likely.
        total = weights[rivals].sum() + min(weights[~rivals].sum(), _MOST_LAPSES * settings.lapse)
        confidence = best / float(total) * trust * settings.unknown_word**in_doubt
        confidence *= min(1.0, best / settings.plausible) ** 0.25
        confidence *= self._trust_in_color(target, int(order[0]))
        is_sure = confidence >= settings.sure
        if is_sure and len(candidates) > 1:
            is_sure = not self._fits_several(utterance, target, candidates, focus, bool(exact))
        if is_sure:
            return Resolution("unique", candidates[:1], confidence, unknown)
        return Resolution("ambiguous", candidates, confidence, unknown)

    def _trust_in_color(self, target: Phrase, index: int) -> float:
        """A knife whose colour was not seen may be "the red knife", but the robot must ask."""
        is_unseen = bool(target.colors) and not self._domain.scene.objects[index].color
        return float(self._settings.unknown_word**is_unseen)

    def _fits_several(
        self,
        utterance: Utterance,
        target: Phrase,
        candidates: tuple[str, ...],
        focus: Collection[str],
        is_literal: bool,
    ) -> bool:
        """Tell whether the words are plainly true of a second candidate, however unlikely."""
        if target.plural or (target.indefinite and is_literal):
            return True
        if utterance.direct or not is_literal:
            return False
        plain = related(self._domain, self._fitting(PERSON, focus), target, strict=True)
        return plain is not None and all(plain[self._domain.index[x]] for x in candidates[:2])

    def _is_beyond_dispute(self, utterance: Utterance, target: Phrase, exact: int) -> bool:
        """Tell whether the robot's own reading stands, although it takes the person's view."""
        scene = self._domain.scene
        plainly = (self._domain.having("color", color, strict=True) for color in target.colors)
        if not target.named and not all(exact & each for each in plainly):
            return False
        if not (target.has_bare_side or Position("middle") in target.constraints):
            return True
        box = scene.objects[exact.bit_length() - 1].box
        if not (scene.person and scene.robot and box):
            return True
        first, second = (
            complex(*box.position[:2]) - complex(*x.position[:2])
            for x in (scene.person, scene.robot)
        )
        if abs(cmath.phase(first * second.conjugate())) < self._settings.same_view:
            return True
        # Where there are two views, the robot itself never says a plain "on the left".
        plain_side = target.positions in ([Position("left")], [Position("right")])
        return utterance.in_own_words and not (plain_side and not self._vocabulary.stated)

    def _weigh(
        self, utterance: Utterance, target: Phrase, focus: Collection[str], among: Weights | None
    ) -> tuple[Weights, bool]:
        """Return each object's fit, summed over whose view is meant and how phrases attach.

        With it comes whether to ask: a word could not be judged, or the two views disagree.
        """
        settings = self._settings
        readings = [(1.0, target), *((settings.far_attachment, x) for x in reattached(target))]
        views: list[tuple[float, Weights]] = []
        in_doubt = False
        for party, chance in self._views(utterance):
            fitting = self._fitting(party, focus, utterance.direct)
            fits = np.sum(
                [x * fitting.fits(each, among) for x, each in readings[:_MOST_READINGS]], axis=0
            )
            in_doubt |= bool(fitting.doubts)
            if not fitting.used_view:
                return fits, in_doubt
            views.append((chance, fits))
        if len(views) == 2 and not utterance.view:
            in_doubt |= _disagree(views[0][1], views[1][1], settings.disputed)
        return np.sum([chance * fits for chance, fits in views], axis=0), in_doubt

    def _views(self, utterance: Utterance) -> Iterator[tuple[str, float]]:
        scene, settings = self._domain.scene, self._settings
        if not (scene.person and scene.robot):
            yield PERSON, 1.0
            return
        named = {ROBOT: settings.named_view, PERSON: 1 - settings.named_view}
        robot = named.get(utterance.view or "", settings.robot_view)
        yield from ((PERSON, 1 - robot), (ROBOT, robot))

    def _fitting(self, party: str, focus: Collection[str], direct: bool = False) -> Fitting:
        return Fitting(*self._geometry, self._settings, party, self._weights(focus), direct)

    def _weights(self, ids: Collection[str] | None) -> Weights | None:
        index = self._domain.index
        return self._geometry[0].of(bits_of(index[x] for x in ids if x in index)) if ids else None

    @cached_property
    def _geometry(self) -> tuple[Heads, Scales, Relating]:
        domain, settings = self._domain, self._settings
        heads = Heads(domain, self._vocabulary, settings)
        return heads, Scales(domain.layout, settings), Relating(domain, settings)


def _names_something(utterance: Utterance, target: Phrase, has_focus: bool, answers: bool) -> bool:
    """Tell "get it" and "on the left" from "it is raining" and "I have a pain in my back"."""
    if answers or target.named or target.qualities:
        return True
    if utterance.unknown and (target.empty or target.noun is None):
        return False
    if target.positions and all(x == Position("", x.rank) for x in target.positions):
        return len(target.constraints) > len(target.positions)  # "the second one" of what?
    return not target.empty or (target.refers_back and has_focus)


def _disagree(first: Weights, second: Weights, share: float) -> bool:
    """Tell whether each view has a favourite of its own, which the other plainly does not mean."""
    if not (first.any() and second.any()):
        return False
    one, other = first.argmax(), second.argmax()
    bests = sorted((first[one], second[other]))
    differ = first[other] < first[one] / 2 and second[one] < second[other] / 2
    return bool(differ and bests[0] >= share * bests[1])
