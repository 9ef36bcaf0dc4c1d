"""What the checks that start a server share."""

import socket
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

START_S = 300


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as free:
        return free.getsockname()[1]


@contextmanager
def serving(
    command: Sequence[str | Path], folder: Path, variables: dict[str, str], ready: Callable[[], bool]
) -> Iterator[subprocess.Popen]:
    """A server, from when it is `ready` until it has been told to stop and has ended."""
    with subprocess.Popen(command, cwd=folder, env=variables) as server:
        try:
            deadline = time.monotonic() + START_S
            while not ready():
                assert server.poll() is None and time.monotonic() < deadline, "the server never became ready"
                time.sleep(0.5)
            yield server
        finally:
            server.terminate()
