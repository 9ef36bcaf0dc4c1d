"""Whole scenes to time, with nothing left out that the pipeline might take for a hand."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np
import orjson

from handvox.arrays import Array
from handvox.camera import Camera
from handvox.frame import Frame
from handvox.hand.model import load_model
from handvox.scenes.layouts import Scene, sample_stage, view_stage
from handvox.scenes.rigs import film
from handvox.scenes.shots import shoot
from handvox.scenes.takes import sample_take

STREAM = 5  # the first word of every seed
WIDTH, HEIGHT = 640, 480
CAMERA = Camera(600, 600, (WIDTH - 1) / 2, (HEIGHT - 1) / 2, 0.001)
FIRST_FRESH_TAKE = 1000  # beyond those that accuracy is measured on
RIG_TAKE_S = 0.4
MIN_VISIBLE = 0.6
SWAY_M, SWAY_FRAMES = 0.05, 45  # a circle at about 0.2 m/s
FPS = 30


@dataclass(frozen=True)
class Clip:
    """One camera's frames, whose last leads on to the first."""

    depths: list[Array]
    camera: Camera = CAMERA

    @property
    def size(self) -> str:
        return "×".join(map(str, self.depths[0].shape[::-1]))

    @cached_property
    def files(self) -> list[bytes]:
        return [png(depth) for depth in self.depths]

    def at_width(self, width: int) -> Clip:
        """Without noise of its own in each pixel, an enlarged frame would unpack faster than a real one."""
        rng = np.random.default_rng([STREAM, width])
        depths, cameras = zip(*(resized(depth, width) for depth in self.depths), strict=True)
        if width <= WIDTH:
            return Clip(list(depths), cameras[0])
        return Clip([depth + rng.integers(0, 2, depth.shape, np.uint16) * (depth > 0) for depth in depths], cameras[0])

    def folder(self, loops: int = 1) -> dict[str, bytes]:
        """The files of a recording, by their names."""
        frames = {f"{number}.png": file for number, file in enumerate(self.files * loops)}
        return frames | {"camera.json": orjson.dumps(self.camera)}

    def save(self, folder: Path, loops: int = 1) -> Path:
        folder.mkdir()
        for name, content in self.folder(loops).items():
            (folder / name).write_bytes(content)
        return folder


def png(depth: Array) -> bytes:
    return cv2.imencode(".png", depth)[1].tobytes()


def _scenes(rng: np.random.Generator, hands: int) -> Iterator[tuple[Scene, int, Array]]:
    """Each with its sensor's seed, and its frame."""
    while True:
        stage = sample_stage(rng, load_model(), str(rng.choice(["desk", "raised"])))
        if len(stage.arms) != max(hands, 1):
            continue
        scene = view_stage(rng, stage, rng.uniform(0.5, 0.9), rng.normal(0, 0.1, 2), False)
        scene, seed = replace(scene, arms=scene.arms[:hands]), int(rng.integers(2**32))
        shot = shoot(np.random.default_rng(seed), load_model(), scene, CAMERA, (HEIGHT, WIDTH))
        if all(hand.visible > MIN_VISIBLE for hand in shot.hands):
            yield scene, seed, shot.depth


def stills(seed: int, count: int, hands: int) -> list[Array]:
    """Unrelated frames from `CAMERA`."""
    scenes = _scenes(np.random.default_rng([STREAM, seed, hands]), hands)
    return [next(scenes)[2] for _ in range(count)]


def takes(seed: int, count: int) -> list[Clip]:
    """Each is one hand going round a circle, so that it can be played in a loop."""
    scenes, made = _scenes(np.random.default_rng([STREAM, seed, 3]), 1), []
    for scene, sensor, _ in (next(scenes) for _ in range(count)):
        turns = np.linspace(0, 2 * np.pi, SWAY_FRAMES, endpoint=False)
        shifts = SWAY_M * np.stack([np.sin(turns), np.cos(turns) - 1, 0 * turns], 1)
        moved = (replace(scene, arms=[scene.arms[0].moved(np.eye(3), shift)]) for shift in shifts)
        shots = (shoot(np.random.default_rng(sensor), load_model(), one, CAMERA, (HEIGHT, WIDTH)) for one in moved)
        made.append(Clip([shot.depth for shot in shots]))
    return made


def rig_take(seed: int, cameras: int) -> list[Frame]:
    """A hand that moves its fingers among cameras of mixed makes."""
    take = sample_take(load_model(), "fingers", FIRST_FRESH_TAKE + seed, RIG_TAKE_S)
    return [instant.frame for instant in film(take, cameras)]


def resized(depth: Array, width: int) -> tuple[Array, Camera]:
    """The same scene in more or fewer pixels."""
    zoom = width / WIDTH
    depth = cv2.resize(depth, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_NEAREST_EXACT)
    return depth, replace(CAMERA, fx=zoom * CAMERA.fx, fy=zoom * CAMERA.fy, cx=(width - 1) / 2, cy=(len(depth) - 1) / 2)
