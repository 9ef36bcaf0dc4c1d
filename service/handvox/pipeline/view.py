"""A checked depth frame, and the views of it that the networks take."""

import math
from dataclasses import dataclass, replace
from functools import lru_cache
from types import ModuleType
from typing import Any

import cv2
import numpy as np

from handvox.arrays import Array
from handvox.camera import Camera
from handvox.formats import check_depth
from handvox.formats.presets import MILLIMETRE
from handvox.grid import Grid
from handvox.kernels.launch import namespace
from handvox.kernels.voxelize import MAX_DEPTH_M, voxelize
from handvox.limits import MAX_RIG_CAMERAS
from handvox.options import Options, read_frame
from handvox.pipeline import outlines

METRES_BELOW = 20  # floats whose median is above this are millimetres
SPARSE_SIDE = 64  # statistics of a frame come from about this many pixels a side
# "No reading" in the NYU and ICVL data sets, and the tops of int16, float16 and uint16; also once divided into metres.
MARKERS = (2001, 32001, 32767, 65504, 65535)
CLOUD_POINTS = 640 * 480
HUGE = 2**31  # the top of int32, and all beyond it
RAY_NODES = 129  # a side, between which the length of a pixel's ray is interpolated


@dataclass(frozen=True)
class View:
    depth: Array  # z in stored units, on the device; flipped back if it came mirrored
    host_depth: Array  # the same, on the host
    camera: Camera  # with its depth scale
    readings: Array  # a sparse sample of its valid values, in stored units
    repaired: bool = False  # its outlines came blended with its holes

    @classmethod
    def of(cls, depth: Any, options: Options, xp: ModuleType) -> "View":
        """`depth` is a 2D array, or the bytes of a depth file."""
        depth = read_frame(depth, options) if isinstance(depth, bytes) else check_depth(depth)
        camera = options.camera_for(depth.shape)
        with np.errstate(over="ignore"):
            stored = np.require(
                depth[:, ::-1] if camera.mirrored else depth, "u2" if depth.dtype == "u2" else "f4", ["C", "A"]
            )
        stored = _read_only(_without_markers(stored))
        if blended := outlines.are_blended(stored):
            stored = outlines.repaired(stored)
        if camera.depth_kind == "ray":
            stored = stored * _z_per_ray(camera, stored.shape)
        readings = _readings(stored)
        if camera.depth_scale is None:
            in_metres = depth.dtype.kind == "f" and not (len(readings) and np.median(readings) > METRES_BELOW)
            camera = replace(camera, depth_scale=1.0 if in_metres else MILLIMETRE)
        stored = _read_only(stored)
        return cls(xp.asarray(stored), stored, camera, readings, blended)

    @property
    def mirrored(self) -> bool:
        return bool(self.camera.mirrored)

    @property
    def scale(self) -> float:
        """Metres per stored unit."""
        return self.camera.depth_scale or MILLIMETRE

    def at_scale(self, depth_scale: float) -> "View":
        return replace(self, camera=replace(self.camera, depth_scale=depth_scale))

    def with_metres(self, metres: Array) -> "View":
        """The same camera's view of other distances."""
        stored = _read_only(np.ascontiguousarray(metres, np.float32))
        camera = replace(self.camera, depth_scale=1.0)
        return View(namespace(self.depth).asarray(stored), stored, camera, _readings(stored))

    def sample(self, views: Array, shape: tuple[int, int]) -> Array:
        return voxelize(self.depth, self.camera.packed, views, shape)

    def columns(self, grids: list[Grid]) -> Array:
        """(B, N, N)."""
        return self.sample(np.array([grid.view for grid in grids]), (grids[0].columns, grids[0].columns))

    def pixels(self, points: Array) -> Array:
        """Where (N, 3) points lie in the image as it was sent."""
        return self.camera.project(points, self.depth.shape[1] if self.mirrored else None)

    def points(self) -> Array:
        """(N, 3): the readings from rows and columns evenly thinned to `CLOUD_POINTS`."""
        step = math.ceil(math.sqrt(self.depth.size / CLOUD_POINTS))
        metres = self.host_depth[::step, ::step] * np.float64(self.scale)
        down, across = np.nonzero((metres > 0) & (metres < MAX_DEPTH_M))
        rays = self.camera.rays(step * np.column_stack([across, down]))
        return np.column_stack([rays, np.ones(len(rays))]) * metres[down, across, None]


def sparse_steps(shape: tuple[int, ...]) -> tuple[int, int]:
    """Between the rows, and between the columns, of a frame's sparse sample."""
    return -(-shape[0] // SPARSE_SIDE), -(-shape[1] // SPARSE_SIDE)


def sparse(depth: Array) -> Array:
    row_step, column_step = sparse_steps(depth.shape)
    return depth[::row_step, ::column_step]


def _readings(depth: Array) -> Array:
    sample = sparse(depth)
    readings = sample[sample > 0]
    return readings if len(readings) else depth[depth > 0]


def _read_only(depth: Array) -> Array:
    """Numba compiles apart for read-only arrays, so all come as such."""
    depth = depth.view()
    depth.flags.writeable = False
    return depth


def _z_per_ray(camera: Camera, shape: tuple[int, ...]) -> Array:
    """(H, W): each pixel's z, per unit of distance from the camera's centre."""
    height, width = shape
    nodes = _z_per_ray_at_nodes(Camera(camera.fx, camera.fy, camera.cx, camera.cy, None, camera.distortion), shape)
    to_node = np.diag([(RAY_NODES - 1) / max(side - 1, 1) for side in (width, height)] + [0])[:2]
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(nodes, to_node, (width, height), flags=flags, borderMode=cv2.BORDER_REPLICATE)


@lru_cache(2 * MAX_RIG_CAMERAS)
def _z_per_ray_at_nodes(lens: Camera, shape: tuple[int, ...]) -> Array:
    across, down = np.meshgrid(*(np.linspace(0, side - 1, RAY_NODES) for side in shape[::-1]))
    rays = lens.rays(np.column_stack([across.ravel(), down.ravel()]))
    return ((1 + np.sum(rays**2, 1)) ** -0.5).reshape(across.shape).astype(np.float32)


def _without_markers(depth: Array) -> Array:
    """A marker counts only as the frame's greatest value, so that a true distance of 2001 mm stays."""
    while (top := float(np.fmax.reduce(depth, axis=None))) >= HUGE or _is_marker(top) or _is_marker(top * 1000):
        depth = np.where(depth >= min(top, HUGE), 0, depth)
    return depth


def _is_marker(value: float) -> bool:
    return any(abs(value - marker) < 0.01 for marker in MARKERS)
