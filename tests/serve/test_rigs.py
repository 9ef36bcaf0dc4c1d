"""Several cameras through the client and REST give what they give the library."""

import io
import json
from dataclasses import replace

import cv2
import numpy as np
import pytest
import trimesh

import handvox
from handvox.scenes.rigs import film
from handvox.scenes.takes import everyday_take
from handvox.serve import schemas


@pytest.fixture(scope="module")
def frames(model):
    take = everyday_take(np.random.default_rng(3), model, 3.0)
    return [instant.frame for instant in film(replace(take, times_us=take.times_us[::10]), 2)]


@pytest.fixture(scope="module")
def rig(frames):
    """Not in the names' order, which nothing on the way may restore."""
    return handvox.Rig(dict(reversed(frames[0].camera.items())))


def png(depth):
    return cv2.imencode(".png", depth)[1].tobytes()


def uploads(rig, *instants):
    files = [(f"depth.{name}", png(one[name]) if name in one else b"") for one in instants for name in sorted(rig)]
    return [("rig", rig.to_json()), *files]


def test_the_client_estimates_and_tracks_with_any_camera_missing(server, pipeline, frames, rig, assert_same, tmp_path):
    (path := tmp_path / "rig.json").write_bytes(rig.to_json())
    for camera in (dict(rig), path):
        result = server.client.estimate(frames[0].depth, camera, mask=True)
        assert len(result.hands) == 1 and list(result.cameras) == ["cam1", "cam0"]
        assert_same(result, pipeline.estimate(frames[0].depth, camera, mask=True))

    depths = [frames[0].depth, {"cam0": frames[1].depth["cam0"]}, {}, {"other": frames[1].depth["cam0"]}]
    for arguments in ((depths, rig), (frames[:2],)):
        assert_same(list(server.client.track(*arguments)), list(pipeline.track(*arguments)))


def test_rest_takes_a_rig_and_a_frame_for_each_camera(server, pipeline, frames, rig):
    expected = pipeline.estimate(frames[0].depth, rig)
    result = schemas.Result(**server.http.post("/v1/hands", files=uploads(rig, frames[0].depth)).json())
    assert list(result.cameras) == ["cam1", "cam0"]
    np.testing.assert_allclose(result.hands[0].joints, expected.hands[0].joints, atol=1e-6)
    reply = server.http.post("/v1/hands", data={"format": "mask"}, files=uploads(rig, frames[0].depth))
    assert cv2.imdecode(np.frombuffer(reply.content, "u1"), 0).shape == frames[0].depth["cam1"].shape


def test_without_the_first_camera_there_is_every_format_but_the_mask(server, frames, rig):
    files = uploads(rig, {"cam0": frames[0].depth["cam0"]})
    replies = [server.http.post("/v1/hands", data={"format": kind}, files=files) for kind in ("glb", "png", "mask")]
    assert [reply.status_code for reply in replies] == [200, 200, 422]
    assert "depth.cam1" in replies[2].json()["detail"]


def test_each_cameras_points_meet_at_the_hand(server, pipeline, frames, rig):
    def cloud(depths):
        reply = server.http.post("/v1/points", files=uploads(rig, depths))
        return trimesh.load(io.BytesIO(reply.content), "ply").vertices

    knuckle = pipeline.estimate(frames[0].depth, rig).hands[0].joints[9]
    clouds = [cloud({name: depth}) for name, depth in frames[0].depth.items()]
    assert all(np.linalg.norm(points - knuckle, axis=1).min() < 0.025 for points in clouds)
    assert len(cloud(frames[0].depth)) == sum(map(len, clouds))


def test_a_person_is_calibrated_from_a_rigs_frames(server, pipeline, frames, rig, assert_same):
    depths = [frames[2].depth, {"cam0": frames[4].depth["cam0"]}, frames[6].depth]
    expected = pipeline.calibrate(depths, rig)
    assert_same(vars(server.client.calibrate(depths, rig)), vars(expected))
    reply = server.http.post("/v1/calibrate", files=uploads(rig, *depths))
    assert schemas.Calibration(**reply.json()).measurements == pytest.approx(expected.measurements)


def test_a_rig_is_placed_as_the_library_places_it(server, pipeline, frames, rig, assert_same):
    unplaced = handvox.Rig({name: replace(camera, pose=None) for name, camera in rig.items()})
    depths = [frame.depth for frame in frames]
    expected = json.loads(pipeline.calibrate_rig(depths, unplaced).to_json())
    assert_same(json.loads(server.client.calibrate_rig(depths, unplaced).to_json()), expected)
    reply = server.http.post("/v1/calibrate-rig", files=uploads(unplaced, *depths)).json()
    assert_same(reply, expected)
    assert schemas.Rig(**reply).cameras["cam0"].pose


@pytest.mark.parametrize(
    ("change", "start"),
    [
        (lambda files: [*files, ("camera", b"{}")], "rig: it holds"),
        (lambda files: [("rig", b'{"fx": 600}'), *files[1:]], "rig: this is not"),
        (lambda files: [("rig", (None, "rig.json")), *files[1:]], "rig: the server opens no paths"),
        (lambda files: [*files, ("depth", b"1")], "depth: it came beside"),
        (lambda files: [*files, files[-1]], "depth: the cameras have different numbers"),
        (lambda files: [*files, ("depth.third", files[-1][1])], "rig: it has no camera named 'third'"),
        (lambda files: files[1:], "camera: frames from several cameras need a rig"),
    ],
)
def test_a_form_that_is_no_proper_rigs_is_refused(server, frames, rig, change, start):
    reply = server.http.post("/v1/hands", files=change(uploads(rig, frames[0].depth)))
    assert reply.status_code == 422 and reply.json()["detail"].startswith(start)
