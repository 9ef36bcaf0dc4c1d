"""A take's results as a Rerun recording: the cloud, the hands and their angles.

Rerun's usage statistics come from its viewer. A stream that only saves a file sends nothing.
"""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, repeat
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import rerun as rr
import trimesh

from handvox.arrays import Array
from handvox.camera import Camera
from handvox.exports.axes import is_z_up
from handvox.exports.cloud import thinned_cloud
from handvox.exports.context import Context
from handvox.exports.hints import NewHints
from handvox.exports.slots import Slots
from handvox.files import pieces_of
from handvox.frame import Frame
from handvox.options import Options
from handvox.pipeline.view import View
from handvox.results import Hand, Result
from handvox.skeleton import ANGLE_NAMES, DIGITS

SKIN = (230, 180, 150)
FILLED_SKIN = (150, 150, 160)
FINGER_LINES = [[0, *range(1 + 4 * digit, 5 + 4 * digit)] for digit in range(len(DIGITS))]
CLOUD_POINTS = 12_000  # of all of a frame's cameras together


def rrd_file(results: Iterable[Result], context: Context) -> Iterator[bytes]:
    with TemporaryDirectory() as folder:
        path = Path(folder) / "take.rrd"
        stream = rr.RecordingStream("handvox")
        stream.save(path)
        try:
            _log_take(stream, results, context)
        finally:
            stream.disconnect()
        with path.open("rb") as file:
            yield from pieces_of(file)


def _log_take(stream: rr.RecordingStream, results: Iterable[Result], context: Context) -> None:
    slots = Slots()
    hints = NewHints()
    shown: dict[str, Hand] = {}
    has_axes = False
    stream.set_log_time_enabled(False)
    for number, (result, frame) in enumerate(zip(results, chain(context.frames, repeat(None)), strict=False)):
        stream.set_time("frame", sequence=number)
        stream.set_time("time", timestamp=np.datetime64(result.timestamp_us or 0, "us"))
        if result.camera and not has_axes:
            axes = rr.ViewCoordinates.RIGHT_HAND_Z_UP if is_z_up(result) else rr.ViewCoordinates.RDF
            stream.log("world", axes, static=True)
            has_axes = True
        hands = slots.assign(result)
        for slot in shown.keys() - hands.keys():
            for path in (f"world/{slot}/joints", f"world/{slot}/bones", f"world/{slot}/mesh", f"angles/{slot}"):
                stream.log(path, rr.Clear())
        for slot, hand in hands.items():
            _log_hand(stream, slot, hand, is_new=slot not in shown)
        shown = hands
        if frame and result.camera:
            stream.log("world/cloud", rr.Points3D(_cloud(frame, result)))
        for sentence in hints.of(result):
            stream.log("hints", rr.TextLog(sentence, level=rr.TextLogLevel.WARN))


def _log_hand(stream: rr.RecordingStream, slot: str, hand: Hand, is_new: bool) -> None:
    colour = FILLED_SKIN if hand.filled else SKIN
    stream.log(f"world/{slot}/joints", rr.Points3D(hand.joints, radii=0.003), rr.AnyValues(filled=bool(hand.filled)))
    stream.log(f"world/{slot}/bones", rr.LineStrips3D(hand.joints[FINGER_LINES], colors=colour))
    if mesh := hand.mesh:
        normals = trimesh.Trimesh(mesh.vertices, mesh.faces, process=False).vertex_normals
        skin = rr.Mesh3D.from_fields(
            vertex_positions=mesh.vertices,
            vertex_normals=normals,
            triangle_indices=mesh.faces if is_new else None,  # they hold until the hand is cleared
            albedo_factor=colour,
        )
        stream.log(f"world/{slot}/mesh", skin)
    if is_new:
        stream.log(f"angles/{slot}", rr.SeriesLines(names=list(ANGLE_NAMES)), static=True)
    stream.log(f"angles/{slot}", rr.Scalars(list(hand.angles.values())))


def _cloud(frame: Frame, result: Result) -> Array:
    """Every camera's readings, in the frame of the results."""
    seen: list[tuple[object, Camera | None]]
    if isinstance(frame.depth, Mapping) and result.cameras:
        seen = [(depth, result.cameras[name]) for name, depth in frame.depth.items()]
    else:
        seen = [(frame.depth, result.camera)]
    views = [View.of(depth, Options(camera=camera), np) for depth, camera in seen]
    return np.concatenate([thinned_cloud(view, result.hands, CLOUD_POINTS // len(views)) for view in views])
