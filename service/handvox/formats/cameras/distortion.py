"""Lens models by name, each brought into OpenCV's form, the only one that the geometry knows."""

import re
from dataclasses import replace

import numpy as np

from handvox.arrays import Array
from handvox.camera import Camera, distort, radial_gain, tangential_shift
from handvox.errors import InputError

AS_OPENCV = ("", "none", "pinhole", "plumbbob", "rationalpolynomial", "brownconrady", "radtan", "opencv")
INVERSE, MODIFIED = "inversebrownconrady", "modifiedbrownconrady"
REALSENSE_NUMBERS = {
    "0": "none",
    "1": MODIFIED,
    "2": INVERSE,
    "3": "ftheta",
    "4": "brownconrady",
    "5": "kannala_brandt4",
}
PREFIX = re.compile("^((rs2?|pyrealsense2)?distortion|calibrationlensdistortionmodel)")
SR300_FOCAL_PX = (462, 490)  # of its 640-pixel depth frame; no other RealSense stream with coefficients lies here
# An SR300's corners move by 50 pixels, of which OpenCV's form misses up to 1.5: it lacks their tangential terms in r⁴.
MAX_CONVERSION_ERROR_PX = 2.0


def model_named(name: str) -> str:
    return PREFIX.sub("", re.sub("[^a-z0-9]", "", REALSENSE_NUMBERS.get(name, name).lower()))


def with_distortion(pinhole: Camera, name: str, coefficients: tuple[float, ...]) -> Camera:
    model = model_named(name)
    if model not in (*AS_OPENCV, INVERSE, MODIFIED):
        raise _unsupported(REALSENSE_NUMBERS.get(name, name))
    if any(coefficients[8:]):
        raise _unsupported("OpenCV's tilted sensor" if any(coefficients[12:]) else "OpenCV's thin prism")
    if model == "none" or not any(coefficients):
        return pinhole
    camera = replace(pinhole, distortion=coefficients[:8])
    return camera if model in AS_OPENCV else _from_realsense(camera, model, name)


def _unsupported(model: str) -> InputError:
    return InputError(
        f"camera: the distortion model {model!r} is not supported. Give a Brown-Conrady calibration (plumb_bob or "
        "rational_polynomial), or undistort the frame and give its new fx, fy, cx and cy."
    )


def _from_realsense(camera: Camera, model: str, name: str) -> Camera:
    """OpenCV's coefficients, fitted over the frame.

    "Inverse" has two meanings. The SR300's polynomial undistorts pixels, as the name says. The D400's and L515's colour
    cameras bear the same label, but librealsense applies theirs to rays, exactly as it does the modified model.
    """
    k, centre, focal = camera.lens[4:], np.array([camera.cx, camera.cy]), np.array([camera.fx, camera.fy])
    steps = np.linspace(-1, 1, 17)
    grid = np.stack(np.meshgrid(steps, steps), -1).reshape(-1, 2) * centre / focal
    with np.errstate(all="ignore"):
        if model == INVERSE and SR300_FOCAL_PX[0] < camera.fx < SR300_FOCAL_PX[1] and k[0] > 0:
            rays, seen = distort(grid, k), grid
        else:
            rays = camera.rays(grid * focal + centre)
            scaled = rays * radial_gain(np.sum(rays**2, 1, keepdims=True), k)
            seen = scaled + tangential_shift(scaled, k)
        fitted = _fit(rays, seen)
        if not np.abs((distort(rays, fitted) - seen) * focal).max() < MAX_CONVERSION_ERROR_PX:
            raise InputError(f"camera: these {name} coefficients are too strong for that model. Check the file.")
    return replace(camera, distortion=tuple(fitted))


def _fit(rays: Array, seen: Array) -> Array:
    """k1, k2, p1, p2 and k3, in which `distort` is linear. Without a denominator, the fit can have no pole."""
    terms = np.stack([(distort(rays, unit) - rays).ravel() for unit in np.eye(8)[:5]], 1)
    return np.append(np.linalg.lstsq(np.nan_to_num(terms), np.nan_to_num(seen - rays).ravel())[0], [0, 0, 0])
