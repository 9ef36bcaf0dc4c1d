"""TIFF, with integer or float samples."""

import io
import math
from itertools import islice

import numpy as np
from tifffile import COMPRESSION, TiffFile

from handvox.arrays import Array
from handvox.errors import FormatError, TooLargeError
from handvox.formats.depth.pixels import check_layout
from handvox.limits import MAX_SIDE_PX

LOSSLESS = ("NONE", "LZW", "ADOBE_DEFLATE", "DEFLATE", "PACKBITS", "ZSTD", "LZMA")
MAX_SEGMENTS = 4 * MAX_SIDE_PX  # a strip for each row of each channel


def decode(content: bytes) -> Array:
    # These microscope variants would have every page read on opening.
    with TiffFile(io.BytesIO(content), is_lsm=False, is_ndpi=False, is_scanimage=False) as file:
        page = file.pages.first
        planes, slices, height, width, samples = page.shaped
        if slices > 1 or any(other.shape == page.shape for other in islice(file.pages, 1, 2)):
            raise FormatError("depth: this TIFF holds several frames. Save one frame to a file.")
        check_layout((height, width, planes * samples), np.dtype(page.dtype))
        if max(page.chunks) > MAX_SIDE_PX or page.tiledepth > 1 or math.prod(page.chunked) > MAX_SEGMENTS:
            raise TooLargeError("depth: this TIFF's tiles are too large or too many. Save it without tiles.")
        if (compression := COMPRESSION(page.compression).name) not in LOSSLESS:
            raise FormatError(f"depth: this TIFF has {compression} compression. Save it with LZW, Deflate or none.")
        # tifffile would fill a missing strip with zeros.
        if len(page.dataoffsets) < math.prod(page.chunked):
            raise ValueError("strips are missing")
        pixels = page.asarray(squeeze=False, maxworkers=1)
    return np.moveaxis(pixels[:, 0], 0, 2).reshape(height, width, -1)
