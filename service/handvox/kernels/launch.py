"""One kernel source for both devices.

A kernel is a plain function `(count, *arrays and numbers)` that loops over
`range(first_item(), count, item_stride())`. Numba compiles it for NumPy arrays, where the loop takes every item, and
`cupyx.jit` for CuPy arrays, where each thread takes its own. So it keeps to what both accept: scalars and indexing,
`min`, `max`, `abs`, `int`, `sqrt`, subroutines, one comparison at a time, and one type per variable.
"""

from collections.abc import Callable, Sequence
from importlib import import_module
from math import sqrt
from types import ModuleType
from typing import Any, cast

import numpy as np
from numba import njit

from handvox.arrays import Array

__all__ = ["Kernel", "first_item", "index", "item_stride", "namespace", "sqrt", "stacked", "subroutine", "to_host"]

# Frames hold NaN and infinity, so there is no promise that they don't. Sums keep their order, because a compiler that
# may change it vectorises the short loops over a table's entries, with gathers that are slower than plain loads.
_FASTMATH = {"contract", "arcp", "nsz"}


def subroutine[F: Callable[..., Any]](function: F) -> F:
    """A function that kernels call."""
    return cast(F, njit(fastmath=_FASTMATH, error_model="numpy", forceinline=True)(function))


@subroutine
def first_item() -> int:
    return 0


@subroutine
def item_stride() -> int:
    return 1


@subroutine
def index(place: float) -> int:
    """Its whole part, and at least zero. That spares the compiled code its check for an index from the end."""
    return max(int(place), 0)


class Kernel:
    """Call it as the function itself. It runs where its first array lies."""

    def __init__(self, source: Callable[..., None]) -> None:
        self.source = source
        self.on_cpu = njit(cache=True, fastmath=_FASTMATH, error_model="numpy", nogil=True)(source)

    def __call__(self, count: int, *arguments: Any) -> None:
        if isinstance(arguments[0], np.ndarray):
            self.on_cpu(count, *arguments)
        else:
            import_module("handvox.kernels.cuda").launch(self, count, arguments)


def namespace(array: Array) -> ModuleType:
    """NumPy or CuPy, whichever holds the array."""
    return np if isinstance(array, np.ndarray) else import_module("cupy")


def stacked(arrays: Sequence[Array]) -> Array:
    """Along a new first axis, on their device. A lone one is not copied."""
    return arrays[0][None] if len(arrays) == 1 else namespace(arrays[0]).stack(arrays)


def to_host(array: Array) -> Array:
    return array if isinstance(array, np.ndarray) else array.get()
