"""A cost file's content as people type it: quoted numbers, any case, and slips that get named."""

import difflib
from collections.abc import Collection, Mapping
from typing import Any

from spatial_ref.errors import SpatialRefError, suggestion
from spatial_ref.lexicon.prepositions import RELATIONS
from spatial_ref.meaning.edges import SELECTORS
from spatial_ref.scene.fields import key_word, read_flag, read_keys, read_number, shown

FORMAT = 1
_ROLES = ("target", "landmark")

_BUILT_IN = ("type", "color", "other", "relation", "converse", "place", "negation", *SELECTORS)


def normal_key(key: object) -> str:
    """Return a cost's key as `[role.]attribute[=value]`, in its normal spelling."""
    text = "=".join(part.strip() for part in str(key).lower().split("="))
    text = text.replace("colour", "color").replace("=grey", "=gray")
    role, dot, name = text.rpartition(".")
    relation = name.removeprefix("relation=").replace(" ", "_")
    return f"{role}{dot}relation={relation}" if relation in RELATIONS else text


def cost_arguments(document: object, options: Collection[str]) -> dict[str, Any]:
    """Return the arguments of `Costs` that a file gives: options and `costs`, or costs alone."""
    if not isinstance(document, Mapping):
        return {"costs": document}
    allowed, keys = frozenset(("format", "costs", *options)), set(map(key_word, document))
    if "costs" not in keys:
        if keys & allowed:
            raise SpatialRefError(f"beside {min(keys & allowed)!r}, put the costs under 'costs'")
        document = {"costs": document}
    content = dict(read_keys(document, allowed))
    if (version := read_number(content.pop("format", FORMAT), "format")) != FORMAT:
        raise SpatialRefError(f"it has format {version:g}; this version reads format {FORMAT}")
    return {name: _value(name, value) for name, value in content.items()}


def _value(name: str, value: object) -> object:
    if name == "types_required":
        return read_flag(value, name)
    if name != "costs":
        number = read_number(value, name)
        return int(number) if number.is_integer() else number
    if not isinstance(value, Mapping):
        return value
    return {checked_key(key): read_number(value[key], f"the cost of {shown(key)}") for key in value}


def checked_key(key: str) -> str:
    """Any attribute of a scene may have a cost, so only a near miss of our own names is a slip."""
    name, _, value = normal_key(key).partition("=")
    role, _, attribute = name.rpartition(".")
    alike = [own for own in _BUILT_IN if own[0] == attribute[:1] and own != attribute]
    if role not in ("", *_ROLES):
        fix = suggestion(role, _ROLES)
    elif attribute == "relation" and value not in ("", *RELATIONS):
        fix = suggestion(value, RELATIONS)
    elif attribute not in _BUILT_IN and difflib.get_close_matches(
        attribute[:40], alike, cutoff=0.8
    ):
        fix = suggestion(attribute, alike)
    else:
        return key
    raise SpatialRefError(f"costs: unknown key {shown(key)}. {fix}")
