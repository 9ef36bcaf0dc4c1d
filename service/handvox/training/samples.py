"""Endless, seeded training samples: shots are rendered into a pool, and cut afresh each time they are drawn."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import TypeVar

import cv2
import numpy as np

from handvox.arrays import Array
from handvox.camera import Camera
from handvox.grid import (
    HAND_HALF_M,
    ORIENT_HALF_M,
    OVERVIEW_FOCAL_PX,
    OVERVIEW_RANGE_M,
    Grid,
    hand_axis,
    overview,
    view_of,
)
from handvox.hand.model import HandModel
from handvox.hand.skeleton import JOINTS
from handvox.kernels.rasterize import peel_mesh
from handvox.kernels.voxelize import NO_READING, OUTSIDE_FRAME, voxelize
from handvox.training.scenes.layouts import Scene, sample_distance, sample_stage, view_stage
from handvox.training.scenes.postures import Rng
from handvox.training.scenes.shots import DEPTH_UNIT_M, Shot, TrueHand, shoot, shoot_around
from handvox.training.scenes.solids import Z, turn

T = TypeVar("T")
Sample = dict[str, Array]
Heat = Callable[[Array], Array]  # overviews to the locator's probabilities

POOL_SHOTS, USES_PER_SHOT, VIEWS_PER_STAGE = 600, 4, 3
OVERVIEW_CROP_PX = 96
MIN_VISIBLE = 0.3
SEGMENTED_SHARE = 0.1
UPRIGHT_SHARE = 0.55  # of `orient`'s grids: its second look is at a hand that its first has turned upright
HEAT_SIGMA_M = 0.04
DECOY_CLEARANCE_M = 0.13  # a candidate farther than this from every hand's centre counts as no hand
ON_SKIN_M = 0.012


@dataclass(frozen=True)
class Subject:
    """A shot around a hand, or around something that the locator took for one."""

    shot: Shot
    centre: Array
    hand: TrueHand | None


def pooled(rng: Rng, source: Iterator[T]) -> Iterator[T]:
    """Each item several times, shuffled over a pool that fills as it goes."""
    pool: list[T] = []
    for item in source:
        pool += [item] * USES_PER_SHOT
        for _ in range(USES_PER_SHOT - (len(pool) < POOL_SHOTS * USES_PER_SHOT)):
            drawn = rng.integers(len(pool))
            pool[drawn], pool[-1] = pool[-1], pool[drawn]
            yield pool.pop()


def scenes(rng: Rng, model: HandModel) -> Iterator[Scene]:
    while True:
        stage = sample_stage(rng, model)
        for _ in range(VIEWS_PER_STAGE):
            yield view_stage(rng, stage, sample_distance(rng), rng.normal(0, 0.16, 2), rng.random() < 0.5)


def _wide_shot(rng: Rng, model: HandModel, scene: Scene, segmented: bool = False) -> Shot:
    """Enough of a frame for one overview crop, at a low resolution."""
    focal = rng.uniform(170, 260)
    size = int(1.1 * OVERVIEW_CROP_PX * focal / OVERVIEW_FOCAL_PX)
    camera = Camera(focal, focal, size / 2, size / 2, DEPTH_UNIT_M)
    return shoot(rng, model, scene, camera, (size, size), segmented=segmented)


def _overview_points(shot: Shot, view: Array) -> tuple[Array, Array]:
    """The (N, N) overview of a shot and its (N, N, 3) points."""
    columns = voxelize(shot.depth, shot.lens, view[None], (OVERVIEW_CROP_PX, OVERVIEW_CROP_PX))[0]
    rows, across = np.indices(columns.shape)
    rays = np.stack([across, rows, np.ones_like(rows)], -1) @ view[:3].T
    return columns, rays * (columns * OVERVIEW_RANGE_M)[..., None]


def locate_samples(rng: Rng, model: HandModel) -> Iterator[Sample]:
    def shots() -> Iterator[Shot]:
        for scene in scenes(rng, model):
            if rng.random() < 0.1:  # nobody's hands, and the room closer up
                nearer = Z * rng.uniform(0, 0.5)
                scene = Scene([], [mesh._replace(vertices=mesh.vertices - nearer) for mesh in scene.others])
            yield _wide_shot(rng, model, scene, rng.random() < SEGMENTED_SHARE / 2)

    for whole in pooled(rng, shots()):
        shot = _framed(rng, whole, whole.hands[0].vertices[::8] if whole.hands else rng.normal(Z, 0.1, (8, 3)))
        axes = turn(Z, rng.uniform(0, 360) if rng.random() < 0.3 else 0) * (rng.choice((-1, 1)), 1, 1)
        step = rng.uniform(0.92, 1.08) / OVERVIEW_FOCAL_PX
        corner = step * (rng.normal(0, 4, 2) - OVERVIEW_CROP_PX / 2)
        view = view_of(axes, step, tuple(corner), 0.0, OVERVIEW_RANGE_M)
        columns, points = _overview_points(shot, view)
        to_pixels = np.array([[shot.camera.fx, 0, shot.camera.cx], [0, shot.camera.fy, shot.camera.cy]]) @ view[:3]
        labels = cv2.warpAffine(shot.labels, to_pixels, columns.shape, flags=cv2.WARP_INVERSE_MAP | cv2.INTER_NEAREST)
        heat, weight = np.zeros_like(columns), (columns < 1).astype(np.float32)
        for label, hand in enumerate(shot.hands, 1):
            squared = np.sum((points - hand.centre) ** 2, -1)
            near = (squared < 0.12**2) & (columns < 1)
            on_hand = near & (labels == label)
            if hand.visible < MIN_VISIBLE or not on_hand.any():
                weight[near] = 0
                continue
            heat[on_hand] = np.exp((squared[on_hand].min() - squared[on_hand]) / (2 * HEAT_SIGMA_M**2))
            weight[on_hand] = 2 * np.clip(hand.centre[2] / 0.6, 0.4, 2) ** 2  # a far hand counts as much as a near one
        if rng.random() < 0.1:
            columns[(columns > rng.uniform(1.6, 3) / OVERVIEW_RANGE_M) & (columns <= 1)] = NO_READING
        yield {"columns": columns, "heat": heat, "weight": weight}


def _subjects(rng: Rng, model: HandModel, half: float, decoys: float, locator: Heat | None) -> Iterator[Subject]:
    for scene in scenes(rng, model):
        centre = scene.arms[0].joints.mean(0)
        shot = shoot_around(rng, model, scene, centre, half, rng.random() < SEGMENTED_SHARE)
        if shot.hands[0].visible >= MIN_VISIBLE:
            yield Subject(shot, centre, shot.hands[0])
        if rng.random() < decoys and (decoy := _decoy(rng, model, scene, locator)) is not None:
            yield Subject(shoot_around(rng, model, scene, decoy, half, False), decoy, None)


def _decoy(rng: Rng, model: HandModel, scene: Scene, locator: Heat | None) -> Array | None:
    """A place with no hand: one that the locator likes, if there is a locator yet."""
    shot = _wide_shot(rng, model, scene)
    columns, points = _overview_points(shot, overview((-OVERVIEW_CROP_PX / 2 / OVERVIEW_FOCAL_PX,) * 2))
    appeal = locator(columns[None])[0].astype(float) ** 2 if locator else columns.astype(float) ** -2
    appeal *= (points[..., 2] > 0.2) & (points[..., 2] < 2.2)
    for hand in shot.hands:
        appeal *= np.linalg.norm(points - hand.centre, axis=-1) > DECOY_CLEARANCE_M
    if not appeal.any():
        return None
    return points.reshape(-1, 3)[rng.choice(appeal.size, p=appeal.ravel() / appeal.sum())]


def _framed(rng: Rng, shot: Shot, points: Array) -> Shot:
    """The shot as it is, cut by the frame's edge near the points, or cropped tightly around them."""
    choice = rng.random()
    if choice > 0.2:
        return shot
    pixels, size = shot.camera.project(points), np.array(shot.depth.shape[::-1])
    metre = shot.camera.fx / points[0, 2]
    box = np.array([pixels.min(0), pixels.max(0)])
    if choice < 0.08:
        box += metre * rng.uniform(-0.005, 0.04, (2, 2)) * [[-1], [1]]
    else:
        end, axis = rng.integers(2, size=2)
        cut = box[end, axis] + (box[1 - end, axis] - box[end, axis]) * rng.uniform(-0.3, 0.35)
        box = np.array([(0, 0), size], float)
        box[end, axis] = cut
    (left, top), (right, bottom) = np.clip(box, 0, size).astype(int)
    if right - left < 8 or bottom - top < 8:
        return shot
    camera = replace(shot.camera, cx=shot.camera.cx - left, cy=shot.camera.cy - top)
    depth, labels = (np.ascontiguousarray(image[top:bottom, left:right]) for image in (shot.depth, shot.labels))
    return replace(shot, depth=depth, labels=labels, camera=camera)


