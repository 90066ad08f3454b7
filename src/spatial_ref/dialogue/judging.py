"""Yes or no: what a phrase is true of, where ranking only asks what it fits best.

The robot's own relations are judged by the graph, so that an answer agrees with `holds`.
"""

from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from spatial_ref.lexicon.prepositions import BETWEEN, RELATIONS, VIEW_DEPENDENT
from spatial_ref.meaning.bits import bits_of
from spatial_ref.meaning.graph import DomainGraph
from spatial_ref.relations.kinds import kind
from spatial_ref.understanding.fitting import Fitting
from spatial_ref.understanding.literal import is_searchable
from spatial_ref.understanding.parser.tree import Phrase, Quality, Relation
from spatial_ref.understanding.ranks import scaled

Mask = NDArray[np.bool_]  # one value for each object


def plainly_fitting(domain: DomainGraph, fitting: Fitting, phrase: Phrase) -> Mask:
    """Return the objects that would be counted or listed for a phrase."""
    if not any(each.rank for each in phrase.positions):
        phrase = replace(phrase, count=None, plural=True)
    plain = fitting.fits(phrase) >= fitting.settings.plain
    if (roughly := related(domain, fitting, phrase, strict=False)) is not None:
        plain &= roughly
    if (said := related(domain, fitting, phrase, strict=True)) is not None:
        plain |= said  # the robot's own word for a pair stands, however far apart the two are
    for color in phrase.colors:
        plain &= fitting.heads.plainly(color)
    return plain


def accepted(domain: DomainGraph, fitting: Fitting, phrase: Phrase) -> Mask | None:
    """Return the objects of which a listener would accept a phrase; None if nobody could say."""
    plain, scene = plainly_fitting(domain, fitting, phrase), domain.scene
    if fitting.doubts or (phrase.has_bare_side and not (scene.person or scene.relations)):
        return None
    roughly = related(domain, fitting, phrase, strict=False)
    return plain if roughly is None or phrase.colors else roughly


def related(domain: DomainGraph, fitting: Fitting, phrase: Phrase, strict: bool) -> Mask | None:
    """Return what a noun with one of the robot's own relations fits; None for any other phrase."""
    match [each for each in phrase.constraints if not isinstance(each, Quality)]:
        case [Relation((name,), landmarks)] if _is_the_graphs(domain, name, landmarks):
            likely = (np.flatnonzero(scaled(fitting.fits(each)) > 0.5) for each in landmarks)
            ends = [bits_of(each.tolist()) for each in likely]
            if name != BETWEEN:
                # A listener lets "on the fridge" pass for what is in it, but must not affirm it.
                is_lid = name == "on" and kind(landmarks[0].noun or "").closed
                bits = domain.related((name,), ends[0], strict or is_lid)
            elif not strict and is_searchable(ends):
                bits = domain.between(*ends)
            else:
                return None
            return fitting.heads.of(bits) * fitting.heads.fits(phrase, None, fitting.focus) > 0.5
    return None


def _is_the_graphs(domain: DomainGraph, name: str, landmarks: tuple[Phrase, ...]) -> bool:
    """Without boxes a listener concludes more than the graph holds, such as converses."""
    is_seen = domain.layout.boxed.any() and (domain.scene.person or name not in VIEW_DEPENDENT)
    is_whole = len(landmarks) == 1 + (name == BETWEEN) and not landmarks[0].plural
    return name in RELATIONS and bool(is_seen) and is_whole
