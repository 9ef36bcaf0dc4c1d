"""A ROS 2 node: a rectified depth image in; each hand's 21 joints and its wrist's pose out, in the image's frame.

handvox serve &
python examples/ros2_node.py --ros-args -r image:=/camera/camera/depth/image_rect_raw \
    -r camera_info:=/camera/camera/depth/camera_info
"""

import os

import numpy as np
import rclpy
from geometry_msgs.msg import Point, Pose, PoseArray, PoseStamped, Quaternion
from rclpy.node import Node
from rclpy.qos import QoSProfile, ReliabilityPolicy
from sensor_msgs.msg import CameraInfo, Image

import handvox

PIXEL_TYPES = {"16UC1": "u2", "mono16": "u2", "32FC1": "f4"}  # millimetres and metres, as handvox assumes too
NEWEST_ONLY = QoSProfile(depth=1, reliability=ReliabilityPolicy.BEST_EFFORT)
SIDES = ("left", "right")


class Hands(Node):
    def __init__(self) -> None:
        super().__init__("handvox")
        server = self.declare_parameter("server", "127.0.0.1:50051").value
        self.client, self.camera, self.tracker = handvox.Client(server, os.environ.get("HANDVOX_API_KEY")), None, None
        self.joints = {side: self.create_publisher(PoseArray, f"hands/{side}/joints", 1) for side in SIDES}
        self.wrists = {side: self.create_publisher(PoseStamped, f"hands/{side}/wrist", 1) for side in SIDES}
        self.create_subscription(CameraInfo, "camera_info", self.on_camera, NEWEST_ONLY)
        self.create_subscription(Image, "image", self.on_image, NEWEST_ONLY)

    def on_camera(self, info: CameraInfo) -> None:
        camera = handvox.Camera(fx=info.p[0], fy=info.p[5], cx=info.p[2], cy=info.p[6])
        if camera != self.camera:
            self.camera, self.tracker = camera, None

    def on_image(self, image: Image) -> None:
        if self.camera is None:
            return
        kind = ("<", ">")[image.is_bigendian] + PIXEL_TYPES[image.encoding]
        depth = np.frombuffer(image.data, kind).reshape(image.height, -1)[:, : image.width]
        header = image.header
        try:
            self.tracker = self.tracker or self.client.tracker(self.camera, outputs="joints")
            result = self.tracker.step(depth, header.stamp.sec * 10**6 + header.stamp.nanosec // 1000)
        except handvox.UnavailableError as error:  # the next image tries again
            result = handvox.Result([], None, error=str(error))
        if not result.hands:
            self.get_logger().warning(result.error or result.hints[0], throttle_duration_sec=5)
        for side, hand in {hand.side: hand for hand in reversed(result.hands)}.items():  # the best of each side
            places = [Point(x=x, y=y, z=z) for x, y, z in hand.joints.tolist()]
            turn = Quaternion(**dict(zip("xyzw", hand.wrist.rotation_xyzw.tolist(), strict=True)))
            self.joints[side].publish(PoseArray(header=header, poses=[Pose(position=place) for place in places]))
            self.wrists[side].publish(PoseStamped(header=header, pose=Pose(position=places[0], orientation=turn)))


if __name__ == "__main__":
    rclpy.init()
    rclpy.spin(Hands())
