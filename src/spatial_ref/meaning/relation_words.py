"""One predicate for each word of place: its wording, and how well it fits pairs of objects.

A fit runs from 0 to 1, on the scale of relations/grading.py. The robot may say a `spoken` word
from `speak` up and fears it from `listen` up; the listener weighs the same number.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from spatial_ref.lexicon.prepositions import BETWEEN, PREPOSITIONS, VIEW_DEPENDENT
from spatial_ref.relations.grading import (
    LIKELY,
    ROUGH,
    Band,
    Floats,
    Indices,
    all_of,
    any_of,
    clear_if,
)
from spatial_ref.relations.kinds import kind
from spatial_ref.relations.layout import ROW
from spatial_ref.relations.tops import HALVES, INTO_HALF, half_fit, places_on_top, rim_shares
from spatial_ref.scene.model import Viewpoint

if TYPE_CHECKING:
    from spatial_ref.meaning.meanings import Meanings

# Of some of the layout's pairs, for someone who looks from somewhere.
Fit = Callable[["Meanings", Indices, Viewpoint | None], Floats]

_LEAST_ROOM = 2.5  # a top has places only for things that fit along each side this many times
_FAR = Band(1.5, 0.0)  # m between two things that are not near
_HINTED = 0.8  # m within which a thing is around the place that was just named


@dataclass(frozen=True)
class RelationWord:
    """A word that relates an object to a landmark."""

    name: str
    wording: str
    fit: Fit
    family: str = "beside"  # words of one family weigh alike as clues
    loosely: tuple[str, ...] = ()  # what people also use it for
    needs_view: bool = False
    spoken: bool = False  # the robot describes by it, at the cost of `place`
    beyond_reach: float = 0.0  # its fit for two things that are not even a pair


RELATION_WORDS: dict[str, RelationWord] = {}


def add(word: RelationWord) -> None:
    """Teach the robot a word, before any `Situation` is made."""
    RELATION_WORDS[word.name] = word


def _preposition(name: str, graph: "Meanings", pairs: Indices, viewer: Viewpoint | None) -> Floats:
    if name in VIEW_DEPENDENT:
        return np.asarray(graph.view_fits(viewer)[VIEW_DEPENDENT.index(name), pairs])
    return np.asarray(graph.layout.fits[ROW[name], pairs])


def _any_of(*names: str) -> Fit:
    def fit(graph: "Meanings", pairs: Indices, viewer: Viewpoint | None) -> Floats:
        return any_of(*(graph.fits(name, pairs, viewer) for name in names))

    return fit


def _place_on_top(name: str, graph: "Meanings", pairs: Indices, _: Viewpoint | None) -> Floats:
    """A corner, the middle or an edge, by how far out a thing is along the top's two sides."""
    layout, margins = graph.layout, graph.margins
    fits = np.zeros(len(pairs), np.float32)
    held = np.flatnonzero(_held(graph, pairs) >= layout.settings.listen)
    pairs = pairs[held]
    target, top = layout.targets[pairs], layout.landmarks[pairs]
    offsets = (layout.centres[target] - layout.centres[top]).T[:2]
    own, sides = layout.sizes[target, :2].mean(axis=1), layout.sizes[top, :2].T
    shares = rim_shares(offsets, layout.yaws[top], sides, own)
    kinds = (kind(layout.scene.objects[index].type) for index in top)
    plain = np.array([each.surface and not each.structure for each in kinds], dtype=bool)
    plain &= (graph.sayable[ROW["on"], pairs] > 0) & (sides.min(axis=0) >= _LEAST_ROOM * own)
    plain &= layout.bottoms[target] > layout.tops[top] - 0.05
    fits[held] = all_of(places_on_top(shares, margins.rim, margins.centre)[name], clear_if(plain))
    return fits


def _half(
    half: str, beside: str, graph: "Meanings", pairs: Indices, viewer: Viewpoint | None
) -> Floats:
    """On or in one half of the landmark, or else on that side of it."""
    layout = graph.layout
    if viewer is None:
        return np.zeros(len(pairs), np.float32)
    target, top = layout.centres[layout.targets[pairs]], layout.landmarks[pairs]
    offsets, sight = (target - layout.centres[top]).T, (layout.centres[top] - viewer.position).T
    within = half_fit(half, offsets, layout.yaws[top], layout.sizes[top].T, sight)
    within = all_of(within, _held(graph, pairs) >= layout.settings.listen)
    return any_of(within, np.minimum(graph.fits(beside, pairs, viewer), LIKELY))


def _level(sign: int, graph: "Meanings", pairs: Indices, _: Viewpoint | None) -> Floats:
    """In the landmark's upper half or on its top; for sign -1, in its lower half."""
    layout = graph.layout
    target, holder = layout.targets[pairs], layout.landmarks[pairs]
    rise = layout.centres[target, 2] - layout.centres[holder, 2]
    share = (sign * rise / np.maximum(layout.sizes[holder, 2] / 2, 1e-3)).astype(np.float32)
    return all_of(_held(graph, pairs) >= layout.settings.listen, INTO_HALF.grade(share))


