import json

import cv2
import pytest

from handvox.cli import main

CAMERA = ["--fx", "600", "--fy", "600", "--cx", "319.5", "--cy", "239.5"]


@pytest.fixture
def recording(tmp_path, depth, pipeline, monkeypatch):
    monkeypatch.setattr("handvox.cli.flags.pipeline_of", lambda _: pipeline)
    for name, frame in (("1", depth), ("2", 0 * depth), ("10", depth)):
        cv2.imwrite(str(tmp_path / f"frame_{name}.png"), frame)
    return tmp_path


def test_track_writes_a_line_per_frame_in_numeric_order_and_reports_bad_ones(recording, capsys):
    (recording / "frame_3.png").write_bytes(b"cut short")
    assert main(["track", str(recording), "-o", str(recording / "take.jsonl"), "--fps", "10", *CAMERA]) == 1
    lines = [json.loads(line) for line in (recording / "take.jsonl").read_text().splitlines()]
    assert [(len(line["hands"]), "error" in line) for line in lines] == [(1, False), (0, False), (0, True), (1, False)]
    assert lines[3]["timestamp_us"] == 300_000
    assert "frame_3.png" in capsys.readouterr().err


def test_calibrate_writes_a_file_that_track_takes(recording, capsys):
    assert main(["calibrate", str(recording), "-o", str(recording / "hand.json"), *CAMERA]) == 0
    assert "Frame 2 was left out" in capsys.readouterr().err
    calibration = ["--calibration", str(recording / "hand.json")]
    assert main(["track", str(recording), "-o", str(recording / "take.csv"), *calibration, *CAMERA]) == 0
    assert len((recording / "take.csv").read_text().splitlines()) == 4


def test_an_input_is_never_the_output(recording, capsys):
    frame = recording / "frame_1.png"
    before = frame.read_bytes()
    assert main(["calibrate", str(frame), "-o", str(frame), *CAMERA]) == 1
    assert frame.read_bytes() == before and "one of the inputs" in capsys.readouterr().err


def test_a_recording_that_cannot_be_used_leaves_the_last_output_as_it_was(recording, capsys):
    (take := recording / "take.csv").write_text("earlier")
    assert main(["track", str(recording), "-o", str(take)]) == 1
    assert take.read_text() == "earlier" and "none of its frames" in capsys.readouterr().err
