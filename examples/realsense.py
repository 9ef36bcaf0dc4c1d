"""Print each hand's pinch, live from a RealSense camera or from one of its recordings.

pip install pyrealsense2
handvox serve &
python examples/realsense.py [--server HOST:PORT] [RECORDING]
"""

import argparse
import os
from collections.abc import Iterator

import numpy as np
import pyrealsense2 as rs

import handvox

THUMB_TIP, INDEX_TIP = 4, 8


def depth_frames(stream: rs.pipeline) -> Iterator[rs.depth_frame]:
    """Until two seconds pass without one. A camera keeps only its newest, so a slow reader never falls behind."""
    while (arrival := stream.try_wait_for_frames(2000))[0]:
        yield arrival[1].get_depth_frame()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("recording", nargs="?")
    parser.add_argument("--server", default="127.0.0.1:50051")
    arguments = parser.parse_args()

    config, stream = rs.config(), rs.pipeline()
    config.enable_stream(rs.stream.depth)
    if arguments.recording:
        config.enable_device_from_file(arguments.recording, repeat_playback=False)
    profile = stream.start(config)
    lens = profile.get_stream(rs.stream.depth).as_video_stream_profile().get_intrinsics()
    scale = profile.get_device().first_depth_sensor().get_depth_scale()
    camera = handvox.Camera(lens.fx, lens.fy, lens.ppx, lens.ppy, depth_scale=scale)

    with handvox.Client(arguments.server, os.environ.get("HANDVOX_API_KEY")) as client:
        tracker = client.tracker(camera, outputs="joints")
        for frame in depth_frames(stream):
            result = tracker.step(np.asarray(frame.get_data()), round(1000 * frame.get_timestamp()))
            if not result.hands:
                print(result.error or result.hints[0])
            for hand in result.hands:
                pinch = np.linalg.norm(hand.joints[THUMB_TIP] - hand.joints[INDEX_TIP])
                print(f"{hand.side} hand {hand.track_id}: {1000 * pinch:.0f} mm from thumb to index finger")
    stream.stop()


if __name__ == "__main__":
    main()
