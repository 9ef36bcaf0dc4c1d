import subprocess
import sys

import pytest

from handvox import Camera, InputError
from handvox.options import Options

FILE = b"fx: 600\nfy: 601\ncx: 320\ncy: 240\nwidth: 640\nheight: 480\ndist: [0.1, 0, 0, 0]\n"
VGA = (480, 640)


def camera_of(**values):
    return Options.parse(values).camera_for(VGA)


def test_text_and_python_values_give_the_same_options():
    text = Options.parse({"fx": "6e2", "mirrored": "True", "max_hands": "3", "roi": "1, 2, 30, 40", "side": ""})
    assert text == Options(fx=600, mirrored=True, max_hands=3, roi=(1, 2, 30, 40))


def test_a_camera_may_be_a_value_a_files_bytes_or_its_path(tmp_path):
    (path := tmp_path / "camera").write_bytes(FILE)
    camera = Camera(600, 601, 320, 240, distortion=(0.1, 0, 0, 0))
    assert [camera_of(camera=given) for given in (camera, FILE, path, str(path))] == [camera] * 4


def test_a_value_on_its_own_overrides_the_files_and_that_the_presets():
    assert camera_of(camera=FILE, fx=500, distortion="0,0,0,0") == Camera(500, 601, 320, 240, None, (0, 0, 0, 0))
    assert camera_of(camera=FILE, sensor="l515_depth") == Camera(600, 601, 320, 240, 0.00025, (0.1, 0, 0, 0))
    assert camera_of(camera=FILE + b"depth_scale: 0.0001", sensor="l515_depth").depth_scale == 0.0001
    assert camera_of(sensor="nyu", depth_scale=1, cx=300) == Camera(588.03, 587.07, 300, 240, 1)


def test_a_crop_may_have_its_principal_point_outside():
    assert Options(fx=600, fy=600, cx=-80, cy=400).camera_for((100, 100)) == Camera(600, 600, -80, 400)


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({}, "fx, fy, cx, cy: missing"),
        ({"fx": 600, "fy": 600, "cx": 320}, "^cy: missing"),
        ({"fx": 35, "fy": 35, "cx": 320, "cy": 240}, "millimetres"),
        ({"depthscale": 1}, "Did you mean depth_scale"),
        ({"fx": "nan"}, "finite"),
        ({"camera": {"fx": 600}}, "handvox.Camera"),
        ({"camera_name": "depth", "sensor": "nyu"}, "camera file"),
        ({"sensor": "zed"}, "kinect_v2"),
        ({"camera": FILE.replace(b"640", b"848")}, "848×480, but this one is 640×480"),
    ],
)
def test_bad_options_are_refused_with_a_remedy(values, message):
    with pytest.raises(InputError, match=message):
        camera_of(**values)


def test_options_and_readers_load_no_heavy_library_until_a_file_needs_it():
    heavy = {"torch", "numba", "cv2", "scipy", "yaml", "tifffile", "OpenEXR", "defusedxml"}
    script = f"import sys, handvox.options, handvox.formats; print(*{heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b""
