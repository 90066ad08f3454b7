"""Naming each object's colour from the pixels of its projected box.

A grid of rays goes through each box. Those that another box may block are dropped. A second grid
around the box shows the background, which fills a box wherever the object does not. The object's
pixels must agree in tint, and the name must hold under any light that they could be in: white in
shade looks like gray, and orange like brown.
"""

from collections.abc import Container, Iterator, Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from spatial_ref.lexicon.colors import color_name
from spatial_ref.perception.camera import Array, Lens
from spatial_ref.perception.poses import corners
from spatial_ref.perception.solids import Solids
from spatial_ref.scene.model import Box

MIXED = ""

_GRID = 20  # rays along each side of the region around a box
_REGION = 1.5  # that region, as a multiple of the projected box
_CORE = 0.8  # of each side: the rim is left out, since neither box nor calibration is exact
_HALO = 1.1  # of each side: the background begins beyond this
_NEAREST = 0.05  # metres in front of the camera
_LEAST_PIXELS = 12
_FILLED = 0.25  # the share of its box's pixels that even a table on legs has
_IN_SIGHT = 0.2  # the share of a box that must be in the image, with nothing before it
_SOLID = 0.5  # metres: a smaller thing has no legs, so its pixels are around its box's middle
_OFF_CENTRE = 0.35  # in standard deviations of the box's pixels; with half missing, it is 0.87
_SAME_PIXEL = 0.04  # in each channel, from 0 to 1
_BACKGROUND = 0.04  # a pixel value is background if this share of the surroundings has it
_SAME_TINT = 0.12  # between two colours, each scaled so that its strongest channel is 1
_NOISE = 0.05  # added to each channel before that, or black would have a tint of its own
_AGREEING = 0.8  # the share of an object's pixels that must be of one tint
_CONTRAST = 1.3  # an object with a side this much brighter than another is in direct light
_MOST_CONTRAST = 2.3  # more than shade makes: the parts differ, like a gray panel on black
_GAINS_IN_LIGHT = (1.15, 1.4)  # how much brighter its paint is than its bright side's pixels
_GAINS_IN_DOUBT = (1.1, 2.2)  # the same for an evenly lit one, which may be all in shade
_SHEEN = 0.07  # what a surface may add by reflecting white light, so that black looks dark gray


@dataclass(frozen=True)
class Sample:
    """What one image shows of one box."""

    inside: Array  # colours
    outside: Array
    places: Array  # of the colours inside
    is_solid: bool


def color_of(sample: Sample) -> str | None:
    """Name an object's colour: MIXED if it has several, and None if this image does not tell."""
    is_own = _foreground(sample.inside, sample.outside)
    own, places = sample.inside[is_own], sample.places
    if len(own) < max(_LEAST_PIXELS, _FILLED * len(is_own)):
        return None
    offset = abs(places[is_own].mean(axis=0) - places.mean(axis=0))
    if sample.is_solid and (offset > _OFF_CENTRE * places.std(axis=0)).any():
        return None  # one part of it looks like the background
    tints = (own + _NOISE) / (own.max(axis=1, keepdims=True) + _NOISE)
    alike = abs(tints - np.median(tints, axis=0)).max(axis=1) < _SAME_TINT
    return MIXED if alike.mean() < _AGREEING else _name_in_any_light(own[alike])


def samples(
    pixels: NDArray[np.uint8], lens: Lens, boxes: Mapping[str, Box], wanted: Container[str]
) -> Iterator[tuple[str, Sample]]:
    """Yield the id and pixels of each wanted box that is in sight. All are in the optical frame."""
    if not (targets := [(index, name) for index, name in enumerate(boxes) if name in wanted]):
        return
    solids, eye = Solids(list(boxes.values())), np.zeros(3)
    volumes, ends = solids.halves.prod(axis=1), np.array([corners(box) for box in boxes.values()])
    seen = ends[..., :2] / np.maximum(ends[..., 2:], _NEAREST)
    lows, highs = seen.min(axis=1), seen.max(axis=1)
    size = np.array(pixels.shape[1::-1])
    view_low, view_high = _REGION * np.array([-lens.centre, size - lens.centre]) / lens.focal
    steps = (np.mgrid[:_GRID, :_GRID].reshape(2, -1).T + 0.5) / _GRID
    for index, name in targets:
        middle = (highs[index] + lows[index]) / 2
        half = (highs[index] - lows[index]) / 2 * _REGION
        low, high = np.maximum(middle - half, view_low), np.minimum(middle + half, view_high)
        if solids.centres[index, 2] < _NEAREST or (low >= high).any():
            continue
        directions = low + steps * (high - low)
        at = np.rint(lens.pixels(directions))
        in_image = np.asarray(((at >= 0) & (at < size)).all(axis=1))
        rays = np.column_stack([directions, np.ones(len(directions))])
        columns, rows = np.where(in_image[:, None], at, 0).astype(int).T

        itself = np.array([index])
        (enter,), (leave,) = solids.spans(eye, rays, itself, _CORE)
        around = solids.hold(solids.centres[index]) & (volumes > volumes[index])
        others = ((lows < high) & (highs > low)).all(axis=1) & ~around
        others[index] = False
        blocked = solids.spans(eye, rays, np.flatnonzero(others))[0].min(axis=0, initial=np.inf)
        inside = np.isfinite(enter) & (blocked > leave) & in_image
        covered = (high - low).prod() / (2 * half).prod()  # by the grid
        if covered * inside.sum() < _IN_SIGHT * np.isfinite(enter).sum():
            continue
        if len(set((rows * size[0] + columns)[inside].tolist())) >= _LEAST_PIXELS:
            outside = np.isinf(solids.spans(eye, rays, itself, _HALO)[0][0]) & in_image
            colors = pixels[rows, columns] / 255
            is_solid = max(boxes[name].size) < _SOLID
            yield name, Sample(colors[inside], colors[outside][::2], steps[inside], is_solid)


def _foreground(inside: Array, outside: Array) -> NDArray[np.bool_]:
    same = np.ones((len(inside), len(outside)), bool)
    for channel in range(3):
        same &= abs(inside[:, channel, None] - outside[:, channel]) < _SAME_PIXEL
    return np.asarray(same.sum(axis=1) <= _BACKGROUND * len(outside))


def _name_in_any_light(colors: Array) -> str | None:
    colors = colors[colors.max(axis=1).argsort()]
    tenth = len(colors) // 10  # the brightest twentieth may be a highlight
    shaded, lit = (
        colors[tenth],
        colors[len(colors) * 3 // 4 : len(colors) - tenth // 2].mean(axis=0),
    )
    if lit.max() > _MOST_CONTRAST * shaded.max() + _NOISE:
        return None
    in_light = lit.max() > _CONTRAST * shaded.max()
    most = 1 / max(lit.max(), _NOISE)
    low, high = (
        lit * min(gain, most) for gain in (_GAINS_IN_LIGHT if in_light else _GAINS_IN_DOUBT)
    )
    paints = np.clip([(low - _SHEEN) / (1 - _SHEEN), low, high], 0, 1)
    names = {color_name(paint) for paint in paints.tolist()}
    if len(names) > 1 or (names == {"gray"} and not in_light):  # white in a deep shadow is gray too
        return None
    return names.pop()
