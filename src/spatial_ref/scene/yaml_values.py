"""YAML by the rules of version 1.2, which are the ones that people expect.

`on` and `no` are words, `5e-2` is a number, and `010` is not eight. PyYAML's own loaders follow
1.1, keep the last of two equal keys and bound nothing. ruamel.yaml takes seven times as long, and
turns the ids `007` and `1.10` into other numbers. So the values are built from libyaml's events.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import yaml

from spatial_ref.errors import SpatialRefError
from spatial_ref.scene.fields import repeated_key, shown
from spatial_ref.scene.limits import MAX_NESTING, MAX_VALUES, TOO_DEEP, TOO_MANY

_CONSTANTS = {"": None, "~": None, "null": None, "true": True, "false": False}
_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,17}")
_NUMBER = re.compile(r"[-+]?(([0-9]+(\.[0-9]*)?|\.[0-9]+)(e[-+]?[0-9]+)?|\.inf|\.nan)")
_MERGE_KEY = "<<"


def read_yaml(content: bytes) -> Any:
    """Return the one document in some text."""
    return _YamlBuilder(content).document()


class _WrittenNumber(float):
    """A number that prints as it was typed, so that the ids `007` and `1.10` stay as they are."""

    __slots__ = ("text",)
    text: str

    def __str__(self) -> str:
        return self.text


def _plain_scalar(text: str) -> object:
    if _INTEGER.fullmatch(text):
        return int(text)
    lower = text.lower()
    if not _NUMBER.fullmatch(lower):
        return _CONSTANTS.get(lower, text)
    number = _WrittenNumber(lower.replace(".", "") if lower[-1] in "fn" else lower)
    number.text = text
    return number


class _YamlBuilder:
    """Builds values from the parser's events. An alias shares its value, but counts in full."""

    def __init__(self, content: bytes) -> None:
        self._events: Iterator[Any] = iter(yaml.CBaseLoader(content).get_event, None)
        self._scalar = lru_cache(maxsize=1024)(_plain_scalar)  # the keys come again and again
        self._anchors: dict[str, tuple[Any, int]] = {}
        self._count = 0

    def document(self) -> Any:
        found = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent):
                if found is not None and getattr(event, "value", None) != "":
                    raise _at(event, "a second document begins. Remove the '---' before it.")
                value = self._value(event, depth=1)
                found = value if found is None else found
        return found

    def _value(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        before = self._count
        self._count += 1
        if self._count > MAX_VALUES:
            raise _at(event, TOO_MANY)
        if isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event.value) if event.implicit[0] else event.value
        elif depth > MAX_NESTING:
            raise _at(event, TOO_DEEP)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(item, depth + 1) for item in self._members()]
        else:
            value = self._mapping(depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = (value, self._count - before)
        return value

    def _members(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self._anchors:
            raise _at(event, f"the alias {shown(event.anchor)} has no finished anchor before it")
        value, count = self._anchors[event.anchor]
        self._count += count
        if self._count > MAX_VALUES:
            raise _at(event, f"the aliases expand to {TOO_MANY}")
        return value

    def _mapping(self, depth: int) -> dict[Any, Any]:
        mapping: dict[Any, Any] = {}
        for event in self._members():
            key = self._value(event, depth)
            if isinstance(key, list | dict):
                raise _at(event, "a key must be a word, not a list or a mapping")
            if key in mapping:
                raise _at(event, repeated_key(key, mapping))
            mapping[key] = value = self._value(next(self._events), depth)
            if key == _MERGE_KEY:
                mapping[key] = value = value if isinstance(value, list) else [value]
                if not all(isinstance(source, dict) for source in value):
                    raise _at(event, f"'{_MERGE_KEY}' takes a mapping or a list of mappings")
        for source in mapping.pop(_MERGE_KEY, ()):
            for key, value in source.items():
                mapping.setdefault(key, value)
        return mapping


def _at(event: Any, problem: str) -> SpatialRefError:
    return SpatialRefError(f"line {event.start_mark.line + 1}: {problem}")
