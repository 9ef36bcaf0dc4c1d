"""Endless, seeded samples for each network: its inputs and their labels."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from handvox.arrays import Array
from handvox.grid import (
    HAND_HALF_M,
    ORIENT_HALF_M,
    OVERVIEW_FOCAL_PX,
    OVERVIEW_RANGE_M,
    PARTS,
    Grid,
    hand_axis,
    view_of,
)
from handvox.kernels.rasterize import peel_mesh
from handvox.kernels.voxelize import NO_READING
from handvox.scenes import faults
from handvox.scenes.layouts import Scene
from handvox.scenes.postures import Rng
from handvox.scenes.shots import ARM, HELD, SCENERY, Shot
from handvox.scenes.solids import Z, turn
from handvox.skeleton import JOINTS
from handvox.training.augment import LEAST_LEFT, framed, resampled, spoilt_columns
from handvox.training.decoys import erase_hands, sample_decoy, sample_misreading
from handvox.training.subjects import (
    OVERVIEW_CROP_PX,
    SEGMENTED_SHARE,
    Sources,
    Subject,
    hand_subject,
    overview_points,
    pooled,
    scenes,
    wide_shot,
)

Sample = dict[str, Array]

# The shares of everyday stages, of handling, and of two close hands.
LOCATE_STAGES = (0.5, 0.22, 0.28)
ORIENT_STAGES = (0.5, 0.3, 0.2)
HAND_STAGES = (0.47, 0.38, 0.15)
PAPER_STAGES = (0.85, 0.15, 0.0)

UPRIGHT_SHARE = 0.85  # of `orient`'s grids: those in which the locator has the hand's axis about right
HEAT_SIGMA_M = 0.04
ON_SKIN_M = 0.012
OWN_HAND = 1  # the label of a shot's first hand
NO_PART = -1  # of a column that has no reading, or whose reading is of the hand itself

_PART_OF_LABEL = np.full(256, PARTS.index("another hand"))
_PART_OF_LABEL[[SCENERY, HELD]] = PARTS.index("thing")
_PART_OF_LABEL[ARM] = PARTS.index("arm")
_PART_OF_LABEL[OWN_HAND] = NO_PART


def _locate_shots(sources: Sources) -> Iterator[Shot]:
    rng = sources.rng
    for scene in scenes(rng, sources.model, LOCATE_STAGES):
        choice = rng.random()
        if choice < 0.08:  # nobody's hands, and the room closer up
            nearer = Z * rng.uniform(0, 0.5)
            meshes = scene.others + scene.arms[0].held
            scene = Scene([], [mesh._replace(vertices=mesh.vertices - nearer) for mesh in meshes])
        shot = wide_shot(rng, sources.model, scene, rng.random() < SEGMENTED_SHARE / 2)
        if choice > 0.95:
            shot = erase_hands(rng, shot)
        elif choice > 0.9:
            misreading = sample_misreading(rng, scene.arms[0].joints)
            shot = faults.without_hands(shot, faults.misread(faults.metres(shot), *misreading))
        yield shot


def locate_samples(sources: Sources) -> Iterator[Sample]:
    rng = sources.rng
    for whole in pooled(rng, _locate_shots(sources)):
        shot = framed(rng, whole, whole.hands[0].vertices[::8] if whole.hands else rng.normal(Z, 0.1, (8, 3)), 0.15)
        axes = turn(Z, rng.uniform(0, 360) if rng.random() < 0.3 else 0) * (rng.choice((-1, 1)), 1, 1)
        step = rng.uniform(0.92, 1.08) / OVERVIEW_FOCAL_PX
        corner = step * (rng.normal(0, 4, 2) - OVERVIEW_CROP_PX / 2)
        view = view_of(axes, step, tuple(corner), 0.0, OVERVIEW_RANGE_M)
        columns, points = overview_points(shot, view)
        labels = resampled(shot.labels, shot, view, OVERVIEW_CROP_PX)
        heat, weight = np.zeros_like(columns), (columns < 1).astype(np.float32)
        pointing = np.zeros((2, *columns.shape), np.float32)
        for label, hand in enumerate(shot.hands, 1):
            squared = np.sum((points - hand.centre) ** 2, -1)
            near = (squared < 0.12**2) & (columns < 1)
            on_hand = near & (labels == label)
            if hand.visible < LEAST_LEFT or not on_hand.any():
                weight[near] = 0
                continue
            heat[on_hand] = np.exp((squared[on_hand].min() - squared[on_hand]) / (2 * HEAT_SIGMA_M**2))
            pointing[:, on_hand] = seen_from(hand_axis(hand.joints) @ axes, hand.centre @ axes)[:, None]
            weight[on_hand] = 2 * np.clip(hand.centre[2] / 0.6, 0.4, 2) ** 2  # a far hand counts as much as a near one
        if rng.random() < 0.1:
            columns[(columns > rng.uniform(1.6, 3) / OVERVIEW_RANGE_M) & (columns <= 1)] = NO_READING
        yield {"columns": columns, "heat": heat, "weight": weight, "axes": pointing}


def seen_from(direction: Array, place: Array) -> Array:
    """Across and down: how a direction at a place runs in the image."""
    return direction[:2] - direction[2] * place[:2] / place[2]


def _subjects(sources: Sources, stages: tuple[float, float, float], half: float, decoys: float) -> Iterator[Subject]:
    """`decoys` is the chance that a scene is searched for one."""
    for scene in scenes(sources.rng, sources.model, stages):
        if subject := hand_subject(sources, scene, half):
            yield subject
        if sources.rng.random() < decoys and (decoy := sample_decoy(sources, scene, half)):
            yield decoy


def _framed(rng: Rng, subject: Subject, cut_share: float) -> Shot:
    if subject.hand:
        return framed(rng, subject.shot, subject.hand.vertices[::8], cut_share)
    # What the frame's edge leaves of a limb is the commonest phantom.
    return framed(rng, subject.shot, rng.normal(subject.centre, 0.035, (8, 3)), 0.3)


def _grid_sample(subject: Subject, grid: Grid, columns: Array) -> Sample:
    hand = subject.hand
    return {
        "columns": columns,
        "is_hand": np.array(hand is not None, np.float32),
        "is_right": np.array(hand is not None and hand.left == (np.linalg.det(grid.axes) < 0), np.float32),
        "joints": (grid.to_grid(hand.joints) if hand else np.zeros((JOINTS, 3))).astype(np.float32),
    }


def _resized(rng: Rng, grid: Grid) -> Grid:
    return replace(grid, half=grid.half * rng.triangular(0.87, 1, 1.08))


def _candidate(rng: Rng, shot: Shot) -> Array:
    """Where the locator would propose the first hand: on the skin that shows, near its centre."""
    hand, (rows, columns) = shot.hands[0], np.nonzero(shot.labels[::2, ::2] == OWN_HAND)
    centre = hand.centre * (1 - 0.02 / hand.centre[2])
    if len(rows):
        depth = shot.depth[2 * rows, 2 * columns, None] * shot.lens[-1]
        points = np.hstack([shot.camera.rays(2 * np.column_stack([columns, rows])) * depth, depth])
        squared = ((points - hand.centre) ** 2).sum(1)
        centre = np.average(points, 0, np.exp((squared.min() - squared) / (2 * HEAT_SIGMA_M**2)))
    # With another hand close by, a place that strays too far would stand for that one.
    room = min((np.linalg.norm(other.centre - hand.centre) / 6 for other in shot.hands[1:]), default=np.inf)
    return rng.normal(centre, min(room, rng.choice((0.008, 0.016, 0.028))))


def orient_samples(sources: Sources) -> Iterator[Sample]:
    rng = sources.rng
    for subject in pooled(rng, _subjects(sources, ORIENT_STAGES, 1.4 * ORIENT_HALF_M, 0.42)):
        shot = _framed(rng, subject, 0.28)
        centre = _candidate(rng, shot) if subject.hand else rng.normal(subject.centre, 0.008)
        up = rng.normal(size=3)
        if rng.random() < UPRIGHT_SHARE:
            up = subject.axis + rng.choice((0.2, 0.4)) * up
        if rng.random() < 0.3:  # a second glance, or one in a stream
            centre = (centre + subject.centre) / 2
        grid = _resized(rng, Grid.for_orient(centre, up, rng.random() < 0.5))
        columns, errors, _ = spoilt_columns(rng, shot, grid)
        yield _grid_sample(subject, grid, columns + errors)


def hand_samples(
    sources: Sources, wrong_side: float = 0.12, decoys: float = 0.12, stages: tuple[float, float, float] = HAND_STAGES
) -> Iterator[Sample]:
    """Grids as `orient` would place them. A few hold no hand or a left one, so that the network can say so."""
    rng, model = sources.rng, sources.model
    for subject in pooled(rng, _subjects(sources, stages, 1.4 * HAND_HALF_M, decoys)):
        hand, slip = subject.hand, rng.choice((0.6, 1, 2), p=(0.5, 0.35, 0.15))
        up = subject.axis + rng.normal(0, 0.13 * slip, 3)
        left = bool(hand and hand.left) != (rng.random() < wrong_side)
        grid = _resized(rng, Grid.for_hand(subject.centre + rng.normal(0, 0.007 * slip, 3), up, left))
        columns, errors, labels = spoilt_columns(rng, _framed(rng, subject, 0.17), grid)
        sample = _grid_sample(subject, grid, columns + errors)
        surface = np.zeros((model.subdivision.shape[0], 3), np.float32)
        layers = np.full((4, grid.columns, grid.columns), 1e3, np.float32)
        if hand and sample["is_right"]:
            surface[:] = grid.to_grid(hand.vertices)
            scale = np.array([grid.columns / 2, grid.columns / 2, 1])
            layers = peel_mesh((surface + np.array([1, 1, 0])) * scale - (0.5, 0.5, 0), model.faces, grid.columns)
        # A sensor's halo comes from the hand too, but lies off its skin.
        on_skin = (labels == OWN_HAND) & (np.abs(columns - layers[0]) < ON_SKIN_M / grid.half)
        yield sample | {
            "surface": surface,
            "layers": layers,
            "hand_columns": on_skin.astype(np.float32),
            "parts": np.where(columns < 1, _PART_OF_LABEL[labels], NO_PART).astype(np.int8),
        }
