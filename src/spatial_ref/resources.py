"""Where the files that ship with the package are."""

from pathlib import Path
from typing import Any

import yaml

PACKAGE_DIR = Path(__file__).parent
# In a checkout these two are links to the top-level folders; a build copies their contents.
CONFIG_DIR = PACKAGE_DIR / "config"
MODELS_DIR = PACKAGE_DIR / "models"


def shipped_yaml(relative_path: str) -> Any:
    """Read one of the package's own word lists. Every scalar stays text, so `on` is a word."""
    return yaml.load((PACKAGE_DIR / relative_path).read_bytes(), Loader=yaml.CBaseLoader)
