"""Places in the whole frame that may hold a hand."""

import numpy as np

from handvox.arrays import Array
from handvox.engines.contract import Engine
from handvox.grid import OVERVIEW_FOCAL_PX, OVERVIEW_RANGE_M, overview
from handvox.kernels.launch import to_host
from handvox.pipeline.frame import Frame

MAX_TANGENT = 1.75  # hands are sought up to 60° off the axis
MIN_SIDE_PX = 32
MIN_HEAT = 0.15
WORKING_RANGE_M = (0.15, 2.0)
GATHER_M, CLEAR_M = 0.06, 0.1  # a peak's pixels lie within the first; the next peak lies beyond the second
MIN_AREA_M2 = 0.0001  # of heat around a peak; a hand at the far end of the range has several times this


def locate(engine: Engine, frame: Frame, roi: tuple[float, ...] | None) -> list[Array]:
    """Points on the skin near the middle of a hand, the likeliest first."""
    low, high = _bounds(frame)
    if (high <= low).any():
        return []
    width, height = np.maximum(4 * np.ceil((high - low) * OVERVIEW_FOCAL_PX / 4).astype(int), MIN_SIDE_PX).tolist()
    corner = (low + high) / 2 - (np.array([width, height]) - 1) / (2 * OVERVIEW_FOCAL_PX)
    columns = frame.sample(overview(tuple(corner))[None], (height, width))
    heat, depth = to_host(engine.run("locate", columns)["heat"][0]), to_host(columns[0]) * OVERVIEW_RANGE_M

    down, across = np.nonzero((heat > MIN_HEAT / 2) & (depth > WORKING_RANGE_M[0]) & (depth < WORKING_RANGE_M[1]))
    heat, depth = heat[down, across], depth[down, across].astype(float)
    rays = corner + np.stack([across, down], 1) / OVERVIEW_FOCAL_PX
    points = np.column_stack([rays * depth[:, None], depth])
    area = heat * (depth / OVERVIEW_FOCAL_PX) ** 2
    found = []
    while len(heat) and heat[peak := heat.argmax()] > MIN_HEAT:
        centre = points[peak]
        for _ in range(2):
            weights = area * (np.sum((points - centre) ** 2, 1) < GATHER_M**2)
            centre = weights @ points / weights.sum()
        if weights.sum() > MIN_AREA_M2 and in_roi(frame, centre, roi, margin_m=GATHER_M):
            found.append(centre)
        # Heat bleeds over a hand's outline, so what lies straight behind the peak goes with it.
        beside = np.sum((points * centre[2] / points[:, 2:] - centre) ** 2, 1) > GATHER_M**2
        rest = (np.sum((points - centre) ** 2, 1) > CLEAR_M**2) & (beside | (points[:, 2] < centre[2]))
        rest[peak] = False
        heat, points, area = heat[rest], points[rest], area[rest]
    return found


def in_roi(frame: Frame, point: Array, roi: tuple[float, ...] | None, margin_m: float = 0.0) -> bool:
    if roi is None:
        return True
    inside, margin = frame.pixels(point[None])[0] + 0.5 - roi[:2], margin_m * frame.camera.fx / point[2]
    return bool(((inside >= -margin) & (inside < np.add(roi[2:], margin))).all())


def _bounds(frame: Frame) -> tuple[Array, Array]:
    """The least and greatest x / z and y / z that the frame covers."""
    height, width = frame.depth.shape
    border = np.array([(0, 0), (0.5, 0), (1, 0), (0, 0.5), (1, 0.5), (0, 1), (0.5, 1), (1, 1)]) * (width, height) - 0.5
    rays = np.clip(np.nan_to_num(frame.camera.rays(border)), -MAX_TANGENT, MAX_TANGENT)
    return rays.min(0), rays.max(0)
