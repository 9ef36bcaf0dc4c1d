"""The clock, and the figures that are made of its readings."""

import time
from collections.abc import Callable, Iterable
from typing import Any

import numpy as np

from handvox.arrays import Array

Figures = dict[str, float]


def timed(call: Callable[..., Any], inputs: Iterable[tuple[Any, ...]]) -> tuple[Array, list[Any]]:
    """Each call's milliseconds and reply. The time to make an input is left out."""
    times, replies = [], []
    for arguments in inputs:
        began = time.perf_counter()
        replies.append(call(*arguments))
        times.append(ms_since(began))
    return np.array(times), replies


def ms_since(began: float) -> float:
    return 1000 * (time.perf_counter() - began)


def spread(times: Array) -> Figures:
    return {"median_ms": float(np.median(times)), "p99_ms": float(np.percentile(times, 99))}
