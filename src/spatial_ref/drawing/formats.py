"""The kinds of file that a picture can be written as."""

from pathlib import Path

import matplotlib
from matplotlib.figure import Figure

from spatial_ref.atomic import replacing
from spatial_ref.errors import SpatialRefError

_PICTURES = (".png", ".svg", ".pdf")


def checked_suffix(path: Path, *others: str) -> str:
    """Return the ending of a file's name, which must be a picture's or one of `others`."""
    allowed = (*_PICTURES, *others)
    if (suffix := path.suffix.lower()) not in allowed:
        raise SpatialRefError(f"{path}: the name must end in one of {', '.join(allowed)}")
    return suffix


def save_figure(figure: Figure, path: Path) -> None:
    """Write a figure in the format that the file's name asks for. In SVG, text stays text."""
    suffix = checked_suffix(path)
    with replacing(path) as file, matplotlib.rc_context({"svg.fonttype": "none"}):
        figure.savefig(file, format=suffix[1:])
