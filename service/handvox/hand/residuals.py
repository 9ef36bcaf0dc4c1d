"""Residuals that depend on where the hand's surface and joints are.

Each function gives an energy, and residuals r whose Σ r² has that energy's gradient: robust weights are folded in.
Sites are the model's first points, then the served mesh's vertices, in metres.
"""

from typing import NamedTuple

import numpy as np
from numba import njit

from handvox.arrays import Array
from handvox.hand.model import FIRST_VERTEX
from handvox.hand.spheres import PAIRS, SPHERES, overlaps, sphere_centres
from handvox.hand.vectors import Vector, add_scaled, at, cross, dot

SITES_PER_ROW = 4
DEPTH_TRUST = 0.75  # ζ: an error along a point's view ray counts this much of one across it


class ResidualBlock(NamedTuple):
    residuals: Array  # (R,)
    sites: Array  # (R, 4)
    gradients: Array  # (R, 4, 3) of each residual at its sites


@njit(cache=True)
def _rows(count: int) -> ResidualBlock:
    return ResidualBlock(
        np.zeros(count), np.zeros((count, SITES_PER_ROW), np.int64), np.zeros((count, SITES_PER_ROW, 3))
    )


@njit(cache=True, fastmath=True, inline="always")
def _set(rows: ResidualBlock, r: int, n: int, site: int, scale: float, gradient: Vector) -> None:
    rows.sites[r, n] = site
    for i in range(3):
        rows.gradients[r, n, i] = scale * gradient[i]


@njit(cache=True, fastmath=True, nogil=True)
def joint_residuals(sites: Array, joints: Array, spread: Array) -> tuple[float, ResidualBlock]:
    """Σ ρ(|joint - estimate| / spread), with a Cauchy kernel twice as wide as the spread."""
    rows, energy = _rows(3 * len(joints)), 0.0
    for j in range(len(joints)):
        gap = add_scaled(at(sites, j), -1.0, at(joints, j))
        squared = dot(gap, gap) / (2 * spread[j]) ** 2
        energy += 4 * np.log1p(squared)
        weight = 1 / (spread[j] * np.sqrt(1 + squared))
        for i in range(3):
            rows.residuals[3 * j + i] = weight * gap[i]
            rows.sites[3 * j + i, 0] = j
            rows.gradients[3 * j + i, 0, i] = weight
    return energy, rows


@njit(cache=True, fastmath=True, nogil=True, error_model="numpy")
def surface_residuals(
    sites: Array, corners: Array, points: Array, normals: Array, weights: Array, sigma: float, normal_weight: float
) -> tuple[float, ResidualBlock]:
    """Σ w [ρ(|W Q (x - S(u))| / σ) + λ ρ⊥(1 - n · S⊥(u))], Cauchy and Geman-McClure, over the points x.

    x has the normal n and the weight w, and lies on the face `corners`. S(u) is the surface at the correspondence u,
    and S⊥(u) its normal. Q turns x's view ray onto z, and W = diag(1, 1, ζ) trusts depth less. λ is `normal_weight`.

    Each correspondence u is an unknown that touches only its own point, so it is solved for in closed form on its
    face's plane. What is left of the position's three residuals is one, along the normal.
    """
    rows, energy = _rows(2 * len(points)), 0.0
    for p in range(len(points)):
        x, seen = at(points, p), at(normals, p)
        a, b, c = corners[p, 0] + FIRST_VERTEX, corners[p, 1] + FIRST_VERTEX, corners[p, 2] + FIRST_VERTEX
        ab, ac = add_scaled(at(sites, b), -1.0, at(sites, a)), add_scaled(at(sites, c), -1.0, at(sites, a))
        area = cross(ab, ac)
        length = np.sqrt(dot(area, area)) + 1e-15
        normal = add_scaled((0.0, 0.0, 0.0), 1 / length, area)

        # The cheapest way to the plane under W Q runs along (Qᵀ W² Q)⁻¹ n.
        way = add_scaled(normal, (DEPTH_TRUST**-2 - 1) * dot(normal, x) / dot(x, x), x)
        stretch = dot(way, normal) + 1e-15
        offset = add_scaled(x, -1.0, at(sites, a))
        height = dot(offset, normal)
        foot = add_scaled(offset, -height / stretch, way)
        u, v = dot(cross(foot, ac), normal) / length, dot(cross(ab, foot), normal) / length
        error = height / (sigma * np.sqrt(stretch))
        energy += weights[p] * np.log1p(error**2)
        weight = np.sqrt(weights[p] / (1 + error**2))
        rows.residuals[2 * p] = weight * error
        for n, (site, share) in enumerate(((a, 1 - u - v), (b, u), (c, v))):
            _set(rows, 2 * p, n, site, -weight * share / (sigma * np.sqrt(stretch)), normal)

        tilt = 1 - dot(seen, normal)
        energy += weights[p] * normal_weight * tilt**2 / (1 + tilt**2)
        weight = np.sqrt(weights[p] * normal_weight) / (1 + tilt**2)
        rows.residuals[2 * p + 1] = weight * tilt
        sideways = add_scaled(seen, tilt - 1, normal)
        at_b, at_c = cross(ac, sideways), cross(sideways, ab)
        _set(rows, 2 * p + 1, 0, a, weight / length, add_scaled(at_b, 1.0, at_c))
        _set(rows, 2 * p + 1, 1, b, -weight / length, at_b)
        _set(rows, 2 * p + 1, 2, c, -weight / length, at_c)
    return energy, rows


