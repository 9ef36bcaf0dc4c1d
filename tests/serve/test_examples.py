"""The examples, against a server. RealSense's own SDK plays a recording; ROS 2 is a stand-in."""

import json
import os
import re
import runpy
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

import numpy as np
import pytest

from handvox.pipeline import SAMPLE

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_grpcurl_gets_the_joints(server, tool):
    command = [EXAMPLES / "grpcurl.sh", SAMPLE, SAMPLE.with_name("camera.json"), server.address]
    path = {"PATH": f"{Path(tool('grpcurl')).parent}:{os.environ['PATH']}"}
    (hand,) = json.loads(subprocess.run(command, env=path, stdout=subprocess.PIPE, check=True).stdout)["result"][
        "hands"
    ]
    assert hand["side"] == "SIDE_RIGHT" and len(hand["joints"]) == 63


def record(rs, path, depth, camera, scale):
    device, lens, stream = rs.software_device(), rs.intrinsics(), rs.video_stream()
    sensor = device.add_sensor("Stereo Module")
    lens.height, lens.width = stream.height, stream.width = depth.shape
    lens.fx, lens.fy, lens.ppx, lens.ppy = camera.lens[:4]
    stream.type, stream.fmt, stream.bpp, stream.fps, stream.intrinsics = rs.stream.depth, rs.format.z16, 2, 30, lens
    profile = sensor.add_video_stream(stream, True)
    sensor.add_read_only_option(rs.option.depth_units, scale)
    recorder = rs.recorder(str(path), device)
    sensor.open(profile)
    sensor.start(queue := rs.frame_queue(100))
    for number in range(10):
        frame = rs.software_video_frame()
        frame.pixels, frame.stride, frame.bpp, frame.depth_units = depth, 2 * depth.shape[1], 2, scale
        frame.frame_number, frame.timestamp = number + 1, 1000 * number / 30
        frame.profile = profile.as_video_stream_profile()
        sensor.on_video_frame(frame)
        queue.wait_for_frame()
    sensor.stop()
    sensor.close()
    del recorder


def test_realsense_plays_a_recording_in_its_own_units(server, pipeline, depth, camera, tmp_path):
    rs = pytest.importorskip("pyrealsense2")
    record(rs, path := tmp_path / "hand.db3", 4 * depth, camera, 0.00025)
    command = [sys.executable, EXAMPLES / "realsense.py", path, "--server", server.address]
    printed = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    joints = pipeline.estimate(depth, camera).hands[0].joints
    pinch = re.match(r"right hand 0: (\d+) mm", printed)[1]
    assert int(pinch) == pytest.approx(1000 * np.linalg.norm(joints[4] - joints[8]), abs=3)


def test_the_ros_node_publishes_what_a_padded_image_holds(server, pipeline, depth, camera, monkeypatch):
    callbacks, topics = {}, {}

    class Node:
        def __init__(self, name):
            self.declare_parameter = lambda name, default: SimpleNamespace(value=server.address)
            self.create_publisher = lambda kind, topic, qos: topics.setdefault(topic, Mock())
            self.create_subscription = lambda kind, topic, callback, qos: callbacks.update({topic: callback})

    messages = dict.fromkeys(["Point", "Pose", "PoseArray", "PoseStamped", "Quaternion"], SimpleNamespace)
    modules = {"rclpy.node": Mock(Node=Node), "geometry_msgs.msg": Mock(**messages)}
    for name in ("rclpy", "rclpy.qos", "sensor_msgs.msg", *modules):
        monkeypatch.setitem(sys.modules, name, modules.get(name, Mock()))
    runpy.run_path(str(EXAMPLES / "ros2_node.py"), run_name="__main__")

    callbacks["camera_info"](SimpleNamespace(p=[camera.fx, 0, camera.cx, 0, 0, camera.fy, camera.cy, 0, 0, 0, 1, 0]))
    header, data = SimpleNamespace(stamp=SimpleNamespace(sec=1, nanosec=0)), np.pad(depth, ((0, 0), (0, 8))).tobytes()
    callbacks["image"](
        SimpleNamespace(header=header, height=480, width=640, encoding="16UC1", is_bigendian=0, data=data)
    )
    (joints,) = topics["hands/right/joints"].publish.call_args.args
    published = [list(vars(pose.position).values()) for pose in joints.poses]
    assert np.allclose(published, next(pipeline.track([depth], camera)).hands[0].joints, atol=1e-5)
    assert joints.header is header and not topics["hands/left/joints"].publish.called
