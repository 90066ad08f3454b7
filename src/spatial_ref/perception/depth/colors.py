"""Naming a thing's colour from its own pixels, which depth has told from the background."""

import numpy as np
from numpy.typing import NDArray

from spatial_ref.lexicon.colors import color_name
from spatial_ref.perception.depth.cloud import Floats, Indices

_MOST_PIXELS = 200
_LEAST_PIXELS = 20
_NOISE = 0.06  # added to each channel, or black would have a tint of its own
_SAME_TINT = 0.15  # between two colours, each scaled so that its strongest channel is 1
_AGREEING = 0.78  # the share of the pixels that must be of one tint
_CONTRAST = 1.3  # a thing with one side this much brighter than another is in direct light
_MOST_CONTRAST = 2.6  # more than shade makes: the parts differ, like white print on black
# Saturations. A tint up to the first may be the light's, and one from the second is the thing's.
_WARM_TINT, _COOL_TINT = (0.1, 0.26), (0.22, 0.36)  # daylight in shade is bluer than lamps are red
# Of the scene's white: between these bands it could be either, so it gets no name.
_GRAYS = (("black", 0.0, 0.3), ("gray", 0.42, 0.68), ("white", 0.84, np.inf))
_GAIN_IN_LIGHT, _GAIN_IN_DOUBT = 1.2, 1.5  # a name must also hold for paint this much brighter


class Palette:
    """One colour image, with the light that it was taken in."""

    def __init__(self, image: NDArray[np.uint8], stride: int) -> None:
        self._cells = image[::stride, ::stride]
        value = np.sort(self._cells[::8, ::8].max(axis=2), axis=None) / 255
        # A view of dark things has no white in it, and is not therefore dimly lit.
        self._white = max(0.75, float(value[len(value) * 97 // 100]))

    def color(self, rows: Indices, columns: Indices, fills_view: bool = False) -> str | None:
        """Name the colour of these cells. None if they have several, or the light leaves doubt.

        A camera sets its exposure and white balance to make what fills its view look pale gray.
        """
        if len(rows) < _LEAST_PIXELS:
            return None
        step = 1 + len(rows) // _MOST_PIXELS
        colors = self._cells[rows[::step], columns[::step]] / 255
        tints = (colors + _NOISE) / (colors.max(axis=1, keepdims=True) + _NOISE)
        usual = np.sort(tints, axis=0)[len(tints) // 2]
        alike = colors[np.abs(tints - usual).max(axis=1) < _SAME_TINT]
        name = self._name(alike) if len(alike) >= _AGREEING * len(colors) else None
        return None if fills_view and name in ("white", "gray") else name

    def _name(self, colors: Floats) -> str | None:
        colors = colors[colors.max(axis=1).argsort()] / self._white
        count = len(colors)  # the brightest twentieth may be a highlight
        lit = colors[count * 7 // 10 : count - count // 20].mean(axis=0)
        value = float(lit.max())
        if value > _MOST_CONTRAST * colors[count // 4].max() + _NOISE:
            return None
        is_in_light = value > _CONTRAST * colors[count // 10].max()
        tint = (value - lit.min()) / (value + _NOISE)
        none, clear = _COOL_TINT if lit[2] > lit[0] else _WARM_TINT
        if tint < none or (tint < clear and value < _GRAYS[0][2]):
            name = next((name for name, low, high in _GRAYS if low <= value < high), None)
            return name if name != "gray" or is_in_light else None  # white in shade is gray too
        if tint < clear:
            return None
        gains = 1.0, _GAIN_IN_LIGHT if is_in_light else _GAIN_IN_DOUBT
        names = {color_name((lit * min(gain, 0.999 / value)).tolist()) for gain in gains}
        return names.pop() if len(names) == 1 else None
