"""The sizes past which input is refused."""

from handvox.errors import TooLargeError

MAX_SIDE_PX = 4096
MAX_FRAME_BYTES = 64 * 2**20
MAX_HANDS = 8
MAX_CALIBRATION_FRAMES = 300


def check_frame_size(width: int, height: int) -> None:
    if max(width, height) > MAX_SIDE_PX:
        raise TooLargeError(
            f"depth: {width}×{height} pixels is over the limit of {MAX_SIDE_PX}×{MAX_SIDE_PX}. Crop or subsample it."
        )
