"""Depth and camera readers. Each decoding library loads only when a file needs it."""

from typing import TYPE_CHECKING

from handvox.arrays import Array
from handvox.formats.cameras import read_camera, read_camera_file
from handvox.formats.cameras.stated import CameraFile
from handvox.formats.content import Source
from handvox.formats.depth import read_depth
from handvox.formats.depth.pixels import check_depth
from handvox.formats.presets import PRESETS

if TYPE_CHECKING:
    from handvox.options import Options

__all__ = ["PRESETS", "CameraFile", "check_depth", "read_camera", "read_camera_file", "read_depth", "read_frame"]


def read_frame(source: Source, options: "Options") -> Array:
    """As `read_depth`, with a headerless file's size taken from the options' camera."""
    return read_depth(source, *options.frame_sizes)
