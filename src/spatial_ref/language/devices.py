"""The device that torch runs on."""

import ctypes
import os

from spatial_ref.errors import SpatialRefError
from spatial_ref.extras import require


def choose_device(name: str) -> str:
    """Check "cpu", "cuda" or "cuda:N"; "auto" is CUDA where torch finds it, otherwise the CPU."""
    kind, _, number = name.partition(":")
    if name == "cpu":
        return name
    if name == "auto":
        try:
            # Without the driver there is no need to spend seconds importing torch.
            ctypes.CDLL("nvcuda.dll" if os.name == "nt" else "libcuda.so.1")
            return choose_device("cuda")
        except (OSError, SpatialRefError):
            return "cpu"
    if kind != "cuda" or not (name == kind or number.isdecimal()):
        raise SpatialRefError(f"Unknown device {name!r}. Choose from: auto, cpu, cuda, cuda:N.")
    if int(number or 0) >= require("torch", "CUDA").cuda.device_count():
        raise SpatialRefError(f"torch finds no device {name!r}. Use 'cpu' or 'auto'.")
    return name
