"""Results as the viewer's messages, which viewer/src/messages.ts describes."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

import msgpack
import numpy as np

from handvox.arrays import Array
from handvox.camera import Camera
from handvox.exports.cloud import thinned_cloud
from handvox.exports.report import seen_angles, seen_joints
from handvox.exports.slots import Slots
from handvox.frame import Frame
from handvox.options import Options
from handvox.pipeline.view import View
from handvox.recordings.recording import DEFAULT_FPS
from handvox.results import Hand, Result
from handvox.serve.takes import scenery
from handvox.transform import IDENTITY, RigidTransform

Message = dict[str, Any]
UNSTATED_INTERVAL_S = 1 / DEFAULT_FPS  # where timestamps don't advance
NEAREST_DRAWN_M = 0.01


@dataclass(frozen=True)
class Detail:
    """For all of a frame's cameras together."""

    points: int
    picture_px: int


STILL = Detail(points=300_000, picture_px=2048)
MOVING = Detail(points=18_000, picture_px=848)  # about 130 kB a frame


class Playback:
    """For one take, whose frames it must be given in order. The stage is the first camera's frame, at the start."""

    def __init__(self, detail: Detail, will_refine: bool) -> None:
        self._detail = detail
        self._slots = Slots()
        self._refined_slots = Slots()
        self._to_stage: RigidTransform | None = None
        self._index = -1
        self._seconds = 0.0
        self._timestamp_us: int | None = None
        # For each frame, its cameras and their frames' widths, in which refined hands are drawn again.
        self._lenses: list[list[tuple[Camera, int]]] | None = [] if will_refine else None

    def frame(self, frame: Frame, result: Result) -> Message:
        views = _views(frame, result)
        if result.camera and self._to_stage is None:
            self._to_stage = result.camera.to_world.inverse()
        lenses = [(view.camera, view.host_depth.shape[1]) for view in views.values()]
        if self._lenses is not None:
            self._lenses.append(lenses)
        self._advance(frame.timestamp_us or 0)
        order = list(result.cameras or [""])
        return {
            "type": "frame",
            "index": self._index,
            "seconds": self._seconds,
            "name": frame.name,
            "error": result.error,
            "timings_ms": result.timings_ms,
            "cameras": [self._camera(name, order.index(name), view) for name, view in views.items()],
            "scenery": msgpack.packb([self._scenery(view, result.hands, len(views)) for view in views.values()]),
            **self._hands(_ranked(self._slots, result), lenses),
        }

    def refined(self, index: int, result: Result) -> Message:
        assert self._lenses is not None
        hands = self._hands(_ranked(self._refined_slots, result), self._lenses[index])
        return {"type": "refined", "index": index, **hands}

    @property
    def _world_to_stage(self) -> RigidTransform:
        return self._to_stage or IDENTITY

    def _advance(self, timestamp_us: int) -> None:
        if self._timestamp_us is not None:
            elapsed_s = (timestamp_us - self._timestamp_us) / 1e6
            self._seconds += elapsed_s if elapsed_s > 0 else UNSTATED_INTERVAL_S
        self._timestamp_us = timestamp_us
        self._index += 1

    def _camera(self, name: str, number: int, view: View) -> Message:
        camera = view.camera
        height, width = view.host_depth.shape
        to_stage = self._world_to_stage @ camera.to_world
        corners = np.array([(0, 0), (width, 0), (width, height), (0, height)]) - (camera.cx, camera.cy)
        rays = np.column_stack([corners / (camera.fx, camera.fy), np.ones(4)])
        return {
            "name": name,
            "number": number,
            "size": (width, height),
            **{key: getattr(camera, key) for key in ("fx", "fy", "cx", "cy", "depth_scale", "distortion")},
            "position": to_stage.translation.tolist(),
            "corners": to_stage.apply(rays).tolist(),
        }

    def _scenery(self, view: View, hands: list[Hand], cameras: int) -> Message:
        points = thinned_cloud(view, hands, self._detail.points // cameras)
        return {
            "jpeg": scenery.picture(view, round(self._detail.picture_px / math.sqrt(cameras))),
            "points": scenery.packed_points(self._world_to_stage.apply(points)),
        }

    def _hands(self, ranked: list[tuple[int, Hand]], lenses: list[tuple[Camera, int]]) -> Message:
        return {
            "hands": [self._hand(rank, hand) for rank, hand in ranked],
            "skins": msgpack.packb([self._skin(hand, lenses) for _, hand in ranked]),
        }

    def _hand(self, rank: int, hand: Hand) -> Message:
        return {
            "side": hand.side,
            "rank": rank,
            "score": float(hand.score),
            "side_probability": float(hand.side_probability),
            "joints": self._world_to_stage.apply(hand.joints).tolist(),
            "uncertainty": hand.uncertainty.tolist(),
            "visible": seen_joints(hand).tolist(),
            "degrees": {name: math.degrees(radians) for name, radians in hand.angles.items()},
            "hidden": [name for name, seen in seen_angles(hand).items() if not seen],
        }

    def _skin(self, hand: Hand, lenses: list[tuple[Camera, int]]) -> Message:
        assert hand.mesh
        points = np.concatenate([hand.joints, hand.mesh.vertices])
        return {
            "vertices": self._world_to_stage.apply(hand.mesh.vertices).astype("<f4").tobytes(),
            "pixels": [_pixels(points, camera, width).astype("<f4").tobytes() for camera, width in lenses],
        }


def _ranked(slots: Slots, result: Result) -> list[tuple[int, Hand]]:
    """Left first. A rank counts from 0 among one side's hands, so `right_2` in the downloads has the rank 1."""
    hands = [replace(hand, track_id=n) if hand.track_id is None else hand for n, hand in enumerate(result.hands)]
    by_slot = sorted(slots.assign(replace(result, hands=hands)).items())
    return [(int(slot.partition("_")[2] or 1) - 1, hand) for slot, hand in by_slot]


def _views(frame: Frame, result: Result) -> dict[str, View]:
    """By the cameras' names. A lone camera's is empty."""
    if result.error or not result.camera:
        return {}
    depths = frame.depth if isinstance(frame.depth, Mapping) else {"": frame.depth}
    cameras = (result.cameras or {}) if isinstance(frame.depth, Mapping) else {"": result.camera}
    present = {name: camera for name, camera in cameras.items() if depths.get(name) is not None}
    return {name: View.of(depths[name], Options(camera=camera), np) for name, camera in present.items()}


def _pixels(points: Array, camera: Camera, width: int) -> Array:
    """In the frame as it was sent. There are none of a hand that is not wholly in front of the camera."""
    local = camera.to_world.inverse().apply(points)
    if local[:, 2].min() < NEAREST_DRAWN_M:
        return np.empty((0, 2))
    return camera.project(local, width if camera.mirrored else None)
