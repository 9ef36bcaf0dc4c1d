"""Frames that follow each other, from one camera or a rig."""

import time
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any

import numpy as np

from handvox.arrays import Array
from handvox.bench.frames import CAMERA, FPS, Clip, png, rig_take
from handvox.bench.server import check_reply
from handvox.bench.setup import Setup
from handvox.bench.stills import OUTPUTS
from handvox.bench.timing import ms_since, spread, timed
from handvox.client import Client
from handvox.errors import InputError
from handvox.frame import Frame
from handvox.pipeline import Pipeline
from handvox.rig import Rig
from handvox.training.evaluation import Rows

EXTRAS: dict[str, dict[str, Any]] = {"plain": {}, "mask": {"mask": True}, "refine": {"refine": True}}
RIG_CAMERAS = (1, 2, 4, 16)
CALIBRATION_FRAMES = 15


def streams(setup: Setup) -> Rows:
    """One hand is looked for. `added_ms` is over the library's time for the same frame, a moment before."""
    rows = {}
    for outputs in OUTPUTS:
        clips = [[_steps(service, clip, outputs) for service in setup.services.values()] for clip in setup.clips]
        library, grpc = np.concatenate(clips, axis=1)
        rows[f"{outputs}, library"] = spread(library)
        rows[f"{outputs}, gRPC"] = spread(grpc) | {"added_ms": float(np.median(grpc - library))}
    return rows


def _steps(service: Pipeline | Client, clip: Clip, outputs: str) -> Array:
    """The milliseconds of each frame but the first, which has no track to start from."""
    with service.tracker(clip.camera, outputs=outputs, max_hands=1) as tracker:
        return timed(tracker.step, ((depth, number * 10**6 // FPS) for number, depth in enumerate(clip.depths)))[0][1:]


def extras(setup: Setup) -> Rows:
    """Milliseconds a mesh, over a whole take. REST gets PNG files, and gives JSON Lines."""
    rows: Rows = {}
    clip = setup.clip
    for extra, chosen in EXTRAS.items():
        options = {"max_hands": 1, **chosen}
        for length, loops in setup.lengths.items():
            depths = clip.depths * loops
            row = rows[f"{extra}, {length}"] = {}
            for name, service in setup.services.items():
                began = time.perf_counter()
                deque(service.track(depths, clip.camera, **options), maxlen=0)
                row[name] = ms_since(began) / len(depths)
            began = time.perf_counter()
            check_reply(setup.server.post_take(clip.folder(loops), **options))
            row["REST"] = ms_since(began) / len(depths)
    return rows


def rigs(setup: Setup) -> Rows:
    """Mean milliseconds an instant, for meshes with default options. REST gets PNG files."""
    rows: Rows = {}
    instants = rig_take(setup.seed, max(RIG_CAMERAS))
    for way in ("alone", "stream"):
        for count in RIG_CAMERAS:
            cut = [_first_cameras(frame, count) for frame in instants]
            row = rows[f"{way}, cameras: {count}"] = {}
            for name, service in setup.services.items():
                with service.tracker() as tracker:
                    step = service.estimate if way == "alone" else tracker.step
                    row[name] = float(timed(step, zip(cut))[0][1:].mean())
            row["REST"] = _posted_alone(setup, cut) if way == "alone" else _posted_as_take(setup, cut)
    return rows


def _first_cameras(frame: Frame, count: int) -> Frame:
    """Even one camera stays a rig."""
    assert isinstance(frame.depth, Mapping) and isinstance(frame.camera, Mapping)
    cameras = dict(islice(frame.camera.items(), count))
    return replace(frame, depth={name: frame.depth[name] for name in cameras}, camera=cameras)


def _rig_file(frame: Frame) -> bytes:
    assert isinstance(frame.camera, Mapping)
    return Rig(frame.camera).to_json()


def _files_of(frame: Frame) -> dict[str, bytes]:
    assert isinstance(frame.depth, Mapping)
    return {camera: png(depth) for camera, depth in frame.depth.items()}


def _posted_alone(setup: Setup, instants: list[Frame]) -> float:
    forms = (
        [("camera", _rig_file(frame)), *((f"depth.{camera}", file) for camera, file in _files_of(frame).items())]
        for frame in instants
    )
    times, replies = timed(partial(setup.server.send, "/v1/hands"), zip(forms))
    for reply in replies:
        check_reply(reply)
    return float(times[1:].mean())


def _posted_as_take(setup: Setup, instants: list[Frame]) -> float:
    files = {"rig.json": _rig_file(instants[0])}
    for number, frame in enumerate(instants):
        files |= {f"{camera}/{number}.png": file for camera, file in _files_of(frame).items()}
    began = time.perf_counter()
    check_reply(setup.server.post_take(files))
    return ms_since(began) / len(instants)


def calibration(setup: Setup) -> Rows:
    step = len(setup.clip.depths) // CALIBRATION_FRAMES
    takes = [clip.depths[::step] for clip in setup.clips]
    ways: dict[str, tuple[Callable[..., Any], list[Any]]] = {
        **{name: (service.calibrate, takes) for name, service in setup.services.items()},
        "REST": (partial(setup.server.post, "/v1/calibrate"), [clip.files[::step] for clip in setup.clips]),
    }
    return {
        name: spread(timed(partial(_refusable, calibrate), ((take, CAMERA) for take in inputs))[0])
        for name, (calibrate, inputs) in ways.items()
    }


def _refusable(calibrate: Callable[..., Any], *arguments: Any) -> None:
    """A take in which the hand is too hidden to measure has been looked through all the same."""
    with suppress(InputError):
        calibrate(*arguments)
