"""The energy's terms that depend on where the hand's surface and joints are.

Each gives its energy and `Rows`: residuals r whose Σ r² has the energy's gradient, robust weights folded in. Sites are
the model's first points, then the served mesh's vertices.
"""

from typing import NamedTuple

import numpy as np
from numba import njit

from handvox.arrays import Array
from handvox.hand.model import FIRST_VERTEX
from handvox.hand.spheres import PAIRS, SPHERES, overlap, sphere_centres

SITES_PER_ROW = 4
DEPTH_TRUST = 0.75  # ζ: an error along a point's view ray counts this much of one across it
FREE_SPACE_GAP_M = 0.012  # a reading this far behind a vertex says that the vertex lies in empty space


class Rows(NamedTuple):
    residuals: Array  # (R,)
    sites: Array  # (R, 4)
    gradients: Array  # (R, 4, 3) of each residual at its sites


@njit(cache=True)
def _rows(count: int) -> Rows:
    return Rows(np.zeros(count), np.zeros((count, SITES_PER_ROW), np.int64), np.zeros((count, SITES_PER_ROW, 3)))


@njit(cache=True, fastmath=True, inline="always")
def _at(points: Array, p: int) -> tuple[float, float, float]:
    return points[p, 0], points[p, 1], points[p, 2]


Vector = tuple[float, float, float]


@njit(cache=True, fastmath=True)
def _plus(a: Vector, scale: float, b: Vector) -> Vector:
    return a[0] + scale * b[0], a[1] + scale * b[1], a[2] + scale * b[2]


@njit(cache=True, fastmath=True)
def _dot(a: Vector, b: Vector) -> float:
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2]


@njit(cache=True, fastmath=True)
def _cross(a: Vector, b: Vector) -> Vector:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


@njit(cache=True, fastmath=True, inline="always")
def _set(rows: Rows, r: int, n: int, site: int, scale: float, gradient: Vector) -> None:
    rows.sites[r, n] = site
    for i in range(3):
        rows.gradients[r, n, i] = scale * gradient[i]


@njit(cache=True, fastmath=True, nogil=True)
def joint_term(sites: Array, joints: Array, spread: Array) -> tuple[float, Rows]:
    """Σ ρ(|joint - estimate| / spread), with a Cauchy kernel twice as wide as the spread."""
    rows, energy = _rows(3 * len(joints)), 0.0
    for j in range(len(joints)):
        gap = _plus(_at(sites, j), -1.0, _at(joints, j))
        squared = _dot(gap, gap) / (2 * spread[j]) ** 2
        energy += 4 * np.log1p(squared)
        weight = 1 / (spread[j] * np.sqrt(1 + squared))
        for i in range(3):
            rows.residuals[3 * j + i] = weight * gap[i]
            rows.sites[3 * j + i, 0] = j
            rows.gradients[3 * j + i, 0, i] = weight
    return energy, rows


@njit(cache=True, fastmath=True, nogil=True, error_model="numpy")
def data_term(
    sites: Array, corners: Array, points: Array, normals: Array, weights: Array, sigma: float, normal_weight: float
) -> tuple[float, Rows]:
    """Σ w [ρ(|W Q (x - S(u))| / σ) + λ ρ⊥(1 - n · S⊥(u))], Cauchy and Geman-McClure, for points on faces `corners`.

    Each correspondence u is an unknown that touches only its own point, so it is solved for in closed form on its
    face's plane. What is left of the position's three residuals is one, along the normal.
    """
    rows, energy = _rows(2 * len(points)), 0.0
    for p in range(len(points)):
        x, seen = _at(points, p), _at(normals, p)
        a, b, c = corners[p, 0] + FIRST_VERTEX, corners[p, 1] + FIRST_VERTEX, corners[p, 2] + FIRST_VERTEX
        ab, ac = _plus(_at(sites, b), -1.0, _at(sites, a)), _plus(_at(sites, c), -1.0, _at(sites, a))
        area = _cross(ab, ac)
        length = np.sqrt(_dot(area, area)) + 1e-15
        normal = _plus((0.0, 0.0, 0.0), 1 / length, area)

        # The cheapest way to the plane under W Q runs along (Qᵀ W² Q)⁻¹ n.
        way = _plus(normal, (DEPTH_TRUST**-2 - 1) * _dot(normal, x) / _dot(x, x), x)
        stretch = _dot(way, normal) + 1e-15
        offset = _plus(x, -1.0, _at(sites, a))
        height = _dot(offset, normal)
        foot = _plus(offset, -height / stretch, way)
        u, v = _dot(_cross(foot, ac), normal) / length, _dot(_cross(ab, foot), normal) / length
        error = height / (sigma * np.sqrt(stretch))
        energy += weights[p] * np.log1p(error**2)
        weight = np.sqrt(weights[p] / (1 + error**2))
        rows.residuals[2 * p] = weight * error
        for n, (site, share) in enumerate(((a, 1 - u - v), (b, u), (c, v))):
            _set(rows, 2 * p, n, site, -weight * share / (sigma * np.sqrt(stretch)), normal)

        tilt = 1 - _dot(seen, normal)
        energy += weights[p] * normal_weight * tilt**2 / (1 + tilt**2)
        weight = np.sqrt(weights[p] * normal_weight) / (1 + tilt**2)
        rows.residuals[2 * p + 1] = weight * tilt
        sideways = _plus(seen, tilt - 1, normal)
        at_b, at_c = _cross(ac, sideways), _cross(sideways, ab)
        _set(rows, 2 * p + 1, 0, a, weight / length, _plus(at_b, 1.0, at_c))
        _set(rows, 2 * p + 1, 1, b, -weight / length, at_b)
        _set(rows, 2 * p + 1, 2, c, -weight / length, at_c)
    return energy, rows