def _far(graph: "Meanings", pairs: Indices, viewer: Viewpoint | None) -> Floats:
    is_near = graph.fits("near", pairs, viewer) >= graph.layout.settings.listen
    is_held = any_of(_held(graph, pairs), graph.fits("with", pairs, viewer)) > 0
    return all_of(_FAR.grade(graph.layout.gaps[pairs]), ~(is_near | is_held))


def _across(graph: "Meanings", pairs: Indices, viewer: Viewpoint | None) -> Floats:
    """Apart, with nothing but floor or a top between them. Boxes show no more than that."""
    beside = graph.fits("next_to", pairs, viewer) >= graph.layout.settings.speak
    return all_of((graph.layout.gaps[pairs] > 0) & ~beside, ROUGH)


def _around(graph: "Meanings", pairs: Indices, viewer: Viewpoint | None) -> Floats:
    close = all_of(Band(0.0, _HINTED).grade(graph.layout.gaps[pairs]), LIKELY)
    return any_of(_held(graph, pairs), close)


def _openly_in(graph: "Meanings", pairs: Indices, viewer: Viewpoint | None) -> Floats:
    """In it and in sight, as in a sink. People say "on" of that too, but not in a fridge."""
    layout = graph.layout
    is_shut_in = (
        layout.hidden_in[layout.targets[pairs]] != layout.hidden_in[layout.landmarks[pairs]]
    )
    return all_of(graph.fits("in", pairs, viewer), ~is_shut_in)


def _plainly_on(graph: "Meanings", pairs: Indices, viewer: Viewpoint | None) -> Floats:
    fits = graph.fits("on", pairs, viewer)
    return all_of(fits, fits >= graph.layout.settings.suggest)


def _held(graph: "Meanings", pairs: Indices) -> Floats:
    on, inside = (graph.layout.fits[ROW[name], pairs] for name in ("on", "in"))
    return np.asarray(np.maximum(on, inside))


def _define() -> None:
    wordings = {"left_of": "to the left of", "right_of": "to the right of"}
    families = {
        "support": ("on", "in"),
        "vertical": ("over", "under", "above", "below"),
        "direction": VIEW_DEPENDENT,
    }
    loosely = {
        "on": ("openly_in",),
        "in": ("plainly_on",),
        "at": ("from", "next_to"),
        "over": ("above", "on"),
        "under": ("below", "in"),
        "above": ("on", "behind"),
        "below": ("under", "in", "in_front_of"),
        "in_front_of": ("front_part",),
        "behind": ("back_part",),
        "left_of": ("left_part",),
        "right_of": ("right_part",),
        "next_to": ("near",),
        "against": ("next_to",),
    }
    for name in PREPOSITIONS:
        family = next((each for each, names in families.items() if name in names), "beside")
        wording = wordings.get(name, name.replace("_", " "))
        fit = partial(_preposition, name)
        add(RelationWord(name, wording, fit, family, loosely.get(name, ()), name in VIEW_DEPENDENT))
    places = {"corner": "in the corner of", "middle": "in the middle of", "edge": "at the edge of"}
    for place, wording in places.items():
        fit = partial(_place_on_top, f"{place}_of")
        add(RelationWord(f"{place}_of", wording, fit, "part", ("from",), spoken=True))
    for half, beside in zip(HALVES, VIEW_DEPENDENT, strict=True):
        side = half.removesuffix("_part")
        wording = f"on the {side} side of" if side in beside[:5] else f"at the {side} of"
        add(RelationWord(half, wording, partial(_half, half, beside), "part", ("from",), True))
    for side, sign in (("top", 1), ("bottom", -1)):
        fit = partial(_level, sign)
        add(RelationWord(f"{side}_part", f"at the {side} of", fit, "part", ("from",)))
    add(RelationWord("openly_in", "in", _openly_in, "support"))
    add(RelationWord("plainly_on", "on", _plainly_on, "support"))
    add(RelationWord("from", "from", _any_of("on", "in"), "support", ("under", "next_to")))
    add(RelationWord("of", "of", _any_of("on", "in"), "whole", ("next_to", "under", "above")))
    add(RelationWord("with", "with", _any_of("has_on", "has_in"), "whole", ("next_to",)))
    add(RelationWord("among", "among", _any_of("next_to"), loosely=("near",)))
    add(RelationWord("to", "to", _any_of("near"), loosely=("from",)))
    add(RelationWord("around", "by", _around))
    add(RelationWord("far_from", "far from", _far, "far", beyond_reach=1.0))
    other_side = ("behind",)  # "on the other side of the table"
    add(
        RelationWord(
            "across_from", "across from", _across, "far", other_side, beyond_reach=float(ROUGH)
        )
    )


def wording(name: str) -> str:
    """Return the words for a relation."""
    return name if name == BETWEEN else RELATION_WORDS[name].wording


_define()
