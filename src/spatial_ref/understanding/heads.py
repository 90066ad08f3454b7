"""How well a noun and its adjectives fit each object."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from spatial_ref.lexicon.colors import color_fit
from spatial_ref.lexicon.fits import CONFUSABLE, MORE_GENERAL, SAME
from spatial_ref.lexicon.nouns import noun, noun_fit
from spatial_ref.meaning.bits import members
from spatial_ref.meaning.graph import DomainGraph
from spatial_ref.relations.kinds import kind
from spatial_ref.understanding.parser.tree import Phrase, Quality
from spatial_ref.understanding.parser.vocabulary import Vocabulary, word_lists
from spatial_ref.understanding.ranks import Weights, scaled
from spatial_ref.understanding.settings import Listening

_TRAITS = ("container", "furniture", "seat", "surface")  # nouns that are traits of a Kind too


class Heads:
    """The lexicon's fits as weights, so that the exact word outweighs one that might be meant."""

    def __init__(self, domain: DomainGraph, vocabulary: Vocabulary, settings: Listening) -> None:
        self._domain, self._vocabulary, self._settings = domain, vocabulary, settings
        self._weight_of = {SAME: 1, MORE_GENERAL: settings.general, CONFUSABLE: settings.confusable}
        self._things = np.array([not kind(x.type).structure for x in domain.scene.objects], float)
        self._noun = lru_cache(256)(self._noun_weights)
        self._quality = lru_cache(256)(self._quality_weights)

    def fits(self, phrase: Phrase, among: Weights | None, focus: Weights | None) -> Weights:
        """Return the weights of a phrase's head, with the best at 1."""
        weights = self._noun(phrase.noun) if phrase.named else self._things
        for quality in phrase.qualities:
            weights = weights * self._quality(quality, phrase.named)
        if among is not None:
            # Whatever is denied or answered is measured against the plainest fit in the scene.
            return scaled(weights) * among
        if phrase.refers_back and focus is not None and (weights * focus).any():
            weights = weights * focus
        return scaled(weights)

    def plainly(self, color: str) -> NDArray[np.bool_]:
        """Return the objects that are known to be of a colour."""
        return self._quality(Quality("color", color), False) >= self._settings.general

    def is_known(self, phrase: Phrase) -> bool:
        """Tell whether a phrase names a kind of thing that could have been in the scene."""
        return not phrase.named or self._vocabulary.is_noun(phrase.noun or "")

    def stated(self, scale: str, among: Weights) -> Weights | None:
        """Return the objects that the scene itself calls large, or left, unless boxes must tell."""
        if not (facts := self._vocabulary.stated.get(scale)):
            return None
        called: Weights = np.max([self.of(self._domain.having(*x)) for x in facts], axis=0)
        return called if (called * among).any() or not among @ self._domain.layout.boxed else None

    def of(self, bits: int) -> Weights:
        """Return a set as weights."""
        weights = np.zeros(len(self._things))
        weights[members(bits)] = 1
        return weights

    def _by_value(self, attribute: str, fit: Callable[[str], float]) -> Weights:
        weights = np.zeros(len(self._things))
        for value, bits in self._domain.values.get(attribute, {}).items():
            if found := fit(value):
                weights[members(bits)] = self._weight_of.get(found, self._settings.confusable)
        return weights

    def _noun_weights(self, word: str) -> Weights:
        weights = self._by_value("type", lambda label: noun_fit(word, label))
        if word in _TRAITS:
            has_it = self._by_value("type", lambda label: MORE_GENERAL * getattr(kind(label), word))
            weights = np.maximum(weights, has_it)
        if weights.any():
            return weights
        # A detector's "table" may be a coffee table, and a cube is a square in a picture.
        shapes = word_lists()["shapes"]
        return self._by_value(
            "type",
            lambda label: noun_fit(label, word) or word in shapes.get(noun(label).head, ()),
        )

    def _quality_weights(self, quality: Quality, named: bool) -> Weights:
        domain = self._domain
        if quality.attribute == "id":
            return np.array([name == quality.value for name in domain.ids], float)
        accepted = self.of(domain.having(quality.attribute, quality.value))
        if quality.attribute != "color":
            return accepted
        weights = self._by_value("color", lambda color: color_fit(quality.value, color))
        if not weights.any():
            loosely = word_lists()["colors"].get(quality.value, ())
            weights = self._by_value("color", lambda color: CONFUSABLE * (color in loosely))
        # "The red mug" may be a mug whose colour was not seen, but "the red one" is not the table.
        return np.maximum(weights, accepted * self._settings.confusable) if named else weights
