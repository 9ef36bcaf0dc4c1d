"""Which face of the posed surface each measured point belongs to."""

import numpy as np
from numba import njit

from handvox.arrays import Array
from handvox.hand.elimination import LANES
from handvox.hand.vectors import add_scaled, at, dot

TURN_COST_M = 0.006  # per unit of difference between two normals
MAX_FACING_AWAY = 0.2  # a cosine
INDEX_MASK = 2047  # holds any vertex's index
OUT_OF_REACH = 1e6


@njit(cache=True, fastmath=True, nogil=True)
def nearest_faces(
    vertices: Array, vertex_normals: Array, fan_starts: Array, fans: Array, points: Array, normals: Array
) -> Array:
    """(N, 3) corners: for each point, the face that is nearest in position and normal among those facing the camera."""
    facing, count = np.empty(len(vertices), np.uint32), 0
    keys = np.empty((6, len(vertices) + LANES), np.float32)
    for v in range(len(vertices)):
        facing[count] = v
        for i in range(3):
            keys[i, count] = vertices[v, i]
            keys[3 + i, count] = TURN_COST_M * vertex_normals[v, i]
        count += dot(at(vertices, v), at(vertex_normals, v)) < MAX_FACING_AWAY * vertices[v, 2]
    padded = -(-count // LANES) * LANES
    for i in range(6):
        for n in range(count, padded):
            keys[i, n] = OUT_OF_REACH

    corners, wanted = np.zeros((len(points), 3), np.int64), np.empty(6, np.float32)
    for p in range(len(points) if count else 0):
        for i in range(3):
            wanted[i], wanted[3 + i] = points[p, i], TURN_COST_M * normals[p, i]
        # Positive floats sort as their bits do. With the index in the low bits, a vectorised minimum finds it.
        least = np.int32(2**31 - 1)
        for n in range(padded):
            cost = np.float32(0)
            for i in range(6):
                cost += (keys[i, n] - wanted[i]) * (keys[i, n] - wanted[i])
            least = min(least, np.int32(np.float32(cost).view(np.int32) & ~INDEX_MASK | n))

        v, best = int(facing[min(int(least & INDEX_MASK), count - 1)]), np.inf
        for entry in range(fan_starts[v], fan_starts[v + 1]):
            others = add_scaled(at(vertices, fans[0, entry]), 1.0, at(vertices, fans[1, entry]))
            gap = add_scaled(add_scaled(others, 1.0, at(vertices, v)), -3.0, at(points, p))
            if dot(gap, gap) < best:
                best = dot(gap, gap)
                corners[p, 0], corners[p, 1], corners[p, 2] = v, fans[0, entry], fans[1, entry]
    return corners
