"""Results and the model's description on the wire."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

import numpy as np
from google.protobuf.json_format import MessageToDict
from google.protobuf.message import Message

from handvox.arrays import Array
from handvox.results import Hand, Mesh, Result, Stages, Wrist
from handvox.skeleton import ANGLE_NAMES
from handvox.wire import handvox_pb2 as pb
from handvox.wire.cameras import camera_from_wire, camera_to_wire, rig_from_wire, rig_to_wire
from handvox.wire.fields import Piece, field_of

M = TypeVar("M", bound=Message)
_DESCRIBED = pb.DescribeModelResponse.DESCRIPTOR.fields_by_name
_TABLES = {"angle_limits": 2, "faces": 3}  # their columns


def result_to_wire(result: Result, topology: str, openxr: bool = False) -> pb.Result:
    mask = None
    if result.mask is not None:
        mask = pb.Mask(width=result.mask.shape[1], height=result.mask.shape[0], data=result.mask.tobytes())
    return pb.Result(
        hands=[_hand_to_wire(hand, openxr) for hand in result.hands],
        camera=camera_to_wire(result.camera) if result.camera else None,
        cameras=rig_to_wire(result.cameras or {}),
        hints=result.hints,
        timings_ms=result.timings_ms,
        topology=topology,
        mask=mask,
        name=result.name,
    )


def result_from_wire(message: pb.Result, faces: Array) -> Result:
    """`faces` are a right hand's. Each hand derives its `openxr` from its joints, as the server's does."""
    mask = None
    if message.HasField("mask"):
        mask = np.frombuffer(bytearray(message.mask.data), np.uint8).reshape(message.mask.height, message.mask.width)
    return Result(
        hands=[_hand_from_wire(hand, faces) for hand in message.hands],
        camera=camera_from_wire(message.camera) if message.HasField("camera") else None,
        hints=list(message.hints),
        timings_ms=dict(message.timings_ms),
        name=message.name if message.HasField("name") else None,
        cameras=dict(rig_from_wire(message.cameras)) if message.cameras else None,
        mask=mask,
    )


def _with_floats(message: M, **arrays: Array | None) -> M:
    """Fills in repeated floats, by their fields' names."""
    fields = message.DESCRIPTOR.fields_by_name
    pieces: list[Piece] = []
    for name, array in arrays.items():
        if array is not None:
            pieces += field_of(fields[name].number, [array.astype("<f4").tobytes()])
    message.MergeFromString(b"".join(pieces))
    return message


def _array(values: Sequence[float], *row: int) -> Array:
    return np.array(values, float).reshape(-1, *row)


def _hand_to_wire(hand: Hand, openxr: bool) -> pb.Hand:
    stages = None
    if raw := hand.stages:
        stages = _with_floats(pb.Stages(voxel_size=raw.voxel_size), surface=raw.surface, voxel_shape=raw.voxel_shape)
    message = pb.Hand(
        side=pb.SIDE_LEFT if hand.side == "left" else pb.SIDE_RIGHT,
        side_probability=hand.side_probability,
        score=hand.score,
        wrist=_with_floats(pb.Wrist(), **vars(hand.wrist)),
        angles=hand.angles,
        stages=stages,
        track_id=hand.track_id,
        filled=hand.filled,
        openxr=_with_floats(pb.OpenXRHand(), **vars(hand.openxr)) if openxr else None,
    )
    return _with_floats(
        message,
        joints=hand.joints,
        joints_px=hand.joints_px,
        uncertainty=hand.uncertainty,
        vertices=hand.mesh.vertices if hand.mesh else None,
        visible=hand.visible,
    )


def _hand_from_wire(hand: pb.Hand, faces: Array) -> Hand:
    left = hand.side == pb.SIDE_LEFT
    stages = None
    if hand.HasField("stages"):
        stages = Stages(_array(hand.stages.surface, 3), _array(hand.stages.voxel_shape, 3), hand.stages.voxel_size)
    angles = hand.angles
    return Hand(
        side="left" if left else "right",
        side_probability=hand.side_probability,
        score=hand.score,
        joints=_array(hand.joints, 3),
        joints_px=_array(hand.joints_px, 2),
        uncertainty=_array(hand.uncertainty),
        wrist=Wrist(_array(hand.wrist.position), _array(hand.wrist.rotation_xyzw)),
        angles={name: angles[name] for name in ANGLE_NAMES},  # a map on the wire has no order
        mesh=Mesh(_array(hand.vertices, 3), np.array(faces[:, ::-1] if left else faces)) if hand.vertices else None,
        stages=stages,
        track_id=hand.track_id if hand.HasField("track_id") else None,
        visible=_array(hand.visible) if hand.visible else None,
        filled=hand.filled if hand.HasField("filled") else None,
    )


def description_to_wire(description: Mapping[str, Any]) -> pb.DescribeModelResponse:
    flat = {**description, **{name: np.ravel(description[name]).tolist() for name in _TABLES}}
    details = {name: flat.pop(name) for name in description if name not in _DESCRIBED}
    return pb.DescribeModelResponse(**flat, details=details)


def description_from_wire(message: pb.DescribeModelResponse) -> dict[str, Any]:
    description = MessageToDict(message, preserving_proto_field_name=True)
    tables = {name: np.reshape(description[name], (-1, columns)).tolist() for name, columns in _TABLES.items()}
    details = description.pop("details", {})
    return description | tables | details | {"limits": dict(message.limits)}
