"""3-vectors as tuples, which compiled code keeps in registers."""

import numpy as np
from numba import njit

from handvox.arrays import Array

Vector = tuple[float, float, float]


@njit(cache=True, fastmath=True, forceinline=True)
def at(points: Array, p: int) -> Vector:
    return points[p, 0], points[p, 1], points[p, 2]


@njit(cache=True, fastmath=True)
def add_scaled(a: Vector, scale: float, b: Vector) -> Vector:
    return a[0] + scale * b[0], a[1] + scale * b[1], a[2] + scale * b[2]


@njit(cache=True, fastmath=True)
def dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


@njit(cache=True, fastmath=True)
def cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


@njit(cache=True, fastmath=True, error_model="numpy")
def unit(a: Vector) -> Vector:
    return add_scaled((0.0, 0.0, 0.0), 1 / (dot(a, a) ** 0.5 + 1e-30), a)


@njit(cache=True, fastmath=True)
def from_columns(x: Vector, y: Vector, z: Vector) -> Array:
    matrix = np.empty((3, 3))
    for i in range(3):
        matrix[i, 0], matrix[i, 1], matrix[i, 2] = x[i], y[i], z[i]
    return matrix


@njit(cache=True, fastmath=True)
def centroid(points: Array) -> Array:
    """Of (N, 3) points. On a hand's joints, NumPy's `mean` takes ten times as long."""
    centre = np.zeros(3)
    for p in range(len(points)):
        for i in range(3):
            centre[i] += points[p, i] / len(points)
    return centre


@njit(cache=True, fastmath=True)
def mean_distance(points: Array, others: Array) -> float:
    """Between each of (N, 3) points and its counterpart."""
    total = 0.0
    for p in range(len(points)):
        gap = add_scaled(at(points, p), -1.0, at(others, p))
        total += np.sqrt(dot(gap, gap))
    return total / len(points)


@njit(cache=True, fastmath=True, nogil=True)
def transformed(points: Array, rotation: Array, translation: Array) -> Array:
    """(N, 3). For a mesh's vertices, `RigidTransform.apply` takes several times as long."""
    rows = at(rotation, 0), at(rotation, 1), at(rotation, 2)
    shift = translation[0], translation[1], translation[2]
    moved = np.empty((len(points), 3))
    for p in range(len(points)):
        point = at(points, p)
        for i in range(3):
            moved[p, i] = dot(rows[i], point) + shift[i]
    return moved
