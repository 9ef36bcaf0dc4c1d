"""Start servers on loopback, and load them with one client and then with many, half on REST and half on gRPC.

Fails unless every reply is right or a clean refusal, the many get 0.9 of the one's throughput, /healthz answers within
250 ms, and memory stays flat under 1.5 GB. Other flags, such as --triton, go to `handvox serve`.
"""

import argparse
import sys
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from statistics import median

import numpy as np
import orjson
import urllib3

import handvox
from handvox.bench.server import Server
from handvox.bench.timing import timed
from handvox.pipeline import SAMPLE, SAMPLE_CAMERA
from handvox.wire.errors import BusyError

MAX_CLIENTS, MAX_SECONDS = 256, 600
SAME_MESH_M, MIN_THROUGHPUT, MAX_HEALTH_MS, MAX_MEMORY_MB, MAX_GROWTH_MB = 0.0002, 0.9, 250, 1500, 50
BACK_OFF_S = 0.1
# Gives the first hand's vertices. Raises BusyError for a clean refusal.
Ask = Callable[[], np.ndarray]


def over_rest(server: Server) -> Ask:
    file = SAMPLE.read_bytes()

    def ask() -> np.ndarray:
        reply = server.post("/v1/hands", [file], SAMPLE_CAMERA)
        content = orjson.loads(reply.data)
        if reply.status == 503 and reply.headers["retry-after"] and "busy" in content["detail"]:
            raise BusyError(content["detail"])
        return np.array(content["hands"][0]["mesh"]["vertices"])

    return ask


def over_grpc(server: Server) -> Ask:
    client, depth = server.client(), handvox.read_depth(SAMPLE)
    return lambda: client.estimate(depth, SAMPLE_CAMERA).hands[0].mesh.vertices


def health_ms(server: Server) -> float:
    """On a new connection, as a probe comes."""
    with urllib3.HTTPConnectionPool(server.http.host, server.http.port, timeout=60, retries=False) as probe:
        (ms,), (reply,) = timed(probe.request, [("GET", "/healthz")])
    assert reply.status == 200
    return ms


def keep_asking(ask: Ask, expected: np.ndarray, until: float) -> list[str]:
    """Each reply's verdict."""
    verdicts = []
    while time.perf_counter() < until:
        try:
            verdicts.append("right" if np.linalg.norm(ask() - expected, axis=1).max() < SAME_MESH_M else "wrong")
        except Exception as error:
            verdicts.append("refused" if isinstance(error, BusyError) else repr(error))
            time.sleep(BACK_OFF_S)
    return verdicts


def load(servers: list[Server], clients: int, seconds: float) -> bool:
    expected, ways = over_grpc(servers[0])(), (over_rest, over_grpc)
    alone = [keep_asking(way(servers[0]), expected, time.perf_counter() + seconds / 6) for way in ways]
    assert all(set(verdicts) == {"right"} for verdicts in alone), [Counter(verdicts) for verdicts in alone]
    single = max(map(len, alone)) / (seconds / 6)

    asks, health, memory = [ways[n % 2](servers[n // 2 % len(servers)]) for n in range(clients)], [], []
    began = time.perf_counter()
    with ThreadPoolExecutor(clients) as pool:
        running = [pool.submit(keep_asking, ask, expected, began + seconds) for ask in asks]
        while not all(client.done() for client in running):
            health += [health_ms(server) for server in servers]
            memory.append(max(server.memory_mb() for server in servers))
            time.sleep(0.1)
    verdicts = Counter(verdict for client in running for verdict in client.result())
    rate, quarters = verdicts["right"] / (time.perf_counter() - began), np.array_split(memory, 4)
    growth = np.median(quarters[3]) - np.median(quarters[1])
    checks = {
        f"replies: {dict(verdicts)}": verdicts.keys() <= {"right", "refused"},
        f"throughput: {rate:.1f} frames/s, {rate / single:.2f} of one client's": rate > MIN_THROUGHPUT * single,
        f"/healthz: median {median(health):.0f} ms, slowest {max(health):.0f} ms": max(health) < MAX_HEALTH_MS,
        f"memory: at most {max(memory):.0f} MB a front end": max(memory) < MAX_MEMORY_MB,
        f"memory from the second quarter to the last: {growth:+.0f} MB": growth < MAX_GROWTH_MB,
    }
    print(f"{clients} clients for {seconds:g} s:")
    for line, passed in checks.items():
        print(f"  {'ok  ' if passed else 'FAIL'} {line}")
    return all(checks.values())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, allow_abbrev=False)
    parser.add_argument("--clients", type=int, default=64)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--front-ends", type=int, default=1, choices=range(1, 9))
    arguments, flags = parser.parse_known_args()
    if not (0 < arguments.clients <= MAX_CLIENTS and 2 <= arguments.seconds <= MAX_SECONDS):
        parser.error(f"give 1 to {MAX_CLIENTS} clients, and 2 to {MAX_SECONDS} seconds")
    with ExitStack() as stack:
        servers = [Server(flags, stack) for _ in range(arguments.front_ends)]
        return int(not load(servers, arguments.clients, arguments.seconds))


if __name__ == "__main__":
    sys.exit(main())
