"""Unrelated frames, one call each."""

from functools import partial
from typing import Any

import numpy as np

from handvox.arrays import Array
from handvox.bench.frames import CAMERA, WIDTH, Clip, resized
from handvox.bench.server import Server, check_reply
from handvox.bench.setup import Setup
from handvox.bench.timing import spread, timed
from handvox.client import Client
from handvox.pipeline import Pipeline
from handvox.training.evaluation import Rows

OUTPUTS = ("joints", "mesh")
WIDTHS = (320, WIDTH, 2024, 4096)  # the third has ten times the pixels of the second
ASKED: dict[str, dict[str, Any]] = {"joints": {"outputs": "joints"}, "mesh": {}, "mesh and mask": {"mask": True}}


def library(setup: Setup) -> Rows:
    rows = {}
    for width, hands in [(WIDTH, 0), (WIDTH, 2), *((width, 1) for width in WIDTHS)]:
        for outputs in OUTPUTS:
            times, results = _estimates(setup.pipeline, setup.stills(hands), width, outputs=outputs)
            found = float(np.mean([len(result.hands) for result in results]))
            rows[f"{outputs}, {width}×{width * 3 // 4}, hands: {hands}"] = spread(times) | {"found": found}
    return rows


def stages(setup: Setup) -> Rows:
    """Medians, with zero for a frame that skips the stage."""
    rows = {}
    for outputs in OUTPUTS[::-1]:
        timings = [result.timings_ms for result in _estimates(setup.pipeline, setup.stills(1), outputs=outputs)[1]]
        rows[outputs] = {s: float(np.median([t.get(s, 0) for t in timings])) for s in max(timings, key=len)}
    return rows


def interfaces(setup: Setup) -> Rows:
    """`added_ms` is over the library's time for the same frame, which for REST includes decoding its PNG."""
    rows = {}
    stills = Clip(setup.stills(1))
    for name, options in ASKED.items():
        arrays = _estimates(setup.pipeline, stills.depths, **options)[0]
        files = timed(partial(setup.pipeline.estimate, camera=CAMERA, **options), zip(stills.files))[0]
        grpc = _estimates(setup.services["gRPC"], stills.depths, **options)[0]
        rest = posts(setup.server, stills, **options)
        rows[f"{name}, gRPC"] = spread(grpc) | {"added_ms": float(np.median(grpc - arrays))}
        rows[f"{name}, REST"] = spread(rest) | {"added_ms": float(np.median(rest - files))}
    return rows


def posts(server: Server, clip: Clip, **options: Any) -> Array:
    """Each frame's milliseconds over REST."""
    times, replies = timed(partial(server.post, "/v1/hands", **options), (([file], clip.camera) for file in clip.files))
    for reply in replies:
        check_reply(reply)
    return times


def _estimates(
    service: Pipeline | Client, depths: list[Array], width: int = WIDTH, **options: Any
) -> tuple[Array, list[Any]]:
    return timed(partial(service.estimate, **options), (resized(depth, width) for depth in depths))
