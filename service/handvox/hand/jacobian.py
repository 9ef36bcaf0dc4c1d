"""How posed points move with a pose's unknowns, and the chain rule from residuals to those unknowns.

The unknowns, in order: a shift of the wrist, a small turn about it, the angles, and the first few shape values.
"""

import numpy as np
from numba import njit

from handvox.arrays import Array
from handvox.hand.model import Pose
from handvox.hand.skinning import Armature, Mix, moved, rotation_about
from handvox.hand.vectors import at, dot
from handvox.skeleton import ANGLES

FIRST_ANGLE = 6
POSE_UNKNOWNS = FIRST_ANGLE + ANGLES
# For each unknown, the part that it moves: the wrist's place, its turn, each of the five digits, or the palm's cup.
POSE_PARTS = np.repeat(range(8), (3, 3, 6, 4, 4, 4, 4, 2))


@njit(cache=True, fastmath=True, nogil=True)
def hinge_jacobian(armature: Armature, bases: Array, rest: Array, transforms: Array) -> Array:
    """(H, 4, 3, POSE_UNKNOWNS + K), for the K given shape `bases`: how each hinge's motion changes with the unknowns.

    A point that hinge h has put at (x, y, z) from the wrist moves by (x, y, z, 1) · jacobian[h], unless a shape value
    also moves it at rest.
    """
    jacobian = np.zeros((len(armature.parent), 4, 3, POSE_UNKNOWNS + len(bases)), np.float32)
    flat = jacobian.reshape(len(jacobian), -1)
    for i in range(3):
        j, k = (i + 1) % 3, (i + 2) % 3
        jacobian[0, 3, i, i] = 1
        jacobian[0, j, k, 3 + i] = 1
        jacobian[0, k, j, 3 + i] = -1
    for h in range(1, len(jacobian)):
        parent, pivot, column = armature.parent[h], armature.pivot[h], FIRST_ANGLE + armature.angle[h]
        for n in range(flat.shape[1]):
            flat[h, n] = flat[parent, n]
        for i in range(3):
            j, k = (i + 1) % 3, (i + 2) % 3
            row = transforms[h, i, 0], transforms[h, i, 1], transforms[h, i, 2]
            spin = armature.gain[h] * dot(row, at(armature.axis, h))
            jacobian[h, j, k, column] += spin
            jacobian[h, k, j, column] -= spin
            jacobian[h, 3, k, column] -= spin * (moved(transforms, h, rest, pivot, j) - transforms[0, j, 3])
            jacobian[h, 3, j, column] += spin * (moved(transforms, h, rest, pivot, k) - transforms[0, k, 3])
            # A hinge's offset changes with the shape, because its pivot does.
            for basis in range(len(bases)):
                drift = 0.0
                for n in range(3):
                    drift += (transforms[parent, i, n] - transforms[h, i, n]) * bases[basis, pivot, n]
                jacobian[h, 3, i, POSE_UNKNOWNS + basis] += drift
    return jacobian


def point_jacobian(armature: Armature, bases: Array, rest: Array, transforms: Array, count: int) -> Array:
    """(count, 3, POSE_UNKNOWNS + K) in float32, for the first `count` points and the K given shape `bases`."""
    return _skinned(armature, bases, rest, transforms, hinge_jacobian(armature, bases, rest, transforms), count)


@njit(cache=True, fastmath=True, nogil=True)
def _skinned(armature: Armature, bases: Array, rest: Array, transforms: Array, by_hinge: Array, count: int) -> Array:
    jacobian = np.zeros((count, 3, by_hinge.shape[3]), np.float32)
    flat, hinges = jacobian.reshape(count, -1), by_hinge.reshape(len(by_hinge), 4, -1)
    for p in range(count):
        for n in range(armature.hinges.shape[1]):
            weight, h = np.float32(armature.weights[p, n]), armature.hinges[p, n]
            if weight == 0:
                break
            x = np.float32(moved(transforms, h, rest, p, 0) - transforms[0, 0, 3])
            y = np.float32(moved(transforms, h, rest, p, 1) - transforms[0, 1, 3])
            z = np.float32(moved(transforms, h, rest, p, 2) - transforms[0, 2, 3])
            for c in range(flat.shape[1]):
                flat[p, c] += weight * (
                    x * hinges[h, 0, c] + y * hinges[h, 1, c] + z * hinges[h, 2, c] + hinges[h, 3, c]
                )
            for i in range(3):
                row = transforms[h, i, 0], transforms[h, i, 1], transforms[h, i, 2]
                for k in range(len(bases)):
                    at_rest = bases[k, p, 0], bases[k, p, 1], bases[k, p, 2]
                    jacobian[p, i, POSE_UNKNOWNS + k] += weight * dot(row, at_rest)
    return jacobian


