import json
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest
import trimesh
from scipy.spatial.transform import Rotation

import handvox
from handvox.engines.store import SHIPPED_WEIGHTS
from handvox.skeleton import ANGLE_NAMES
from handvox.transform import RigidTransform

RIGHT, LEFT = (-0.12, 0.09, 0.55), (0.14, 0.1, 0.6)


def mm(a, b):
    return 1000 * np.linalg.norm(a - b, axis=-1).mean()


@pytest.mark.parametrize(("wrist", "side"), [(RIGHT, "right"), (LEFT, "left")])
def test_a_hand_comes_back_where_it_is_as_a_watertight_mesh(pipeline, camera, film, wrist, side):
    shot = film(wrist)
    (hand,) = pipeline.estimate(shot.depth, camera).hands
    assert hand.side == side and hand.side_probability > 0.9 and hand.score > 0.9
    assert mm(hand.joints, shot.hands[0].joints) < 5
    assert mm(hand.mesh.vertices, shot.hands[0].vertices) < 5
    mesh = trimesh.Trimesh(hand.mesh.vertices, hand.mesh.faces, process=False)
    assert mesh.is_watertight and mesh.volume > 0
    assert np.allclose(hand.joints_px, camera.project(hand.joints))
    assert (hand.uncertainty > 0.001).all() and (hand.uncertainty < 0.02).all()


@pytest.mark.parametrize("wrist", [RIGHT, LEFT])
def test_the_wrists_frame_and_the_angles_follow_the_conventions_on_both_hands(pipeline, camera, film, wrist):
    (hand,) = pipeline.estimate(film(wrist).depth, camera, outputs="joints").hands
    _, y, z = Rotation.from_quat(hand.wrist.rotation_xyzw).as_matrix().T
    axis = hand.joints[9] - hand.joints[0]
    assert hand.mesh is None and np.array_equal(hand.wrist.position, hand.joints[0])
    assert y == pytest.approx(axis / np.linalg.norm(axis))
    assert z[2] > 0.9  # the palm faces the camera
    assert tuple(hand.angles) == ANGLE_NAMES
    assert np.degrees(hand.angles["index_mcp_abduction"]) == pytest.approx(14, abs=6)
    assert np.degrees(hand.angles["little_mcp_abduction"]) == pytest.approx(-26, abs=8)


def test_two_hands_come_best_first_and_options_choose_among_them(pipeline, camera, film):
    depth = film(RIGHT, LEFT).depth
    hands = pipeline.estimate(depth, camera).hands
    assert sorted(hand.side for hand in hands) == ["left", "right"] and hands[0].score >= hands[1].score
    assert len(pipeline.estimate(depth, camera, max_hands=1).hands) == 1
    assert [hand.side for hand in pipeline.estimate(depth, camera, roi="320,0,320,480").hands] == ["left"]
    assert [hand.side for hand in pipeline.estimate(depth, camera, centre=(-0.12, 0, 0.54)).hands] == ["right"]


def test_a_hand_that_is_half_behind_another_is_found(pipeline, camera, film):
    shot = film((-0.03, 0.08, 0.5), (0.03, 0.08, 0.54))
    assert shot.hands[1].visible < 0.65
    hands = pipeline.estimate(shot.depth, camera).hands
    assert [hand.side for hand in hands] == ["right", "left"]
    assert all(mm(hand.joints, true.joints) < 20 for hand, true in zip(hands, shot.hands, strict=True))


def test_a_mirrored_frame_gives_the_true_scene_and_pixels_as_sent(pipeline, camera, depth):
    (plain,) = pipeline.estimate(depth, camera).hands
    left_half = (0, 0, 320, 480)
    (hand,) = pipeline.estimate(depth[:, ::-1], camera, mirrored=True).hands
    assert hand.side == plain.side and np.array_equal(hand.mesh.vertices, plain.mesh.vertices)
    assert np.allclose(hand.joints_px, plain.joints_px * (-1, 1) + (639, 0))
    assert not pipeline.estimate(depth[:, ::-1], camera, mirrored=True, roi=left_half).hands
    assert pipeline.estimate(depth[:, ::-1], camera, mirrored=True, roi=(320, 0, 320, 480)).hands


