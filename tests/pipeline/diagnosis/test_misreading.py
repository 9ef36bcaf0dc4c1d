"""Frames whose values are not the distances that the caller said."""

from dataclasses import replace

import numpy as np
import pytest

import handvox
from handvox.options import Options
from handvox.pipeline.diagnosis import Inquiry, diagnose
from handvox.pipeline.view import View

SETS_AND_STEPS = {"desk": 18, "first_person": 4, "grasp_scene": 9, "letters": 40, "seated": 4, "standing": 30}


@pytest.fixture(scope="module")
def some_real(real):
    return [frame for name, step in SETS_AND_STEPS.items() for frame in real(name, step=step)]


@pytest.fixture
def estimate(pipeline):
    return lambda depth, camera, **options: pipeline.estimate(depth, camera, outputs="joints", **options)


def scene(nearest, farthest):
    return np.tile(np.linspace(nearest, farthest, 640), (480, 1)).astype("u2")


def without_a_hand(depth, camera):
    """The hint, and how many other readings were searched."""
    searched, options = [], Options(camera=camera)
    inquiry = Inquiry(View.of(depth, options, np), options, [], lambda view: searched.append(view) or [])
    (hint,) = diagnose(inquiry).hints
    return hint, len(searched)


def test_clean_frames_get_no_hint(estimate, some_real):
    assert [hint for depth, camera in some_real for hint in estimate(depth, camera).hints] == []


@pytest.mark.parametrize("scale", [0.7, 1.2])
def test_a_childs_hand_and_a_very_large_one_are_not_taken_for_a_wrong_scale(estimate, camera, film, scale):
    result = estimate(film((-0.05, 0.08, 0.5), scale=scale).depth, camera)
    assert len(result.hands) == 1 and result.hints == []


@pytest.mark.parametrize("factor", [0.25, 0.5, 2, 4])
def test_a_wrong_scale_gives_no_hand_in_silence(estimate, some_real, factor):
    named = 0
    for depth, camera in some_real:
        result = estimate(depth, camera, depth_scale=factor * camera.depth_scale)
        assert result.hints
        named += f"There is one with depth_scale {camera.depth_scale:g} " in result.hints[0] and not result.hands
    assert named >= 0.9 * len(some_real) or factor in (0.5, 2)


@pytest.mark.parametrize(("units", "named"), [(4, "0.00025 (RealSense L515)"), (8, "0.000125"), (2, "of about 0.0005")])
def test_other_units_read_as_millimetres_are_named(estimate, camera, depth, units, named):
    result = estimate(depth * units, camera)
    assert result.hands == []
    assert f"There is one with depth_scale {named}" in result.hints[0]


@pytest.mark.parametrize(
    ("encode", "background", "words"),
    [
        (lambda z: (1 / 0.1 - 1 / z) / (1 / 0.1 - 1 / 10), 1, "depth buffer"),
        (lambda z: (1 / 0.1 - 1 / z) / (1 / 0.1 - 1 / 10), 0, "depth buffer"),
        (lambda z: 0.3 / z, 0, "disparity"),
        (lambda z: 476 * 0.05 / z, 0, "disparity"),
        (lambda z: np.rint((3.33 - 1 / z) / 0.00307), 2047, "raw disparity"),
        (lambda z: np.minimum(np.rint(1000 * z), 255), 0, "clipped at 255"),
        (lambda z: np.rint(z / z.max() * 255), 0, "8-bit"),
        (lambda z: -z, 0, "Negate"),
        (lambda z: 65536 - np.rint(1000 * z), 0, "Negate"),
    ],
)
def test_an_encoding_is_named_with_its_remedy(estimate, real, encode, background, words):
    depth, camera = real("seated", "231615_0.png")
    encoded = np.full(depth.shape, background, "f4")
    encoded[depth > 0] = encode(depth[depth > 0] * camera.depth_scale)
    (hint,) = estimate(encoded, replace(camera, depth_scale=None)).hints
    assert words in hint


def test_metres_that_all_lie_under_one_are_not_taken_for_a_buffer(estimate, real):
    for depth, camera in real("letters", step=30):
        result = estimate(depth * np.float32(0.001), camera, depth_scale=1)
        assert result.hands and result.hints == []


def test_a_hand_beyond_reach_is_said_to_be_too_far(estimate, camera, film):
    depth = film((-0.05, 0.08, 0.5)).depth
    far = np.where(depth > 0, depth + 1650, 0)
    (hint,) = estimate(far, replace(camera, fx=camera.fx * 4.3, fy=camera.fy * 4.3)).hints
    assert "too far" in hint and "depth_scale" not in hint


def test_empty_rooms_hold_no_hand_at_another_scale(estimate, real, shared):
    office = handvox.read_depth(shared / "formats/tum/TUM_depth.png"), handvox.Camera(525, 525, 319.5, 239.5, 0.0002)
    for depth, camera in [office, *real("no_hand")]:
        (hint,) = estimate(depth, camera).hints
        assert hint.startswith("No hand was found") and "depth_scale" not in hint


@pytest.mark.parametrize(
    ("depth", "words"),
    [(scene(500, 3000), "No hand was found"), (scene(0, 0), "no depth readings"), (scene(3000, 3005), "too far away")],
)
def test_an_ordinary_empty_frame_costs_no_further_search(camera, depth, words):
    hint, searches = without_a_hand(depth, camera)
    assert words in hint
    assert searches == 0


def test_a_scene_out_of_any_range_names_the_scales_that_bring_it_in(camera):
    assert "depth_scale 0.0001 (RealSense D405, BOP) or" in without_a_hand(scene(9000, 20000), camera)[0]