def _grid_sample(rng: Rng, subject: Subject, grid: Grid) -> Sample:
    hand = subject.hand
    shot = _framed(rng, subject.shot, hand.vertices[::8] if hand else rng.normal(subject.centre, 0.035, (8, 3)))
    columns = voxelize(shot.depth, shot.lens, grid.view[None], (grid.columns, grid.columns))[0]
    if rng.random() < 0.1:
        columns[columns == 1] = NO_READING
    if rng.random() < 0.05:
        columns[(rng.random(columns.shape) < rng.uniform(0, 0.06)) & (columns != OUTSIDE_FRAME)] = NO_READING
    return {
        "columns": columns,
        "is_hand": np.array(hand is not None, np.float32),
        "is_right": np.array(hand is not None and hand.left == (np.linalg.det(grid.axes) < 0), np.float32),
        "joints": (grid.to_grid(hand.joints) if hand else np.zeros((JOINTS, 3))).astype(np.float32),
    }


def _resized(rng: Rng, grid: Grid) -> Grid:
    return replace(grid, half=grid.half * rng.uniform(0.95, 1.05))


def orient_samples(rng: Rng, model: HandModel, locator: Heat | None) -> Iterator[Sample]:
    for subject in pooled(rng, _subjects(rng, model, 1.4 * ORIENT_HALF_M, 0.22, locator)):
        # The locator's candidates lie on the skin, in front of the centre.
        centre = subject.centre * (1 - 0.02 / subject.centre[2] * bool(subject.hand))
        centre = centre + rng.normal(0, rng.choice((0.01, 0.02, 0.03)) if subject.hand else 0.008, 3)
        up = rng.normal(size=3)
        if subject.hand and rng.random() < UPRIGHT_SHARE:
            centre, up = (centre + subject.centre) / 2, hand_axis(subject.hand.joints) + 0.22 * up
        grid = Grid.for_orient(centre, up, rng.random() < 0.5)
        yield _grid_sample(rng, subject, _resized(rng, grid))


