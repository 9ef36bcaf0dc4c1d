"""The one test of a reported hand: how badly it explains its readings, as a hand of a possible size."""

import math
from typing import NamedTuple

import numpy as np
from numba import njit

from handvox.arrays import Array
from handvox.pipeline.view import View
from handvox.skeleton import JOINT_PARENTS, JOINTS, hand_size

# Each part of the misfit is zero for a typical true hand, and about 1 for one in twenty.
USUAL_UNCERTAINTY_M = 0.007  # for a hand of average size
UNCERTAINTY_WEIGHT = 1.8  # per natural log of the ratio to that
USUAL_SCORE_LOGIT = 4.0
SCORE_WEIGHT = 0.4  # per logit below that
LARGER_SPREAD = 0.19  # of the natural log of a hand's size
SMALLER_SPREAD = 0.25  # wider, for children
USUAL_IN_EMPTY_SPACE = 0.1  # of the skeleton, since thin fingers go unmeasured
EMPTY_SPACE_WEIGHT = 8.0
USUAL_BULGE_M = 0.00015
HOLLOW_WEIGHT_PER_M = 5000.0

BEHIND_M = 0.005  # a reading this far behind a bone shows that nothing is there
FLANK_M = 0.007  # from a finger's middle to the readings on either side of it
SAME_FINGER_M = 0.012
MAX_BULGE_M = 0.0015  # of one cross-section, so that a few outliers don't decide
PRIOR_SECTIONS = 5  # of no bulge, which keep a finger that is barely seen from deciding
PARENTS = np.array(JOINT_PARENTS)


class SeenHand(NamedTuple):
    """A hand that was found, as one camera has it."""

    joints: Array  # (21, 3) in that camera's frame
    uncertainty: float  # the joints' mean, in metres
    hand_logit: float
    network_size: float  # before any calibration was imposed


def misfit(view: View, hand: SeenHand) -> float:
    """About 0 for a clear hand, under 2 for nearly all true ones, and more for one that was read into other things."""
    size = hand_size(hand.joints)
    pixels = view.camera.project(hand.joints)
    in_empty_space, bulge = _compare(
        view.host_depth, view.scale, pixels, hand.joints[:, 2].copy(), view.camera.fx, size
    )
    return (
        UNCERTAINTY_WEIGHT * math.log(max(hand.uncertainty / size / USUAL_UNCERTAINTY_M, 1))
        + SCORE_WEIGHT * max(USUAL_SCORE_LOGIT - hand.hand_logit, 0)
        + (math.log(size) / (LARGER_SPREAD if size > 1 else SMALLER_SPREAD)) ** 2
        + EMPTY_SPACE_WEIGHT * max(in_empty_space - USUAL_IN_EMPTY_SPACE, 0)
        + HOLLOW_WEIGHT_PER_M * max(USUAL_BULGE_M - bulge, 0)
    )


@njit(cache=True, nogil=True, error_model="numpy")
def _compare(depth: Array, scale: float, pixels: Array, z: Array, focal: float, size: float) -> tuple[float, float]:
    """The share of the bones where the camera saw nothing, and the metres by which the fingers bulge toward it.

    Fingers are round. In a frame whose distances are inverted, they are grooves.
    """

    def reading(u: float, v: float) -> float:
        if not (-0.5 < u < depth.shape[1] - 0.5 and -0.5 < v < depth.shape[0] - 0.5):
            return 0.0
        metres = depth[int(v + 0.5), int(u + 0.5)] * scale
        return metres if metres > 0 else 0.0

    places = 0
    in_empty_space = 0
    sections = PRIOR_SECTIONS
    bulge = 0.0
    for joint in range(1, JOINTS):
        parent = PARENTS[joint]
        du = pixels[joint, 0] - pixels[parent, 0]
        dv = pixels[joint, 1] - pixels[parent, 1]
        flank = FLANK_M * size * focal / z[joint] / (math.hypot(du, dv) + 1e-9)
        for along in (0.25, 0.5, 0.75):
            u = pixels[parent, 0] + along * du
            v = pixels[parent, 1] + along * dv
            middle = reading(u, v)
            places += 1
            in_empty_space += middle > z[parent] + along * (z[joint] - z[parent]) + BEHIND_M * size
            left = reading(u + flank * dv, v - flank * du) - middle
            right = reading(u - flank * dv, v + flank * du) - middle
            if parent and middle and max(abs(left), abs(right)) < SAME_FINGER_M:
                sections += 1
                bulge += min(max((left + right) / 2, -MAX_BULGE_M), MAX_BULGE_M)
    return in_empty_space / places, bulge / sections
