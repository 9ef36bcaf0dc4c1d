"""A pose from 21 joints in closed form, near enough for the solver to take over."""

from math import atan2, hypot, pi

import numpy as np
from numba import njit

from handvox.arrays import Array
from handvox.hand.model import HandModel, Pose
from handvox.hand.vectors import add_scaled, at, centroid, cross, dot, from_columns, unit
from handvox.skeleton import ANGLE_LIMITS, ANGLES, HAND_SIZE_RANGE, JOINTS, MIDDLE_MCP, WRIST, hand_size

PALM_JOINTS = np.array([0, 1, 5, 9, 13, 17])
INDEX_MCP, LITTLE_MCP = 5, 17
FLAT_THUMB_AZIMUTH, FLAT_THUMB_ELEVATION = np.radians([36, 8])  # of its metacarpal on a flat hand, from y and the palm


def guess_pose(model: HandModel, joints: Array, shape: Array | None = None) -> Pose:
    """Without a `shape`, the mean hand at the joints' size."""
    if shape is None:
        shape = model.mean_shape() * np.clip(hand_size(joints) / hand_size(model.bases[0]), *HAND_SIZE_RANGE)
    rest = model.rest(shape, JOINTS)
    rotation = _palm_frame(joints) @ _palm_frame(rest).T
    position = centroid((joints - rest @ rotation.T)[PALM_JOINTS])
    return Pose(shape, _angles(joints @ rotation), rotation, position)


@njit(cache=True, fastmath=True)
def _palm_frame(joints: Array) -> Array:
    """Columns: across the knuckles, along the palm, and out of its back."""
    y = unit(add_scaled(at(joints, MIDDLE_MCP), -1.0, at(joints, WRIST)))
    knuckles = add_scaled(at(joints, LITTLE_MCP), -1.0, at(joints, INDEX_MCP))
    x = unit(add_scaled(knuckles, -dot(knuckles, y), y))
    return from_columns(x, y, cross(x, y))


@njit(cache=True, fastmath=True)
def _angles(joints: Array) -> Array:
    """From joints in the wrist's axes."""
    angles = np.zeros(ANGLES)
    x, y, z = add_scaled(at(joints, 2), -1.0, at(joints, 1))
    angles[0], angles[1] = FLAT_THUMB_AZIMUTH - atan2(-x, y), atan2(-z, hypot(x, y)) - FLAT_THUMB_ELEVATION
    angles[2], angles[3], angles[5] = (angles[0] + angles[1]) / 2, 0.2, 0.2
    for mcp in range(INDEX_MCP, JOINTS, 4):
        bent = 0.0
        for bone in range(3):
            x, y, z = add_scaled(at(joints, mcp + bone + 1), -1.0, at(joints, mcp + bone))
            angles[mcp + 1 + bone + (bone > 0)] = (atan2(-z, y) - bent + pi / 2) % (2 * pi) - pi / 2
            bent = atan2(-z, y)
            if bone == 0:
                angles[mcp + 2] = atan2(-x, hypot(y, z))
    for a in range(ANGLES):
        angles[a] = min(max(angles[a], ANGLE_LIMITS[a, 0]), ANGLE_LIMITS[a, 1])
    return angles
