"""Start servers on loopback, and load them with one client and then with many, half on REST and half on gRPC.

Fails unless every reply is right or a clean refusal, the many get 0.9 of the one's throughput, /healthz answers within
250 ms, and memory stays flat under 1.5 GB. Other flags, such as --triton, go to `handvox serve`.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.client import HTTPConnection
from pathlib import Path
from statistics import median

import httpx
import numpy as np
import orjson
import psutil

import handvox
from handvox.pipeline import SAMPLE, SAMPLE_CAMERA
from handvox.wire.errors import BusyError

MAX_CLIENTS, MAX_SECONDS, START_S = 256, 600, 300
SAME_MESH_M, MIN_THROUGHPUT, MAX_HEALTH_MS, MAX_MEMORY_MB, MAX_GROWTH_MB = 0.0002, 0.9, 250, 1500, 50
BACK_OFF_S = 0.1
# Gives the first hand's vertices and the pipeline's own milliseconds. Raises BusyError for a clean refusal.
Ask = Callable[[], tuple[np.ndarray, float]]


class FrontEnd:
    def __init__(self, flags: list[str], stack: ExitStack) -> None:
        log = stack.enter_context(tempfile.NamedTemporaryFile())  # noqa: SIM115
        own = ["--host=127.0.0.1", "--port=0", "--grpc-port=0", "--log-level=info"]
        command = [Path(sys.executable).with_name("handvox"), "serve", *flags, *own]
        process, began = stack.enter_context(subprocess.Popen(command, stderr=log)), time.monotonic()
        stack.callback(process.terminate)
        while '"event": "ready"' not in (text := Path(log.name).read_text()):
            if process.poll() is not None or time.monotonic() > began + START_S:
                sys.exit(f"The server did not become ready:\n{text}")
            time.sleep(0.1)
        print(f"ready after {time.monotonic() - began:.1f} s")
        ports = json.loads(next(line for line in text.splitlines() if '"listening"' in line))
        self._rest, self._grpc, self._stack = ports["rest"].removeprefix("http://"), ports["grpc"], stack
        self.process = psutil.Process(process.pid)

    def over_rest(self) -> Ask:
        fields = {name: value for name, value in vars(SAMPLE_CAMERA).items() if value}
        form = httpx.Request("POST", f"http://{self._rest}", data=fields, files={"depth": SAMPLE.read_bytes()})
        connection, body = HTTPConnection(self._rest, timeout=60), form.read()

        def ask() -> tuple[np.ndarray, float]:
            connection.request("POST", "/v1/hands", body, dict(form.headers))
            reply = connection.getresponse()
            content = orjson.loads(reply.read())
            if reply.status == 503 and reply.headers["retry-after"] and "busy" in content["detail"]:
                raise BusyError(content["detail"])
            return np.array(content["hands"][0]["mesh"]["vertices"]), content["timings_ms"]["total"]

        return ask

    def over_grpc(self) -> Ask:
        client, depth = self._stack.enter_context(handvox.Client(self._grpc)), handvox.read_depth(SAMPLE)

        def ask() -> tuple[np.ndarray, float]:
            result = client.estimate(depth, SAMPLE_CAMERA)
            return result.hands[0].mesh.vertices, result.timings_ms["total"]

        return ask

    def health_ms(self) -> float:
        connection, began = HTTPConnection(self._rest, timeout=60), time.perf_counter()
        connection.request("GET", "/healthz")
        assert connection.getresponse().status == 200
        connection.close()
        return 1000 * (time.perf_counter() - began)


def keep_asking(ask: Ask, expected: np.ndarray, until: float) -> list[tuple[str, float, float]]:
    """Each reply's verdict, its milliseconds, and the pipeline's share of them."""
    replies = []
    while (began := time.perf_counter()) < until:
        try:
            vertices, inside_ms = ask()
            ms = 1000 * (time.perf_counter() - began)
            right = np.linalg.norm(vertices - expected, axis=1).max() < SAME_MESH_M
            replies.append(("right" if right else "wrong", ms, inside_ms))
        except Exception as error:
            replies.append(("refused" if isinstance(error, BusyError) else repr(error), 0.0, 0.0))
            time.sleep(BACK_OFF_S)
    return replies


def alone(name: str, ask: Ask, expected: np.ndarray, seconds: float) -> float:
    replies = keep_asking(ask, expected, time.perf_counter() + seconds)
    assert {verdict for verdict, _, _ in replies} == {"right"}, Counter(verdict for verdict, _, _ in replies)
    whole, added = median(ms for _, ms, _ in replies), median(ms - inside for _, ms, inside in replies)
    print(
        f"1 client, {name}: {len(replies) / seconds:.1f} frames/s, median {whole:.1f} ms, {added:.1f} of it in transit"
    )
    return len(replies) / seconds


def load(servers: list[FrontEnd], clients: int, seconds: float) -> bool:
    expected = servers[0].over_grpc()()[0]
    firsts = {"REST": servers[0].over_rest(), "gRPC": servers[0].over_grpc()}
    single = max(alone(name, ask, expected, seconds / 6) for name, ask in firsts.items())

    ways = [way for server in servers for way in (server.over_rest, server.over_grpc)]
    asks, health, memory = [ways[n % len(ways)]() for n in range(clients)], [], []
    began = time.perf_counter()
    with ThreadPoolExecutor(clients) as pool:
        running = [pool.submit(keep_asking, ask, expected, began + seconds) for ask in asks]
        while not all(client.done() for client in running):
            health += [server.health_ms() for server in servers]
            memory.append(max(server.process.memory_info().rss for server in servers) / 1e6)
            time.sleep(0.1)
    replies = [reply for client in running for reply in client.result()]
    verdicts = Counter(verdict for verdict, _, _ in replies)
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
        servers = [FrontEnd(flags, stack) for _ in range(arguments.front_ends)]
        return int(not load(servers, arguments.clients, arguments.seconds))


if __name__ == "__main__":
    sys.exit(main())
