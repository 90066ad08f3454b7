"""A node's parameters, declared from the fields of a settings dataclass."""

from dataclasses import Field, fields
from typing import Any, TypeVar

from rcl_interfaces.msg import FloatingPointRange, IntegerRange, ParameterDescriptor
from rclpy.exceptions import InvalidParameterValueException
from rclpy.node import Node

from spatial_ref.errors import SpatialRefError

Parameters = TypeVar("Parameters")

_KINDS = {
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    str: "text",
    tuple: "a list of texts",
}


def declare(node: Node, settings_type: type[Parameters]) -> Parameters:
    """Declare each field, made by `setting`, as a read-only parameter, and return their values."""
    settings: Any = settings_type
    return settings_type(**{field.name: _declare(node, field) for field in fields(settings)})


def _declare(node: Node, field: Field[Any]) -> object:
    kind: type = type(field.default)
    limits = field.metadata["range"]
    # The type is checked here, since rclpy would refuse 5 for 5.0.
    descriptor = ParameterDescriptor(
        description=field.metadata["description"], read_only=True, dynamic_typing=True
    )
    expected = _KINDS[kind]
    if limits:
        expected += f" from {limits[0]} to {limits[1]}"
        ends = {"from_value": kind(limits[0]), "to_value": kind(limits[1])}
        if kind is int:
            descriptor.integer_range = [IntegerRange(**ends)]
        else:
            descriptor.floating_point_range = [FloatingPointRange(**ends)]
    default = list(field.default) if isinstance(field.default, tuple) else field.default
    try:
        value = node.declare_parameter(field.name, default, descriptor).value
    except InvalidParameterValueException as error:
        raise SpatialRefError(f"{field.name} must be {expected}. {error}") from None

    if kind is tuple and isinstance(value, str | list | None):
        return tuple(map(str, [value] if isinstance(value, str) else value or ()))
    accepted = type(value) is kind or (type(value) is int and kind in (float, str))
    if not accepted or (limits and not limits[0] <= value <= limits[1]):
        raise SpatialRefError(f"{field.name} must be {expected}, not {value!r}.")
    return kind(value)