@njit(cache=True, fastmath=True, nogil=True, error_model="numpy")
def free_space_residuals(
    sites: Array, count: int, nearest: Array, outside: Array, pitch: float, sigma: float, weight: float
) -> tuple[float, ResidualBlock]:
    """Σ w ρ(d / σ), with a Cauchy kernel, over those of the first `count` vertices that lie where the hand can't be.

    d is the shorter way out: sideways into the hand's outline, or back along the ray to `nearest`. That and `outside`
    are (N, N) maps in metres, over columns that are `pitch` apart at unit distance.
    """
    rows = _rows(count)
    size = len(nearest)
    energy, used = 0.0, 0
    for site in range(FIRST_VERTEX, FIRST_VERTEX + count):
        x, y, z = at(sites, site)
        across, down = x / z / pitch + (size - 1) / 2, y / z / pitch + (size - 1) / 2
        if not (0 <= across < size - 1 and 0 <= down < size - 1):
            continue
        backward = nearest[int(down + 0.5), int(across + 0.5)] - z
        i, j = int(down), int(across)
        s, t = across - j, down - i
        top = (1 - s) * outside[i, j] + s * outside[i, j + 1]
        bottom = (1 - s) * outside[i + 1, j] + s * outside[i + 1, j + 1]
        sideways = (1 - t) * top + t * bottom
        error = min(backward, sideways) / sigma
        if error > 0:
            gradient = (0.0, 0.0, -z * pitch)
            if sideways < backward:
                slope = (1 - t) * (outside[i, j + 1] - outside[i, j]) + t * (outside[i + 1, j + 1] - outside[i + 1, j])
                gradient = (slope, bottom - top, -(slope * x + (bottom - top) * y) / z)
            energy += weight * np.log1p(error**2)
            robust = np.sqrt(weight / (1 + error**2))
            rows.residuals[used] = robust * error
            _set(rows, used, 0, site, robust / (sigma * z * pitch), gradient)
            used += 1
    return energy, ResidualBlock(rows.residuals[:used], rows.sites[:used], rows.gradients[:used])


@njit(cache=True, fastmath=True, nogil=True)
def collision_residuals(sites: Array, scale: float, sigma: float) -> tuple[float, ResidualBlock]:
    """Σ (overlap / σ)² over the spheres of different digits."""
    centres = sphere_centres(sites)
    depths = overlaps(centres, scale)
    rows = _rows(int(np.count_nonzero(depths)))
    energy, r = 0.0, 0
    for pair in range(len(depths)):
        if depths[pair] == 0:
            continue
        rows.residuals[r] = depths[pair] / sigma
        energy += rows.residuals[r] ** 2
        apart = add_scaled(at(centres, PAIRS[pair, 0]), -1.0, at(centres, PAIRS[pair, 1]))
        for end in range(2):
            first, second, share = at(SPHERES, PAIRS[pair, end])
            push = (2 * end - 1) / (sigma * np.sqrt(dot(apart, apart)) + 1e-12)
            _set(rows, r, 2 * end, int(first), push * (1 - share), apart)
            _set(rows, r, 2 * end + 1, int(second), push * share, apart)
        r += 1
    return energy, rows
