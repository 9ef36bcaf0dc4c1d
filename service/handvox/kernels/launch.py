"""Runs a plain per-item function over a batch."""

from collections.abc import Callable
from typing import Any

from numba import njit


class Kernel:
    def __init__(self, item: Callable[..., None]) -> None:
        self.item = njit(cache=True, fastmath={"contract", "reassoc", "arcp", "nsz"}, nogil=True, error_model="numpy")(item)

    def __call__(self, count: int, *arguments: Any) -> None:
        self.item(0, count, *arguments)
