"""Geometry proposes, function chooses: which of the true prepositions the robot would say.

A preposition whose fit is clear can be said. One whose fit is only likely can be said if it is
functionally biased and the language model finds it more probable for the two types than it is
in general. The same ratio, weighted by the bias, then orders a pair's prepositions.

Where the boxes leave in doubt what holds a thing, the model's probabilities weigh the ways that it
may be held. The less sure the boxes, the more alike those are, and the more the model decides.

Dobnik, Ghanimifard and Kelleher (2018), "Exploring the Functional and Geometric Bias of Spatial
Relations Using Neural Language Models".
"""

import numpy as np

from spatial_ref.language.scores import Scorer, Scores
from spatial_ref.lexicon.prepositions import FUNCTIONAL, GEOMETRIC, PREPOSITIONS, VIEW_DEPENDENT
from spatial_ref.relations.grading import Flags, Floats, Indices
from spatial_ref.relations.kinds import kind
from spatial_ref.relations.layout import HELD, ROW, Layout

APT = 1.0  # scores from here up are fit to describe by

# How much each word tells a listener: contact most, then a direction, and mere closeness least.
_TELLING = {"in": 3.2, "on": 3.0, "at": 2.6, "under": 2.4, "against": 2.2, "near": 1.3}
_TELLING |= {"above": 2.3, "below": 2.3, "over": 2.1, "next_to": 2.0}
_PRIOR = np.array([_TELLING.get(name, 1.6) for name in PREPOSITIONS], np.float32)[:, None]
_MODEL_WEIGHT = 0.25  # score for each factor of e in the ratio, at full functional bias
_LIFT_RANGE = (-1.0, 4.0)  # of the log ratio; the low end keeps an apt word's score above APT
_FIT_WEIGHT = 0.3  # among words that are true enough, a better fit counts for little
_AWKWARD = 0.1  # scales any score to below APT

_ON, _IN = ROW["on"], ROW["in"]
_EVEN = 0.5  # the weight of on and of in, where the model has nothing to say
_IS_FUNCTIONAL = np.isin(PREPOSITIONS, FUNCTIONAL)
_IS_GEOMETRIC = np.isin(PREPOSITIONS, GEOMETRIC + VIEW_DEPENDENT)  # types say nothing of the view


def sayable(layout: Layout, scorer: Scorer | None, *, use_bias: bool = True) -> Floats:
    """Score `layout.fits`: 0 where the robot would not say it, else higher for a better word.

    A score below `APT` is true but awkward: fit to answer a question about that very pair, and
    not to describe by. Without a scorer, and for types that it does not know, the boxes alone
    decide. `use_bias=False`, for the ablation, treats every preposition as fully functional.
    """
    settings = layout.settings
    suggest = min(max(settings.suggest, settings.listen), settings.speak)
    wanted = layout.fits.max(axis=0) >= suggest
    wanted[layout.doubts.places] = True
    places = np.flatnonzero(wanted)
    fits = layout.fits[:, places]
    usual = np.full((len(HELD), len(layout.doubts.places)), _EVEN, np.float32)
    said, score = fits >= settings.speak, _PRIOR + _FIT_WEIGHT * fits
    if scorer is not None and len(places):
        scores, rows = _score_types(layout, places, scorer)
        lift = np.log(np.maximum(scores.probabilities, 1e-9) / scores.base_rates).T
        supported = (lift >= np.log(settings.lift)) & scores.known
        weight = _MODEL_WEIGHT * scores.known
        if use_bias:
            supported &= _functional(scores.functional_bias)[:, None]
            weight = weight * scores.functional_bias[:, None]
        said |= (fits >= suggest) & supported[:, rows]
        score += (weight * lift.clip(*_LIFT_RANGE))[:, rows]
        usual = _usual(scores, use_bias)[:, rows[places.searchsorted(layout.doubts.places)]]
    result = np.zeros_like(layout.fits)
    result[:, places] = np.where(layout.awkward[:, places], score * _AWKWARD, score) * said
    if len(layout.doubts.places):
        _settle_doubts(layout, usual, result)
    _offer_in(layout, result)
    return result


def _usual(scores: Scores, use_bias: bool) -> Floats:
    """Return the weights of on and in for each pair of types."""
    ratios = scores.probabilities[:, HELD] / _EVEN
    power = scores.functional_bias[HELD] if use_bias else 1.0
    return np.array(_EVEN * np.where(scores.known[:, None], ratios**power, 1).T, np.float32)


def _settle_doubts(layout: Layout, usual: Floats, result: Floats) -> None:
    """Say a way of being held that is probable, and take back one that has become improbable."""
    doubts, settings = layout.doubts, layout.settings
    shares = doubts.shares(usual)
    held = np.ix_(HELD, doubts.places)
    direct = layout.holder[doubts.targets] == layout.landmarks[doubts.places]
    result[held] *= ~(doubts.unsure & direct & (shares < settings.improbable))
    # Nothing but the model tells whether a thing is in or on one of unknown kind.
    unknown = ~layout.are("known")[layout.landmarks[doubts.places]]
    result[held] *= ~(unknown & (layout.fits[held] < settings.speak) & (shares < shares[::-1]))

    chosen = (shares >= settings.probable) & (layout.fits[held] >= settings.listen)
    ways, which = np.nonzero(chosen & (result[held] < APT))
    rows, places = HELD[ways], doubts.places[which]
    # What rests on a thing is not also above it or beside it.
    for both in places, doubts.converses[which]:
        result[:, both] *= np.where(result[:, both] >= APT, _AWKWARD, 1)
    odd = layout.are("furniture")[layout.targets[places]]
    odd &= layout.are("floor")[layout.landmarks[places]]  # as it always is
    result[rows, places] = _PRIOR[rows, 0] * np.where(odd, _AWKWARD, 1)


def _offer_in(layout: Layout, result: Floats) -> None:
    """What an open container holds is in it, when asked, if the model supports no word for that."""
    unsaid = layout.holder[layout.targets] == layout.landmarks
    places = np.flatnonzero(unsaid & (result[_IN] == 0) & (result[_ON] == 0))
    for place in places[layout.fits[_IN, places] >= layout.settings.listen].tolist():
        if kind(layout.scene.objects[layout.landmarks[place]].type).open:
            result[_IN, place] = _TELLING["in"] * _AWKWARD


def _score_types(layout: Layout, places: Indices, scorer: Scorer) -> tuple[Scores, Indices]:
    """Score each distinct pair of types once. Returns the scores, and each place's row in them."""
    codes: dict[str, int] = {}
    code = np.array([codes.setdefault(thing.type, len(codes)) for thing in layout.scene.objects])
    keys = code[layout.targets[places]] * len(codes) + code[layout.landmarks[places]]
    distinct, rows = np.unique(keys, return_inverse=True)
    types = np.array(list(codes), object)
    targets, landmarks = (types[half].tolist() for half in np.divmod(distinct, len(codes)))
    return scorer.score(list(zip(targets, landmarks, strict=True))), rows


def _functional(bias: Floats) -> Flags:
    """Class the prepositions as experiments have; another is functional if its bias is as high."""
    functional: Flags = _IS_FUNCTIONAL | (~_IS_GEOMETRIC & (bias >= bias[_IS_FUNCTIONAL].min()))
    return functional
