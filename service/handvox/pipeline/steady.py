"""A pose filter after the 1€ filter (Casiez et al., 2012): heavy on a still hand, light on a moving one."""

import cv2
import numpy as np

from handvox.arrays import Array
from handvox.hand.jacobian import FIRST_ANGLE, POSE_UNKNOWNS, stepped
from handvox.hand.model import Pose

STILL_CUTOFF_HZ = 0.4
SPEED_CUTOFF_HZ = 1.5
DOUBLING_SPEED = 0.025  # m/s; the cut-off grows with the square of the speed over this

# The parts that move on their own: the wrist's place, its turn, each digit, the palm's cup. And how far a unit of each
# unknown moves the skin, in metres.
_PARTS = np.repeat(range(8), (3, 3, 6, 4, 4, 4, 4, 2))
_LEVERS = np.array(
    [1, 1, 1, 0.06, 0.06, 0.06, 0.05, 0.05, 0.01, 0.03, 0.03, 0.015, *(0.05, 0.05, 0.03, 0.01) * 4, 0.02, 0.02]
)


def _share(cutoff_hz: Array | float, seconds: float) -> Array:
    return 1 - np.exp(-2 * np.pi * np.asarray(cutoff_hz) * seconds)


class SteadyPose:
    def __init__(self, pose: Pose) -> None:
        self.pose, self._velocity, self._frames = pose, np.zeros(POSE_UNKNOWNS), 1

    def follow(self, measured: Pose, seconds: float) -> Pose:
        turn = cv2.Rodrigues(measured.rotation @ self.pose.rotation.T)[0].ravel()
        gap = np.concatenate([measured.position - self.pose.position, turn, measured.angles - self.pose.angles])
        self._velocity += _share(SPEED_CUTOFF_HZ, seconds) * (gap * _LEVERS / seconds - self._velocity)
        squared = np.bincount(_PARTS, self._velocity**2)[_PARTS]
        # When the hand turns or travels, lagging on only some of its unknowns would bend it out of shape.
        squared[:FIRST_ANGLE] = squared[0] + squared[3]
        self._frames += 1
        share = _share(STILL_CUTOFF_HZ * (1 + squared / DOUBLING_SPEED**2), seconds)
        self.pose = stepped(self.pose, measured.shape, np.maximum(share, 1 / self._frames) * gap)
        return self.pose
