"""Sets of objects as the bits of an integer: object `i` of the scene is bit `i`."""

from collections.abc import Iterable, Iterator


def bits_of(indices: Iterable[int]) -> int:
    """Return the set of these objects."""
    bits = 0
    for index in indices:
        bits |= 1 << index
    return bits


def members(bits: int) -> list[int]:
    """Return the objects of a set, in the scene's order."""
    indices = []
    while bits:
        lowest = bits & -bits
        indices.append(lowest.bit_length() - 1)
        bits ^= lowest
    return indices


def singletons(bits: int) -> Iterator[int]:
    """Yield each object of a set as a set of its own."""
    while bits:
        lowest = bits & -bits
        yield lowest
        bits ^= lowest
