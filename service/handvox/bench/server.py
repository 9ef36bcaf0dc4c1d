"""A `handvox serve` of the benchmark's own, on free loopback ports."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Generator, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import msgpack
import psutil
import urllib3

from handvox.camera import Camera
from handvox.client import Client
from handvox.errors import SetupError

COMMAND = (sys.executable, "-m", "handvox")
START_S = 300
POLL_S = 0.05
FOR_VIEWER = {"accept": "application/vnd.msgpack"}


class Server:
    """It runs until `stack` closes. `flags` are its only settings."""

    def __init__(self, flags: Sequence[str], stack: ExitStack) -> None:
        log, began = Path(stack.enter_context(TemporaryDirectory())) / "log", time.monotonic()
        variables = {name: value for name, value in os.environ.items() if not name.startswith("HANDVOX_")}
        command = [*COMMAND, "serve", *flags, "--port=0", "--grpc-port=0"]
        process = stack.enter_context(
            subprocess.Popen(command, stderr=stack.enter_context(log.open("wb")), env=variables)
        )
        stack.callback(process.terminate)
        while '"event": "ready"' not in (text := log.read_text()):
            if process.poll() is not None or time.monotonic() > began + START_S:
                raise SetupError(f"The server did not become ready: {text.strip()[-300:]}")
            time.sleep(POLL_S)
        ports = json.loads(next(line for line in text.splitlines() if '"listening"' in line))
        self.ready_s, self._process, self._stack = time.monotonic() - began, psutil.Process(process.pid), stack
        self.http = stack.enter_context(urllib3.connection_from_url(ports["rest"], maxsize=256, retries=False))
        self.address = ports["grpc"]
        self.ready_mb = self.memory_mb()

    def client(self) -> Client:
        return self._stack.enter_context(Client(self.address))

    def post(self, route: str, files: Sequence[bytes], camera: Camera, **options: Any) -> urllib3.BaseHTTPResponse:
        return self.send(route, [("depth", file) for file in files], **vars(camera) | options)

    def send(self, route: str, files: Sequence[tuple[str, bytes]], **options: Any) -> urllib3.BaseHTTPResponse:
        """The files come with their fields' names."""
        fields = [*_texts(options), *((field, (field, file)) for field, file in files)]
        return self.http.request("POST", route, fields=fields)

    def post_take(self, files: Mapping[str, bytes], **options: Any) -> urllib3.BaseHTTPResponse:
        return self.http.request("POST", "/v1/takes", fields=[*_texts(options), *_take(files)])

    def watch(self, route: str, files: Mapping[str, bytes], **options: Any) -> Generator[dict[str, Any]]:
        """The messages that the viewer would get, as they come."""
        fields = [*_texts(options), *_take(files)]
        with self.http.request("POST", route, fields=fields, headers=FOR_VIEWER, preload_content=False) as reply:
            check_reply(reply)
            messages = msgpack.Unpacker()
            for piece in reply.stream(None):
                messages.feed(piece)
                for message in messages:
                    if message["type"] == "error":
                        raise SetupError(f"The server ended a take: {message['detail']}")
                    yield message

    def memory_mb(self) -> float:
        return self._process.memory_info().rss / 1e6

    def cpu_ms(self) -> float:
        """Of all its threads, since it started."""
        times = self._process.cpu_times()
        return 1000 * (times.user + times.system)


def check_reply(reply: urllib3.BaseHTTPResponse) -> None:
    """A frame in which no hand is found has been looked through all the same."""
    if reply.status != 200 and b"there is no hand" not in reply.data:
        raise SetupError(f"The server refused a request: {reply.json()['detail']}")


def _texts(options: Mapping[str, Any]) -> list[tuple[str, Any]]:
    return [(name, str(value)) for name, value in options.items() if value]


def _take(files: Mapping[str, bytes]) -> list[tuple[str, Any]]:
    return [("take", named) for named in files.items()]
