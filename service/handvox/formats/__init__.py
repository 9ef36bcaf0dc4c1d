"""Depth and camera readers."""

import struct
from os import PathLike
from pathlib import Path

import numpy as np

from handvox.arrays import Array
from handvox.errors import FormatError
from handvox.limits import check_frame_size


def read_depth(source: str | PathLike[str] | bytes) -> Array:
    """A depth file, or its bytes, as a 2D array in the file's own units."""
    import cv2

    content = source if isinstance(source, bytes) else Path(source).read_bytes()
    if not content.startswith(b"\x89PNG") or len(content) < 24:
        raise FormatError("depth: this is not a PNG file. Save the frame as a 16-bit PNG.")
    check_frame_size(*struct.unpack(">II", content[16:24]))
    image = cv2.imdecode(np.frombuffer(content, np.uint8), cv2.IMREAD_UNCHANGED)
    if image is None or image.dtype != np.uint16 or image.ndim != 2:
        raise FormatError("depth: this PNG is damaged, or is not 16-bit grey. Save the frame as a 16-bit PNG.")
    return image
