"""Reading single fields as people type them. An error names the field and says what to write."""

import math
import numbers
import re
import reprlib
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Any

from spatial_ref.errors import SpatialRefError, suggestion
from spatial_ref.scene.limits import MAX_TEXT_LENGTH

_BRIEF = reprlib.Repr()
_BRIEF.maxlevel, _BRIEF.maxstring = 2, 80
_SPELLINGS = {"colour": "color"}
# Control characters, lone surrogates and non-characters, which XML and terminals cannot carry.
_NO_TEXT = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_FLAGS = {"true": True, "yes": True, "false": False, "no": False}


def shown(value: object) -> str:
    """Quote a user's value for a message: on one line, and short whatever its size."""
    return _BRIEF.repr(value)


def key_word(key: object) -> str:
    """Return a key in its normal spelling."""
    word = key.strip().lower() if isinstance(key, str) else shown(key)
    return _SPELLINGS.get(word, word)


def repeated_key(key: object, mapping: dict[Any, Any]) -> str:
    """Say that a key is given again in a mapping."""
    owner = f" in object {shown(mapping['id'])}" if "id" in mapping else ""
    return f"the key {shown(key)} is given twice{owner}. Keep one, or start a new entry."


def read_keys(value: object, allowed: frozenset[str]) -> Mapping[str, Any]:
    """Return a mapping with its keys in their normal spelling. Keys `x-...` are the user's own."""
    if type(value) is dict and allowed.issuperset(value):
        return value
    if not isinstance(value, Mapping):
        keys = ", ".join(sorted(allowed))
        raise SpatialRefError(f"expected 'key: value' pairs ({keys}), not {shown(value)}")
    fields: dict[str, Any] = {}
    for key, item in value.items():
        word = key_word(key)
        if word in fields:
            raise SpatialRefError(f"{shown(word)} is given twice, once as {shown(key)}. Keep one.")
        if word not in allowed and not word.startswith(("x-", "$")):
            raise SpatialRefError(f"unknown key {shown(key)}. {_fix_for_key(word, allowed)}")
        fields[word] = item
    return fields


def _fix_for_key(word: str, allowed: frozenset[str]) -> str:
    if ":" in word:
        return "Put a space after the colon."
    elsewhere = " Other properties go under attributes." if "attributes" in allowed else ""
    return suggestion(word, sorted(allowed)) + elsewhere


def read_list(value: object, field: str, limit: int) -> Sequence[Any]:
    """Return a list of at most `limit` entries; nothing at all is an empty one."""
    if value is None:
        return ()
    if not isinstance(value, list | tuple):
        raise SpatialRefError(
            f"{field} must be a list, each entry after a '- ', not {shown(value)}"
        )
    if len(value) > limit:
        raise SpatialRefError(f"{field}: {len(value):,} are more than the limit of {limit:,}")
    return value


def read_text(value: object, field: str) -> str:
    """Return a word or a number as one line of text."""
    if value is None:
        raise SpatialRefError(f"{field} is missing. Add '{field}: ...'.")
    if isinstance(value, str):
        text = value.strip()
    elif isinstance(value, numbers.Real):
        text = str(value).lower() if isinstance(value, bool) else str(value)
    else:
        raise SpatialRefError(f"{field} must be a word or a number, not {shown(value)}")
    if not 0 < len(text) <= MAX_TEXT_LENGTH:
        raise SpatialRefError(f"{field} must have 1 to {MAX_TEXT_LENGTH} characters: {shown(text)}")
    if not text.isprintable():
        text = " ".join(text.split())
        if _NO_TEXT.search(text):
            raise SpatialRefError(f"{field} has a control character: {shown(text)}. Remove it.")
    return text if text.isascii() else unicodedata.normalize("NFC", text)


def tidy_text(text: str) -> str:
    """Make a message's text one short line. Where a file's is refused, this one is mended."""
    text = text.strip()[:MAX_TEXT_LENGTH]
    return text if text.isprintable() else " ".join(_NO_TEXT.sub(" ", text).split())


def read_flag(value: object, field: str) -> bool:
    """Return a yes or a no."""
    flag = _FLAGS.get(read_text(value, field).lower())
    if flag is None:
        raise SpatialRefError(f"{field} must be true or false, not {shown(value)}")
    return flag


def read_number(value: Any, field: str) -> float:
    """Return a finite number, which may be written as text."""
    try:
        if isinstance(value, str):
            value = value.replace("\N{MINUS SIGN}", "-")
        number = math.nan if isinstance(value, bool) else float(value)
    except (TypeError, ValueError, OverflowError):
        number = math.nan
    if not math.isfinite(number):
        raise SpatialRefError(
            f"{field}: {shown(value)} is not a finite number. Write it like 0.25, with no unit."
        )
    return number


def read_numbers(value: Any, field: str, axes: str) -> tuple[Any, ...]:
    """Return one number for each letter of `axes`, from a list or a mapping with those keys."""
    if type(value) is not list:
        if isinstance(value, Mapping):
            named = {key_word(key): item for key, item in value.items()}
            value = [named[axis] for axis in axes] if set(named) == set(axes) else value
        elif hasattr(value, "tolist"):  # a NumPy array
            value = value.tolist()
    if not isinstance(value, list | tuple) or len(value) != len(axes):
        found = "it is missing" if value is None else f"found {shown(value)}"
        raise SpatialRefError(f"{field} must be {len(axes)} numbers, [{', '.join(axes)}]; {found}")
    for item in value:
        if type(item) is not float or item - item:  # NaN and infinity do not cancel
            return tuple([read_number(item, field) for item in value])
    return tuple(value)
