import codecs
import contextlib
import json
import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from handvox import Camera, InputError
from handvox.errors import TooLargeError
from handvox.formats import read_camera
from handvox.limits import MAX_CAMERA_BYTES

VGA = (640, 480)
INTRINSICS = {"fx": 605.25, "fy": 604.5, "cx": 323.75, "cy": 240.125}
K = [605.25, 0, 323.75, 0, 604.5, 240.125, 0, 0, 1]
DISTORTION = (-0.2, 0.05, 1e-05, -0.002, 0.01)


def read(size=VGA, name=None, **fields):
    return read_camera(json.dumps(fields).encode(), size, name)


@pytest.fixture(scope="module")
def files(save):
    return save.camera_files(**INTRINSICS)


def test_every_format_gives_the_same_camera(save, files):
    for name, content in files.items():
        assert read_camera(content, VGA) == Camera(**INTRINSICS), name
    for name, content in save.camera_files(**INTRINSICS, d=DISTORTION).items():
        assert read_camera(content, VGA) == Camera(**INTRINSICS, distortion=DISTORTION), name


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: ("\n" + text.replace("\n", "  \n\n")).encode(),
        lambda text: re.sub("(?i)fx|ppx|_matrix|width|\\bk\\b|_k", lambda key: key[0].swapcase(), text).encode(),
        lambda text: text.replace("605.25", "60525E-02").replace("604.5", "6.045e+2").encode(),
    ],
    ids=["byte-order mark", "UTF-16", "CRLF", "blank lines", "key case", "number spellings"],
)
def test_how_the_text_was_saved_changes_nothing(files, resave):
    for name, content in files.items():
        if name != "npy":
            assert read_camera(resave(content.decode()), VGA) == Camera(**INTRINSICS), name


def test_a_spreadsheets_semicolons_and_decimal_commas_change_nothing(files):
    for name in ("csv", "viewer csv"):
        assert read_camera(files[name].replace(b",", b";").replace(b".", b",")) == Camera(**INTRINSICS)


def test_real_files_read_as_expected(expected):
    for path, entry in expected.items():
        if entry["kind"] != "camera":
            continue
        for mode, values in ({"color": entry} | entry.get("other_modes", {})).items():
            size = (values["width"], values["height"]) if "width" in values else None
            camera = read_camera(path, size, mode if "other_modes" in entry and not size else None)
            assert [getattr(camera, name) for name in INTRINSICS] == pytest.approx([values[n] for n in INTRINSICS])
            assert camera.distortion == pytest.approx(entry.get("distortion", [])), path
            assert camera.depth_scale == pytest.approx(entry.get("depth_scale")), path


def test_an_azure_kinects_colour_camera_serves_aligned_frames():
    lens = {"ModelParameters": [0.5, 0.5, 0.48, 0.64, 1, 2, 3, 4, 5, 6, 0, 0, 0.02, 0.01], "ModelType": "BrownConrady"}
    colour = {"Intrinsics": lens, "Purpose": "PhotoVideo", "SensorWidth": 4096, "SensorHeight": 3072}
    content = json.dumps({"CalibrationInformation": {"Cameras": [colour]}}).encode() + b"\0"
    assert read_camera(content, (1280, 720)).lens == pytest.approx(
        [614.4, 614.4, 639.5, 359.5, 1, 2, 0.01, 0.02, 3, 4, 5, 6]
    )


def test_the_camera_that_fits_the_frame_is_taken_and_several_need_a_name():
    cameras = {"depth": INTRINSICS | {"width": 640, "height": 480}, "fisheye": INTRINSICS | {"model": "fisheye"}}
    cameras["fisheye"] |= {"width": 848, "height": 800}
    assert read(**cameras).fx == 605.25
    cameras["color"] = cameras["depth"] | {"fx": 900}
    with pytest.raises(InputError, match=r"camera_name: .* depth, color\."):
        read(**cameras)
    assert read(name="Color", **cameras).fx == 900
    with pytest.raises(InputError, match="no camera named 'ir'"):
        read(name="ir", **cameras)
    with pytest.raises(InputError, match="640×480, 848×800, but this one is 320×240"):
        read(size=(320, 240), **cameras)


