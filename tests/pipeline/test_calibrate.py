import json
from dataclasses import replace

import numpy as np
import pytest

from handvox import Calibration, InputError
from handvox.errors import TooLargeError
from handvox.hand.personal import measurements

RIGHT, LEFT, SCALE = (-0.05, 0.08, 0.5), (0.05, 0.08, 0.5), 0.85


@pytest.fixture(scope="module")
def calibration(pipeline, camera, film):
    frames = [film(LEFT, seed=seed, scale=SCALE, kind="open").depth for seed in range(6)]
    unusable = [np.zeros((480, 640), "u2"), b"not a frame", film(RIGHT).depth]
    return pipeline.calibrate(iter(frames + unusable), camera)


def bones(hand):
    return np.linalg.norm(np.diff(hand.joints[1:].reshape(5, 4, 3), axis=1), axis=2)


def test_a_small_left_hand_is_measured(calibration, model):
    assert calibration.side == "left" and calibration.joints[1, 0] > 0
    assert calibration.measurements == pytest.approx(measurements(model, SCALE * model.bases[0]), abs=0.005)


def test_unusable_frames_are_named_with_the_reason(calibration):
    no_hand, unreadable, other_side = calibration.hints
    assert no_hand == "Frame 7 was left out: it shows no hand."
    assert unreadable.startswith("Frame 8 was left out: depth: ")
    assert other_side == "Frame 9 was left out: it shows no left hand."


def test_with_the_file_both_hands_have_its_bones(pipeline, camera, film, calibration, tmp_path):
    (tmp_path / "hand.json").write_bytes(calibration.to_json())
    for wrist, stored in ((LEFT, tmp_path / "hand.json"), (RIGHT, json.loads(calibration.to_json()))):
        (hand,) = pipeline.estimate(film(wrist, scale=SCALE).depth, camera, calibration=stored).hands
        assert np.allclose(bones(hand), bones(calibration), atol=1e-6)


def test_the_file_keeps_everything_and_carries_its_version(calibration):
    again = Calibration.load(calibration.to_json())
    assert json.loads(again.to_json())["format_version"] == 1
    assert np.allclose(again.vertices, calibration.vertices, atol=1e-7)
    assert (again.side, again.measurements, again.hints) == (
        calibration.side,
        calibration.measurements,
        calibration.hints,
    )


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format_version": 2}, "newer handvox"),
        ({"topology": "other"}, "another mesh"),
        ({"joints": [[0, 0, 0]] * 21}, "not a hand at rest"),
        ({"joints": [[0, 0, float("nan")]] * 21}, "damaged"),
        ({"side": "both"}, "damaged"),
        ({"vertices": "many"}, "not a whole calibration"),
    ],
)
def test_a_file_that_cannot_be_right_is_refused_by_its_cause(pipeline, camera, depth, calibration, change, cause):
    with pytest.raises(InputError, match=cause):
        pipeline.estimate(depth, camera, calibration=json.dumps(json.loads(calibration.to_json()) | change).encode())


def test_no_usable_frame_and_too_many_are_refused(pipeline, camera):
    with pytest.raises(InputError, match="no frame can be used"):
        pipeline.calibrate([], camera)
    with pytest.raises(InputError, match="fx"):
        pipeline.calibrate([np.ones((4, 4))])
    with pytest.raises(TooLargeError):
        pipeline.calibrate([b""] * 301, replace(camera, depth_scale=None))
