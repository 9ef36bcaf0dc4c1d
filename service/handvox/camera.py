"""A depth camera's intrinsics, and projection through them."""

import math
from dataclasses import dataclass
from numbers import Real

import numpy as np

from handvox.arrays import Array
from handvox.errors import InputError

FOCAL_RANGE_PX = (20.0, 50_000.0)
SCALE_RANGE_M = (1e-7, 10.0)
MAX_PRINCIPAL_PX = 50_000.0


@dataclass(frozen=True)
class Camera:
    """Intrinsics in pixels, where (0, 0) is the centre of the top-left pixel.

    `depth_scale` is metres per stored unit. Without it, integers are millimetres, and floats are metres unless their
    median is above 20. `distortion` is in OpenCV's order: k1, k2, p1, p2, k3, k4, k5, k6.
    """

    fx: float
    fy: float
    cx: float
    cy: float
    depth_scale: float | None = None
    distortion: tuple[float, ...] = ()

    def __post_init__(self) -> None:
        principal = (-MAX_PRINCIPAL_PX, MAX_PRINCIPAL_PX)
        ranges = {"fx": FOCAL_RANGE_PX, "fy": FOCAL_RANGE_PX, "cx": principal, "cy": principal}
        if self.depth_scale is not None:
            ranges["depth_scale"] = SCALE_RANGE_M
        for name, (low, high) in ranges.items():
            value = getattr(self, name)
            if not isinstance(value, Real) or not low <= float(value) <= high:
                unit = "metres per unit (0.001 for millimetres)" if name == "depth_scale" else "pixels"
                raise InputError(f"{name}: {value!r} is not a number from {low:g} to {high:g}. Give it in {unit}.")
            object.__setattr__(self, name, float(value))
        distortion = tuple(map(float, np.ravel(self.distortion)))
        if len(distortion) not in (0, 4, 5, 8) or not all(math.isfinite(k) and abs(k) < 1e3 for k in distortion):
            raise InputError("distortion: give 4, 5 or 8 finite numbers in OpenCV's order, k1,k2,p1,p2,k3,k4,k5,k6.")
        object.__setattr__(self, "distortion", distortion)

    @property
    def lens(self) -> Array:
        """(12,): fx, fy, cx, cy and all eight distortion coefficients."""
        return np.array([self.fx, self.fy, self.cx, self.cy, *self.distortion, *[0.0] * (8 - len(self.distortion))])

    def project(self, points: Array) -> Array:
        """(N, 3) points in the camera's frame to (N, 2) pixels."""
        rays = points[:, :2] / points[:, 2:]
        if any(self.distortion):
            import cv2

            rays = cv2.projectPoints(points.astype(float), np.zeros(3), np.zeros(3), np.eye(3), self.lens[4:])[0][:, 0]
        return rays * (self.fx, self.fy) + (self.cx, self.cy)

    def rays(self, pixels: Array) -> Array:
        """(N, 2) pixels to x / z and y / z."""
        rays = (pixels - (self.cx, self.cy)) / (self.fx, self.fy)
        if any(self.distortion):
            import cv2

            rays = cv2.undistortPoints(rays[:, None], np.eye(3), self.lens[4:])[:, 0]
        return rays
