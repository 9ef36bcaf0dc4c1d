"""Sentences for the caller: what looks wrong with the input, and why there is no hand."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from handvox.formats import PRESETS
from handvox.options import Options
from handvox.pipeline.frame import Frame
from handvox.pipeline.locate import WORKING_RANGE_M

KNOWN_SCALES = {
    0.001: "millimetres",
    1.0: "metres",
    0.0001: "RealSense D405, BOP",
    0.000125: "RealSense SR300",
    0.00025: "RealSense L515",
    0.0002: "TUM",
    0.01: "centimetres",
}
USUAL_NEAREST_M = (0.1, 1.0)  # of the nearest thing in a frame with a hand
USUAL_MEDIAN_M = 5.0  # at most, indoors
NEAREST_SHARE = 0.01  # of the readings; nearer ones may be noise
MIN_RELIEF = 1.02  # a frame whose farthest reading is less than this times its nearest is a bare wall
SAME_LENS = 0.03  # units of one model differ by less than this share of their focal length
MAX_OFF_CENTRE = 0.1  # of the frame, for a whole frame's principal point
SENSOR_SIZES = {size for preset in PRESETS.values() for size in preset.modes}


def frame_hints(frame: Frame, options: Options) -> list[str]:
    """These hold with or without a hand."""
    (height, width), camera, stated = frame.depth.shape, frame.camera, options.stated_for(frame.depth.shape)
    hints = [stated.hint] if stated and stated.hint else []
    # Only a camera that states no size can be for another one, and a crop is seldom just the size of a whole frame.
    off_centre = max(abs(camera.cx / width - 0.5), abs(camera.cy / height - 0.5)) > MAX_OFF_CENTRE
    if off_centre and (width, height) in SENSOR_SIZES and not (stated and stated.size):
        hints.append(
            f"The principal point ({camera.cx:.0f}, {camera.cy:.0f}) is far from the middle of this {width}×{height} "
            "frame. Unless the frame is a crop, these intrinsics are for another size, and the metres are wrong."
        )
    return hints


def why_no_hand(frame: Frame, finds_hand: Callable[[Frame], bool]) -> list[str]:
    """`finds_hand` runs the networks. It is called only where the distances make the scale suspect."""
    if not len(frame.readings):
        return ["The frame has no depth readings: every pixel is zero, negative, not finite or saturated."]
    scale = np.float64(frame.camera.depth_scale)
    nearest, median, farthest = np.quantile(frame.readings.astype(float), [NEAREST_SHARE, 0.5, 1])
    seen = f"With depth_scale {scale:g}, the nearest thing is {nearest * scale:.3g} m away"

    others = [] if _usual(nearest * scale, median * scale) else _likely_scales(frame, nearest, median)
    for other in others if farthest > MIN_RELIEF * nearest else ():
        if finds_hand(replace(frame, camera=replace(frame.camera, depth_scale=other))):
            close = [near for near in others if near != other and 0.75 < near / other < 1.33]
            also = f" If yours is another camera, {_named(close)} would give a hand of a similar size." if close else ""
            return [f"{seen}, and there is no hand. There is one with depth_scale {_named([other])}.{also}"]

    if 20 < farthest <= 255 and (frame.readings % 1 == 0).all() and not _usual(nearest * scale, median * scale):
        return ["No value in the frame is above 255, as in an 8-bit picture. Save the camera's own 16-bit frame."]
    near, far = WORKING_RANGE_M
    if not near < nearest * scale < far:
        remedy = f"If that is wrong, depth_scale {_named(others)} would fit." if others else "Check the scale."
        return [f"{seen}, but hands are sought from {near} to {far} m. {remedy}"]
    return ["No hand was found. Hands are found best from 0.2 to 1.5 m, with most of the hand in view."]


def _usual(nearest_m: float, median_m: float) -> bool:
    return USUAL_NEAREST_M[0] < nearest_m < USUAL_NEAREST_M[1] and median_m < USUAL_MEDIAN_M


def _likely_scales(frame: Frame, nearest: float, median: float) -> list[float]:
    """Those that give usual distances. The scale of a preset with this frame's lens comes first."""
    size = frame.depth.shape[1], frame.depth.shape[0]
    of_this_lens = {
        preset.depth_scale
        for preset in PRESETS.values()
        if size in preset.modes and abs(preset.modes[size].intrinsics[0] / frame.camera.fx - 1) < SAME_LENS
    }
    usual = [scale for scale in KNOWN_SCALES if _usual(nearest * scale, median * scale)]
    return sorted(usual, key=lambda scale: scale not in of_this_lens)


def _named(scales: list[float]) -> str:
    return " or ".join(f"{scale:g} ({KNOWN_SCALES[scale]})" for scale in scales)
