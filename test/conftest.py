"""Fixtures that tests of every part share."""

import os
from pathlib import Path

import pytest

from spatial_ref.threads import limit_threads

ROOT = Path(__file__).parents[1]

limit_threads()


@pytest.fixture(scope="session")
def data_dir():
    """The public data sets. Tests that need them skip where they are absent, but never in CI."""
    path = Path(os.environ.get("SPATIAL_REF_DATA", ROOT.parent / "shared" / "data"))
    if not path.is_dir():
        missing = pytest.fail if os.environ.get("CI") else pytest.skip
        missing(f"the public data sets are not in {path}; set SPATIAL_REF_DATA")
    return path
