"""Many callers at once, over gRPC. They run on the same cores as the server."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import cycle, islice, takewhile

import numpy as np

from handvox.arrays import Array
from handvox.bench.frames import CAMERA, FPS, Clip
from handvox.bench.server import POLL_S
from handvox.bench.setup import Setup
from handvox.bench.timing import ms_since, spread, timed
from handvox.client import Client
from handvox.training.evaluation import Rows

STREAMS = (1, 4, 8)
CLIENTS = (1, 4, 16, 64)


def cameras(setup: Setup) -> Rows:
    """Mesh streams with default options, whose cameras all fire at once.

    The times are from a frame's exposure to its result. `cpu_ms` is the server's, for each frame that it answered.
    """
    rows: Rows = {}
    server = setup.server
    frames = round(FPS * setup.seconds)
    for count in STREAMS:
        clients = [server.client() for _ in range(count)]
        cpu_before = server.cpu_ms()
        with ThreadPoolExecutor(count) as pool:
            delays = np.concatenate(list(pool.map(partial(_delays, frames), clients, cycle(setup.clips))))
        counts = {"sent": count * frames, "dropped": count * frames - len(delays)}
        cpu_ms = (server.cpu_ms() - cpu_before) / len(delays)
        rows[f"{count} at {FPS} frames/s"] = {**counts, **spread(delays), "cpu_ms": cpu_ms}
    return rows


def _delays(frames: int, client: Client, clip: Clip) -> list[float]:
    """The milliseconds of each frame that got a result."""
    began = 0.0

    def live() -> Iterator[Array]:
        nonlocal began
        began = time.perf_counter()
        for number, depth in enumerate(islice(cycle(clip.depths), frames)):
            time.sleep(max(began + number / FPS - time.perf_counter(), 0))
            yield depth

    results = client.track(live(), clip.camera, FPS, drop_stale=True)
    return [ms_since(began) - (result.timestamp_us or 0) / 1000 for result in results]


def load(setup: Setup) -> Rows:
    """Meshes of unrelated frames, with each client sending its next as soon as it has an answer."""
    server = setup.server
    stills = setup.stills(1)
    rows: Rows = {"start": {"ready_s": server.ready_s, "memory_mb": server.ready_mb}}

    def keep_asking(client: Client, first: int, until: float) -> Array:
        depths = takewhile(lambda _: time.perf_counter() < until, islice(cycle(stills), first, None))
        return timed(client.estimate, ((depth, CAMERA) for depth in depths))[0]

    for count in CLIENTS:
        clients = [server.client() for _ in range(count)]
        memory = [server.memory_mb()]
        began = time.perf_counter()
        with ThreadPoolExecutor(count) as pool:
            running = [pool.submit(keep_asking, client, n, began + setup.seconds) for n, client in enumerate(clients)]
            while not all(client.done() for client in running):
                memory.append(server.memory_mb())
                time.sleep(POLL_S)
        times = np.concatenate([client.result() for client in running])
        rate = len(times) / (time.perf_counter() - began)
        rows[f"clients: {count}"] = {"memory_mb": max(memory), "frames/s": rate} | spread(times)
    return rows
