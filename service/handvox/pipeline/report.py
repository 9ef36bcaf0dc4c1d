"""A hand's state as the caller gets it: in the world's frame, as the side that it is."""

from collections.abc import Callable
from math import hypot, tanh

import numpy as np
from numba import njit

from handvox import quaternions
from handvox.arrays import Array
from handvox.hand.jacobian import turn_between
from handvox.hand.model import HandModel
from handvox.hand.vectors import add_scaled, at, cross, from_columns, unit
from handvox.kernels.launch import to_host
from handvox.pipeline.detection import Detection
from handvox.pipeline.diagnosis import SeenHand
from handvox.pipeline.state import HandState
from handvox.results import Hand, Mesh, Stages, Wrist
from handvox.skeleton import ANGLE_NAMES, JOINTS, MIDDLE_MCP, WRIST
from handvox.transform import IDENTITY

WRONG_SIDE_ERROR_M = 0.035  # the mean joint error of a hand taken for the other one
NO_TURN = quaternions.IDENTITY


def probability(logit: float) -> float:
    return (1 + tanh(logit / 2)) / 2


def uncertainty_of(state: HandState) -> Array:
    """(21,) metres, with the doubt about its side."""
    return state.uncertainty + probability(-state.confidence) * np.maximum(WRONG_SIDE_ERROR_M - state.uncertainty, 0)


def seen_hand(state: HandState, detection: Detection) -> SeenHand:
    """In that detection's camera."""
    joints = detection.camera_to_world.inverse().apply(state.joints)
    return SeenHand(joints, sum(uncertainty_of(state).tolist()) / JOINTS, state.hand_logit, detection.size)


def report(
    model: HandModel,
    state: HandState,
    vertices: Array | None,
    pixels: Callable[[Array], Array],
    last_turn: Array = NO_TURN,
) -> Hand:
    """Of the wrist's two quaternions, it takes the one that is nearer to `last_turn`."""
    faces = model.mesh.mirrored_faces if state.left else model.faces
    return Hand(
        side="left" if state.left else "right",
        side_probability=probability(state.confidence),
        score=probability(state.hand_logit),
        joints=state.joints.copy(),
        joints_px=pixels(state.joints),
        uncertainty=uncertainty_of(state),
        wrist=_wrist(state.joints, state.to_world.turn(state.pose.rotation[:, 2]), last_turn),
        angles=dict(zip(ANGLE_NAMES, state.pose.angles.tolist(), strict=True)),
        visible=state.visible.copy(),
        mesh=None if vertices is None else Mesh(vertices, faces.copy()),
    )


def _wrist(joints: Array, back: Array, last_turn: Array) -> Wrist:
    vector = turn_between(IDENTITY.rotation, _wrist_axes(joints, back))
    angle = hypot(*vector.tolist())
    turn = quaternions.about(vector / (angle + 1e-30), angle)
    return Wrist(joints[WRIST].copy(), turn if turn @ last_turn >= 0 else -turn)


@njit(cache=True, fastmath=True)
def _wrist_axes(joints: Array, back: Array) -> Array:
    """Columns: across the palm, along it, and out of its back."""
    y = unit(add_scaled(at(joints, MIDDLE_MCP), -1.0, at(joints, WRIST)))
    x = unit(cross(y, (back[0], back[1], back[2])))
    return from_columns(x, y, cross(x, y))


def stages_of(detection: Detection) -> Stages:
    grid, voxels = detection.grid, to_host(detection.outputs["voxels"])
    extent = float(detection.outputs["extent"][0])
    full = ((np.argwhere(voxels > 127)[:, [1, 0, 2]] + 0.5) * 2 / len(voxels) - 1) * extent
    surface, shape = (detection.to_world.apply(grid.to_local(each)) for each in (detection.outputs["surface"], full))
    return Stages(surface, shape, 2 * extent * grid.half / len(voxels))
