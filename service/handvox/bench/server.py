"""A `handvox serve` of the benchmark's own, on free loopback ports."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
import urllib3

from handvox.camera import Camera
from handvox.client import Client
from handvox.errors import SetupError

COMMAND = (sys.executable, "-m", "handvox")
START_S = 300
POLL_S = 0.05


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

    def client(self) -> Client:
        return self._stack.enter_context(Client(self.address))

    def post(self, route: str, files: Sequence[bytes], camera: Camera, **options: str) -> urllib3.BaseHTTPResponse:
        fields = [(name, str(value)) for name, value in (vars(camera) | options).items() if value]
        return self.http.request("POST", route, fields=[*fields, *(("depth", ("depth", file)) for file in files)])

    def memory_mb(self) -> float:
        return self._process.memory_info().rss / 1e6
