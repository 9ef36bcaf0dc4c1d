"""Options on the wire. They are only carried here: `Options.parse` judges them."""

from collections.abc import Mapping
from typing import Any

from google.protobuf.unknown_fields import UnknownFieldSet

from handvox.calibration import Calibration
from handvox.camera import Camera
from handvox.errors import InputError
from handvox.formats import CameraFile
from handvox.options import OPTIONS, Options
from handvox.wire import handvox_pb2 as pb

# Given as text, these are paths, which a server must never open for a caller: they travel as bytes alone.
FILE_OPTIONS = tuple(name for name, option in OPTIONS.items() if option.metadata["file"])


def options_to_wire(values: Mapping[str, Any]) -> pb.Options:
    """Raises what a Pipeline would for the same values. Paths are read here, on the caller's side."""
    message: dict[str, Any] = {}
    for name, parsed in Options.parse(values).given().items():
        if isinstance(parsed, Camera):
            message = vars(parsed) | message  # a value given on its own overrides the camera's
        elif isinstance(parsed, Calibration):
            message[name] = parsed.to_json()
        elif isinstance(parsed, CameraFile):
            message[name] = parsed.content
        else:
            message[name] = parsed
    return pb.Options(**message)


def options_from_wire(message: pb.Options) -> dict[str, Any]:
    if len(unknown := UnknownFieldSet(message)):
        raise InputError(f"options: this server has no option numbered {unknown[0].field_number}. Upgrade the server.")
    return {field.name: list(value) if field.is_repeated else value for field, value in message.ListFields()}
