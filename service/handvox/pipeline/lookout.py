"""When a stream that follows a hand searches for another: only once something has come into view."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numba import njit

from handvox.arrays import Array
from handvox.grid import hand_axis
from handvox.hand.vectors import Vector, add_scaled, at, dot
from handvox.pipeline.instant import Instant
from handvox.pipeline.locate import WORKING_RANGE_M
from handvox.pipeline.view import View, sparse, sparse_steps
from handvox.skeleton import MIDDLE_MCP

TURN_EVERY = 3  # frames. A rig's cameras take turns
MOST_SKIPPED_TURNS = 4  # in a row, because a hand that one search missed may hold still from then on
NEARER_M = 0.02  # a reading that has come this much nearer is of something new
NEW_AREA_M2 = 0.001  # a tenth of a hand
ARM_LENGTH_M = 0.35  # from the knuckles to the elbow
ARM_REACH_M = 0.11  # around that line, within which a followed hand and its forearm account for any change


@dataclass
class LastSearch:
    metres: Array  # the sparse sample of its frame
    skipped_turns: int = 0


class Lookout:
    """For one stream."""

    def __init__(self) -> None:
        self._frames = 0
        self._last: dict[str, LastSearch] = {}

    def cameras_due(self, instant: Instant, followed: Sequence[Array], awaiting: bool) -> list[str]:
        """`followed` has each known hand's joints. While `awaiting` the return of a lost one, no turn is skipped."""
        turn, frames_into_turn = divmod(self._frames, TURN_EVERY)
        self._frames += 1
        if frames_into_turn or not followed:
            return []
        camera = list(instant.views)[turn % len(instant.views)]
        view, last = instant.views[camera], self._last.get(camera)
        with np.errstate(over="ignore"):
            metres = sparse(view.host_depth) * np.float32(view.scale)
        if last and not awaiting and last.skipped_turns < MOST_SKIPPED_TURNS:
            last.skipped_turns += 1
            if not _shows_more(view, metres, last.metres, followed):
                return []
        self._last[camera] = LastSearch(metres)
        return [camera]


def _shows_more(view: View, now: Array, before: Array, followed: Sequence[Array]) -> bool:
    if now.shape != before.shape:
        return True
    camera, (row_step, column_step) = view.camera, sparse_steps(view.depth.shape)
    hands = [camera.to_world.inverse().apply(joints) for joints in followed]
    knuckles = np.array([joints[MIDDLE_MCP] for joints in hands])
    axes = np.array([hand_axis(joints) for joints in hands])
    corner = -camera.cx / camera.fx, -camera.cy / camera.fy
    pitch = column_step / camera.fx, row_step / camera.fy
    return bool(_new_area(now, before, corner, pitch, knuckles, axes) > NEW_AREA_M2)


@njit(cache=True, nogil=True)
def _new_area(
    now: Array, before: Array, corner: tuple[float, float], pitch: tuple[float, float], knuckles: Array, axes: Array
) -> float:
    """Square metres that have come nearer, away from the known arms. Only blocks of 2 × 2 count: outlines flicker."""
    nearer = np.empty(now.shape, np.bool_)
    for i in range(now.shape[0]):
        for j in range(now.shape[1]):
            in_range = (now[i, j] > WORKING_RANGE_M[0]) & (now[i, j] < WORKING_RANGE_M[1])
            was_there = (before[i, j] > 0) & (before[i, j] < now[i, j] + NEARER_M)
            nearer[i, j] = in_range & (not was_there)
    area = 0.0
    for i in range(now.shape[0] - 1):
        for j in range(now.shape[1] - 1):
            if nearer[i, j] & nearer[i, j + 1] & nearer[i + 1, j] & nearer[i + 1, j + 1]:
                z = np.float64(now[i, j])
                point = z * (corner[0] + j * pitch[0]), z * (corner[1] + i * pitch[1]), z
                if not _on_an_arm(point, knuckles, axes):
                    area += z * z * pitch[0] * pitch[1]
    return area


@njit(cache=True, fastmath=True)
def _on_an_arm(point: Vector, knuckles: Array, axes: Array) -> bool:
    for hand in range(len(knuckles)):
        offset = add_scaled(point, -1.0, at(knuckles, hand))
        along = min(max(dot(offset, at(axes, hand)), -ARM_LENGTH_M), 0.0)
        aside = add_scaled(offset, -along, at(axes, hand))
        if dot(aside, aside) < ARM_REACH_M**2:
            return True
    return False
