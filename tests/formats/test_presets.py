import numpy as np
import pytest

from handvox import InputError
from handvox.formats import PRESETS
from handvox.options import Options


@pytest.mark.parametrize(
    ("sensor", "size", "stated_degrees"),
    [
        ("d405_depth", (1280, 720), (87, 58)),
        ("d405_aligned", (1280, 720), (87, 58)),
        ("d415_depth", (1280, 720), (65, 40)),
        ("d415_aligned", (1920, 1080), (69, 42)),
        ("d435_depth", (848, 480), (87, 58)),
        ("d435_aligned", (1920, 1080), (69, 42)),
        ("d455_depth", (1280, 720), (87, 58)),
        ("d455_aligned", (1280, 800), (90, 65)),
        ("l515_depth", (1024, 768), (70, 55)),
        ("l515_aligned", (1920, 1080), (70, 43)),
        ("kinect_v1_depth", (640, 480), (58.5, 45.6)),
        ("kinect_v2", (512, 424), (70, 60)),
        ("azure_kinect", (640, 576), (75, 65)),
        ("azure_kinect", (1024, 1024), (120, 120)),
        ("azure_kinect_aligned", (1280, 720), (90, 59)),
    ],
)
def test_a_presets_field_of_view_is_its_makers(sensor, size, stated_degrees):
    camera, (width, height) = Options(sensor=sensor).camera_for(size[::-1]), size
    rays = camera.rays(np.array([(0, camera.cy), (camera.cx, 0), (width, camera.cy), (camera.cx, height)]))
    angles = np.degrees(np.arctan(rays))
    np.testing.assert_allclose(np.diag(angles[2:] - angles[:2]), stated_degrees, atol=4)


def test_every_size_of_every_preset_is_a_camera_with_its_scale():
    for name, preset in PRESETS.items():
        for width, height in preset.modes:
            assert Options(sensor=name).camera_for((height, width)).depth_scale == preset.depth_scale


def test_a_narrower_frame_is_a_window_on_the_same_sensor():
    focals = [Options(sensor="d435_depth").camera_for(shape).fx for shape in ((720, 1280), (480, 848), (480, 640))]
    assert focals == [640, 424, 384]


def test_a_bare_model_names_both_of_its_presets():
    with pytest.raises(InputError, match=r"d435_depth .* d435_aligned"):
        Options.parse({"sensor": "D435"})


def test_a_size_that_the_sensor_never_gives_is_refused():
    with pytest.raises(InputError, match="512×424, but this one is 640×480"):
        Options(sensor="kinect_v2").camera_for((480, 640))
