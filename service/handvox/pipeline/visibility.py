"""What a camera saw of a hand: which of its joints, and which of the frame's pixels."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np
from numba import njit

from handvox.arrays import Array
from handvox.grid import PARTS, Grid, hand_axis
from handvox.hand.vectors import Vector, add_scaled, at, dot
from handvox.kernels.launch import namespace, to_host
from handvox.kernels.voxelize import NO_READING, OUTSIDE_FRAME
from handvox.pipeline.detection import Detection
from handvox.pipeline.view import View
from handvox.skeleton import WRIST, hand_size

# The most skin that lies between each joint and a camera that sees it, on an average hand.
FLESH_M = 0.001 * np.array([34, 30, 21, 16, 14, *(23, 16, 14, 13) * 4])
TIPS = (4, 8, 12, 16, 20)
TIP_INSET = 0.25  # a tip lies on the outline, so it is probed this share of the way to the joint before it
SUFFICIENT_COLUMNS = 1.5  # of the nine around a joint. With this, the probabilities are right on synthetic scenes
IN_FRONT_M = 0.008  # a joint may seem to lie this far in front of its own skin
COVERED_M = 0.04  # in front of a joint. What is nearer may be in the hand's grip, which the network knows about
BESIDE_M = (0.02, 0.08)  # from the nearest joint
HIDDEN_CHANCE = 0.3
SOFTNESS_M = 0.002
SAME_SURFACE_M = 0.012  # between a pixel of the hand and the columns around it
MASK_CHANCE = 0.2  # low, since a column at the outline is partly background, and the fit has lowered every chance
FAINT_CHANCE = 0.05
OFF_SKIN_M = (0.002, 0.008)  # over these distances from the fitted surface, a reading's chance falls
OFF_SKIN_SHARE = 0.21  # to this share, at which only what the network is sure of stays
RAY_NODES = 17  # a side, between which a pixel's place in a grid is interpolated
ARM = PARTS.index("arm")


class Patch(NamedTuple):
    """A hand's pixels, in a window of the frame as it was sent."""

    window: tuple[slice, slice]
    on_hand: Array  # bool


class Probes(NamedTuple):
    """What a detection has in the columns through N points."""

    heights: Array  # (N,)
    behind: Array  # (N,) metres from each point back to its column's height
    on_hand: Array  # (N,) probabilities


def _probed(detection: Detection, points: Array) -> Probes:
    """`points` are in the world's frame."""
    maps = to_host(detection.columns), to_host(detection.outputs["hand_columns"])
    return Probes(*_probe(detection.from_world.apply(points), *maps, detection.grid.distance, detection.grid.half))


@njit(cache=True, fastmath=True, nogil=True, error_model="numpy")
def _probe(local: Array, columns: Array, on_hand: Array, distance: float, half: float) -> Array:
    probes, last = np.empty((3, len(local))), len(columns) - 1
    for p in range(len(local)):
        row, column = _column_through(at(local, p), distance, half, len(columns))
        i, j = min(max(row, 0), last), min(max(column, 0), last)
        probes[0, p] = columns[i, j]
        probes[1, p] = distance + half * columns[i, j] - local[p, 2]
        probes[2, p] = on_hand[i, j]
    return probes


@njit(cache=True, fastmath=True, error_model="numpy")
def _column_through(local: Vector, distance: float, half: float, size: int) -> tuple[int, int]:
    """Its row and column, which may lie outside the grid."""
    per_metre = distance / (local[2] * half)
    return int((local[1] * per_metre + 1) * size / 2), int((local[0] * per_metre + 1) * size / 2)


def seen_past(detection: Detection, joints: Array) -> Array:
    """(N,): how far behind each of these points of the world the camera saw, or NaN where it saw nothing."""
    probes = _probed(detection, joints)
    return np.where(probes.heights < NO_READING, probes.behind, np.nan)


