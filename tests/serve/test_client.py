import inspect
import json
import subprocess
import sys
from dataclasses import asdict, replace

import numpy as np
import pytest

import handvox
from handvox.pipeline import SAMPLE

CUBE = np.zeros((4, 4, 4, 4), "u2")


def assert_same(got, expected):
    if isinstance(expected, handvox.Result):
        assert got.timings_ms.keys() == expected.timings_ms.keys()
        assert_same(*(asdict(replace(result, timings_ms={})) for result in (got, expected)))
    elif isinstance(expected, dict):
        assert list(got) == list(expected)
        assert_same(list(got.values()), list(expected.values()))
    elif isinstance(expected, list):
        for pair in zip(got, expected, strict=True):
            assert_same(*pair)
    elif isinstance(expected, np.ndarray):
        np.testing.assert_allclose(got, expected, rtol=1e-6, atol=1e-6, strict=True)
    else:
        assert got == pytest.approx(expected)


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"outputs": "joints", "max_hands": 1, "fx": 610, "depth_scale": 0.00101},
        {"outputs": "stages", "fit": False, "registration": "none"},
        {"mirrored": True, "side": "left", "roi": (0, 0, 640, 480), "distortion": [0.01, 0, 0, 0]},
        {"roi": "0,0,1,1"},
    ],
)
def test_estimate_gives_the_librarys_result(server, pipeline, depth, camera, options):
    assert_same(server.client.estimate(depth, camera, **options), pipeline.estimate(depth, camera, **options))


@pytest.mark.parametrize(
    "convert",
    [
        lambda d: d / 1000,
        lambda d: d.astype(">u2"),
        lambda d: d.astype("i2"),
        lambda d: d.astype("u4"),
        np.asfortranarray,
    ],
)
def test_any_array_keeps_its_meaning(server, pipeline, depth, camera, convert):
    frame, camera = convert(depth), replace(camera, depth_scale=None)
    result = server.client.estimate(frame, camera)
    assert len(result.hands) == 1
    assert_same(result, pipeline.estimate(frame, camera))


def test_files_are_read_on_the_callers_side(server, pipeline, depth, camera, tmp_path):
    files = {"camera": tmp_path / "camera.json", "calibration": str(tmp_path / "hand.json")}
    matrix = [600, 0, 0, 0, 600, 0, 319.5, 239.5, 1]
    files["camera"].write_text(json.dumps({"width": 640, "height": 480, "intrinsic_matrix": matrix}))
    (tmp_path / "hand.json").write_bytes(pipeline.calibrate([depth], camera).to_json())
    assert_same(server.client.estimate(SAMPLE, **files), pipeline.estimate(depth, **files))


def test_a_4096_by_3072_float_frame_goes_through(server, pipeline, depth, camera):
    large = np.pad(depth.astype("f4"), ((0, 3072 - 480), (0, 4096 - 640)))
    fine = replace(camera, fx=3000, fy=3000, cx=1599.5, cy=1199.5)
    large[:2400, :3200] = depth.repeat(5, 0).repeat(5, 1)
    result = server.client.estimate(large, fine)
    assert len(result.hands) == 1
    assert_same(result, pipeline.estimate(large, fine))


@pytest.mark.parametrize(
    ("frame", "options"),
    [(CUBE, {}), (b"GIF89a", {}), (np.zeros((1, 4097), "u2"), {}), (None, {"sid": 1}), (None, {"camera": None})],
)
def test_errors_are_the_librarys(server, pipeline, depth, camera, frame, options):
    errors = []
    for service in (pipeline, server.client):
        with pytest.raises(handvox.InputError) as caught:
            service.estimate(depth if frame is None else frame, **{"camera": camera} | options)
        errors.append((caught.type, str(caught.value)))
    assert errors[0] == errors[1]


def test_a_stream_with_bad_frames_gives_the_librarys_results(server, pipeline, depth, camera):
    frames = [depth, b"GIF89a", np.roll(depth, 4, 1), CUBE, np.roll(depth, 8, 1)]
    results = list(server.client.track(frames, camera, fps=10))
    assert [[hand.track_id for hand in result.hands] for result in results] == [[0], [], [0], [], [0]]
    assert_same(results, list(pipeline.track(frames, camera, fps=10)))


def test_drop_stale_accounts_for_every_frame(server, depth, camera):
    results = list(server.client.track([depth] * 20 + [CUBE], camera, fps=10, drop_stale=True))
    assert sum(1 + result.dropped for result in results) == 21
    assert results[-1].timestamp_us == 2_000_000 and "(4, 4, 4, 4)" in results[-1].error


def test_calibrate_gives_the_librarys_hand(server, pipeline, depth, camera):
    got, expected = (service.calibrate([depth, CUBE, b"GIF89a"], camera) for service in (server.client, pipeline))
    assert_same(vars(got), vars(expected))


@pytest.mark.parametrize(
    "use",
    [lambda c, *a: c.calibrate(*a), lambda c, *a: list(c.track(*a, drop_stale=True)), lambda c, *a: list(c.track(*a))],
)
def test_an_error_in_the_callers_frames_reaches_the_caller(server, camera, use):
    with pytest.raises(ZeroDivisionError):
        use(server.client, (1 / 0 for _ in range(1)), camera)


def test_options_that_only_the_server_can_judge_fail_when_the_tracker_is_made(server, pipeline, depth, camera):
    other = replace(pipeline.calibrate([depth], camera), topology="other")
    with pytest.raises(handvox.InputError, match="calibration"):
        server.client.tracker(camera, calibration=other)


def test_a_forgotten_tracker_frees_its_stream(server, camera, until):
    server.client.tracker(camera)
    until(lambda: server.metric("open_streams") == 0)


def test_the_model_is_the_librarys(server, pipeline):
    assert server.client.describe_model() == json.loads(json.dumps(pipeline.describe_model()))


def test_no_server_is_unavailable(free_ports, depth, camera):
    with handvox.Client(f"127.0.0.1:{free_ports(1)[0]}") as client:
        for call in (lambda: client.estimate(depth, camera), lambda: client.tracker(camera)):
            with pytest.raises(handvox.UnavailableError, match="gave no answer"):
                call()


def test_a_step_that_gets_no_answer_ends_and_the_next_one_works(start, gate, depth, camera):
    with handvox.Client(start().address, timeout=2) as client, client.tracker(camera) as tracker:
        gate.close()
        with pytest.raises(handvox.UnavailableError):
            tracker.step(depth, 1)
        gate.open()
        assert tracker.step(depth, 2).timestamp_us == 2


@pytest.mark.parametrize("method", ["estimate", "tracker", "track", "calibrate", "describe_model"])
def test_methods_take_what_the_pipelines_do(method):
    ours, theirs = (inspect.signature(getattr(kind, method)).parameters for kind in (handvox.Client, handvox.Pipeline))
    assert [parameter for name, parameter in ours.items() if name != "drop_stale"] == list(theirs.values())


def test_using_it_loads_neither_torch_nor_numba(server):
    script = f"""
import sys, handvox
depth = handvox.read_depth({str(SAMPLE)!r})
result = handvox.Client({server.address!r}).estimate(depth, fx=600, fy=600, cx=320, cy=240)
print(len(result.hands), {{"torch", "numba"}} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "1 set()\n"
