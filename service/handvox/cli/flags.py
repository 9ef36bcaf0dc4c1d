"""Flags that several commands share."""

import os
import re
from argparse import ArgumentParser, Namespace
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from handvox.cli.console import say
from handvox.errors import InputError
from handvox.options import OPTIONS, Options, switch
from handvox.recordings import Recording, open_recording
from handvox.recordings.recording import DEFAULT_FPS
from handvox.wire.keys import KEY_VARIABLE

if TYPE_CHECKING:
    from handvox.client import Client
    from handvox.pipeline import Pipeline

# What each takes, and what it means.
PIPELINE = {
    "networks": ("NAME", "compact, paper, or a folder from `handvox train`"),
    "hand_model": ("FILE", "a hand model from `handvox learn-shape`"),
    "device": ("NAME", "auto, cpu or cuda"),
    "precision": ("NAME", "auto, or float32 to keep the embedded networks off 8-bit integers"),
    "triton": ("HOST:PORT", "the gRPC port of a Triton server that runs the networks"),
}
RECORDING = ("topic", "world_frame", "fps")
RECORDING_HELP = "a ROS bag, a .mkv, HDF5 or NPY file, a folder of frames or of a rig's cameras, realsense: or sample:"
STARTS_NEGATIVE = re.compile(r"-\.?\d")


def flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def with_values_attached(argv: Sequence[str]) -> list[str]:
    """Writes `--flag=value` where argparse would misread the word after an option's flag.

    It would take a list such as -0.36,0.11,0,0 for another flag, and the file after a bare switch for its value.
    """
    options = {flag(name): option for name, option in OPTIONS.items()}
    words: list[str] = []
    for word in argv:
        if (option := options.get(words[-1] if words else "")) is None:
            words.append(word)
        elif option.metadata["parse"] is switch and not _is_switch_value(word):
            words[-1:] = [f"{words[-1]}=true", word]
        elif STARTS_NEGATIVE.match(word):
            words[-1] += f"={word}"
        else:
            words.append(word)
    return words


def _is_switch_value(word: str) -> bool:
    try:
        switch(word)
    except ValueError:
        return False
    return True


def add_options(parser: ArgumentParser) -> None:
    group = parser.add_argument_group("camera and options")
    for name, option in OPTIONS.items():
        default = "" if option.default is None else f" (default: {str(option.default).lower()})"
        bare: dict[str, Any] = {"nargs": "?", "const": "true"} if option.metadata["parse"] is switch else {}
        group.add_argument(flag(name), help=option.metadata["meaning"] + default, **bare)


def options_of(arguments: Namespace) -> dict[str, Any]:
    return {name: getattr(arguments, name) for name in OPTIONS}


def add_recording(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("recordings").add_argument
    add("--topic", help="which depth, where there are several: a topic, a data set, a camera's folder or a pattern")
    add("--world-frame", metavar="FRAME", help="give the results in this frame of a ROS bag's tf")
    add("--fps", type=float, default=DEFAULT_FPS, help=f"of frames that have no times (default: {DEFAULT_FPS:g})")


def recording_of(arguments: Namespace, source: str | Path, options: Options) -> Recording:
    """Its hints are printed as they arise."""
    return open_recording(
        source, **{name: getattr(arguments, name) for name in RECORDING}, options=options, on_hint=say
    )


def names_a_folder(arguments: Namespace, suffixes: Collection[str]) -> bool:
    """Whether --output is to hold a file for each input. Otherwise it is one file, whose suffix gives the format."""
    if not arguments.output:
        return False
    output = Path(arguments.output)
    if output.is_dir() or arguments.output.endswith(("/", os.sep)) or not output.suffix:
        return True
    suffix = output.suffix[1:].lower()
    if suffix in suffixes and arguments.format not in (None, suffix):
        raise InputError(f"format: {output.name} is not a {arguments.format} file. Leave --format out.")
    return False


def add_pipeline(parser: ArgumentParser, remote: bool = False) -> None:
    """With `remote`, the command can also use a running service."""
    add = parser.add_argument_group("where it runs").add_argument
    for name, (takes, meaning) in PIPELINE.items():
        add(flag(name), help=meaning, metavar=takes)
    if remote:
        add("--server", metavar="HOST:PORT", help=f"use this gRPC port of `handvox serve`, with {KEY_VARIABLE} if set")
        add("--tls", action="store_true", help="with --server: use TLS")
        add("--tls-ca", metavar="FILE", help="the same, trusting this PEM certificate")


def side_files(arguments: Namespace) -> list[Path]:
    """The files that a command reads besides its frames."""
    names = (arguments.camera, arguments.calibration, arguments.hand_model, getattr(arguments, "tls_ca", None))
    return [Path(name) for name in names if isinstance(name, str)]


def _chosen(arguments: Namespace) -> dict[str, Any]:
    return {name: value for name in PIPELINE if (value := getattr(arguments, name))}


def pipeline_flags(arguments: Namespace) -> list[str]:
    return [f"{flag(name)}={value}" for name, value in _chosen(arguments).items()]


def pipeline_of(arguments: Namespace) -> "Pipeline":
    from handvox.pipeline import Pipeline

    return Pipeline(**_chosen(arguments))


def service_of(arguments: Namespace) -> "Pipeline | Client":
    if not arguments.server:
        if arguments.tls or arguments.tls_ca:
            raise InputError("tls: it is for a server's connection. Give --server too.")
        return pipeline_of(arguments)
    if chosen := _chosen(arguments):
        raise InputError(f"{flag(min(chosen))}: with --server, that is the server's choice. Leave it out.")
    from handvox.client import Client

    return Client(arguments.server, os.environ.get(KEY_VARIABLE), arguments.tls_ca or arguments.tls)
