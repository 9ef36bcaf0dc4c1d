"""Depth frames on the wire."""

import io
import zipfile
from collections.abc import Mapping
from os import PathLike
from typing import Any

import numpy as np

from handvox.arrays import Array
from handvox.camera import Camera
from handvox.errors import InputError, TooLargeError
from handvox.files import content_of
from handvox.formats import check_depth
from handvox.frame import Frame
from handvox.limits import MAX_FRAME_BYTES, MAX_RIG_CAMERAS, check_frame_size
from handvox.rig import Rig
from handvox.wire import handvox_pb2 as pb
from handvox.wire.cameras import camera_from_wire, camera_to_wire, rig_from_wire, rig_to_wire
from handvox.wire.fields import Piece, field_of
from handvox.wire.requests import check_known_fields

MAX_TEXT = 1000  # characters of a frame's name or error, which a server keeps and sends back
PIXEL_TYPES = {pb.PIXEL_TYPE_UINT16: "<u2", pb.PIXEL_TYPE_FLOAT32: "<f4", pb.PIXEL_TYPE_INT32: "<i4"}
FrameRequest = pb.EstimateRequest | pb.TrackRequest | pb.CalibrateRequest | pb.CalibrateRigRequest


def with_frame(request: FrameRequest, frame: list[Piece]) -> bytes:
    """The request as it is sent, with the one copy of the frame's pixels."""
    return b"".join([request.SerializeToString(), *field_of(request.FRAME_FIELD_NUMBER, frame)])


def frame_to_wire(frame: Any, compress: bool = False) -> list[Piece]:
    """From a 2D array, a depth file's path or bytes, a mapping from a rig's names to those, or a `Frame`.

    With `compress`, a rig's arrays travel as NPZ files, for a server that must hold many of them at once.
    """
    if not isinstance(frame, Frame):
        frame = Frame(frame)
    fields: dict[str, Any] = {"name": _encodable(frame.name)}
    if frame.error:
        return [pb.Frame(**fields, error=_encodable(frame.error)).SerializeToString()]
    if isinstance(frame.camera, Camera):
        fields["cameras"] = [camera_to_wire(frame.camera)]
    elif frame.camera is not None:
        fields["cameras"] = rig_to_wire(Rig.load(frame.camera))
    if not isinstance(frame.depth, Mapping):
        return _with_depth(pb.Frame(**fields), frame.depth)
    present = {str(name): depth for name, depth in frame.depth.items() if depth is not None}
    views: list[Piece] = []
    for name, depth in present.items():
        views += field_of(pb.Views.VIEWS_FIELD_NUMBER, _with_depth(pb.View(camera_name=name), depth, compress))
    return [pb.Frame(**fields).SerializeToString(), *field_of(pb.Frame.VIEWS_FIELD_NUMBER, views)]


def frame_or_error_to_wire(frame: Any, compress: bool = False) -> list[Piece]:
    """For one frame of many. One that can't be sent keeps its place, with the reason."""
    try:
        return frame_to_wire(frame, compress)
    except InputError as error:
        return frame_to_wire(Frame(None, name=frame.name if isinstance(frame, Frame) else None, error=str(error)))


def frame_from_wire(message: pb.Frame) -> Frame:
    """Its depth may be a file's bytes, which a worker decodes."""
    check_known_fields(message, "frame")
    name = name_from_wire(message)
    if message.error:
        return Frame(None, name=name, error=message.error[:MAX_TEXT])
    camera: Camera | Rig | None = None
    if len(message.cameras) == 1 and not message.cameras[0].name:
        camera = camera_from_wire(message.cameras[0])
    elif message.cameras:
        camera = rig_from_wire(message.cameras)
    depth: Any = _views_from_wire(message.views) if message.HasField("views") else _depth_from_wire(message)
    return Frame(depth, camera, name=name)


def name_from_wire(message: pb.Frame) -> str | None:
    return message.name[:MAX_TEXT] if message.HasField("name") else None


def _encodable(text: str | None) -> str | None:
    """A file's name may hold bytes that are not UTF-8."""
    return None if text is None else text.encode(errors="replace").decode()


def _with_depth(message: pb.Frame | pb.View, depth: Any, compress: bool = False) -> list[Piece]:
    if isinstance(depth, bytes | str | PathLike):
        content = field_of(message.FILE_FIELD_NUMBER, [content_of(depth, "depth", MAX_FRAME_BYTES)])
    elif compress:
        content = field_of(message.FILE_FIELD_NUMBER, [_npz(_typed(depth)[1])])
    else:
        content = field_of(message.PIXELS_FIELD_NUMBER, _pixels_to_wire(depth))
    return [message.SerializeToString(), *content]


def _pixels_to_wire(depth: Any) -> list[Piece]:
    kind, depth = _typed(depth)
    layout = pb.Pixels(width=depth.shape[1], height=depth.shape[0], type=kind)
    return [layout.SerializeToString(), *field_of(pb.Pixels.DATA_FIELD_NUMBER, [depth.data.cast("B")])]


def _typed(depth: Any) -> tuple[pb.PixelType, Array]:
    """The frame in the nearest type that the wire has, with its rows in order."""
    depth = check_depth(depth)
    if depth.dtype.kind == "f":
        kind = pb.PIXEL_TYPE_FLOAT32
    elif np.can_cast(depth.dtype, "u2"):
        kind = pb.PIXEL_TYPE_UINT16
    else:  # integers stay integers, because their default unit differs from that of floats
        kind = pb.PIXEL_TYPE_INT32
        depth = depth.clip(0, min(np.iinfo("i4").max, np.iinfo(depth.dtype).max))
    with np.errstate(over="ignore"):
        return kind, np.ascontiguousarray(depth, PIXEL_TYPES[kind])


def _npz(depth: Array) -> bytes:
    """As `numpy.savez_compressed`, at zlib's quickest level."""
    file = io.BytesIO()
    with (
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
        archive.open("a.npy", "w") as npy,
    ):
        np.save(npy, depth)
    return file.getvalue()


def _views_from_wire(message: pb.Views) -> dict[str, Array | bytes]:
    if len(message.views) > MAX_RIG_CAMERAS:
        raise TooLargeError(f"views: {len(message.views)} are over the limit of {MAX_RIG_CAMERAS} cameras. Send fewer.")
    views = {view.camera_name: _depth_from_wire(view) for view in message.views}
    if len(views) < len(message.views):
        raise InputError("views: two have the same camera_name. Send one for each camera.")
    return views


def _depth_from_wire(message: pb.Frame | pb.View) -> Array | bytes:
    if message.HasField("file"):
        return message.file
    if not message.HasField("pixels"):
        raise InputError("frame: missing. Send it as pixels or as a file.")
    pixels = message.pixels
    if pixels.type not in PIXEL_TYPES:
        raise InputError(
            f"pixels.type: missing or unknown. Give one of {', '.join(map(pb.PixelType.Name, PIXEL_TYPES))}."
        )
    check_frame_size(pixels.width, pixels.height)
    dtype = np.dtype(PIXEL_TYPES[pixels.type])
    data = pixels.data  # each reading of the field copies it
    if len(data) != (size := pixels.width * pixels.height * dtype.itemsize):
        raise InputError(
            f"pixels.data: {pixels.width}×{pixels.height} values of {dtype.name} take {size} bytes, and {len(data)} "
            "came. Check the size and type, and send rows without padding."
        )
    return np.frombuffer(data, dtype).reshape(pixels.height, pixels.width)