def hand_samples(rng: Rng, model: HandModel, locator: Heat | None, wrong_side: float = 0.12) -> Iterator[Sample]:
    """Grids as `orient` would place them. A few hold no hand or a left one, so that the network can say so."""
    for subject in pooled(rng, _subjects(rng, model, 1.4 * HAND_HALF_M, 0.06, locator)):
        hand, slip = subject.hand, rng.choice((0.6, 1, 2), p=(0.5, 0.35, 0.15))
        up = hand_axis(hand.joints) + rng.normal(0, 0.12 * slip, 3) if hand else rng.normal(size=3)
        left = bool(hand and hand.left) != (rng.random() < wrong_side)
        grid = _resized(rng, Grid.for_hand(subject.centre + rng.normal(0, 0.007 * slip, 3), up, left))
        sample = _grid_sample(rng, subject, grid)
        surface = np.zeros((model.subdivision.shape[0], 3), np.float32)
        layers = np.full((4, grid.columns, grid.columns), 1e3, np.float32)
        if hand and sample["is_right"]:
            surface[:] = grid.to_grid(hand.vertices)
            scale = np.array([grid.columns / 2, grid.columns / 2, 1])
            layers = peel_mesh((surface + np.array([1, 1, 0])) * scale - (0.5, 0.5, 0), model.faces, grid.columns)
        on_skin = np.abs(sample["columns"] - layers[0]) < ON_SKIN_M / grid.half
        yield sample | {"surface": surface, "layers": layers, "hand_columns": on_skin.astype(np.float32)}
