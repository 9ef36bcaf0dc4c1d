"""16-bit PNG, and the NYU Hand data set's 8-bit one, where millimetres = 256 × green + blue."""

import struct

import cv2
import numpy as np

from handvox.arrays import Array
from handvox.formats.depth.pixels import eight_bit
from handvox.limits import check_frame_size

RGB, PALETTE, RGBA = 2, 3, 6  # the header's colour types
MAX_PACKED_GREEN = 40  # 10 m, past a Kinect's reach; a colour map without red spans all of green


def decode(content: bytes) -> Array:
    chunk, width, height, bits, colours = struct.unpack_from(">4sIIBB", content, 12)
    if chunk != b"IHDR":
        raise ValueError("no header")
    check_frame_size(width, height)
    if bits < 16 and colours not in (RGB, RGBA):
        raise eight_bit(coloured=colours == PALETTE)
    image = decode_with_opencv(content)
    return image if bits == 16 else _unpacked(image)


def decode_with_opencv(content: bytes) -> Array:
    image = cv2.imdecode(np.frombuffer(content, np.uint8), cv2.IMREAD_UNCHANGED)
    if image is None:
        raise ValueError("OpenCV can't decode it")
    return image


def _unpacked(image: Array) -> Array:
    blue, green, red = cv2.split(image)[:3]
    if red.any() or not 0 < green.max() <= MAX_PACKED_GREEN:
        raise eight_bit(coloured=True)
    return 256 * green.astype(np.uint16) + blue