@njit(cache=True, fastmath=True, nogil=True)
def free_space_term(
    sites: Array, count: int, depth: Array, outside: Array, pitch: float, sigma: float, weight: float
) -> tuple[float, Rows]:
    """Σ w ρ(d / σ) over the first `count` vertices, where the sensor saw past them; d is how far out they stick.

    `depth` and `outside` are (N, N) maps in metres over columns `pitch` apart at unit distance.
    """
    rows, energy, used, size = _rows(count), 0.0, 0, len(depth)
    for site in range(FIRST_VERTEX, FIRST_VERTEX + count):
        x, y, z = _at(sites, site)
        across, down = x / z / pitch + (size - 1) / 2, y / z / pitch + (size - 1) / 2
        if not (0 <= across < size - 1 and 0 <= down < size - 1):
            continue
        i, j = int(down), int(across)
        if depth[int(down + 0.5), int(across + 0.5)] < z + FREE_SPACE_GAP_M:
            continue
        s, t = across - j, down - i
        top, bottom = (
            (1 - s) * outside[i, j] + s * outside[i, j + 1],
            (1 - s) * outside[i + 1, j] + s * outside[i + 1, j + 1],
        )
        error = ((1 - t) * top + t * bottom) / sigma
        if error > 0:
            slope = (1 - t) * (outside[i, j + 1] - outside[i, j]) + t * (outside[i + 1, j + 1] - outside[i + 1, j])
            energy += weight * np.log1p(error**2)
            robust = np.sqrt(weight / (1 + error**2))
            rows.residuals[used] = robust * error
            gradient = (slope, bottom - top, -(slope * x + (bottom - top) * y) / z)
            _set(rows, used, 0, site, robust / (sigma * z * pitch), gradient)
            used += 1
    return energy, Rows(rows.residuals[:used], rows.sites[:used], rows.gradients[:used])


@njit(cache=True, fastmath=True, nogil=True)
def collision_term(sites: Array, scale: float, sigma: float) -> tuple[float, Rows]:
    """Σ (overlap / σ)² over the spheres of different digits."""
    centres = sphere_centres(sites)
    touching = [pair for pair in range(len(PAIRS)) if overlap(centres, pair, scale) > 0]
    rows = _rows(len(touching))
    for r, pair in enumerate(touching):
        rows.residuals[r] = overlap(centres, pair, scale) / sigma
        apart = _plus(_at(centres, PAIRS[pair, 0]), -1.0, _at(centres, PAIRS[pair, 1]))
        for end in range(2):
            first, second, share = SPHERES[PAIRS[pair, end], :3]
            push = (2 * end - 1) / (sigma * np.sqrt(_dot(apart, apart)) + 1e-12)
            _set(rows, r, 2 * end, int(first), push * (1 - share), apart)
            _set(rows, r, 2 * end + 1, int(second), push * share, apart)
    return np.sum(rows.residuals**2), rows


@njit(cache=True, fastmath=True, nogil=True)
def nearest_faces(
    vertices: Array, vertex_normals: Array, fan_starts: Array, fans: Array, points: Array, normals: Array
) -> Array:
    """(N, 3) corners: for each point, the face that is nearest in position and normal among those facing the camera."""
    facing = np.array(
        [v for v in range(len(vertices)) if _dot(_at(vertices, v), _at(vertex_normals, v)) < 0.2 * vertices[v, 2]]
    )
    turn_cost = 0.006  # metres per unit of difference between normals
    keys = np.empty((6, len(facing)), np.float32)
    for n, v in enumerate(facing):
        for i in range(3):
            keys[i, n], keys[3 + i, n] = vertices[v, i], turn_cost * vertex_normals[v, i]
    corners, costs = np.zeros((len(points), 3), np.int64), np.empty(len(facing), np.float32)
    bits = costs.view(np.int32)
    for p in range(len(points) if len(facing) else 0):
        x, y, z = np.float32(points[p, 0]), np.float32(points[p, 1]), np.float32(points[p, 2])
        a, b, c = (
            np.float32(turn_cost * normals[p, 0]),
            np.float32(turn_cost * normals[p, 1]),
            np.float32(turn_cost * normals[p, 2]),
        )
        for n in range(len(facing)):
            dx, dy, dz, da, db, dc = (
                keys[0, n] - x,
                keys[1, n] - y,
                keys[2, n] - z,
                keys[3, n] - a,
                keys[4, n] - b,
                keys[5, n] - c,
            )
            costs[n] = dx * dx + dy * dy + dz * dz + da * da + db * db + dc * dc
        # Positive floats sort as their bits do. With the index in the low bits, the search is a plain, vectorised minimum.
        least = np.int32(2**31 - 1)
        for n in range(len(facing)):
            least = min(least, np.int32((bits[n] & np.int32(-2048)) | np.int32(n)))
        v, best = facing[least & 2047], np.inf
        for entry in range(fan_starts[v], fan_starts[v + 1]):
            middle = _plus(
                _plus(_at(vertices, v), 1.0, _at(vertices, fans[0, entry])), 1.0, _at(vertices, fans[1, entry])
            )
            gap = _plus(middle, -3.0, _at(points, p))
            if _dot(gap, gap) < best:
                best = _dot(gap, gap)
                corners[p, 0], corners[p, 1], corners[p, 2] = v, fans[0, entry], fans[1, entry]
    return corners
