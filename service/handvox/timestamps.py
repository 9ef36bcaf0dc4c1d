"""The times of a stream's frames, in microseconds."""

import math
from collections.abc import Iterator
from itertools import count
from numbers import Integral
from typing import Any

from handvox.errors import InputError


def timestamps_at(fps: float) -> Iterator[int]:
    if not 1e-3 <= fps < math.inf:
        raise InputError(f"fps: {fps!r} can't be used. Give the frames per second, above zero.")
    return (round(number * 1e6 / fps) for number in count())


def checked_timestamp(timestamp_us: Any) -> int:
    if not isinstance(timestamp_us, Integral) or not -(2**63) <= int(timestamp_us) < 2**63:
        raise InputError(f"timestamp_us: {timestamp_us!r} is not a whole number of microseconds in 64 bits.")
    return int(timestamp_us)
