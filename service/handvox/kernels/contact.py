"""Skin gives way where it meets skin: in the crease of a bent joint, and between digits that press together."""

import numpy as np
from numba import njit

from handvox.arrays import Array
from handvox.kernels.adjacency import Adjacency, write_normal

UNDER_SKIN_M = 0.0002
STEP_M, RELAXATION = 0.0008, 0.25  # a buried vertex's move in one round: inward, and toward its neighbours
ROUNDS = 14
CELLS = 64  # along each side of the points' outline


def untangled(vertices: Array, faces: Array, adjacency: Adjacency) -> Array:
    """A closed mesh's (V, 3) vertices, pressed flat wherever they lay inside the mesh. It runs on the host."""
    mesh = vertices[None].astype(np.float32)
    suspects = np.arange(len(vertices))
    for _ in range(ROUNDS):
        under, normals = _under_skin(mesh, suspects, adjacency.fan_starts, adjacency.fans)
        enclosed = windings(under, mesh[0], faces)
        suspects = _press(mesh[0], normals, suspects, enclosed, adjacency.fan_starts, adjacency.fans)
        if not len(suspects):
            break
    return mesh[0]


@njit(cache=True, fastmath=True, nogil=True)
def _under_skin(mesh: Array, suspects: Array, starts: Array, fans: Array) -> tuple[Array, Array]:
    """A point just under each suspect, and (1, V, 3) normals, of which only the suspects' are filled."""
    under, normals = np.empty((len(suspects), 3), np.float32), np.empty_like(mesh)
    for n in range(len(suspects)):
        v = suspects[n]
        write_normal(mesh, 0, v, starts, fans, normals)
        for i in range(3):
            under[n, i] = mesh[0, v, i] - UNDER_SKIN_M * normals[0, v, i]
    return under, normals


@njit(cache=True, fastmath=True, nogil=True)
def _press(vertices: Array, normals: Array, suspects: Array, enclosed: Array, starts: Array, fans: Array) -> Array:
    """Moves the suspects that are at fault, and gives those with their neighbours.

    A sound mesh encloses a point just under its skin once. Twice is an overlap, and not at all is a fold.
    """
    moves, again = np.zeros((len(suspects), 3), np.float32), np.zeros(len(vertices), np.bool_)
    for n in range(len(suspects)):
        if enclosed[n] == 1:
            continue
        v = suspects[n]
        again[v], share = True, RELAXATION / (starts[v + 1] - starts[v])
        for i in range(3):
            moves[n, i] = -STEP_M * normals[0, v, i] * (enclosed[n] > 1)
            for entry in range(starts[v], starts[v + 1]):
                moves[n, i] += share * (vertices[fans[0, entry], i] - vertices[v, i])
                again[fans[0, entry]] = True
    for n in range(len(suspects)):
        for i in range(3):
            vertices[suspects[n], i] += moves[n, i]
    next_suspects, count = np.empty(len(vertices), np.int64), 0
    for v in range(len(vertices)):
        next_suspects[count] = v
        count += again[v]
    return next_suspects[:count]


@njit(cache=True, fastmath=True, nogil=True, error_model="numpy")
def windings(points: Array, vertices: Array, faces: Array) -> Array:
    """How often the mesh encloses each point: the faces that a ray along z leaves by, less those that it enters by."""
    left, top = points[0, 0], points[0, 1]
    right, bottom = left, top
    for p in range(len(points)):
        left, right = min(left, points[p, 0]), max(right, points[p, 0])
        top, bottom = min(top, points[p, 1]), max(bottom, points[p, 1])
    # The outermost cells stay empty, and take the vertices that lie beyond the points.
    per_metre = (CELLS - 3) / (right - left + 0.01), (CELLS - 3) / (bottom - top + 0.01)
    cells, homes = _cells(points, left, top, per_metre), _cells(vertices, left, top, per_metre)

    # Points are sorted into cells, so that a face meets only those under its box.
    starts, order = np.zeros(CELLS * CELLS + 2, np.uint32), np.empty(len(points), np.uint32)
    for p in range(len(points)):
        starts[cells[p, 1] * CELLS + cells[p, 0] + 2] += 1
    for cell in range(2, len(starts)):
        starts[cell] += starts[cell - 1]
    for p in range(len(points)):
        cell = cells[p, 1] * CELLS + cells[p, 0] + 1
        order[starts[cell]] = p
        starts[cell] += 1
    # The sum of `starts` over the rows above, from which four entries count the points in any box.
    above = np.zeros((CELLS + 1, CELLS + 1), np.uint32)
    for row in range(CELLS):
        for column in range(CELLS + 1):
            above[row + 1, column] = above[row, column] + starts[row * CELLS + column]

    counts = np.zeros(len(points), np.int32)
    for face in range(len(faces)):
        a, b, c = np.uint32(faces[face, 0]), np.uint32(faces[face, 1]), np.uint32(faces[face, 2])
        columns, rows = (homes[a, 0], homes[b, 0], homes[c, 0]), (homes[a, 1], homes[b, 1], homes[c, 1])
        first, stop, first_row, stop_row = min(columns), max(columns) + 1, min(rows), max(rows) + 1
        if above[stop_row, stop] + above[first_row, first] == above[stop_row, first] + above[first_row, stop]:
            continue
        for row in range(first_row, stop_row):
            for entry in range(starts[row * CELLS + first], starts[row * CELLS + stop]):
                counts[order[entry]] += _crossing(points, order[entry], vertices, a, b, c)
    return counts


@njit(cache=True, fastmath=True)
def _cells(points: Array, left: float, top: float, per_metre: tuple[float, float]) -> Array:
    """(N, 2): each point's column and row."""
    cells = np.empty((len(points), 2), np.uint8)
    for p in range(len(points)):
        cells[p, 0] = min(max(int((points[p, 0] - left) * per_metre[0] + 1.5), 0), CELLS - 1)
        cells[p, 1] = min(max(int((points[p, 1] - top) * per_metre[1] + 1.5), 0), CELLS - 1)
    return cells


@njit(cache=True, forceinline=True)
def _crossing(points: Array, p: int, vertices: Array, a: np.uint32, b: np.uint32, c: np.uint32) -> int:
    x, y, z = points[p, 0], points[p, 1], points[p, 2]
    ax, ay, az = vertices[a, 0] - x, vertices[a, 1] - y, vertices[a, 2] - z
    bx, by, bz = vertices[b, 0] - x, vertices[b, 1] - y, vertices[b, 2] - z
    cx, cy, cz = vertices[c, 0] - x, vertices[c, 1] - y, vertices[c, 2] - z
    u, v, w = bx * cy - by * cx, cx * ay - cy * ax, ax * by - ay * bx
    ahead = u * az + v * bz + w * cz
    return int(min(u, v, w, ahead) > 0) - int(max(u, v, w, ahead) < 0)
