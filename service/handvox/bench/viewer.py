"""The server's side of the viewer: a take's playback, and the live stream."""

import time
from collections.abc import Generator
from contextlib import closing
from itertools import islice
from typing import Any

from handvox.bench.frames import FPS
from handvox.bench.server import Server
from handvox.bench.setup import Setup
from handvox.bench.timing import Figures, ms_since
from handvox.training.evaluation import Rows


def viewer(setup: Setup) -> Rows:
    """`first_ms` is until the first frame comes, upload included. `cpu_ms` is the server's, for each frame."""
    server = setup.server
    rows = {}
    takes = [(clip, 1) for clip in setup.sized_clips] + [(setup.clip, max(setup.lengths.values()))]
    for clip, loops in takes:
        messages = server.watch("/v1/takes", clip.folder(loops))
        rows[f"playback, {clip.size}, {loops * len(clip.depths)} frames"] = _watched(server, messages)
    live = server.watch("/v1/live", {}, fit=True)  # a form must have a field
    return rows | {f"live, {setup.clip.size}": _watched(server, live, 1 + round(FPS * setup.seconds))}


def _watched(server: Server, messages: Generator[dict[str, Any]], most: int | None = None) -> Figures:
    cpu_before = server.cpu_ms()
    began = time.perf_counter()
    with closing(messages):
        arrivals = [ms_since(began) for _ in islice((one for one in messages if one["type"] == "frame"), most)]
    return {
        "first_ms": arrivals[0],
        "frames/s": 1000 * (len(arrivals) - 1) / (arrivals[-1] - arrivals[0]),
        "cpu_ms": (server.cpu_ms() - cpu_before) / len(arrivals),
    }