def test_each_of_a_stereo_pair_keeps_its_own_distortion(save):
    matrix = np.reshape(K, (3, 3))
    content = save.opencv(".yml", M1=matrix, D1=np.zeros((1, 5)), M2=matrix, D2=np.array([DISTORTION])).encode()
    assert [read_camera(content, name=name).distortion for name in "12"] == [(), DISTORTION]


@pytest.mark.parametrize(
    "fields",
    [
        {"intrinsics": INTRINSICS, "distortion": DISTORTION},
        {"intrinsics": INTRINSICS, "distortion": {"model": "plumb_bob", "coeffs": DISTORTION}},
        {"mtx": np.reshape(K, (3, 3)).tolist(), "dist": [DISTORTION + (0,) * 9]},
        INTRINSICS | dict(zip(("k1", "k2", "p1", "p2", "k3"), DISTORTION, strict=True)),
    ],
)
def test_distortion_is_found_wherever_the_file_keeps_it(fields):
    assert read(**fields).distortion[:5] == DISTORTION


def test_a_ros_window_and_binning_move_the_intrinsics():
    roi = {"x_offset": 100, "y_offset": 40, "width": 400, "height": 300}
    camera = read((200, 150), K=K, width=640, height=480, binning_x=2, binning_y=2, roi=roi)
    assert camera == Camera(302.625, 302.25, 111.875, 100.0625)


@pytest.mark.parametrize(
    ("fields", "metres"),
    [
        ({"cam_K": K, "depth_scale": 1.0}, 0.001),
        (INTRINSICS | {"depth_scale": 0.1}, 0.0001),
        (INTRINSICS | {"depth_scale": 0.00025}, 0.00025),
        ({"intrinsic_matrix": K, "depth_scale": 4000}, 0.00025),
        (INTRINSICS | {"depth_scale": 1}, None),
    ],
)
def test_each_tools_depth_scale_becomes_metres_per_unit(fields, metres):
    assert read(**fields).depth_scale == pytest.approx(metres)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"K": K, "distortion_model": "equidistant", "D": [0, 0, 0, 0]}, "'equidistant' is not supported"),
        ({"K": K, "model": "distortion.kannala_brandt4", "coeffs": DISTORTION}, "kannala_brandt4"),
        ({"K": K, "model": 3, "coeffs": DISTORTION}, "ftheta"),
        ({"K": K, "fisheye_model": 1, "dist": DISTORTION[:4]}, "fisheye"),
        ({"K": K, "D": [0.1] * 12}, "thin prism"),
        ({"K": K, "radial_distortion": [0.1, 0.2]}, "radialdistortion"),
        ({"K": [0] * 9}, "uncalibrated"),
        ({"K": K[:8]}, "9 numbers"),
        ({"K": list(range(9))}, "not a camera matrix"),
        ({"K": [600, 5, *K[2:]]}, "skew"),
        (INTRINSICS | {"fx": 1.93}, "millimetres"),
        (INTRINSICS | {"fx": "605,25"}, "with a point"),
        ({"fx": 600, "fy": 600}, "no cx or cy"),
        ({"exposure": 3}, "no intrinsics"),
    ],
)
def test_what_cannot_be_used_is_refused_by_name(fields, cause):
    with pytest.raises(InputError, match=cause):
        read(**fields)


def test_inverse_brown_conrady_of_a_d455_gives_the_rays_that_librealsense_does():
    lens = {"model": "distortion.inverse_brown_conrady", "coeffs": [-0.056, 0.066, -0.0006, 0.0007, -0.021]}
    camera = read(fx=640, fy=639, ppx=645, ppy=365, **lens)
    # From rs2_deproject_pixel_to_point of pyrealsense2 2.59.
    pixels = [(0, 0), (1279, 719), (1000, 100), (200, 600)]
    rays = [(-1.0165019, -0.5747603), (0.9963289, 0.5584825), (0.5615425, -0.4197975), (-0.7068651, 0.3740218)]
    np.testing.assert_allclose(camera.project(np.column_stack([rays, np.ones(4)])), pixels, atol=0.1)


