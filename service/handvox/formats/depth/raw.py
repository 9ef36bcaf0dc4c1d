"""Headerless pixels, row by row: little-endian uint16 or float32."""

from collections.abc import Collection

import numpy as np

from handvox.arrays import Array
from handvox.errors import FormatError
from handvox.formats.depth.pixels import bytes_look_swapped

TYPES = (np.dtype("<u2"), np.dtype("<f4"))


def decode(content: bytes, sizes: Collection[tuple[int, int]]) -> Array:
    layouts = {((h, w), kind) for w, h in sizes for kind in TYPES if w * h * kind.itemsize == len(content)}
    if len(layouts) != 1:
        stated = ", ".join(f"{width}×{height}" for width, height in sorted(set(sizes))[:8])
        why = (
            f"its {len(content):,} bytes are not the raw pixels of exactly one of the camera's sizes ({stated})"
            if sizes
            else "headerless raw pixels need a sensor or a camera file that states their size"
        )
        raise FormatError(
            f"depth: this is no PNG, PGM, TIFF, EXR, NPY or NPZ file, and {why}. Save it as one of those."
        )
    shape, kind = layouts.pop()
    depth = np.frombuffer(content, kind).reshape(shape).copy()
    if kind.itemsize == 2 and bytes_look_swapped(depth):
        raise FormatError("depth: these raw pixels have big-endian byte order. Save them little-endian, or as a PNG.")
    return depth
