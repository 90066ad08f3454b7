"""How many threads NumPy and SciPy use. The command, the nodes and the tests choose one.

The arrays here are small. OpenBLAS's threads gain nothing on them, and spin while they wait for
each other, which on a busy machine takes many times longer than the arithmetic. The library never
calls this by itself, since the choice binds the whole process.
"""

import ctypes
import os
import sys

# Modules that link to a BLAS, which may be a copy of their own.
_LINKED = ("numpy.linalg._umath_linalg", "scipy.linalg._fblas")
# OpenBLAS's setter, as distributions and the wheels of NumPy and SciPy name it.
_SETTERS = tuple(
    f"{prefix}openblas_set_num_threads{suffix}"
    for prefix in ("", "scipy_")
    for suffix in ("", "64_")
)


def limit_threads() -> None:
    """Give OpenBLAS one thread, and let torch's threads sleep while they wait.

    torch still uses every core; call this before importing it. Child processes inherit both
    settings. OPENBLAS_NUM_THREADS and OMP_WAIT_POLICY are left alone where they are set.
    """
    os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
    if os.environ.get("OPENBLAS_NUM_THREADS"):
        return
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # is read on loading, so misses what is loaded
    for name in _LINKED:
        if path := getattr(sys.modules.get(name), "__file__", None):
            library = ctypes.CDLL(path)  # a look-up also searches what it links to
            for setter in _SETTERS:
                if hasattr(library, setter):
                    getattr(library, setter)(1)
