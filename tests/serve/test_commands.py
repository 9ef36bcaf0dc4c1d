"""Commands that use a server, and the benchmark that starts its own."""

import json
from importlib.util import find_spec

import cv2
import numpy as np
import pytest

from handvox.bench.commands import Job
from handvox.cli import main
from handvox.pipeline import SAMPLE

CAMERA = ["--camera", str(SAMPLE.with_name("camera.json"))]


def test_with_a_server_the_commands_give_what_they_give_alone(
    start, pipeline, depth, camera, tmp_path, monkeypatch, capfd
):
    remote = ["--server", start(api_key="sesame").address, *CAMERA]
    assert main(["estimate", str(SAMPLE), *remote]) == 1
    assert "API key" in capfd.readouterr().err

    monkeypatch.setenv("HANDVOX_API_KEY", "sesame")
    assert main(["estimate", str(SAMPLE), *remote]) == 0
    joints = json.loads(capfd.readouterr().out)["hands"][0]["joints"]
    assert np.allclose(joints, pipeline.estimate(depth, camera).hands[0].joints, atol=1e-6)
    assert main(["estimate", str(SAMPLE), "-o", str(tmp_path / "hands.png"), *remote]) == 0
    assert cv2.imread(str(tmp_path / "hands.png")).shape == (480, 640, 3)
    assert main(["calibrate", str(SAMPLE), "-o", str(hand := tmp_path / "hand.json"), *remote]) == 0
    assert (
        main(["track", str(SAMPLE.parent), "-o", str(tmp_path / "take.glb"), "--calibration", str(hand), *remote]) == 0
    )
    assert (tmp_path / "take.glb").read_bytes().startswith(b"glTF")


@pytest.mark.parametrize(("flags", "cause"), [([], "gave no answer"), (["--device", "cpu"], "the server's choice")])
def test_a_server_that_cannot_be_used_is_one_line(free_ports, flags, cause, capsys):
    assert main(["estimate", str(SAMPLE), str(SAMPLE), *CAMERA, f"--server=127.0.0.1:{free_ports(1)[0]}", *flags]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line


def test_the_benchmark_reports_every_part(capsys, monkeypatch):
    smaller = {
        "frames.SWAY_FRAMES": 6,
        "frames.RIG_TAKE_S": 0.1,
        "setup.CLIPS": 2,
        "setup.LOOPS": 2,
        "setup.CLIP_WIDTHS": (320, 640),
        "commands.LOOPS": 2,
        "commands.JOBS": (Job("track", "csv", is_long=True), Job("track", "npz", is_remote=True)),
        "load.STREAMS": (1, 2),
        "files.EXPORTED_FRAMES": 1,
        "streams.CALIBRATION_FRAMES": 3,
        "streams.RIG_CAMERAS": (1, 2),
    }
    for name, value in smaller.items():
        monkeypatch.setattr(f"handvox.bench.{name}", value)
    assert main(["bench", "--frames", "2", "--seconds", "0.1", "--seed", "0"]) == 0
    tables = [table.splitlines() for table in capsys.readouterr().out.split("\n\n")[1:]]
    sizes = {"library": 12, "stages": 2, "interfaces": 6, "streams": 4, "extras": 6, "rigs": 4, "calibration": 3}
    sizes |= {"containers": 6 + bool(find_spec("h5py")), "exports": 10, "series": 6 + bool(find_spec("rerun"))}
    sizes |= {"viewer": 4, "commands": 5, "cameras": 2, "load": 5}
    assert {header.split()[0]: len(rows) for header, *rows in tables} == sizes
    assert all(float(row.split()[-3]) > 0 for row in tables[0][1:])
