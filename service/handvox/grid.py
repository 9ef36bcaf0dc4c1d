"""Where a network's grid stands in the camera's frame. Training and serving share these definitions."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import hypot

import numpy as np

from handvox.arrays import Array
from handvox.skeleton import MIDDLE_MCP, WRIST

OVERVIEW_FOCAL_PX = 120.0
OVERVIEW_RANGE_M = 4.0
ORIENT_COLUMNS, ORIENT_HALF_M = 64, 0.192
HAND_COLUMNS, HAND_HALF_M = 88, 0.14
SHAPE_VOXELS = 64
PARTS = ("another hand", "arm", "thing")  # what a reading in a hand's grid can be, if it is not that hand


@dataclass(frozen=True)
class Grid:
    """A cube of columns that run along the camera's rays, so that a depth frame fills one voxel in each.

    Grid coordinates run from -1 to 1: across, down and away from the camera. The local frame has the grid's axes, the
    camera's origin and metres. A left hand's grid has mirrored axes, so the networks see a right hand.
    """

    axes: Array  # (3, 3) rows, in the camera's frame
    distance: float
    half: float
    columns: int

    @classmethod
    def around(cls, centre: Array, up: Array, mirrored: bool, half: float, columns: int) -> "Grid":
        distance = hypot(*centre.tolist())
        x, y, z = ahead = _unit(centre.tolist())
        up_x, up_y, up_z = up.tolist()
        along = up_x * x + up_y * y + up_z * z
        u, v, w = down = _unit([x * along - up_x + 1e-9, y * along - up_y + 1e-9, z * along - up_z + 1e-9])
        sign = -1 if mirrored else 1
        across = [sign * (v * z - w * y), sign * (w * x - u * z), sign * (u * y - v * x)]
        return cls(np.array([across, down, ahead]), distance, half, columns)

    @classmethod
    def for_orient(cls, centre: Array, up: Array, mirrored: bool = False) -> "Grid":
        return cls.around(centre, up, mirrored, ORIENT_HALF_M, ORIENT_COLUMNS)

    @classmethod
    def for_hand(cls, centre: Array, up: Array, left: bool) -> "Grid":
        return cls.around(centre, up, left, HAND_HALF_M, HAND_COLUMNS)

    @property
    def view(self) -> Array:
        """The (4, 3) description that `voxelize` takes."""
        step = 2 * self.half / self.columns / self.distance
        return view_of(self.axes, step, (-step * (self.columns - 1) / 2,) * 2, self.distance, self.half)

    def to_grid(self, points: Array) -> Array:
        """(N, 3) from the camera's frame."""
        return self.from_local(points @ self.axes.T)

    def from_local(self, local: Array) -> Array:
        return np.column_stack([local[:, :2] * self.distance / local[:, 2:], local[:, 2] - self.distance]) / self.half

    def to_local(self, coordinates: Array) -> Array:
        local = coordinates * np.float64(self.half)
        local[:, 2] += self.distance
        local[:, :2] *= local[:, 2:] / self.distance
        return local

    def readings(self, columns: Array, chosen: Array) -> Array:
        """(N, 3) in the camera's frame: the readings inside the grid, of those columns that are `chosen`."""
        down, across = np.nonzero(chosen & (np.abs(columns) < 1))
        places = (np.column_stack([across, down]) + 0.5) * 2 / self.columns - 1
        return self.to_camera(np.column_stack([places, columns[down, across]]))

    def to_camera(self, coordinates: Array) -> Array:
        return self.to_local(coordinates) @ self.axes


def view_of(axes: Array, step: float, corner: tuple[float, float], distance: float, half: float) -> Array:
    """A virtual camera whose first pixel looks along `corner`, and whose pixels are `step` apart at unit distance."""
    columns = zip(*axes.tolist(), strict=True)
    rays = [
        (step * across, step * down, corner[0] * across + corner[1] * down + ahead) for across, down, ahead in columns
    ]
    return np.array([*rays, (distance, half, 0.0)])


def overview(corner: tuple[float, float], focal: float = OVERVIEW_FOCAL_PX) -> Array:
    """The view in which `locate` sees a frame: the camera's own axes, and depth as a share of the range."""
    return view_of(np.eye(3), 1 / focal, corner, 0.0, OVERVIEW_RANGE_M)


def hand_axis(joints: Array) -> Array:
    """The direction that is up in a hand's grid."""
    return np.array(_unit((joints[MIDDLE_MCP] - joints[WRIST]).tolist()))


def _unit(vector: Sequence[float]) -> list[float]:
    """In plain floats, which for one vector are several times as fast as NumPy's."""
    length = hypot(*vector) + 1e-30
    return [value / length for value in vector]
