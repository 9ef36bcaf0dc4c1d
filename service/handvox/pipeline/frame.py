"""A checked depth frame, and the views of it that the networks take."""

from dataclasses import dataclass, replace
from types import ModuleType
from typing import Any

import numpy as np

from handvox.arrays import Array
from handvox.camera import Camera
from handvox.errors import InputError
from handvox.grid import Grid
from handvox.kernels.voxelize import voxelize
from handvox.limits import check_frame_size
from handvox.options import Options

MILLIMETRE = 0.001
METRES_BELOW = 20  # floats whose median is above this are millimetres
SPARSE_SIDE = 64  # statistics of a frame come from about this many pixels a side


@dataclass(frozen=True)
class Frame:
    depth: Array  # in stored units, on the device; flipped back if it came mirrored
    camera: Camera  # with its depth scale
    mirrored: bool
    readings: Array  # a sparse sample of its valid values, in stored units

    @classmethod
    def of(cls, depth: Any, options: Options, xp: ModuleType) -> "Frame":
        depth = _checked(depth)
        camera = options.camera_for(depth.shape)
        sparse = depth[:: -(-depth.shape[0] // SPARSE_SIDE), :: -(-depth.shape[1] // SPARSE_SIDE)]
        readings = _valid(sparse)
        if not len(readings):
            readings = _valid(depth)
        if camera.depth_scale is None:
            in_metres = depth.dtype.kind == "f" and not (len(readings) and np.median(readings) > METRES_BELOW)
            camera = replace(camera, depth_scale=1.0 if in_metres else MILLIMETRE)
        with np.errstate(over="ignore"):
            stored = np.require(
                depth[:, ::-1] if options.mirrored else depth, "u2" if depth.dtype == "u2" else "f4", "CA"
            )
        # Numba compiles apart for read-only arrays, so all come as such.
        stored = stored.view()
        stored.flags.writeable = False
        return cls(xp.asarray(stored), camera, options.mirrored, readings)

    def sample(self, views: Array, shape: tuple[int, int]) -> Array:
        return voxelize(self.depth, np.array([*self.camera.lens, self.camera.depth_scale]), views, shape)

    def columns(self, grids: list[Grid]) -> Array:
        """(B, N, N)."""
        return self.sample(np.array([grid.view for grid in grids]), (grids[0].columns, grids[0].columns))

    def pixels(self, points: Array) -> Array:
        """Where (N, 3) points lie in the image as it was sent."""
        pixels = self.camera.project(points)
        if self.mirrored:
            pixels[:, 0] = self.depth.shape[1] - 1 - pixels[:, 0]
        return pixels


def _valid(depth: Array) -> Array:
    return depth[np.isfinite(depth) & (depth > 0)]


def _checked(depth: Any) -> Array:
    try:
        depth = np.asarray(depth.filled(0) if isinstance(depth, np.ma.MaskedArray) else depth)
    except ValueError:
        raise InputError("depth: its rows differ in length. Give a 2D array.") from None
    if depth.ndim == 3 and depth.shape[2] == 1:
        depth = depth[..., 0]
    if depth.ndim != 2 or not depth.size or depth.dtype.kind not in "uif":
        raise InputError(f"depth: got {depth.dtype} of shape {depth.shape}. Give a 2D array of distances.")
    check_frame_size(depth.shape[1], depth.shape[0])
    if depth.dtype.itemsize == 1:
        raise InputError("depth: 8-bit values can't hold distances. Give the camera's 16-bit or float frame.")
    return depth
