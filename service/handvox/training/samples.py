"""Endless, seeded training samples: shots are rendered into a pool, and cut afresh each time they are drawn."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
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

POOL_SHOTS, USES_PER_SHOT, VIEWS_PER_STAGE = 600, 4, 3
OVERVIEW_CROP_PX = 96
MIN_VISIBLE = 0.3
SEGMENTED_SHARE = 0.1
UPRIGHT_SHARE = 0.5  # of `orient`'s grids: its second look is at a hand that its first has turned upright
HEAT_SIGMA_M = 0.04
DECOY_CLEARANCE_M = 0.12  # a candidate farther than this from every hand's centre counts as no hand
ON_SKIN_M = 0.012


@dataclass(frozen=True)
class Sources:
    rng: Rng
    model: HandModel
    trained: Callable[[str, Array], dict[str, Array]]  # runs a role as it was last exported
    roles: tuple[str, ...]  # those that have been exported
    data: Path | None = None  # the user's frames


@dataclass(frozen=True)
class Subject:
    """A shot around a hand, or around something that might be taken for one."""

    shot: Shot
    centre: Array
    axis: Array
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


def locate_samples(sources: Sources) -> Iterator[Sample]:
    rng, model = sources.rng, sources.model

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


def _subjects(sources: Sources, half: float, decoys: float) -> Iterator[Subject]:
    rng, model = sources.rng, sources.model
    for scene in scenes(rng, model):
        centre = scene.arms[0].joints.mean(0)
        shot = shoot_around(rng, model, scene, centre, half, rng.random() < SEGMENTED_SHARE)
        if shot.hands[0].visible >= MIN_VISIBLE:
            yield Subject(shot, centre, hand_axis(shot.hands[0].joints), shot.hands[0])
        if rng.random() < decoys and (decoy := _decoy(sources, scene, half)):
            yield decoy


def _decoy(sources: Sources, scene: Scene, half: float) -> Subject | None:
    """Something that is not a hand, placed and turned as `orient` would if it took it for one."""
    rng = sources.rng
    places = _tempting(sources, scene) if "locate" in sources.roles and rng.random() < 0.4 else _hand_sized(rng, scene)
    usable = (places[:, 2] > 0.25) & (places[:, 2] < 2) & (np.abs(places[:, :2]).max(1) < 0.8 * places[:, 2])
    for arm in scene.arms:
        centre = arm.joints.mean(0)  # what lies straight behind a hand is no decoy either
        beside = np.linalg.norm(places * centre[2] / places[:, 2:] - centre, axis=1) > 0.7 * DECOY_CLEARANCE_M
        usable &= beside & (np.linalg.norm(places - centre, axis=1) > DECOY_CLEARANCE_M)
    if not usable.any():
        return None
    centre, axis = places[usable][0], rng.normal(size=3)
    shot = shoot_around(rng, sources.model, scene, centre, half, False)
    grid = Grid.for_orient(centre, axis)
    columns = voxelize(shot.depth, shot.lens, grid.view[None], (grid.columns, grid.columns))
    if not (np.abs(columns[0, 28:36, 28:36]) < 0.25).any():
        return None  # hidden behind something else
    if "orient" in sources.roles:
        joints = grid.to_camera(sources.trained("orient", columns)["joints"][0])
        centre, axis = joints.mean(0), hand_axis(joints)
    clear = all(np.linalg.norm(centre - hand.centre) > 0.8 * DECOY_CLEARANCE_M for hand in shot.hands)
    return Subject(shot, centre, axis, None) if clear else None


def _tempting(sources: Sources, scene: Scene) -> Array:
    """The points of a scene, those that the locator likes best first."""
    shot = _wide_shot(sources.rng, sources.model, scene)
    columns, points = _overview_points(shot, overview((-OVERVIEW_CROP_PX / 2 / OVERVIEW_FOCAL_PX,) * 2))
    heat = sources.trained("locate", columns[None])["heat"][0] * (columns < 1)
    return points.reshape(-1, 3)[np.argsort(-heat, axis=None)[:1500]]


def _hand_sized(rng: Rng, scene: Scene) -> Array:
    """In random order, a point on the near side of each head, limb and thing."""
    meshes = [mesh for mesh in scene.others if not mesh.dark]
    meshes += [mesh for arm in scene.arms for mesh in 3 * arm.worn + arm.held]
    drawn = np.array([mesh.vertices[rng.integers(len(mesh.vertices), size=4)] for mesh in meshes])
    drawn = drawn[np.ptp(drawn, axis=1).max(1) < 0.3]
    return rng.permutation((drawn.mean(1) + drawn[np.arange(len(drawn)), drawn[..., 2].argmin(1)]) / 2)


def _framed(rng: Rng, shot: Shot, points: Array, share: float = 0.2) -> Shot:
    """The shot as it is, cut by the frame's edge near the points, or cropped tightly around them."""
    choice = rng.random()
    if choice > share:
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
    if hand:
        shot = _framed(rng, subject.shot, hand.vertices[::8])
    else:  # what the frame's edge leaves of a limb is the commonest phantom
        shot = _framed(rng, subject.shot, rng.normal(subject.centre, 0.035, (8, 3)), share=0.35)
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


def orient_samples(sources: Sources) -> Iterator[Sample]:
    rng = sources.rng
    for subject in pooled(rng, _subjects(sources, 1.4 * ORIENT_HALF_M, 0.35)):
        # The locator's candidates lie on the skin, in front of the centre.
        centre = subject.centre * (1 - 0.02 / subject.centre[2] * bool(subject.hand))
        centre = centre + rng.normal(0, rng.choice((0.01, 0.02, 0.03)) if subject.hand else 0.008, 3)
        up = rng.normal(size=3)
        if rng.random() < UPRIGHT_SHARE:
            centre, up = (centre + subject.centre) / 2, subject.axis + 0.25 * up
        grid = Grid.for_orient(centre, up, rng.random() < 0.5)
        yield _grid_sample(rng, subject, _resized(rng, grid))


def hand_samples(sources: Sources, wrong_side: float = 0.12, decoys: float = 0.1) -> Iterator[Sample]:
    """Grids as `orient` would place them. A few hold no hand or a left one, so that the network can say so."""
    rng, model = sources.rng, sources.model
    for subject in pooled(rng, _subjects(sources, 1.4 * HAND_HALF_M, decoys)):
        hand, slip = subject.hand, rng.choice((0.6, 1, 2), p=(0.5, 0.35, 0.15))
        up = subject.axis + rng.normal(0, 0.13 * slip, 3)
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


def dispvox_samples(sources: Sources) -> Iterator[Sample]:
    """What the `mesh` network makes of a hand, and the way from its surface to the true one."""

    def estimates() -> Iterator[Sample]:
        for sample in hand_samples(sources, wrong_side=0, decoys=0):
            out = {name: value[0] for name, value in sources.trained("mesh", sample["columns"][None]).items()}
            yield {
                "voxels": out["voxels"],
                "surface": out["surface"] / out["extent"],
                "true": sample["surface"] / out["extent"],
            }

    for sample in pooled(sources.rng, estimates()):
        # Shifted, the surface gives a new sample, and a first lesson in following the shape.
        shift = sources.rng.normal(0, 0.012, 3).astype(np.float32)
        yield sample | {"surface": sample["surface"] + shift}
