"""Forward kinematics and linear blend skinning.

The skeleton is a tree of hinges. Hinge 0 is the rigid palm; every other one turns about a fixed axis through a pivot
by `gain` times one angle. Hinges of gain 1/2 carry the skin over a knuckle, which plain blending would collapse.
"""

from typing import NamedTuple

import numpy as np
from numba import njit

from handvox.arrays import Array
from handvox.hand.vectors import Vector, add_scaled, at


class Armature(NamedTuple):
    """H hinges, parents first, and the skinning weights of P points.

    Its fields' names are the keys of a stored hand model.
    """

    parent: Array  # (H,)
    angle: Array  # (H,) which angle drives the hinge
    gain: Array  # (H,)
    pivot: Array  # (H,) which point it turns about
    axis: Array  # (H, 3) at rest
    rest_angles: Array  # (ANGLES,) the pose in which the points are stored
    hinges: Array  # (P, n) the hinges that move each point
    weights: Array  # (P, n) falling, padded with zeros


class Mix(NamedTuple):
    """A sparse matrix: site s is the mix of `points` by `shares`, from `starts[s]` to `starts[s + 1]`."""

    starts: Array
    points: Array
    shares: Array


@njit(cache=True, fastmath=True, nogil=True)
def shaped(bases: Array, shape: Array, count: int) -> Array:
    """(count, 3): the first points of the sum of the (K, P, 3) bases, each times its shape value."""
    rest = np.zeros((count, 3))
    flat_rest, flat_bases = rest.reshape(-1), bases.reshape(len(bases), -1)
    for k in range(len(bases)):
        value = shape[k]
        for n in range(3 * count if value else 0):
            flat_rest[n] += value * flat_bases[k, n]
    return rest


@njit(cache=True, fastmath=True, forceinline=True)
def rotation_about(axis: Vector | Array, angle: float, out: Array) -> None:
    """Rodrigues' formula for a unit axis, into the (3, 3) `out`."""
    c, s = np.cos(angle), np.sin(angle)
    for i in range(3):
        j, k = (i + 1) % 3, (i + 2) % 3
        out[i, i] = c + (1 - c) * axis[i] * axis[i]
        out[i, j] = (1 - c) * axis[i] * axis[j] - s * axis[k]
        out[j, i] = (1 - c) * axis[i] * axis[j] + s * axis[k]


@njit(cache=True, fastmath=True, inline="always")
def moved(transforms: Array, hinge: int, points: Array, point: int, i: int) -> float:
    """Coordinate i of a point under a hinge's transform."""
    total = transforms[hinge, i, 3]
    for k in range(3):
        total += transforms[hinge, i, k] * points[point, k]
    return total


@njit(cache=True, fastmath=True, nogil=True)
def hinge_transforms(armature: Armature, rest: Array, angles: Array, rotation: Array, position: Array) -> Array:
    """(H, 3, 4): how each hinge moves the (P, 3) `rest` points, with the palm at `rotation` and `position`."""
    transforms, local = np.empty((len(armature.parent), 3, 4)), np.empty((3, 3))
    for i in range(3):
        transforms[0, i, 3] = position[i]
        for j in range(3):
            transforms[0, i, j] = rotation[i, j]
    for h in range(1, len(armature.parent)):
        parent, angle = armature.parent[h], armature.angle[h]
        rotation_about(at(armature.axis, h), armature.gain[h] * (angles[angle] - armature.rest_angles[angle]), local)
        for i in range(3):
            offset = moved(transforms, parent, rest, armature.pivot[h], i)
            for j in range(3):
                entry = 0.0
                for k in range(3):
                    entry += transforms[parent, i, k] * local[k, j]
                transforms[h, i, j] = entry
                offset -= entry * rest[armature.pivot[h], j]
            transforms[h, i, 3] = offset
    return transforms


@njit(cache=True, fastmath=True, nogil=True)
def mixed(mix: Mix, points: Array) -> Array:
    """(S, 3): the sites that the (P, 3) points make."""
    sites = np.empty((len(mix.starts) - 1, 3))
    for site in range(len(sites)):
        total = (0.0, 0.0, 0.0)
        for entry in range(mix.starts[site], mix.starts[site + 1]):
            point, share = mix.points[entry], mix.shares[entry]
            total = add_scaled(total, share, (points[point, 0], points[point, 1], points[point, 2]))
        sites[site, 0], sites[site, 1], sites[site, 2] = total
    return sites


@njit(cache=True, fastmath=True, nogil=True)
def skin(armature: Armature, rest: Array, transforms: Array, count: int) -> Array:
    """(count, 3): the first `count` points, each the weighted mean of where its hinges put it."""
    posed = np.zeros((count, 3))
    for p in range(count):
        for n in range(armature.hinges.shape[1]):
            if armature.weights[p, n] == 0:
                break
            for i in range(3):
                posed[p, i] += armature.weights[p, n] * moved(transforms, armature.hinges[p, n], rest, p, i)
    return posed


@njit(cache=True, fastmath=True, nogil=True)
def articulate(
    armature: Armature, bases: Array, shape: Array, angles: Array, rotation: Array, position: Array, count: int
) -> tuple[Array, Array, Array]:
    """The first `count` points at rest, the hinges' transforms, and those points posed. They include every pivot."""
    rest = shaped(bases, shape, count)
    transforms = hinge_transforms(armature, rest, angles, rotation, position)
    return rest, transforms, skin(armature, rest, transforms, count)
