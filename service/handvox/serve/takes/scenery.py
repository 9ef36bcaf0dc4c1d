"""What the viewer draws of one camera's frame: a picture, and packed points."""

import math

import cv2
import numpy as np

from handvox.arrays import Array
from handvox.pipeline.view import View, sparse

POINT_UNIT_M = 0.00025  # in 16 bits, that reaches 8 m
RELIEF_LIGHT = (0.35, 0.45)  # from the upper left, as slopes across and down


def picture(view: View, most_px: int) -> bytes:
    """A JPEG of the frame as it was sent. Nearer is brighter, and a little shading brings out the fingers."""
    step = math.ceil(max(view.host_depth.shape) / most_px)
    metres = view.host_depth[step // 2 :: step, step // 2 :: step] * np.float32(view.scale)
    if not metres.size:  # a frame of just a few rows
        metres = np.zeros((1, 1), np.float32)
    valid = metres > 0
    metres = np.where(valid, metres, np.float32(np.inf))
    nearness = 1 / np.maximum(metres, np.float32(0.05))
    brightness = np.minimum(nearness / (np.quantile(sparse(nearness), 0.99) + np.float32(1e-6)), 1)

    # A step in inverse depth, over inverse depth, is the surface's slope over the focal length.
    across, down = RELIEF_LIGHT
    kernel = np.array(
        [[-across - down, -down, across - down], [-across, 0, across], [down - across, down, across + down]]
    )
    slope = cv2.filter2D(nearness, -1, kernel * view.camera.fx / step / 6) / np.maximum(nearness, np.float32(1e-6))
    shade = 1 + np.float32(0.3) * np.clip(slope, -1, 0.6)
    grey = (valid * (25 + 150 * brightness) * shade).astype(np.uint8)
    return cv2.imencode(".jpg", grey[:, ::-1] if view.mirrored else grey, [cv2.IMWRITE_JPEG_QUALITY, 80])[1].tobytes()


def packed_points(points: Array) -> bytes:
    units = np.rint(points / POINT_UNIT_M)
    return units[(np.abs(units) < 2**15).all(1)].astype("<i2").tobytes()
