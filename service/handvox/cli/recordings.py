"""A folder of depth files as a recording."""

import re
from argparse import Namespace
from collections import Counter
from pathlib import Path

from handvox.errors import InputError
from handvox.limits import MAX_FRAME_BYTES

DEPTH_SUFFIXES = (".png", ".pgm", ".tif", ".tiff", ".exr", ".npy", ".npz", ".raw")


def frames_in(folder: Path) -> list[Path]:
    """Its files of the commonest depth type, with the numbers in their names in numeric order."""
    paths = [p for p in folder.iterdir() if p.suffix.lower() in DEPTH_SUFFIXES and not p.name.startswith(".")]
    if not paths:
        raise InputError(f"{folder} holds no depth files ({', '.join(DEPTH_SUFFIXES)}).")
    counts = Counter(path.suffix.lower() for path in paths)
    # Where each frame is saved twice, the PNG is the preview.
    suffix = max(DEPTH_SUFFIXES[::-1], key=lambda suffix: counts[suffix])
    return sorted((path for path in paths if path.suffix.lower() == suffix), key=_in_order)


def _in_order(path: Path) -> str:
    """Whole numbers padded to one width. What follows a point is a fraction, which sorts rightly as it is."""
    return re.sub(r"(\d+)(\.\d+)?", lambda number: number[1].zfill(24) + (number[2] or ""), path.stem)


def content(path: Path) -> bytes:
    """One byte past the limit is enough for the reader to refuse it."""
    with path.open("rb") as file:
        return file.read(MAX_FRAME_BYTES + 1)


def side_files(arguments: Namespace) -> list[Path]:
    return [Path(name) for name in (arguments.camera, arguments.calibration) if name]
