"""Flags that several commands share."""

import os
import re
from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from handvox.errors import InputError
from handvox.options import OPTIONS, switch
from handvox.serve.settings import KEY_VARIABLE, SETTINGS, flag

if TYPE_CHECKING:
    from handvox.client import Client
    from handvox.pipeline import Pipeline

PIPELINE = {"networks": "NAME", "hand_model": "FILE", "device": "NAME", "triton": "HOST:PORT"}  # and what each takes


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


def add_pipeline(parser: ArgumentParser, remote: bool = False) -> None:
    """With `remote`, the command can also use a running service."""
    add = parser.add_argument_group("where it runs").add_argument
    for name in PIPELINE:
        add(flag(name), help=SETTINGS[name].metadata["meaning"], metavar=PIPELINE[name])
    if remote:
        add("--server", metavar="HOST:PORT", help=f"use this gRPC port of `handvox serve`, with {KEY_VARIABLE} if set")
        add("--tls", action="store_true", help="with --server: use TLS")
        add("--tls-ca", metavar="FILE", help="the same, trusting this PEM certificate")


def side_files(arguments: Namespace) -> list[Path]:
    """The files that a command reads besides its frames."""
    names = (arguments.camera, arguments.calibration, arguments.hand_model, getattr(arguments, "tls_ca", None))
    return [Path(name) for name in names if isinstance(name, str)]


def _chosen(arguments: Namespace) -> dict[str, str]:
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
