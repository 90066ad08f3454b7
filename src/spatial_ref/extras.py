"""The libraries that only some features need."""

import importlib
from types import ModuleType

from spatial_ref.errors import SpatialRefError


def require(module: str, purpose: str) -> ModuleType:
    """Import an optional library, or say how to install it."""
    try:
        return importlib.import_module(module)
    except ImportError as error:
        package = "pillow" if module.startswith("PIL") else module.replace("_", "-")
        raise SpatialRefError(
            f"{purpose} needs {package}, which cannot be imported ({error}). "
            f"Install it with: pip install {package}"
        ) from error