def test_a_given_side_leaves_the_other_hand_out_with_a_hint(pipeline, camera, film):
    both = film(RIGHT, LEFT).depth
    for side, other in (("right", "left"), ("left", "right")):
        (hand,) = pipeline.estimate(both, camera, side=side, max_hands=1).hands
        assert hand.side == side and (hand.joints[0, 0] > 0) == (side == "left")
        assert pipeline.estimate(both, camera, side=side).hints == [
            f"A {other} hand was left out, because `side` is {side}."
        ]
    result = pipeline.estimate(film(RIGHT).depth, camera, side="left")
    assert result.hands == [] and "A right hand was left out" in result.hints[0]


def test_a_given_side_picks_one_of_two_real_hands(pipeline, shared):
    cases = json.loads((shared / "real/first_person/cases.json").read_text())["frames"]
    for case in cases:
        (hand,) = pipeline.estimate(
            str(shared / "real/first_person" / case["file"]), side="right", **case["camera"]
        ).hands
        (right,) = (each for each in case["hands"] if each["side"] == "right")
        assert hand.side == "right" and mm(hand.joints.mean(0), right["centre"]) < 80
    frames = [shared / "real/first_person" / case["file"] for case in cases]
    assert pipeline.calibrate(frames, side="right", **cases[0]["camera"]).side == "right"


def test_a_pose_puts_every_result_into_the_world(pipeline, camera, film):
    turn, place = Rotation.from_euler("xyz", (100, 20, -60), degrees=True), np.array([1.5, -0.3, 0.8])
    pose = RigidTransform(turn.as_matrix(), place)
    depth = film(RIGHT, LEFT).depth
    plain, placed = (pipeline.estimate(depth, camera, outputs="stages", pose=each) for each in (None, pose.matrix))
    for before, after in zip(plain.hands, placed.hands, strict=True):
        assert after.side == before.side and np.allclose(after.joints_px, before.joints_px, atol=0.01)
        assert mm(after.joints, pose.apply(before.joints)) < 0.01
        assert mm(after.mesh.vertices, pose.apply(before.mesh.vertices)) < 0.05
        assert mm(after.stages.surface, pose.apply(before.stages.surface)) < 0.01
        turned = turn * Rotation.from_quat(before.wrist.rotation_xyzw)
        assert turned.approx_equal(Rotation.from_quat(after.wrist.rotation_xyzw), atol=1e-3)


@pytest.mark.parametrize("mirrored", [False, True])
def test_the_mask_gives_each_hand_its_pixels_in_the_frame_as_sent(pipeline, camera, film, mirrored):
    shot, as_sent = film(RIGHT, LEFT), np.s_[:, ::-1] if mirrored else np.s_[:]
    result = pipeline.estimate(shot.depth[as_sent], camera, mask=True, mirrored=mirrored)
    assert result.mask.dtype == np.uint8 and result.mask.shape == shot.depth.shape
    for number, hand in enumerate(result.hands, 1):
        ours, true = result.mask == number, shot.labels[as_sent] == 1 + (hand.side == "left")
        assert (ours & true).sum() / (ours | true).sum() > 0.88
    assert len(result.hands) == 2 and pipeline.estimate(shot.depth, camera).mask is None


def test_joints_behind_a_board_or_in_a_hole_are_not_visible(pipeline, camera, film):
    shot = film(RIGHT, sensor="structured_light")
    (plain,) = pipeline.estimate(shot.depth, camera).hands
    assert plain.visible.min() > 0.5
    fingertip = camera.project(shot.hands[0].joints)[11:13].astype(int)
    (left, top), (right, bottom) = fingertip.min(0) - 14, fingertip.max(0) + 14
    for cover in (450, 0):
        depth = shot.depth.copy()
        depth[top:bottom, left:right] = cover
        (hand,) = list(pipeline.track([shot.depth, shot.depth, depth], camera))[-1].hands
        assert hand.visible[[11, 12]].max() < 0.3 and hand.visible[:5].min() > 0.5


def test_the_same_input_gives_the_same_output_on_any_thread(pipeline, camera, depth):
    with ThreadPoolExecutor(3) as pool:
        first, *others = pool.map(lambda _: pipeline.estimate(depth, camera).hands[0].mesh.vertices, range(6))
    assert all(np.array_equal(first, other) for other in others)


