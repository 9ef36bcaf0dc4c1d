"""The files that a command reads besides its frames."""

from argparse import Namespace
from pathlib import Path


def side_files(arguments: Namespace) -> list[Path]:
    return [Path(name) for name in (arguments.camera, arguments.calibration, arguments.hand_model) if name]
