"""Flags that several commands share."""

import re
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from handvox.options import OPTIONS, switch

if TYPE_CHECKING:
    from handvox.pipeline import Pipeline


def add_options(parser: ArgumentParser) -> None:
    # argparse would take a list such as -0.36,0.11,0,0 for a flag.
    parser._negative_number_matcher = re.compile(r"-\.?\d")
    group = parser.add_argument_group("camera and options")
    for name, option in OPTIONS.items():
        default = "" if option.default is None else f" (default: {str(option.default).lower()})"
        bare: dict[str, Any] = {"nargs": "?", "const": "true"} if option.metadata["parse"] is switch else {}
        group.add_argument(f"--{name.replace('_', '-')}", help=option.metadata["meaning"] + default, **bare)


def options_of(arguments: Namespace) -> dict[str, Any]:
    return {name: getattr(arguments, name) for name in OPTIONS}


def add_pipeline(parser: ArgumentParser) -> None:
    parser.add_argument("--networks", default="compact", help="compact, paper, or a folder from `handvox train`")
    parser.add_argument("--hand-model", type=Path, metavar="FILE", help="from `handvox learn-shape`")
    parser.add_argument("--device", default="auto", choices=("auto", "cpu", "cuda"))


def side_files(arguments: Namespace) -> list[Path]:
    """The files that a command reads besides its frames."""
    return [Path(name) for name in (arguments.camera, arguments.calibration, arguments.hand_model) if name]


def pipeline_of(arguments: Namespace) -> "Pipeline":
    from handvox.pipeline import Pipeline

    return Pipeline(arguments.networks, arguments.device, hand_model=arguments.hand_model)
