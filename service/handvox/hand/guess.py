"""A pose from 21 joints in closed form, near enough for the solver to take over."""

import numpy as np

from handvox.arrays import Array
from handvox.hand.model import HandModel, Pose
from handvox.hand.skeleton import ANGLE_LIMITS, ANGLES, JOINT_PARENTS, JOINTS

PALM_JOINTS = [0, 1, 5, 9, 13, 17]
FLAT_THUMB_AZIMUTH, FLAT_THUMB_ELEVATION = np.radians([36, 8])  # of its metacarpal on a flat hand, from y and the palm
_PARENTS = list(JOINT_PARENTS[1:])


def wrist_rotation(rest: Array, joints: Array) -> Array:
    """The rotation that best lays the palm at rest onto the given one."""
    source, target = (points[PALM_JOINTS] - points[PALM_JOINTS].mean(0) for points in (rest, joints))
    u, _, vt = np.linalg.svd(target.T @ source)
    u[:, 2] *= np.linalg.det(u @ vt)
    return u @ vt


def guess_pose(model: HandModel, joints: Array, shape: Array | None = None) -> Pose:
    """Without a `shape`, the mean hand at the joints' size."""
    bones = joints[1:] - joints[_PARENTS]
    if shape is None:
        mean = model.bases[0, :JOINTS]
        size = np.linalg.norm(bones, axis=1).sum() / np.linalg.norm(mean[1:] - mean[_PARENTS], axis=1).sum()
        shape = model.mean_shape() * np.clip(size, 0.6, 1.3)
    rest = model.rest(shape)
    rotation = wrist_rotation(rest, joints)
    x, y, z = (bones @ rotation).reshape(5, 4, 3)[:, 1:].transpose(2, 0, 1)

    angles = np.zeros(ANGLES)
    bends = np.diff(np.arctan2(-z[1:], y[1:]), prepend=0)
    fingers = angles[6:22].reshape(4, 4)
    fingers[:, [0, 2, 3]] = (bends + np.pi / 2) % (2 * np.pi) - np.pi / 2
    fingers[:, 1] = np.arctan2(-x[1:, 0], np.hypot(y[1:, 0], z[1:, 0]))
    angles[0] = FLAT_THUMB_AZIMUTH - np.arctan2(-x[0, 0], y[0, 0])
    angles[1] = np.arctan2(-z[0, 0], np.hypot(x[0, 0], y[0, 0])) - FLAT_THUMB_ELEVATION
    angles[2:6] = (angles[0] + angles[1]) / 2, 0.2, 0, 0.2
    position = joints[PALM_JOINTS].mean(0) - rotation @ rest[PALM_JOINTS].mean(0)
    return Pose(shape, np.clip(angles, ANGLE_LIMITS[:, 0], ANGLE_LIMITS[:, 1]), rotation, position)