def covered_joints(detection: Detection, joints: Array) -> Array:
    """(N,): whether each of these points of the world is outside the frame, or well behind something else."""
    probes = _probed(detection, joints)
    return ((probes.behind < -COVERED_M) & (probes.on_hand < 0.5)) | (probes.heights == OUTSIDE_FRAME)


def beside_hand(detection: Detection, points: Array) -> Array:
    """(N,): the chance that each of these readings, in the world's frame, is near the hand and no part of its limb."""
    joints = detection.joints
    return (1 - _probed(detection, points).on_hand) * _beside(points, joints, hand_axis(joints))


@njit(cache=True, fastmath=True, nogil=True)
def _beside(points: Array, joints: Array, axis: Array) -> Array:
    beside = np.empty(len(points), np.bool_)
    for p in range(len(points)):
        squared = 1.0
        for joint in range(len(joints)):
            gap = add_scaled(at(points, p), -1.0, at(joints, joint))
            squared = min(squared, dot(gap, gap))
        past_wrist = dot(add_scaled(at(points, p), -1.0, at(joints, WRIST)), (axis[0], axis[1], axis[2])) > 0
        beside[p] = past_wrist and BESIDE_M[0] ** 2 < squared < BESIDE_M[1] ** 2
    return beside


def without_hand(detection: Detection, grid: Grid, columns: Array) -> Array:
    """Another grid's columns from the same camera, with this hand's unknown, as if the frame's edge cut them off."""
    rest = to_host(columns).copy()
    inside = np.abs(rest) < 1
    on_hand = _probed(detection, detection.camera_to_world.apply(grid.readings(rest, inside))).on_hand
    rest[inside] = np.where(on_hand > HIDDEN_CHANCE, OUTSIDE_FRAME, rest[inside])
    return namespace(columns).asarray(rest)


def shared_readings(one: Detection, other: Detection) -> float:
    """Of the readings that `one` takes for its hand, the share that `other` takes for its own. They have one camera."""
    points = one.grid.readings(to_host(one.columns), to_host(one.outputs["hand_columns"]) > 0.5)
    claimed = _probed(other, one.camera_to_world.apply(points)).on_hand
    return float(claimed.mean()) if len(points) else 1.0


def visible_joints(detections: Sequence[Detection], joints: Sequence[Array]) -> Array:
    """(21,) probabilities, from where each detection's camera has the joints, in its grid's local frame."""
    visible = np.zeros(len(FLESH_M))
    flesh = FLESH_M * hand_size(joints[0])
    for detection, local in zip(detections, joints, strict=True):
        grid, outputs = detection.grid, detection.outputs
        maps = to_host(detection.columns), to_host(outputs["hand_columns"]), outputs["parts"][ARM]
        _raise_to_seen(visible, local, flesh, *maps, grid.distance, grid.half)
    return visible


@njit(cache=True, fastmath=True, nogil=True)
def _raise_to_seen(
    visible: Array,
    joints: Array,
    flesh: Array,
    columns: Array,
    on_hand: Array,
    on_arm: Array,
    distance: float,
    half: float,
) -> None:
    """A joint shows if a reading of skin lies on its ray or beside it, no more than its `flesh` in front of it."""
    size = len(columns)
    for joint in range(len(joints)):
        probe = at(joints, joint)
        if joint in TIPS:
            probe = add_scaled(probe, TIP_INSET, add_scaled(at(joints, joint - 1), -1.0, probe))
        row, column = _column_through(probe, distance, half, size)
        total = 0.0
        for i in range(max(row - 1, 0), min(row + 2, size)):
            for j in range(max(column - 1, 0), min(column + 2, size)):
                if abs(columns[i, j]) < 1:
                    gap = probe[2] - distance - half * columns[i, j]
                    room = min(flesh[joint] - gap, gap + IN_FRONT_M)
                    skin = on_hand[i, j] + (1 - on_hand[i, j]) * on_arm[i, j] * (joint == 0)
                    total += skin / (1 + np.exp(min(-room / SOFTNESS_M, 50.0)))
        visible[joint] = max(visible[joint], min(total / SUFFICIENT_COLUMNS, 1.0))


