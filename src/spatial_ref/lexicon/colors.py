"""Colour words: their spelling, their names from RGB, and which can be taken for which."""

import colorsys
import re
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import product
from typing import Any

from spatial_ref.errors import SpatialRefError
from spatial_ref.lexicon.fits import CONFUSABLE, MORE_GENERAL, NO_FIT, SAME
from spatial_ref.lexicon.labels import CACHED_LABELS, label_words
from spatial_ref.resources import shipped_yaml

_HEX = re.compile(r"#([0-9a-fA-F]{3}|[0-9a-fA-F]{6})")
# Steps of 255 on each channel. Most regions are wider than the gaps between these.
_NEAR_STEPS = (-8, -3, 0, 3, 8)


@cache
def _data() -> dict[str, Any]:
    return dict(shipped_yaml("lexicon/colors.yaml"))


@cache
def known_colors() -> tuple[str, ...]:
    """Return the colour words: the basic ones, their shades, and "light blue" and the like."""
    data = _data()
    toned = [f"{tone} {color}" for tone in data["tones"] for color in data["basic"]]
    return tuple(dict.fromkeys([*data["basic"], *data["shades"], *toned]))


@cache
def _spellings() -> dict[str, str]:
    return {color.replace(" ", ""): color for color in known_colors()}


@lru_cache(CACHED_LABELS)
def color_word(text: str) -> str:
    """Return a colour's normal spelling: "dark gray" for "DarkGrey", "red" for "#cc1010".

    A word that stands for no colour, such as "unknown", gives the empty string.
    """
    if match := _HEX.fullmatch(text):
        digits = match[1] if len(match[1]) == 6 else "".join(2 * digit for digit in match[1])
        return color_name([channel / 255 for channel in bytes.fromhex(digits)])
    words = label_words(text)
    if words in _data()["absent"]:
        return ""
    for variant, normal in _data()["spellings"].items():
        words = words.replace(variant, normal)
    return _spellings().get(words.replace(" ", ""), words)


@lru_cache(CACHED_LABELS)
def color_fit(word: str, color: str) -> float:
    """Return how well a person's colour word fits a thing of this colour, from 0 to 1."""
    said, actual = color_word(word), color_word(color)
    if said == actual:
        return SAME
    said_tone, said_families = _parts(said)
    tone, families = _parts(actual)
    if said in families or actual.endswith(f" {said}"):
        return CONFUSABLE if said in families[1:] else MORE_GENERAL
    if said_tone and tone and said_tone != tone:
        return NO_FIT
    if actual in said_families or set(said_families[:1]) & set(families[:1]):
        return CONFUSABLE
    pair = sorted((said.split(" ")[-1], actual.split(" ")[-1]))
    return CONFUSABLE if pair in map(sorted, _data()["neighbours"]) else NO_FIT


def _parts(color: str) -> tuple[str, list[str]]:
    """Return its tone, if any, and the basic colours that it belongs to, the main one first."""
    data = _data()
    words = [part for word in color.split() for part in data["shades"].get(word, word).split()]
    tone = next((data["tones"][word] for word in words if word in data["tones"]), "")
    last = data["shades"].get(color.split(" ")[-1], color.split(" ")[-1]).split()
    return tone, [word for word in dict.fromkeys(last + words) if word in data["basic"]]


def color_name(rgb: Sequence[float]) -> str:
    """Name a colour given as red, green and blue, from 0 to 1 or, if any is above 1, to 255."""
    return _name_of(*_fractions(rgb))


def names_near(rgb: Sequence[float]) -> tuple[str, ...]:
    """Return a colour's name, then those of the colours within about 8 of 255 on each channel."""
    return _names_near(_fractions(rgb))


def _fractions(rgb: Sequence[float]) -> tuple[float, ...]:
    if len(rgb) != 3 or not all(0 <= channel <= 255 for channel in rgb):
        raise SpatialRefError(f"rgb {list(rgb)} must be 3 numbers from 0 to 1, or from 0 to 255")
    scale = 255 if max(rgb) > 1 else 1
    return tuple(float(channel) / scale for channel in rgb)


def _name_of(red: float, green: float, blue: float) -> str:
    hue, saturation, value = colorsys.rgb_to_hsv(red, green, blue)
    hue *= 360
    for name, (hues, saturations, values) in _regions():
        if (
            hues[0] <= hue <= hues[1]
            and saturations[0] <= saturation <= saturations[1]
            and values[0] <= value <= values[1]
        ):
            return name
    raise AssertionError("the regions of colors.yaml cover every colour")


@lru_cache(CACHED_LABELS)
def _names_near(fractions: tuple[float, ...]) -> tuple[str, ...]:
    channels = [
        {min(1.0, max(0.0, channel + step / 255)) for step in _NEAR_STEPS} for channel in fractions
    ]
    own = _name_of(*fractions)
    return (own, *sorted({_name_of(*point) for point in product(*channels)} - {own}))


@cache
def _regions() -> list[tuple[str, list[tuple[float, float]]]]:
    rows = (line.split() for line in _data()["regions"].splitlines())
    return [
        (name, [(float(low), float(high)) for low, high in (span.split("-") for span in spans)])
        for name, *spans in rows
    ]
