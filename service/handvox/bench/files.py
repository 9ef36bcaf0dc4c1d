"""Writing results: each format of one frame, and each of a take, with its report."""

import time
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from importlib.util import find_spec

import numpy as np

from handvox.bench.frames import FPS, Clip
from handvox.bench.server import check_reply
from handvox.bench.setup import Setup
from handvox.bench.stills import posts
from handvox.bench.timing import ms_since, timed
from handvox.exports import EXPORTS, export, report
from handvox.exports.context import Context
from handvox.exports.series import SERIES
from handvox.frame import Frame
from handvox.options import Options
from handvox.results import Result
from handvox.training.evaluation import Rows

EXPORTED_FRAMES = 9  # of each clip


def exports(setup: Setup) -> Rows:
    """Median milliseconds to write one frame's result, and those of a whole REST call for that format."""
    rows: Rows = {}
    for whole in (setup.sized_clips[0], setup.sized_clips[-1]):
        clip = Clip(whole.depths[:EXPORTED_FRAMES], whole.camera)
        estimated = ((setup.pipeline.estimate(depth, clip.camera), depth, Options()) for depth in clip.depths)
        inputs = [arguments for arguments in estimated if arguments[0].hands]
        for kind in EXPORTS:
            row = {"write": float(np.median(timed(partial(export, kind), inputs)[0]))} if inputs else {}
            rows[f"{kind}, {clip.size}"] = row | {"REST": float(np.median(posts(setup.server, clip, format=kind)))}
    return rows


def series(setup: Setup) -> Rows:
    """Milliseconds a frame to write a take's results, by its length, and those of a short take's whole REST call."""
    clip = setup.clip
    results = list(setup.pipeline.track(clip.depths, clip.camera, max_hands=1))
    frames = [Frame(depth, clip.camera) for depth in clip.depths]
    writers: dict[str, Callable[[list[Frame], list[Result]], object]] = {
        **{kind: partial(_write, kind) for kind in SERIES if kind != "rrd" or find_spec("rerun")},
        "report.html": _report,
    }
    rows: Rows = {}
    for kind, write in writers.items():
        write(frames, results)  # loads its library
        rows[kind] = {}
        for length, loops in setup.lengths.items():
            looped = [replace(result, timestamp_us=n * 10**6 // FPS) for n, result in enumerate(results * loops)]
            began = time.perf_counter()
            write(frames * loops, looped)
            rows[kind][length] = ms_since(began) / len(looped)
        times, replies = timed(partial(setup.server.post_take, format=kind, max_hands=1), [(clip.folder(),)] * 2)
        check_reply(replies[-1])
        rows[kind]["REST"] = times[-1] / len(frames)  # the first call loaded the server's library
    return rows


def _write(kind: str, frames: list[Frame], results: list[Result]) -> None:
    deque(SERIES[kind](results, Context(frames=frames)), maxlen=0)


def _report(frames: list[Frame], results: list[Result]) -> None:
    forearms = report.Forearms()
    for frame, result in zip(frames, results, strict=True):
        forearms.see(frame, result)
    report.render(report.measure(results, forearms, "bench"), "html")