def patch_of(view: View, detection: Detection, surface: Array) -> Patch:
    """The pixels that the network takes for this hand, near its fitted `surface`, whose points are in the world."""
    grid, (height, width) = detection.grid, view.host_depth.shape
    rim = np.array([(x, y, 0.0) for x in (-1, 0, 1) for y in (-1, 0, 1)])
    pixels = view.camera.project(np.maximum(grid.to_camera(rim), (-np.inf, -np.inf, 0.01)))
    (left, top), (right, bottom) = np.clip([pixels.min(0), pixels.max(0) + 1], 0, (width, height)).astype(int).tolist()
    on_hand = np.zeros((bottom - top, right - left), bool)
    if on_hand.size:
        places, z_per_depth = _places_in_grid(view, grid, left, top, on_hand.shape)
        columns, chance = to_host(detection.columns), _chance_of_skin(detection, surface)
        share, heights = (cv2.remap(image, places, None, cv2.INTER_LINEAR) for image in (chance, chance * columns))
        seen_z = view.host_depth[top:bottom, left:right] * np.float32(view.scale) * z_per_depth
        hand_z = grid.distance + grid.half * heights / np.maximum(share, 1e-6)
        on_hand = (share > MASK_CHANCE) & (np.abs(seen_z - hand_z) < SAME_SURFACE_M)
    if view.mirrored:
        return Patch((slice(top, bottom), slice(width - right, width - left)), on_hand[:, ::-1])
    return Patch((slice(top, bottom), slice(left, right)), on_hand)


def _chance_of_skin(detection: Detection, surface: Array) -> Array:
    """Per column. The network's, less where the fit disagrees: the rim of a held thing often looks like skin."""
    from scipy.spatial import KDTree  # which would slow every start

    columns, chance = to_host(detection.columns), to_host(detection.outputs["hand_columns"])
    chosen = (chance > FAINT_CHANCE) & (np.abs(columns) < 1)
    readings = detection.camera_to_world.apply(detection.grid.readings(columns, chosen))
    gaps, _ = KDTree(surface, balanced_tree=False).query(readings, eps=0.2, distance_upper_bound=OFF_SKIN_M[1])
    agreement = np.zeros_like(chance)
    agreement[chosen] = np.interp(gaps, OFF_SKIN_M, (1, OFF_SKIN_SHARE))
    return chance * agreement


def _places_in_grid(view: View, grid: Grid, left: int, top: int, shape: tuple[int, ...]) -> tuple[Array, Array]:
    """For each pixel of a window: its (column, row) in the grid, and the grid's z per unit of the camera's."""
    height, width = shape
    across, down = np.meshgrid(*(np.linspace(0, side - 1, RAY_NODES) for side in (width, height)))
    rays = view.camera.rays(np.column_stack([left + across.ravel(), top + down.ravel()]))
    local = np.column_stack([rays, np.ones(len(rays))]) @ grid.axes.T
    places = (grid.from_local(local)[:, :2] + 1) * grid.columns / 2 - 0.5
    nodes = np.column_stack([places, local[:, 2]]).reshape(RAY_NODES, RAY_NODES, 3).astype(np.float32)
    to_node = np.diag([(RAY_NODES - 1) / max(side - 1, 1) for side in (width, height)] + [0])[:2]
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    maps = cv2.warpAffine(nodes, to_node, (width, height), flags=flags, borderMode=cv2.BORDER_REPLICATE)
    return np.ascontiguousarray(maps[..., :2]), maps[..., 2]


def mask_of(shape: tuple[int, ...], patches: Sequence[Patch | None]) -> Array:
    """Where two hands claim a pixel, the earlier one has it."""
    mask = np.zeros(shape, np.uint8)
    for number, patch in reversed(list(enumerate(patches, 1))):
        if patch:
            mask[patch.window][patch.on_hand] = number
    return mask
