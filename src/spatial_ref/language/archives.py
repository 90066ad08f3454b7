"""Reading a model's NumPy archive, within a limit of size and without running any of it."""

import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from spatial_ref.errors import SpatialRefError

_Model = TypeVar("_Model")


def read_archive(
    path: Path,
    checked: Callable[[dict[str, NDArray[Any]]], _Model],
    *,
    most_bytes: int,
    name: str,
    full_name: str,
    command: str,
) -> _Model:
    """Return what `checked` makes of a file's arrays. The names and the command word the errors."""
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > most_bytes:
                raise ValueError(f"it unpacks to more than {most_bytes} bytes")
            arrays = {
                Path(each).stem: np.lib.format.read_array(archive.open(each), allow_pickle=False)
                for each in archive.namelist()
            }
        return checked(arrays)
    except OSError as error:
        raise SpatialRefError(f"{path}: cannot read the {name}: {error.strerror}.") from error
    except Exception as error:  # damage shows as any of a dozen errors of zipfile, zlib and NumPy
        cause = f"it lacks {error}" if isinstance(error, KeyError) else error
        raise SpatialRefError(
            f"{path}: is not a usable {full_name} ({cause}). Make one with `{command}`."
        ) from error