def test_joints_alone_are_the_joints_of_the_mesh(pipeline, camera, depth):
    both = [pipeline.estimate(depth, camera, outputs=outputs).hands[0].joints for outputs in ("joints", "mesh")]
    assert mm(*both) < 0.01


@pytest.mark.parametrize(
    "saved",
    [
        lambda d: d.astype(">u2"),
        lambda d: d.astype("i4"),
        lambda d: np.asfortranarray(d.astype("f8")),
        lambda d: np.where(d > 0, d / 1000, np.nan).astype("f4"),
        lambda d: d[..., None],
    ],
)
def test_any_array_type_gives_the_same_hand_without_a_scale(pipeline, camera, depth, saved):
    expected = pipeline.estimate(depth, camera).hands[0].joints
    assert mm(pipeline.estimate(saved(depth), replace(camera, depth_scale=None)).hands[0].joints, expected) < 0.05


@pytest.mark.parametrize("frame", [np.zeros((480, 640), "u2"), np.full((480, 640), 900, "u2"), np.full((1, 1), 500.0)])
def test_no_hand_is_an_empty_list_and_a_hint(pipeline, camera, frame):
    result = pipeline.estimate(frame, camera)
    assert result.hands == [] and result.hints


def test_a_hand_of_half_the_size_is_no_hand_but_a_hint_at_the_scale(pipeline, camera, depth):
    result = pipeline.estimate(depth, camera, depth_scale=0.0005)
    assert result.hands == [] and "depth_scale 0.001" in result.hints[0]


def test_a_centre_on_nothing_gives_no_guess(pipeline, camera):
    assert pipeline.estimate(np.full((480, 640), 900, "u2"), camera, centre=(0, 0, 0.5)).hands == []


@pytest.mark.parametrize("registration", ["nrga", "dispvox"])
def test_registration_brings_the_raw_surface_nearer_to_the_truth(pipeline, camera, film, registration):
    shots = [film(RIGHT, seed=seed, kind="open") for seed in range(4)]

    def error(method):
        hands = [pipeline.estimate(shot.depth, camera, fit=False, registration=method).hands[0] for shot in shots]
        return np.mean(
            [mm(hand.mesh.vertices, shot.hands[0].vertices) for hand, shot in zip(hands, shots, strict=True)]
        )

    assert error(registration) < error("none")


def test_stages_are_the_networks_own_surface_and_voxels(pipeline, camera, depth):
    result = pipeline.estimate(depth, camera, outputs="stages")
    stages, raw = result.hands[0].stages, pipeline.estimate(depth, camera, fit=False, registration="none").hands[0]
    assert np.allclose(stages.surface, raw.mesh.vertices)
    assert len(stages.voxel_shape) * stages.voxel_size**3 == pytest.approx(360e-6, rel=0.3)
    assert mm(stages.voxel_shape.mean(0), trimesh.Trimesh(stages.surface, raw.mesh.faces).center_mass) < 8
    assert list(json.loads(result.to_json())["hands"][0]["stages"]) == ["surface", "voxel_shape", "voxel_size"]


def test_a_caller_may_change_a_result_without_changing_the_next(pipeline, camera, depth):
    pipeline.estimate(depth, camera).hands[0].mesh.faces[:] = 0
    assert pipeline.estimate(depth, camera).hands[0].mesh.faces.any()


def test_networks_that_are_not_there_say_how_to_train_them(tmp_path):
    with pytest.raises(handvox.SetupError, match="holds no networks"):
        handvox.Pipeline(tmp_path)
    shutil.copytree(SHIPPED_WEIGHTS, tmp_path / "weights", ignore=shutil.ignore_patterns("paper_dispvox.*"))
    with pytest.raises(handvox.SetupError, match="handvox train --networks paper"):
        handvox.Pipeline(tmp_path)


def test_the_package_is_light_and_the_core_needs_no_server_or_training_code():
    script = """
import sys, handvox
assert not {"torch", "numba"} & set(sys.modules)
sys.modules.update(dict.fromkeys(["fastapi", "pydantic", "grpc", "trimesh", "orjson", "torch", "handvox.training"]))
handvox.Pipeline(device="cpu").warm_up()
"""
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