@njit(cache=True, fastmath=True, nogil=True)
def chain(sites: Array, gradients: Array, rotation: Array, mix: Mix, jacobian: Array, rows: Array) -> None:
    """Adds to the first R `rows` the slopes of R residuals, with (R, n, 3) `gradients` at (R, n) `sites`.

    `rotation` turns the frame of the points' `jacobian` into that of the gradients.
    """
    width = jacobian.shape[2]
    flat = jacobian.reshape(len(jacobian), -1)
    # Neighbouring residuals share their sites, so the last site's Jacobian is kept for each place in a row.
    kept_sites = np.full(sites.shape[1], -1)
    kept = np.empty((sites.shape[1], 3, width), np.float32)
    kept_flat = kept.reshape(len(kept), -1)
    for r in range(len(sites)):
        for n in range(sites.shape[1]):
            site = sites[r, n]
            gradient = gradients[r, n, 0], gradients[r, n, 1], gradients[r, n, 2]
            if dot(gradient, gradient) == 0:
                continue
            if kept_sites[n] != site:
                kept_sites[n] = site
                for c in range(3 * width):
                    kept_flat[n, c] = 0
                for entry in range(mix.starts[site], mix.starts[site + 1]):
                    share, point = np.float32(mix.shares[entry]), mix.points[entry]
                    for c in range(3 * width):
                        kept_flat[n, c] += share * flat[point, c]
            x = np.float32(dot(gradient, (rotation[0, 0], rotation[1, 0], rotation[2, 0])))
            y = np.float32(dot(gradient, (rotation[0, 1], rotation[1, 1], rotation[2, 1])))
            z = np.float32(dot(gradient, (rotation[0, 2], rotation[1, 2], rotation[2, 2])))
            for c in range(width):
                rows[r, c] += x * kept[n, 0, c] + y * kept[n, 1, c] + z * kept[n, 2, c]


def stepped(pose: Pose, shape: Array, step: Array) -> Pose:
    return Pose(shape, *_stepped(pose.angles, pose.rotation, pose.position, step))


@njit(cache=True, fastmath=True)
def _stepped(angles: Array, rotation: Array, position: Array, step: Array) -> tuple[Array, Array, Array]:
    angle = np.sqrt(step[3] ** 2 + step[4] ** 2 + step[5] ** 2) + 1e-30
    turn = np.empty((3, 3))
    rotation_about((step[3] / angle, step[4] / angle, step[5] / angle), angle, turn)

    bent, turned, shifted = np.empty(ANGLES), np.empty((3, 3)), np.empty(3)
    for a in range(ANGLES):
        bent[a] = angles[a] + step[FIRST_ANGLE + a]
    for i in range(3):
        shifted[i] = position[i] + step[i]
        for j in range(3):
            turned[i, j] = dot(at(turn, i), (rotation[0, j], rotation[1, j], rotation[2, j]))
    return bent, turned, shifted


def pose_gap(start: Pose, end: Pose) -> Array:
    """The step that takes one pose to another."""
    return _gap(start.angles, start.rotation, start.position, end.angles, end.rotation, end.position)


@njit(cache=True, fastmath=True)
def _gap(
    angles: Array, rotation: Array, position: Array, end_angles: Array, end_rotation: Array, end_position: Array
) -> Array:
    gap, turn = np.empty(POSE_UNKNOWNS), turn_between(rotation, end_rotation)
    for i in range(3):
        gap[i] = end_position[i] - position[i]
        gap[3 + i] = turn[i]
    for a in range(ANGLES):
        gap[FIRST_ANGLE + a] = end_angles[a] - angles[a]
    return gap


@njit(cache=True, fastmath=True, nogil=True)
def turn_between(start: Array, end: Array) -> Array:
    """The rotation vector of end @ startᵀ. The fit needs it at every step, and SciPy takes 13 times as long."""
    relative, axis = np.empty((3, 3)), np.empty(3)
    longest = 0
    for i in range(3):
        for j in range(3):
            relative[i, j] = dot(at(end, i), at(start, j))
        if relative[i, i] > relative[longest, longest]:
            longest = i
    for i in range(3):
        axis[i] = relative[(i + 2) % 3, (i + 1) % 3] - relative[(i + 1) % 3, (i + 2) % 3]
    twice_sine = np.sqrt(axis[0] ** 2 + axis[1] ** 2 + axis[2] ** 2)
    twice_cosine = relative[0, 0] + relative[1, 1] + relative[2, 2] - 1
    if twice_sine < 1e-9 and twice_cosine < 0:  # half a turn, about the longest row of the matrix plus the identity
        for i in range(3):
            axis[i] = relative[longest, i] + (i == longest)
    scale = np.arctan2(twice_sine, twice_cosine) / (np.sqrt(axis[0] ** 2 + axis[1] ** 2 + axis[2] ** 2) + 1e-30)
    for i in range(3):
        axis[i] *= scale
    return axis