def test_inverse_brown_conrady_of_an_sr300_undistorts_its_pixels():
    k = [0.098, 0.203, 0.0031, 0.0026, -0.112]
    camera = read(fx=473, fy=473, ppx=310, ppy=245, model="Inverse Brown Conrady", coeffs=k)
    pixels = np.mgrid[0:641:80, 0:481:80].reshape(2, -1).T
    seen = np.column_stack([(pixels - (310, 245)) / 473, np.ones(len(pixels))])
    rays = Camera(100, 100, 0, 0, distortion=k).project(seen) / 100
    errors = np.abs(camera.project(np.column_stack([rays, seen[:, 2]])) - pixels)
    assert errors.max() < 1 and np.median(errors) < 0.15


@pytest.mark.parametrize(
    "content",
    [
        b" " * (MAX_CAMERA_BYTES + 1),
        b'{"a":' * 20 + b"{}" + b"}" * 20,
        b'{"a":' + b"[" * 50_000,
        b"a: " + b"[" * 500 + b"]" * 500,
        b"<a>" * 20 + b"</a>" * 20,
        b"a: [" + b"1," * 200_000 + b"]",
        b"a0: &a0 {x: 1}\n" + b"".join(b"a%d: &a%d [%s]\n" % (n + 1, n + 1, b"{x: *a%d}," % n * 9) for n in range(7)),
        b"a: &a {? " + b"x" * 100_000 + b" : 1}\nb: [" + b"*a," * 100 + b"]",
    ],
    ids=["size", "JSON objects", "JSON lists", "YAML lists", "XML", "YAML entries", "YAML aliases", "YAML long alias"],
)
def test_a_file_past_a_limit_is_refused(content):
    with pytest.raises(TooLargeError):
        read_camera(content)


def test_tags_entities_and_pickles_are_never_acted_on(save, tmp_path):
    (secret := tmp_path / "fx").write_text("600")
    for content in (
        f"K: !!python/object/apply:os.remove [{secret}]".encode(),
        f'<!DOCTYPE c [<!ENTITY f SYSTEM "{secret}">]><c><fx>&f;</fx><fy>600</fy><cx>9</cx><cy>9</cy></c>'.encode(),
        save.written(np.save, np.array(K, object)),
    ):
        with pytest.raises(InputError):
            read_camera(content)
    assert secret.exists()


@settings(max_examples=400)
@given(st.data(), st.lists(st.tuples(st.integers(0, 700), st.integers(0, 8), st.binary(max_size=3)), max_size=3))
def test_a_damaged_file_gives_a_camera_or_a_refusal(files, data, changes):
    content = bytearray(files[data.draw(st.sampled_from(sorted(files)))])
    for place, length, replacement in changes:
        content[place % len(content) : place % len(content) + length] = replacement
    with contextlib.suppress(InputError):
        assert np.isfinite(read_camera(bytes(content), VGA).lens).all()


KEYS = "fx K D data width height resolution model coeffs distortion depth_scale roi binning_x k1 camera_name intrinsics"
VALUES = st.recursive(
    st.none() | st.floats() | st.integers() | st.sampled_from(["", "2", "inverse_brown_conrady", K, DISTORTION]),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.sampled_from(KEYS.split()), inner, max_size=4),
    max_leaves=6,
)


@settings(max_examples=300)
@given(st.dictionaries(st.sampled_from(KEYS.split()), VALUES, max_size=4))
def test_any_values_under_known_keys_give_a_camera_or_a_refusal(fields):
    with contextlib.suppress(InputError):
        assert np.isfinite(read(**INTRINSICS | fields).lens).all()
