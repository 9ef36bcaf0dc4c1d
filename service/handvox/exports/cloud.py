"""A frame's readings as a point cloud to look at: dense around the hands, and thin elsewhere."""

import math

import numpy as np

from handvox.arrays import Array
from handvox.kernels.voxelize import MAX_DEPTH_M
from handvox.pipeline.view import View
from handvox.results import Hand

NEAR_MARGIN_M = 0.06  # around a hand's joints
FAR_SHARE = 0.5  # of the points, for all that is not near a hand


def thinned_cloud(view: View, hands: list[Hand], most: int) -> Array:
    """About `most` points, (N, 3), in the world's frame."""
    height, width = view.host_depth.shape
    to_world = view.camera.to_world
    far_most = most * FAR_SHARE if hands else most
    parts = [_points_in(view, (0, 0, width, height), far_most)]
    for hand in hands:
        joints = to_world.inverse().apply(hand.joints)
        low = joints.min(0) - NEAR_MARGIN_M
        high = joints.max(0) + NEAR_MARGIN_M
        near = _points_in(view, _window(view, joints), 2 * (most - far_most) / len(hands))  # half will be background
        parts.append(near[((near > low) & (near < high)).all(1)])
    return to_world.apply(np.concatenate(parts))


def _window(view: View, joints: Array) -> tuple[int, int, int, int]:
    """Left, top, right and bottom of a hand with its margin, in the frame as flipped back."""
    if joints[:, 2].min() < NEAR_MARGIN_M:  # in a rig, it may be behind this camera
        return 0, 0, 0, 0
    pixels = view.camera.project(joints)
    margin = NEAR_MARGIN_M * view.camera.fx / joints[:, 2].mean()
    corners = np.clip([pixels.min(0) - margin, pixels.max(0) + margin], 0, view.host_depth.shape[::-1])
    left, top, right, bottom = corners.astype(int).ravel().tolist()
    return left, top, right, bottom


def _points_in(view: View, window: tuple[int, int, int, int], most: float) -> Array:
    left, top, right, bottom = window
    step = max(math.ceil(math.sqrt((right - left) * (bottom - top) / most)), 1)
    # On one grid for all frames, so that points don't shimmer as the window moves.
    left -= left % step
    top -= top % step
    metres = view.host_depth[top:bottom:step, left:right:step] * np.float64(view.scale)
    seen = (metres > 0) & (metres < MAX_DEPTH_M)
    down, across = np.nonzero(seen)
    # NumPy is several times faster on whole columns than on rows of two or three.
    rays = view.camera.rays(np.stack([step * across + left, step * down + top]).T)
    depths = metres[seen]
    return np.stack([rays[:, 0] * depths, rays[:, 1] * depths, depths]).T
