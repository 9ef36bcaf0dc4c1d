"""All that is believed about one hand. It outlives occlusion, starts the next fit, and is all that reporting reads."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numba import njit

from handvox.arrays import Array
from handvox.hand.elimination import whitening_of
from handvox.hand.evidence import Motion
from handvox.hand.jacobian import POSE_PARTS, POSE_UNKNOWNS, stepped
from handvox.hand.model import Pose
from handvox.hand.priors import ShapePrior
from handvox.hand.shared_shape import POSE_STIFFNESS
from handvox.skeleton import ANGLES
from handvox.transform import IDENTITY, MIRROR, RigidTransform

MAX_COAST_S = 0.1  # a hand is carried on at its last speed for no longer than this
# How far the wrist's place (m), its turn (rad) and each angle (rad) stray in a second from the path that they were on.
STRAY_PER_S = np.repeat([0.3, 2.5, 2.5], [3, 3, ANGLES])


def fit_to_world(left: bool) -> RigidTransform:
    """The model is a right hand, so a left one is fitted in the world's mirror image. This is its own inverse."""
    return MIRROR if left else IDENTITY


@dataclass(frozen=True, eq=False)
class HandState:
    time_s: float
    left: bool
    confidence: float  # the logit that it is of this side, and this way round
    hand_logit: float
    pose: Pose  # in the fit's frame
    pose_precision: Array  # (30, 30): what its last fit says of the pose's unknowns
    velocity: Array  # (30,): their change in a second
    shape: ShapePrior  # what all its frames say of its shape
    network_size: float  # the mean of what they say of its size
    offsets: dict[str, Array]  # by camera: from the hand to where that camera sees it, in the fit's frame
    joints: Array  # (21, 3) in the world's frame
    uncertainty: Array  # (21,) metres
    visible: Array  # (21,) probabilities
    frames: int = 1  # since it was found, or last found anew

    @cached_property
    def to_world(self) -> RigidTransform:
        return fit_to_world(self.left)

    def expected_pose(self, time_s: float) -> Pose:
        return stepped(self.pose, self.pose.shape, self.velocity * min(time_s - self.time_s, MAX_COAST_S))

    def motion(self, time_s: float) -> Motion:
        seconds = time_s - self.time_s
        return Motion(self.expected_pose(time_s), _whitening(self.pose_precision, seconds), self.pose.rotation, seconds)


@njit(cache=True, fastmath=True, nogil=True)
def _whitening(precision: Array, seconds: float) -> Array:
    """Of each part's own covariance, some seconds after a fit that had this precision."""
    bounded = precision.copy()
    for i in range(POSE_UNKNOWNS):
        bounded[i, i] += POSE_STIFFNESS[i]
    root, covariance = whitening_of(bounded), np.zeros((POSE_UNKNOWNS, POSE_UNKNOWNS))
    for i in range(POSE_UNKNOWNS):
        covariance[i, i] = (STRAY_PER_S[i] * seconds) ** 2
        for j in range(POSE_UNKNOWNS):
            for k in range(POSE_UNKNOWNS if POSE_PARTS[i] == POSE_PARTS[j] else 0):
                covariance[i, j] += root[k, i] * root[k, j]
    return whitening_of(covariance)
