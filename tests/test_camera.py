import cv2
import numpy as np
import pytest

from handvox import Camera, InputError
from handvox.kernels.voxelize import voxelize

WIDE = Camera(504, 505, 511, 513, 0.001, (1.195, 0.099, 0.001, -0.0005, 0, 1.539, 0.412, 0))


def points_out_to(degrees):
    off_axis, around = np.radians(np.mgrid[0:degrees:20j, 0:360:13j]).reshape(2, -1)
    return np.column_stack([np.tan(off_axis) * np.cos(around), np.tan(off_axis) * np.sin(around), np.ones(len(around))])


def test_projection_is_opencvs():
    points, matrix = 0.7 * points_out_to(60), np.array([[504.0, 0, 511], [0, 505, 513], [0, 0, 1]])
    pixels = cv2.projectPoints(points, np.zeros(3), np.zeros(3), matrix, np.array(WIDE.distortion))[0].reshape(-1, 2)
    np.testing.assert_allclose(WIDE.project(points), pixels, atol=1e-8)


@pytest.mark.parametrize("camera", [WIDE, Camera(438, 437, 305, 243, distortion=(-0.36, 0.11, 0.001, 0.0005))])
def test_rays_undo_projection_out_to_60_degrees(camera):
    points = points_out_to(60)
    np.testing.assert_allclose(camera.rays(camera.project(points)), points[:, :2], atol=1e-5)


def test_a_pixel_that_no_ray_reaches_gets_the_widest_ray():
    camera = Camera(500, 500, 320, 240, distortion=(-1 / 3, 0, 0, 0))
    np.testing.assert_allclose(camera.rays(np.array([[5000.0, 240]])), [[1, 0]], atol=1e-3)


def test_the_voxelizer_looks_where_the_camera_projects():
    ramp = np.tile(np.arange(1024, dtype="f4"), (1024, 1))
    view = np.array([[[0, 0, 1.2], [0, 0, -0.5], [0, 0, 1], [0, 2, 0]]])
    height = voxelize(ramp, np.array([*WIDE.lens, 0.001]), view, (1, 1))
    assert height[0, 0, 0] * 2000 == pytest.approx(WIDE.project(np.array([[1.2, -0.5, 1]]))[0, 0], abs=0.01)


@pytest.mark.parametrize(
    "values", [(1.93, 1.93, 320, 240), (35, 35, 320, 240), (0.9, 1.2, 0.5, 0.5), (600, 600, 0.5, 0.5)]
)
def test_millimetres_and_fractions_are_refused(values):
    with pytest.raises(InputError, match="not in millimetres or as a fraction"):
        Camera(*values).check_units(640, 480)
