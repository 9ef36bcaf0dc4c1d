"""Reading a recording, in each container."""

import time
from collections import deque
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import av
import numpy as np
from rosbags import rosbag1, rosbag2
from rosbags.typesys import Stores, get_typestore

from handvox.bench.frames import FPS, Clip
from handvox.bench.setup import Setup
from handvox.errors import SetupError
from handvox.recordings import open_recording
from handvox.training.evaluation import Rows

IMAGE = "sensor_msgs/msg/Image"


def containers(setup: Setup) -> Rows:
    """CPU milliseconds a frame, by its size. A thread of its own spends them beside the tracker."""
    rows: Rows = {}
    for kind, write in WRITERS.items():
        if kind == "HDF5, gzip" and not find_spec("h5py"):
            continue
        rows[kind] = {}
        for clip in setup.sized_clips:
            with TemporaryDirectory(dir=setup.folder) as folder:
                rows[kind][clip.size] = _reading_ms(write(clip, Path(folder) / "take")) / len(clip.depths)
    return rows


def _reading_ms(path: Path) -> float:
    with open_recording(path, on_hint=lambda _: None) as recording:
        if error := next((frame.error for frame in recording if frame.error), None):
            raise SetupError(f"A frame could not be read back: {error}")
        began = time.process_time()
        deque(recording, maxlen=0)
        return 1000 * (time.process_time() - began)


def _npy(clip: Clip, path: Path) -> Path:
    np.save(path := path.with_suffix(".npy"), clip.depths)
    return path


def _hdf5(clip: Clip, path: Path) -> Path:
    import h5py

    with h5py.File(path := path.with_suffix(".h5"), "w") as file:
        chunk = (1, *clip.depths[0].shape)
        file.create_dataset("depth", data=clip.depths, chunks=chunk, compression="gzip", compression_opts=1)
    return path


def _matroska(clip: Clip, path: Path) -> Path:
    """As the Azure Kinect SDK writes it."""
    with av.open(path := path.with_suffix(".mkv"), "w", options={"allow_raw_vfw": "1"}) as container:
        track: Any = container.add_stream("rawvideo", rate=FPS)
        track.cctx.height, track.cctx.width = clip.depths[0].shape
        track.cctx.pix_fmt = "gray16be"
        track.metadata["title"] = "DEPTH"
        for number, depth in enumerate(clip.depths):
            image = av.VideoFrame.from_ndarray(depth, "gray16be")
            image.pts = number
            container.mux(track.encode(image))
    # FFmpeg leaves the four letters of the format out of the track's bitmap header, after its 16 bits a pixel.
    path.write_bytes(path.read_bytes().replace(b"\1\0\x10\0\0\0\0\0", b"\1\0\x10\0b16g", 1))
    return path


def _ros1(clip: Clip, path: Path) -> Path:
    writer = rosbag1.Writer(path := path.with_suffix(".bag"))
    writer.set_compression(writer.CompressionFormat.LZ4)
    with writer:
        _record(clip, writer, is_ros1=True)
    return path


def _ros2(plugin: rosbag2.StoragePlugin, clip: Clip, path: Path) -> Path:
    with rosbag2.Writer(path, version=9, storage_plugin=plugin) as writer:
        _record(clip, writer, is_ros1=False)
    return path


def _record(clip: Clip, bag: Any, is_ros1: bool) -> None:
    store = get_typestore(Stores.ROS1_NOETIC if is_ros1 else Stores.ROS2_JAZZY)
    types: Any = store.types
    serialize = store.serialize_ros1 if is_ros1 else store.serialize_cdr
    topic = bag.add_connection("/depth", IMAGE, typestore=store)
    for number, depth in enumerate(clip.depths, 1):
        time_ns = number * 10**9 // FPS
        stamp = types["builtin_interfaces/msg/Time"](*divmod(time_ns, 10**9))
        header = types["std_msgs/msg/Header"](*[number] * is_ros1, stamp, "camera")
        image = types[IMAGE](header, *depth.shape, "16UC1", 0, depth.strides[0], depth.view(np.uint8).ravel())
        bag.write(topic, time_ns, serialize(image, IMAGE))


# Each gives the path to open.
WRITERS: dict[str, Callable[[Clip, Path], Path]] = {
    "PNG files": Clip.save,
    "NPY": _npy,
    "HDF5, gzip": _hdf5,
    "Matroska": _matroska,
    "ROS 1, LZ4": _ros1,
    "ROS 2, SQLite": partial(_ros2, rosbag2.StoragePlugin.SQLITE3),
    "ROS 2, MCAP": partial(_ros2, rosbag2.StoragePlugin.MCAP),
}
