"""Which object a person's words mean."""

import cmath
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

import numpy as np

from spatial_ref.dialogue.fitting import Fitting, reattached
from spatial_ref.dialogue.heads import Heads
from spatial_ref.dialogue.literal import literal_matches
from spatial_ref.dialogue.ranks import Weights
from spatial_ref.dialogue.relating import Relating
from spatial_ref.dialogue.scales import Scales
from spatial_ref.dialogue.settings import Listening
from spatial_ref.english.parser.discourse import parse
from spatial_ref.english.parser.tree import (
    PERSON,
    ROBOT,
    Phrase,
    Position,
    Quality,
    Relation,
    Utterance,
)
from spatial_ref.english.parser.vocabulary import Vocabulary
from spatial_ref.errors import SpatialRefError
from spatial_ref.lexicon.prepositions import PREPOSITIONS
from spatial_ref.reference.bits import bits_of
from spatial_ref.reference.graph import DomainGraph

Status = Literal["unique", "ambiguous", "no_match", "not_understood"]
_MOST_READINGS = 4


@dataclass(frozen=True)
class Resolution:
    """The objects that some words may mean. A single one in doubt is "ambiguous" too."""

    status: Status
    candidates: tuple[str, ...] = ()  # likeliest first
    confidence: float = 0.0  # in the first candidate, from 0 to 1
    unknown_words: tuple[str, ...] = ()


class Resolver:
    """Resolves utterances in one scene."""

    def __init__(self, domain: DomainGraph, settings: Listening = Listening()) -> None:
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
        heads, domain = self._geometry[0], self._domain
        phrase = replace(phrase, count=None, plural=True)
        fitting = Fitting(*self._geometry, self._settings, PERSON, self._weights(focus))
        plain = fitting.fits(phrase) >= self._settings.plain
        # The robot's own word for a pair stands, however far apart the two are.
        match [each for each in phrase.constraints if not isinstance(each, Quality)]:
            case [Relation((name,), (landmark,))] if name in PREPOSITIONS:
                grounds = bits_of(np.flatnonzero(fitting.fits(landmark) > 0.5).tolist())
                said = heads.of(domain.related((name,), grounds, strict=True))
                plain |= said * heads.fits(phrase, None, fitting.focus) > 0.5
        for color in phrase.colors:
            plain &= heads.plainly(color)
        return tuple(domain.ids[index] for index in np.flatnonzero(plain))

    def _one(
        self,
        utterance: Utterance,
        target: Phrase,
        focus: Collection[str],
        among: Collection[str] | None,
    ) -> Resolution:
        settings, ids, unknown = self._settings, self._domain.ids, utterance.unknown
        if target.empty and not ((target.refers_back and focus) or among or utterance.act):
            return Resolution("not_understood", unknown_words=unknown)
        trust = settings.unknown_word ** (len(unknown) + utterance.unclear)
        trust *= settings.slip**utterance.slips
        exact = None
        if among is None and (target.named or utterance.in_own_words):
            exact = literal_matches(self._domain, self._vocabulary, target, utterance.in_own_words)
        if exact and exact.bit_count() == 1 and self._is_beyond_dispute(utterance, target, exact):
            status: Status = "unique" if trust >= settings.sure else "ambiguous"
            return Resolution(status, (ids[exact.bit_length() - 1],), trust, unknown)

        weights, doubts = self._weigh(utterance, target, self._weights(focus), self._weights(among))
        best = float(weights.max(initial=0))
        clues = sum(not isinstance(each, Quality) for each in target.constraints)
        if best <= settings.lapse ** max(clues, 1) * 1.5:
            return Resolution("no_match", unknown_words=unknown)
        order = np.argsort(-weights, kind="stable")
        candidates = tuple(ids[i] for i in order[weights[order] >= settings.rival * best])
        confidence = best / float(weights.sum()) * trust * settings.unknown_word ** bool(doubts)
        confidence *= min(1.0, best / settings.plausible) ** 0.25
        several = len(candidates) > 1 and (target.plural or (target.indefinite and bool(exact)))
        status = "unique" if confidence >= settings.sure and not several else "ambiguous"
        return Resolution(status, candidates, confidence, unknown)

    def _is_beyond_dispute(self, utterance: Utterance, target: Phrase, exact: int) -> bool:
        """Tell whether the robot's own reading stands, although it takes the person's view."""
        scene = self._domain.scene
        if not target.named and target.colors:
            if not exact & self._domain.having("color", target.colors[0], strict=True):
                return False
        if not (target.has_bare_side or Position("middle") in target.constraints):
            return True
        box = scene.objects[exact.bit_length() - 1].box
        if not (scene.person and scene.robot and box):
            return True
        first, second = (complex(*box.position[:2]) - complex(*x.position[:2]) for x in (scene.person, scene.robot))
        if abs(cmath.phase(first * second.conjugate())) < self._settings.same_view:
            return True
        # Where there are two views, the robot itself never says a plain "on the left".
        positions = [each for each in target.constraints if isinstance(each, Position)]
        plain_side = positions in ([Position("left")], [Position("right")])
        return utterance.in_own_words and not (plain_side and not self._vocabulary.stated)

    def _weigh(
        self, utterance: Utterance, target: Phrase, focus: Weights | None, among: Weights | None
    ) -> tuple[Weights, list[str]]:
        """Return each object's fit, summed over whose view is meant and how phrases attach."""
        readings = [(1.0, target)]
        readings += [(self._settings.far_attachment, each) for each in reattached(target)]
        total, doubts = np.zeros(len(self._domain.ids)), []
        for party, chance in self._views(utterance):
            fitting = Fitting(*self._geometry, self._settings, party, focus)
            fits = sum(x * fitting.fits(each, among) for x, each in readings[:_MOST_READINGS])
            doubts += fitting.doubts
            if not fitting.used_view:
                return total + fits, doubts
            total = total + chance * fits
        return total, doubts

    def _views(self, utterance: Utterance) -> Iterator[tuple[str, float]]:
        scene, settings = self._domain.scene, self._settings
        if not (scene.person and scene.robot):
            yield PERSON, 1.0
            return
        named = {ROBOT: settings.named_view, PERSON: 1 - settings.named_view}
        robot = named.get(utterance.view or "", settings.robot_view)
        yield from ((PERSON, 1 - robot), (ROBOT, robot))

    def _weights(self, ids: Collection[str] | None) -> Weights | None:
        index = self._domain.index
        return self._geometry[0].of(bits_of(index[x] for x in ids if x in index)) if ids else None

    @cached_property
    def _geometry(self) -> tuple[Heads, Scales, Relating]:
        domain, settings = self._domain, self._settings
        heads = Heads(domain, self._vocabulary, settings)
        return heads, Scales(domain.layout, settings), Relating(domain, settings)
