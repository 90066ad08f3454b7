"""Message packages that only some robots have, imported when a parameter asks for them."""

import importlib
from typing import Any

from spatial_ref.errors import SpatialRefError


def interface(name: str, parameter: str) -> Any:
    """Return the type with a name such as "hri_msgs/msg/IdsList", which `parameter` needs."""
    package, kind, type_name = name.split("/")
    try:
        return getattr(importlib.import_module(f"{package}.{kind}"), type_name)
    except ImportError as error:
        raise SpatialRefError(
            f"{parameter} needs the package {package}: install it, and source its workspace."
        ) from error
