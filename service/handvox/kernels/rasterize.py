"""Triangles to depth images, on the CPU."""

import numpy as np
from numba import njit

from handvox.arrays import Array

NEAR_M = 0.05


@njit(cache=True, fastmath=True, inline="always")
def _span(corners: Array, row: int, width: int) -> tuple[int, int]:
    """The columns whose centres a triangle covers in one row, as a range."""
    low, high = 1e9, -1e9
    for i in range(3):
        j = (i + 1) % 3
        if (corners[i, 1] <= row) != (corners[j, 1] <= row):
            x = corners[i, 0] + (row - corners[i, 1]) * (corners[j, 0] - corners[i, 0]) / (
                corners[j, 1] - corners[i, 1]
            )
            low, high = min(low, x), max(high, x)
    return max(0, int(np.ceil(low))), min(width, int(np.ceil(high)))


@njit(cache=True, fastmath=True, inline="always")
def _setup(points: Array, faces: Array, f: int, corners: Array, height: int) -> tuple[float, float, float, int, int]:
    """Load face f into `corners`. Gives its signed area, its third coordinate's slopes along x and y, and its rows."""
    for i in range(3):
        for k in range(3):
            corners[i, k] = points[faces[f, i], k]
    ax, ay, az = corners[1, 0] - corners[0, 0], corners[1, 1] - corners[0, 1], corners[1, 2] - corners[0, 2]
    bx, by, bz = corners[2, 0] - corners[0, 0], corners[2, 1] - corners[0, 1], corners[2, 2] - corners[0, 2]
    area = ax * by - ay * bx
    if abs(area) < 1e-9:
        return 0.0, 0.0, 0.0, 0, 0
    top = max(0, int(np.ceil(min(corners[0, 1], corners[1, 1], corners[2, 1]))))
    bottom = min(height, int(np.ceil(max(corners[0, 1], corners[1, 1], corners[2, 1]))))
    return area, (az * by - bz * ay) / area, (bz * ax - az * bx) / area, top, bottom


@njit(cache=True, fastmath=True, nogil=True)
def draw_mesh(vertices: Array, faces: Array, intrinsics: Array, label: int, nearness: Array, labels: Array) -> None:
    """Draw camera-frame `vertices` through a pinhole (fx, fy, cx, cy) into a buffer of 1 / z and one of labels.

    Faces that reach behind the near plane are dropped.
    """
    height, width = nearness.shape
    points, corners = np.zeros((len(vertices), 3)), np.empty((3, 3))
    for v in range(len(vertices)):
        if vertices[v, 2] > NEAR_M:
            points[v, 2] = 1 / vertices[v, 2]
            points[v, 0] = intrinsics[0] * vertices[v, 0] * points[v, 2] + intrinsics[2]
            points[v, 1] = intrinsics[1] * vertices[v, 1] * points[v, 2] + intrinsics[3]
    for f in range(len(faces)):
        _, along_x, along_y, top, bottom = _setup(points, faces, f, corners, height)
        if min(corners[0, 2], corners[1, 2], corners[2, 2]) == 0:
            continue
        for row in range(top, bottom):
            start, stop = _span(corners, row, width)
            for column in range(start, stop):
                value = corners[0, 2] + along_x * (column - corners[0, 0]) + along_y * (row - corners[0, 1])
                if value > nearness[row, column]:
                    nearness[row, column], labels[row, column] = value, label


@njit(cache=True, fastmath=True, nogil=True)
def peel_mesh(points: Array, faces: Array, size: int) -> Array:
    """Where each column of a size × size grid first enters, first leaves, last enters and last leaves a closed mesh.

    `points` are (column, row, height). The result is (4, size, size), with ±1e3 where a column misses the mesh.
    """
    layers, corners = np.full((4, size, size), 1e3, np.float32), np.empty((3, 3))
    layers[2:] = -1e3
    for f in range(len(faces)):
        area, along_x, along_y, top, bottom = _setup(points, faces, f, corners, size)
        leaving = int(area > 0)
        for row in range(top, bottom):
            start, stop = _span(corners, row, size)
            for column in range(start, stop):
                value = corners[0, 2] + along_x * (column - corners[0, 0]) + along_y * (row - corners[0, 1])
                layers[leaving, row, column] = min(layers[leaving, row, column], value)
                layers[2 + leaving, row, column] = max(layers[2 + leaving, row, column], value)
    return layers
