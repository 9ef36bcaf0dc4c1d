"""The command line, from the start of each process to its end."""

import subprocess
import time
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

import psutil

from handvox.bench.frames import FPS
from handvox.bench.server import COMMAND
from handvox.bench.setup import Setup
from handvox.bench.timing import Figures, ms_since
from handvox.errors import SetupError
from handvox.training.evaluation import Rows

POLL_S = 0.02
LOOPS = 40  # of a clip in a recording, which then lasts a minute


class Job(NamedTuple):
    """A command that turns a recording into a file."""

    command: str
    suffix: str
    is_long: bool = False
    is_remote: bool = False


JOBS = (
    Job("track", "csv"),
    Job("track", "csv", is_long=True),
    Job("track", "npz", is_long=True),
    Job("track", "npz", is_remote=True),
    Job("report", "html"),
)


def commands(setup: Setup) -> Rows:
    """`speed` is the recording's length over the command's time, so 1 is real time. The frames are PNG files."""
    short = setup.clip.save(setup.folder / "short")
    long = setup.clip.save(setup.folder / "long", LOOPS)
    remote = ["--server", setup.server.address]
    one: list[str | Path] = ["estimate", short / "0.png", "--camera", short / "camera.json"]
    rows = {
        "--help": _run("--help"),
        "estimate": _run(*one, *setup.flags),
        "estimate --server": _run(*one, *remote),
    }
    for job in JOBS:
        recording = long if job.is_long else short
        count = len(list(recording.glob("*.png")))
        flags = remote if job.is_remote else setup.flags
        figures = _run(job.command, recording, "-o", setup.folder / f"hands.{job.suffix}", *flags)
        name = f"{job.command}{' --server' if job.is_remote else ''} to {job.suffix}, {count} frames"
        rows[name] = figures | {"speed": 1000 * count / FPS / figures["ms"]}
    return rows


def _run(*words: str | Path) -> Figures:
    memory = 0
    with TemporaryFile() as complaints:
        began = time.perf_counter()
        with psutil.Popen([*COMMAND, *words], stdout=subprocess.DEVNULL, stderr=complaints) as process:
            while process.poll() is None:
                with suppress(psutil.Error):  # it ended this moment
                    memory = max(memory, process.memory_info().rss)
                time.sleep(POLL_S)
        figures = {"ms": ms_since(began), "memory_mb": memory / 1e6}
        if process.returncode:
            complaints.seek(0)
            raise SetupError(f"`handvox {words[0]}` failed: {complaints.read().decode().strip()[-300:]}")
    return figures
