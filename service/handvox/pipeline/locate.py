"""Places in the whole frame that may hold a hand."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numba import njit

from handvox.arrays import Array
from handvox.camera import Camera
from handvox.engines.contract import Engine
from handvox.grid import OVERVIEW_FOCAL_PX, OVERVIEW_RANGE_M, overview
from handvox.hand.vectors import Vector, add_scaled, at, dot
from handvox.kernels.launch import to_host
from handvox.pipeline.detection import Detection
from handvox.pipeline.view import View
from handvox.pipeline.visibility import beside_hand

MAX_TANGENT = 1.75  # hands are sought up to 60° off the axis
MIN_SIDE_PX = 32
MIN_HEAT = 0.25  # of a peak
WARM = 0.075  # the heat of a pixel that counts toward a peak's centre
GIVEN_HEAT = 0.75  # a typical hand's
UNSURE_AXIS = 0.1  # the length of an axis that is a mere guess
NEIGHBOUR_AREA_M2 = 0.0009  # of heat beside a hand
MAX_PEAKS = 64
WORKING_RANGE_M = (0.15, 2.0)
GATHER_M = 0.06  # a peak's pixels lie within this
CLEAR_M = 0.1  # the next peak lies beyond this
MIN_AREA_M2 = 0.0001  # of heat around a peak; a hand at the far end of the range has several times this


class Peak(NamedTuple):
    camera: str
    centre: Array  # on the skin, near the middle of a hand
    axis: Array  # across and down the image, and zero along z; short where the hand points along the view
    heat: float
    beside: Detection | None = None  # a known hand, which the networks would rather read than the one here

    @classmethod
    def given(cls, camera: str, centre: tuple[float, ...]) -> "Peak":
        """The caller's, who has not said which way it points."""
        return cls(camera, np.array(centre), np.array([0, -UNSURE_AXIS, 0]), GIVEN_HEAT)


class Located(NamedTuple):
    peaks: list[Peak]  # the likeliest first
    warm: Array  # (N, 7): each warm pixel's point, axis and heat


def locate(engine: Engine, view: View, camera: str, roi: tuple[float, ...] | None) -> Located:
    corner, shape = _overview_of(view.camera, view.depth.shape)
    if not min(shape):
        return Located([], np.empty((0, 7)))
    columns = view.sample(overview(corner)[None], shape)
    outputs = engine.run("locate", columns)
    warm = _warm(to_host(outputs["heat"][0]), to_host(outputs["axes"][0]), to_host(columns[0]), corner)
    found = (Peak(camera, row[:3], row[3:6], float(row[6])) for row in _peaks(warm.copy()))
    return Located([peak for peak in found if in_roi(view, peak.centre, roi, margin_m=GATHER_M)], warm)


def neighbour_of(detection: Detection, warm: Array) -> Peak | None:
    """The locator sees two close hands as one. So the heat near a hand that is not on it may be another's."""
    points = detection.camera_to_world.apply(warm[:, :3])
    weights = warm[:, 6] * (warm[:, 2] / OVERVIEW_FOCAL_PX) ** 2 * beside_hand(detection, points)
    if weights.sum() < NEIGHBOUR_AREA_M2:
        return None
    mean = weights @ warm / weights.sum()
    return Peak(detection.camera, mean[:3], mean[3:6], GIVEN_HEAT, detection)


@njit(cache=True, fastmath=True, nogil=True, error_model="numpy")
def _warm(heat: Array, axes: Array, columns: Array, corner: tuple[float, float]) -> Array:
    warm, count = np.empty((heat.size, 7)), 0
    for i in range(heat.shape[0]):
        for j in range(heat.shape[1]):
            z, pixel = columns[i, j] * OVERVIEW_RANGE_M, warm[count]
            if heat[i, j] > WARM and WORKING_RANGE_M[0] < z < WORKING_RANGE_M[1]:
                pixel[0], pixel[1] = z * (corner[0] + j / OVERVIEW_FOCAL_PX), z * (corner[1] + i / OVERVIEW_FOCAL_PX)
                pixel[2], pixel[5], pixel[6] = z, 0, heat[i, j]
                pixel[3], pixel[4] = axes[0, i // 4, j // 4], axes[1, i // 4, j // 4]
                count += 1
    return warm[:count]


@njit(cache=True, fastmath=True, nogil=True, error_model="numpy")
def _peaks(warm: Array) -> Array:
    """(N, 7): each one's centre, axis and heat. It uses up the pixels' heat."""
    peaks, found, count = np.zeros((MAX_PEAKS, 7)), 0, len(warm)
    while count and found < MAX_PEAKS:
        top = int(warm[:, 6].argmax())
        peak, centre, area = peaks[found], at(warm, top), 0.0
        if warm[top, 6] < MIN_HEAT:
            break
        for _ in range(2):
            peak[:], area = 0, 0.0
            for p in range(count):
                if _apart(at(warm, p), centre) < GATHER_M:
                    weight = warm[p, 6] * (warm[p, 2] / OVERVIEW_FOCAL_PX) ** 2
                    area += weight
                    for n in range(5):
                        peak[n] += weight * warm[p, n]
            peak /= area
            centre = at(peaks, found)
        peak[6], warm[top, 6] = warm[top, 6], 0
        found += area > MIN_AREA_M2
        for p in range(count):
            # Heat bleeds over a hand's outline, so what lies straight behind the peak goes with it.
            point = at(warm, p)
            in_line = _apart(add_scaled(point, centre[2] / point[2] - 1, point), centre) < GATHER_M
            if _apart(point, centre) < CLEAR_M or (in_line and point[2] > centre[2]):
                warm[p, 6] = 0
    return peaks[:found]


@njit(cache=True, fastmath=True)
def _apart(a: Vector, b: Vector) -> float:
    gap = add_scaled(a, -1.0, b)
    return np.sqrt(dot(gap, gap))


def in_roi(view: View, point: Array, roi: tuple[float, ...] | None, margin_m: float = 0.0) -> bool:
    if roi is None:
        return True
    inside, margin = view.pixels(point[None])[0] + 0.5 - roi[:2], margin_m * view.camera.fx / point[2]
    return bool(((inside >= -margin) & (inside < np.add(roi[2:], margin))).all())


@lru_cache(16)
def _overview_of(camera: Camera, size: tuple[int, int]) -> tuple[tuple[float, float], tuple[int, int]]:
    """The first ray and the shape of an overview that covers a frame of this height and width."""
    border = np.array([(0, 0), (0.5, 0), (1, 0), (0, 0.5), (1, 0.5), (0, 1), (0.5, 1), (1, 1)]) * size[::-1] - 0.5
    rays = np.clip(np.nan_to_num(camera.rays(border)), -MAX_TANGENT, MAX_TANGENT)
    low, high = rays.min(0), rays.max(0)
    sides = np.maximum(4 * np.ceil((high - low) * OVERVIEW_FOCAL_PX / 4).astype(int), MIN_SIDE_PX) * (high > low)
    (x, y), (width, height) = ((low + high) / 2 - (sides - 1) / (2 * OVERVIEW_FOCAL_PX)).tolist(), sides.tolist()
    return (x, y), (height, width)
