"""What training looks at: shots of hands, rendered into a pool and framed afresh each time."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from handvox.arrays import Array
from handvox.camera import Camera
from handvox.grid import (
    OVERVIEW_FOCAL_PX,
    OVERVIEW_RANGE_M,
    hand_axis,
)
from handvox.hand.model import HandModel
from handvox.kernels.voxelize import voxelize
from handvox.scenes.layouts import Scene, sample_distance, sample_stage, view_stage
from handvox.scenes.postures import Rng
from handvox.scenes.shots import DEPTH_UNIT_M, Shot, TrueHand, shoot, shoot_around
from handvox.scenes.work import handling_stage, pair_stage

POOL_SHOTS = 2000
USES_PER_SHOT = 4
VIEWS_PER_STAGE = 3
OVERVIEW_CROP_PX = 96
MIN_VISIBLE = 0.3
SEGMENTED_SHARE = 0.1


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


def pooled[T](rng: Rng, source: Iterator[T]) -> Iterator[T]:
    """Each item several times, shuffled over a pool that fills as it goes."""
    pool: list[T] = []
    for item in source:
        pool += [item] * USES_PER_SHOT
        for _ in range(USES_PER_SHOT - (len(pool) < POOL_SHOTS * USES_PER_SHOT)):
            drawn = rng.integers(len(pool))
            pool[drawn], pool[-1] = pool[-1], pool[drawn]
            yield pool.pop()


def scenes(rng: Rng, model: HandModel, shares: tuple[float, float, float]) -> Iterator[Scene]:
    """`shares` are those of everyday stages, of handling, and of two close hands."""
    while True:
        stage = (sample_stage, handling_stage, pair_stage)[rng.choice(3, p=shares)](rng, model)
        for _ in range(VIEWS_PER_STAGE):
            yield view_stage(rng, stage, sample_distance(rng), rng.normal(0, 0.16, 2), rng.random() < 0.5)


def wide_shot(rng: Rng, model: HandModel, scene: Scene, segmented: bool = False) -> Shot:
    """Enough of a frame for one overview crop, at a low resolution."""
    focal = rng.uniform(170, 260)
    size = int(1.1 * OVERVIEW_CROP_PX * focal / OVERVIEW_FOCAL_PX)
    camera = Camera(focal, focal, size / 2, size / 2, DEPTH_UNIT_M)
    return shoot(rng, model, scene, camera, (size, size), segmented=segmented)


def overview_points(shot: Shot, view: Array) -> tuple[Array, Array]:
    """The (N, N) overview of a shot and its (N, N, 3) points."""
    columns = voxelize(shot.depth, shot.lens, view[None], (OVERVIEW_CROP_PX, OVERVIEW_CROP_PX))[0]
    rows, across = np.indices(columns.shape)
    rays = np.stack([across, rows, np.ones_like(rows)], -1) @ view[:3].T
    return columns, rays * (columns * OVERVIEW_RANGE_M)[..., None]


def hand_subject(sources: Sources, scene: Scene, half: float) -> Subject | None:
    """The scene's first hand, if enough of it shows."""
    centre = scene.arms[0].joints.mean(0)
    shot = shoot_around(sources.rng, sources.model, scene, centre, half, sources.rng.random() < SEGMENTED_SHARE)
    hand = shot.hands[0]
    return Subject(shot, centre, hand_axis(hand.joints), hand) if hand.visible >= MIN_VISIBLE else None
