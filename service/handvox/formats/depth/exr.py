"""OpenEXR: the channel named Z or depth, or else the only one, or else equal R, G and B."""

import io

import numpy as np
import OpenEXR

from handvox.arrays import Array
from handvox.errors import FormatError
from handvox.limits import check_frame_size

SAMPLE_BYTES = 4  # at most


def decode(content: bytes) -> Array:
    parts = OpenEXR.File(io.BytesIO(content), header_only=True).parts
    header = parts[0].header
    if len(parts) > 1 or parts[0].type() not in (OpenEXR.scanlineimage, OpenEXR.tiledimage):
        raise FormatError("depth: this EXR has several parts or deep pixels. Save one flat image.")
    (left, top), (right, bottom) = (corner.tolist() for corner in header["dataWindow"])
    names = [channel.name for channel in header["channels"]]
    check_frame_size(right - left + 1, bottom - top + 1, SAMPLE_BYTES * len(names))
    if "tiles" in header:
        check_frame_size(header["tiles"].xSize, header["tiles"].ySize, SAMPLE_BYTES * len(names))
    if not np.array_equal(header["dataWindow"], header["displayWindow"]):
        raise FormatError("depth: this EXR stores a window of its picture, which moves cx and cy. Save all of it.")
    wanted = _depth_channels(names)
    channels = OpenEXR.File(io.BytesIO(content), separate_channels=True).channels()
    return np.dstack([channels[name].pixels for name in wanted])


def _depth_channels(names: list[str]) -> list[str]:
    depths = [name for name in names if name.lower() == "z" or "depth" in name.lower().split(".")]
    wanted = depths or [name for name in names if name != "A"]
    if len(wanted) != 1 and sorted(name[-1] for name in wanted) != ["B", "G", "R"]:
        raise FormatError(f"depth: no channel of this EXR is clearly depth ({', '.join(names)[:100]}). Name one Z.")
    return wanted
